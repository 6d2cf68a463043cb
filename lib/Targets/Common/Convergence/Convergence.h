// Keeps every thread in the control flow that leads to a barrier or a warp
// operation. A thread that CUDA would let go on without it stays, idle, under a
// flag. Code whose threads never part at such a point is left alone.
//
//   if (i >= n) return;        bool active = true;
//   s[i] = in[i];              if (i >= n) active = false;
//   __syncthreads();           if (active) s[i] = in[i];
//                              __syncthreads();
//                              if (!active) return;
#ifndef DECUDA_TARGETS_COMMON_CONVERGENCE_CONVERGENCE_H
#define DECUDA_TARGETS_COMMON_CONVERGENCE_CONVERGENCE_H

#include "Draft.h"

namespace decuda {

/// The support code that the rewrite of C++ calls.
struct ConvergenceHelpers {
  convergence::Dialect Words;
  /// A function of a flag and a lambda, which gives zero if the flag is false.
  std::string When;
  /// A function that stands for "?:" and lets all threads into both sides.
  std::string Either;
  /// A function of a flag, a variable and a value.
  std::string AssignIf;
  /// A template of a function that is a template's parameter. Given a flag, it
  /// returns what to call in that one's place.
  std::string AtWork;
  std::string AtWorkHeader;
  /// The header that has the others.
  std::string Header;
};

/// Edits the source itself, for a target whose kernels stay C++.
void keepThreadsTogether(Emitter &Out, const DeviceCode &Code,
                         const ConvergenceHelpers &Helpers,
                         bool WarpsWaitAsBlock);

} // namespace decuda

#endif
