// What the user asked for.

#ifndef DECUDA_DRIVER_OPTIONS_H
#define DECUDA_DRIVER_OPTIONS_H

#include "decuda/Targets/Choices.h"

#include "llvm/Support/Error.h"

namespace decuda {

enum class Delivery : std::uint8_t { Folder, DryRun, Diff, InPlace };

struct Options {
  /// Files and folders; for list-apis, names; for explain, ids.
  std::vector<std::string> Inputs;
  /// What follows "--": for verify, the program's arguments; for record, the
  /// build's command.
  std::vector<std::string> CompilerFlags;
  std::vector<std::string> MappingFolders;
  /// Regular expressions. If there are any, an input's path must hold one.
  std::vector<std::string> PathPatterns;
  /// Empty for all.
  std::vector<const Target *> Targets;
  std::optional<std::string> Output;
  std::string Database;
  std::string Root;
  std::string Filter;
  std::string ExportFixes;
  std::string CudaPath;
  std::string Expect;
  std::string Program;
  /// In seconds, for one run of a program.
  unsigned Timeout = 60;
  TargetOptions ForTargets;
  Delivery Mode = Delivery::Folder;
  /// 0 for every core.
  unsigned Jobs = 0;
  /// The output folder gets the project's own build, and its other files.
  bool OwnBuild = false;
  bool Force = false;
  bool Format = false;
  bool Strict = false;
  bool Banner = true;
  bool Verbose = false;
  bool AsJson = false;
  /// Print a line for each file, where no terminal can show a bar.
  bool ListProgress = false;
  /// The file for a SARIF log, or "-" for the standard output.
  std::string Sarif;
  /// For verify: how far numbers may differ, and patterns of lines to drop.
  std::optional<double> Tolerance;
  std::vector<std::string> IgnoredLines;
  /// Patterns of the files and folders that are no inputs.
  std::vector<std::string> Excluded;
  /// For verify: arguments for CMake's configure step, or for make.
  std::vector<std::string> BuildOptions;

  std::string outputFolder() const { return Output.value_or("decuda-out"); }
  std::vector<const Target *> chosenTargets() const;
};

/// A mistake in the call, as opposed to a failure while carrying it out.
inline llvm::Error wrongCall(const llvm::Twine &Message) {
  return llvm::createStringError(std::errc::invalid_argument, "%s",
                                 Message.str().c_str());
}

inline llvm::Error wrongCall(llvm::Error Cause) {
  return wrongCall(llvm::toString(std::move(Cause)));
}

} // namespace decuda

#endif
