#include "Reuse.h"

#include "ResultArchive.h"
#include "decuda/Frontend/Toolkit.h"
#include "decuda/Support/Cache.h"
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

static std::string conditionsKey(const OutputFolder &Folder) {
  return "conditions of " + Folder.Path;
}

/// Ties the bytes to the state whose units they are about.
static std::string sealOf(llvm::StringRef Bytes, const OutputFolder &Folder) {
  return Folder.StateHash + contentHash(Bytes);
}

void saveConditions(const OutputFolder &Folder) {
  std::string Bytes;
  llvm::raw_string_ostream Out(Bytes);
  archiveConditions(Folder.Memory.Results, Out);
  writeCache(conditionsKey(Folder), sealOf(Bytes, Folder) + '\n' + Bytes);
}

void loadConditions(OutputFolder &Folder) {
  const std::string File =
      llvm::expectedToOptional(readFile(cacheFile(conditionsKey(Folder))))
          .value_or("");
  if (const auto [Seal, Bytes] = llvm::StringRef(File).split('\n');
      Seal == sealOf(Bytes, Folder))
    restoreConditions(Bytes, Folder.Memory.Results);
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
  if (Unit.MadeUnder.Settings == Settings && hasSameText(Unit) &&
      llvm::all_of(Unit.MadeUnder.Asked,
                   [&](const auto &Item) { return holds(*Item); }))
    ByPath[std::string(Unit.From.Path)] = std::move(Unit);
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
