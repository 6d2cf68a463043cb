// Binds texture and surface references. Memory needs no alignment beyond its
// texels', so the offset is always zero.
#pragma once

#ifdef __CUDACC__
#include "bindings.cuh"

#include <limits.h>

namespace decuda {

inline cudaError_t bind_texture(size_t *offset,
                                const textureReference *reference,
                                const void *memory,
                                const cudaChannelFormatDesc *format,
                                size_t bytes = UINT_MAX) {
  if (offset)
    *offset = 0;
  textures::Texture made = textures::Texture();
  const cudaError_t status =
      format ? textures::set_line(made, memory, *format, bytes)
             : cudaErrorInvalidChannelDescriptor;
  return textures::bind(reference, made, status, true);
}

inline cudaError_t bind_texture_2d(size_t *offset,
                                   const textureReference *reference,
                                   const void *memory,
                                   const cudaChannelFormatDesc *format,
                                   size_t width, size_t height, size_t pitch) {
  if (offset)
    *offset = 0;
  textures::Texture made = textures::Texture();
  const cudaError_t status =
      format ? textures::set_rows(made, memory, *format, width, height, pitch)
             : cudaErrorInvalidChannelDescriptor;
  return textures::bind(reference, made, status, false);
}

// An array's own format counts, here and below.
inline cudaError_t bind_texture_to_array(const textureReference *reference,
                                         cudaArray_const_t array,
                                         const cudaChannelFormatDesc *) {
  textures::Texture made = textures::Texture();
  const cudaError_t status =
      textures::set_array(made, textures::array_at(array));
  return textures::bind(reference, made, status, false);
}

inline cudaError_t bind_texture_to_mipmap(const textureReference *reference,
                                          cudaMipmappedArray_const_t mipmap,
                                          const cudaChannelFormatDesc *) {
  textures::Texture made = textures::Texture();
  const cudaError_t status =
      textures::set_mipmap(made, textures::mipmap_at(mipmap));
  return textures::bind(reference, made, status, false);
}

inline cudaError_t bind_surface(const surfaceReference *reference,
                                cudaArray_const_t array,
                                const cudaChannelFormatDesc *) {
  textures::Texture made = textures::Texture();
  const cudaError_t status =
      reference ? textures::set_array(made, textures::array_at(array))
                : cudaErrorInvalidSurface;
  return status == cudaSuccess ? textures::store(reference, made)
                               : decudaTextureError(status);
}

inline cudaError_t unbind_texture(const textureReference *reference) {
  if (!reference)
    return decudaTextureError(cudaErrorInvalidTexture);
  textures::bindings().remove(reference);
  return cudaSuccess;
}

inline cudaError_t get_texture_offset(size_t *offset,
                                      const textureReference *reference) {
  if (!offset || !reference)
    return decudaTextureError(cudaErrorInvalidValue);
  *offset = 0;
  return cudaSuccess;
}

template <class Reference>
cudaError_t get_texture_reference(const Reference **result,
                                  const void *symbol) {
  if (!result || !symbol)
    return decudaTextureError(cudaErrorInvalidValue);
  *result = static_cast<const Reference *>(symbol);
  return cudaSuccess;
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t bind_texture(size_t *offset, const texture<T, Dim, Mode> &reference,
                         const void *memory, size_t bytes = UINT_MAX) {
  return bind_texture(offset, &reference, memory, &reference.channelDesc,
                      bytes);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t bind_texture(size_t *offset, const texture<T, Dim, Mode> &reference,
                         const void *memory,
                         const cudaChannelFormatDesc &format,
                         size_t bytes = UINT_MAX) {
  return bind_texture(offset, &reference, memory, &format, bytes);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t
bind_texture_2d(size_t *offset, const texture<T, Dim, Mode> &reference,
                const void *memory, size_t width, size_t height, size_t pitch) {
  return bind_texture_2d(offset, &reference, memory, &reference.channelDesc,
                         width, height, pitch);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t
bind_texture_2d(size_t *offset, const texture<T, Dim, Mode> &reference,
                const void *memory, const cudaChannelFormatDesc &format,
                size_t width, size_t height, size_t pitch) {
  return bind_texture_2d(offset, &reference, memory, &format, width, height,
                         pitch);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t bind_texture_to_array(const texture<T, Dim, Mode> &reference,
                                  cudaArray_const_t array) {
  return bind_texture_to_array(&reference, array, nullptr);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t bind_texture_to_array(const texture<T, Dim, Mode> &reference,
                                  cudaArray_const_t array,
                                  const cudaChannelFormatDesc &format) {
  return bind_texture_to_array(&reference, array, &format);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t bind_texture_to_mipmap(const texture<T, Dim, Mode> &reference,
                                   cudaMipmappedArray_const_t mipmap) {
  return bind_texture_to_mipmap(&reference, mipmap, nullptr);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t bind_texture_to_mipmap(const texture<T, Dim, Mode> &reference,
                                   cudaMipmappedArray_const_t mipmap,
                                   const cudaChannelFormatDesc &format) {
  return bind_texture_to_mipmap(&reference, mipmap, &format);
}

template <class T, int Dim>
cudaError_t bind_surface(const surface<T, Dim> &reference,
                         cudaArray_const_t array) {
  return bind_surface(&reference, array, nullptr);
}

template <class T, int Dim>
cudaError_t bind_surface(const surface<T, Dim> &reference,
                         cudaArray_const_t array,
                         const cudaChannelFormatDesc &format) {
  return bind_surface(&reference, array, &format);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t unbind_texture(const texture<T, Dim, Mode> &reference) {
  return unbind_texture(&reference);
}

template <class T, int Dim, cudaTextureReadMode Mode>
cudaError_t get_texture_offset(size_t *offset,
                               const texture<T, Dim, Mode> &reference) {
  return get_texture_offset(offset, &reference);
}

} // namespace decuda
#endif
