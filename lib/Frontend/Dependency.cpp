#include "decuda/Frontend/Dependency.h"

#include "decuda/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace decuda {

constexpr llvm::StringLiteral FolderStamp = "folder";
constexpr llvm::StringLiteral NamesStamp = "names ";

Dependency Dependency::onFolder(std::string Path) {
  return {std::move(Path), FolderStamp.str()};
}

Dependency Dependency::onNames(std::string Path) {
  std::set<std::string> Names;
  std::error_code Failure;
  for (llvm::sys::fs::directory_iterator Item(Path, Failure, false), End;
       !Failure && Item != End; Item.increment(Failure))
    Names.insert(Item->path());
  return {std::move(Path),
          NamesStamp.str() + contentHash(llvm::join(Names, "\n"))};
}

bool Dependency::holds() const {
  if (Stamp == FolderStamp)
    return llvm::sys::fs::is_directory(Path);
  return Stamp == (llvm::StringRef(Stamp).starts_with(NamesStamp)
                       ? onNames(Path).Stamp
                       : stampOf(Path));
}

} // namespace decuda
