// What a compile command says about a file, whichever compiler's it is.

#ifndef DECUDA_FRONTEND_COMPILEFLAGS_H
#define DECUDA_FRONTEND_COMPILEFLAGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace decuda {

enum class Language : std::uint8_t { Cuda, Cxx, C };

/// What a file's extension says; nothing for a plain header or any other file.
std::optional<Language> languageOfPath(llvm::StringRef Path);

inline bool isCudaSource(llvm::StringRef Path) {
  return Path.ends_with_insensitive(".cu");
}
inline bool isCudaHeader(llvm::StringRef Path) {
  return Path.ends_with_insensitive(".cuh");
}

/// Whether a macro of this name is meant for the headers of C, CUDA or a
/// target. Any other is the program's own, and is hidden from ours.
bool isForLibraries(llvm::StringRef Macro);

/// Paths are absolute. Flags that change neither the parse nor the meaning of
/// the program are dropped.
struct CompileFlags {
  std::vector<std::string> IncludeDirs;
  std::vector<std::string> SystemIncludeDirs;
  /// Include folders that belong to a CUDA toolkit, and are used for nothing
  /// but finding one.
  std::vector<std::string> ToolkitDirs;
  std::vector<std::string> ForcedIncludes;
  /// From -imacros.
  std::vector<std::string> MacroFiles;
  /// "-DX=1" and "-UX", in order.
  std::vector<std::string> Macros;
  /// What nvcc defines for switches such as --extended-lambda.
  std::set<std::string> FeatureMacros;
  /// Flags for both the parse and the generated build, such as -mavx2.
  std::vector<std::string> CodeFlags;
  /// Flags for the parse alone, such as --sysroot.
  std::vector<std::string> ParseFlags;
  /// "-LDIR" and "-lNAME", without CUDA's own libraries.
  std::vector<std::string> LinkFlags;
  /// Flags that may change the program's meaning and are not followed. A
  /// response file that cannot be read is here as "@NAME".
  std::vector<std::string> NotUnderstood;
  /// Such as "c++17"; empty for the default.
  std::string Standard;
  /// From -x.
  std::optional<Language> ForcedLanguage;
  /// As __CUDA_ARCH__ gives it. Of several, the newest; 0 if none is named.
  unsigned Architecture = 0;
  bool OpenMP = false;
  bool PerThreadStream = false;
  bool FuseMultiplyAdd = true;
  /// These four concern only the floats of device code.
  bool FlushesToZero = false;
  bool PreciseDivision = true;
  bool PreciseRoot = true;
  /// sinf means __sinf, and so on.
  bool FastFunctions = false;

  /// Adds Arguments, whose relative paths start from Directory. nvcc splits
  /// values at commas, which other compilers do not.
  void read(llvm::ArrayRef<std::string> Arguments, llvm::StringRef Directory,
            bool FromNvcc = false);

  auto headerPaths() {
    return llvm::concat<std::string>(IncludeDirs, SystemIncludeDirs,
                                     ForcedIncludes, MacroFiles);
  }
  unsigned architecture() const { return Architecture ? Architecture : 800; }
  /// The -std value for a file in this language; empty for C's default.
  std::string standardFor(Language Lang) const;

  auto operator<=>(const CompileFlags &) const = default;
};

} // namespace decuda

#endif
