// The programs that a report counts, those with files that did not parse too.

#include "decuda/Frontend/MainGuess.h"
#include "decuda/Link/Link.h"
#include "decuda/Link/Programs.h"
#include "decuda/Support/Paths.h"

#include "llvm/Support/Path.h"

namespace decuda {
namespace {

/// A source joins the programs of the nearest folder above it that has any.
bool joinNearest(const std::string &Source, Report &Result) {
  namespace path = llvm::sys::path;
  for (llvm::StringRef Folder = path::parent_path(Source);
       !Folder.empty() && isWithin(Folder, Result.Root);
       Folder = path::parent_path(Folder)) {
    bool HasJoined = false;
    for (auto &[Main, Sources] : Result.Programs)
      if (path::parent_path(Main) == Folder) {
        Sources.insert(Source);
        HasJoined = true;
      }
    if (HasJoined)
      return true;
  }
  return false;
}

} // namespace

void listPrograms(const Units &All, Report &Result) {
  Units Parsed;
  std::vector<std::string> Loose;
  for (const UnitResult *Unit : All) {
    const std::string &Path = Unit->From.Path;
    if (!Unit->Failed)
      Parsed.push_back(Unit);
    else if (Result.Files.contains(Path) &&
             seemsToHaveMain(Result.Files.at(Path).Text))
      Result.Programs[Path] = {Path};
    else
      Loose.push_back(Path);
  }
  for (const Program &Item : findPrograms(Parsed).All)
    for (const UnitResult *Member : Item.Members)
      if (Item.Main)
        Result.Programs[Item.Main->From.Path].insert(Member->From.Path);
      else
        Loose.push_back(Member->From.Path);
  std::set<std::string> Library;
  for (const std::string &Path : Loose)
    if (!joinNearest(Path, Result))
      Library.insert(Path);
  if (!Library.empty())
    Result.Programs[Result.Root] = std::move(Library);
}

} // namespace decuda
