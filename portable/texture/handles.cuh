// How a kernel finds the description of a texture or a surface.
#pragma once

#include "description.cuh"

namespace decuda {
namespace textures {

__device__ inline const Texture &behind_object(unsigned long long object) {
  return *reinterpret_cast<const Texture *>(object);
}

// On the device, a reference begins with what decudaStoreBinding was given.
__device__ inline const Texture &behind_reference(const void *reference) {
  return *static_cast<const Texture *>(reference);
}

} // namespace textures
} // namespace decuda
