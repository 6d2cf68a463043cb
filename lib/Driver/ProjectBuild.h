// Migrates the project's own build along with its sources.

#ifndef DECUDA_LIB_DRIVER_PROJECTBUILD_H
#define DECUDA_LIB_DRIVER_PROJECTBUILD_H

#include "Deliver.h"
#include "decuda/Targets/BuildPlan.h"

namespace decuda {

/// Adds the build files of those sources of Plan that Tree still has. The names
/// of outputs in Result start with OutputPrefix.
void addProjectBuild(const Target &For, BuildPlan Plan,
                     llvm::StringRef OutputPrefix, OutputTree &Tree,
                     Report &Result);

/// Gives a target's folder the project's files that Tree lacks. Returns the
/// copies that are kept as the user edited them, though their originals
/// changed.
std::vector<std::string> copyOtherFiles(llvm::StringRef TargetName,
                                        const OutputTree &Tree, bool Force,
                                        OutputFolder &Folder);

} // namespace decuda

#endif
