// Binds texture references, on any GPU; see texture_units.h. As in HIP, a bound
// reference holds a texture object, which kernels read from their copy of it.
#pragma once

#include "arrays.h"
#include "texture_fields.h"
#include "texture_objects.h"

#include <climits>

// The program chose texture references; a warning from here would not help it.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace decuda {
namespace any_gpu {

inline hipError_t unbind_texture(const textureReference *reference) {
  if (!reference || has_texture_units())
    return hipUnbindTexture(reference);
  hipTextureObject_t object = reference->textureObject;
  const_cast<textureReference *>(reference)->textureObject = nullptr;
  return destroy_texture_object(object);
}

// HIP's functions dereference a null offset.
inline hipError_t bind_to_units(size_t &offset,
                                const textureReference *reference,
                                const hipResourceDesc &to,
                                const hipChannelFormatDesc *format) {
  switch (to.resType) {
  case hipResourceTypeLinear:
    return hipBindTexture(&offset, reference, to.res.linear.devPtr, format,
                          to.res.linear.sizeInBytes);
  case hipResourceTypePitch2D:
    return hipBindTexture2D(&offset, reference, to.res.pitch2D.devPtr, format,
                            to.res.pitch2D.width, to.res.pitch2D.height,
                            to.res.pitch2D.pitchInBytes);
  case hipResourceTypeArray:
    return hipBindTextureToArray(reference, to.res.array.array, format);
#if HIP_VERSION >= 50700000
  case hipResourceTypeMipmappedArray:
    return hipBindTextureToMipmappedArray(reference, to.res.mipmap.mipmap,
                                          format);
#endif
  default:
    return hipErrorNotSupported;
  }
}

inline hipError_t bind_to_memory(const textureReference *reference,
                                 const hipResourceDesc &to) {
  hipTextureDesc sampling = hipTextureDesc();
  std::memcpy(sampling.addressMode, reference->addressMode,
              sizeof sampling.addressMode);
  sampling.filterMode = reference->filterMode;
  sampling.readMode = reference->readMode;
  sampling.sRGB = reference->sRGB;
  sampling.normalizedCoords = reference->normalized;
  hipTextureObject_t &object =
      const_cast<textureReference *>(reference)->textureObject;
  // This waits for the kernels that were started with the earlier binding.
  hipError_t status = unbind_texture(reference);
  if (status == hipSuccess)
    status = create_texture_object(&object, &to, &sampling, nullptr);
  return status != hipSuccess
             ? status
             : hipMemcpyToSymbol(static_cast<const void *>(reference),
                                 reference, sizeof *reference, 0,
                                 hipMemcpyHostToDevice);
}

inline void rebind(const textureReference &reference);

inline hipError_t bind(size_t *offset, const textureReference *reference,
                       const hipResourceDesc &to,
                       const hipChannelFormatDesc *format) {
  if (!reference)
    return texture_error(hipErrorInvalidValue);
  rebinder() = rebind;
  size_t found = 0;
  const hipError_t status = has_texture_units()
                                ? bind_to_units(found, reference, to, format)
                                : bind_to_memory(reference, to);
  if (offset)
    *offset = found;
  return status;
}

// HIP refuses the default size, by which CUDA means all that is there.
inline hipError_t bind_texture(size_t *offset,
                               const textureReference *reference,
                               const void *memory,
                               const hipChannelFormatDesc *format,
                               size_t bytes = UINT_MAX) {
  if (!format)
    return texture_error(hipErrorInvalidValue);
  void *base = nullptr;
  size_t allocated = 0;
  if (bytes == UINT_MAX &&
      hipMemGetAddressRange(&base, &allocated, const_cast<void *>(memory)) ==
          hipSuccess)
    bytes = static_cast<const char *>(base) + allocated -
            static_cast<const char *>(memory);
  hipResourceDesc to = hipResourceDesc();
  to.resType = hipResourceTypeLinear;
  to.res.linear = {const_cast<void *>(memory), *format, bytes};
  return bind(offset, reference, to, format);
}

inline hipError_t bind_texture_2d(size_t *offset,
                                  const textureReference *reference,
                                  const void *memory,
                                  const hipChannelFormatDesc *format,
                                  size_t width, size_t height, size_t pitch) {
  if (!format)
    return texture_error(hipErrorInvalidValue);
  hipResourceDesc to = hipResourceDesc();
  to.resType = hipResourceTypePitch2D;
  to.res.pitch2D = {const_cast<void *>(memory), *format, width, height, pitch};
  return bind(offset, reference, to, format);
}

inline hipError_t bind_texture_to_array(const textureReference *reference,
                                        hipArray_const_t array,
                                        const hipChannelFormatDesc *format) {
  hipResourceDesc to = hipResourceDesc();
  to.resType = hipResourceTypeArray;
  to.res.array.array = const_cast<hipArray_t>(array);
  return bind(nullptr, reference, to, format);
}

inline void rebind(const textureReference &reference) {
  hipResourceDesc to;
  if (!reference.textureObject ||
      get_texture_resource(&to, reference.textureObject) != hipSuccess)
    return;
  hipChannelFormatDesc format = reference.channelDesc;
  if (to.resType == hipResourceTypeLinear)
    format = to.res.linear.desc;
  else if (to.resType == hipResourceTypePitch2D)
    format = to.res.pitch2D.desc;
  else if (to.resType == hipResourceTypeArray)
    static_cast<void>(get_channel_format(&format, to.res.array.array));
  static_cast<void>(bind(nullptr, &reference, to, &format));
}

inline hipError_t get_texture_offset(size_t *offset,
                                     const textureReference *reference) {
  if (!offset || !reference || has_texture_units())
    return hipGetTextureAlignmentOffset(offset, reference);
  *offset = 0;
  return hipSuccess;
}

template <class T, int Dim, hipTextureReadMode Mode>
hipError_t bind_texture(size_t *offset, const texture<T, Dim, Mode> &reference,
                        const void *memory, const hipChannelFormatDesc &format,
                        size_t bytes = UINT_MAX) {
  return bind_texture(offset, &reference, memory, &format, bytes);
}

template <class T, int Dim, hipTextureReadMode Mode>
hipError_t bind_texture(size_t *offset, const texture<T, Dim, Mode> &reference,
                        const void *memory, size_t bytes = UINT_MAX) {
  return bind_texture(offset, reference, memory,
                      corrected(reference).channelDesc, bytes);
}

template <class T, int Dim, hipTextureReadMode Mode>
hipError_t
bind_texture_2d(size_t *offset, const texture<T, Dim, Mode> &reference,
                const void *memory, const hipChannelFormatDesc &format,
                size_t width, size_t height, size_t pitch) {
  return bind_texture_2d(offset, &reference, memory, &format, width, height,
                         pitch);
}

template <class T, int Dim, hipTextureReadMode Mode>
hipError_t
bind_texture_2d(size_t *offset, const texture<T, Dim, Mode> &reference,
                const void *memory, size_t width, size_t height, size_t pitch) {
  return bind_texture_2d(offset, reference, memory,
                         corrected(reference).channelDesc, width, height,
                         pitch);
}

template <class T, int Dim, hipTextureReadMode Mode>
hipError_t bind_texture_to_array(const texture<T, Dim, Mode> &reference,
                                 hipArray_const_t array,
                                 const hipChannelFormatDesc &format) {
  return bind_texture_to_array(&reference, array, &format);
}

template <class T, int Dim, hipTextureReadMode Mode>
hipError_t bind_texture_to_array(const texture<T, Dim, Mode> &reference,
                                 hipArray_const_t array) {
  hipChannelFormatDesc format;
  const hipError_t status = get_channel_format(&format, array);
  return status != hipSuccess
             ? status
             : bind_texture_to_array(&reference, array, &format);
}

inline hipError_t unbind_texture(const textureReference &reference) {
  return unbind_texture(&reference);
}

inline hipError_t get_texture_offset(size_t *offset,
                                     const textureReference &reference) {
  return get_texture_offset(offset, &reference);
}

} // namespace any_gpu
} // namespace decuda

#pragma GCC diagnostic pop
