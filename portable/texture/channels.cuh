// The channels of the types that a texel may have.
#pragma once

#include <cuda_runtime.h>

namespace decuda {
namespace textures {

template <class T> struct Channels {
  typedef char Channel;
  static const int count = 0;
  static const cudaChannelFormatKind kind = cudaChannelFormatKindNone;
};

// Normalized is what a read gives as fractions, and Gathered is four channels.
#define DECUDA_TEXEL(TEXEL, COUNT, NORMALIZED, CHANNEL, KIND, FOUR)            \
  template <> struct Channels<TEXEL> {                                         \
    typedef CHANNEL Channel;                                                   \
    typedef NORMALIZED Normalized;                                             \
    typedef FOUR Gathered;                                                     \
    static const int count = COUNT;                                            \
    static const cudaChannelFormatKind kind = KIND;                            \
  };
#define DECUDA_TEXELS(CHANNEL, ONE, TWO, FOUR, KIND)                           \
  DECUDA_TEXEL(CHANNEL, 1, float, CHANNEL, KIND, FOUR)                         \
  DECUDA_TEXEL(ONE, 1, float1, CHANNEL, KIND, FOUR)                            \
  DECUDA_TEXEL(TWO, 2, float2, CHANNEL, KIND, FOUR)                            \
  DECUDA_TEXEL(FOUR, 4, float4, CHANNEL, KIND, FOUR)

DECUDA_TEXEL(char, 1, float, char, cudaChannelFormatKindSigned, char4)
DECUDA_TEXELS(signed char, char1, char2, char4, cudaChannelFormatKindSigned)
DECUDA_TEXELS(short, short1, short2, short4, cudaChannelFormatKindSigned)
DECUDA_TEXELS(int, int1, int2, int4, cudaChannelFormatKindSigned)
DECUDA_TEXELS(unsigned char, uchar1, uchar2, uchar4,
              cudaChannelFormatKindUnsigned)
DECUDA_TEXELS(unsigned short, ushort1, ushort2, ushort4,
              cudaChannelFormatKindUnsigned)
DECUDA_TEXELS(unsigned, uint1, uint2, uint4, cudaChannelFormatKindUnsigned)
DECUDA_TEXELS(float, float1, float2, float4, cudaChannelFormatKindFloat)

#undef DECUDA_TEXELS
#undef DECUDA_TEXEL

} // namespace textures
} // namespace decuda
