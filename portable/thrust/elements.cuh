// How algorithms reach the elements of an iterator, and the steps that several
// of them share.
#pragma once

#include "iterators.cuh"

namespace thrust {
namespace inner {

namespace parallel = decuda::parallel;

// A function object gets the element itself, and no proxy for it.
template <class Reference> struct unproxied {
  typedef Reference type;
  static __host__ __device__ Reference of(Reference element) { return element; }
};

template <class T> struct unproxied<device_reference<T>> {
  typedef T &type;
  static __host__ __device__ T &of(device_reference<T> element) {
    return *element.address;
  }
};

template <class... References> struct unproxied<tuple<References...>> {
  typedef tuple<typename unproxied<References>::type...> type;

  template <size_t... Each>
  static __host__ __device__ type parts_of(tuple<References...> &all,
                                           ::cuda::inner::indices<Each...>) {
    return type(unproxied<References>::of(thrust::get<Each>(all))...);
  }
  static __host__ __device__ type of(tuple<References...> all) {
    return parts_of(
        all,
        typename ::cuda::inner::indices_below<sizeof...(References)>::type());
  }
};

template <class Iterator>
using only_writes =
    std::is_same<typename std::iterator_traits<Iterator>::iterator_category,
                 std::output_iterator_tag>;

template <class Iterator>
__host__ __device__ auto at(const Iterator &first, ptrdiff_t i) ->
    typename unproxied<decltype(first[i])>::type {
  return unproxied<decltype(first[i])>::of(first[i]);
}

template <class T>
__host__ __device__ T &at(const device_ptr<T> &first, ptrdiff_t i) {
  return first.address[i];
}

// One such as std::back_inserter's is written in order, and has no place.
template <class Iterator,
          class = typename std::enable_if<only_writes<Iterator>::value>::type>
Iterator at(const Iterator &only, ptrdiff_t, int = 0) {
  return only;
}

template <class Iterator>
__host__ __device__ auto after(const Iterator &first, ptrdiff_t count)
    -> decltype(first + count) {
  return first + count;
}

template <class Iterator,
          class = typename std::enable_if<only_writes<Iterator>::value>::type>
Iterator after(const Iterator &only, ptrdiff_t, int = 0) {
  return only;
}

template <class Iterator>
__host__ __device__ value_of<Iterator> value(const Iterator &first,
                                             ptrdiff_t i) {
  return inner::at(first, i);
}

template <class Iterator> struct values {
  Iterator first;

  __host__ __device__ value_of<Iterator> operator()(ptrdiff_t i) const {
    return inner::at(first, i);
  }
};

template <class Iterator, class Predicate> struct satisfies {
  Iterator first;
  Predicate predicate;
  bool wanted;

  __host__ __device__ bool operator()(ptrdiff_t i) {
    value_of<Iterator> element = inner::at(first, i);
    return bool(predicate(element)) == wanted;
  }
};

template <class Iterator, class Predicate>
__host__ __device__ satisfies<Iterator, Predicate>
test(Iterator first, Predicate predicate, bool wanted = true) {
  return {first, predicate, wanted};
}

template <class T> struct equals {
  T sought;

  template <class U>
  __host__ __device__ bool operator()(const U &element) const {
    return element == sought;
  }
};

// A reference that is passed for a value is read at once.
template <class T> struct passed {
  typedef T type;
};
template <class T> struct passed<device_reference<T>> {
  typedef typename device_reference<T>::value_type type;
};

template <class T> struct is_no_policy {
  typedef void type;
};
template <class System> struct is_no_policy<policy<System>> {};

} // namespace inner
} // namespace thrust

// Adds the form of an algorithm that runs where its iterators point.
#define DECUDA_WITHOUT_POLICY(NAME)                                            \
  template <class First, class... Rest,                                        \
            class = typename inner::is_no_policy<First>::type>                 \
  __host__ __device__ auto NAME(First first, Rest... rest)                     \
      -> decltype(thrust::NAME(inner::policy_for<First, Rest...>(), first,     \
                               typename inner::passed<Rest>::type(rest)...)) { \
    return thrust::NAME(inner::policy_for<First, Rest...>(), first,            \
                        typename inner::passed<Rest>::type(rest)...);          \
  }
