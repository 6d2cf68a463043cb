// Texture and surface references, which CUDA 12 dropped. C++ only.
#ifndef __DECUDA_LEGACY_REFERENCES_H__
#define __DECUDA_LEGACY_REFERENCES_H__

#if CUDART_VERSION >= 12000

struct textureReference {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
  int sRGB;
  unsigned int maxAnisotropy;
  cudaTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  int disableTrilinearOptimization;
};

struct surfaceReference {
  cudaChannelFormatDesc channelDesc;
};

// The attributes let device code name a reference that is not __device__.
#ifdef __CUDA__
#define __DECUDA_TEXTURE_TYPE __attribute__((device_builtin_texture_type))
#define __DECUDA_SURFACE_TYPE __attribute__((device_builtin_surface_type))
#else
#define __DECUDA_TEXTURE_TYPE
#define __DECUDA_SURFACE_TYPE
#endif

template <class T, int Dim = cudaTextureType1D,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct __DECUDA_TEXTURE_TYPE texture : textureReference {
  texture(int = 0, cudaTextureFilterMode = cudaFilterModePoint,
          cudaTextureAddressMode = cudaAddressModeClamp);
  texture(int, cudaTextureFilterMode, cudaTextureAddressMode,
          cudaChannelFormatDesc);
};

template <class T, int Dim = 1>
struct __DECUDA_SURFACE_TYPE surface : surfaceReference {};

extern "C" {
cudaError_t cudaBindSurfaceToArray(const surfaceReference *, cudaArray_const_t,
                                   const cudaChannelFormatDesc *);
cudaError_t cudaBindTexture(size_t *, const textureReference *, const void *,
                            const cudaChannelFormatDesc *, size_t = UINT_MAX);
cudaError_t cudaBindTexture2D(size_t *, const textureReference *, const void *,
                              const cudaChannelFormatDesc *, size_t, size_t,
                              size_t);
cudaError_t cudaBindTextureToArray(const textureReference *, cudaArray_const_t,
                                   const cudaChannelFormatDesc *);
cudaError_t cudaBindTextureToMipmappedArray(const textureReference *,
                                            cudaMipmappedArray_const_t,
                                            const cudaChannelFormatDesc *);
cudaError_t cudaGetSurfaceReference(const surfaceReference **, const void *);
cudaError_t cudaGetTextureAlignmentOffset(size_t *, const textureReference *);
cudaError_t cudaGetTextureReference(const textureReference **, const void *);
cudaError_t cudaUnbindTexture(const textureReference *);
}

template <class T, int Dim>
cudaError_t cudaBindSurfaceToArray(const surface<T, Dim> &, cudaArray_const_t);
template <class T, int Dim>
cudaError_t cudaBindSurfaceToArray(const surface<T, Dim> &, cudaArray_const_t,
                                   const cudaChannelFormatDesc &);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTexture(size_t *, const texture<T, Dim, Mode> &,
                            const void *, size_t = UINT_MAX);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTexture(size_t *, const texture<T, Dim, Mode> &,
                            const void *, const cudaChannelFormatDesc &,
                            size_t = UINT_MAX);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTexture2D(size_t *, const texture<T, Dim, Mode> &,
                              const void *, size_t, size_t, size_t);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTexture2D(size_t *, const texture<T, Dim, Mode> &,
                              const void *, const cudaChannelFormatDesc &,
                              size_t, size_t, size_t);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTextureToArray(const texture<T, Dim, Mode> &,
                                   cudaArray_const_t);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTextureToArray(const texture<T, Dim, Mode> &,
                                   cudaArray_const_t,
                                   const cudaChannelFormatDesc &);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTextureToMipmappedArray(const texture<T, Dim, Mode> &,
                                            cudaMipmappedArray_const_t);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaBindTextureToMipmappedArray(const texture<T, Dim, Mode> &,
                                            cudaMipmappedArray_const_t,
                                            const cudaChannelFormatDesc &);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaGetTextureAlignmentOffset(size_t *,
                                          const texture<T, Dim, Mode> &);
template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t cudaUnbindTexture(const texture<T, Dim, Mode> &);

#endif

#endif
