// Joins two texts that were both made from a third, line by line.

#ifndef DECUDA_EDIT_MERGE_H
#define DECUDA_EDIT_MERGE_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace decuda {

struct Merged {
  std::string Text;
  /// Text has both sides of each conflict, between markers as git writes them.
  bool HasConflicts = false;
};

/// Changes to the same or to adjacent lines conflict. The result has the line
/// ends of Edited.
Merged mergeTexts(llvm::StringRef Base, llvm::StringRef Edited,
                  llvm::StringRef New);

bool hasConflictMarkers(llvm::StringRef Text);

} // namespace decuda

#endif
