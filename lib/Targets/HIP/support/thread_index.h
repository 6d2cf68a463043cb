// threadIdx and blockIdx as the uint3 that they are in CUDA.
#pragma once

#include <hip/hip_runtime.h>

namespace decuda {

template <class Index> __device__ uint3 as_uint3(const Index &index) {
  return make_uint3(index.x, index.y, index.z);
}

} // namespace decuda
