// What every random program begins with.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FOLD(x) h = h * 31 + digest(x)
#define FOLD_ODD(x) do { const unsigned folded = digest(x); if (folded & 1) h += folded; } while (0)
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define DIGEST_OF(x) (digest(x) ^ 5u)

enum class Shade : unsigned char { light, dark = 200 };
enum { FIRST = -4, SECOND };

__constant__ int constants[8] = {3, -7, 2147483647, 0, 255, -2147483647, 12, 1};
__device__ unsigned globals[4] = {9, 4294967295u, 0, 65536};

// The overload that is chosen shows the type of an expression.
template <class T> __device__ unsigned digest(T x) {
  return (unsigned)x + (unsigned)((unsigned long long)x >> 32) * 7 + sizeof(T);
}
__device__ unsigned digest(float x) { return x != x ? 1u : __float_as_uint(x); }
__device__ unsigned digest(double x) { return x != x ? 2u : digest(__double_as_longlong(x)); }

template <class... Ts> __device__ unsigned digest_all(Ts... xs) { return (digest(xs) + ...); }

template <int N, class T> __device__ T blend(T a, const T &b) {
  if constexpr (sizeof(T) > 2)
    return a / N + b / 4;
  else
    return a * N - b;
}

template <class T> struct Span {
  T low, high;
  __device__ T middle() const { return low / 2 + high / 2; }
};

template <int Times, class F> __device__ unsigned repeated(F f) {
  unsigned sum = 0;
  for (int i = 0; i < Times; ++i) sum += f(i);
  return sum;
}

__device__ unsigned rank() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

const int THREADS = 3 * 96, WORDS = THREADS * 5 + 4;

struct Buffers {
  unsigned *out, *totals;
  int *scratch, *input;
};

Buffers allocate() {
  int input[16];
  for (int i = 0; i < 16; ++i) input[i] = (int)(i * i * 2654435761u) >> (i * 2);
  Buffers b;
  cudaMalloc((void **)&b.out, WORDS * 4);
  cudaMemset(b.out, 0, WORDS * 4);
  b.totals = b.out + THREADS;
  b.scratch = (int *)(b.totals + 4);
  cudaMalloc((void **)&b.input, sizeof input);
  cudaMemcpy(b.input, input, sizeof input, cudaMemcpyHostToDevice);
  return b;
}

void report(int kernel, const Buffers &b) {
  unsigned words[WORDS], sum = 0;
  cudaMemcpy(words, b.out, sizeof words, cudaMemcpyDeviceToHost);
  for (int i = 0; i < WORDS; ++i) sum = sum * 1000003 + words[i];
  printf("%d %08x\n", kernel, sum);
  fflush(stdout);
  cudaMemset(b.out, 0, WORDS * 4);
}
