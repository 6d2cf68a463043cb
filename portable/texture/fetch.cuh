// The fetches from texture objects and references.
#pragma once

#ifdef __CUDACC__
#include "handles.cuh"
#include "sampling.cuh"

namespace decuda {
namespace textures {

// What a fetch from a reference gives.
template <class T, cudaTextureReadMode Mode> struct Read {
  typedef T Value;
};

template <class T> struct Read<T, cudaReadModeNormalizedFloat> {
  typedef typename Channels<T>::Normalized Value;
};

// Each has three forms: of an object, of an object with a pointer for the
// result, and of a reference. RESULT gives a T from the description `from`.
#define DECUDA_FETCH(NAME, KIND, RESULT, ...)                                  \
  template <class T>                                                           \
  __device__ T NAME(cudaTextureObject_t object, __VA_ARGS__) {                 \
    const Texture &from = behind_object(size_t(object));                       \
    return RESULT;                                                             \
  }                                                                            \
  template <class T>                                                           \
  __device__ void NAME(T *result, cudaTextureObject_t object, __VA_ARGS__) {   \
    const Texture &from = behind_object(size_t(object));                       \
    *result = RESULT;                                                          \
  }                                                                            \
  template <class Stored, cudaTextureReadMode Mode>                            \
  __device__ typename Read<Stored, Mode>::Value NAME(                          \
      texture<Stored, KIND, Mode> reference, __VA_ARGS__) {                    \
    typedef typename Read<Stored, Mode>::Value T;                              \
    const Texture &from = behind_reference(&reference);                        \
    return RESULT;                                                             \
  }

DECUDA_FETCH(fetch_element, cudaTextureType1D, (element<T>(from, x)), int x)
DECUDA_FETCH(sample_1d, cudaTextureType1D,
             (sample<T, 1>(from, in_plane(from, x, 0.0f, 0))), float x)
DECUDA_FETCH(sample_2d, cudaTextureType2D,
             (sample<T, 2>(from, in_plane(from, x, y, 0))), float x, float y)
DECUDA_FETCH(sample_3d, cudaTextureType3D,
             (sample<T, 3>(from, in_volume(from, x, y, z))), float x, float y,
             float z)
DECUDA_FETCH(sample_1d_layered, cudaTextureType1DLayered,
             (sample<T, 1>(from, in_plane(from, x, 0.0f, layer))), float x,
             int layer)
DECUDA_FETCH(sample_2d_layered, cudaTextureType2DLayered,
             (sample<T, 2>(from, in_plane(from, x, y, layer))), float x,
             float y, int layer)
DECUDA_FETCH(sample_cubemap, cudaTextureTypeCubemap,
             (sample<T, 2>(from, on_cube(from, x, y, z, 0))), float x, float y,
             float z)
DECUDA_FETCH(sample_cubemap_layered, cudaTextureTypeCubemapLayered,
             (sample<T, 2>(from, on_cube(from, x, y, z, layer))), float x,
             float y, float z, int layer)

DECUDA_FETCH(sample_1d_level, cudaTextureType1D,
             (sample<T, 1>(from, in_plane(from, x, 0.0f, 0), level)), float x,
             float level)
DECUDA_FETCH(sample_2d_level, cudaTextureType2D,
             (sample<T, 2>(from, in_plane(from, x, y, 0), level)), float x,
             float y, float level)
DECUDA_FETCH(sample_3d_level, cudaTextureType3D,
             (sample<T, 3>(from, in_volume(from, x, y, z), level)), float x,
             float y, float z, float level)
DECUDA_FETCH(sample_1d_layered_level, cudaTextureType1DLayered,
             (sample<T, 1>(from, in_plane(from, x, 0.0f, layer), level)),
             float x, int layer, float level)
DECUDA_FETCH(sample_2d_layered_level, cudaTextureType2DLayered,
             (sample<T, 2>(from, in_plane(from, x, y, layer), level)), float x,
             float y, int layer, float level)
DECUDA_FETCH(sample_cubemap_level, cudaTextureTypeCubemap,
             (sample<T, 2>(from, on_cube(from, x, y, z, 0), level)), float x,
             float y, float z, float level)
DECUDA_FETCH(sample_cubemap_layered_level, cudaTextureTypeCubemapLayered,
             (sample<T, 2>(from, on_cube(from, x, y, z, layer), level)),
             float x, float y, float z, int layer, float level)

DECUDA_FETCH(sample_1d_gradient, cudaTextureType1D,
             (sample<T, 1>(from, in_plane(from, x, 0.0f, 0),
                           level_on_line(from, dx, dy))),
             float x, float dx, float dy)
DECUDA_FETCH(sample_2d_gradient, cudaTextureType2D,
             (sample<T, 2>(from, in_plane(from, x, y, 0),
                           level_in_plane(from, dx, dy))),
             float x, float y, float2 dx, float2 dy)
DECUDA_FETCH(sample_3d_gradient, cudaTextureType3D,
             (sample<T, 3>(from, in_volume(from, x, y, z),
                           level_in_volume(from, dx, dy))),
             float x, float y, float z, float4 dx, float4 dy)
DECUDA_FETCH(sample_1d_layered_gradient, cudaTextureType1DLayered,
             (sample<T, 1>(from, in_plane(from, x, 0.0f, layer),
                           level_on_line(from, dx, dy))),
             float x, int layer, float dx, float dy)
DECUDA_FETCH(sample_2d_layered_gradient, cudaTextureType2DLayered,
             (sample<T, 2>(from, in_plane(from, x, y, layer),
                           level_in_plane(from, dx, dy))),
             float x, float y, int layer, float2 dx, float2 dy)
DECUDA_FETCH(sample_cubemap_gradient, cudaTextureTypeCubemap,
             (sample<T, 2>(from, on_cube(from, x, y, z, 0),
                           level_on_cube(from, x, y, z, dx, dy))),
             float x, float y, float z, float4 dx, float4 dy)
DECUDA_FETCH(sample_cubemap_layered_gradient, cudaTextureTypeCubemapLayered,
             (sample<T, 2>(from, on_cube(from, x, y, z, layer),
                           level_on_cube(from, x, y, z, dx, dy))),
             float x, float y, float z, int layer, float4 dx, float4 dy)

#undef DECUDA_FETCH

template <class T>
__device__ T gather_2d(cudaTextureObject_t object, float x, float y,
                       int channel = 0) {
  const Texture &from = behind_object(size_t(object));
  return gather<T>(from, in_plane(from, x, y, 0), channel);
}

template <class T>
__device__ void gather_2d(T *result, cudaTextureObject_t object, float x,
                          float y, int channel = 0) {
  *result = gather_2d<T>(object, x, y, channel);
}

template <class Stored, cudaTextureReadMode Mode>
__device__ typename Channels<typename Read<Stored, Mode>::Value>::Gathered
gather_2d(texture<Stored, cudaTextureType2D, Mode> reference, float x, float y,
          int channel = 0) {
  typedef typename Channels<typename Read<Stored, Mode>::Value>::Gathered T;
  const Texture &from = behind_reference(&reference);
  return gather<T>(from, in_plane(from, x, y, 0), channel);
}

} // namespace textures
} // namespace decuda
#endif
