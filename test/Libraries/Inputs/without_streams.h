// Lets Thrust's back end for the host take a policy with a stream.
#pragma once

#include <thrust/execution_policy.h>

using cudaStream_t = int;
inline void cudaStreamCreate(cudaStream_t *) {}

namespace thrust::cuda {
constexpr struct {
  auto on(cudaStream_t) const { return thrust::device; }
} par;
} // namespace thrust::cuda
