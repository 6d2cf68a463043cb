#include "Undo.h"

#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Support/Files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <filesystem>

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace stdfs = std::filesystem;

/// Migration or the user will read it, and no build takes it for a product.
bool isForReading(llvm::StringRef Path) {
  return languageOfPath(Path) ||
         llvm::is_contained(
             {".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".log"},
             path::extension(Path));
}

bool isCMakesOwn(llvm::StringRef Path) {
  const llvm::StringRef Name = path::filename(Path);
  if (Path.contains("/CMakeFiles/"))
    return !Name.starts_with("cmake_pch.h") || !isForReading(Name);
  return llvm::is_contained({"CMakeCache.txt", "Makefile", "build.ninja",
                             ".ninja_log", ".ninja_deps", "cmake_install.cmake",
                             "CTestTestfile.cmake", "compile_commands.json",
                             "install_manifest.txt"},
                            Name) &&
         fs::is_directory(joinPath(path::parent_path(Path), "CMakeFiles"));
}

std::error_code putBack(const std::string &Path, const std::string &Copy) {
  std::error_code Failure;
  if (Copy.empty()) {
    stdfs::remove(Path, Failure);
    return Failure;
  }
  stdfs::create_directories(path::parent_path(Path).str(), Failure);
  if (!fs::rename(Copy, Path))
    return {};
  // They are on different file systems.
  const std::string Draft = Path + ".decuda-draft";
  stdfs::copy(Copy, Draft,
              stdfs::copy_options::copy_symlinks |
                  stdfs::copy_options::overwrite_existing,
              Failure);
  if (!Failure && !fs::is_symlink_file(Copy))
    stdfs::last_write_time(Draft, stdfs::last_write_time(Copy, Failure),
                           Failure);
  if (!Failure)
    return fs::rename(Draft, Path);
  std::ignore = fs::remove(Draft);
  return Failure;
}

class Undoing {
public:
  Undoing(const Workspace &Space, const std::set<std::string> &Needed,
          bool IsLate)
      : Space(Space), Needed(Needed), IsLate(IsLate),
        Changes(readJournal(Space)) {}

  llvm::Error run() {
    addMovedFiles();
    // All is judged before anything changes, since files are judged by others.
    std::vector<std::string> Undone;
    std::vector<std::string> Links;
    bool ChangedSource = false;
    for (const auto &[Path, Change] : Changes) {
      if (fs::is_symlink_file(Path)) {
        if (fs::exists(Path))
          Links.push_back(Path);
      } else if (mustGo(Path, Change)) {
        Undone.push_back(Path);
      } else if (isForReading(Path) && fs::is_regular_file(Path)) {
        forgetToolkit(Path);
        ChangedSource |= !Change.Before.empty() && !Path.ends_with(".log");
      }
    }
    for (const std::string &Path : Undone)
      undo(Path);
    // A link may lead to another, which is judged later.
    while (!Links.empty()) {
      const auto Broken = llvm::find_if(
          Links, [](const std::string &Path) { return !fs::exists(Path); });
      if (Broken == Links.end())
        break;
      undo(*Broken);
      Links.erase(Broken);
    }
    for (const std::string &Path : Undone)
      if (std::error_code Ignored;
          ChangedSource && path::filename(Path) == "CMakeCache.txt")
        // CMake then writes its configured headers again.
        stdfs::last_write_time(Path, stdfs::file_time_type::clock::now(),
                               Ignored);
    removeEmptyFolders();
    return std::move(Problems);
  }

private:
  /// The journal has only the new name of a folder that was renamed.
  void addMovedFiles() {
    std::string Visited;
    for (const auto &[Path, Change] : Changes) {
      if (!fs::is_directory(Path) || fs::is_symlink_file(Path) ||
          (!Visited.empty() && isWithin(Path, Visited)))
        continue;
      Visited = Path;
      std::error_code Failure;
      for (fs::recursive_directory_iterator Item(Path, Failure, false), End;
           !Failure && Item != End; Item.increment(Failure))
        if (!Changes.contains(Item->path()) && Space.isStandIn(Item->path()))
          Changes[Item->path()];
    }
  }

  bool mustGo(const std::string &Path, const Touched &Change) const {
    fs::file_status Status;
    if (fs::status(Path, Status))
      return !IsLate && !Change.Before.empty() &&
             (Change.IsProduct || isWithin(Path, Project));
    if (!fs::is_regular_file(Status) || Needed.contains(Path))
      return false;
    // An empty file is a stamp, which says that a step need not run again.
    if (!IsLate && (Change.IsProduct || isCMakesOwn(Path) ||
                    (Status.getSize() == 0 && !isForReading(Path) &&
                     isWithin(Path, Project))))
      return true;
    if (isForReading(Path))
      return !Path.ends_with(".log") && Space.isStandIn(Path);
    const auto Bytes = llvm::MemoryBuffer::getFile(
        Path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    return Bytes && (*Bytes)->getBuffer().contains(Space.Folder);
  }

  void forgetToolkit(const std::string &Path) {
    if (const auto Text = llvm::expectedToOptional(readFile(Path));
        Text && llvm::StringRef(*Text).contains(Space.toolkit()))
      note(writeFile(Path, Space.withUsualToolkit(*Text)));
  }

  void undo(const std::string &Path) {
    if (const std::error_code Failure = putBack(Path, Changes[Path].Before))
      note(llvm::createFileError(displayPath(Path), Failure));
  }

  void removeEmptyFolders() {
    for (const auto &[Path, Change] : llvm::reverse(Changes))
      if (isWithin(Path, Project) && fs::is_directory(Path) &&
          !fs::is_symlink_file(Path) && !Needed.contains(Path))
        std::ignore = fs::remove(Path);
  }

  void note(llvm::Error Problem) {
    Problems = llvm::joinErrors(std::move(Problems), std::move(Problem));
  }

  const Workspace &Space;
  const std::set<std::string> &Needed;
  bool IsLate;
  Journal Changes;
  std::string Project = realPath(absolutePath("."));
  llvm::Error Problems = llvm::Error::success();
};

} // namespace

Journal readJournal(const Workspace &Space) {
  Journal Changes;
  std::error_code Failure;
  for (fs::directory_iterator Item(Space.path(layout::Journal), Failure,
                                   /*follow_symlinks=*/false),
       End;
       !Failure && Item != End; Item.increment(Failure)) {
    const std::string &Entry = Item->path();
    if (path::has_extension(Entry))
      continue;
    // An entry is empty until the earlier file is safe, and till then the build
    // has not changed it.
    const std::string Path =
        llvm::expectedToOptional(readFile(Entry)).value_or("");
    if (Path.empty())
      continue;
    const std::string Copy = Entry + layout::BeforeSuffix;
    Changes[Path] = {fs::exists(Copy) || fs::is_symlink_file(Copy) ? Copy : "",
                     fs::exists(Entry + layout::ProductSuffix)};
  }
  return Changes;
}

llvm::Error undoBuild(const Workspace &Space,
                      const std::set<std::string> &Needed) {
  return Undoing(Space, Needed, /*IsLate=*/false).run();
}

llvm::Error undoLeftovers(const Workspace &Space) {
  return Undoing(Space, {}, /*IsLate=*/true).run();
}

} // namespace decuda
