// Copies that treat an array as one run of bytes, row after row. HIP's are
// right only for a whole array, and it has no asynchronous ones.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

inline hipError_t get_array_info(hipChannelFormatDesc *format,
                                 hipExtent *extent, unsigned *flags,
                                 hipArray_const_t array) {
  if (!array)
    return hipErrorInvalidHandle;
#if HIP_VERSION >= 50600000
  return hipArrayGetInfo(format, extent, flags, const_cast<hipArray_t>(array));
#else
  if (format)
    *format = array->desc;
  if (extent)
    *extent = make_hipExtent(array->width, array->height, array->depth);
  // The flags are not kept.
  if (flags)
    *flags = hipArrayDefault;
  return hipSuccess;
#endif
}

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
        return hipMemcpy2DToArray(array, left, top,
                                  static_cast<const char *>(source) + done,
                                  width, width, rows, kind);
      });
}

inline hipError_t copy_to_array_async(hipArray_t array, size_t x, size_t y,
                                      const void *source, size_t bytes,
                                      hipMemcpyKind kind,
                                      hipStream_t stream = nullptr) {
  return for_each_rectangle(
      array, x, y, bytes,
      [=](size_t done, size_t left, size_t top, size_t width, size_t rows) {
        return hipMemcpy2DToArrayAsync(array, left, top,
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
        return hipMemcpy2DFromArray(static_cast<char *>(destination) + done,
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
        return hipMemcpy2DFromArrayAsync(
            static_cast<char *>(destination) + done, width, array, left, top,
            width, rows, kind, stream);
      });
}

} // namespace decuda
