// What the calls of oneMKL share.
#pragma once

#include <oneapi/mkl/exceptions.hpp>
#include <sycl/sycl.hpp>

namespace decuda::tuned {

// Intel's oneMKL has kernels for CPUs, and for Intel's own GPUs.
inline bool runs_mkl(const sycl::device &device) {
  constexpr unsigned intel = 0x8086;
  return device.is_cpu()
             ? device.get_backend() == sycl::backend::opencl
             : device.is_gpu() &&
                   device.get_info<sycl::info::device::vendor_id>() == intel;
}

// oneMKL refuses a request by throwing, before it submits any work.
template <class F> bool unless_refused(F &&body) {
  try {
    body();
    return true;
  } catch (const oneapi::mkl::exception &) {
    return false;
  }
}

} // namespace decuda::tuned
