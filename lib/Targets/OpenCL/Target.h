// The OpenCL target's entry points.
#ifndef DECUDA_TARGETS_OPENCL_TARGET_H
#define DECUDA_TARGETS_OPENCL_TARGET_H

#include "decuda/Targets/Target.h"

namespace decuda::opencl {

void emit(Emitter &Out);
const BuildRecipe &buildRecipe();
Toolchain findToolchain();

} // namespace decuda::opencl

#endif
