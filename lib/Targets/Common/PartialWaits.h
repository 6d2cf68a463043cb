// For a target on which each wait of a cuda::barrier or a cuda::pipeline is the
// block's barrier. That cannot serve threads which wait in one branch for what
// others do in another, as producers and consumers do.

#ifndef DECUDA_TARGETS_COMMON_PARTIALWAITS_H
#define DECUDA_TARGETS_COMMON_PARTIALWAITS_H

#include "decuda/Targets/Emitter.h"

namespace decuda {

void flagPartialWaits(Emitter &Out);

} // namespace decuda

#endif
