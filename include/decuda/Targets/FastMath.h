#ifndef DECUDA_TARGETS_FASTMATH_H
#define DECUDA_TARGETS_FASTMATH_H

#include "decuda/Targets/Emitter.h"

namespace decuda {

/// Under --use_fast_math, the entry of __sinf for sinf, and so on; else null.
const Entry *fastForm(const ParsedUnit &Unit, llvm::StringRef Function);

/// Whether the unit calls __fdiv_rn or its kin. They keep their rounding under
/// any flags, and the targets build them on plain division and roots.
bool asksForRoundedDivision(const Model &Found);

} // namespace decuda

#endif
