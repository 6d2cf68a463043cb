// Finds the threads of a block that wait at different barriers, and hand each
// other data across them. A GPU lets such barriers meet, while the rewrite runs
// one side after the other.

#ifndef DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_RIVALS_H
#define DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_RIVALS_H

#include "Draft.h"

namespace decuda::convergence {

/// IsPaired tells the branches whose barriers the rewrite does let meet.
void flagRivalBarriers(
    const Draft &Edits,
    llvm::function_ref<bool(const clang::IfStmt &)> IsPaired);

} // namespace decuda::convergence

#endif
