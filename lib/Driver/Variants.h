// What a kernel becomes depends on its types and constants, so a unit is read
// again for the other settings of its build options, and the results are
// joined.

#ifndef DECUDA_LIB_DRIVER_VARIANTS_H
#define DECUDA_LIB_DRIVER_VARIANTS_H

#include "Reading.h"

namespace decuda {

/// Unset for a macro that is to be undefined.
using MacroSettings = std::map<std::string, std::optional<std::string>>;

/// Makes the kernels that Own has for this target follow Own.Options, or else
/// stop the build.
void addVariants(Reading &Own, const std::string &TargetName,
                 llvm::function_ref<Reading(const MacroSettings &)> ReadWith);

} // namespace decuda

#endif
