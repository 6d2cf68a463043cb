// One kernel and its launch. docs/architecture.md follows them through the tool.
#include <sycl/sycl.hpp>
#include "decuda/device.h"
#include "decuda/kernel_source.h"
#include "decuda/launch.h"
#include <cstdio>

void scale(float *x, float a, int n) {
  const auto item = decuda::item();
  int i = item.get_group(2) * item.get_local_range(2) + item.get_local_id(2);
  if (i < n)
    x[i] *= a;
}

int main() {
  float *x;
  decuda::malloc_managed(&x, 4 * sizeof(float));
  for (int i = 0; i < 4; ++i)
    x[i] = i;
  decuda::parallel_for(1, 256, [=] { scale(x, 2, 4); }, "scale");
  decuda::synchronize_device();
  printf("%g\n", x[3]);
}
