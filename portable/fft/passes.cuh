// Stockham's forward transform along one axis of packed arrays. Each pass takes
// a factor off the length and goes from one buffer to another, which leaves the
// result in order.
#pragma once

#include <cuda_runtime.h>

namespace decuda {
namespace fft {

template <class Real> struct alignas(2 * sizeof(Real)) Complex {
  Real x, y;
};

template <class Real>
__host__ __device__ Complex<Real> plus(Complex<Real> a, Complex<Real> b) {
  const Complex<Real> sum = {a.x + b.x, a.y + b.y};
  return sum;
}

template <class Real>
__host__ __device__ Complex<Real> minus(Complex<Real> a, Complex<Real> b) {
  const Complex<Real> difference = {a.x - b.x, a.y - b.y};
  return difference;
}

template <class Real>
__host__ __device__ Complex<Real> times(Complex<Real> a, Complex<Real> b) {
  const Complex<Real> product = {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
  return product;
}

// Splits transforms of radix * rest points into transforms of rest points.
struct Pass {
  size_t radix, rest;
  // How far apart the points of a transform are.
  size_t stride;
  // The product of the earlier radices.
  size_t done;
};

__device__ inline size_t thread_number() {
  return size_t(blockIdx.x) * blockDim.x + threadIdx.x;
}

// One number of a pass's output. Roots has the roots of unity of the whole
// length, clockwise.
template <class Real>
__host__ __device__ Complex<Real> pass_output(const Complex<Real> *input,
                                              const Complex<Real> *roots,
                                              Pass pass, size_t index) {
  const size_t point = index / pass.stride, length = pass.radix * pass.rest;
  const size_t branch = point % pass.radix, place = point % length / pass.radix;
  const size_t first = index - (point % length - place) * pass.stride;
  Complex<Real> sum = input[first];
  size_t turn = 0;
  for (size_t term = 1; term < pass.radix; ++term) {
    turn += turn + branch < pass.radix ? branch : branch - pass.radix;
    sum = plus(sum, times(input[first + term * pass.rest * pass.stride],
                          roots[turn * pass.rest * pass.done]));
  }
  return times(sum, roots[branch * place * pass.done]);
}

template <class Real>
__global__ void
pass_of_any_radix(const Complex<Real> *input, Complex<Real> *output,
                  const Complex<Real> *roots, Pass pass, size_t count) {
  const size_t index = thread_number();
  if (index < count)
    output[index] = pass_output(input, roots, pass, index);
}

// Each thread makes four numbers.
template <class Real>
__global__ void pass_of_four(const Complex<Real> *input, Complex<Real> *output,
                             const Complex<Real> *roots, Pass pass,
                             size_t threads) {
  const size_t index = thread_number();
  if (index >= threads)
    return;
  const size_t quarter = pass.rest * pass.stride;
  const size_t within = index % quarter, place = within / pass.stride;
  const size_t from = (index - within) * 4 + within;
  const Complex<Real> a = input[from], b = input[from + quarter],
                      c = input[from + 2 * quarter],
                      d = input[from + 3 * quarter];
  const Complex<Real> even_sum = plus(a, c), even_difference = minus(a, c),
                      odd_sum = plus(b, d);
  const Complex<Real> turned = {b.y - d.y, d.x - b.x};
  const size_t to = from + 3 * place * pass.stride, turn = place * pass.done;
  output[to] = plus(even_sum, odd_sum);
  output[to + pass.stride] = times(plus(even_difference, turned), roots[turn]);
  output[to + 2 * pass.stride] =
      times(minus(even_sum, odd_sum), roots[2 * turn]);
  output[to + 3 * pass.stride] =
      times(minus(even_difference, turned), roots[3 * turn]);
}

// A pass costs as much as its radix, so larger factors are left to Bluestein's
// convolution.
enum { largest_radix = 31 };

// It is 0 if no pass takes a factor off the length.
inline size_t next_radix(size_t length) {
  if (length % 4 == 0)
    return 4;
  for (size_t radix = 2; radix <= largest_radix; ++radix)
    if (length % radix == 0)
      return radix;
  return 0;
}

} // namespace fft
} // namespace decuda
