// D = A * B + C. Each lane gets the rows and the columns of its elements of D
// by shuffles, and sums their products itself.
#pragma once

#include "fragments.cuh"

#include <float.h>
#include <limits.h>

namespace nvcuda {
namespace wmma {

namespace experimental {
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

namespace inner {

struct add_product {
  template <class Sum> __device__ Sum operator()(Sum a, Sum b, Sum sum) const {
    return a * b + sum;
  }
  __device__ double operator()(double a, double b, double sum) const {
    return fma(a, b, sum);
  }
};

struct count_bit {
  bool is_xor;

  __device__ long long operator()(long long a, long long b,
                                  long long sum) const {
    return sum + (is_xor ? a ^ b : a & b);
  }
};

__device__ inline float to_sum(__half x) { return __half2float(x); }
template <class T> __device__ T to_sum(T x) { return x; }

// Saturation keeps a result finite, and makes zero of NaN.
__device__ inline float within(float largest, float sum) {
  return sum != sum ? 0 : fminf(fmaxf(sum, -largest), largest);
}

__device__ inline void set_result(__half &to, float sum, bool saturates) {
  to = __float2half(saturates ? within(65504, sum) : sum);
}
__device__ inline void set_result(float &to, float sum, bool saturates) {
  to = saturates ? within(FLT_MAX, sum) : sum;
}
__device__ inline void set_result(double &to, double sum, bool) { to = sum; }
__device__ inline void set_result(int &to, long long sum, bool saturates) {
  to = saturates && sum > INT_MAX   ? INT_MAX
       : saturates && sum < INT_MIN ? INT_MIN
                                    : int(sum);
}

// This lane's quarter of a line.
template <class Use, int M, int N, int K, class T, class Layout>
__device__ typename element<T>::word
word_of(const fragment<Use, M, N, K, T, Layout> &matrix, int line) {
  typedef share<Use, M, N, K, T> Share;
  typename element<T>::word word = 0;
  for (int step = 0; step < Share::steps; ++step)
    word |= element<T>::bits(matrix.x[Share::index(line, step)])
            << step * element<T>::width;
  return word;
}

// Kernels unroll dozens of these, and a CPU's compiler takes minutes if each is
// inlined or unrolled.
template <int M, int N, int K, class T, class Operation, class D, class A,
          class B, class C>
__device__ __noinline__ void multiply(Operation add, D &d, const A &a,
                                      const B &b, const C &c, bool saturates) {
  typedef typename element<T>::word Word;
  typedef typename element<T>::sum Sum;
  // This lane's elements of D lie in so many rows and columns.
  const int rows = M / 8, columns = N / 4, lines = rows + columns;
  const int lane = inner::lane();

  Word offered[lines], words[4 * lines];
  for (int i = 0; i < lines; ++i)
    offered[i] = i < rows ? word_of(a, i) : word_of(b, (i - rows) / 2);
#pragma unroll 1
  for (int n = 0; n < 4 * lines; ++n) {
    const int i = n % lines, quarter = n / lines;
    const int line = i < rows ? lane / 4 : lane % 4 * 2 + (i - rows) % 2;
    words[n] = __shfl_sync(~0u, offered[i], line * 4 + quarter);
  }

  Sum sums[rows * columns];
  for (int i = 0; i < rows * columns; ++i)
    sums[i] = to_sum(c.x[i]);
#pragma unroll 1
  for (int k = 0; k < K; ++k) {
    const int quarter = k / (K / 4), shift = k % (K / 4) * element<T>::width;
    Sum values[lines];
    for (int i = 0; i < lines; ++i)
      values[i] = element<T>::value(words[quarter * lines + i] >> shift);
    for (int i = 0; i < rows * columns; ++i)
      sums[i] = add(values[i / 2 % rows],
                    values[rows + i / 2 / rows * 2 + i % 2], sums[i]);
  }
  for (int i = 0; i < rows * columns; ++i)
    set_result(d.x[i], sums[i], saturates);
}

} // namespace inner

template <int M, int N, int K, class T, class LayoutA, class LayoutB, class C,
          class D>
__device__ void mma_sync(fragment<accumulator, M, N, K, D> &d,
                         const fragment<matrix_a, M, N, K, T, LayoutA> &a,
                         const fragment<matrix_b, M, N, K, T, LayoutB> &b,
                         const fragment<accumulator, M, N, K, C> &c,
                         bool saturates = false) {
  inner::multiply<M, N, K, T>(inner::add_product(), d, a, b, c, saturates);
}

template <int M, int N, int K, class T>
__device__ void
bmma_sync(fragment<accumulator, M, N, K, int> &d,
          const fragment<matrix_a, M, N, K, T, row_major> &a,
          const fragment<matrix_b, M, N, K, T, col_major> &b,
          const fragment<accumulator, M, N, K, int> &c,
          experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  inner::multiply<M, N, K, T>(
      inner::count_bit{operation == experimental::bmmaBitOpXOR}, d, a, b, c,
      false);
}

} // namespace wmma
} // namespace nvcuda
