// Copies to, from and between arrays. Widths and columns count bytes.
#pragma once

#include "arrays.cuh"

namespace decuda {
namespace textures {

// One side of a copy: the rows of `width` bytes that start at `first`, and a
// place in them. An array that is missing has no rows.
struct Rows {
  char *first;
  size_t pitch, width, count;
  size_t x, y;
};

struct Transfer {
  cudaMemcpyKind kind;
  bool is_async;
  cudaStream_t stream;
};

inline Transfer at_once(cudaMemcpyKind kind) {
  const Transfer how = {kind, false, nullptr};
  return how;
}

inline Transfer in_stream(cudaMemcpyKind kind, cudaStream_t stream) {
  const Transfer how = {kind, true, stream};
  return how;
}

inline Rows rows_of(cudaArray_const_t handle, size_t x, size_t y) {
  Rows rows = {nullptr, 0, 0, 0, x, y};
  if (const Array *array = array_at(handle)) {
    rows.first = static_cast<char *>(array->memory.ptr);
    rows.pitch = array->memory.pitch;
    rows.width = array->memory.xsize;
    rows.count = array->memory.ysize;
  }
  return rows;
}

// The runtime checks the bounds of plain memory.
inline Rows rows_at(const void *memory, size_t pitch) {
  const size_t endless = ~size_t(0);
  const Rows rows = {static_cast<char *>(const_cast<void *>(memory)),
                     pitch,
                     endless,
                     endless,
                     0,
                     0};
  return rows;
}

inline bool holds(const Rows &rows, size_t width, size_t height) {
  return rows.x <= rows.width && width <= rows.width - rows.x &&
         rows.y <= rows.count && height <= rows.count - rows.y;
}

inline cudaError_t copy_rectangle(const Rows &to, const Rows &from,
                                  size_t width, size_t height, Transfer how) {
  if (width == 0 || height == 0)
    return cudaSuccess;
  if (!holds(to, width, height) || !holds(from, width, height))
    return decudaTextureError(cudaErrorInvalidValue);
  char *target = to.first + to.y * to.pitch + to.x;
  const char *source = from.first + from.y * from.pitch + from.x;
  return how.is_async ? cudaMemcpy2DAsync(target, to.pitch, source, from.pitch,
                                          width, height, how.kind, how.stream)
                      : cudaMemcpy2D(target, to.pitch, source, from.pitch,
                                     width, height, how.kind);
}

// Plain memory, cut into rows that end where those of an array do.
inline Rows rows_like(const void *memory, const Rows &array) {
  Rows rows = array;
  rows.pitch = array.width;
  rows.count = array.y < array.count ? array.count - array.y : 0;
  rows.y = 0;
  rows.first =
      reinterpret_cast<char *>(reinterpret_cast<size_t>(memory) - array.x);
  return rows;
}

inline size_t bytes_left(const Rows &rows) {
  return holds(rows, 1, 1) ? (rows.count - rows.y) * rows.width - rows.x : 0;
}

inline void advance(Rows &rows, size_t bytes) {
  rows.y += (rows.x + bytes) / rows.width;
  rows.x = (rows.x + bytes) % rows.width;
}

inline size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

// Bytes that run on from one row to the next.
inline cudaError_t copy_run(Rows to, Rows from, size_t bytes, Transfer how) {
  if (bytes > bytes_left(to) || bytes > bytes_left(from))
    return decudaTextureError(cudaErrorInvalidValue);
  cudaError_t status = cudaSuccess;
  while (bytes > 0 && status == cudaSuccess) {
    const size_t width =
        smaller(bytes, smaller(to.width - to.x, from.width - from.x));
    const size_t height =
        width == to.width && width == from.width ? bytes / width : 1;
    status = copy_rectangle(to, from, width, height, how);
    advance(to, width * height);
    advance(from, width * height);
    bytes -= width * height;
  }
  return status;
}

} // namespace textures

inline cudaError_t copy_2d_to_array(cudaArray_t to, size_t x, size_t y,
                                    const void *from, size_t pitch,
                                    size_t width, size_t height,
                                    cudaMemcpyKind kind) {
  return textures::copy_rectangle(textures::rows_of(to, x, y),
                                  textures::rows_at(from, pitch), width, height,
                                  textures::at_once(kind));
}

inline cudaError_t copy_2d_to_array_async(cudaArray_t to, size_t x, size_t y,
                                          const void *from, size_t pitch,
                                          size_t width, size_t height,
                                          cudaMemcpyKind kind,
                                          cudaStream_t stream = nullptr) {
  return textures::copy_rectangle(textures::rows_of(to, x, y),
                                  textures::rows_at(from, pitch), width, height,
                                  textures::in_stream(kind, stream));
}

inline cudaError_t copy_2d_from_array(void *to, size_t pitch,
                                      cudaArray_const_t from, size_t x,
                                      size_t y, size_t width, size_t height,
                                      cudaMemcpyKind kind) {
  return textures::copy_rectangle(textures::rows_at(to, pitch),
                                  textures::rows_of(from, x, y), width, height,
                                  textures::at_once(kind));
}

inline cudaError_t copy_2d_from_array_async(void *to, size_t pitch,
                                            cudaArray_const_t from, size_t x,
                                            size_t y, size_t width,
                                            size_t height, cudaMemcpyKind kind,
                                            cudaStream_t stream = nullptr) {
  return textures::copy_rectangle(textures::rows_at(to, pitch),
                                  textures::rows_of(from, x, y), width, height,
                                  textures::in_stream(kind, stream));
}

inline cudaError_t
copy_2d_between_arrays(cudaArray_t to, size_t to_x, size_t to_y,
                       cudaArray_const_t from, size_t from_x, size_t from_y,
                       size_t width, size_t height,
                       cudaMemcpyKind kind = cudaMemcpyDeviceToDevice) {
  return textures::copy_rectangle(textures::rows_of(to, to_x, to_y),
                                  textures::rows_of(from, from_x, from_y),
                                  width, height, textures::at_once(kind));
}

inline cudaError_t copy_to_array(cudaArray_t to, size_t x, size_t y,
                                 const void *from, size_t bytes,
                                 cudaMemcpyKind kind) {
  const textures::Rows rows = textures::rows_of(to, x, y);
  return textures::copy_run(rows, textures::rows_like(from, rows), bytes,
                            textures::at_once(kind));
}

inline cudaError_t copy_to_array_async(cudaArray_t to, size_t x, size_t y,
                                       const void *from, size_t bytes,
                                       cudaMemcpyKind kind,
                                       cudaStream_t stream = nullptr) {
  const textures::Rows rows = textures::rows_of(to, x, y);
  return textures::copy_run(rows, textures::rows_like(from, rows), bytes,
                            textures::in_stream(kind, stream));
}

inline cudaError_t copy_from_array(void *to, cudaArray_const_t from, size_t x,
                                   size_t y, size_t bytes,
                                   cudaMemcpyKind kind) {
  const textures::Rows rows = textures::rows_of(from, x, y);
  return textures::copy_run(textures::rows_like(to, rows), rows, bytes,
                            textures::at_once(kind));
}

inline cudaError_t copy_from_array_async(void *to, cudaArray_const_t from,
                                         size_t x, size_t y, size_t bytes,
                                         cudaMemcpyKind kind,
                                         cudaStream_t stream = nullptr) {
  const textures::Rows rows = textures::rows_of(from, x, y);
  return textures::copy_run(textures::rows_like(to, rows), rows, bytes,
                            textures::in_stream(kind, stream));
}

inline cudaError_t
copy_between_arrays(cudaArray_t to, size_t to_x, size_t to_y,
                    cudaArray_const_t from, size_t from_x, size_t from_y,
                    size_t bytes,
                    cudaMemcpyKind kind = cudaMemcpyDeviceToDevice) {
  return textures::copy_run(textures::rows_of(to, to_x, to_y),
                            textures::rows_of(from, from_x, from_y), bytes,
                            textures::at_once(kind));
}

} // namespace decuda
