// Atomic addition of __half, bfloat16 and their pairs.
#pragma once

#include "atomics.h"
#include "bfloat16.h"
#include "half_operators.h"

namespace decuda {

#define DECUDA_HALF_ATOMIC_ADD(T)                                              \
  __host__ __device__ inline T atomic_add(T *address, T value) {               \
    return detail::atomic_update(address, [=](T sum) { return sum + value; }); \
  }

DECUDA_HALF_ATOMIC_ADD(__half)
DECUDA_HALF_ATOMIC_ADD(__half2)
DECUDA_HALF_ATOMIC_ADD(bfloat16)
DECUDA_HALF_ATOMIC_ADD(bfloat16_pair)

#undef DECUDA_HALF_ATOMIC_ADD

} // namespace decuda
