// AMD GPUs load and store an image's texel as four 32-bit channels, which HIP
// types as floats whatever they hold. CUDA's surfaces move the texel's bytes.
#pragma once

#include "bit_cast.h"

#include <hip/hip_fp16.h>

namespace decuda {
namespace detail {

// The values of hsa_ext_image_channel_type_t that an array can have.
enum channel_type {
  int8_channel = 8,
  int16_channel,
  int32_channel,
  uint8_channel,
  uint16_channel,
  uint32_channel,
  half_channel,
  float_channel
};

__host__ __device__ inline unsigned channel_size(int type) {
  return type == int8_channel || type == uint8_channel ? 1
         : type == int16_channel || type == uint16_channel ||
                 type == half_channel
             ? 2
             : 4;
}

template <class T>
__host__ __device__ inline float4 expand_texel(T texel, int type) {
  uint32_t words[4] = {}, channels[4];
  static_assert(sizeof texel <= sizeof words, "a texel has at most 16 bytes");
  __builtin_memcpy(words, &texel, sizeof texel);
  for (unsigned i = 0; i < 4; ++i) {
    const uint8_t byte = uint8_t(words[0] >> (8 * i));
    const uint16_t halfword = uint16_t(words[i / 2] >> (16 * (i % 2)));
    switch (type) {
    case int8_channel:
      channels[i] = int8_t(byte);
      break;
    case uint8_channel:
      channels[i] = byte;
      break;
    case int16_channel:
      channels[i] = int16_t(halfword);
      break;
    case uint16_channel:
      channels[i] = halfword;
      break;
    case half_channel:
      channels[i] =
          bit_cast<uint32_t>(__half2float(bit_cast<__half>(halfword)));
      break;
    default:
      channels[i] = words[i];
    }
  }
  return bit_cast<float4>(channels);
}

template <class T>
__host__ __device__ inline T shrink_texel(float4 loaded, int type) {
  uint32_t channels[4], words[4] = {};
  __builtin_memcpy(channels, &loaded, sizeof channels);
  for (unsigned i = 0; i < 4; ++i) {
    if (type == half_channel)
      channels[i] =
          bit_cast<uint16_t>(__float2half(bit_cast<float>(channels[i])));
    if (channel_size(type) == 1)
      words[0] |= (channels[i] & 0xff) << (8 * i);
    else if (channel_size(type) == 2)
      words[i / 2] |= (channels[i] & 0xffff) << (16 * (i % 2));
    else
      words[i] = channels[i];
  }
  T texel;
  __builtin_memcpy(static_cast<void *>(&texel), words, sizeof texel);
  return texel;
}

// What HIP's image functions take in place of a surface object.
#ifdef __HIPCC__
using image_descriptor = __attribute__((address_space(4))) unsigned int *;
#endif

} // namespace detail
} // namespace decuda
