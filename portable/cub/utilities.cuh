// CUB's small types, operators and macros.
#pragma once

#include "../libcu/functional.cuh"
#include "../libcu/types.cuh"

#include <cstdio>
#include <cstdlib>

#define CUB_VERSION 300001
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define CUB_QUOTIENT_CEILING(a, b) (((a) + (b) - 1) / (b))
#define CUB_PTX_WARP_THREADS 32
#define CubDebug(status) (status)
#define CubDebugExit(status)                                                   \
  if ((status) != cudaSuccess)                                                 \
  exit(1)

namespace cub {

struct NullType {};

template <int Value> struct Int2Type {
  enum { VALUE = Value };
};

template <class K, class V> struct KeyValuePair {
  typedef K Key;
  typedef V Value;

  K key;
  V value;

  KeyValuePair() = default;
  __host__ __device__ KeyValuePair(const K &key, const V &value)
      : key(key), value(value) {}
};

template <class T> struct DoubleBuffer {
  T *d_buffers[2];
  int selector;

  __host__ __device__ DoubleBuffer(T *current = nullptr, T *alternate = nullptr)
      : d_buffers{current, alternate}, selector(0) {}
  __host__ __device__ T *Current() const { return d_buffers[selector]; }
  __host__ __device__ T *Alternate() const { return d_buffers[selector ^ 1]; }
};

// Room for a T, which is not constructed. So it may be in shared memory, and in
// a union.
template <class T> struct Uninitialized {
  alignas(T) unsigned char bytes[sizeof(T)];

  __host__ __device__ T &Alias() { return *reinterpret_cast<T *>(bytes); }
};

struct Sum : cuda::std::plus<> {};
struct Difference : cuda::std::minus<> {};
struct Division : cuda::std::divides<> {};
struct Max : cuda::maximum<> {};
struct Min : cuda::minimum<> {};
struct Equality : cuda::std::equal_to<> {};
struct Inequality : cuda::std::not_equal_to<> {};

// Of equal values, these two give the one with the lower key.
struct ArgMax {
  template <class Pair>
  __host__ __device__ Pair operator()(const Pair &a, const Pair &b) const {
    return b.value > a.value || (a.value == b.value && b.key < a.key) ? b : a;
  }
};

struct ArgMin {
  template <class Pair>
  __host__ __device__ Pair operator()(const Pair &a, const Pair &b) const {
    return b.value < a.value || (a.value == b.value && b.key < a.key) ? b : a;
  }
};

template <class To> struct CastOp {
  template <class T> __host__ __device__ To operator()(const T &value) const {
    return To(value);
  }
};

template <class A, class B>
__host__ __device__ constexpr A DivideAndRoundUp(A a, B b) {
  return A(cuda::ceil_div(a, b));
}

// It keeps nothing for later, and frees memory at once.
struct CachingDeviceAllocator {
  explicit CachingDeviceAllocator(bool = false, bool = false) {}

  cudaError_t DeviceAllocate(void **address, size_t bytes,
                             cudaStream_t = nullptr) {
    return cudaMalloc(address, bytes);
  }
  cudaError_t DeviceFree(void *address) { return cudaFree(address); }
  cudaError_t FreeAllCached() { return cudaSuccess; }
};

} // namespace cub
