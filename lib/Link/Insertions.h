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
  /// One that comes before them, and that C can read.
  std::string PlainInclude;
  /// The file is C if the project's options leave its GPU code out.
  bool MayBeC = false;
  llvm::ArrayRef<Diagnostic> Diagnostics;
  /// Lines for the end of the file, without the last line end.
  std::string Epilogue;
};

/// Text must be followed by a NUL.
void insertLines(llvm::StringRef Text, const Insertions &Lines,
                 std::vector<Replacement> &Sorted);

} // namespace decuda

#endif
