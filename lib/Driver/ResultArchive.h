// The units' results as bytes. They only save a parse, and are read by the
// version that wrote them, so they need no keys.

#ifndef DECUDA_LIB_DRIVER_RESULTARCHIVE_H
#define DECUDA_LIB_DRIVER_RESULTARCHIVE_H

#include "decuda/Link/Unit.h"

#include <deque>

namespace decuda {

/// Without their inputs and their conditions.
void archiveResults(const std::deque<UnitResult> &Results,
                    llvm::raw_ostream &Out);
/// None if the bytes are damaged.
std::deque<UnitResult> restoreResults(llvm::StringRef Bytes);

void archiveConditions(const std::deque<UnitResult> &Results,
                       llvm::raw_ostream &Out);
void restoreConditions(llvm::StringRef Bytes, std::deque<UnitResult> &Results);

} // namespace decuda

#endif
