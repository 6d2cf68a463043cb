// Tells a file that has been migrated from one that is still CUDA.

#ifndef DECUDA_LIB_DRIVER_MIGRATED_H
#define DECUDA_LIB_DRIVER_MIGRATED_H

#include "decuda/Targets/Target.h"

namespace decuda {

/// The target that the file at Path was migrated to, by its banner or by what
/// it includes; null for any other file.
const Target *migratedTo(llvm::StringRef Path);

} // namespace decuda

#endif
