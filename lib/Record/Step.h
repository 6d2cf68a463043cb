// One command of a compiler, a linker or an archiver: what it reads and makes.

#ifndef DECUDA_LIB_RECORD_STEP_H
#define DECUDA_LIB_RECORD_STEP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>
#include <vector>

namespace decuda {

/// Whether the tool's name is Kind, apart from a prefix and a version.
bool isTool(llvm::StringRef Program, llvm::StringRef Kind);

/// Paths are as the command has them, unless noted.
struct Step {
  enum Job : std::uint8_t {
    /// It prints something, or changes a product in place.
    Other,
    Preprocess,
    /// It makes one file from each source.
    Compile,
    /// It joins objects into an object.
    Combine,
    Archive,
    SharedLibrary,
    Executable,
  };

  Job Does = Other;
  std::string Directory;
  /// With the words of response files, which may not outlive the build.
  std::vector<std::string> Arguments;
  std::vector<std::string> Sources;
  /// For Compile, one for each source.
  std::vector<std::string> Outputs;
  /// The real paths of the objects and libraries that it reads, with those that
  /// -l finds in a folder of -L.
  std::vector<std::string> Inputs;
  /// For Make: the file that lists what the output depends on, and its name for
  /// that output.
  std::string DependencyFile;
  std::string DependencyTarget;
  bool ListsDependencies = false;
  /// The real tool failed, and not for want of CUDA.
  bool Failed = false;

  /// Reads a command that runs in the working folder.
  static Step read(llvm::ArrayRef<std::string> Command);

  /// Whether the build only asks what the tool can do.
  bool isProbe() const;

  /// One line, and back. A line that is cut short gives a step that does
  /// nothing.
  std::string encode() const;
  static Step decode(llvm::StringRef Line);
};

} // namespace decuda

#endif
