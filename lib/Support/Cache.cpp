#include "decuda/Support/Cache.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/Path.h"

namespace decuda {

std::string cacheFile(llvm::StringRef Key) {
  llvm::SmallString<128> Folder;
  if (!llvm::sys::path::cache_directory(Folder) ||
      !llvm::sys::path::is_absolute(Folder))
    return {};
  // pruneCache looks only at names with this prefix.
  return joinPath(Folder, "decuda/llvmcache-" + contentHash(Key));
}

void writeCache(llvm::StringRef Key, llvm::StringRef Bytes) {
  constexpr uint64_t LargestCache = 512 << 20;
  const std::string File = cacheFile(Key);
  if (File.empty())
    return;
  llvm::consumeError(writeFile(File, Bytes));
  llvm::pruneCache(llvm::sys::path::parent_path(File),
                   {.MaxSizeBytes = LargestCache});
}

} // namespace decuda
