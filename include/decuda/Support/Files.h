// Whole-file reads and atomic writes, with errors that name the file.

#ifndef DECUDA_SUPPORT_FILES_H
#define DECUDA_SUPPORT_FILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/Error.h"

#include <string>

namespace decuda {

llvm::Expected<std::string> readFile(llvm::StringRef Path);

/// Creates missing folders. A reader sees the old bytes or the new, never a
/// part, and a file that is replaced keeps its permissions.
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Bytes);

struct NewFile {
  std::string Path;
  llvm::StringRef Bytes;
};

/// As writeFile, but no file is replaced until all are on the disk.
llvm::Error writeFiles(llvm::ArrayRef<NewFile> Files);

inline llvm::StringRef withoutByteOrderMark(llvm::StringRef Bytes) {
  Bytes.consume_front("\xEF\xBB\xBF");
  return Bytes;
}

/// A digest that tells whether a file has changed.
std::string contentHash(llvm::StringRef Bytes);

/// What changes when the file or folder does; empty if there is none.
std::string stampOf(llvm::StringRef Path);
std::string stampOf(uint64_t Size, llvm::sys::TimePoint<> Changed);

} // namespace decuda

#endif
