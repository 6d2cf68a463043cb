// The exceptions of Thrust, and of the algorithms beneath it.
#pragma once

#include <cuda_runtime.h>
#include <new>
#include <stdexcept>
#include <string>

namespace decuda {
namespace parallel {

struct error_category {};

struct error_code {
  cudaError_t status;

  int value() const { return status; }
  std::string message() const {
    return std::string(cudaGetErrorName(status)) + ": " +
           cudaGetErrorString(status);
  }
};

struct system_error : std::runtime_error {
  error_code cause;

  system_error(int status, error_category, const std::string &context = "")
      : std::runtime_error(context + (context.empty() ? "" : ": ") +
                           error_code{cudaError_t(status)}.message()),
        cause{cudaError_t(status)} {}
  error_code code() const { return cause; }
};

inline void check(cudaError_t status) {
  if (status == cudaErrorMemoryAllocation)
    throw std::bad_alloc();
  if (status != cudaSuccess)
    throw system_error(status, error_category());
}

} // namespace parallel
} // namespace decuda
