#include "HeaderHint.h"

#include "decuda/Frontend/CompileFlags.h"
#include "decuda/Frontend/MainGuess.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <deque>
#include <set>

namespace decuda {
namespace {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

constexpr unsigned LevelsUp = 4;
constexpr unsigned LevelsDown = 3;
/// The search must stay quick, whatever lies around the project.
constexpr size_t MostFolders = 5000;

/// Sorted, and without hidden ones or our own output.
std::set<std::string> subfoldersOf(const std::string &Folder) {
  std::set<std::string> Found;
  if (fs::exists(joinPath(Folder, "migration-report.json")))
    return Found;
  std::error_code Failure;
  for (fs::directory_iterator Item(Folder, Failure, false), End;
       !Failure && Item != End; Item.increment(Failure))
    if (Item->type() == fs::file_type::directory_file &&
        !path::filename(Item->path()).starts_with("."))
      Found.insert(Item->path());
  return Found;
}

bool hasSourceWithMain(const std::string &Folder) {
  std::error_code Failure;
  for (fs::directory_iterator Item(Folder, Failure, false), End;
       !Failure && Item != End; Item.increment(Failure))
    if (languageOfPath(Item->path()) && !isCudaHeader(Item->path()) &&
        fs::is_regular_file(Item->path()) &&
        seemsToHaveMain(
            llvm::expectedToOptional(readFile(Item->path())).value_or("")))
      return true;
  return false;
}

/// Its header of the same name would compile, and mean something else.
bool isOfAnotherProgram(llvm::StringRef Folder, llvm::StringRef Own) {
  for (; !isWithin(Own, Folder) && !isWithin(Folder, Own);
       Folder = path::parent_path(Folder))
    if (hasSourceWithMain(Folder.str()) ||
        hasSourceWithMain(joinPath(Folder, "src")))
      return true;
  return false;
}

/// The nearest folder that has Header; empty if none does.
std::string folderWith(llvm::StringRef Header, llvm::StringRef Own) {
  llvm::StringRef Start = Own;
  std::set<std::string> Seen;
  for (unsigned Up = 0; Up <= LevelsUp && Start.size() > 1;
       ++Up, Start = path::parent_path(Start)) {
    for (std::deque<std::pair<std::string, unsigned>> Next = {{Start.str(), 0}};
         !Next.empty() && Seen.size() < MostFolders; Next.pop_front()) {
      const auto [Folder, Depth] = Next.front();
      if (!Seen.insert(Folder).second)
        continue;
      if (fs::is_regular_file(joinPath(Folder, Header)) &&
          !isOfAnotherProgram(Folder, Own))
        return Folder;
      if (Depth < LevelsDown)
        for (const std::string &Below : subfoldersOf(Folder))
          Next.emplace_back(Below, Depth + 1);
    }
    if (fs::exists(joinPath(Start, ".git")))
      break;
  }
  return {};
}

} // namespace

std::string missingHeaderHint(llvm::StringRef Source, llvm::StringRef Header) {
  const std::string Folder = folderWith(Header, path::parent_path(Source));
  if (Folder.empty())
    return "Name the header's folder with -- -I DIR, or pass the build's "
           "commands with -p";
  return "Pass -- -I " + displayPath(Folder) +
         ", which has a header of that name";
}

} // namespace decuda
