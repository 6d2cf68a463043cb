// Reads and writes surfaces, on any GPU; see texture_units.h. T must have the
// size of the array's elements, and x counts bytes. Out of range, a read gives
// zero and a write does nothing, whatever the boundary mode.
#pragma once

#include "portable/texture/surface_access.h"
#include "texels.h"
#include "texture_units.h"

#include <hip/hip_runtime.h>

#ifdef __HIPCC__
namespace decuda {
namespace any_gpu {

template <class T>
__device__ inline T
surface_read_1d(hipSurfaceObject_t surface, int x,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
#if DECUDA_HAS_TEXTURE_UNITS
  float4 texel;
  surf1Dread(&texel, surface, x);
  const int type =
      __ockl_image_channel_data_type_1D((detail::image_descriptor)surface);
  return detail::shrink_texel<T>(texel, type);
#else
  return textures::read_surface<T>(textures::behind_object(size_t(surface)), x,
                                   0, 0, hipBoundaryModeZero);
#endif
}

template <class T>
__device__ inline void
surface_read_1d(T *texel, hipSurfaceObject_t surface, int x,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
  *texel = surface_read_1d<T>(surface, x);
}

template <class T>
__device__ inline void
surface_write_1d(T texel, hipSurfaceObject_t surface, int x,
                 hipSurfaceBoundaryMode = hipBoundaryModeZero) {
#if DECUDA_HAS_TEXTURE_UNITS
  const int type =
      __ockl_image_channel_data_type_1D((detail::image_descriptor)surface);
  surf1Dwrite(detail::expand_texel(texel, type), surface, x);
#else
  textures::write_surface(texel, textures::behind_object(size_t(surface)), x, 0,
                          0, hipBoundaryModeZero);
#endif
}

template <class T>
__device__ inline T
surface_read_2d(hipSurfaceObject_t surface, int x, int y,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
#if DECUDA_HAS_TEXTURE_UNITS
  float4 texel;
  surf2Dread(&texel, surface, x, y);
  const int type =
      __ockl_image_channel_data_type_2D((detail::image_descriptor)surface);
  return detail::shrink_texel<T>(texel, type);
#else
  return textures::read_surface<T>(textures::behind_object(size_t(surface)), x,
                                   y, 0, hipBoundaryModeZero);
#endif
}

template <class T>
__device__ inline void
surface_read_2d(T *texel, hipSurfaceObject_t surface, int x, int y,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
  *texel = surface_read_2d<T>(surface, x, y);
}

template <class T>
__device__ inline void
surface_write_2d(T texel, hipSurfaceObject_t surface, int x, int y,
                 hipSurfaceBoundaryMode = hipBoundaryModeZero) {
#if DECUDA_HAS_TEXTURE_UNITS
  const int type =
      __ockl_image_channel_data_type_2D((detail::image_descriptor)surface);
  surf2Dwrite(detail::expand_texel(texel, type), surface, x, y);
#else
  textures::write_surface(texel, textures::behind_object(size_t(surface)), x, y,
                          0, hipBoundaryModeZero);
#endif
}

template <class T>
__device__ inline T
surface_read_3d(hipSurfaceObject_t surface, int x, int y, int z,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
#if DECUDA_HAS_TEXTURE_UNITS
  float4 texel;
  surf3Dread(&texel, surface, x, y, z);
  const int type =
      __ockl_image_channel_data_type_3D((detail::image_descriptor)surface);
  return detail::shrink_texel<T>(texel, type);
#else
  return textures::read_surface<T>(textures::behind_object(size_t(surface)), x,
                                   y, z, hipBoundaryModeZero);
#endif
}

template <class T>
__device__ inline void
surface_read_3d(T *texel, hipSurfaceObject_t surface, int x, int y, int z,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
  *texel = surface_read_3d<T>(surface, x, y, z);
}

template <class T>
__device__ inline void
surface_write_3d(T texel, hipSurfaceObject_t surface, int x, int y, int z,
                 hipSurfaceBoundaryMode = hipBoundaryModeZero) {
#if DECUDA_HAS_TEXTURE_UNITS
  const int type =
      __ockl_image_channel_data_type_3D((detail::image_descriptor)surface);
  surf3Dwrite(detail::expand_texel(texel, type), surface, x, y, z);
#else
  textures::write_surface(texel, textures::behind_object(size_t(surface)), x, y,
                          z, hipBoundaryModeZero);
#endif
}

} // namespace any_gpu
} // namespace decuda
#endif
