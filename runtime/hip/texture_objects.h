// Texture and surface objects, on any GPU; see texture_units.h.
#pragma once

#include "portable/texture/objects.h"
#include "texture_units.h"

namespace decuda {
namespace any_gpu {

inline hipError_t create_texture_object(hipTextureObject_t *result,
                                        const hipResourceDesc *resource,
                                        const hipTextureDesc *sampling,
                                        const hipResourceViewDesc *view) {
  return has_texture_units()
             ? hipCreateTextureObject(result, resource, sampling, view)
             : decuda::create_texture_object(result, resource, sampling, view);
}

inline hipError_t create_surface_object(hipSurfaceObject_t *result,
                                        const hipResourceDesc *resource) {
  return has_texture_units() ? hipCreateSurfaceObject(result, resource)
                             : decuda::create_surface_object(result, resource);
}

inline hipError_t destroy_texture_object(hipTextureObject_t object) {
  return has_texture_units()
             ? hipDestroyTextureObject(object)
             : decuda::destroy_texture_object(reinterpret_cast<size_t>(object));
}

inline hipError_t destroy_surface_object(hipSurfaceObject_t object) {
  return has_texture_units()
             ? hipDestroySurfaceObject(object)
             : decuda::destroy_texture_object(reinterpret_cast<size_t>(object));
}

inline hipError_t get_texture_resource(hipResourceDesc *result,
                                       hipTextureObject_t object) {
  return has_texture_units() ? hipGetTextureObjectResourceDesc(result, object)
                             : decuda::get_texture_resource(
                                   result, reinterpret_cast<size_t>(object));
}

inline hipError_t get_texture_sampling(hipTextureDesc *result,
                                       hipTextureObject_t object) {
  return has_texture_units() ? hipGetTextureObjectTextureDesc(result, object)
                             : decuda::get_texture_sampling(result, object);
}

inline hipError_t get_texture_view(hipResourceViewDesc *result,
                                   hipTextureObject_t object) {
  return has_texture_units()
             ? hipGetTextureObjectResourceViewDesc(result, object)
             : decuda::get_texture_view(result, object);
}

} // namespace any_gpu
} // namespace decuda
