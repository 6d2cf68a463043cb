// Addressing and filtering, by the rules of CUDA's programming guide.
#pragma once

#include "texels.cuh"

namespace decuda {
namespace textures {

// The two texels around a coordinate, and the weight of the second.
struct Neighbours {
  int low, high;
  float weight;
};

// A place to sample. Unless there are three dimensions, `slice` is the layer or
// the face.
struct Place {
  float x, y, z;
  int slice;
  bool is_unit;
};

// For a size below 2^22. Some CPU runtimes would call a function for floorf,
// and again for the conversion, which triples the time of a fetch.
__device__ inline int floor_of(float x) {
  const float shift = 3 << 22;
  const int nearest = __float_as_int(x + shift) - __float_as_int(shift);
  return float(nearest) > x ? nearest - 1 : nearest;
}

// A GPU keeps a weight in 256ths.
__device__ inline int quantized(float weight) {
  return floor_of(weight * 256.0f + 0.5f);
}

__device__ inline bool is_within(float x, int size) {
  return x >= 0.0f && x < float(size);
}

// Turns a coordinate outside the image into one in texels, that is inside or at
// most one texel beyond.
__device__ inline float brought_near(float x, int size, int addressing,
                                     bool is_unit) {
  if (addressing == wrap || addressing == mirror) {
    const float whole = floorf(x);
    const bool is_odd = 2.0f * floorf(0.5f * whole) != whole;
    x = addressing == mirror && is_odd ? 1.0f - (x - whole) : x - whole;
  }
  if (is_unit)
    x *= float(size);
  return x != x ? 0.0f : x < -1.0f ? -1.0f : x > size + 1.0f ? size + 1.0f : x;
}

__device__ inline int addressed(int index, int size, int addressing) {
  if (index >= 0 && index < size)
    return index;
  if (addressing == border || size == 0)
    return -1;
  return (index < 0) == (addressing == wrap) ? size - 1 : 0;
}

__device__ inline int nearest_to(float x, int size, int addressing,
                                 bool is_unit) {
  const float scaled = is_unit ? x * float(size) : x;
  if (is_within(scaled, size))
    return floor_of(scaled);
  // A coordinate that wraps reaches the end only by rounding.
  return addressed(floor_of(brought_near(x, size, addressing, is_unit)), size,
                   addressing == border ? border : clamp);
}

__device__ inline Neighbours neighbours_of(float x, int size, int addressing,
                                           bool is_unit) {
  float scaled = is_unit ? x * float(size) : x;
  if (!is_within(scaled, size))
    scaled = brought_near(x, size, addressing, is_unit);
  const int whole = floor_of(scaled - 0.5f);
  const int weight = quantized(scaled - 0.5f - float(whole));
  const int first = whole + (weight >> 8);
  const Neighbours around = {addressed(first, size, addressing),
                             addressed(first + 1, size, addressing),
                             float(weight & 255) * (1.0f / 256.0f)};
  return around;
}

template <int Count>
__device__ void add_weighted(Texel<Count> &sum, Texel<Count> texel,
                             float weight) {
  for (int channel = 0; channel < Count; ++channel)
    sum.bits[channel] =
        __float_as_uint(__uint_as_float(sum.bits[channel]) +
                        weight * __uint_as_float(texel.bits[channel]));
}

template <int Count, int Dimensions>
__device__ Texel<Count> blend(const Texture &from, const Image &image,
                              Place at) {
  const unsigned char *modes = from.sampler.addressing;
  const Neighbours x = neighbours_of(at.x, image.width, modes[0], at.is_unit);
  Neighbours y = {0, 0, 0.0f};
  Neighbours z = {at.slice, at.slice, 0.0f};
  if (Dimensions > 1)
    y = neighbours_of(at.y, image.height, modes[1], at.is_unit);
  if (Dimensions > 2)
    z = neighbours_of(at.z, image.depth, modes[2], at.is_unit);
  Texel<Count> sum = {{0}};
  for (int corner = 0; corner < 1 << Dimensions; ++corner) {
    const float weight = (corner & 1 ? x.weight : 1.0f - x.weight) *
                         (corner & 2 ? y.weight : 1.0f - y.weight) *
                         (corner & 4 ? z.weight : 1.0f - z.weight);
    // An infinity that has no weight must not spoil the sum.
    if (weight > 0.0f)
      add_weighted(sum,
                   read_texel<Count>(from, image, corner & 1 ? x.high : x.low,
                                     corner & 2 ? y.high : y.low,
                                     corner & 4 ? z.high : z.low),
                   weight);
  }
  return sum;
}

// With a copy of this for each fetch, a kernel of 17 took seconds to compile.
// A call passes numbers in registers, and would pass a Place in memory.
template <int Count, int Dimensions>
__device__ __noinline__ Texel<Count>
sample_image(const Texture &from, const Image &image, float at_x, float at_y,
             float at_z, int slice, bool is_unit) {
  const Place at = {at_x, at_y, at_z, slice, is_unit};
  if (from.sampler.blends_texels)
    return blend<Count, Dimensions>(from, image, at);
  const unsigned char *modes = from.sampler.addressing;
  const int x = nearest_to(at.x, image.width, modes[0], at.is_unit);
  const int y =
      Dimensions > 1 ? nearest_to(at.y, image.height, modes[1], at.is_unit) : 0;
  const int z = Dimensions > 2
                    ? nearest_to(at.z, image.depth, modes[2], at.is_unit)
                    : at.slice;
  return read_texel<Count>(from, image, x, y, z);
}

template <int Count, int Dimensions>
__device__ Texel<Count> sample_levels(const Texture &from, Place at,
                                      float level) {
  const Sampler &sampler = from.sampler;
  level = fminf(fmaxf(level + sampler.level_bias, sampler.least_level),
                sampler.greatest_level);
  level = fmaxf(fminf(level, float(from.level_count - 1)), 0.0f);
  const int first = floor_of(sampler.blends_levels ? level : level + 0.5f);
  const float weight = sampler.blends_levels
                           ? float(quantized(level - float(first))) / 256.0f
                           : 0.0f;

  Texel<Count> sum = {{0}};
  for (int next = 0; next < 2; ++next) {
    Image image = from.base;
    if (first + next > 0)
      image = reinterpret_cast<const Image *>(from.levels)[first + next];
    const Texel<Count> texel = sample_image<Count, Dimensions>(
        from, image, at.x, at.y, at.z, at.slice, at.is_unit);
    if (weight == 0.0f)
      return texel;
    add_weighted(sum, texel, next == 1 ? weight : 1.0f - weight);
  }
  return sum;
}

// One channel of the four texels that a linear filter would blend.
__device__ inline Texel<4> gather_channel(const Texture &from, Place at,
                                          int channel) {
  const Neighbours x = neighbours_of(at.x, from.base.width,
                                     from.sampler.addressing[0], at.is_unit);
  const Neighbours y = neighbours_of(at.y, from.base.height,
                                     from.sampler.addressing[1], at.is_unit);
  Texel<4> gathered;
  // Against the clock, from the lower left.
  for (int corner = 0; corner < 4; ++corner) {
    const Texel<4> texel = read_texel<4>(
        from, from.base, corner == 1 || corner == 2 ? x.high : x.low,
        corner < 2 ? y.high : y.low, at.slice);
    gathered.bits[corner] = texel.bits[channel & 3];
  }
  return gathered;
}

} // namespace textures
} // namespace decuda
