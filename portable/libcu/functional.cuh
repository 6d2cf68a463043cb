// libcu++'s function objects, which Thrust and CUB share.
#pragma once

#include <cuda_runtime.h>

namespace cuda {

// The form for void takes operands of any types.
#define DECUDA_BINARY(NAME, RESULT, VALUE)                                     \
  template <class T = void> struct NAME {                                      \
    typedef T first_argument_type;                                             \
    typedef T second_argument_type;                                            \
    typedef RESULT result_type;                                                \
    __host__ __device__ RESULT operator()(const T &a, const T &b) const {      \
      return VALUE;                                                            \
    }                                                                          \
  };                                                                           \
  template <> struct NAME<void> {                                              \
    template <class A, class B>                                                \
    __host__ __device__ auto operator()(const A &a, const B &b) const          \
        -> decltype(::cuda::inner::copy_of(VALUE)) {                           \
      return VALUE;                                                            \
    }                                                                          \
  };

#define DECUDA_UNARY(NAME, RESULT, VALUE)                                      \
  template <class T = void> struct NAME {                                      \
    typedef T argument_type;                                                   \
    typedef RESULT result_type;                                                \
    __host__ __device__ RESULT operator()(const T &a) const { return VALUE; }  \
  };                                                                           \
  template <> struct NAME<void> {                                              \
    template <class A>                                                         \
    __host__ __device__ auto operator()(const A &a) const                      \
        -> decltype(::cuda::inner::copy_of(VALUE)) {                           \
      return VALUE;                                                            \
    }                                                                          \
  };

namespace inner {

template <class T> __host__ __device__ T copy_of(T value) { return value; }

} // namespace inner

DECUDA_BINARY(maximum, T, a < b ? b : a)
DECUDA_BINARY(minimum, T, b < a ? b : a)

namespace std {

DECUDA_BINARY(plus, T, a + b)
DECUDA_BINARY(minus, T, a - b)
DECUDA_BINARY(multiplies, T, (a * b))
DECUDA_BINARY(divides, T, a / b)
DECUDA_BINARY(modulus, T, a % b)
DECUDA_BINARY(bit_and, T, (a & b))
DECUDA_BINARY(bit_or, T, a | b)
DECUDA_BINARY(bit_xor, T, a ^ b)
DECUDA_BINARY(equal_to, bool, a == b)
DECUDA_BINARY(not_equal_to, bool, a != b)
DECUDA_BINARY(less, bool, a < b)
DECUDA_BINARY(greater, bool, a > b)
DECUDA_BINARY(less_equal, bool, a <= b)
DECUDA_BINARY(greater_equal, bool, a >= b)
DECUDA_BINARY(logical_and, bool, (a && b))
DECUDA_BINARY(logical_or, bool, a || b)
DECUDA_UNARY(negate, T, -a)
DECUDA_UNARY(bit_not, T, ~a)
DECUDA_UNARY(logical_not, bool, !a)

#undef DECUDA_BINARY
#undef DECUDA_UNARY

struct identity {
  template <class T> __host__ __device__ T operator()(const T &value) const {
    return value;
  }
};

template <class Predicate> struct negation_of {
  Predicate predicate;

  template <class... Arguments>
  __host__ __device__ bool operator()(const Arguments &...arguments) const {
    Predicate own = predicate;
    return !own(arguments...);
  }
};

template <class Predicate>
__host__ __device__ negation_of<Predicate> not_fn(Predicate predicate) {
  return {predicate};
}

template <class T> __host__ __device__ T min(const T &a, const T &b) {
  return b < a ? b : a;
}

template <class T> __host__ __device__ T max(const T &a, const T &b) {
  return a < b ? b : a;
}

template <class T>
__host__ __device__ T clamp(const T &value, const T &low, const T &high) {
  return value < low ? low : high < value ? high : value;
}

} // namespace std

template <class Result, class Function> struct with_result {
  Function function;

  template <class... Arguments>
  __device__ Result operator()(Arguments &&...arguments) const {
    return function(static_cast<Arguments &&>(arguments)...);
  }
};

template <class Result, class Function>
__host__ __device__ with_result<Result, Function>
proclaim_return_type(Function function) {
  return {function};
}

template <class A, class B>
__host__ __device__ constexpr auto ceil_div(A a, B b) -> decltype(a / b) {
  return a / b + (a % b != 0);
}

} // namespace cuda
