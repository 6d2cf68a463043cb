#include <CL/cl.h>
#include "decuda/kernel_source.h"
#include "decuda/launch.h"

// A template with shared memory, a shuffle, and a barrier after an early return.
#define WARP 32

template <class T> void block_sum(const T *in, T *total, int warps) {
  decuda::kernels().enqueue<T>("block_sum", in, total, warps);
}

void sum(const int *in, int *total, decuda::stream stream) {
  decuda::launch(1, 256, 0, stream, [&] { block_sum(in, total, 5); });
}

// The OpenCL C of this file, which the build embeds.
decuda::program &decuda::kernels() {
  static const char source[] =
#include "block_sum.cl.inc"
      ;
  static program embedded(source, {
      instance<int>("block_sum", "block_sum")});
  return embedded;
}
