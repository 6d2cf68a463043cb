// Follows a project that was moved or cloned with its output folder.

#ifndef DECUDA_LIB_DRIVER_RELOCATION_H
#define DECUDA_LIB_DRIVER_RELOCATION_H

#include "OutputFolder.h"

namespace decuda {

/// If Named lies in a new place of the project that Folder remembers, changes
/// the remembered paths to that place.
void followProject(OutputFolder &Folder, llvm::StringRef Named);

} // namespace decuda

#endif
