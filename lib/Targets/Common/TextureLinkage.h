// Each file has texture references of its own, even if they are not static.

#ifndef DECUDA_LIB_TARGETS_COMMON_TEXTURELINKAGE_H
#define DECUDA_LIB_TARGETS_COMMON_TEXTURELINKAGE_H

#include "decuda/Targets/Emitter.h"

namespace decuda {

/// Makes static those that two units of a program define.
void separateTextureReferences(Emitter &Out);

} // namespace decuda

#endif
