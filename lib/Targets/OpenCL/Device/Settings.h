#ifndef DECUDA_TARGETS_OPENCL_DEVICE_SETTINGS_H
#define DECUDA_TARGETS_OPENCL_DEVICE_SETTINGS_H

#include "Program.h"

namespace decuda::opencl {

/// The lines that tell the compiler, and the host, how to treat the kernels.
std::string settings(const std::deque<Source> &Sources,
                     llvm::ArrayRef<const Lowered *> Functions);

} // namespace decuda::opencl

#endif
