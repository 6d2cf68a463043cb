// CUDA's conversions between threadIdx and its kin, uint3 and dim3.
#pragma once

#include <hip/hip_runtime.h>

namespace decuda {

template <class Index> __host__ __device__ uint3 as_uint3(const Index &index) {
  return make_uint3(index.x, index.y, index.z);
}

__host__ __device__ inline dim3 as_dim3(const uint3 &size) {
  return dim3(size.x, size.y, size.z);
}
// For the other instances of a template.
__host__ __device__ inline dim3 as_dim3(dim3 size) { return size; }

} // namespace decuda
