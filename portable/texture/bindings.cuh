// What each texture reference is bound to. CUDA reads a reference's fields when
// a kernel is launched, so a program may change them after it has bound it.
#pragma once

#include "describe.cuh"

#include <threads.h>

namespace decuda {
namespace textures {

static_assert(sizeof(Texture) <= 96, "a reference has no more room");

// Kernels that are under way keep the description that they were started with.
inline cudaError_t store(const void *reference, const Texture &description) {
  const cudaError_t status = cudaDeviceSynchronize();
  return status != cudaSuccess
             ? status
             : decudaStoreBinding(reference, &description, sizeof description);
}

inline cudaError_t take_fields(Texture &made, const textureReference &from,
                               bool is_line) {
  cudaTextureDesc wanted = cudaTextureDesc();
  for (int axis = 0; axis < 3; ++axis)
    wanted.addressMode[axis] = from.addressMode[axis];
  wanted.filterMode = from.filterMode;
  wanted.readMode = decudaReadModeOf(&from);
  wanted.sRGB = from.sRGB;
  wanted.normalizedCoords = from.normalized;
  wanted.mipmapFilterMode = from.mipmapFilterMode;
  wanted.mipmapLevelBias = from.mipmapLevelBias;
  wanted.minMipmapLevelClamp = from.minMipmapLevelClamp;
  wanted.maxMipmapLevelClamp = from.maxMipmapLevelClamp;
  return set_sampler(made, wanted, is_line);
}

class Bindings {
public:
  Bindings() : newest(nullptr) { mtx_init(&mutex, mtx_plain); }

  void add(const textureReference *reference, const Texture &description,
           bool is_line) {
    remove(reference);
    Binding *binding = new Binding();
    binding->reference = reference;
    binding->device = device_in_use();
    binding->description = description;
    binding->is_line = is_line;
    mtx_lock(&mutex);
    binding->older = newest;
    newest = binding;
    mtx_unlock(&mutex);
  }

  void remove(const textureReference *reference) {
    const int device = device_in_use();
    mtx_lock(&mutex);
    Binding **link = &newest;
    while (*link &&
           ((*link)->reference != reference || (*link)->device != device))
      link = &(*link)->older;
    Binding *binding = *link;
    if (binding)
      *link = binding->older;
    mtx_unlock(&mutex);
    delete binding;
  }

  // Passes on the fields that have changed.
  void refresh() {
    const int device = device_in_use();
    mtx_lock(&mutex);
    for (Binding *next = newest; next; next = next->older) {
      if (next->device != device)
        continue;
      Texture before;
      memcpy(&before, &next->description, sizeof before);
      take_fields(next->description, *next->reference, next->is_line);
      if (memcmp(&before, &next->description, sizeof before) != 0)
        store(next->reference, next->description);
    }
    mtx_unlock(&mutex);
  }

private:
  struct Binding {
    const textureReference *reference;
    int device;
    Texture description;
    bool is_line;
    Binding *older;
  };

  static int device_in_use() {
    int device = 0;
    cudaGetDevice(&device);
    return device;
  }

  // The Rust target has no std::mutex.
  mtx_t mutex;
  Binding *newest;
};

inline Bindings &bindings() {
  // It is never destroyed, since a program's destructors may still use it.
  static Bindings *const all = new Bindings;
  return *all;
}

inline void refresh_bindings() { bindings().refresh(); }

// The description has its resource, unless that has failed with `status`.
inline cudaError_t bind(const textureReference *reference, Texture &description,
                        cudaError_t status, bool is_line) {
  if (!reference)
    status = cudaErrorInvalidTexture;
  if (status == cudaSuccess)
    status = take_fields(description, *reference, is_line);
  if (status != cudaSuccess)
    return decudaTextureError(status);
  bindings().add(reference, description, is_line);
  decudaBeforeEachLaunch(refresh_bindings);
  return store(reference, description);
}

} // namespace textures
} // namespace decuda
