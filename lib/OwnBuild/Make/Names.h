// Tells programs and libraries by a word of a command.

#ifndef DECUDA_LIB_OWNBUILD_MAKE_NAMES_H
#define DECUDA_LIB_OWNBUILD_MAKE_NAMES_H

#include "Words.h"
#include "decuda/OwnBuild/Nvcc.h"

namespace decuda::make {

/// What decuda.mk defines: the stand-in for nvcc, what goes before a host
/// compiler, and the stand-in for CUDA's libraries.
inline constexpr llvm::StringLiteral GpuCompiler = "$(DECUDA_CC)";
inline constexpr llvm::StringLiteral HostPrefix = "$(DECUDA_HOST)";
inline constexpr llvm::StringLiteral GpuLibraries = "$(DECUDA_LIBS)";
inline constexpr llvm::StringLiteral IncludedName = "decuda/decuda.mk";

inline bool isNvcc(llvm::StringRef Word) {
  return Word.contains("nvcc") &&
         hasMatch("(^[-+]?|[/)}*@=])nvcc[\"']?$", Word);
}

inline bool isHostCompiler(llvm::StringRef Word) {
  return hasMatch("(^|[-/*@])(g?cc|[gc]\\+\\+|clang(\\+\\+)?|ic[cx]|icp[cx]|"
                  "mpi(cc|CC|cxx|c\\+\\+|icc|icpc)|s?ccache)(-[0-9.]+)?$",
                  Word);
}

inline bool isNvidiaTool(llvm::StringRef Word) {
  return hasMatch("(^|[/@])(cuobjdump|nvdisasm|ptxas|fatbinary|nvlink|nvprune|"
                  "bin2c|nvprof|nvvp|nsys|ncu|compute-sanitizer|cuda-memcheck|"
                  "cuda-gdb|nvidia-smi|nvc\\+\\+|nvfortran|pgc\\+\\+)$",
                  Word);
}

/// As -lcudart or as a file.
inline bool namesCudaLibrary(llvm::StringRef Word) {
  if (Word.consume_front("-l") && !Word.consume_front(":"))
    return isCudaLibrary(Word);
  const auto [Stem, Extension] = Word.substr(Word.rfind('/') + 1).split('.');
  return Stem.starts_with("lib") && isCudaLibrary(Stem.drop_front(3)) &&
         (Extension == "a" || Extension.starts_with("so"));
}

/// The samples hold headers that a project may still need.
inline bool isInToolkit(llvm::StringRef Path) {
  return isToolkitPath(Path) && !Path.contains("/samples");
}

} // namespace decuda::make

#endif
