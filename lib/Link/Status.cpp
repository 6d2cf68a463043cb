// The parts of the report that do not depend on a target's output.

#include "decuda/Link/Link.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/SetOperations.h"

namespace decuda {

llvm::Expected<Report> describeFiles(const Units &All, llvm::StringRef Root) {
  Report Result{.Root = Root.str()};
  for (const UnitResult *Unit : All) {
    for (const auto &[Path, Facts] : Unit->Files) {
      if (!isWithin(Path, Root))
        continue;
      const auto [Place, IsNew] = Result.Files.try_emplace(Path);
      FileReport &File = Place->second;
      if (IsNew && !Facts.Hash.empty())
        if (llvm::Error Failure = readFile(Path).moveInto(File.Text))
          return Failure;
      if (!Facts.Hash.empty() && Facts.Hash != contentHash(File.Text))
        return llvm::createStringError("'" + displayPath(Path) +
                                       "' changed while it was being migrated");
      File.Toolkit = std::max(File.Toolkit, Unit->Toolkit);
      File.RocmVersion = std::max(File.RocmVersion, Unit->RocmVersion);
      File.Constructs.insert(Facts.Constructs.begin(), Facts.Constructs.end());
    }
  }
  return Result;
}

/// The warnings that a unit raises for a target, by file, id and offset.
using Raised = std::set<std::tuple<llvm::StringRef, llvm::StringRef, unsigned>>;

static Raised warningsOf(const Emission &Emitted, const Report &Result) {
  Raised Found;
  std::map<llvm::StringRef, NormalizedText> Texts;
  const auto Add = [&](llvm::StringRef Path, const Diagnostic &Problem) {
    const auto File = Result.Files.find(Path.str());
    if (Problem.Level != Severity::Warning || File == Result.Files.end())
      return;
    const auto Text = Texts.try_emplace(Path, File->second.Text).first;
    Found.emplace(Path, Problem.Id,
                  Text->second.originalOffset(Problem.Offset));
  };
  for (const auto &[Path, Changes] : Emitted.Finished.Changes)
    for (const Change &Next : llvm::make_pointee_range(Changes))
      if (Next.Remark)
        Add(Path, *Next.Remark);
  for (const Item &Next : llvm::make_pointee_range(Emitted.Finished.Items))
    for (const auto &[Path, Problem] : Next.Problems)
      Add(Path, Problem);
  return Found;
}

/// A header may have a branch that only some of its includers compile. Its
/// warnings there are no concern of the others.
static void spareOtherIncluders(const Units &All, llvm::StringRef TargetName,
                                Report &Result) {
  std::vector<std::pair<const UnitResult *, Raised>> ByUnit;
  Raised ByAny;
  for (const UnitResult *Unit : All)
    if (const auto Emitted = Unit->Emissions.find(TargetName);
        Emitted != Unit->Emissions.end() && !Unit->Failed)
      llvm::set_union(
          ByAny, ByUnit.emplace_back(Unit, warningsOf(Emitted->second, Result))
                     .second);
  const auto OutcomeOf = [&](const std::string &Path) -> TargetReport * {
    const auto File = Result.Files.find(Path);
    if (File == Result.Files.end())
      return nullptr;
    const auto Outcome = File->second.Targets.find(TargetName);
    return Outcome == File->second.Targets.end() ? nullptr : &Outcome->second;
  };
  for (const auto &[Unit, Own] : ByUnit) {
    TargetReport *Main = OutcomeOf(Unit->From.Path);
    if (!Main)
      continue;
    bool IsConcerned = false;
    for (const std::string &Path : llvm::make_first_range(Unit->Files))
      if (const TargetReport *Outcome = OutcomeOf(Path))
        for (const Diagnostic &Item : Outcome->Diagnostics) {
          const Raised::key_type Key(Path, Item.Id, Item.Offset);
          if (Item.Level == Severity::Note)
            continue;
          if (Outcome == Main || Own.contains(Key) || !ByAny.contains(Key))
            IsConcerned = true;
          else
            Main->Spared.emplace(Path, Item.Id, Item.Offset);
        }
    if (!IsConcerned)
      Main->State = Status::Complete;
  }
}

void spreadStatus(const Units &All, Report &Result) {
  for (const UnitResult *Unit : All)
    for (const auto &[Path, Facts] : Unit->Files)
      for (const ProjectInclude &Item : Facts.Includes)
        if (!Unit->Failed && Result.Files.contains(Path) &&
            Result.Files.contains(Item.Path))
          Result.Files[Path].Includes.insert(Item.Path);
  std::vector<std::pair<FileReport *, const FileReport *>> Inclusions;
  for (auto &[Path, File] : Result.Files)
    for (const std::string &Header : File.Includes)
      Inclusions.emplace_back(&File, &Result.Files[Header]);

  for (bool Changed = true; std::exchange(Changed, false);) {
    for (const auto &[Includer, Included] : Inclusions) {
      for (auto &[Name, Outcome] : Includer->Targets) {
        const auto Other = Included->Targets.find(Name);
        if (Other == Included->Targets.end() ||
            Other->second.State <= Outcome.State)
          continue;
        Outcome.State = Other->second.State;
        Changed = true;
      }
    }
  }
  for (const Target &For : targets())
    spareOtherIncluders(All, For.Name, Result);
  std::erase_if(Result.Files,
                [](const auto &File) { return File.second.Targets.empty(); });
}

} // namespace decuda
