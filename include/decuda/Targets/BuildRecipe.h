// What a C++ target's output needs from any build. The generated
// CMakeLists.txt, decuda.cmake and decuda.mk are all written from this.
//
// Flags are gathered in named lists. A build gives these their meaning:
//
//   compile_flags  for every source
//   link_flags     for every link
//
// Any other list counts only where a source's flags name it, as "${NAME}".

#ifndef DECUDA_TARGETS_BUILDRECIPE_H
#define DECUDA_TARGETS_BUILDRECIPE_H

#include "decuda/Targets/BuildPlan.h"

namespace decuda {

struct FlagRule {
  /// A comment, without its "#"; may be empty, or have several lines.
  llvm::StringRef Why;
  llvm::StringRef List;
  /// Apart by spaces. None needs quotes.
  llvm::StringRef Flags;
};

/// The variable with which the user names devices. Its flags go in the lists
/// device_flags and link_flags.
struct DeviceChoice {
  /// Empty if the target has none.
  llvm::StringRef Variable;
  llvm::StringRef Flag;
  /// One flag takes them all, apart by commas; otherwise each has its own.
  bool IsJoined = false;
};

inline constexpr FlagRule WrappingOverflow{
    "By default nvcc does not optimise host code, whose signed overflow then "
    "wraps.",
    "compile_flags", "-fwrapv"};

struct BuildRecipe {
  /// The C++ compiler; empty if any will do.
  llvm::StringRef Compiler;
  /// What takes the place of cudart, by its name after -l.
  llvm::StringRef RuntimeLibrary;
  /// The comment that says how to configure the generated folder.
  llvm::StringRef Usage;
  std::vector<FlagRule> Rules;
  DeviceChoice Devices;
  /// The commands that apply Rules and Devices to a directory, with what only
  /// the building machine can tell.
  std::string (*CMakeSetup)(bool HasHostSource) = nullptr;
  /// Their name for the list device_flags.
  llvm::StringRef CMakeDeviceList;
  /// What the target adds to the project's own flags for a source.
  std::vector<std::string> (*SourceFlags)(const BuildSource &) = nullptr;
  /// For compiling and for linking a product that shares device code.
  std::vector<std::string> SharingFlags;
  std::vector<std::string> SharingLinkFlags;
  /// CMake commands that give the target's libraries among these a CMake target
  /// of their name; null if it has none.
  std::string (*FindLibraries)(const std::set<std::string> &) = nullptr;
  /// The macros that the users of a library need, apart by spaces; may be null.
  llvm::StringRef (*LibraryMacros)(llvm::StringRef Library) = nullptr;
  /// The compiler reads the C++ library before a CUDA source, and after its -D
  /// flags.
  bool ReadsLibraryFirst = false;
  /// A shell expands the word after the compiler's -o.
  bool ExpandsOutputName = false;

  /// Rules, after those that hold for every target.
  std::vector<FlagRule> allRules() const;
  /// SourceFlags, and the standard that the source was parsed in.
  std::vector<std::string> languageFlags(const BuildSource &Source) const;
  /// All that a source needs beyond what its own build gave it: those, the
  /// migration's macros, and the warnings that nvcc does not give.
  std::vector<std::string> addedFlags(const BuildSource &Source) const;
};

/// For a source that includes support code, which is C++17.
std::vector<std::string> flagsForSupportCode(const BuildSource &Source);

} // namespace decuda

#endif
