// Builds a target's folder with its own build system.

#ifndef DECUDA_TARGETS_BUILD_H
#define DECUDA_TARGETS_BUILD_H

#include "decuda/Support/Process.h"
#include "decuda/Targets/Target.h"

#include "llvm/Support/Error.h"

namespace decuda {

struct BuildSetup {
  std::string Source;
  std::string Folder;
  Toolchain Tools;
  unsigned Jobs = 1;
  /// The user's arguments for CMake's configure step, or for make.
  std::vector<std::string> Options;
};

class Build {
public:
  virtual ~Build() = default;

  virtual llvm::Expected<Finished> configure() = 0;
  /// The build system's name for each executable, by its path.
  virtual std::map<std::string, std::string> programs() const = 0;
  /// With no name, it builds everything.
  virtual Finished build(const std::string &Name) const = 0;
};

std::unique_ptr<Build> cmakeBuild(BuildSetup Setup);
std::unique_ptr<Build> makeBuild(BuildSetup Setup);

/// The one that builds a target's folder: its own, or a project's Makefile.
/// Null if the folder has neither.
const BuildSystem *builderOf(const Target &For, llvm::StringRef Folder);

} // namespace decuda

#endif
