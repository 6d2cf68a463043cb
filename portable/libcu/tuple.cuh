// Pairs and tuples. One that holds references assigns through them.
#pragma once

#include "types.cuh"

#include <cuda_runtime.h>

namespace cuda {
namespace std {

template <class A, class B> struct pair {
  typedef A first_type;
  typedef B second_type;

  A first;
  B second;

  __host__ __device__ pair() : first(), second() {}
  __host__ __device__ pair(const A &first, const B &second)
      : first(first), second(second) {}
  template <class C, class D>
  __host__ __device__ pair(const pair<C, D> &other)
      : first(other.first), second(other.second) {}
  template <class C, class D>
  pair(const ::std::pair<C, D> &other)
      : first(other.first), second(other.second) {}
};

template <class A, class B>
__host__ __device__ pair<A, B> make_pair(A first, B second) {
  return pair<A, B>(first, second);
}

template <class A, class B>
__host__ __device__ bool operator==(const pair<A, B> &a, const pair<A, B> &b) {
  return a.first == b.first && a.second == b.second;
}

template <class A, class B>
__host__ __device__ bool operator<(const pair<A, B> &a, const pair<A, B> &b) {
  return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
}

template <class... Types> struct tuple;

} // namespace std

namespace inner {

template <class T> struct tuple_part {
  typedef const T &argument;

  T value;

  __host__ __device__ tuple_part() : value() {}
  __host__ __device__ explicit tuple_part(const T &value) : value(value) {}
  __host__ __device__ T &get() { return value; }
  __host__ __device__ const T &get() const { return value; }
};

template <class T> struct tuple_part<T &> {
  typedef T &argument;

  T *address;

  __host__ __device__ explicit tuple_part(T &value) : address(&value) {}
  tuple_part(const tuple_part &) = default;
  __host__ __device__ void operator=(const tuple_part &other) {
    *address = *other.address;
  }
  __host__ __device__ T &get() const { return *address; }
};

template <size_t Index> struct tuple_walk {
  template <class Tuple>
  static __host__ __device__ auto get(Tuple &all)
      -> decltype(tuple_walk<Index - 1>::get(all.rest)) {
    return tuple_walk<Index - 1>::get(all.rest);
  }
};

template <> struct tuple_walk<0> {
  template <class Tuple>
  static __host__ __device__ auto get(Tuple &all) -> decltype(all.first.get()) {
    return all.first.get();
  }
};

template <size_t... Indices> struct indices {};
template <size_t Count, size_t... Later>
struct indices_below : indices_below<Count - 1, Count - 1, Later...> {};
template <size_t... All> struct indices_below<0, All...> {
  typedef indices<All...> type;
};

} // namespace inner

namespace std {

template <class T> struct tuple<T> {
  inner::tuple_part<T> first;

  tuple() = default;
  __host__ __device__ tuple(typename inner::tuple_part<T>::argument value)
      : first(value) {}
  template <class U>
  __host__ __device__ tuple(const tuple<U> &other) : first(other.first.get()) {}
  template <class U> __host__ __device__ void operator=(const tuple<U> &other) {
    first.get() = other.first.get();
  }
};

template <class T, class... Others> struct tuple<T, Others...> {
  inner::tuple_part<T> first;
  tuple<Others...> rest;

  tuple() = default;
  __host__ __device__
  tuple(typename inner::tuple_part<T>::argument value,
        typename inner::tuple_part<Others>::argument... others)
      : first(value), rest(others...) {}
  template <class... Types,
            class = enable_if_t<sizeof...(Types) == 1 + sizeof...(Others)>>
  __host__ __device__ tuple(const tuple<Types...> &other)
      : first(other.first.get()), rest(other.rest) {}
  template <class A, class B>
  __host__ __device__ tuple(const pair<A, B> &other)
      : first(other.first), rest(other.second) {}

  template <class... Types>
  __host__ __device__ void operator=(const tuple<Types...> &other) {
    first.get() = other.first.get();
    rest = other.rest;
  }
  template <class A, class B>
  __host__ __device__ void operator=(const pair<A, B> &other) {
    first.get() = other.first;
    rest.first.get() = other.second;
  }
};

#if __cplusplus >= 201703L
template <class... Types>
__host__ __device__ tuple(Types...) -> tuple<Types...>;
#endif

template <size_t Index, class A, class B>
__host__ __device__
    typename ::std::enable_if<Index == 0, A &>::type get(pair<A, B> &both) {
  return both.first;
}

template <size_t Index, class A, class B>
__host__ __device__ typename ::std::enable_if<Index == 0, const A &>::type
get(const pair<A, B> &both) {
  return both.first;
}

template <size_t Index, class A, class B>
__host__ __device__ typename ::std::enable_if<Index == 1, B &>::type
get(pair<A, B> &both) {
  return both.second;
}

template <size_t Index, class A, class B>
__host__ __device__ typename ::std::enable_if<Index == 1, const B &>::type
get(const pair<A, B> &both) {
  return both.second;
}

template <size_t Index, class... Types>
__host__ __device__ auto get(tuple<Types...> &all)
    -> decltype(inner::tuple_walk<Index>::get(all)) {
  return inner::tuple_walk<Index>::get(all);
}

template <size_t Index, class... Types>
__host__ __device__ auto get(const tuple<Types...> &all)
    -> decltype(inner::tuple_walk<Index>::get(all)) {
  return inner::tuple_walk<Index>::get(all);
}

template <size_t Index, class... Types>
__host__ __device__ auto get(tuple<Types...> &&all)
    -> decltype(inner::tuple_walk<Index>::get(all)) {
  return inner::tuple_walk<Index>::get(all);
}

template <class... Types>
__host__ __device__ tuple<Types...> make_tuple(Types... values) {
  return tuple<Types...>(values...);
}

template <class... Types>
__host__ __device__ tuple<Types &...> tie(Types &...variables) {
  return tuple<Types &...>(variables...);
}

template <class A, class B>
__host__ __device__ bool operator==(const tuple<A> &a, const tuple<B> &b) {
  return a.first.get() == b.first.get();
}

template <class... A, class... B>
__host__ __device__ bool operator==(const tuple<A...> &a,
                                    const tuple<B...> &b) {
  return a.first.get() == b.first.get() && a.rest == b.rest;
}

template <class A, class B>
__host__ __device__ bool operator<(const tuple<A> &a, const tuple<B> &b) {
  return a.first.get() < b.first.get();
}

template <class... A, class... B>
__host__ __device__ bool operator<(const tuple<A...> &a, const tuple<B...> &b) {
  return a.first.get() < b.first.get() ||
         (!(b.first.get() < a.first.get()) && a.rest < b.rest);
}

#define DECUDA_COMPARISON(OPERATOR, RESULT)                                    \
  template <class A, class B>                                                  \
  __host__ __device__ bool operator OPERATOR(const pair<A, B> &a,              \
                                             const pair<A, B> &b) {            \
    return RESULT;                                                             \
  }                                                                            \
  template <class... A, class... B>                                            \
  __host__ __device__ bool operator OPERATOR(const tuple<A...> &a,             \
                                             const tuple<B...> &b) {           \
    return RESULT;                                                             \
  }

DECUDA_COMPARISON(!=, !(a == b))
DECUDA_COMPARISON(>, b < a)
DECUDA_COMPARISON(<=, !(b < a))
DECUDA_COMPARISON(>=, !(a < b))
#undef DECUDA_COMPARISON

template <class T> __host__ __device__ void swap(T &a, T &b) {
  T earlier = a;
  a = b;
  b = earlier;
}

using ::std::tuple_element;
using ::std::tuple_size;

} // namespace std
} // namespace cuda

// These allow structured bindings too.
namespace std {

template <class... Types>
struct tuple_size<cuda::std::tuple<Types...>>
    : integral_constant<size_t, sizeof...(Types)> {};

template <size_t Index, class T, class... Others>
struct tuple_element<Index, cuda::std::tuple<T, Others...>>
    : tuple_element<Index - 1, cuda::std::tuple<Others...>> {};

template <class T, class... Others>
struct tuple_element<0, cuda::std::tuple<T, Others...>> {
  typedef T type;
};

} // namespace std
