#include "Inputs.h"

#include "OutputFolder.h"
#include "decuda/Frontend/Database.h"
#include "decuda/Frontend/Toolkit.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <fnmatch.h>

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

using Reasons = std::map<std::string, Input::Reason>;

/// Version control, build trees and our own output hold no sources. An output
/// folder may hold the user's files too, so only its parts are passed over.
bool isPassedOver(const std::string &Folder) {
  const llvm::StringRef Name = path::filename(Folder);
  return Name.starts_with(".") || Name == "CMakeFiles" ||
         (findTarget(Name) &&
          fs::exists(joinPath(path::parent_path(Folder), StateFolder)));
}

/// Adds the sources under Top, and the links to folders that it passes.
llvm::Error listFolder(const std::string &Top,
                       std::vector<std::string> &Sources,
                       std::set<std::string> &Links) {
  std::error_code Failure;
  for (fs::recursive_directory_iterator Item(Top, Failure, false), End;
       !Failure && Item != End; Item.increment(Failure)) {
    const std::string &Path = Item->path();
    if (Item->type() == fs::file_type::directory_file) {
      if (isPassedOver(Path) || fs::access(Path, fs::AccessMode::Exist))
        Item.no_push();
    } else if (Item->type() == fs::file_type::symlink_file &&
               fs::is_directory(Path)) {
      if (!isPassedOver(Path) && !isToolkitDir(joinPath(Path, "include")) &&
          !isToolkitDir(Path))
        Links.insert(Path);
    } else if (languageOfPath(Path) && !path::filename(Path).starts_with(".")) {
      Sources.push_back(Path);
    }
  }
  return Failure ? llvm::createFileError(displayPath(Top), Failure)
                 : llvm::Error::success();
}

llvm::Error addFolder(const std::string &Folder, Reasons &Found) {
  std::vector<std::string> Sources;
  std::vector<std::string> Visited;
  for (std::set<std::string> Tops = {Folder}; !Tops.empty();) {
    const std::string Top = Tops.extract(Tops.begin()).value();
    // A link back into what is listed, or to a folder above it, adds nothing.
    const std::string Real = realPath(Top);
    if (llvm::any_of(Visited, [&](const std::string &Other) {
          return isWithin(Real, Other) || isWithin(Other, Real);
        }))
      continue;
    Visited.push_back(Real);
    if (llvm::Error Failure = listFolder(Top, Sources, Tops))
      return Failure;
  }
  std::set<std::string, std::less<>> CudaFolders;
  for (const std::string &Path : Sources)
    if (languageOfPath(Path) == Language::Cuda)
      CudaFolders.emplace(path::parent_path(Path));
  for (const std::string &Path : Sources)
    Found.emplace(Path, CudaFolders.empty() ||
                                CudaFolders.contains(path::parent_path(Path))
                            ? Input::Named
                            : Input::Nearby);
  return llvm::Error::success();
}

std::string folderOf(const Database &Commands) {
  std::string Folder;
  for (const auto &[Path, Flags] : Commands.Sources) {
    Folder = commonFolder(Folder, path::parent_path(Path));
    for (const std::string &Dir : Flags.IncludeDirs)
      if (fs::is_directory(Dir))
        Folder = commonFolder(Folder, Dir);
  }
  return Folder;
}

/// Leaves the paths that hold a match of one of the patterns, if there are any.
llvm::Error keepMatching(llvm::ArrayRef<std::string> Patterns, Reasons &Found) {
  if (Patterns.empty() || Found.empty())
    return llvm::Error::success();
  std::vector<llvm::Regex> Compiled;
  for (const std::string &Pattern : Patterns)
    if (std::string Problem; !Compiled.emplace_back(Pattern).isValid(Problem))
      return wrongCall("bad regular expression '" + llvm::Twine(Pattern) +
                       "': " + Problem);
  std::erase_if(Found, [&](const auto &Item) {
    return llvm::none_of(Compiled, [&](const llvm::Regex &Pattern) {
      return Pattern.match(Item.first);
    });
  });
  return Found.empty() ? wrongCall("no path in the database matches '" +
                                   llvm::join(Patterns, "' or '") + "'")
                       : llvm::Error::success();
}

