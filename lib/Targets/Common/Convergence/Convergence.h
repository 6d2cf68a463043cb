// Keeps every thread in the control flow that leads to a barrier or a warp
// operation. A thread that CUDA would let go on without it stays, idle, under a
// flag. Code whose threads never part at such a point is left alone.

#ifndef DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_CONVERGENCE_H
#define DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_CONVERGENCE_H

#include "decuda/Analysis/Divergence.h"
#include "decuda/Targets/Emitter.h"

namespace decuda {

/// How a target spells what the rewrite adds.
struct ConvergenceDialect {
  /// Functions of one condition, which tell whether any thread meets it.
  std::string AnyInBlock;
  std::string AnyInWarp;
  /// A statement.
  std::string SyncWarp;
  /// A function of a flag and a lambda, which gives zero if the flag is false.
  std::string When;
  /// A function that stands for "?:" and lets all threads into both sides.
  std::string Either;
  /// The header that has them.
  std::string Header;
};

void keepThreadsTogether(Emitter &Out, const DeviceCode &Code,
                         const ConvergenceDialect &Dialect);

} // namespace decuda

#endif
