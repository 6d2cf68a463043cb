// The comments with which a user marks a place as reviewed.

#ifndef DECUDA_REPORT_REVIEW_H
#define DECUDA_REPORT_REVIEW_H

#include "decuda/Report/Diagnostic.h"

#include "llvm/ADT/ArrayRef.h"

namespace decuda {

/// Makes a note of each warning whose id such a comment names on its line.
/// Text must be followed by a NUL.
void markReviewed(llvm::StringRef Text,
                  llvm::MutableArrayRef<Diagnostic> Diagnostics,
                  bool IsSource = true);

} // namespace decuda

#endif
