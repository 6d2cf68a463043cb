// The kernels that move numbers into, out of and between the packed buffers in
// which a transform runs.
#pragma once

#include "passes.cuh"
#include "transform.cuh"

namespace decuda {
namespace fft {

// The program's input or output.
struct Arrays {
  long long lengths[3];
  Layout layout;
  // Reals in an element: 1 or 2.
  int parts;
  // If -1, numbers are conjugated on the way. Doing so at both ends turns the
  // forward transform into the inverse.
  int sign;
};

// The place, in reals, of the element that has this index when packed.
__device__ inline long long place_of(Arrays arrays, long long index) {
  long long place = 0;
  for (int axis = 2; axis >= 0; --axis)
    if (arrays.lengths[axis] > 1) {
      place += index % arrays.lengths[axis] * arrays.layout.strides[axis];
      index /= arrays.lengths[axis];
    }
  return (place + index * arrays.layout.distance) * arrays.parts;
}

template <class Real>
__global__ void gather(const Real *input, Complex<Real> *packed, Arrays arrays,
                       size_t count) {
  const size_t index = thread_number();
  if (index >= count)
    return;
  const long long place = place_of(arrays, index);
  const Complex<Real> number = {
      input[place],
      arrays.parts == 2 ? input[place + 1] * Real(arrays.sign) : Real(0)};
  packed[index] = number;
}

template <class Real>
__global__ void scatter(const Complex<Real> *packed, Real *output,
                        Arrays arrays, size_t count) {
  const size_t index = thread_number();
  if (index >= count)
    return;
  const long long place = place_of(arrays, index);
  output[place] = packed[index].x;
  if (arrays.parts == 2)
    output[place + 1] = packed[index].y * Real(arrays.sign);
}

struct Rows {
  size_t old_length, new_length;
  // The lengths of the other axes, or 1 for those that are no spectrum now.
  size_t in_plane, planes;
};

// The row that lies opposite this one on those axes.
__device__ inline size_t opposite_row(Rows rows, size_t row) {
  const size_t y = row % rows.in_plane, z = row / rows.in_plane % rows.planes;
  const size_t first = row - y - z * rows.in_plane;
  return first + (rows.planes - z) % rows.planes * rows.in_plane +
         (rows.in_plane - y) % rows.in_plane;
}

// Cuts the rows of a spectrum of reals to half, or makes them whole again.
template <class Real>
__global__ void resize_rows(const Complex<Real> *input, Complex<Real> *output,
                            Rows rows, size_t count) {
  const size_t index = thread_number();
  if (index >= count)
    return;
  const size_t row = index / rows.new_length, point = index % rows.new_length;
  const bool is_mirrored = point >= rows.old_length;
  Complex<Real> number =
      input[is_mirrored ? opposite_row(rows, row) * rows.old_length +
                              (rows.new_length - point)
                        : row * rows.old_length + point];
  if (is_mirrored)
    number.y = -number.y;
  output[index] = number;
}

// How an axis is cut, or padded with zeros.
struct Resizing {
  size_t old_length, new_length, stride;
  // Whether point i is taken from point -i.
  bool reverses;
};

template <class Real>
__global__ void weigh_points(const Complex<Real> *input, Complex<Real> *output,
                             const Complex<Real> *weights, Resizing axis,
                             size_t count) {
  const size_t index = thread_number();
  if (index >= count)
    return;
  const size_t line = index / axis.stride, point = line % axis.new_length;
  Complex<Real> number = {0, 0};
  if (point < axis.old_length) {
    const size_t source =
        axis.reverses && point > 0 ? axis.old_length - point : point;
    const size_t old_line = line / axis.new_length * axis.old_length + source;
    number = times(input[old_line * axis.stride + index % axis.stride],
                   weights[point]);
  }
  output[index] = number;
}

} // namespace fft
} // namespace decuda
