#include "decuda/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

namespace decuda {
namespace fs = llvm::sys::fs;

llvm::Expected<std::string> readFile(llvm::StringRef Path) {
  auto Buffer = llvm::MemoryBuffer::getFile(Path);
  if (!Buffer)
    return llvm::createFileError(Path, Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Bytes) {
  const llvm::StringRef Folder = llvm::sys::path::parent_path(Path);
  if (!Folder.empty())
    if (const std::error_code Failure = fs::create_directories(Folder))
      return llvm::createFileError(Folder, Failure);
  const llvm::ErrorOr<fs::perms> Permissions = fs::getPermissions(Path);
  if (llvm::Error Failure =
          llvm::writeToOutput(Path, [&](llvm::raw_ostream &Out) {
            Out << Bytes;
            return llvm::Error::success();
          }))
    return Failure;
  if (Permissions && fs::is_regular_file(Path))
    return llvm::errorCodeToError(fs::setPermissions(Path, *Permissions));
  return llvm::Error::success();
}

std::string contentHash(llvm::StringRef Bytes) {
  return llvm::utohexstr(llvm::xxh3_64bits(Bytes), /*LowerCase=*/true, 16);
}

} // namespace decuda
