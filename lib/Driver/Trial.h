// Builds and runs one program, and says how that went.

#ifndef DECUDA_LIB_DRIVER_TRIAL_H
#define DECUDA_LIB_DRIVER_TRIAL_H

#include "decuda/Driver/Options.h"
#include "decuda/Report/Compare.h"

namespace decuda {

struct Trial {
  enum Kind : std::uint8_t { Matched, Ran, NotRun, Differs, Failed };

  Kind Result = NotRun;
  /// One line for the user.
  std::string Row;
  /// What the compiler or the program said.
  std::string Details;
  /// The standard output of a program that ran to its end.
  std::string Printed;
  /// A target's name, or "cuda" for the original.
  std::string Target;
  /// The executable's name, if it is known.
  std::string Program;
  /// What it was compared with: "expected", "cuda" or a target's name.
  std::string Reference;
  std::optional<Difference> FirstDifference;
  /// The end of the row: the libraries that the build did not find.
  std::string Advice;
};

/// Builds the target's folder in Folder, and runs the program.
llvm::Expected<Trial> tryTarget(const Target &For, llvm::StringRef Folder,
                                const Options &Request);

Trial tryProgram(const std::string &Path, const Toolchain &Tools,
                 const Options &Request);

} // namespace decuda

#endif
