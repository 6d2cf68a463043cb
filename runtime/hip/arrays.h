// Arrays and mipmapped arrays, on any GPU; see texture_units.h.
#pragma once

#include "portable/texture/arrays.h"
#include "texture_units.h"

namespace decuda {
namespace any_gpu {

inline hipError_t malloc_array(hipArray_t *result,
                               const hipChannelFormatDesc *format, size_t width,
                               size_t height = 0, unsigned flags = 0) {
  return has_texture_units()
             ? hipMallocArray(result, format, width, height, flags)
             : decuda::malloc_array(result, format, width, height, flags);
}

inline hipError_t malloc_3d_array(hipArray_t *result,
                                  const hipChannelFormatDesc *format,
                                  hipExtent extent, unsigned flags = 0) {
  return has_texture_units()
             ? hipMalloc3DArray(result, format, extent, flags)
             : decuda::malloc_3d_array(result, format, extent, flags);
}

inline hipError_t free_array(hipArray_t array) {
  return has_texture_units() ? hipFreeArray(array) : decuda::free_array(array);
}

inline hipError_t get_channel_format(hipChannelFormatDesc *format,
                                     hipArray_const_t array) {
  return has_texture_units() ? hipGetChannelDesc(format, array)
                             : decuda::get_channel_format(format, array);
}

inline hipError_t get_array_info(hipChannelFormatDesc *format,
                                 hipExtent *extent, unsigned *flags,
                                 hipArray_const_t array) {
  if (!array)
    return hipErrorInvalidHandle;
  if (!has_texture_units())
    return decuda::get_array_info(format, extent, flags,
                                  const_cast<hipArray_t>(array));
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

inline hipError_t malloc_mipmapped_array(hipMipmappedArray_t *result,
                                         const hipChannelFormatDesc *format,
                                         hipExtent extent, unsigned levels,
                                         unsigned flags = 0) {
  return has_texture_units()
             ? hipMallocMipmappedArray(result, format, extent, levels, flags)
             : decuda::malloc_mipmapped_array(result, format, extent, levels,
                                              flags);
}

inline hipError_t free_mipmapped_array(hipMipmappedArray_t mipmap) {
  return has_texture_units() ? hipFreeMipmappedArray(mipmap)
                             : decuda::free_mipmapped_array(mipmap);
}

inline hipError_t get_mipmap_level(hipArray_t *result,
                                   hipMipmappedArray_const_t mipmap,
                                   unsigned level) {
  return has_texture_units() ? hipGetMipmappedArrayLevel(result, mipmap, level)
                             : decuda::get_mipmap_level(result, mipmap, level);
}

} // namespace any_gpu
} // namespace decuda
