// Iterators that make up their elements, or reach them through other iterators.
#pragma once

#include "device_ptr.cuh"

namespace thrust {

template <class T, class = use_default, class = use_default,
          class = use_default>
struct counting_iterator : inner::iterator_types<T, T, any_system_tag> {
  T value;

  __host__ __device__ explicit counting_iterator(T value = T())
      : value(value) {}
  __host__ __device__ T operator[](ptrdiff_t i) const { return T(value + i); }
  __host__ __device__ void advance(ptrdiff_t steps) {
    value = T(value + steps);
  }
  __host__ __device__ ptrdiff_t
  distance_from(const counting_iterator &other) const {
    return ptrdiff_t(value) - ptrdiff_t(other.value);
  }
};

template <class T>
__host__ __device__ counting_iterator<T> make_counting_iterator(T value) {
  return counting_iterator<T>(value);
}

template <class T, class = use_default, class = use_default>
struct constant_iterator : inner::iterator_types<T, T, any_system_tag> {
  T value;
  ptrdiff_t position;

  __host__ __device__ constant_iterator(const T &value = T(),
                                        ptrdiff_t position = 0)
      : value(value), position(position) {}
  __host__ __device__ T operator[](ptrdiff_t) const { return value; }
  __host__ __device__ void advance(ptrdiff_t steps) { position += steps; }
  __host__ __device__ ptrdiff_t
  distance_from(const constant_iterator &other) const {
    return position - other.position;
  }
};

template <class T>
__host__ __device__ constant_iterator<T>
make_constant_iterator(T value, ptrdiff_t position = 0) {
  return constant_iterator<T>(value, position);
}

namespace inner {

struct ignored {
  ignored() = default;
  template <class T> __host__ __device__ ignored(const T &) {}
};

} // namespace inner

template <class = use_default>
struct discard_iterator
    : inner::iterator_types<inner::ignored, inner::ignored, any_system_tag> {
  ptrdiff_t position;

  __host__ __device__ discard_iterator(ptrdiff_t position = 0)
      : position(position) {}
  __host__ __device__ inner::ignored operator[](ptrdiff_t) const { return {}; }
  __host__ __device__ void advance(ptrdiff_t steps) { position += steps; }
  __host__ __device__ ptrdiff_t
  distance_from(const discard_iterator &other) const {
    return position - other.position;
  }
};

__host__ __device__ inline discard_iterator<>
make_discard_iterator(ptrdiff_t position = 0) {
  return discard_iterator<>(position);
}

namespace inner {

// An iterator that moves as the one beneath it does.
template <class Base, class Value, class Reference, class... AlsoReads>
struct follower
    : iterator_types<Value, Reference,
                     typename system_of<Base, AlsoReads...>::type, Base> {
  Base beneath;

  follower() = default;
  __host__ __device__ explicit follower(const Base &beneath)
      : beneath(beneath) {}
  __host__ __device__ Base base() const { return beneath; }
  __host__ __device__ void advance(ptrdiff_t steps) { beneath += steps; }
  __host__ __device__ ptrdiff_t distance_from(const follower &other) const {
    return beneath - other.beneath;
  }
};

template <class Function, class Base, class Given> struct transformed {
  typedef Given type;
};

template <class Function, class Base>
struct transformed<Function, Base, use_default> {
  typedef typename std::decay<decltype(std::declval<Function &>()(
      std::declval<value_of<Base> &>()))>::type type;
};

} // namespace inner

template <class Function, class Base, class Reference = use_default,
          class = use_default>
struct transform_iterator
    : inner::follower<
          Base, typename inner::transformed<Function, Base, Reference>::type,
          typename inner::transformed<Function, Base, Reference>::type> {
  Function function;

  transform_iterator() = default;
  __host__ __device__ transform_iterator(const Base &base,
                                         Function function = Function())
      : transform_iterator::follower(base), function(function) {}
  __host__ __device__ Function functor() const { return function; }
  __host__ __device__ typename transform_iterator::follower::reference
  operator[](ptrdiff_t i) const {
    Function own = function;
    inner::value_of<Base> value = this->beneath[i];
    return own(value);
  }
};

template <class Base, class Function>
__host__ __device__ transform_iterator<Function, Base>
make_transform_iterator(Base base, Function function) {
  return transform_iterator<Function, Base>(base, function);
}

namespace inner {

// Stands for an element that is read and written through functions.
template <class Value, class Read, class Write, class Base> struct converter {
  Base at;
  Read read;
  Write write;

  __host__ __device__ operator Value() const {
    Read own = read;
    value_of<Base> value = *at;
    return own(value);
  }
  template <class T> __host__ __device__ void operator=(const T &value) const {
    Write own = write;
    *at = own(value);
  }
};

} // namespace inner

template <class Read, class Write, class Base,
          class Value =
              typename inner::transformed<Read, Base, use_default>::type>
struct transform_input_output_iterator
    : inner::follower<Base, Value, inner::converter<Value, Read, Write, Base>> {
  Read read;
  Write write;

  __host__ __device__ transform_input_output_iterator(const Base &base,
                                                      Read read, Write write)
      : transform_input_output_iterator::follower(base), read(read),
        write(write) {}
  __host__ __device__ inner::converter<Value, Read, Write, Base>
  operator[](ptrdiff_t i) const {
    return {this->beneath + i, read, write};
  }
};

template <class Base, class Read, class Write>
__host__ __device__ transform_input_output_iterator<Read, Write, Base>
make_transform_input_output_iterator(Base base, Read read, Write write) {
  return transform_input_output_iterator<Read, Write, Base>(base, read, write);
}

template <class Write, class Base>
struct transform_output_iterator
    : inner::follower<
          Base, inner::ignored,
          inner::converter<inner::ignored, identity<>, Write, Base>> {
  Write write;

  __host__ __device__ transform_output_iterator(const Base &base, Write write)
      : transform_output_iterator::follower(base), write(write) {}
  __host__ __device__ inner::converter<inner::ignored, identity<>, Write, Base>
  operator[](ptrdiff_t i) const {
    return {this->beneath + i, identity<>(), write};
  }
};

template <class Base, class Write>
__host__ __device__ transform_output_iterator<Write, Base>
make_transform_output_iterator(Base base, Write write) {
  return transform_output_iterator<Write, Base>(base, write);
}

template <class Elements, class Indices>
struct permutation_iterator
    : inner::follower<Indices, inner::value_of<Elements>,
                      typename iterator_reference<Elements>::type, Elements> {
  Elements elements;

  permutation_iterator() = default;
  __host__ __device__ permutation_iterator(Elements elements, Indices indices)
      : permutation_iterator::follower(indices), elements(elements) {}
  __host__ __device__ typename iterator_reference<Elements>::type
  operator[](ptrdiff_t i) const {
    const inner::value_of<Indices> place = this->beneath[i];
    return elements[ptrdiff_t(place)];
  }
};

template <class Elements, class Indices>
__host__ __device__ permutation_iterator<Elements, Indices>
make_permutation_iterator(Elements elements, Indices indices) {
  return permutation_iterator<Elements, Indices>(elements, indices);
}

template <class Base>
struct reverse_iterator
    : inner::iterator_types<inner::value_of<Base>,
                            typename iterator_reference<Base>::type,
                            typename inner::system_of<Base>::type, Base> {
  Base after;

  reverse_iterator() = default;
  __host__ __device__ explicit reverse_iterator(Base after) : after(after) {}
  __host__ __device__ Base base() const { return after; }
  __host__ __device__ typename iterator_reference<Base>::type
  operator[](ptrdiff_t i) const {
    return after[-1 - i];
  }
  __host__ __device__ void advance(ptrdiff_t steps) { after += -steps; }
  __host__ __device__ ptrdiff_t
  distance_from(const reverse_iterator &other) const {
    return other.after - after;
  }
};

template <class Base>
__host__ __device__ reverse_iterator<Base> make_reverse_iterator(Base after) {
  return reverse_iterator<Base>(after);
}

template <class Tuple> struct zip_iterator;

template <class... Parts>
struct zip_iterator<tuple<Parts...>>
    : inner::iterator_types<tuple<inner::value_of<Parts>...>,
                            tuple<typename iterator_reference<Parts>::type...>,
                            typename inner::system_of<Parts...>::type> {
  typedef tuple<typename iterator_reference<Parts>::type...> references;
  typedef typename ::cuda::inner::indices_below<sizeof...(Parts)>::type indices;

  tuple<Parts...> starts;
  ptrdiff_t position;

  __host__ __device__ zip_iterator() : starts(), position(0) {}
  __host__ __device__ zip_iterator(const tuple<Parts...> &starts)
      : starts(starts), position(0) {}

  __host__ __device__ tuple<Parts...> get_iterator_tuple() const {
    return iterators(indices());
  }
  __host__ __device__ references operator[](ptrdiff_t i) const {
    return elements(position + i, indices());
  }
  __host__ __device__ void advance(ptrdiff_t steps) { position += steps; }
  __host__ __device__ ptrdiff_t distance_from(const zip_iterator &other) const {
    return (starts.first.value - other.starts.first.value) + position -
           other.position;
  }

  template <size_t... Each>
  __host__ __device__ tuple<Parts...>
  iterators(::cuda::inner::indices<Each...>) const {
    return tuple<Parts...>(thrust::get<Each>(starts) + position...);
  }
  template <size_t... Each>
  __host__ __device__ references
  elements(ptrdiff_t i, ::cuda::inner::indices<Each...>) const {
    return references(thrust::get<Each>(starts)[i]...);
  }
};

template <class... Parts>
__host__ __device__ zip_iterator<tuple<Parts...>>
make_zip_iterator(tuple<Parts...> starts) {
  return zip_iterator<tuple<Parts...>>(starts);
}

template <class... Parts>
__host__ __device__ zip_iterator<tuple<Parts...>>
make_zip_iterator(Parts... starts) {
  return zip_iterator<tuple<Parts...>>(tuple<Parts...>(starts...));
}

} // namespace thrust

namespace cuda {

using ::thrust::constant_iterator;
using ::thrust::counting_iterator;
using ::thrust::make_constant_iterator;
using ::thrust::make_counting_iterator;
using ::thrust::make_discard_iterator;
using ::thrust::make_transform_iterator;

namespace std {

using ::std::iterator_traits;
using ::thrust::advance;
using ::thrust::distance;
using ::thrust::next;
using ::thrust::prev;

template <class Iterator>
using iter_value_t = ::thrust::inner::value_of<Iterator>;

template <class T, size_t Count> __host__ __device__ T *begin(T (&all)[Count]) {
  return all;
}
template <class T, size_t Count> __host__ __device__ T *end(T (&all)[Count]) {
  return all + Count;
}

} // namespace std
} // namespace cuda
