// The HIP target's entry points.

#ifndef DECUDA_LIB_TARGETS_HIP_TARGET_H
#define DECUDA_LIB_TARGETS_HIP_TARGET_H

#include "decuda/Targets/Target.h"

namespace decuda::hip {

void emit(Emitter &Out);
const BuildRecipe &buildRecipe();
Toolchain findToolchain();

} // namespace decuda::hip

#endif
