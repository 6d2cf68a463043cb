// The OpenCL target's entry points.
#ifndef DECUDA_TARGETS_OPENCL_TARGET_H
#define DECUDA_TARGETS_OPENCL_TARGET_H

#include "decuda/Targets/Target.h"

namespace decuda::opencl {

void emit(Emitter &Out);
std::string cmakeLists(const BuildPlan &Plan);
Toolchain findToolchain();

} // namespace decuda::opencl

#endif
