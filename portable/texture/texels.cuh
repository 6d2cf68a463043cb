// Reads one texel. As in a GPU's texture unit, each channel becomes 32 bits:
// those of an integer or of a float, whatever type the program asks for.
#pragma once

#include "channels.cuh"
#include "description.cuh"

namespace decuda {
namespace textures {

template <int Count> struct Texel {
  unsigned bits[Count];
};

__device__ inline unsigned bits_of_half(unsigned narrow) {
  const unsigned sign = (narrow & 0x8000) << 16, size = narrow & 0x7fff;
  if (size < 0x400)
    return sign | __float_as_uint(float(size) * (1.0f / (1 << 24)));
  return sign | ((size << 13) + (size < 0x7c00 ? 0x38000000u : 0x70000000u));
}

__device__ inline float from_srgb(float x) {
  return x <= 0.04045f ? x / 12.92f : powf((x + 0.055f) / 1.055f, 2.4f);
}

__device__ inline unsigned read_channel(const Format &format,
                                        unsigned long long texel, int channel) {
  if (channel >= format.channels)
    return 0;
  if (format.channel_bytes == 4)
    return reinterpret_cast<const unsigned *>(texel)[channel];
  const bool is_byte = format.channel_bytes == 1;
  int value = is_byte
                  ? reinterpret_cast<const unsigned char *>(texel)[channel]
                  : reinterpret_cast<const unsigned short *>(texel)[channel];
  if (format.is_float)
    return bits_of_half(unsigned(value));
  const int greatest = (is_byte ? 0xff : 0xffff) >> (format.is_signed ? 1 : 0);
  if (value > greatest)
    value -= 2 * (greatest + 1);
  if (!format.is_normalized)
    return unsigned(value);
  const float fraction =
      value < -greatest ? -1.0f : float(value) / float(greatest);
  return __float_as_uint(format.is_srgb && channel < 3 ? from_srgb(fraction)
                                                       : fraction);
}

__device__ inline unsigned long long row_at(const Image &image, int y, int z) {
  return image.address + (size_t(z) * image.height + y) * image.pitch;
}

// A negative index stands for the border.
template <int Count>
__device__ Texel<Count> read_texel(const Texture &from, const Image &image,
                                   int x, int y, int z) {
  const unsigned long long address =
      row_at(image, y, z) +
      size_t(x) * from.format.channels * from.format.channel_bytes;
  Texel<Count> texel;
  for (int channel = 0; channel < Count; ++channel)
    texel.bits[channel] = x < 0 || y < 0 || z < 0
                              ? from.sampler.border_bits[channel]
                              : read_channel(from.format, address, channel);
  return texel;
}

template <class Channel> __device__ Channel channel_from(unsigned bits) {
  return Channel(bits);
}

template <> __device__ inline float channel_from<float>(unsigned bits) {
  return __uint_as_float(bits);
}

// The braces fit a number and a vector of one alike.
template <class T> __device__ T value_from(Texel<1> texel) {
  typedef typename Channels<T>::Channel Channel;
  const T value = {channel_from<Channel>(texel.bits[0])};
  return value;
}

template <class T> __device__ T value_from(Texel<2> texel) {
  typedef typename Channels<T>::Channel Channel;
  const T value = {channel_from<Channel>(texel.bits[0]),
                   channel_from<Channel>(texel.bits[1])};
  return value;
}

template <class T> __device__ T value_from(Texel<4> texel) {
  typedef typename Channels<T>::Channel Channel;
  const T value = {channel_from<Channel>(texel.bits[0]),
                   channel_from<Channel>(texel.bits[1]),
                   channel_from<Channel>(texel.bits[2]),
                   channel_from<Channel>(texel.bits[3])};
  return value;
}

} // namespace textures
} // namespace decuda
