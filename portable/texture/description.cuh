// What a kernel knows of a texture or a surface. An object is the address of
// this description, and a reference begins with a copy of it.
#pragma once

#include <cuda_runtime.h>

namespace decuda {
namespace textures {

// An array, or one level of a mipmap. Its layers and faces count as depth.
struct Image {
  unsigned long long address, pitch;
  int width, height, depth;
};

struct Format {
  unsigned char channels, channel_bytes;
  bool is_float, is_signed;
  // Whether integers are read as fractions of their range.
  bool is_normalized, is_srgb;
};

enum Addressing { wrap, clamp, mirror, border };

struct Sampler {
  unsigned char addressing[3];
  bool has_unit_coordinates, blends_texels, blends_levels;
  // A texel is neither blended nor converted.
  bool is_plain;
  float level_bias, least_level, greatest_level;
  unsigned border_bits[4];
};

struct Texture {
  Image base;
  // The address of a mipmap's images, from the base on.
  unsigned long long levels;
  int level_count, first_slice, slices;
  Format format;
  Sampler sampler;
};

} // namespace textures
} // namespace decuda
