// The result of a run for each file and target, and its renderings.

#ifndef DECUDA_REPORT_REPORT_H
#define DECUDA_REPORT_REPORT_H

#include "decuda/Analysis/Construct.h"
#include "decuda/Report/Diagnostic.h"

#include "llvm/Support/raw_ostream.h"

#include <map>
#include <set>
#include <vector>

namespace decuda {

/// From best to worst.
enum class Status : std::uint8_t { Complete, NeedsWork, Failed };

llvm::StringRef statusName(Status Value);

struct TargetReport {
  Status State = Status::Complete;
  /// Relative to the output folder.
  std::vector<std::string> Outputs;
  size_t Edits = 0;
  std::vector<Diagnostic> Diagnostics;

  /// Also lowers the status to what the diagnostic allows.
  void add(Diagnostic Item);
};

struct FileReport {
  std::string Text;
  /// The toolkit that it was parsed with; empty for the built-in declarations.
  std::string Toolkit;
  std::set<Construct> Constructs;
  std::map<std::string, TargetReport, std::less<>> Targets;
};

struct Report {
  std::string Root;
  /// By absolute path.
  std::map<std::string, FileReport> Files;
};

std::string reportJson(const Report &Result);

/// As Clang prints them. One that several targets share is printed once.
void printDiagnostics(llvm::raw_ostream &Out, const Report &Result,
                      bool WithNotes);

void printSummary(llvm::raw_ostream &Out, const Report &Result, bool EveryFile);

} // namespace decuda

#endif
