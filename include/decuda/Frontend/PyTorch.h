// Finds PyTorch's headers, which an extension's setup.py names for its build.

#ifndef DECUDA_FRONTEND_PYTORCH_H
#define DECUDA_FRONTEND_PYTORCH_H

#include "decuda/Frontend/CompileFlags.h"

namespace decuda {

/// The family of its mappings. Unlike other names that system headers declare,
/// these are migrated.
inline constexpr llvm::StringLiteral PyTorchFamily = "PyTorch";

/// By the name in an #include.
bool isPyTorchHeader(llvm::StringRef Name);

/// Makes the folders of PyTorch and Python among the flags system folders, so
/// that they are no part of the project, and chooses the C++ that they need.
void adoptPyTorchFolders(CompileFlags &Flags);

/// Adds the folders of the PyTorch that python3 would import, if it has one.
bool addInstalledPyTorch(CompileFlags &Flags);

} // namespace decuda

#endif
