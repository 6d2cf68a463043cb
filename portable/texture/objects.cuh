// Texture and surface objects.
#pragma once

#include "describe.cuh"

namespace decuda {
namespace textures {

// What an object points to, in device memory. Kernels read the first member,
// and the others answer the host's questions.
struct Object {
  Texture description;
  cudaResourceDesc resource;
  cudaTextureDesc sampling;
  cudaResourceViewDesc view;
};

inline cudaError_t set_resource(Texture &made, const cudaResourceDesc &from) {
  switch (from.resType) {
  case cudaResourceTypeArray:
    return set_array(made, array_at(from.res.array.array));
  case cudaResourceTypeMipmappedArray:
    return set_mipmap(made, mipmap_at(from.res.mipmap.mipmap));
  case cudaResourceTypeLinear:
    return set_line(made, from.res.linear.devPtr, from.res.linear.desc,
                    from.res.linear.sizeInBytes);
  case cudaResourceTypePitch2D:
    return set_rows(made, from.res.pitch2D.devPtr, from.res.pitch2D.desc,
                    from.res.pitch2D.width, from.res.pitch2D.height,
                    from.res.pitch2D.pitchInBytes);
  default:
    return cudaErrorInvalidValue;
  }
}

inline cudaError_t apply_view(Object &object) {
  const cudaResourceDesc &from = object.resource;
  if (from.resType == cudaResourceTypeArray)
    return set_view(object.description, *array_at(from.res.array.array),
                    object.view);
  if (from.resType == cudaResourceTypeMipmappedArray)
    return set_mipmap_view(object.description,
                           *mipmap_at(from.res.mipmap.mipmap), object.view);
  return cudaErrorInvalidValue;
}

// A handle is a number, or on HIP a pointer.
template <class Handle>
cudaError_t publish(Handle *handle, const Object &object) {
  void *memory = nullptr;
  const cudaError_t status = cudaMalloc(&memory, sizeof object);
  if (status != cudaSuccess)
    return status;
  *handle = Handle(reinterpret_cast<size_t>(memory));
  return cudaMemcpy(memory, &object, sizeof object, cudaMemcpyHostToDevice);
}

inline cudaError_t read_back(Object &object, unsigned long long handle,
                             bool has_result) {
  if (!handle || !has_result)
    return decudaTextureError(cudaErrorInvalidValue);
  return cudaMemcpy(&object, reinterpret_cast<const void *>(handle),
                    sizeof object, cudaMemcpyDeviceToHost);
}

} // namespace textures

inline cudaError_t create_texture_object(cudaTextureObject_t *result,
                                         const cudaResourceDesc *resource,
                                         const cudaTextureDesc *sampling,
                                         const cudaResourceViewDesc *view) {
  if (!result || !resource || !sampling)
    return decudaTextureError(cudaErrorInvalidValue);
  textures::Object object = textures::Object();
  object.resource = *resource;
  object.sampling = *sampling;
  cudaError_t status = textures::set_resource(object.description, *resource);
  if (status == cudaSuccess && view) {
    object.view = *view;
    status = textures::apply_view(object);
  }
  if (status == cudaSuccess)
    status = textures::set_sampler(object.description, *sampling,
                                   resource->resType == cudaResourceTypeLinear);
  return status == cudaSuccess ? textures::publish(result, object)
                               : decudaTextureError(status);
}

inline cudaError_t create_surface_object(cudaSurfaceObject_t *result,
                                         const cudaResourceDesc *resource) {
  if (!result || !resource || resource->resType != cudaResourceTypeArray)
    return decudaTextureError(cudaErrorInvalidValue);
  textures::Object object = textures::Object();
  object.resource = *resource;
  const cudaError_t status =
      textures::set_resource(object.description, *resource);
  return status == cudaSuccess ? textures::publish(result, object)
                               : decudaTextureError(status);
}

// This waits for the kernels that may still use the object.
inline cudaError_t destroy_texture_object(unsigned long long handle) {
  return cudaFree(reinterpret_cast<void *>(handle));
}

inline cudaError_t get_texture_resource(cudaResourceDesc *result,
                                        unsigned long long handle) {
  textures::Object object;
  const cudaError_t status =
      textures::read_back(object, handle, result != nullptr);
  if (status == cudaSuccess)
    *result = object.resource;
  return status;
}

inline cudaError_t get_texture_sampling(cudaTextureDesc *result,
                                        cudaTextureObject_t handle) {
  textures::Object object;
  const cudaError_t status =
      textures::read_back(object, size_t(handle), result != nullptr);
  if (status == cudaSuccess)
    *result = object.sampling;
  return status;
}

inline cudaError_t get_texture_view(cudaResourceViewDesc *result,
                                    cudaTextureObject_t handle) {
  textures::Object object;
  const cudaError_t status =
      textures::read_back(object, size_t(handle), result != nullptr);
  if (status == cudaSuccess)
    *result = object.view;
  return status;
}

} // namespace decuda
