// Writes the SYCL declaration of a variable in one of CUDA's memory spaces.

#ifndef DECUDA_LIB_TARGETS_SYCL_DECLARATIONS_H
#define DECUDA_LIB_TARGETS_SYCL_DECLARATIONS_H

#include "decuda/Analysis/Variables.h"

namespace decuda::sycl {

bool isLocal(const clang::VarDecl &Variable);

/// These two need the item's syntax.
bool isWrittenExtern(const SpaceDeclaration &Item);
/// Linkage is the specifier of a variable that the host can name.
Edit rewriteDeclaration(const SpaceDeclaration &Item, llvm::StringRef Linkage);

} // namespace decuda::sycl

#endif
