// Renders a report as one HTML page that needs no other file.

#ifndef DECUDA_REPORT_PAGE_H
#define DECUDA_REPORT_PAGE_H

#include "decuda/Edit/Edit.h"
#include "decuda/Edit/Origins.h"
#include "decuda/Report/Report.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>

namespace decuda {

/// A file that the page shows beside its source.
struct ShownOutput {
  llvm::StringRef Text;
  /// What turns the source into it, unless it is written anew.
  std::optional<llvm::ArrayRef<Replacement>> Edits;
  llvm::ArrayRef<LineOrigin> Origins;
};

/// Takes a target's name and one of the Outputs of its TargetReport.
using OutputFinder =
    llvm::function_ref<ShownOutput(llvm::StringRef, llvm::StringRef)>;

std::string reportPage(const Report &Result, OutputFinder FindOutput);

/// Whether reportPage made this text.
bool isReportPage(llvm::StringRef Text);

/// Puts the JSON of verify's results in the place of those that Page has.
void setVerification(std::string &Page, llvm::StringRef Results);

} // namespace decuda

#endif
