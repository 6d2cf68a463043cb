// The constructors, conversions and operators of the 16-bit formats.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

template <class T> __host__ __device__ bool arithmetic(T a, T b) {
  T c = +a + b - a * b / -a;
  c += a, c -= a, c *= a, c /= a;
  ++c, --c, c++, c--;
  return a == c || a != c || a < c || a <= c || a > c || a >= c;
}

template <class T> __host__ __device__ double conversions(float x, int i) {
  T a = x, b(1.0), c = static_cast<T>(i), zero = T(0);
  a = 2.0f, b = 3.0, c = i;
  return float(a) + double(b) + int(c) + static_cast<long long>(a) +
         (zero ? 1 : 0);
}

template <class Pair> __host__ __device__ float swap_and_add(Pair *pair) {
  const Pair copy = *pair;
  pair->x = copy.y;
  (*pair).y = Pair(copy).x;
  return float(pair->x) + float(copy.y);
}

template <class T, class Pair>
__host__ __device__ double everything(T *x, Pair *pair) {
  *pair = Pair(*x, *x);
  return arithmetic(*x, *x) + arithmetic(*pair, *pair) + conversions<T>(1, 2) +
         swap_and_add(pair);
}

template <class T> __device__ void accumulate(T *to, T x) { atomicAdd(to, x); }
template <class T> __device__ T square(T x) { return __hmul(x, x); }

__global__ void on_device(half *h, half2 *h2, nv_bfloat16 *b, nv_bfloat162 *b2,
                          float2 *f2) {
  __shared__ half2 shared_pairs[4];
  __shared__ __nv_bfloat16 shared_numbers[4];
  shared_pairs[threadIdx.x] = *h2;
  shared_numbers[threadIdx.x] = 0.0f;
  f2->x = everything(h, h2) + everything(b, b2) + swap_and_add(f2);
  *h = __hmax(square(*h), 1.0f) + CUDART_ONE_FP16 + half(*b);
  *b = __hfma(square(*b), 2.0f, CUDART_INF_BF16) + nv_bfloat16(*h);
  accumulate(h, shared_pairs[0].x);
  accumulate(b2, *b2);
  volatile half *slots = h;
  slots[0] = *h;
  slots[1] = slots[2];
  accumulate(&f2->y, 1.0f);
}

double on_host(half *h, half2 *h2, nv_bfloat16 *b, nv_bfloat162 *b2) {
  const __half_raw one = {0x3c00};
  __half_raw raw = *h;
  raw.x ^= static_cast<__half_raw>(*h).x;
  *h = raw;
  *h = 1;
  *h = __half(one);
  __half2_raw raw_pair = *h2;
  raw_pair.x = raw_pair.y;
  *h2 = raw_pair;
  const __nv_bfloat16_raw raw_bfloat = *b;
  *b = raw_bfloat;
  __nv_bfloat162_raw raw_bfloats = *b2;
  raw_bfloats.x = raw_bfloats.y;
  *b2 = raw_bfloats;
  return everything(h, h2) + everything(b, b2) + raw_bfloat.x;
}
