// What a kernel tells the launches around it.
#pragma once

namespace decuda {

// The handle is the address of the condition.
__device__ inline void set_condition(unsigned long long handle,
                                     unsigned value) {
  *reinterpret_cast<unsigned *>(handle) = value;
}

// A kernel never starts before the one that it follows has ended.
__device__ inline void wait_for_earlier_kernel() {}
__device__ inline void let_next_kernel_start() {}

} // namespace decuda
