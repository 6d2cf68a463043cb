// The numbers that the transform along an axis needs. The host computes them in
// double precision.
//
// Bluestein's method serves a length with a large prime factor: the points are
// weighed with a chirp, convolved with its conjugate, and weighed again. The
// convolution is done by transforms whose length is a power of two.
#pragma once

#include "passes.cuh"

#include <math.h>
#include <stdlib.h>
#include <string.h>

namespace decuda {
namespace fft {

// The length that the passes work on. If it is not the axis's own, they serve
// a convolution.
inline size_t pass_length(size_t length) {
  size_t rest = length;
  while (next_radix(rest) != 0)
    rest /= next_radix(rest);
  if (rest == 1)
    return length;
  size_t padded = 1;
  while (padded < 2 * length - 1)
    padded *= 2;
  return padded;
}

inline Complex<double> root_of_unity(size_t power, size_t order) {
  const double angle = -6.283185307179586 * (double(power) / double(order));
  const Complex<double> root = {cos(angle), sin(angle)};
  return root;
}

// Puts the chirp, and the spectrum of its conjugate, after the roots of unity.
// It needs room for as many numbers again as that spectrum has.
inline void add_convolution(Complex<double> *table, size_t length,
                            size_t padded) {
  Complex<double> *chirp = table + padded, *filter = chirp + length,
                  *next = filter + padded;
  for (size_t point = 0, square = 0; point < length; ++point) {
    chirp[point] = root_of_unity(square, 2 * length);
    // The two transforms of a convolution multiply by their length.
    const Complex<double> weight = {chirp[point].x / double(padded),
                                    -chirp[point].y / double(padded)};
    filter[point] = weight;
    filter[(padded - point) % padded] = weight;
    square = (square + 2 * point + 1) % (2 * length);
  }
  for (size_t done = 1; done < padded; done *= 2) {
    const Pass pass = {2, padded / done / 2, done, done};
    for (size_t index = 0; index < padded; ++index)
      next[index] = pass_output<double>(filter, table, pass, index);
    memcpy(filter, next, padded * sizeof(Complex<double>));
  }
}

// Gives the table in device memory, or null if there is no room.
template <class Real> void *make_table(size_t length) {
  const size_t padded = pass_length(length);
  const size_t count = padded == length ? length : 2 * padded + length;
  Complex<double> *table = static_cast<Complex<double> *>(
      calloc(count + padded, sizeof(Complex<double>)));
  Complex<Real> *rounded =
      static_cast<Complex<Real> *>(calloc(count, sizeof(Complex<Real>)));
  void *on_device = nullptr;
  if (table && rounded &&
      cudaMalloc(&on_device, count * sizeof(Complex<Real>)) == cudaSuccess) {
    for (size_t power = 0; power < padded; ++power)
      table[power] = root_of_unity(power, padded);
    if (padded != length)
      add_convolution(table, length, padded);
    for (size_t index = 0; index < count; ++index) {
      rounded[index].x = Real(table[index].x);
      rounded[index].y = Real(table[index].y);
    }
    cudaMemcpy(on_device, rounded, count * sizeof(Complex<Real>),
               cudaMemcpyHostToDevice);
    // The plan may run on a stream that does not wait for this one.
    cudaStreamSynchronize(nullptr);
  }
  free(table);
  free(rounded);
  return on_device;
}

} // namespace fft
} // namespace decuda
