// CUDA reads a texture reference's fields at each launch, and HIP when it is
// bound. So a reference is bound again when one of them changes.
#pragma once

#include "channel_format.h"

#include <atomic>
#include <hip/hip_runtime_api.h>

namespace decuda {
namespace any_gpu {

// Null until the program binds a reference.
inline std::atomic<void (*)(const textureReference &)> &rebinder() {
  static std::atomic<void (*)(const textureReference &)> function(nullptr);
  return function;
}

template <class Field>
Field &changed(const textureReference &reference, Field &field) {
  if (const auto rebind = rebinder().load())
    rebind(reference);
  return field;
}

// Corrects a format that is still the constructor's; see channel_format.h.
template <class T, int Dim, hipTextureReadMode Mode>
texture<T, Dim, Mode> &corrected(const texture<T, Dim, Mode> &reference) {
  auto &result = const_cast<texture<T, Dim, Mode> &>(reference);
  if (result.channelDesc.f == hipCreateChannelDesc<T>().f)
    result.channelDesc.f = channel_format<T>().f;
  return result;
}

} // namespace any_gpu
} // namespace decuda
