#include "WatchedFiles.h"

#include "decuda/Support/Embedded.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

namespace decuda {
namespace {

class WatchedFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  explicit WatchedFileSystem(Dependencies &Asked)
      : ProxyFileSystem(llvm::vfs::createPhysicalFileSystem()), Asked(Asked) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override {
    auto Status = ProxyFileSystem::status(Path);
    note(Path.str(), Status);
    return Status;
  }

  bool exists(const llvm::Twine &Path) override { return bool(status(Path)); }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override {
    auto File = ProxyFileSystem::openFileForRead(Path);
    note(Path.str(), File ? (*File)->status() : File.getError());
    return File;
  }

  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &Folder,
                                          std::error_code &Failure) override {
    Asked.insert(Dependency::onNames(Folder.str()));
    return ProxyFileSystem::dir_begin(Folder, Failure);
  }

private:
  void note(std::string Path, const llvm::ErrorOr<llvm::vfs::Status> &Status) {
    if (isWithin(Path, BuiltInRoot))
      return;
    if (!Status)
      Asked.insert({std::move(Path), ""});
    else if (Status->isDirectory())
      Asked.insert(Dependency::onFolder(std::move(Path)));
    else
      Asked.insert(
          {std::move(Path),
           stampOf(Status->getSize(), Status->getLastModificationTime())});
  }

  Dependencies &Asked;
};

} // namespace

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
watchedFiles(Dependencies *Asked) {
  if (!Asked)
    return llvm::vfs::createPhysicalFileSystem();
  return llvm::makeIntrusiveRefCnt<WatchedFileSystem>(*Asked);
}

} // namespace decuda
