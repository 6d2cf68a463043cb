// What keeps programs from being complete, by root cause.

#ifndef DECUDA_REPORT_BLOCKERS_H
#define DECUDA_REPORT_BLOCKERS_H

#include "decuda/Report/Report.h"

namespace decuda {

/// The warnings or errors that one fix would end. It points into its report.
struct Blocker {
  using Place = std::pair<std::string, unsigned>;
  using Names = std::set<llvm::StringRef>;

  llvm::StringRef Id;
  /// The message, without the name that it is said of.
  llvm::StringRef Reason;
  const Diagnostic *Example = nullptr;
  /// Paths and lines. One in a header counts once, however many files read it.
  std::set<Place> Places;
  /// The paths of the files that have it.
  Names Own;
  /// Those of the files that it blocks through a header.
  Names Inherited;
  /// The programs that it blocks, and those of them that nothing else blocks.
  Names Blocked;
  Names Freed;

  /// The one whose fix gains most comes first.
  bool operator<(const Blocker &Other) const;
};

/// Sorted.
std::vector<Blocker> findBlockers(const Report &Result,
                                  llvm::StringRef TargetName);

} // namespace decuda

#endif
