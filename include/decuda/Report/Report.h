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

/// A diagnostic by its file, its id and its offset.
using DiagnosticKey = std::tuple<std::string, std::string, unsigned>;

struct TargetReport {
  Status State = Status::Complete;
  /// Relative to the output folder.
  std::vector<std::string> Outputs;
  size_t Edits = 0;
  std::vector<Diagnostic> Diagnostics;
  /// For a main file: the warnings of its headers that are in branches which
  /// only other units compile.
  std::set<DiagnosticKey> Spared;

  /// Also lowers the status to what the diagnostic allows.
  void add(Diagnostic Item);
};

struct FileReport {
  std::string Text;
  /// How many of its places were rewritten before the targets saw it.
  size_t Normalized = 0;
  /// The toolkit that it was parsed with; empty for the built-in declarations.
  std::string Toolkit;
  /// The oldest ROCm that its HIP is meant for.
  std::string RocmVersion;
  std::set<Construct> Constructs;
  std::map<std::string, TargetReport, std::less<>> Targets;
  /// The absolute paths of the project files that it takes its status from.
  std::set<std::string> Includes;
};

struct Report {
  std::string Root;
  /// By absolute path.
  std::map<std::string, FileReport> Files;
  /// The paths of each program's sources, by that of its main file. Sources
  /// that belong to none count as one more, under the root's path.
  std::map<std::string, std::set<std::string>> Programs;
};

struct StatusCounts {
  size_t Complete = 0;
  size_t NeedsWork = 0;
  size_t Failed = 0;
  /// Places, where the others are files.
  size_t Reviewed = 0;
};

/// By target.
std::map<std::string, StatusCounts> countStatuses(const Report &Result);

/// A diagnostic of a file, with the targets that have it.
struct SharedDiagnostic {
  const Diagnostic *Item = nullptr;
  std::vector<std::string> Targets;
  /// Such as " (hip, sycl)"; empty if all the file's targets have it.
  std::string Qualifier;
  /// Each hint, after such a qualifier if the targets' hints differ.
  std::vector<std::pair<std::string, std::string>> Hints;
};

/// In source order.
std::vector<SharedDiagnostic> sharedDiagnostics(const FileReport &File);

std::string reportJson(const Report &Result);
std::string reportSarif(const Report &Result);

/// Clang's rendering of a parse error, with paths relative to Folder.
std::string compilerText(const Diagnostic &Item, llvm::StringRef Folder);

/// The file and line of a parse error, which may be a header's; empty for
/// another diagnostic.
std::pair<std::string, unsigned> compilerPlace(const Diagnostic &Item);

/// As Clang prints them. One that several targets share is printed once, and
/// so is a header's error.
void printDiagnostics(llvm::raw_ostream &Out, const Report &Result,
                      bool WithNotes);

struct SummaryOptions {
  /// Every file and every blocker.
  bool IsWhole = false;
  /// With the share of files that would be complete.
  bool IsAssessment = false;
};

void printSummary(llvm::raw_ostream &Out, const Report &Result,
                  SummaryOptions How);

} // namespace decuda

#endif
