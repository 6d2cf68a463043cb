// Says what changes in one Makefile.

#ifndef DECUDA_LIB_OWNBUILD_MAKE_REWRITE_H
#define DECUDA_LIB_OWNBUILD_MAKE_REWRITE_H

#include "Variables.h"
#include "decuda/OwnBuild/BuildFile.h"

namespace decuda::make {

/// All but the line that includes decuda.mk.
BuildFileChanges rewriteMakefile(const OwnBuildJob &Job, const Makefile &File,
                                 Variables &Scope);

} // namespace decuda::make

#endif
