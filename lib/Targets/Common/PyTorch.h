#ifndef DECUDA_LIB_TARGETS_COMMON_PYTORCH_H
#define DECUDA_LIB_TARGETS_COMMON_PYTORCH_H

#include "decuda/Targets/Emitter.h"

namespace decuda {

/// Says what setup.py needs, and flags the headers that have no rule.
void checkPyTorch(Emitter &Out);

} // namespace decuda

#endif
