// Parses a unit, in the language and with the headers that suit it, and runs
// the targets on it.

#ifndef DECUDA_LIB_DRIVER_READING_H
#define DECUDA_LIB_DRIVER_READING_H

#include "MigrateUnit.h"
#include "decuda/Analysis/BuildOptions.h"
#include "decuda/Frontend/Parse.h"

namespace decuda {

/// One parse, with what the targets made of it.
struct Reading {
  UnitResult Result;
  std::vector<ParseError> Errors;
  bool TestsArchitecture = false;
  /// It uses a library that the CUDA headers at hand do not declare.
  bool LacksLibrary = false;
  /// It includes a header of PyTorch's that was not found.
  bool LacksPyTorch = false;
  /// It names something that only nvcc's own pass over a file has.
  bool NeedsCudaMode = false;
  /// It has a name of the driver API that portable code did not declare.
  bool LacksDriverApi = false;
  /// Those of its libraries that we have portable code for.
  std::set<std::string> PortableLibraries;
  /// The targets that have a library of their own in place of one of those.
  std::set<std::string> NativeTargets;
  /// For a target that keeps kernels in a file of their own.
  BuildOptions Options;

  bool isWhole() const { return Errors.empty() && !LacksLibrary; }
  bool hasFailed() const { return !Errors.empty() && !LacksLibrary; }
};

inline bool hasChange(const Emission &Emitted,
                      llvm::function_ref<bool(const Change &)> Test) {
  return llvm::any_of(Emitted.Changes, [&](const auto &File) {
    return llvm::any_of(File.second, Test);
  });
}

/// Whose headers stand for CUDA's libraries. The real ones are a toolkit's, or
/// are missing.
enum class Libraries : std::uint8_t { Portable, Real };

Reading readUnit(const Task &Work, const Session &Shared, Libraries Which);

} // namespace decuda

#endif
