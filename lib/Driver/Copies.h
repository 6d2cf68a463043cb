// Copies a project's files and links as they are.

#ifndef DECUDA_LIB_DRIVER_COPIES_H
#define DECUDA_LIB_DRIVER_COPIES_H

#include "llvm/Support/Error.h"

#include <optional>

namespace decuda {

/// Of a file's bytes, or of the way that a link holds. Nothing for what is
/// missing, unreadable, or neither of the two.
std::optional<std::string> hashOfEntry(const std::string &Path);

/// The same for the copy that copyEntry would make.
std::optional<std::string> hashOfCopy(const std::string &From,
                                      llvm::StringRef Root);

/// A file keeps its permissions and its time, so that a build takes nothing
/// stale for new. A link into Root leads into the copy of Root.
llvm::Error copyEntry(const std::string &From, const std::string &To,
                      llvm::StringRef Root);

} // namespace decuda

#endif
