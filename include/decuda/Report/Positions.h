// Turns byte offsets into the lines and columns that people read.

#ifndef DECUDA_REPORT_POSITIONS_H
#define DECUDA_REPORT_POSITIONS_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace decuda {

/// Both count from 1, and a column counts bytes, as Clang's does.
struct Position {
  unsigned Line = 1;
  unsigned Column = 1;
};

class Positions {
public:
  explicit Positions(llvm::StringRef Text);

  Position at(unsigned Offset) const;
  /// Without its line end.
  llvm::StringRef line(unsigned Number) const;

private:
  llvm::StringRef Text;
  std::vector<unsigned> Starts;
};

} // namespace decuda

#endif
