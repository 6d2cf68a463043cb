// What a caller can choose about the targets.

#ifndef DECUDA_TARGETS_CHOICES_H
#define DECUDA_TARGETS_CHOICES_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace decuda {
struct Target;

/// Null if there is none of this name.
const Target *findTarget(llvm::StringRef Name);

struct TargetOptions {
  bool KeepChevrons = false;
  /// SYCL's warps need no sub-groups.
  bool WarpsInLocalMemory = false;
  /// The oldest ROCm that the output has to build with.
  std::string RocmVersion = "5.2";
};

} // namespace decuda

#endif
