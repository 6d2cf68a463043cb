// The parts of a generated CMakeLists.txt that the C++ targets share.

#ifndef DECUDA_LIB_TARGETS_COMMON_CMAKE_H
#define DECUDA_LIB_TARGETS_COMMON_CMAKE_H

#include "decuda/Targets/BuildPlan.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace decuda {

struct CMakeDialect {
  /// Follows project(): what every product of this target needs.
  std::string Setup;
  /// The flags that this target adds for a source. They are CMake arguments.
  llvm::function_ref<std::vector<std::string>(const BuildSource &)> SourceFlags;
  /// Commands for a product, whose CMake target has this name.
  llvm::function_ref<std::string(const BuildProduct &, const std::string &)>
      ProductSetup;
  /// The compiler reads the C++ library before a CUDA source, and after its -D
  /// flags.
  bool ReadsLibraryFirst = false;
};

/// Text as one argument of a command, with no meaning to CMake.
std::string cmakeArgument(llvm::StringRef Text);

/// For a source that includes support code, which is C++17.
std::vector<std::string> flagsForSupportCode(const BuildSource &Source);

/// Usage is the comment that says how to configure the folder.
std::string writeCMakeLists(const BuildPlan &Plan, llvm::StringRef Usage,
                            const CMakeDialect &Dialect);

} // namespace decuda

#endif
