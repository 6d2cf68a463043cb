#include "TrialLog.h"

#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"

namespace decuda {
namespace {

std::string logFile(const OutputFolder &Folder) {
  return joinPath(joinPath(Folder.Path, StateFolder), "verification.json");
}

/// A compiler or a program can print megabytes.
std::string clipped(llvm::StringRef Text) {
  constexpr size_t Longest = 8000;
  return Text.take_front(Longest).str() + (Text.size() > Longest ? "..." : "");
}

Json trialJson(const Trial &Item, const Options &Request) {
  constexpr std::array Results = {"matched", "ran", "not-run", "differs",
                                  "failed"};
  Json Record = {{"target", Item.Target},
                 {"program", Item.Program},
                 {"arguments", Request.CompilerFlags},
                 {"result", Results[Item.Result]},
                 {"message", Item.Row + Item.Advice}};
  if (!Item.Reference.empty()) {
    Record["reference"] = Item.Reference;
    Record["ignore"] = Request.IgnoredLines;
    if (Request.Tolerance)
      Record["tolerance"] = *Request.Tolerance;
  }
  if (const std::optional<Difference> &First = Item.FirstDifference)
    Record["difference"] = {{"line", First->Line},
                            {"expected", clipped(First->Expected)},
                            {"printed", clipped(First->Printed)}};
  if (Item.Result == Trial::Failed)
    Record["details"] = clipped(Item.Details);
  return Record;
}

} // namespace

TrialLog::TrialLog(const OutputFolder &Folder) : Folder(Folder) {
  const std::optional<std::string> Text =
      Folder.Path.empty() ? std::nullopt
                          : llvm::expectedToOptional(readFile(logFile(Folder)));
  if (!Text)
    return;
  try {
    const Json Stored = Json::parse(*Text);
    for (const Json &Record : Stored.at("results"))
      if (const std::string Name = Record.at("target");
          Stored.at("digests").at(Name) == digest(Name))
        Records[{Name, Record.at("program")}] = Record;
  } catch (const Json::exception &) {
    Records.clear();
  }
}

const std::string &TrialLog::digest(const std::string &TargetName) {
  const auto [Place, IsNew] = Digests.try_emplace(TargetName);
  if (!IsNew)
    return Place->second;
  std::string Hashes;
  for (const auto &[Name, Hash] : Folder.Memory.Written)
    if (Name.starts_with(TargetName + "/"))
      Hashes += contentHash(
          llvm::expectedToOptional(readFile(joinPath(Folder.Path, Name)))
              .value_or(""));
  // The original has no folder: its sources stand for it.
  if (!findTarget(TargetName)) {
    std::set<std::string> Sources;
    for (const UnitResult &Unit : Folder.Memory.Results)
      for (const auto &[Path, Facts] : Unit.Files)
        Sources.insert(Facts.Hash);
    Hashes = llvm::join(Sources, "");
  }
  return Place->second = contentHash(Hashes);
}

void TrialLog::add(const Trial &Item, const Options &Request) {
  // A result that names no program is about the whole folder.
  std::erase_if(Records, [&](const auto &Record) {
    const auto &[Name, Program] = Record.first;
    return Name == Item.Target &&
           (Program.empty() ||
            (Item.Program.empty() && Item.Result == Trial::Failed));
  });
  Records[{Item.Target, Item.Program}] = trialJson(Item, Request);
  digest(Item.Target);
}

llvm::Error TrialLog::save() const {
  return writeFile(logFile(Folder),
                   toText({{"digests", Digests}, {"results", results()}}));
}

Json TrialLog::results() const {
  Json All = Json::array();
  for (const auto &[Key, Record] : Records)
    All.push_back(Record);
  return All;
}

} // namespace decuda
