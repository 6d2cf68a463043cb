// Migrates a project's CMake files.
//
// The edits take CUDA out and include decuda/decuda.cmake. That file does the
// rest once all targets are known, so it does not matter how a target got its
// sources: from a list, a glob or a macro.

#ifndef DECUDA_LIB_OWNBUILD_CMAKE_EDITOR_H
#define DECUDA_LIB_OWNBUILD_CMAKE_EDITOR_H

#include "decuda/OwnBuild/BuildFile.h"

namespace decuda::cmake {

const BuildEditor &editor();

/// Whether the sources do, and the target has a compiler of its own.
bool usesOpenMP(const OwnBuildJob &Job);

IncludedFile writeIncluded(const OwnBuildJob &Job);

} // namespace decuda::cmake

#endif
