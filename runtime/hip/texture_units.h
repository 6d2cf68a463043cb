// gfx942 and gfx950 have no texture units. The functions in decuda::any_gpu
// take the place of HIP's for arrays, textures and surfaces: they call HIP's
// own where the GPU has the units, and portable code over plain memory where it
// does not. Define DECUDA_PORTABLE_TEXTURES in all files to take that code on
// every GPU.
#pragma once

#include <cstring>
#include <hip/hip_runtime_api.h>

// Kernels must come to the same answer as has_texture_units.
#if defined(DECUDA_PORTABLE_TEXTURES) || defined(__gfx940__) ||                \
    defined(__gfx941__) || defined(__gfx942__) || defined(__gfx950__) ||       \
    defined(__gfx9_4_generic__)
#define DECUDA_HAS_TEXTURE_UNITS 0
#else
#define DECUDA_HAS_TEXTURE_UNITS 1
#endif

namespace decuda {

inline bool has_texture_units() {
#ifdef DECUDA_PORTABLE_TEXTURES
  return false;
#else
  int device = 0;
  hipDeviceProp_t properties;
  // With no device, HIP's own function has the error to tell.
  if (hipGetDevice(&device) != hipSuccess ||
      hipGetDeviceProperties(&properties, device) != hipSuccess)
    return true;
  return std::strncmp(properties.gcnArchName, "gfx94", 5) != 0 &&
         std::strncmp(properties.gcnArchName, "gfx95", 5) != 0;
#endif
}

// Only a call that fails can leave a last error, which is then "invalid value".
inline hipError_t texture_error(hipError_t code) {
  static_cast<void>(hipGetDevice(nullptr));
  return code;
}

} // namespace decuda
