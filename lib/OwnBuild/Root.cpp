// Finds the folder from which the sources' build starts. A build further up
// counts only if it leads down to them, or if theirs leans on it.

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

/// The lines of the build files that start in Folder, and of those that they
/// include, without comments. Nothing if no build starts there.
std::optional<std::string> buildTextIn(llvm::StringRef Folder) {
  std::vector<std::pair<const BuildEditor *, std::string>> Open;
  std::error_code Failure;
  for (fs::directory_iterator Item(Folder, Failure), End;
       !Failure && Item != End; Item.increment(Failure))
    for (const BuildEditor *Editor : buildEditors())
      if (Editor->IsEntry(path::filename(Item->path())))
        Open.emplace_back(Editor, path::filename(Item->path()));
  const FileNames Files = Open.empty() ? FileNames() : listProject(Folder);
  std::optional<std::string> All;
  for (FileNames Seen; !Open.empty();) {
    const auto [Editor, Name] = Open.back();
    Open.pop_back();
    const BuildFile File{
        Name, llvm::expectedToOptional(readFile(joinPath(Folder, Name)))
                  .value_or("")};
    if (!Seen.insert(Name).second || isGenerated(File, {}))
      continue;
    All = All.value_or("\n");
    for (const llvm::StringRef Line : llvm::split(File.Text, '\n'))
      *All += Line.split('#').first.str() + "\n";
    for (std::string &Included : Editor->Includes(File, Files))
      Open.emplace_back(Editor, std::move(Included));
  }
  return All;
}

bool holdsMatch(llvm::StringRef Text, const llvm::Twine &Pattern) {
  return llvm::Regex(Pattern.str(), llvm::Regex::IgnoreCase).match(Text);
}

/// Whether a build names the first folder of the way, or looks through all.
bool leadsDown(llvm::StringRef Text, llvm::StringRef Way) {
  const std::string Start = "([[:space:]\"'(=:;,]|[})]/|\\./|-I|-C)";
  return holdsMatch(Text, Start + llvm::Regex::escape(*path::begin(Way)) +
                              "[[:space:]\"')/;,:\\]") ||
         holdsMatch(Text, Start + "[^[:space:]/]*\\*[^[:space:]/]*/") ||
         holdsMatch(Text, "GLOB_RECURSE[^)]*" + Start + "\\*") ||
         holdsMatch(Text, "(GLOB[^)]*|wildcard[^)]*| in)" + Start +
                              "\\*[[:space:]\");]") ||
         holdsMatch(Text, "(add_subdirectory *\\(|-C|cd) *\"?\\$|"
                          "shell +(find +[.$]|ls)");
}

/// Whether a build reaches up that way, or is only a part of a CMake project.
bool leansUp(llvm::StringRef Text, llvm::StringRef Way) {
  return holdsMatch(Text, "include[ (][^\n]*" + llvm::Regex::escape(Way)) ||
         (holdsMatch(Text, "add_(executable|library)|target_sources") &&
          !holdsMatch(Text, "[[:space:]]project *\\("));
}

} // namespace

std::string folderOfBuild(llvm::StringRef Folder, llvm::StringRef Limit) {
  llvm::StringRef Outermost = Folder;
  std::string Inner = buildTextIn(Folder).value_or("");
  for (Folder = path::parent_path(Folder);
       !Folder.empty() && isWithin(Folder, Limit);
       Folder = path::parent_path(Folder))
    if (const std::optional<std::string> Outer = buildTextIn(Folder);
        Outer && (leadsDown(*Outer, relativePath(Outermost, Folder)) ||
                  leansUp(Inner, relativePath(Folder, Outermost)))) {
      Outermost = Folder;
      Inner = *Outer;
    }
  return Outermost.str();
}

} // namespace decuda
