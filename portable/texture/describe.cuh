// Turns CUDA's descriptors into what kernels read. A failure is not recorded.
#pragma once

#include "arrays.cuh"

#include <string.h>

namespace decuda {
namespace textures {

inline cudaError_t set_format(Texture &made,
                              const cudaChannelFormatDesc &format) {
  const size_t bytes = texel_bytes(format);
  if (bytes == 0)
    return cudaErrorInvalidChannelDescriptor;
  made.format.channel_bytes = static_cast<unsigned char>(format.x / 8);
  made.format.channels =
      static_cast<unsigned char>(bytes / made.format.channel_bytes);
  made.format.is_float = format.f == cudaChannelFormatKindFloat;
  made.format.is_signed = format.f == cudaChannelFormatKindSigned;
  return cudaSuccess;
}

inline cudaError_t set_array(Texture &made, const Array *array) {
  if (!array)
    return cudaErrorInvalidResourceHandle;
  made.base = image_of(*array);
  made.slices = made.base.depth;
  return set_format(made, array->format);
}

inline cudaError_t set_mipmap(Texture &made, const Mipmap *mipmap) {
  if (!mipmap)
    return cudaErrorInvalidResourceHandle;
  made.levels = reinterpret_cast<size_t>(mipmap->images);
  made.level_count = int(mipmap->level_count);
  return set_array(made, &mipmap->levels[0]);
}

inline cudaError_t set_line(Texture &made, const void *memory,
                            const cudaChannelFormatDesc &format, size_t bytes) {
  if (!memory && bytes > 0)
    return cudaErrorInvalidValue;
  const size_t width = bytes / at_least_one(texel_bytes(format));
  const Image image = {reinterpret_cast<size_t>(memory), 0,
                       width < 0x7fffffff ? int(width) : 0x7fffffff, 1, 1};
  made.base = image;
  made.slices = 1;
  return set_format(made, format);
}

inline cudaError_t set_rows(Texture &made, const void *memory,
                            const cudaChannelFormatDesc &format, size_t width,
                            size_t height, size_t pitch) {
  const size_t bytes = width * texel_bytes(format);
  if (!is_side(width) || !is_side(height) || bytes > pitch)
    return cudaErrorInvalidValue;
  const cudaError_t status = set_line(made, memory, format, bytes);
  made.base.height = int(height);
  made.base.pitch = pitch;
  return status;
}

// The formats of views come in threes, of 1, 2 and 4 channels.
inline cudaChannelFormatDesc format_of_view(cudaResourceViewFormat view) {
  const int number = int(view) - int(cudaResViewFormatUnsignedChar1);
  const int channels = 1 << (number % 3), type = number / 3;
  if (view > cudaResViewFormatFloat4)
    return format_of(0, 0, cudaChannelFormatKindNone);
  if (view >= cudaResViewFormatHalf1)
    return format_of(channels, view >= cudaResViewFormatFloat1 ? 32 : 16,
                     cudaChannelFormatKindFloat);
  return format_of(channels, 8 << (type / 2),
                   type % 2 == 1 ? cudaChannelFormatKindSigned
                                 : cudaChannelFormatKindUnsigned);
}

// Narrows a texture of this array to some of its layers.
inline cudaError_t set_view(Texture &made, const Array &array,
                            const cudaResourceViewDesc &view) {
  if (array.flags & cudaArrayLayered) {
    const int faces = array.flags & cudaArrayCubemap ? 6 : 1;
    if (view.firstLayer > view.lastLayer ||
        view.lastLayer >= unsigned(made.slices / faces))
      return cudaErrorInvalidValue;
    made.first_slice = faces * int(view.firstLayer);
    made.slices = faces * int(view.lastLayer - view.firstLayer + 1);
  }
  if (view.format == cudaResViewFormatNone)
    return cudaSuccess;
  const cudaChannelFormatDesc format = format_of_view(view.format);
  return texel_bytes(format) == array.bytes_per_texel ? set_format(made, format)
                                                      : cudaErrorInvalidValue;
}

inline cudaError_t set_mipmap_view(Texture &made, const Mipmap &mipmap,
                                   const cudaResourceViewDesc &view) {
  if (view.firstMipmapLevel > view.lastMipmapLevel ||
      view.lastMipmapLevel >= mipmap.level_count)
    return cudaErrorInvalidValue;
  const Array &base = mipmap.levels[view.firstMipmapLevel];
  (void)set_array(made, &base);
  made.levels += view.firstMipmapLevel * sizeof(Image);
  made.level_count = int(view.lastMipmapLevel - view.firstMipmapLevel + 1);
  return set_view(made, base, view);
}

inline Addressing addressing_for(cudaTextureAddressMode mode, bool is_unit) {
  if (mode == cudaAddressModeBorder)
    return border;
  if (mode == cudaAddressModeClamp || !is_unit)
    return clamp;
  return mode == cudaAddressModeWrap ? wrap : mirror;
}

// The resource is set first. Linear memory ignores the filter.
inline cudaError_t set_sampler(Texture &made, const cudaTextureDesc &wanted,
                               bool is_line) {
  Format &format = made.format;
  format.is_normalized = wanted.readMode == cudaReadModeNormalizedFloat &&
                         !format.is_float && format.channel_bytes < 4;
  format.is_srgb = wanted.sRGB != 0 && format.is_normalized &&
                   !format.is_signed && format.channel_bytes == 1;
  const bool gives_floats = format.is_float || format.is_normalized;
  const bool is_linear = wanted.filterMode == cudaFilterModeLinear && !is_line;

  Sampler &sampler = made.sampler;
  sampler.has_unit_coordinates =
      wanted.normalizedCoords != 0 || made.level_count > 0;
  for (int axis = 0; axis < 3; ++axis)
    sampler.addressing[axis] = static_cast<unsigned char>(
        addressing_for(wanted.addressMode[axis], sampler.has_unit_coordinates));
  sampler.blends_texels = is_linear && gives_floats;
  sampler.blends_levels =
      wanted.mipmapFilterMode == cudaFilterModeLinear && gives_floats;
  sampler.is_plain = !sampler.blends_texels && !format.is_normalized &&
                     !(format.is_float && format.channel_bytes == 2);
  sampler.level_bias = wanted.mipmapLevelBias;
  sampler.least_level = wanted.minMipmapLevelClamp;
  sampler.greatest_level = wanted.maxMipmapLevelClamp;
  memcpy(sampler.border_bits, wanted.borderColor, sizeof sampler.border_bits);
  return is_linear && !gives_floats ? cudaErrorInvalidFilterSetting
                                    : cudaSuccess;
}

} // namespace textures
} // namespace decuda
