// Runs Clang to make a prelude.

#ifndef DECUDA_LIB_FRONTEND_PRECOMPILE_H
#define DECUDA_LIB_FRONTEND_PRECOMPILE_H

#include "PreludeCache.h"

namespace decuda {

/// All that decides a prelude's bytes, but for the files that it stamps. Empty
/// if Clang refuses the command.
std::string preludeKey(llvm::ArrayRef<std::string> Command);

/// What the command's flags include, every unit has. What its main file
/// includes is optional. Nothing if there are errors.
std::optional<PreludeDraft> precompile(llvm::ArrayRef<std::string> Command);

/// How Prelude::Optional names a file. Clang shortens a path as it saves it.
std::string nameInPrelude(llvm::StringRef Path);

} // namespace decuda

#endif
