// Room for a shared variable whose constructor must not run, as in CUDA.
#pragma once

namespace decuda {

template <class T> struct unconstructed {
  alignas(T) unsigned char bytes[sizeof(T)];

  __device__ T &get() { return *reinterpret_cast<T *>(bytes); }
};

} // namespace decuda
