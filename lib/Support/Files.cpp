#include "decuda/Support/Files.h"

#include "decuda/Support/Paths.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#include <csignal>

namespace decuda {
namespace fs = llvm::sys::fs;

llvm::Expected<std::string> readFile(llvm::StringRef Path) {
  auto Buffer = llvm::MemoryBuffer::getFile(Path);
  if (!Buffer)
    return llvm::createFileError(Path, Buffer.getError());
  return (*Buffer)->getBuffer().str();
}

/// Writes a hidden file beside the real one, and gives its name in Draft.
/// llvm::writeToOutput would put a truncated file in place on a full disk.
static std::error_code writeDraft(const NewFile &File, std::string &Draft) {
  const std::string Folder =
      llvm::sys::path::parent_path(absolutePath(File.Path)).str();
  if (const std::error_code Failure = fs::create_directories(Folder))
    return Failure;
  // createUniqueFile would also replace a '%' in the folder's name.
  llvm::SmallString<32> Name;
  fs::createUniquePath(".decuda-%%%%%%%%%%%%", Name, /*MakeAbsolute=*/false);
  Draft = joinPath(Folder, Name);
  int Descriptor = -1;
  if (const std::error_code Failure =
          fs::openFileForWrite(Draft, Descriptor, fs::CD_CreateNew))
    return Failure;

  llvm::raw_fd_ostream Out(Descriptor, /*shouldClose=*/true);
  Out << File.Bytes;
  Out.close();
  const std::error_code Failure = Out.error();
  Out.clear_error();
  if (fs::file_status Old;
      !Failure && !fs::status(File.Path, Old) && fs::is_regular_file(Old))
    return fs::setPermissions(Draft, Old.permissions());
  return Failure;
}

llvm::Error writeFiles(llvm::ArrayRef<NewFile> Files) {
  // An interrupt waits until the files agree, and no draft is left.
  sigset_t All;
  sigset_t Before;
  sigfillset(&All);
  pthread_sigmask(SIG_BLOCK, &All, &Before);
  const llvm::scope_exit Unblock(
      [&] { pthread_sigmask(SIG_SETMASK, &Before, nullptr); });
  std::vector<std::string> Drafts(Files.size());
  const llvm::scope_exit CleanUp([&] {
    for (const std::string &Draft : Drafts)
      std::ignore = fs::remove(Draft);
  });
  for (auto [File, Draft] : llvm::zip(Files, Drafts))
    if (const std::error_code Failure = writeDraft(File, Draft))
      return llvm::createFileError(displayPath(File.Path), Failure);

  for (const auto [File, Draft] : llvm::zip(Files, Drafts))
    if (const std::error_code Failure = fs::rename(Draft, File.Path))
      return llvm::createFileError(displayPath(File.Path), Failure);
  return llvm::Error::success();
}

llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Bytes) {
  return writeFiles(NewFile{Path.str(), Bytes});
}

std::string stampOf(llvm::StringRef Path) {
  fs::file_status Status;
  if (fs::status(Path, Status))
    return {};
  return stampOf(Status.getSize(), Status.getLastModificationTime());
}

std::string stampOf(uint64_t Size, llvm::sys::TimePoint<> Changed) {
  return std::to_string(Size) + " " +
         std::to_string(Changed.time_since_epoch().count());
}

std::string contentHash(llvm::StringRef Bytes) {
  return llvm::utohexstr(llvm::xxh3_64bits(Bytes), /*LowerCase=*/true, 16);
}

} // namespace decuda
