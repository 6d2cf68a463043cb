// Works out what the build file of a target's folder has to build.

#ifndef DECUDA_LINK_BUILDPLAN_H
#define DECUDA_LINK_BUILDPLAN_H

#include "decuda/Link/Programs.h"
#include "decuda/Targets/BuildPlan.h"

namespace decuda {

/// OutputNames has each unit's file in the target folder, by source path.
BuildPlan planBuild(const std::vector<Program> &All, llvm::StringRef TargetName,
                    llvm::StringRef Root,
                    const std::map<std::string, std::string> &OutputNames);

/// Warns of a path that CMake, Make or Ninja would misread.
std::optional<Diagnostic> checkPaths(const UnitResult &Unit,
                                     llvm::StringRef TargetName,
                                     llvm::StringRef Root);

} // namespace decuda

#endif
