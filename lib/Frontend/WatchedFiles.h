// Notes each path that the parser looks at. One that it does not find counts
// too: a header that is put there later hides another.

#ifndef DECUDA_LIB_FRONTEND_WATCHEDFILES_H
#define DECUDA_LIB_FRONTEND_WATCHEDFILES_H

#include "decuda/Frontend/Dependency.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace decuda {

/// The disk. Asked may be null.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
watchedFiles(Dependencies *Asked);

} // namespace decuda

#endif
