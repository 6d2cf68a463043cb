// Reading texture references and using surface references, which CUDA 12
// dropped.
#pragma once

// What a fetch returns: the texel, or as many floats as it has channels.
template <class T, int Mode> struct __decuda_texel {
  typedef T type;
};
template <class T> struct __decuda_texel<T, cudaReadModeNormalizedFloat> {
  static float shape(...);
  static float1 shape(char1), shape(uchar1), shape(short1), shape(ushort1);
  static float2 shape(char2), shape(uchar2), shape(short2), shape(ushort2);
  static float4 shape(char4), shape(uchar4), shape(short4), shape(ushort4);
  typedef decltype(shape(T())) type;
};

// What a gather returns: four of one channel.
template <class T> struct __decuda_gathered {
  static char4 shape(char), shape(signed char);
  static uchar4 shape(unsigned char);
  static short4 shape(short);
  static ushort4 shape(unsigned short);
  static int4 shape(int);
  static uint4 shape(unsigned int);
  static float4 shape(float);
  template <class V> static auto shape(V texel) -> decltype(shape(texel.x));
  typedef decltype(shape(T())) type;
};

#define __DECUDA_FETCH(NAME, KIND, ...)                                        \
  template <class T, cudaTextureReadMode Mode>                                 \
  __device__ typename __decuda_texel<T, Mode>::type NAME(                      \
      texture<T, cudaTextureType##KIND, Mode>, __VA_ARGS__);

__DECUDA_FETCH(tex1Dfetch, 1D, int x)
__DECUDA_FETCH(tex1D, 1D, float x)
__DECUDA_FETCH(tex2D, 2D, float x, float y)
__DECUDA_FETCH(tex3D, 3D, float x, float y, float z)
__DECUDA_FETCH(tex1DLayered, 1DLayered, float x, int layer)
__DECUDA_FETCH(tex2DLayered, 2DLayered, float x, float y, int layer)
__DECUDA_FETCH(texCubemap, Cubemap, float x, float y, float z)
__DECUDA_FETCH(texCubemapLayered, CubemapLayered, float x, float y, float z,
               int layer)
__DECUDA_FETCH(tex1DLod, 1D, float x, float level)
__DECUDA_FETCH(tex2DLod, 2D, float x, float y, float level)
__DECUDA_FETCH(tex3DLod, 3D, float x, float y, float z, float level)
__DECUDA_FETCH(tex1DLayeredLod, 1DLayered, float x, int layer, float level)
__DECUDA_FETCH(tex2DLayeredLod, 2DLayered, float x, float y, int layer,
               float level)
__DECUDA_FETCH(texCubemapLod, Cubemap, float x, float y, float z, float level)
__DECUDA_FETCH(texCubemapLayeredLod, CubemapLayered, float x, float y, float z,
               int layer, float level)
__DECUDA_FETCH(tex1DGrad, 1D, float x, float dx, float dy)
__DECUDA_FETCH(tex2DGrad, 2D, float x, float y, float2 dx, float2 dy)
__DECUDA_FETCH(tex3DGrad, 3D, float x, float y, float z, float4 dx, float4 dy)
__DECUDA_FETCH(tex1DLayeredGrad, 1DLayered, float x, int layer, float dx,
               float dy)
__DECUDA_FETCH(tex2DLayeredGrad, 2DLayered, float x, float y, int layer,
               float2 dx, float2 dy)
__DECUDA_FETCH(texCubemapGrad, Cubemap, float x, float y, float z, float4 dx,
               float4 dy)
__DECUDA_FETCH(texCubemapLayeredGrad, CubemapLayered, float x, float y, float z,
               int layer, float4 dx, float4 dy)

#undef __DECUDA_FETCH

template <class T, cudaTextureReadMode Mode>
__device__
    typename __decuda_gathered<typename __decuda_texel<T, Mode>::type>::type
    tex2Dgather(texture<T, cudaTextureType2D, Mode>, float x, float y,
                int component = 0);

#define __DECUDA_SURFACE(KIND, ...)                                            \
  template <class T>                                                           \
  __device__ T surf##KIND##read(                                               \
      surface<void, cudaSurfaceType##KIND>, __VA_ARGS__,                       \
      cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);                         \
  template <class T>                                                           \
  __device__ void surf##KIND##read(                                            \
      T *, surface<void, cudaSurfaceType##KIND>, __VA_ARGS__,                  \
      cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);                         \
  template <class T>                                                           \
  __device__ void surf##KIND##write(                                           \
      T, surface<void, cudaSurfaceType##KIND>, __VA_ARGS__,                    \
      cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);

__DECUDA_SURFACE(1D, int x)
__DECUDA_SURFACE(2D, int x, int y)
__DECUDA_SURFACE(3D, int x, int y, int z)
__DECUDA_SURFACE(1DLayered, int x, int layer)
__DECUDA_SURFACE(2DLayered, int x, int y, int layer)
__DECUDA_SURFACE(Cubemap, int x, int y, int face)
__DECUDA_SURFACE(CubemapLayered, int x, int y, int layerFace)

#undef __DECUDA_SURFACE
