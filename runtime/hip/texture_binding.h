// Binds texture references to linear memory. HIP's functions dereference a null
// offset, and refuse the default size, by which CUDA means all that is there.
#pragma once

#include "channel_format.h"

#include <climits>
#include <hip/hip_runtime_api.h>

// The program chose texture references; a warning from here would not help it.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace decuda {

inline hipError_t bind_texture(size_t *offset,
                               const textureReference *reference,
                               const void *memory,
                               const hipChannelFormatDesc *format,
                               size_t bytes = UINT_MAX) {
  void *base = nullptr;
  size_t allocated = 0;
  if (bytes == UINT_MAX &&
      hipMemGetAddressRange(&base, &allocated, const_cast<void *>(memory)) ==
          hipSuccess)
    bytes = static_cast<const char *>(base) + allocated -
            static_cast<const char *>(memory);
  size_t unwanted = 0;
  return hipBindTexture(offset ? offset : &unwanted, reference, memory, format,
                        bytes);
}

inline hipError_t bind_texture_2d(size_t *offset,
                                  const textureReference *reference,
                                  const void *memory,
                                  const hipChannelFormatDesc *format,
                                  size_t width, size_t height, size_t pitch) {
  size_t unwanted = 0;
  return hipBindTexture2D(offset ? offset : &unwanted, reference, memory,
                          format, width, height, pitch);
}

// The reference's format, corrected if it is still the one from its
// constructor.
template <class T, int Dim, hipTextureReadMode Mode>
hipChannelFormatDesc format_of(const texture<T, Dim, Mode> &reference) {
  hipChannelFormatDesc format = reference.channelDesc;
  if (format.f == hipCreateChannelDesc<T>().f)
    format.f = channel_format<T>().f;
  return format;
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
  return bind_texture(offset, reference, memory, format_of(reference), bytes);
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
  return bind_texture_2d(offset, reference, memory, format_of(reference), width,
                         height, pitch);
}

} // namespace decuda

#pragma GCC diagnostic pop
