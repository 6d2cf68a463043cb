#include "Copies.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <filesystem>

namespace decuda {
namespace {

/// Nothing unless Path is a link.
std::optional<std::string> wayOfLink(const std::string &Path) {
  std::error_code Failure;
  std::string Way = std::filesystem::read_symlink(Path, Failure);
  return Failure ? std::nullopt : std::optional(std::move(Way));
}

std::optional<std::string> wayOfCopy(const std::string &From,
                                     llvm::StringRef Root) {
  const std::optional<std::string> Way = wayOfLink(From);
  if (!Way)
    return std::nullopt;
  const llvm::StringRef Folder = llvm::sys::path::parent_path(From);
  const std::string End = absolutePath(*Way, Folder);
  return isWithin(End, Root) ? (End == Folder ? "." : relativePath(End, Folder))
                             : End;
}

std::error_code copyToDraft(const std::string &From, const std::string &Draft,
                            llvm::StringRef Root) {
  if (const std::optional<std::string> Way = wayOfCopy(From, Root))
    return llvm::sys::fs::create_link(*Way, Draft);
  std::error_code Failure;
  const auto Time = std::filesystem::last_write_time(From, Failure);
  if (!Failure && std::filesystem::copy_file(From, Draft, Failure))
    std::filesystem::last_write_time(Draft, Time, Failure);
  return Failure;
}

} // namespace

std::optional<std::string> hashOfEntry(const std::string &Path) {
  if (const std::optional<std::string> Way = wayOfLink(Path))
    return contentHash(*Way);
  // Reading a pipe would never end.
  if (!llvm::sys::fs::is_regular_file(Path))
    return std::nullopt;
  const auto Bytes = llvm::MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  return Bytes ? std::optional(contentHash((*Bytes)->getBuffer()))
               : std::nullopt;
}

std::optional<std::string> hashOfCopy(const std::string &From,
                                      llvm::StringRef Root) {
  const std::optional<std::string> Way = wayOfCopy(From, Root);
  return Way ? contentHash(*Way) : hashOfEntry(From);
}

llvm::Error copyEntry(const std::string &From, const std::string &To,
                      llvm::StringRef Root) {
  const llvm::StringRef Folder = llvm::sys::path::parent_path(To);
  const std::string Draft = joinPath(Folder, ".decuda-copy");
  std::ignore = llvm::sys::fs::remove(Draft);
  std::error_code Failure = llvm::sys::fs::create_directories(Folder);
  if (!Failure)
    Failure = copyToDraft(From, Draft, Root);
  if (!Failure)
    Failure = llvm::sys::fs::rename(Draft, To);
  if (!Failure)
    return llvm::Error::success();
  std::ignore = llvm::sys::fs::remove(Draft);
  return llvm::createFileError(displayPath(To), Failure);
}

} // namespace decuda
