// Lets the macros of a build reach kernels that are kept in a file of their
// own. The host's file puts definitions before the kernels' text, and stops a
// build whose macros that text does not allow for.

#ifndef DECUDA_TARGETS_KERNELOPTIONS_H
#define DECUDA_TARGETS_KERNELOPTIONS_H

#include "decuda/Analysis/BuildOptions.h"
#include "decuda/Targets/Target.h"

namespace decuda {

/// For each switch, the index of its state.
using SwitchStates = std::map<std::string, size_t>;

struct KernelVariant {
  SwitchStates States;
  KernelFile Kernels;
};

/// Text without the lines that define these macros.
std::string withoutDefinitions(const std::string &Text,
                               const std::set<std::string> &Names);

/// One file for all the variants, of which the first is the migration's own.
/// Each must be right for every number that a value which may vary can have.
KernelFile joinKernelVariants(llvm::ArrayRef<KernelVariant> Variants,
                              const BuildOptions &Options);

/// Lines for the start of the host's file, which check Options.Unset.
std::string earlyOptionChecks(const BuildOptions &Options);

/// The support code that the host's file needs for the checks at its end.
inline constexpr llvm::StringLiteral OptionsHeader = "decuda/options.h";

} // namespace decuda

#endif
