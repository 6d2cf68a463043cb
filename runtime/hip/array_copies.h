// Copies to and from arrays, on any GPU; see texture_units.h.
#pragma once

#include "arrays.h"
#include "portable/texture/copies.h"

namespace decuda {
namespace any_gpu {

inline hipError_t copy_2d_to_array(hipArray_t to, size_t x, size_t y,
                                   const void *from, size_t pitch, size_t width,
                                   size_t height, hipMemcpyKind kind) {
  return has_texture_units()
             ? hipMemcpy2DToArray(to, x, y, from, pitch, width, height, kind)
             : decuda::copy_2d_to_array(to, x, y, from, pitch, width, height,
                                        kind);
}

inline hipError_t copy_2d_to_array_async(hipArray_t to, size_t x, size_t y,
                                         const void *from, size_t pitch,
                                         size_t width, size_t height,
                                         hipMemcpyKind kind,
                                         hipStream_t stream = nullptr) {
  return has_texture_units()
             ? hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height,
                                       kind, stream)
             : decuda::copy_2d_to_array_async(to, x, y, from, pitch, width,
                                              height, kind, stream);
}

inline hipError_t copy_2d_from_array(void *to, size_t pitch,
                                     hipArray_const_t from, size_t x, size_t y,
                                     size_t width, size_t height,
                                     hipMemcpyKind kind) {
  return has_texture_units()
             ? hipMemcpy2DFromArray(to, pitch, from, x, y, width, height, kind)
             : decuda::copy_2d_from_array(to, pitch, from, x, y, width, height,
                                          kind);
}

inline hipError_t copy_2d_from_array_async(void *to, size_t pitch,
                                           hipArray_const_t from, size_t x,
                                           size_t y, size_t width,
                                           size_t height, hipMemcpyKind kind,
                                           hipStream_t stream = nullptr) {
  return has_texture_units()
             ? hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height,
                                         kind, stream)
             : decuda::copy_2d_from_array_async(to, pitch, from, x, y, width,
                                                height, kind, stream);
}

#if HIP_VERSION >= 60200000
inline hipError_t
copy_2d_between_arrays(hipArray_t to, size_t to_x, size_t to_y,
                       hipArray_const_t from, size_t from_x, size_t from_y,
                       size_t width, size_t height,
                       hipMemcpyKind kind = hipMemcpyDeviceToDevice) {
  return has_texture_units()
             ? hipMemcpy2DArrayToArray(to, to_x, to_y, from, from_x, from_y,
                                       width, height, kind)
             : decuda::copy_2d_between_arrays(to, to_x, to_y, from, from_x,
                                              from_y, width, height, kind);
}
#endif

// The copies below treat an array as one run of bytes, row after row. HIP's are
// right only for a whole array, and it has no asynchronous ones.

// Calls copy(done, x, y, width, rows) for the at most three rectangles that
// make up `bytes` bytes from byte x of row y on. `done` counts the bytes before
// each.
template <class Copy>
hipError_t for_each_rectangle(hipArray_const_t array, size_t x, size_t y,
                              size_t bytes, Copy copy) {
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
  hipError_t status = get_array_info(&format, &extent, &flags, array);
  if (status != hipSuccess)
    return status;
  const size_t row =
      extent.width * (format.x + format.y + format.z + format.w) / 8;
  if (x >= row)
    return hipErrorInvalidValue;
  for (size_t done = 0; done < bytes && status == hipSuccess; x = 0) {
    const size_t left = bytes - done;
    const size_t width = left < row - x ? left : row - x;
    const size_t rows = width == row ? left / row : 1;
    status = copy(done, x, y, width, rows);
    done += width * rows;
    y += rows;
  }
  return status;
}

inline hipError_t copy_to_array(hipArray_t array, size_t x, size_t y,
                                const void *source, size_t bytes,
                                hipMemcpyKind kind) {
  return for_each_rectangle(
      array, x, y, bytes,
      [=](size_t done, size_t left, size_t top, size_t width, size_t rows) {
        return copy_2d_to_array(array, left, top,
                                static_cast<const char *>(source) + done, width,
                                width, rows, kind);
      });
}

inline hipError_t copy_to_array_async(hipArray_t array, size_t x, size_t y,
                                      const void *source, size_t bytes,
                                      hipMemcpyKind kind,
                                      hipStream_t stream = nullptr) {
  return for_each_rectangle(
      array, x, y, bytes,
      [=](size_t done, size_t left, size_t top, size_t width, size_t rows) {
        return copy_2d_to_array_async(array, left, top,
                                      static_cast<const char *>(source) + done,
                                      width, width, rows, kind, stream);
      });
}

inline hipError_t copy_from_array(void *destination, hipArray_const_t array,
                                  size_t x, size_t y, size_t bytes,
                                  hipMemcpyKind kind) {
  return for_each_rectangle(
      array, x, y, bytes,
      [=](size_t done, size_t left, size_t top, size_t width, size_t rows) {
        return copy_2d_from_array(static_cast<char *>(destination) + done,
                                  width, array, left, top, width, rows, kind);
      });
}

inline hipError_t copy_from_array_async(void *destination,
                                        hipArray_const_t array, size_t x,
                                        size_t y, size_t bytes,
                                        hipMemcpyKind kind,
                                        hipStream_t stream = nullptr) {
  return for_each_rectangle(
      array, x, y, bytes,
      [=](size_t done, size_t left, size_t top, size_t width, size_t rows) {
        return copy_2d_from_array_async(static_cast<char *>(destination) + done,
                                        width, array, left, top, width, rows,
                                        kind, stream);
      });
}

} // namespace any_gpu
} // namespace decuda
