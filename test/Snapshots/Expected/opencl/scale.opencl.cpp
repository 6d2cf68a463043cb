// One kernel and its launch. docs/architecture.md follows them through the tool.
#include <CL/cl.h>
#include "decuda/device.h"
#include "decuda/kernel_source.h"
#include "decuda/launch.h"
#include <cstdio>

void scale(float *x, float a, int n) {
  decuda::kernels().enqueue("scale", x, a, n);
}

int main() {
  float *x;
  decuda::malloc_managed(&x, 4 * sizeof(float));
  for (int i = 0; i < 4; ++i)
    x[i] = i;
  decuda::launch(1, 256, [&] { scale(x, 2, 4); });
  decuda::synchronize_device();
  printf("%g\n", x[3]);
}

// The OpenCL C of this file, which the build embeds.
decuda::program &decuda::kernels() {
  static const char source[] =
#include "scale.cl.inc"
      ;
  static program embedded(source);
  return embedded;
}
