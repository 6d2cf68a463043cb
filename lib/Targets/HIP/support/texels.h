// AMD GPUs load and store an image's texel as four 32-bit channels, which HIP
// types as floats whatever they hold. These functions keep the bits.
#pragma once

#include "rounding.h"

namespace decuda {
namespace detail {

template <class T, bool = std::is_class<T>::value> struct channel_of {
  using type = T;
};
template <class T> struct channel_of<T, true> {
  using type = typename T::value_type;
};

template <class T> struct texel_channels {
  using channel = typename channel_of<T>::type;
  using wide = typename std::conditional<std::is_integral<channel>::value,
                                         int32_t, float>::type;
  static_assert(sizeof(channel) <= 4, "a channel has at most 32 bits");
  static constexpr int count = sizeof(T) / sizeof(channel);
  channel channels[count];
};

template <class T> __host__ __device__ inline float4 expand_texel(T texel) {
  using Channels = texel_channels<T>;
  const Channels narrow = same_bits<Channels>(texel);
  typename Channels::wide wide[4] = {};
  for (int i = 0; i < Channels::count; ++i)
    wide[i] = narrow.channels[i];
  return same_bits<float4>(wide);
}

template <class T> __host__ __device__ inline T shrink_texel(float4 texel) {
  using Channels = texel_channels<T>;
  typename Channels::wide wide[4];
  __builtin_memcpy(wide, &texel, sizeof wide);
  Channels narrow;
  for (int i = 0; i < Channels::count; ++i)
    narrow.channels[i] = typename Channels::channel(wide[i]);
  return same_bits<T>(narrow);
}

} // namespace detail
} // namespace decuda
