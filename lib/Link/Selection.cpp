#include "decuda/Link/Selection.h"

#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace decuda {
namespace {

/// A header that a good unit includes too is migrated through that one.
void reportFailure(const Target &For, const UnitResult &Unit,
                   const llvm::StringSet<> &Migrated, Report &Result) {
  for (const auto &[Path, Facts] : Unit.Files) {
    const bool IsMain = Path == Unit.From.Path;
    if (!isWithin(Path, Result.Root) || (!IsMain && Migrated.contains(Path)) ||
        (Facts.Errors.empty() && languageOfPath(Path) != Language::Cuda))
      continue;
    TargetReport &Outcome = Result.Files[Path].Targets[For.Name.str()];
    for (const Diagnostic &Error : Facts.Errors)
      if (!llvm::is_contained(Outcome.Diagnostics, Error))
        Outcome.add(Error);
    if (Outcome.Diagnostics.empty())
      Outcome.add({.Id = id::ParseError,
                   .Level = Severity::Error,
                   .Message = "the files that include this one do not parse",
                   .Hint = "Fix the errors in " +
                           llvm::sys::path::filename(Unit.From.Path).str(),
                   .IsEcho = true});
  }
}

} // namespace

Selection selectFor(const Target &For, const Units &All, Report &Result) {
  Selection Chosen;
  llvm::StringSet<> Migrated;
  for (const UnitResult *Unit : All) {
    if (!Unit->Emissions.contains(For.Name) || Unit->Failed)
      continue;
    Chosen.Parsed.push_back(Unit);
    Migrated.insert_range(llvm::make_first_range(Unit->Files));
    if (!isCudaHeader(Unit->From.Path) || Unit->From.Why == Input::Listed)
      Chosen.Compiled.push_back(Unit);
  }
  for (const UnitResult *Unit : All)
    if (Unit->Emissions.contains(For.Name) && Unit->Failed)
      reportFailure(For, *Unit, Migrated, Result);
  return Chosen;
}

} // namespace decuda
