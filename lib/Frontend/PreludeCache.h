// The files that keep preludes from one run to the next.

#ifndef DECUDA_LIB_FRONTEND_PRELUDECACHE_H
#define DECUDA_LIB_FRONTEND_PRELUDECACHE_H

#include "decuda/Frontend/Preludes.h"

#include <set>

namespace decuda {

/// A prelude as it is built.
struct PreludeDraft {
  std::string Bytes;
  std::set<std::string> Identifiers;
  std::set<std::string> Headers;
  std::map<std::string, std::set<std::string>> Optional;
  Dependencies Sources;
};

/// Nothing if the cache lacks it, or it is damaged or out of date.
std::optional<Prelude> loadPrelude(llvm::StringRef Key);

/// A cache that cannot be written is no error.
Prelude savePrelude(llvm::StringRef Key, const PreludeDraft &Draft);

/// Leaves an empty entry, which asks the next run to build the prelude.
void requestPrelude(llvm::StringRef Key);
/// Whether the cache has an entry, be it empty or out of date.
bool isPreludeRequested(llvm::StringRef Key);

} // namespace decuda

#endif
