// Reading textures, and reading and writing surfaces, through objects.
#pragma once

#define __DECUDA_FETCH(NAME, ...)                                              \
  template <class T> __device__ T NAME(cudaTextureObject_t, __VA_ARGS__);      \
  template <class T>                                                           \
  __device__ void NAME(T *, cudaTextureObject_t, __VA_ARGS__);
#define __DECUDA_SPARSE_FETCH(NAME, ...)                                       \
  __DECUDA_FETCH(NAME, __VA_ARGS__)                                            \
  __DECUDA_FETCH(NAME, __VA_ARGS__, bool *isResident)

__DECUDA_FETCH(tex1Dfetch, int x)
__DECUDA_FETCH(tex1D, float x)
__DECUDA_SPARSE_FETCH(tex2D, float x, float y)
__DECUDA_SPARSE_FETCH(tex3D, float x, float y, float z)
__DECUDA_FETCH(tex1DLayered, float x, int layer)
__DECUDA_SPARSE_FETCH(tex2DLayered, float x, float y, int layer)
__DECUDA_FETCH(texCubemap, float x, float y, float z)
__DECUDA_FETCH(texCubemapLayered, float x, float y, float z, int layer)
__DECUDA_FETCH(tex1DLod, float x, float level)
__DECUDA_SPARSE_FETCH(tex2DLod, float x, float y, float level)
__DECUDA_SPARSE_FETCH(tex3DLod, float x, float y, float z, float level)
__DECUDA_FETCH(tex1DLayeredLod, float x, int layer, float level)
__DECUDA_SPARSE_FETCH(tex2DLayeredLod, float x, float y, int layer, float level)
__DECUDA_FETCH(texCubemapLod, float x, float y, float z, float level)
__DECUDA_FETCH(texCubemapLayeredLod, float x, float y, float z, int layer,
               float level)
__DECUDA_FETCH(tex1DGrad, float x, float dx, float dy)
__DECUDA_SPARSE_FETCH(tex2DGrad, float x, float y, float2 dx, float2 dy)
__DECUDA_SPARSE_FETCH(tex3DGrad, float x, float y, float z, float4 dx,
                      float4 dy)
__DECUDA_FETCH(tex1DLayeredGrad, float x, int layer, float dx, float dy)
__DECUDA_SPARSE_FETCH(tex2DLayeredGrad, float x, float y, int layer, float2 dx,
                      float2 dy)
__DECUDA_FETCH(texCubemapGrad, float x, float y, float z, float4 dx, float4 dy)
__DECUDA_FETCH(texCubemapLayeredGrad, float x, float y, float z, int layer,
               float4 dx, float4 dy)
__DECUDA_FETCH(tex2Dgather, float x, float y, int component = 0)
__DECUDA_FETCH(tex2Dgather, float x, float y, bool *isResident,
               int component = 0)

#undef __DECUDA_SPARSE_FETCH
#undef __DECUDA_FETCH

#define __DECUDA_SURFACE(STEM, ...)                                            \
  template <class T>                                                           \
  __device__ T STEM##read(cudaSurfaceObject_t, __VA_ARGS__,                    \
                          cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);     \
  template <class T>                                                           \
  __device__ void STEM##read(T *, cudaSurfaceObject_t, __VA_ARGS__,            \
                             cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);  \
  template <class T>                                                           \
  __device__ void STEM##write(T, cudaSurfaceObject_t, __VA_ARGS__,             \
                              cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);

__DECUDA_SURFACE(surf1D, int x)
__DECUDA_SURFACE(surf2D, int x, int y)
__DECUDA_SURFACE(surf3D, int x, int y, int z)
__DECUDA_SURFACE(surf1DLayered, int x, int layer)
__DECUDA_SURFACE(surf2DLayered, int x, int y, int layer)
__DECUDA_SURFACE(surfCubemap, int x, int y, int face)
__DECUDA_SURFACE(surfCubemapLayered, int x, int y, int layerFace)

#undef __DECUDA_SURFACE