bool excludes(llvm::StringRef Pattern, llvm::StringRef Path,
              llvm::StringRef Project) {
  const auto Matches = [](llvm::StringRef Glob, llvm::StringRef Names) {
    return fnmatch(Glob.rtrim('/').str().c_str(), Names.str().c_str(),
                   FNM_LEADING_DIR) == 0;
  };
  const std::string FromHere = absolutePath(Pattern);
  if (isWithin(Path, FromHere) || Matches(FromHere, Path))
    return true;
  // The names of the folders above the project are no part of it.
  const std::string Inner = relativePath(Path, Project);
  for (llvm::StringRef Rest = Inner; !Rest.empty();
       Rest = Rest.split('/').second)
    if (Matches(Pattern, Rest))
      return true;
  return false;
}

llvm::Error dropExcluded(const Options &Request, InputSet &Result,
                         Reasons &Found) {
  if (Found.empty())
    return llvm::Error::success();
  for (const std::string &Pattern : Request.Excluded)
    if (llvm::none_of(Found, [&](const auto &Item) {
          return excludes(Pattern, Item.first, Result.Project);
        }))
      Result.IdlePatterns.push_back(Pattern);
  std::erase_if(Found, [&](const auto &Item) {
    return isExcluded(Request, Item.first, Result.Project);
  });
  return Found.empty() ? wrongCall("--exclude leaves no input")
                       : llvm::Error::success();
}

} // namespace

bool isExcluded(const Options &Request, llvm::StringRef Path,
                llvm::StringRef Project) {
  return llvm::any_of(Request.Excluded, [&](const std::string &Pattern) {
    return excludes(Pattern, Path, Project);
  });
}

llvm::Expected<InputSet> findInputs(const Options &Request) {
  CompileFlags Given;
  Given.read(Request.CompilerFlags, absolutePath("."));
  for (const std::string &Flag : Given.NotUnderstood)
    if (Flag.starts_with("@"))
      return wrongCall("the response file '" + Flag.substr(1) +
                       "' is missing, or cannot be read as text");
  Database Commands;
  if (!Request.Database.empty())
    if (llvm::Error Failure =
            Database::load(Request.Database).moveInto(Commands))
      return wrongCall(std::move(Failure));

  InputSet Result;
  Reasons Found;
  for (const std::string &Name : Request.Inputs) {
    const std::string Path = absolutePath(Name);
    if (Name.empty() || !fs::exists(Path))
      return wrongCall("no such file or folder: '" + Name + "'");
    const bool IsFolder = fs::is_directory(Path);
    Result.Folder =
        commonFolder(Result.Folder, IsFolder ? Path : path::parent_path(Path));
    if (!IsFolder)
      Found[Path] = Input::Named;
    else if (llvm::Error Failure = addFolder(Path, Found))
      return Failure;
  }
  Result.Project = commonFolder(Result.Folder, absolutePath("."));
  if (!Request.Database.empty()) {
    const auto Names = llvm::make_first_range(Found);
    Commands.adoptNames(Result.Folder.empty() ? Result.Project : Result.Folder,
                        {Names.begin(), Names.end()});
    Result.Folder = commonFolder(Result.Folder, folderOf(Commands));
    Result.Project = commonFolder(Result.Project, Commands.Folder);
    for (const auto &[Path, Flags] : Commands.Sources)
      if (Request.Inputs.empty())
        Result.Project = commonFolder(Result.Project, path::parent_path(Path));
  }
  for (const auto &[Path, Flags] : Commands.Sources)
    if (Request.Inputs.empty() || Found.contains(Path))
      Found[Path] = Input::Listed;
  if (llvm::Error Failure = keepMatching(Request.PathPatterns, Found))
    return Failure;
  if (llvm::Error Failure = dropExcluded(Request, Result, Found))
    return Failure;

  for (const auto &[Path, Why] : Found) {
    if (!llvm::StringRef(Path).contains(Request.Filter))
      continue;
    CompileFlags Flags = Commands.flagsFor(Path);
    Flags.read(Request.CompilerFlags, absolutePath("."));
    Result.Files.push_back(
        {Path, std::move(Flags), Why, Commands.Memberships[realPath(Path)]});
  }
  if (!Result.Files.empty())
    return Result;
  if (!Found.empty())
    return wrongCall("no input's path contains '" + Request.Filter + "'");
  if (Request.Inputs.empty() && Request.Database.empty())
    return wrongCall("no input; name a file or a folder, or see --help");
  return wrongCall(
      "no CUDA, C or C++ source in '" +
      (Request.Inputs.empty() ? Request.Database : Request.Inputs.front()) +
      "'");
}

} // namespace decuda
