#include <CL/cl.h>
#include "decuda/kernel_source.h"
#include "decuda/launch.h"
#include "decuda/symbol.h"

// A struct with a method, a device variable, and a portable intrinsic.
struct Window {
  int low, high;
};

int weights;

void filter(int *pixels, Window window) {
  decuda::kernels().enqueue("filter", pixels, window);
}

void run(int *pixels, int chosen) {
  decuda::copy_to_symbol(weights, &chosen, sizeof chosen);
  decuda::launch(1, 64, [&] { filter(pixels, {0, 255}); });
}

// The OpenCL C of this file, which the build embeds.
decuda::program &decuda::kernels() {
  static const char source[] =
#include "functor.cl.inc"
      ;
  static program embedded(source, {
      variable("weights", ::weights)});
  return embedded;
}

// Its variables may be copied to before any of its kernels runs.
[[gnu::constructor(101)]] static void decuda_register() { decuda::kernels(); }
