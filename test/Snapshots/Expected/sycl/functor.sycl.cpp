#include <sycl/sycl.hpp>
#include "decuda/kernel_source.h"
#include "decuda/launch.h"
#include "decuda/min_max.h"
#include "decuda/symbol.h"
#include "decuda/portable/integers/dot_products.h"

// A struct with a method, a device variable, and a portable intrinsic.
struct Window {
  int low, high;
  int operator()(int x) const { return decuda::minimum(decuda::maximum(x, low), high); }
};

static decuda::device_variable<int> weights;

void filter(int *pixels, Window window) {
  const auto item = decuda::item();
  int &pixel = pixels[item.get_local_id(2)];
  pixel = window(decuda::dot4(pixel, weights.get(), 0));
}

void run(int *pixels, int chosen) {
  decuda::copy_to_symbol(weights, &chosen, sizeof chosen);
  decuda::parallel_for(1, 64, [=, window = Window{0, 255}] { filter(pixels, window); }, "filter");
}
