// Arrays and mipmapped arrays, which are rows of texels in plain device memory.
#pragma once

#include "description.cuh"
#include "formats.cuh"

#include <decuda_textures.h>

namespace decuda {
namespace textures {

// What a cudaArray_t points to. Each target's copy of three dimensions reads
// the first two members.
struct Array {
  cudaPitchedPtr memory;
  size_t bytes_per_texel;
  cudaChannelFormatDesc format;
  cudaExtent extent;
  unsigned flags;
};

// Each side is below 2^21, so 21 levels are the most.
struct Mipmap {
  Array levels[21];
  unsigned level_count;
  // The levels as kernels see them, in device memory.
  Image *images;
};

inline const Array *array_at(cudaArray_const_t handle) {
  return reinterpret_cast<const Array *>(handle);
}

inline const Mipmap *mipmap_at(cudaMipmappedArray_const_t handle) {
  return reinterpret_cast<const Mipmap *>(handle);
}

inline size_t at_least_one(size_t length) { return length > 0 ? length : 1; }

// Far more than CUDA allows, and little enough for floor_of.
inline bool is_side(size_t length) { return length < size_t(1) << 21; }

inline bool is_shape(cudaExtent size, unsigned flags) {
  if (size.width == 0 || !is_side(size.width) || !is_side(size.height) ||
      !is_side(size.depth))
    return false;
  const bool is_layered = (flags & cudaArrayLayered) != 0;
  if (flags & cudaArrayCubemap)
    return size.width == size.height && size.depth > 0 &&
           (is_layered ? size.depth % 6 == 0 : size.depth == 6);
  return is_layered ? size.depth > 0 : size.height > 0 || size.depth == 0;
}

inline cudaError_t allocate(Array &array, const cudaChannelFormatDesc &format,
                            cudaExtent size, unsigned flags) {
  array.bytes_per_texel = texel_bytes(format);
  if (array.bytes_per_texel == 0)
    return decudaTextureError(cudaErrorInvalidChannelDescriptor);
  if (!is_shape(size, flags))
    return decudaTextureError(cudaErrorInvalidValue);
  array.format = format;
  array.extent = size;
  array.flags = flags;
  array.memory.xsize = size.width * array.bytes_per_texel;
  array.memory.ysize = at_least_one(size.height);
  // A surface may take any row as values of 16 bytes.
  array.memory.pitch = (array.memory.xsize + 15) / 16 * 16;
  const size_t rows = array.memory.ysize * at_least_one(size.depth);
  if (rows > ~size_t(0) / array.memory.pitch)
    return decudaTextureError(cudaErrorMemoryAllocation);
  return cudaMalloc(&array.memory.ptr, rows * array.memory.pitch);
}

inline Image image_of(const Array &array) {
  const Image image = {reinterpret_cast<size_t>(array.memory.ptr),
                       array.memory.pitch, int(array.extent.width),
                       int(array.memory.ysize),
                       int(at_least_one(array.extent.depth))};
  return image;
}

inline size_t halved(size_t length) { return length > 1 ? length / 2 : length; }

// False after the last level. Layers and faces keep their number.
inline bool shrink(cudaExtent &size, unsigned flags) {
  const bool has_layers = (flags & (cudaArrayLayered | cudaArrayCubemap)) != 0;
  if (size.width <= 1 && size.height <= 1 && (has_layers || size.depth <= 1))
    return false;
  size = make_cudaExtent(halved(size.width), halved(size.height),
                         has_layers ? size.depth : halved(size.depth));
  return true;
}

inline cudaError_t allocate_levels(Mipmap &mipmap,
                                   const cudaChannelFormatDesc &format,
                                   cudaExtent size, unsigned wanted,
                                   unsigned flags) {
  Image images[21];
  do {
    Array &level = mipmap.levels[mipmap.level_count];
    const cudaError_t status = allocate(level, format, size, flags);
    if (status != cudaSuccess)
      return status;
    images[mipmap.level_count] = image_of(level);
    mipmap.level_count += 1;
  } while (mipmap.level_count < wanted && shrink(size, flags));
  const size_t bytes = mipmap.level_count * sizeof(Image);
  const cudaError_t status = cudaMalloc(&mipmap.images, bytes);
  return status != cudaSuccess
             ? status
             : cudaMemcpy(mipmap.images, images, bytes, cudaMemcpyHostToDevice);
}

} // namespace textures

inline cudaError_t malloc_3d_array(cudaArray_t *result,
                                   const cudaChannelFormatDesc *format,
                                   cudaExtent size, unsigned flags = 0) {
  if (!result || !format)
    return decudaTextureError(cudaErrorInvalidValue);
  textures::Array array = textures::Array();
  const cudaError_t status = textures::allocate(array, *format, size, flags);
  if (status == cudaSuccess)
    *result = reinterpret_cast<cudaArray_t>(new textures::Array(array));
  return status;
}

inline cudaError_t malloc_array(cudaArray_t *result,
                                const cudaChannelFormatDesc *format,
                                size_t width, size_t height = 0,
                                unsigned flags = 0) {
  return malloc_3d_array(result, format, make_cudaExtent(width, height, 0),
                         flags);
}

inline cudaError_t free_array(cudaArray_t handle) {
  if (!handle)
    return cudaSuccess;
  textures::Array *array = reinterpret_cast<textures::Array *>(handle);
  const cudaError_t status = cudaFree(array->memory.ptr);
  delete array;
  return status;
}

inline cudaError_t get_array_info(cudaChannelFormatDesc *format,
                                  cudaExtent *size, unsigned *flags,
                                  cudaArray_t handle) {
  const textures::Array *array = textures::array_at(handle);
  if (!array)
    return decudaTextureError(cudaErrorInvalidResourceHandle);
  if (format)
    *format = array->format;
  if (size)
    *size = array->extent;
  if (flags)
    *flags = array->flags;
  return cudaSuccess;
}

inline cudaError_t get_channel_format(cudaChannelFormatDesc *format,
                                      cudaArray_const_t handle) {
  return format ? get_array_info(format, nullptr, nullptr,
                                 const_cast<cudaArray_t>(handle))
                : decudaTextureError(cudaErrorInvalidValue);
}

inline cudaError_t free_mipmapped_array(cudaMipmappedArray_t handle) {
  if (!handle)
    return cudaSuccess;
  textures::Mipmap *mipmap = reinterpret_cast<textures::Mipmap *>(handle);
  for (unsigned level = 0; level < mipmap->level_count; ++level)
    (void)cudaFree(mipmap->levels[level].memory.ptr);
  const cudaError_t status = cudaFree(mipmap->images);
  delete mipmap;
  return status;
}

inline cudaError_t malloc_mipmapped_array(cudaMipmappedArray_t *result,
                                          const cudaChannelFormatDesc *format,
                                          cudaExtent size, unsigned levels,
                                          unsigned flags = 0) {
  if (!result || !format)
    return decudaTextureError(cudaErrorInvalidValue);
  textures::Mipmap *mipmap = new textures::Mipmap();
  cudaMipmappedArray_t handle = reinterpret_cast<cudaMipmappedArray_t>(mipmap);
  const cudaError_t status =
      textures::allocate_levels(*mipmap, *format, size, levels, flags);
  if (status == cudaSuccess)
    *result = handle;
  else
    (void)free_mipmapped_array(handle);
  return status;
}

inline cudaError_t get_mipmap_level(cudaArray_t *result,
                                    cudaMipmappedArray_const_t handle,
                                    unsigned level) {
  const textures::Mipmap *mipmap = textures::mipmap_at(handle);
  if (!mipmap)
    return decudaTextureError(cudaErrorInvalidResourceHandle);
  if (!result || level >= mipmap->level_count)
    return decudaTextureError(cudaErrorInvalidValue);
  *result = reinterpret_cast<cudaArray_t>(
      const_cast<textures::Array *>(&mipmap->levels[level]));
  return cudaSuccess;
}

} // namespace decuda
