// Finds code that says, with volatile, that a warp's threads run in step.

#ifndef DECUDA_LIB_ANALYSIS_LOCKSTEP_H
#define DECUDA_LIB_ANALYSIS_LOCKSTEP_H

#include "decuda/Analysis/DeviceCode.h"

namespace decuda {

/// Waits says whether the threads of a warp meet at a call.
std::vector<const clang::BinaryOperator *>
findLockstepStores(const clang::FunctionDecl &Function,
                   llvm::function_ref<bool(const clang::CallExpr &)> Waits);

} // namespace decuda

#endif
