// The types that describe textures and surfaces, with CUDA's fields and values.
// Their functions are portable code.
#pragma once

#include "pitched_memory.h"

namespace decuda {

using texture_object = unsigned long long;
using surface_object = unsigned long long;

struct mipmapped_array;
using array_handle = texel_array *;
using const_array_handle = const texel_array *;
using mipmap_handle = mipmapped_array *;
using const_mipmap_handle = const mipmapped_array *;

inline constexpr int array_default = 0x0, array_layered = 0x1,
                     array_for_surfaces = 0x2, array_cubemap = 0x4,
                     array_for_gather = 0x8, array_for_color = 0x20;

inline constexpr int shape_1d = 0x1, shape_2d = 0x2, shape_3d = 0x3,
                     shape_cubemap = 0xc, shape_1d_layered = 0xf1,
                     shape_2d_layered = 0xf2, shape_cubemap_layered = 0xfc;

enum channel_kind {
  channel_signed,
  channel_unsigned,
  channel_float,
  channel_none
};

enum resource_kind {
  resource_array,
  resource_mipmap,
  resource_linear,
  resource_pitched
};

enum view_format {
  view_none,
  view_unsigned_char1,
  view_unsigned_char2,
  view_unsigned_char4,
  view_signed_char1,
  view_signed_char2,
  view_signed_char4,
  view_unsigned_short1,
  view_unsigned_short2,
  view_unsigned_short4,
  view_signed_short1,
  view_signed_short2,
  view_signed_short4,
  view_unsigned_int1,
  view_unsigned_int2,
  view_unsigned_int4,
  view_signed_int1,
  view_signed_int2,
  view_signed_int4,
  view_half1,
  view_half2,
  view_half4,
  view_float1,
  view_float2,
  view_float4
};

enum address_mode {
  address_wrap,
  address_clamp,
  address_mirror,
  address_border
};

enum filter_mode { filter_point, filter_linear };

enum read_mode { read_elements, read_normalized };

enum boundary_mode { boundary_zero, boundary_clamp, boundary_trap };

struct channel_format {
  int x, y, z, w;
  channel_kind f;
};

// NOLINTNEXTLINE(bugprone-tagged-union-member-count): as CUDA has it.
struct resource_description {
  resource_kind resType;
  union {
    struct {
      array_handle array;
    } array;
    struct {
      mipmap_handle mipmap;
    } mipmap;
    struct {
      void *devPtr;
      channel_format desc;
      size_t sizeInBytes;
    } linear;
    struct {
      void *devPtr;
      channel_format desc;
      size_t width, height, pitchInBytes;
    } pitch2D;
    struct {
      int reserved[32];
    } reserved;
  } res;
  unsigned flags;
};

struct view_description {
  view_format format;
  size_t width, height, depth;
  unsigned firstMipmapLevel, lastMipmapLevel, firstLayer, lastLayer;
  unsigned reserved[16];
};

struct texture_description {
  address_mode addressMode[3];
  filter_mode filterMode;
  read_mode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  filter_mode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
};

} // namespace decuda
