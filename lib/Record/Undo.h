// Takes away what a later build could mistake for its own work.

#ifndef DECUDA_LIB_RECORD_UNDO_H
#define DECUDA_LIB_RECORD_UNDO_H

#include "Workspace.h"

#include <map>
#include <set>

namespace decuda {

/// A path that the build wrote to, made or removed.
struct Touched {
  /// A copy of what was there before; empty if nothing was.
  std::string Before;
  /// A compiler or an archiver wrote it.
  bool IsProduct = false;
};

/// By path.
using Journal = std::map<std::string, Touched>;

Journal readJournal(const Workspace &Space);

/// Puts back what products, stand-ins and CMake's own files replaced, and what
/// the build removed from the working folder. Whatever else the build wrote
/// stays, such as generated sources. So do the files and folders in Needed.
llvm::Error undoBuild(const Workspace &Space,
                      const std::set<std::string> &Needed);

/// After a recording that was killed. The user may have built since, so this
/// undoes only what still shows that it comes from the recording.
llvm::Error undoLeftovers(const Workspace &Space);

} // namespace decuda

#endif
