// Sharing with OpenGL. HIP attaches to the current OpenGL context only in
// hipGLGetDevices, which a CUDA program need not call.
#pragma once

#include <hip/hip_runtime_api.h>
#if HIP_VERSION_MAJOR >= 6
#include <hip/hip_gl_interop.h>
#endif

namespace decuda {

inline hipError_t attach_to_gl() {
  unsigned count = 0;
  int device = 0;
  return hipGLGetDevices(&count, &device, 1, hipGLDeviceListAll);
}

inline hipError_t register_gl_buffer(hipGraphicsResource_t *resource,
                                     unsigned buffer, unsigned flags) {
  const hipError_t status = attach_to_gl();
  return status == hipSuccess
             ? hipGraphicsGLRegisterBuffer(resource, buffer, flags)
             : status;
}

inline hipError_t register_gl_image(hipGraphicsResource_t *resource,
                                    unsigned image, unsigned target,
                                    unsigned flags) {
  const hipError_t status = attach_to_gl();
  return status == hipSuccess
             ? hipGraphicsGLRegisterImage(resource, image, target, flags)
             : status;
}

} // namespace decuda
