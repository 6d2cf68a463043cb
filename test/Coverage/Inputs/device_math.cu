// The overloads and templates of math, atomics and memory accesses.
#include <cuComplex.h>
#include <math_constants.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <complex>
#include <type_traits>

#define RETURNS(T, call)                                                       \
  static_assert(std::is_same<decltype(call), T>::value, #call)

__device__ float3 min(float3 a, float3 b) {
  return make_float3(min(a.x, b.x), min(a.y, b.y), min(a.z, b.z));
}

template <class T> __device__ T smallest(T a, T b) { return min(a, b); }
template <class T> __device__ T inverse_length(T x) { return rsqrt(x * x); }
template <class T> __device__ void keep_largest(T *to, T x) {
  atomicMax(to, x);
}
template <class T> __device__ void accumulate(T *to, T x) { atomicAdd(to, x); }

__global__ void overloads(float *f, double *d, int *i, unsigned *u,
                          long long *ll) {
  RETURNS(int, __popc(*u));
  RETURNS(int, __ffs(*u));
  RETURNS(unsigned, __umul24(*u, *u));
  RETURNS(unsigned, min(threadIdx.x, *i));
  RETURNS(unsigned, max(threadIdx.x, *u));
  RETURNS(double, max(*f, *d));
  RETURNS(float, rsqrt(*f));
  RETURNS(float, exp10(*f));

  *f = std::sqrt(*f) + std::abs(*f) + pow(*f, 2) + std::pow(*f, *d) +
       fmin(*f, *i);
  *d = sqrt(*i) + std::exp(*u) + std::fma(*i, *f, *d) + std::max(*d, 1.0) +
       abs(*d);
  *i = std::isnan(*f) + isnan(*d) + isinf(*f) + std::isfinite(*d) +
       signbit(*f) + abs(*ll);
  *f = smallest(*f, 1.0f) + smallest(*u, 1u) + smallest(float3(), float3()).x;
  *d = inverse_length(*f) + inverse_length(*d);
  *f = __sqrtf(*f) + __fmadd_rd(*f, *f, *f) + saturate(*f) + int_as_float(*i);
  *f = max(CUDART_INF_F, std::min(CUDART_PI_F, *f)) * CUDART_TWO_TO_24_F;
  *d = std::complex<double>(*d, *d).real();
  keep_largest(i, 1);
  keep_largest(ll, 1ll);
  accumulate(d, 1.0);
  accumulate(reinterpret_cast<float2 *>(f), float2());
}

__global__ void cache_hints(float4 *v, char *c, double *d) {
  __stcg(v, __ldcg(v));
  __stwt(c, __ldcv(c) + 1);
  __stcs(d, __ldcs(d) + __ldca(c));
  __stwb(v, __ldlu(v));
}

__global__ void ordered_atomics(int *i, float *f, unsigned long long *u) {
  int value =
      __nv_atomic_load_n(i, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_load(i, &value, __NV_ATOMIC_RELAXED);
  __nv_atomic_store_n(i, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_store(i, &value, __NV_ATOMIC_SEQ_CST);
  value = __nv_atomic_exchange_n(i, 2, __NV_ATOMIC_ACQ_REL);
  __nv_atomic_exchange(i, &value, &value, __NV_ATOMIC_RELAXED);
  __nv_atomic_compare_exchange_n(i, &value, 3, false, __NV_ATOMIC_RELAXED,
                                 __NV_ATOMIC_RELAXED);
  __nv_atomic_compare_exchange(i, &value, &value, true, __NV_ATOMIC_RELAXED,
                               __NV_ATOMIC_RELAXED);
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_SYSTEM);
  __nv_atomic_thread_fence(__NV_ATOMIC_CONSUME, __NV_THREAD_SCOPE_CLUSTER);
  __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_THREAD);
  *u = __nv_atomic_fetch_add(u, 1, __NV_ATOMIC_RELAXED);
  __nv_atomic_add(f, 1, __NV_ATOMIC_RELAXED);
  *u = __nv_atomic_fetch_sub(u, 1, __NV_ATOMIC_RELAXED);
  __nv_atomic_sub(i, 1, __NV_ATOMIC_RELAXED);
  *u = __nv_atomic_fetch_and(u, 1, __NV_ATOMIC_RELAXED);
  __nv_atomic_and(i, 1, __NV_ATOMIC_RELAXED);
  *u = __nv_atomic_fetch_or(u, 1, __NV_ATOMIC_RELAXED);
  __nv_atomic_or(i, 1, __NV_ATOMIC_RELAXED);
  *u = __nv_atomic_fetch_xor(u, 1, __NV_ATOMIC_RELAXED);
  __nv_atomic_xor(i, 1, __NV_ATOMIC_RELAXED);
  *u = __nv_atomic_fetch_min(u, 1, __NV_ATOMIC_RELAXED);
  __nv_atomic_min(i, 1, __NV_ATOMIC_RELAXED);
  *u = __nv_atomic_fetch_max(u, 1, __NV_ATOMIC_RELAXED);
  __nv_atomic_max(i, 1, __NV_ATOMIC_RELAXED);
}

__global__ void c_library(int *i) {
  assert(*i > 0);
  int *heap = static_cast<int *>(malloc(8)), *array = new int[2];
  memset(heap, 0, 8);
  memcpy(array, heap, 8);
  printf("%d\n", array[0]);
  delete[] array;
  free(heap);
}

double on_host(size_t size, int count, float x, cuComplex z) {
  RETURNS(size_t, min(size, size));
  RETURNS(float, max(x, x));
  RETURNS(float, rsqrtf(2.0));
  float sine, cosine;
  sincospif(0.5, &sine, &cosine);
  sincos(x, &sine, &cosine);
  using namespace std;
  return min(size, size) + max(count, 1) + erfinv(0.5) + normcdf(x) +
         cuCabsf(z) + z.x;
}
