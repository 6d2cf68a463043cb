// Migrates a project's own build files. The driver finds them, and an editor
// for each build system says what changes in them.

#ifndef DECUDA_OWNBUILD_BUILDFILE_H
#define DECUDA_OWNBUILD_BUILDFILE_H

#include "decuda/Edit/Edit.h"
#include "decuda/Report/Diagnostic.h"
#include "decuda/Targets/BuildRecipe.h"
#include "decuda/Targets/Target.h"

namespace decuda {

/// Paths from the root.
using FileNames = std::set<std::string, std::less<>>;

struct BuildFile {
  /// Its path from the root.
  std::string Name;
  std::string Text;
};

struct BuildFileChanges {
  /// In any order. One inside bytes that another discards goes with them. To
  /// insert, wrap a neighbour.
  std::vector<Edit> Edits;
  /// Each warning gets a "# TODO(decuda)" line before the line of its offset,
  /// or before the first of the lines that backslashes join to that one.
  std::vector<Diagnostic> Diagnostics;
  /// Where a comment cannot start, such as inside a string.
  std::vector<Span> Unbroken;
};

struct OwnBuildJob {
  const Target &For;
  const BuildRecipe &Recipe;
  /// The sources that this run migrates, under their own names.
  const BuildPlan &Plan;
  /// Every file of the project.
  const FileNames &Files;
  /// The .cu files that are not migrated, by this run or an earlier one.
  const FileNames &StillCuda;
  llvm::StringRef Root;
};

/// The file under decuda/ that the edited build files include. If an earlier
/// run wrote it, only the entries that it lacks are added. So Head must not
/// depend on the plan, and a later entry must override an earlier one.
struct IncludedFile {
  std::string Name;
  std::string Head;
  /// Each is whole lines.
  std::vector<std::string> Entries;
  /// The texts of the files that it needs beside it, by their names.
  std::map<std::string, std::string> Companions;
};

struct BuildEditor {
  /// Whether a build starts from a file of this name, as from Makefile. The
  /// name has no folder.
  bool (*IsEntry)(llvm::StringRef FileName);
  /// Whether it is a part of a build by its name alone, as *.mk is.
  bool (*IsPart)(llvm::StringRef FileName);
  /// Those of Files that File includes, whatever their names are.
  std::vector<std::string> (*Includes)(const BuildFile &File,
                                       const FileNames &Files);
  /// The changes to each of Chosen, in its order. A file that has had them must
  /// get no more edits.
  std::vector<BuildFileChanges> (*Migrate)(const OwnBuildJob &Job,
                                           llvm::ArrayRef<BuildFile> Chosen);
  IncludedFile (*WriteIncluded)(const OwnBuildJob &Job);
  /// An entry is a part of the build of the entries in the folders above it.
  bool Nests = false;
};

llvm::ArrayRef<const BuildEditor *> buildEditors();

} // namespace decuda

#endif
