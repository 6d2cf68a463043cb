// From a fetch's coordinates and gradients to a place and a level.
#pragma once

#include "filter.cuh"

namespace decuda {
namespace textures {

// Layers beyond the range are clamped.
__device__ inline int slice_of(const Texture &from, int layer, int faces) {
  const int last = from.slices / faces - 1;
  return from.first_slice + faces * (layer <= 0     ? 0
                                     : layer > last ? last
                                                    : layer);
}

__device__ inline Place in_plane(const Texture &from, float x, float y,
                                 int layer) {
  const Place at = {x, y, 0.0f, slice_of(from, layer, 1),
                    from.sampler.has_unit_coordinates};
  return at;
}

__device__ inline Place in_volume(const Texture &from, float x, float y,
                                  float z) {
  const Place at = {x, y, z, 0, from.sampler.has_unit_coordinates};
  return at;
}

// Faces are in the order +x, -x, +y, -y, +z, -z.
__device__ inline int face_towards(float x, float y, float z) {
  if (fabsf(x) > fabsf(y) && fabsf(x) > fabsf(z))
    return x >= 0.0f ? 0 : 1;
  if (fabsf(y) > fabsf(z))
    return y >= 0.0f ? 2 : 3;
  return z >= 0.0f ? 4 : 5;
}

// A vector as a face sees it: along its rows, down its columns, and outwards.
__device__ inline float3 seen_from(int face, float x, float y, float z) {
  const float sign = face % 2 == 0 ? 1.0f : -1.0f;
  if (face < 2)
    return make_float3(-sign * z, -y, sign * x);
  if (face < 4)
    return make_float3(x, sign * z, sign * y);
  return make_float3(sign * x, -y, sign * z);
}

__device__ inline Place on_cube(const Texture &from, float x, float y, float z,
                                int layer) {
  const int face = face_towards(x, y, z);
  const float3 seen = seen_from(face, x, y, z);
  const Place at = {(seen.x / seen.z + 1.0f) * 0.5f,
                    (seen.y / seen.z + 1.0f) * 0.5f, 0.0f,
                    slice_of(from, layer, 6) + face, true};
  return at;
}

// The level at which a step of this much is one texel long.
__device__ inline float level_of_step(const Texture &from, float x, float y,
                                      float z) {
  x *= float(from.base.width);
  y *= float(from.base.height);
  z *= float(from.base.depth);
  return 0.5f * log2f(x * x + y * y + z * z);
}

__device__ inline float level_on_line(const Texture &from, float dx, float dy) {
  return level_of_step(from, fmaxf(fabsf(dx), fabsf(dy)), 0.0f, 0.0f);
}

__device__ inline float level_in_plane(const Texture &from, float2 dx,
                                       float2 dy) {
  return fmaxf(level_of_step(from, dx.x, dx.y, 0.0f),
               level_of_step(from, dy.x, dy.y, 0.0f));
}

__device__ inline float level_in_volume(const Texture &from, float4 dx,
                                        float4 dy) {
  return fmaxf(level_of_step(from, dx.x, dx.y, dx.z),
               level_of_step(from, dy.x, dy.y, dy.z));
}

// How far a change of direction moves the place on its face.
__device__ inline float2 step_on_cube(float x, float y, float z,
                                      float4 change) {
  const int face = face_towards(x, y, z);
  const float3 seen = seen_from(face, x, y, z);
  const float3 moved = seen_from(face, change.x, change.y, change.z);
  const float scale = 0.5f / (seen.z * seen.z);
  return make_float2((moved.x * seen.z - seen.x * moved.z) * scale,
                     (moved.y * seen.z - seen.y * moved.z) * scale);
}

__device__ inline float level_on_cube(const Texture &from, float x, float y,
                                      float z, float4 dx, float4 dy) {
  return level_in_plane(from, step_on_cube(x, y, z, dx),
                        step_on_cube(x, y, z, dy));
}

// Beyond its ends, linear memory reads as zeros.
template <class T> __device__ T element(const Texture &from, int index) {
  Texel<Channels<T>::count> texel = {{0}};
  if (index >= 0 && index < from.base.width)
    texel = read_texel<Channels<T>::count>(from, from.base, index, 0, 0);
  return value_from<T>(texel);
}

// The commonest fetch is a plain load: of the nearest texel, inside the image,
// as the type that it is stored in.
template <class T, int Dimensions>
__device__ T sample(const Texture &from, Place at) {
  const Image &image = from.base;
  const float x = at.is_unit ? at.x * float(image.width) : at.x;
  const float y = at.is_unit ? at.y * float(image.height) : at.y;
  const float z = at.is_unit ? at.z * float(image.depth) : at.z;
  if (from.sampler.is_plain && from.format.channels == Channels<T>::count &&
      from.format.channel_bytes == sizeof(typename Channels<T>::Channel) &&
      is_within(x, image.width) &&
      (Dimensions < 2 || is_within(y, image.height)) &&
      (Dimensions < 3 || is_within(z, image.depth)))
    return reinterpret_cast<const T *>(
        row_at(image, Dimensions < 2 ? 0 : floor_of(y),
               Dimensions < 3 ? at.slice : floor_of(z)))[floor_of(x)];
  return value_from<T>(sample_image<Channels<T>::count, Dimensions>(
      from, image, at.x, at.y, at.z, at.slice, at.is_unit));
}

template <class T, int Dimensions>
__device__ T sample(const Texture &from, Place at, float level) {
  return value_from<T>(
      sample_levels<Channels<T>::count, Dimensions>(from, at, level));
}

template <class T>
__device__ T gather(const Texture &from, Place at, int channel) {
  return value_from<T>(gather_channel(from, at, channel));
}

} // namespace textures
} // namespace decuda
