// The user's cache, which may be emptied at any time.

#ifndef DECUDA_SUPPORT_CACHE_H
#define DECUDA_SUPPORT_CACHE_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace decuda {

/// Empty if the user has no cache folder.
std::string cacheFile(llvm::StringRef Key);

/// The oldest entries make room. A cache that cannot be written is no error.
void writeCache(llvm::StringRef Key, llvm::StringRef Bytes);

} // namespace decuda

#endif
