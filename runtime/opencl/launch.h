// All that a file with kernels needs. Each kernel leaves a host function
// behind:
//
//   void saxpy(int n, float a, const float *x, float *y) {
//     decuda::kernels().enqueue("saxpy", n, a, x, y);
//   }
//
// configuration.h shows how to call it.
#pragma once

#include "program.h"

namespace decuda {

// Each main file defines its own, with the text that embed.cmake makes. GCC
// warns of one that does not, whatever the attribute says.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
[[maybe_unused]] static program &kernels();
#pragma GCC diagnostic pop

} // namespace decuda
