#include "InPlace.h"

#include "decuda/Edit/Apply.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

namespace decuda {
namespace {

using LeftFiles = std::map<std::string, Diagnostic>;

/// A link that the call itself names is meant.
LeftFiles linkedFromOutside(const std::set<std::string> &Edited,
                            const Options &Request, llvm::StringRef Project) {
  const std::string Inside = realPath(Project);
  LeftFiles Left;
  for (const std::string &Path : Edited)
    if (const std::string Real = realPath(Path); !isWithin(Real, Inside))
      Left[Path] = {.Id = id::OutsideRoot,
                    .Message = "this file needs edits, but a link leads to it "
                               "from outside the project: it is '" +
                               Real + "'",
                    .Hint = "Name a --root that holds it too"};
  for (const std::string &Name : Request.Inputs)
    Left.erase(absolutePath(Name));
  return Left;
}

/// A unit with some files migrated and some not would build as neither.
void leaveWholeUnits(const std::set<std::string> &Edited, const Units &All,
                     llvm::StringRef Root, LeftFiles &Left) {
  // Each unit that stays, with the one that is the first cause.
  std::vector<std::pair<const UnitResult *, const UnitResult *>> Staying;
  Units Others;
  for (const UnitResult *Unit : All)
    if (Unit->Failed || Left.contains(Unit->From.Path))
      Staying.emplace_back(Unit, Unit);
    else
      Others.push_back(Unit);
  while (!Staying.empty()) {
    const auto [Unit, Cause] = Staying.back();
    Staying.pop_back();
    const std::string Name = relativePath(Cause->From.Path, Root);
    for (const std::string &Path : llvm::make_first_range(Unit->Files)) {
      if (!Edited.contains(Path))
        continue;
      Left.try_emplace(
          Path,
          Diagnostic{
              .Id = id::LeftAsCuda,
              .Message = "this file is left as it is, since '" + Name +
                         "' is not migrated and " +
                         (Unit == Cause ? "includes it" : "shares its headers"),
              .Hint = "Fix what stops '" + Name + "', and migrate again"});
      std::erase_if(Others, [&](const UnitResult *Other) {
        if (Other->Files.contains(Path))
          Staying.emplace_back(Other, Cause);
        return Other->Files.contains(Path);
      });
    }
  }
}

/// A file that the change adds to the root.
struct AddedFile {
  std::string Name;
  llvm::StringRef Text;
  /// It holds what a source is about to lose.
  bool IsVital = false;
  bool ExtendsPresent = false;
};

std::vector<AddedFile> addedFiles(const OutputTree &Tree, const Target &For,
                                  const Report &Result) {
  std::vector<AddedFile> Added;
  for (const auto &[Name, File] : Tree)
    if (File.Source.empty())
      Added.push_back(
          {Name, File.Text, !File.KernelsOf.empty(), File.ExtendsPresent});
    else if (For.DropsDeviceCode && !File.Replacements.empty() &&
             !File.IsBuildFile)
      Added.push_back(
          {Name + ".original", Result.Files.at(File.Source).Text, true});
  return Added;
}

} // namespace

void holdBack(const Options &Request, const Units &All, llvm::StringRef Project,
              OutputTree &Tree, Report &Result) {
  std::set<std::string> Edited;
  for (const auto &[Name, File] : Tree)
    if (!File.Replacements.empty())
      Edited.insert(File.Source);
  LeftFiles Left = linkedFromOutside(Edited, Request, Project);
  leaveWholeUnits(Edited, All, Result.Root, Left);

  // With no file migrated, the support code is of no use either.
  const bool LeavesAll = Left.size() == Edited.size();
  std::erase_if(Tree, [&](const auto &Item) {
    const std::string &Owner = Item.second.owner();
    return Owner.empty() ? LeavesAll : Left.contains(Owner);
  });
  for (auto &[Path, Reason] : Left) {
    TargetReport &Outcome =
        Result.Files[Path].Targets[Request.chosenTargets()[0]->Name.str()];
    Outcome.Outputs.clear();
    Outcome.Edits = 0;
    Outcome.add(std::move(Reason));
  }
}

llvm::Error deliverInPlace(const OutputTree &Tree, const Options &Request,
                           const Report &Result, Console Streams) {
  std::vector<NewFile> Changed;
  std::string Patch;
  for (const AddedFile &File :
       addedFiles(Tree, *Request.chosenTargets()[0], Result)) {
    const std::string Path = joinPath(Result.Root, File.Name);
    const std::optional<std::string> Present =
        llvm::expectedToOptional(readFile(Path));
    if (Present == File.Text)
      continue;
    if (Present && !Request.Force && File.IsVital)
      return wrongCall("'" + File.Name +
                       "' exists; move it, or pass --force to overwrite it");
    if (Present && !Request.Force && !File.ExtendsPresent)
      warnKept(Streams.Errors, File.Name);
    else if (Request.Mode == Delivery::InPlace)
      Changed.push_back({Path, File.Text});
    else if (Present)
      Patch +=
          unifiedDiff(File.Name, *Present,
                      Replacement{{0, static_cast<unsigned>(Present->size())},
                                  File.Text.str()});
    else
      Patch += newFileDiff(File.Name, File.Text);
  }
  for (const auto &[Name, File] : Tree) {
    if (File.Replacements.empty())
      continue;
    // A source that is a link stays one.
    if (Request.Mode == Delivery::InPlace)
      Changed.push_back({realPath(File.Source), File.Text});
    else
      Streams.Out << unifiedDiff(Name, Result.Files.at(File.Source).Text,
                                 File.Replacements);
  }
  Streams.Out << Patch;
  return writeFiles(Changed);
}

} // namespace decuda
