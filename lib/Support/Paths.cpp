#include "decuda/Support/Paths.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <filesystem>

namespace decuda {
namespace path = llvm::sys::path;

std::string absolutePath(llvm::StringRef Path, llvm::StringRef Base) {
  llvm::SmallString<256> Result(Path);
  if (!Base.empty())
    path::make_absolute(Base, Result);
  std::ignore = llvm::sys::fs::make_absolute(Result);
  const std::string Written = Result.str().str();
  path::remove_dots(Result, /*remove_dot_dot=*/true);
  // ".." after a symbolic link does not lead where the spelling suggests.
  if (llvm::StringRef(Written).contains("/..") &&
      llvm::sys::fs::exists(Written) &&
      !llvm::sys::fs::equivalent(Written, Result))
    return realPath(Written);
  return Result.str().str();
}

std::string realPath(llvm::StringRef Path) {
  llvm::SmallString<256> Real;
  return llvm::sys::fs::real_path(Path, Real) ? Path.str() : Real.str().str();
}

std::string joinPath(llvm::StringRef Folder, llvm::StringRef Path) {
  llvm::SmallString<256> Result(Folder);
  path::append(Result, Path);
  return Result.str().str();
}

bool isWithin(llvm::StringRef Path, llvm::StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

std::string commonFolder(llvm::StringRef A, llvm::StringRef B) {
  if (A.empty() || B.empty())
    return (A.empty() ? B : A).str();
  while (!isWithin(B, A))
    A = path::parent_path(A);
  return A.str();
}

std::string relativePath(llvm::StringRef Path, llvm::StringRef Folder) {
  return std::filesystem::path(Path.str()).lexically_relative(Folder.str());
}

std::string displayPath(llvm::StringRef Path) {
  const std::string Here = absolutePath(".");
  return isWithin(Path, Here) ? relativePath(Path, Here) : Path.str();
}

} // namespace decuda
