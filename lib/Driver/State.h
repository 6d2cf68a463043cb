// What an output folder remembers, so that a later run can add to it.

#ifndef DECUDA_LIB_DRIVER_STATE_H
#define DECUDA_LIB_DRIVER_STATE_H

#include "decuda/Link/Unit.h"

#include "llvm/Support/Error.h"

#include <deque>

namespace decuda {

struct State {
  std::string Root;
  /// The hash of each file as it was written, by its name in the folder.
  std::map<std::string, std::string> Written;
  /// From another version of the tool, only the inputs and the names of their
  /// targets are kept.
  std::deque<UnitResult> Results;
};

std::string encodeState(const State &Value);
llvm::Expected<State> decodeState(llvm::StringRef Bytes);

} // namespace decuda

#endif
