// Texture fetches that are broken in ROCm 5.
#pragma once

#include "texels.h"

#ifdef __HIPCC__
namespace decuda {

template <class T>
__device__ inline void fetch_2d_layered(T *texel, hipTextureObject_t object,
                                        float x, float y, int layer) {
  *texel = tex2DLayered<T>(object, x, y, layer);
}

// One component, 0 to 3, of the four texels around (x, y). HIP's own function
// numbers the components differently from release to release.
template <class T>
__device__ inline T gather_2d(hipTextureObject_t object, float x, float y,
                              int component = 0) {
  using Descriptor = __attribute__((address_space(4))) unsigned int *;
  using Point = float __attribute__((ext_vector_type(2)));
  const Descriptor image = (Descriptor)object,
                   sampler = image + HIP_SAMPLER_OBJECT_OFFSET_DWORD;
  const Point point = {x, y};
  const auto texels =
      component == 0   ? __ockl_image_gather4r_2D(image, sampler, point)
      : component == 1 ? __ockl_image_gather4g_2D(image, sampler, point)
      : component == 2 ? __ockl_image_gather4b_2D(image, sampler, point)
                       : __ockl_image_gather4a_2D(image, sampler, point);
  return detail::shrink_texel<T>(detail::same_bits<float4>(texels));
}

template <class T>
__device__ inline void gather_2d(T *texels, hipTextureObject_t object, float x,
                                 float y, int component = 0) {
  *texels = gather_2d<T>(object, x, y, component);
}

template <class T, hipTextureReadMode Mode,
          class Channel = typename std::conditional<
              Mode == hipReadModeElementType,
              typename detail::channel_of<T>::type, float>::type>
__device__ inline HIP_vector_type<Channel, 4>
gather_2d(texture<T, hipTextureType2D, Mode> reference, float x, float y,
          int component = 0) {
  return gather_2d<HIP_vector_type<Channel, 4>>(reference.textureObject, x, y,
                                                component);
}

} // namespace decuda
#endif
