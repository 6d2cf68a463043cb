// threadIdx and blockIdx as the uint3 that they are in CUDA, and a dim3 as the
// uint3 that it converts to.
#pragma once

#include <hip/hip_runtime.h>

namespace decuda {

template <class Index> __device__ uint3 as_uint3(const Index &index) {
  return make_uint3(index.x, index.y, index.z);
}

__host__ __device__ inline uint3 as_uint3(const dim3 &size) {
  return make_uint3(size.x, size.y, size.z);
}

} // namespace decuda
