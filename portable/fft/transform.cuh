// What a plan asks for, checked and in one form. It knows no algorithm.
#pragma once

#include "types.cuh"

namespace decuda {
namespace fft {

// Where a batch of arrays lies, in elements: reals or complex numbers.
struct Layout {
  long long strides[3];
  long long distance;
};

struct Transform {
  cufftType type;
  // The last changes fastest. A lower rank has leading lengths of 1.
  long long lengths[3];
  long long batch;
  // Without layouts of the caller's, they depend on where the output goes.
  bool has_layouts;
  Layout input, output;

  bool reads_reals() const { return type == CUFFT_R2C || type == CUFFT_D2Z; }
  bool writes_reals() const { return type == CUFFT_C2R || type == CUFFT_Z2D; }
  bool is_double() const {
    return type == CUFFT_Z2Z || type == CUFFT_D2Z || type == CUFFT_Z2D;
  }
  long long rows() const { return batch * lengths[0] * lengths[1]; }
  long long points() const { return lengths[0] * lengths[1] * lengths[2]; }

  // The spectrum of reals is symmetric, so only half of each row is kept.
  long long spectrum_row() const {
    return reads_reals() || writes_reals() ? lengths[2] / 2 + 1 : lengths[2];
  }

  // In place, a row of reals is padded to hold its spectrum.
  Layout packed(bool is_real, bool in_place) const {
    const long long row = !is_real   ? spectrum_row()
                          : in_place ? 2 * spectrum_row()
                                     : lengths[2];
    const Layout layout = {{lengths[1] * row, row, 1},
                           lengths[0] * lengths[1] * row};
    return layout;
  }
  Layout input_layout(bool in_place) const {
    return has_layouts ? input : packed(reads_reals(), in_place);
  }
  Layout output_layout(bool in_place) const {
    return has_layouts ? output : packed(writes_reals(), in_place);
  }

  bool is_packed(Layout layout) const {
    const Layout tight = packed(false, false);
    for (int axis = 0; axis < 3; ++axis)
      if (lengths[axis] > 1 && layout.strides[axis] != tight.strides[axis])
        return false;
    return batch == 1 || layout.distance == tight.distance;
  }
  bool is_packed_and_complex() const {
    return !reads_reals() && !writes_reals() &&
           (!has_layouts || (is_packed(input) && is_packed(output)));
  }
};

// A transform, or why the arguments describe none.
struct Request {
  cufftResult status;
  Transform transform;
};

template <class Integer>
Layout embedded(int rank, const Integer *sizes, long long stride,
                long long distance) {
  Layout layout = {{0, 0, stride}, distance};
  for (int axis = rank - 1; axis > 0; --axis)
    layout.strides[axis + 2 - rank] =
        layout.strides[axis + 3 - rank] * sizes[axis];
  return layout;
}

template <class Integer>
Request request_many(int rank, const Integer *lengths,
                     const Integer *input_sizes, long long input_stride,
                     long long input_distance, const Integer *output_sizes,
                     long long output_stride, long long output_distance,
                     cufftType type, long long batch) {
  Request request = Request();
  Transform &transform = request.transform;
  transform.type = type;
  transform.batch = batch;
  transform.has_layouts = input_sizes && output_sizes;
  request.status = CUFFT_INVALID_TYPE;
  if (type != CUFFT_C2C && type != CUFFT_R2C && type != CUFFT_C2R &&
      !transform.is_double())
    return request;
  request.status = CUFFT_INVALID_VALUE;
  if (!lengths ||
      (transform.has_layouts && (input_stride < 1 || output_stride < 1)))
    return request;
  request.status = CUFFT_INVALID_SIZE;
  if (rank < 1 || rank > 3 || batch < 1)
    return request;
  // No device holds more, and sizes in bytes stay far from overflowing.
  long long room = (1ll << 40) / batch;
  for (int axis = 0; axis < 3; ++axis) {
    const long long length = axis < 3 - rank ? 1 : lengths[axis + rank - 3];
    if (length < 1 || length > room)
      return request;
    room /= length;
    transform.lengths[axis] = length;
  }
  if (transform.has_layouts) {
    transform.input = embedded(rank, input_sizes, input_stride, input_distance);
    transform.output =
        embedded(rank, output_sizes, output_stride, output_distance);
  }
  request.status = CUFFT_SUCCESS;
  return request;
}

inline Request request_packed(int nx, int ny, int nz, cufftType type,
                              int batch) {
  const int lengths[3] = {nx, ny, nz};
  return request_many<int>(3, lengths, nullptr, 1, 0, nullptr, 1, 0, type,
                           batch);
}

} // namespace fft
} // namespace decuda
