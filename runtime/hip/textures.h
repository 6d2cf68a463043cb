// Fetches from textures, on any GPU; see texture_units.h.
#pragma once

#include "portable/texture/fetch.h"
#include "texture_units.h"

#include <hip/hip_runtime.h>

#ifdef __HIPCC__
namespace decuda {
namespace any_gpu {

#if DECUDA_HAS_TEXTURE_UNITS
#define DECUDA_FETCH(NAME, PORTABLE) using ::NAME;
#else
#define DECUDA_FETCH(NAME, PORTABLE)                                           \
  template <class T, class... Place>                                           \
  __device__ T NAME(hipTextureObject_t object, Place... place) {               \
    return textures::PORTABLE<T>(object, place...);                            \
  }                                                                            \
  template <class T, class... Place>                                           \
  __device__ void NAME(T *texel, hipTextureObject_t object, Place... place) {  \
    *texel = textures::PORTABLE<T>(object, place...);                          \
  }                                                                            \
  template <class Stored, int Kind, hipTextureReadMode Mode, class... Place>   \
  __device__ typename textures::Read<Stored, Mode>::Value NAME(                \
      texture<Stored, Kind, Mode> reference, Place... place) {                 \
    return textures::PORTABLE<typename textures::Read<Stored, Mode>::Value>(   \
        reference.textureObject, place...);                                    \
  }
#endif

DECUDA_FETCH(tex1Dfetch, fetch_element)
DECUDA_FETCH(tex1D, sample_1d)
DECUDA_FETCH(tex2D, sample_2d)
DECUDA_FETCH(tex3D, sample_3d)
DECUDA_FETCH(tex1DLayered, sample_1d_layered)
DECUDA_FETCH(tex2DLayered, sample_2d_layered)
DECUDA_FETCH(texCubemap, sample_cubemap)
DECUDA_FETCH(texCubemapLayered, sample_cubemap_layered)

#undef DECUDA_FETCH

// The form of tex2DLayered with a result pointer does not compile in ROCm 5.
template <class T>
__device__ inline void fetch_2d_layered(T *texel, hipTextureObject_t object,
                                        float x, float y, int layer) {
  *texel = any_gpu::tex2DLayered<T>(object, x, y, layer);
}

} // namespace any_gpu
} // namespace decuda
#endif
