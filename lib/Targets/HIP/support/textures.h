// Texture fetches that HIP gets wrong.
#pragma once

#include "texels.h"

#ifdef __HIPCC__
namespace decuda {
namespace detail {

template <class T> struct channel_of {
  using type = T;
};
template <class T, unsigned N> struct channel_of<HIP_vector_type<T, N>> {
  using type = T;
};

} // namespace detail

template <class T>
__device__ inline void fetch_2d_layered(T *texel, hipTextureObject_t object,
                                        float x, float y, int layer) {
  *texel = tex2DLayered<T>(object, x, y, layer);
}

// One component, 0 to 3, of the four texels around (x, y). HIP's own function
// takes 0 for the last component.
template <class T>
__device__ inline T gather_2d(hipTextureObject_t object, float x, float y,
                              int component = 0) {
  using Point = float __attribute__((ext_vector_type(2)));
  const auto image = (detail::image_descriptor)object;
  const auto sampler = image + HIP_SAMPLER_OBJECT_OFFSET_DWORD;
  const Point point = {x, y};
  const auto texels =
      component == 0   ? __ockl_image_gather4r_2D(image, sampler, point)
      : component == 1 ? __ockl_image_gather4g_2D(image, sampler, point)
      : component == 2 ? __ockl_image_gather4b_2D(image, sampler, point)
                       : __ockl_image_gather4a_2D(image, sampler, point);
  const int type = sizeof(T) == 4   ? detail::uint8_channel
                   : sizeof(T) == 8 ? detail::uint16_channel
                                    : detail::uint32_channel;
  return detail::shrink_texel<T>(detail::same_bits<float4>(texels), type);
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
