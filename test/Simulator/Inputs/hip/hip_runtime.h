// A stand-in for HIP on the simulated GPU. It has what the tests use, with the
// behaviour of ROCm 5.2 where that differs from CUDA's.
#pragma once

#define __HIPCC__ 1
#define __AMDGCN__ 1

#define __host__
#define __device__
#define __global__
#define __constant__
#define __managed__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
// Unlike `static`, this can follow `extern`.
#define __shared__ thread_local

#include "device_math.h"
#include "hip_runtime_api.h"
#include "wavefront.h"

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define hipLaunchKernelGGL(kernel, grid, block, bytes, stream, ...)            \
  simulator::Launch(grid, block, bytes, stream).bind([](auto &&...Arguments) { \
    kernel(Arguments...);                                                      \
  })(__VA_ARGS__)

namespace simulator {

class Launch {
public:
  Launch(dim3 Grid, dim3 Block, size_t /*SharedBytes*/, hipStream_t)
      : Grid(Grid), Block(Block) {}

  // The arguments are evaluated once, on the host.
  template <class Kernel> auto bind(Kernel Call) const {
    return [*this, Call](auto... Arguments) {
      const unsigned Threads = Block.x * Block.y * Block.z;
      if (Grid.x * Grid.y * Grid.z == 0 || Threads == 0 || Threads > 1024)
        report(hipErrorInvalidConfiguration);
      else
        run(Grid, Block, [&] { Call(Arguments...); });
    };
  }

private:
  dim3 Grid, Block;
};

} // namespace simulator
