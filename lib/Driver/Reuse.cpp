#include "Reuse.h"

#include "decuda/Frontend/Toolkit.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

namespace decuda {

std::string settingsOf(const Options &Request, const Session &Shared) {
  const TargetOptions &Chosen = Request.ForTargets;
  std::vector<std::string> Parts = {
      stampOf(llvm::sys::fs::getMainExecutable("decuda-clang", nullptr)),
      clangBuild(), Shared.Names.fingerprint(),
      // Hints name paths from there.
      absolutePath("."), Shared.Toolkit, findToolkit({}).value_or(""),
      Chosen.KeepChevrons ? "chevrons" : "",
      Chosen.WarpsInLocalMemory ? "local warps" : "", Chosen.RocmVersion};
  for (const llvm::StringRef Variable :
       {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"})
    Parts.push_back(llvm::sys::Process::GetEnv(Variable).value_or(""));
  return contentHash(llvm::join(Parts, "\n"));
}

bool EarlierResults::hasSameText(const UnitResult &Unit) {
  const auto IsSame = [&](const auto &File) {
    const auto [Hash, IsNew] = Hashes.try_emplace(File.first);
    if (IsNew)
      if (const auto Text = llvm::expectedToOptional(readSource(File.first)))
        Hash->second = contentHash(*Text);
    return !Hash->second.empty() && Hash->second == File.second.Hash;
  };
  return !Unit.Files.empty() && llvm::all_of(Unit.Files, IsSame) &&
         llvm::all_of(Unit.Portable, IsSame);
}

bool EarlierResults::holds(const Dependency &Item) {
  const auto [Answer, IsNew] = Checked.try_emplace(&Item);
  if (IsNew)
    Answer->second = Item.holds();
  return Answer->second;
}

void EarlierResults::offer(UnitResult Unit) {
  // A file may change twice within one tick of its clock, so texts count too.
  if (Unit.Settings == Settings && hasSameText(Unit) &&
      llvm::all_of(Unit.Asked, [&](const auto &Item) { return holds(*Item); }))
    ByPath[std::string(Unit.From.Path)] = std::move(Unit);
  else
    Refused.push_back(std::move(Unit.Asked));
}

std::optional<UnitResult> EarlierResults::take(const Task &Work) {
  auto Found = ByPath.extract(Work.From.Path);
  if (!Found)
    return std::nullopt;
  UnitResult &Unit = Found.mapped();
  if (Unit.From != Work.From || Unit.Emissions.size() != Work.Targets.size() ||
      llvm::any_of(Work.Targets, [&](const Target *For) {
        return !Unit.Emissions.contains(For->Name);
      }))
    return std::nullopt;
  return std::move(Unit);
}

} // namespace decuda
