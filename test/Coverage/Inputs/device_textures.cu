// Every fetch from a texture object, and every access to a surface, that HIP
// can do.

template <class T>
__device__ void fetch(T *out, cudaTextureObject_t t, float x, int i) {
  *out++ = tex1Dfetch<T>(t, i);
  tex1Dfetch(out++, t, i);
  *out++ = tex1D<T>(t, x);
  tex1D(out++, t, x);
  *out++ = tex2D<T>(t, x, x);
  tex2D(out++, t, x, x);
  *out++ = tex3D<T>(t, x, x, x);
  tex3D(out++, t, x, x, x);
  *out++ = tex1DLayered<T>(t, x, i);
  tex1DLayered(out++, t, x, i);
  *out++ = tex2DLayered<T>(t, x, x, i);
  tex2DLayered(out++, t, x, x, i);
  *out++ = texCubemap<T>(t, x, x, x);
  texCubemap(out++, t, x, x, x);
  *out++ = texCubemapLayered<T>(t, x, x, x, i);
  texCubemapLayered(out++, t, x, x, x, i);
}

template <class T> __device__ void copy(T *out, cudaSurfaceObject_t s, int i) {
  surf1Dread(out++, s, i);
  surf1Dwrite(surf1Dread<T>(s, i), s, i, cudaBoundaryModeZero);
  surf2Dread(out++, s, i, i);
  surf2Dwrite(surf2Dread<T>(s, i, i), s, i, i, cudaBoundaryModeZero);
  surf3Dread(out++, s, i, i, i);
  surf3Dwrite(surf3Dread<T>(s, i, i, i), s, i, i, i, cudaBoundaryModeZero);
}

__global__ void images(float *f, uchar4 *c, int2 *i, cudaTextureObject_t t,
                       cudaSurfaceObject_t s) {
  fetch(f, t, *f, 1);
  fetch(c, t, *f, 1);
  copy(f, s, 0);
  copy(c, s, 4);
  copy(i, s, 8);
}
