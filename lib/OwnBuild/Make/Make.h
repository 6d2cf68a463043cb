// The editor of Makefiles.

#ifndef DECUDA_LIB_OWNBUILD_MAKE_MAKE_H
#define DECUDA_LIB_OWNBUILD_MAKE_MAKE_H

#include "decuda/OwnBuild/BuildFile.h"

namespace decuda::make {

const BuildEditor &editor();

/// decuda.mk, and the scripts that it runs.
IncludedFile writeIncluded(const OwnBuildJob &Job);

} // namespace decuda::make

#endif
