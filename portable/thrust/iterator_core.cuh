// What all of Thrust's iterators share, and how an algorithm finds out from
// them where to run.
#pragma once

#include "../parallel/policy.cuh"
#include "functional.cuh"

#include <iterator>

namespace thrust {

typedef decuda::parallel::host_system host_system_tag;
typedef decuda::parallel::device_system device_system_tag;
struct any_system_tag {};
struct use_default {};

using std::iterator_traits;

template <class Iterator> struct iterator_value {
  typedef typename std::iterator_traits<Iterator>::value_type type;
};
template <class Iterator> struct iterator_reference {
  typedef typename std::iterator_traits<Iterator>::reference type;
};
template <class Iterator> struct iterator_difference {
  typedef typename std::iterator_traits<Iterator>::difference_type type;
};

constexpr decuda::parallel::in_sequence seq = {};
constexpr decuda::parallel::in_sequence host = {};
constexpr decuda::parallel::on_device device = {};

namespace cuda {
constexpr decuda::parallel::on_device par = {};
constexpr decuda::parallel::on_device par_nosync = {};
} // namespace cuda

namespace inner {

using decuda::parallel::in_sequence;
using decuda::parallel::on_device;
using decuda::parallel::policy;

template <class Iterator>
using value_of = typename iterator_value<Iterator>::type;

template <class Given, class Default>
using or_default =
    typename std::conditional<std::is_same<Given, use_default>::value, Default,
                              Given>::type;

// A class with this base has `advance`, `distance_from` and `operator[]`, and
// gets the other operators from those.
// One that holds another gives that as its Holds, since two empty bases of one
// type would need padding between them.
template <class Value, class Reference, class System, class Holds = void>
struct iterator_types {
  typedef Value value_type;
  typedef Reference reference;
  typedef void pointer;
  typedef ptrdiff_t difference_type;
  typedef std::random_access_iterator_tag iterator_category;
  typedef System thrust_system;
};

// What is no iterator, such as a function object, suits any system.
template <class T> typename T::thrust_system find_system(T *, int, int);
template <class T, class = typename T::iterator_category>
host_system_tag find_system(T *, int, long);
template <class T> host_system_tag find_system(T **, int, long);
any_system_tag find_system(void *, long, long);

template <class... Types> struct system_of {
  typedef any_system_tag type;
};

template <class T, class... Others> struct system_of<T, Others...> {
  typedef decltype(inner::find_system(static_cast<T *>(nullptr), 0, 0)) own;
  typedef typename system_of<Others...>::type others;
  typedef typename std::conditional<
      std::is_same<own, any_system_tag>::value ||
          std::is_same<others, device_system_tag>::value,
      others, own>::type type;
};

template <class... Types>
using policy_for = typename std::conditional<
    std::is_same<typename system_of<Types...>::type, host_system_tag>::value,
    in_sequence, on_device>::type;

template <class Iterator, class Result,
          class = typename Iterator::thrust_system>
using if_iterator = Result;

template <class I>
__host__ __device__ auto operator*(const I &at)
    -> if_iterator<I, decltype(at[0])> {
  return at[0];
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I &operator+=(I &at, ptrdiff_t steps) {
  at.advance(steps);
  return at;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I &operator-=(I &at, ptrdiff_t steps) {
  return at += -steps;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I &operator++(I &at) {
  return at += 1;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I &operator--(I &at) {
  return at += -1;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I operator+(I at, ptrdiff_t steps) {
  at.advance(steps);
  return at;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I operator+(ptrdiff_t steps, const I &at) {
  return at + steps;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I operator-(const I &at, ptrdiff_t steps) {
  return at + -steps;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I operator++(I &at, int) {
  at.advance(1);
  return at + -1;
}
template <class I, class = typename I::thrust_system>
__host__ __device__ I operator--(I &at, int) {
  at.advance(-1);
  return at + 1;
}

#define DECUDA_BETWEEN(RESULT, OPERATOR, TEST)                                 \
  template <class A, class B, class = typename A::thrust_system,               \
            class = typename B::thrust_system>                                 \
  __host__ __device__ RESULT operator OPERATOR(const A &a, const B &b) {       \
    return a.distance_from(b) TEST;                                            \
  }

DECUDA_BETWEEN(ptrdiff_t, -, )
DECUDA_BETWEEN(bool, ==, == 0)
DECUDA_BETWEEN(bool, !=, != 0)
DECUDA_BETWEEN(bool, <, < 0)
DECUDA_BETWEEN(bool, >, > 0)
DECUDA_BETWEEN(bool, <=, <= 0)
DECUDA_BETWEEN(bool, >=, >= 0)
#undef DECUDA_BETWEEN

} // namespace inner

template <class Iterator> struct iterator_system {
  typedef typename inner::system_of<Iterator>::type type;
};

template <class Iterator>
__host__ __device__ ptrdiff_t distance(Iterator first, Iterator last) {
  return last - first;
}

template <class Iterator>
__host__ __device__ void advance(Iterator &at, ptrdiff_t steps) {
  at += steps;
}

template <class Iterator>
__host__ __device__ Iterator next(Iterator at, ptrdiff_t steps = 1) {
  return at + steps;
}

template <class Iterator>
__host__ __device__ Iterator prev(Iterator at, ptrdiff_t steps = 1) {
  return at - steps;
}

} // namespace thrust
