// Texture and surface references, whose fields the host sets. Each device has a
// copy, of which kernels read only the binding.
#pragma once

#include "launch_configuration.h"
#include "texture_types.h"

#include <type_traits>

namespace decuda {

struct surface_reference {
  alignas(8) unsigned char binding[96];
  channel_format channelDesc;
};

struct texture_reference {
  alignas(8) unsigned char binding[96];
  read_mode reading;
  int normalized;
  filter_mode filterMode;
  address_mode addressMode[3];
  channel_format channelDesc;
  int sRGB;
  unsigned maxAnisotropy;
  filter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization;
};

namespace detail {

template <class Channel> constexpr channel_format channels(size_t bytes) {
  const int bits = 8 * sizeof(Channel);
  const size_t count = bytes / sizeof(Channel);
  return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0,
          count > 3 ? bits : 0,
          std::is_floating_point_v<Channel> ? channel_float
          : std::is_signed_v<Channel>       ? channel_signed
                                            : channel_unsigned};
}

template <class T> constexpr channel_format format_for() {
  if constexpr (std::is_arithmetic_v<T>)
    return channels<T>(sizeof(T));
  else
    return channels<decltype(T::x)>(sizeof(T));
}

} // namespace detail

template <class T, int Shape = shape_1d, read_mode Reading = read_elements>
struct texture : texture_reference {
  constexpr texture(int is_normalized = 0, filter_mode filter = filter_point,
                    address_mode addressing = address_clamp,
                    channel_format format = detail::format_for<T>())
      : texture_reference() {
    reading = Reading;
    normalized = is_normalized;
    filterMode = filter;
    addressMode[0] = addressMode[1] = addressMode[2] = addressing;
    channelDesc = format;
  }
};

template <class T, int Shape = shape_1d> struct surface : surface_reference {};

inline read_mode read_mode_of(const texture_reference *reference) {
  return reference->reading;
}

inline void before_each_launch(void (*prepare)()) {
  detail::before_launch = prepare;
}

} // namespace decuda
