// The whole lines that a migrated file gains: its banner, its includes and its
// TODO comments.

#ifndef DECUDA_LIB_LINK_INSERTIONS_H
#define DECUDA_LIB_LINK_INSERTIONS_H

#include "decuda/Targets/Target.h"

namespace decuda {

struct Insertions {
  std::string Banner;
  Prologue Place;
  /// With their quotes or brackets.
  std::vector<std::string> Includes;
  llvm::ArrayRef<Diagnostic> Diagnostics;
  /// Lines for the end of the file, without the last line end.
  std::string Epilogue;
};

/// Text must be followed by a NUL.
void insertLines(llvm::StringRef Text, const Insertions &Lines,
                 std::vector<Replacement> &Sorted);

} // namespace decuda

#endif
