// The parts of a launch, for the targets that turn it into a call.
#ifndef DECUDA_TARGETS_COMMON_LAUNCHES_H
#define DECUDA_TARGETS_COMMON_LAUNCHES_H

#include "decuda/Targets/Emitter.h"

namespace decuda {

/// Keeps the gap after a token if it has a comment or a line break.
void keepGap(const Tokens &Source, TokenIndex Before, bool NeedsSpace,
             std::vector<Piece> &Pieces);

/// What is between the chevrons, as the arguments of a call.
std::vector<Piece> configurationPieces(const Launch &Item);

/// A string literal with the kernel's name, for messages at run time.
std::string kernelLabel(const Tokens &Source, TokenRange Kernel);
std::string kernelLabel(const Launch &Item);

/// A launch whose chevrons a macro gives.
struct SplitLaunch {
  const clang::CUDAKernelCallExpr *Call = nullptr;
  const SourceFile *File = nullptr;
  Span Kernel;
  Span Configuration;
};

/// Takes the chevrons out of a macro that has no more of the launch, and gives
/// its uses. Flags those that other macros split further.
std::vector<SplitLaunch> unwrapConfigurationMacro(Emitter &Out,
                                                  const Launch &Item);

/// Flags what the launches of runtime/host cannot do, where the unit may ask
/// it.
void flagLaunchLimits(Emitter &Out);

} // namespace decuda

#endif
