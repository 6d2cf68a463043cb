// The functions that read and write surface objects and references.
#pragma once

#ifdef __CUDACC__
#include "surface_access.cuh"

namespace decuda {
namespace textures {

// The three accesses, through a HANDLE that DESCRIPTION leads on from.
#define DECUDA_ACCESSES(READ, WRITE, HANDLE, DESCRIPTION, Y, Z, ...)           \
  template <class T>                                                           \
  __device__ T READ(HANDLE handle, __VA_ARGS__,                                \
                    cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {     \
    return read_surface<T>(DESCRIPTION, x, Y, Z, mode);                        \
  }                                                                            \
  template <class T>                                                           \
  __device__ void READ(T *result, HANDLE handle, __VA_ARGS__,                  \
                       cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) {  \
    *result = read_surface<T>(DESCRIPTION, x, Y, Z, mode);                     \
  }                                                                            \
  template <class T>                                                           \
  __device__ void WRITE(T value, HANDLE handle, __VA_ARGS__,                   \
                        cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap) { \
    write_surface(value, DESCRIPTION, x, Y, Z, mode);                          \
  }
#define DECUDA_SURFACE(READ, WRITE, KIND, ...)                                 \
  DECUDA_ACCESSES(READ, WRITE, cudaSurfaceObject_t, behind_object(handle),     \
                  __VA_ARGS__)                                                 \
  DECUDA_ACCESSES(READ, WRITE, SurfaceOf<KIND>, behind_reference(&handle),     \
                  __VA_ARGS__)

template <int Kind> using SurfaceOf = surface<void, Kind>;

DECUDA_SURFACE(read_1d, write_1d, cudaSurfaceType1D, 0, 0, int x)
DECUDA_SURFACE(read_2d, write_2d, cudaSurfaceType2D, y, 0, int x, int y)
DECUDA_SURFACE(read_3d, write_3d, cudaSurfaceType3D, y, z, int x, int y, int z)
DECUDA_SURFACE(read_1d_layered, write_1d_layered, cudaSurfaceType1DLayered, 0,
               layer, int x, int layer)
DECUDA_SURFACE(read_2d_layered, write_2d_layered, cudaSurfaceType2DLayered, y,
               layer, int x, int y, int layer)
DECUDA_SURFACE(read_cubemap, write_cubemap, cudaSurfaceTypeCubemap, y, face,
               int x, int y, int face)
DECUDA_SURFACE(read_cubemap_layered, write_cubemap_layered,
               cudaSurfaceTypeCubemapLayered, y, face, int x, int y, int face)

#undef DECUDA_SURFACE
#undef DECUDA_ACCESSES

} // namespace textures
} // namespace decuda
#endif
