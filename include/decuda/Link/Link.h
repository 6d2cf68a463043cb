// Joins the units' results into one target's folder.

#ifndef DECUDA_LINK_LINK_H
#define DECUDA_LINK_LINK_H

#include "decuda/Edit/Origins.h"
#include "decuda/Link/Unit.h"
#include "decuda/Normalize/Normalize.h"
#include "decuda/Report/Report.h"
#include "decuda/Targets/BuildPlan.h"

#include "llvm/Support/Error.h"

namespace decuda {

struct LinkOptions {
  /// The output takes the sources' place.
  bool InPlace = false;
  /// The sources keep their names, and their build is the project's own.
  bool OwnBuild = false;
  bool Banner = true;
  bool Format = false;
};

struct OutputFile {
  std::string Text;
  /// The input that it is made from; empty for build files and support code.
  std::string Source;
  std::vector<Replacement> Replacements;
  /// For a file of kernels, the input that they come from.
  std::string KernelsOf;
  /// For a file that is written anew, places in its owner.
  std::vector<LineOrigin> Origins;
  /// It holds all of the file that the root has under its name.
  bool ExtendsPresent = false;
  /// It is one of the project's own.
  bool IsBuildFile = false;

  const std::string &owner() const {
    return Source.empty() ? KernelsOf : Source;
  }
};

/// Units that have nothing for the target are passed over. Each file's outcome
/// is added to Result.
struct LinkJob {
  const Target &For;
  const Units &All;
  const LinkOptions &Options;
  Report &Result;
  /// Gets what there is to build, from a target whose files are edits.
  BuildPlan *Plan = nullptr;
};

/// Starts a report with the text and the constructs of the files under Root.
llvm::Expected<Report> describeFiles(const Units &All, llvm::StringRef Root);

/// The units' offsets count in normalised text. This lends a report that text
/// for the link, and then turns all that it says to the text on disk.
class OriginalText {
public:
  explicit OriginalText(Report &Result);

  /// Makes the replacements apply to the text on disk.
  void restore(OutputTree &Tree) const;
  void restore(Report &Result) const;

private:
  /// Only the files that differ, by path.
  std::map<std::string, NormalizedText> Files;
};

/// The link step of a target whose files are edits of their sources.
llvm::Expected<OutputTree> linkEdits(const LinkJob &Job);

/// Gives each file the worst status of those that it includes.
void spreadStatus(const Units &All, Report &Result);

void listPrograms(const Units &All, Report &Result);

} // namespace decuda

#endif
