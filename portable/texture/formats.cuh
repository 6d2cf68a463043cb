// Channel descriptors.
#pragma once

#include "channels.cuh"

namespace decuda {

inline cudaChannelFormatDesc make_channel_format(int x, int y, int z, int w,
                                                 cudaChannelFormatKind kind) {
  const cudaChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

namespace textures {

inline cudaChannelFormatDesc format_of(int channels, int bits,
                                       cudaChannelFormatKind kind) {
  return make_channel_format(channels > 0 ? bits : 0, channels > 1 ? bits : 0,
                             channels > 2 ? bits : 0, channels > 3 ? bits : 0,
                             kind);
}

// Zero for a format that no texture can have.
inline size_t texel_bytes(const cudaChannelFormatDesc &format) {
  const bool is_integer = format.f == cudaChannelFormatKindSigned ||
                          format.f == cudaChannelFormatKindUnsigned;
  if (!is_integer && format.f != cudaChannelFormatKindFloat)
    return 0;
  if (format.x != 32 && format.x != 16 && (format.x != 8 || !is_integer))
    return 0;
  if ((format.y != 0 && format.y != format.x) ||
      (format.z != 0 && format.z != format.y) || format.w != format.z)
    return 0;
  return size_t(format.x + format.y + format.z + format.w) / 8;
}

} // namespace textures

template <class T> cudaChannelFormatDesc make_channel_format() {
  typedef textures::Channels<T> Channels;
  return textures::format_of(Channels::count,
                             int(8 * sizeof(typename Channels::Channel)),
                             Channels::kind);
}

template <int Count> cudaChannelFormatDesc half_channel_format() {
  return textures::format_of(Count, 16, cudaChannelFormatKindFloat);
}

} // namespace decuda
