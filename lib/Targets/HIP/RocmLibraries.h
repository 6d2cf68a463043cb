// How a build finds and uses ROCm's libraries, by the names in a rule's `link`.

#ifndef DECUDA_LIB_TARGETS_HIP_ROCMLIBRARIES_H
#define DECUDA_LIB_TARGETS_HIP_ROCMLIBRARIES_H

#include "llvm/ADT/StringRef.h"

#include <set>
#include <string>

namespace decuda::hip {

/// Whether one of them has device code in its headers.
bool needsHipCompiler(const std::set<std::string> &Links);

/// CMake commands that give each library of ROCm's a target of its name.
std::string findRocmLibraries(const std::set<std::string> &Links);

/// Those that choose the interface which is like CUDA's, apart by spaces.
llvm::StringRef rocmLibraryMacros(llvm::StringRef Library);

} // namespace decuda::hip

#endif
