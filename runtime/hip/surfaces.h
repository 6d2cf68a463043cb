// Reads and writes surfaces. T must have the size of the array's elements, and
// x counts bytes. Out of range, a read gives zero and a write does nothing,
// whatever the boundary mode.
#pragma once

#include "texels.h"

#include <hip/hip_runtime.h>

#ifdef __HIPCC__
namespace decuda {

template <class T>
__device__ inline T
surface_read_1d(hipSurfaceObject_t surface, int x,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
  float4 texel;
  surf1Dread(&texel, surface, x);
  const int type =
      __ockl_image_channel_data_type_1D((detail::image_descriptor)surface);
  return detail::shrink_texel<T>(texel, type);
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
  const int type =
      __ockl_image_channel_data_type_1D((detail::image_descriptor)surface);
  surf1Dwrite(detail::expand_texel(texel, type), surface, x);
}

template <class T>
__device__ inline T
surface_read_2d(hipSurfaceObject_t surface, int x, int y,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
  float4 texel;
  surf2Dread(&texel, surface, x, y);
  const int type =
      __ockl_image_channel_data_type_2D((detail::image_descriptor)surface);
  return detail::shrink_texel<T>(texel, type);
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
  const int type =
      __ockl_image_channel_data_type_2D((detail::image_descriptor)surface);
  surf2Dwrite(detail::expand_texel(texel, type), surface, x, y);
}

template <class T>
__device__ inline T
surface_read_3d(hipSurfaceObject_t surface, int x, int y, int z,
                hipSurfaceBoundaryMode = hipBoundaryModeZero) {
  float4 texel;
  surf3Dread(&texel, surface, x, y, z);
  const int type =
      __ockl_image_channel_data_type_3D((detail::image_descriptor)surface);
  return detail::shrink_texel<T>(texel, type);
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
  const int type =
      __ockl_image_channel_data_type_3D((detail::image_descriptor)surface);
  surf3Dwrite(detail::expand_texel(texel, type), surface, x, y, z);
}

} // namespace decuda
#endif
