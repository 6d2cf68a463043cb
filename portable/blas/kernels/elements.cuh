// A kind of element says in which type a kernel computes, and how it loads and
// stores. One kind serves all narrow types, so that a routine which learns its
// types at run time has few kernels.
#pragma once

#include "numbers.cuh"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <library_types.h>

namespace decuda {
namespace algebra {

template <class T> struct exact {
  typedef T value;
  typedef exact<real_of<T>> real_kind;

  static __host__ __device__ T load(const void *data, int, int64_t at) {
    return ((const T *)data)[at];
  }
  static __host__ __device__ void store(void *data, int, int64_t at, T x) {
    ((T *)data)[at] = x;
  }
};

struct any_float {
  typedef float value;
  typedef any_float real_kind;

  static __host__ __device__ float load(const void *data, int type,
                                        int64_t at) {
    if (type == CUDA_R_16F)
      return __half2float(((const __half *)data)[at]);
    if (type == CUDA_R_16BF)
      return __bfloat162float(((const __nv_bfloat16 *)data)[at]);
    if (type == CUDA_R_8I)
      return ((const int8_t *)data)[at];
    return ((const float *)data)[at];
  }
  static __host__ __device__ void store(void *data, int type, int64_t at,
                                        float x) {
    if (type == CUDA_R_16F)
      ((__half *)data)[at] = __float2half(x);
    else if (type == CUDA_R_16BF)
      ((__nv_bfloat16 *)data)[at] = __float2bfloat16(x);
    else
      ((float *)data)[at] = x;
  }
};

struct any_int {
  typedef int value;
  typedef any_int real_kind;

  static __host__ __device__ int load(const void *data, int type, int64_t at) {
    if (type == CUDA_R_8I)
      return ((const int8_t *)data)[at];
    return ((const int *)data)[at];
  }
  static __host__ __device__ void store(void *data, int, int64_t at, int x) {
    ((int *)data)[at] = x;
  }
};

typedef exact<complex<float>> complex_float;
typedef exact<complex<double>> complex_double;

template <class T> struct kind_for {
  typedef exact<T> type;
};
template <> struct kind_for<cuComplex> {
  typedef complex_float type;
};
template <> struct kind_for<cuDoubleComplex> {
  typedef complex_double type;
};

// The kind of an element type of CUDA's.
template <class T> using kind_of = typename kind_for<T>::type;

inline bool is_16_bit_float(int type) {
  return type == CUDA_R_16F || type == CUDA_R_16BF;
}

inline bool is_full_precision(int type) {
  return type == CUDA_R_32F || type == CUDA_R_64F || type == CUDA_C_32F ||
         type == CUDA_C_64F;
}

// The type in which elements of this one are computed.
inline int widened(int type) {
  return is_16_bit_float(type) ? (int)CUDA_R_32F : type;
}

// OpenCL builds a file's kernels together, so a device without double precision
// runs none of them unless the program is migrated with DECUDA_NO_DOUBLES.
#ifdef DECUDA_NO_DOUBLES
#define DECUDA_WITH_DOUBLES(call) refuse("doubles, with DECUDA_NO_DOUBLES")
#else
#define DECUDA_WITH_DOUBLES(call) call
#endif

// Calls the instance of a function template for a floating-point cudaDataType.
#define DECUDA_FOR_TYPE(type, function, ...)                                   \
  ((type) == CUDA_R_64F                                                        \
       ? DECUDA_WITH_DOUBLES(function<algebra::exact<double>>(__VA_ARGS__))    \
   : (type) == CUDA_C_64F                                                      \
       ? DECUDA_WITH_DOUBLES(function<algebra::complex_double>(__VA_ARGS__))   \
   : (type) == CUDA_C_32F ? function<algebra::complex_float>(__VA_ARGS__)      \
                          : function<algebra::any_float>(__VA_ARGS__))

// A factor such as alpha. One in device memory is read by the kernel, so that
// the host need not wait for it.
template <class Kind> struct scalar {
  typedef typename Kind::value T;

  T known;
  const void *on_device;
  int type;
  bool is_real, is_conjugated;

  __host__ __device__ T load(const void *from) const {
    if (is_real)
      return number<T>(Kind::real_kind::load(from, type, 0));
    return Kind::load(from, type, 0);
  }
  __device__ T get() const {
    T x = known;
    if (on_device)
      x = load(on_device);
    return is_conjugated ? conjugate(x) : x;
  }
  bool is_plainly_known() const { return !on_device && !is_conjugated; }
  bool is_known_zero() const { return !on_device && is_zero(known); }
};

template <class Kind>
scalar<Kind> constant(real_of<typename Kind::value> value) {
  const scalar<Kind> made = {number<typename Kind::value>(value), nullptr,
                             CUDA_R_32F, false, false};
  return made;
}

} // namespace algebra
} // namespace decuda
