// Finds and recognises CUDA toolkits.

#ifndef DECUDA_FRONTEND_TOOLKIT_H
#define DECUDA_FRONTEND_TOOLKIT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace decuda {

/// The folder whose include/ has the CUDA headers, if Prefix has a toolkit.
std::optional<std::string> toolkitAt(llvm::StringRef Prefix);

/// Whether an include or library folder is a toolkit's. One that is not on
/// this machine is judged by its name.
bool isToolkitDir(llvm::StringRef Dir);

/// Looks at IncludeDirs, CUDA_PATH, CUDA_HOME, nvcc on the PATH and
/// /usr/local/cuda, in that order.
std::optional<std::string> findToolkit(llvm::ArrayRef<std::string> IncludeDirs);

} // namespace decuda

#endif
