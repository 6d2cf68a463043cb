// CMake's names for the parts of CUDA.

#ifndef DECUDA_LIB_OWNBUILD_CMAKE_NAMES_H
#define DECUDA_LIB_OWNBUILD_CMAKE_NAMES_H

#include "llvm/ADT/Twine.h"

#include <optional>
#include <string>

namespace decuda::cmake {

inline constexpr llvm::StringLiteral IncludedName = "decuda/decuda.cmake";

/// The included file sets it, where CMake would have found CUDA's compiler.
inline constexpr llvm::StringLiteral FoundVariable = "DECUDA_FOUND";

bool matchesWholly(const llvm::Twine &Pattern, llvm::StringRef Text);

/// One of find_package's that is CUDA, or a library whose use is migrated.
bool isCudaPackage(llvm::StringRef Name);

/// A variable that such a package sets to its folders, libraries or programs.
bool isPackageVariable(llvm::StringRef Name);

/// A variable that holds the path of CUDA's compiler, or says that it was
/// found.
bool isCompilerVariable(llvm::StringRef Name);

/// A variable that only tells CMake how to call nvcc.
bool isCudaSetting(llvm::StringRef Name);

/// What the included file reads in place of CMAKE_CUDA_FLAGS and its kin.
std::optional<std::string> renamedFlagVariable(llvm::StringRef Name);

/// An imported target, a -l flag or a file that is one of CUDA's libraries.
bool isSurelyCudaLibrary(llvm::StringRef Word);

} // namespace decuda::cmake

#endif
