// Finds the build files that concern a run's sources.

#include "decuda/OwnBuild/OwnBuild.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

bool isNoPartOfProject(const std::string &Folder) {
  return llvm::is_contained({".git", ".hg", ".svn", ".decuda", "CMakeFiles"},
                            path::filename(Folder)) ||
         fs::exists(joinPath(Folder, ".decuda")) ||
         (fs::exists(joinPath(Folder, "CMakeCache.txt")) &&
          !fs::exists(joinPath(Folder, "CMakeLists.txt")));
}

/// For paths from the root, which is the empty one.
bool holds(llvm::StringRef Folder, llvm::StringRef Name) {
  return Folder.empty() ||
         (Name.consume_front(Folder) && Name.starts_with("/"));
}

class Chooser {
public:
  Chooser(const BuildEditor &Editor, const OwnBuildJob &Job,
          llvm::StringRef Root)
      : Editor(Editor), Job(Job), Root(Root) {
    for (const llvm::StringRef Name : Job.Files) {
      const bool IsEntry = Editor.IsEntry(path::filename(Name));
      if ((!IsEntry && !Editor.IsPart(path::filename(Name))) || !read(Name))
        continue;
      Candidates.push_back(Name);
      if (IsEntry)
        EntryFolders.emplace(path::parent_path(Name));
    }
    for (const BuildSource &Source : Job.Plan.Sources)
      Migrating.insert(ownerOf(Source.Path));
    for (const std::string &Name : Job.StillCuda)
      Staying.insert(ownerOf(Name));
  }

  std::vector<BuildFile> run() {
    for (const llvm::StringRef Name : Candidates)
      if (concernsPlan(Name))
        choose(Name);
    // Nothing reads a part without an entry.
    if (llvm::none_of(Chosen, [&](llvm::StringRef Name) {
          return Editor.IsEntry(path::filename(Name));
        }))
      return {};
    std::vector<BuildFile> Files;
    for (const std::string &Name : Chosen)
      Files.push_back(*read(Name));
    return Files;
  }

private:
  /// Null for a file that is not ours to edit.
  const BuildFile *read(llvm::StringRef Name) {
    const auto [Place, IsNew] = Texts.try_emplace(Name.str());
    const std::string Path = joinPath(Root, Name);
    // A link's file is edited under its own name, if it is the project's.
    if (IsNew && !fs::is_symlink_file(Path))
      if (std::optional<std::string> Text =
              llvm::expectedToOptional(readFile(Path)))
        if (BuildFile File{Name.str(), std::move(*Text)};
            !llvm::is_contained(File.Text, '\0') &&
            !isGenerated(File, Job.Files))
          Place->second = std::move(File);
    return Place->second ? &*Place->second : nullptr;
  }

  /// The nearest folder above a file that a build starts from.
  std::string ownerOf(llvm::StringRef Name) const {
    do
      Name = path::parent_path(Name);
    while (!Name.empty() && !EntryFolders.contains(Name));
    return Name.str();
  }

  bool concernsPlan(llvm::StringRef Name) {
    const llvm::StringRef Folder = path::parent_path(Name);
    const bool IsAbove =
        llvm::any_of(Job.Plan.Sources, [&](const BuildSource &Source) {
          return holds(Folder, Source.Path);
        });
    if (IsAbove && (Editor.Nests || Migrating.contains(ownerOf(Name))))
      return true;
    if (!Editor.IsEntry(path::filename(Name)))
      return false;
    // It may hand its compiler and flags down to the builds below it.
    if (IsAbove && !Staying.contains(Folder))
      return true;
    // Such a folder has no CUDA of its own, but may link with it.
    if (Editor.Nests &&
        llvm::none_of(
            Job.StillCuda,
            [&](llvm::StringRef Other) { return holds(Folder, Other); }) &&
        isBelowMigrating(Folder))
      return true;
    return !Staying.contains(Folder) && namesSource(*read(Name));
  }

  bool isBelowMigrating(llvm::StringRef Folder) const {
    const std::string Owner = ownerOf(Folder);
    return EntryFolders.contains(Owner) &&
           llvm::any_of(Job.Plan.Sources, [&](const BuildSource &Source) {
             return holds(Owner, Source.Path);
           });
  }

  /// Whether it spells the way to the folder of a migrated CUDA source, as
  /// build/Makefile may with ../src.
  bool namesSource(const BuildFile &File) const {
    const std::string From = "/" + path::parent_path(File.Name).str();
    return llvm::any_of(Job.Plan.Sources, [&](const BuildSource &Source) {
      const std::string Way = relativePath("/" + Source.Path, From);
      const llvm::StringRef Text = File.Text;
      return Source.Lang == Language::Cuda &&
             (Text.contains(Way) ||
              (Text.contains(path::parent_path(Way)) && Text.contains(".cu")));
    });
  }

  void choose(llvm::StringRef Name) {
    if (const BuildFile *File = read(Name); File && Chosen.emplace(Name).second)
      for (const std::string &Included : Editor.Includes(*File, Job.Files))
        choose(Included);
  }

  const BuildEditor &Editor;
  const OwnBuildJob &Job;
  llvm::StringRef Root;
  std::map<std::string, std::optional<BuildFile>> Texts;
  std::vector<llvm::StringRef> Candidates;
  FileNames EntryFolders;
  /// Of those, the ones that own a source of the plan, and one that stays CUDA.
  FileNames Migrating;
  FileNames Staying;
  FileNames Chosen;
};

bool isEntryOfAny(llvm::StringRef Name) {
  return llvm::any_of(buildEditors(), [&](const BuildEditor *Editor) {
    return Editor->IsEntry(path::filename(Name));
  });
}

} // namespace

bool isGenerated(const BuildFile &File, const FileNames &Files) {
  static const llvm::Regex Notice(
      "^#.*(CMAKE generated file|Generated by (CMake|decuda|qmake|premake|"
      "configure)|generated (by automake|from .* by configure)|"
      "Automatically[- ]generated|auto-?generated|Install script for dir)",
      llvm::Regex::IgnoreCase | llvm::Regex::Newline);
  return llvm::StringRef(File.Name).starts_with("decuda/") ||
         Notice.match(llvm::StringRef(File.Text).take_front(400)) ||
         (path::filename(File.Name) == "Makefile" &&
          Files.contains(File.Name + ".in"));
}

FileNames listProject(llvm::StringRef Root) {
  FileNames Names;
  std::error_code Failure;
  for (fs::recursive_directory_iterator Item(Root, Failure, false), End;
       !Failure && Item != End; Item.increment(Failure)) {
    if (Item->type() != fs::file_type::directory_file)
      Names.insert(relativePath(Item->path(), Root));
    else if (isNoPartOfProject(Item->path()) ||
             fs::access(Item->path() + "/.", fs::AccessMode::Exist))
      Item.no_push();
  }
  return Names;
}

bool hasOwnBuild(llvm::StringRef Root) {
  return llvm::any_of(listProject(Root), isEntryOfAny);
}

std::vector<BuildFile> chooseBuildFiles(const BuildEditor &Editor,
                                        const OwnBuildJob &Job,
                                        llvm::StringRef Root) {
  return Chooser(Editor, Job, Root).run();
}

} // namespace decuda
