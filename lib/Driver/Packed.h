// Compressed bytes.

#ifndef DECUDA_LIB_DRIVER_PACKED_H
#define DECUDA_LIB_DRIVER_PACKED_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"

#include <vector>

namespace decuda {

struct Packed {
  size_t Size = 0;
  std::vector<uint8_t> Bytes;

  /// What Write writes, which is never in memory as a whole.
  static Packed of(llvm::function_ref<void(llvm::raw_ostream &)> Write);
  /// Empty if it is damaged.
  llvm::SmallVector<uint8_t, 0> unpack() const;
};

} // namespace decuda

#endif
