#include "decuda/Report/Report.h"

#include "decuda/Report/Positions.h"
#include "decuda/Support/Json.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/ArrayRef.h"

namespace decuda {
namespace {

constexpr int ReportSchema = 1;

Json constructCounts(const std::set<Construct> &Constructs) {
  Json Counts = Json::object();
  for (const auto [Kind, Key] :
       llvm::enumerate(llvm::ArrayRef(ConstructKeys).drop_back()))
    Counts[Key.str()] = llvm::count_if(Constructs, [&](const Construct &Item) {
      return static_cast<size_t>(Item.Kind) == Kind;
    });
  return Counts;
}

Json targetJson(const TargetReport &Outcome, const Positions &Lines) {
  Json Diagnostics = Json::array();
  for (const Diagnostic &Item : Outcome.Diagnostics) {
    const Position At = Lines.at(Item.Offset);
    Diagnostics.push_back({{"id", Item.Id},
                           {"severity", severityName(Item.Level)},
                           {"line", At.Line},
                           {"column", At.Column},
                           {"message", Item.Message},
                           {"hint", Item.Hint}});
  }
  return {{"status", statusName(Outcome.State)},
          {"outputs", Outcome.Outputs},
          {"edits", Outcome.Edits},
          {"diagnostics", std::move(Diagnostics)}};
}

} // namespace

llvm::StringRef severityName(Severity Level) {
  return std::array{"note", "warning", "error"}[static_cast<size_t>(Level)];
}

llvm::StringRef statusName(Status Value) {
  return std::array{"complete", "needs-work",
                    "failed"}[static_cast<size_t>(Value)];
}

void TargetReport::add(Diagnostic Item) {
  if (Item.Level != Severity::Note)
    State = std::max(State, Item.Level == Severity::Error ? Status::Failed
                                                          : Status::NeedsWork);
  Diagnostics.push_back(std::move(Item));
}

std::string reportJson(const Report &Result) {
  Json Files = Json::array();
  Json Summary = Json::object();
  for (const auto &[Path, File] : Result.Files) {
    const Positions Lines(File.Text);
    Json Targets = Json::object();
    for (const auto &[Name, Outcome] : File.Targets) {
      Targets[Name] = targetJson(Outcome, Lines);
      if (!Summary.contains(Name))
        Summary[Name] = {{"complete", 0}, {"needs-work", 0}, {"failed", 0}};
      Json &Count = Summary[Name][statusName(Outcome.State).str()];
      Count = Count.get<int>() + 1;
    }
    Files.push_back(
        {{"path", relativePath(Path, Result.Root)},
         {"headers", File.Toolkit.empty() ? "built-in" : File.Toolkit},
         {"constructs", constructCounts(File.Constructs)},
         {"targets", std::move(Targets)}});
  }
  return toText(
      {{"schema", ReportSchema},
       {"tool", {{"name", "decuda-clang"}, {"version", DECUDA_VERSION}}},
       {"files", std::move(Files)},
       {"summary", std::move(Summary)}});
}

} // namespace decuda
