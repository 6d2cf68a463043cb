// A second program, whose kernels print and whose variables the first one sees.
#include "checks.h"

#include "device.h"

extern int weights[];
int elsewhere = 100;
static int own = -1;

void print_in_order() {
  std::puts("before the launch");
  OK(start({1, 1}, "say", 1));
  OK(start({1, 1}, "say", 2));
  std::puts("after the launch");
  OK(decuda::synchronize_device());
  std::puts("after the wait");
}

decuda::program &decuda::kernels() {
  static program all(
      "__kernel void say(int n, __global int *own, __global int *weights) {\n"
      "  printf(\"kernel %d %d %d\\n\", n, *own, weights[1]);\n"
      "}\n",
      {variable("own", ::own), variable("elsewhere", ::elsewhere),
       variable("weights", ::weights)});
  return all;
}

[[gnu::constructor(101)]] static void decuda_register() { decuda::kernels(); }
