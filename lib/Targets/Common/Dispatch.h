// What the targets share that turn an indirect call into a choice by number.

#ifndef DECUDA_LIB_TARGETS_COMMON_DISPATCH_H
#define DECUDA_LIB_TARGETS_COMMON_DISPATCH_H

#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Targets/Emitter.h"

namespace decuda {

/// Flags the indirect calls for which another unit has a candidate that this
/// one lacks, and the calls with no written callee that lead to a barrier.
void checkIndirectCalls(Emitter &Out, const DeviceCode &Code);

} // namespace decuda

#endif
