// The form of tex2DLayered with a result pointer, which does not compile in
// ROCm 5.
#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIPCC__
namespace decuda {

template <class T>
__device__ inline void fetch_2d_layered(T *texel, hipTextureObject_t object,
                                        float x, float y, int layer) {
  *texel = tex2DLayered<T>(object, x, y, layer);
}

} // namespace decuda
#endif
