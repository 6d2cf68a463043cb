// The SYCL target's entry points.

#ifndef DECUDA_LIB_TARGETS_SYCL_TARGET_H
#define DECUDA_LIB_TARGETS_SYCL_TARGET_H

#include "decuda/Targets/Target.h"

namespace decuda::sycl {

void emit(Emitter &Out);
const BuildRecipe &buildRecipe();
Toolchain findToolchain();

} // namespace decuda::sycl

#endif
