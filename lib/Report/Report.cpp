#include "decuda/Report/Report.h"

#include "decuda/Report/Positions.h"
#include "decuda/Support/Json.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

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
    if (Item.IsReviewed)
      Diagnostics.back()["reviewed"] = true;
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

std::map<std::string, StatusCounts> countStatuses(const Report &Result) {
  std::map<std::string, StatusCounts> Counts;
  for (const auto &[Path, File] : Result.Files) {
    for (const auto &[Name, Outcome] : File.Targets) {
      StatusCounts &Count = Counts[Name];
      ++(Outcome.State == Status::Complete    ? Count.Complete
         : Outcome.State == Status::NeedsWork ? Count.NeedsWork
                                              : Count.Failed);
      Count.Reviewed += llvm::count_if(Outcome.Diagnostics,
                                       std::mem_fn(&Diagnostic::IsReviewed));
    }
  }
  return Counts;
}

std::vector<SharedDiagnostic> sharedDiagnostics(const FileReport &File) {
  struct Group {
    SharedDiagnostic Shared;
    std::map<std::string, std::vector<std::string>> ByHint;
  };
  std::map<std::pair<unsigned, Diagnostic>, Group> Groups;
  for (const auto &[Name, Outcome] : File.Targets) {
    for (const Diagnostic &Item : Outcome.Diagnostics) {
      Diagnostic Key = Item;
      Key.Hint.clear();
      auto &[Shared, ByHint] = Groups[{Item.Offset, std::move(Key)}];
      Shared.Item = &Item;
      if (!llvm::is_contained(Shared.Targets, Name))
        Shared.Targets.push_back(Name);
      if (!Item.Hint.empty())
        ByHint[Item.Hint].push_back(Name);
    }
  }
  const auto Qualifier = [](llvm::ArrayRef<std::string> Names, size_t All) {
    return Names.size() >= All ? "" : " (" + llvm::join(Names, ", ") + ")";
  };
  std::vector<SharedDiagnostic> Sorted;
  for (auto &[Shared, ByHint] : llvm::make_second_range(Groups)) {
    Shared.Qualifier = Qualifier(Shared.Targets, File.Targets.size());
    for (const auto &[Hint, Names] : ByHint)
      Shared.Hints.emplace_back(Qualifier(Names, Shared.Targets.size()), Hint);
    llvm::sort(Shared.Hints);
    Sorted.push_back(std::move(Shared));
  }
  return Sorted;
}

std::string compilerText(const Diagnostic &Item, llvm::StringRef Folder) {
  constexpr llvm::StringLiteral Included = "In file included from ";
  const std::string Prefix = Folder.rtrim('/').str() + '/';
  std::string Text;
  llvm::ListSeparator Break("\n");
  for (llvm::StringRef Line : llvm::split(Item.Rendered, '\n')) {
    Text += llvm::StringRef(Break);
    if (Line.consume_front(Included))
      Text += Included;
    Line.consume_front(Prefix);
    Text.append(Line);
  }
  return Text;
}

std::pair<std::string, unsigned> compilerPlace(const Diagnostic &Item) {
  llvm::SmallVector<llvm::StringRef> Parts;
  unsigned Line = 0;
  if (!llvm::Regex("^(.+):([0-9]+):[0-9]+: (fatal )?error: ",
                   llvm::Regex::Newline)
           .match(Item.Rendered, &Parts) ||
      Parts[2].getAsInteger(10, Line))
    return {};
  return {absolutePath(Parts[1]), Line};
}

std::string reportJson(const Report &Result) {
  Json Files = Json::array();
  Json Summary = Json::object();
  for (const auto &[Name, Count] : countStatuses(Result))
    Summary[Name] = {{"complete", Count.Complete},
                     {"needs-work", Count.NeedsWork},
                     {"failed", Count.Failed}};
  for (const auto &[Path, File] : Result.Files) {
    const Positions Lines(File.Text);
    Json Targets = Json::object();
    for (const auto &[Name, Outcome] : File.Targets)
      Targets[Name] = targetJson(Outcome, Lines);
    Files.push_back(
        {{"path", relativePath(Path, Result.Root)},
         {"headers", File.Toolkit.empty() ? "built-in" : File.Toolkit},
         {"constructs", constructCounts(File.Constructs)},
         {"targets", std::move(Targets)}});
    if (File.Targets.contains("hip") && !File.RocmVersion.empty())
      Files.back()["rocm_version"] = File.RocmVersion;
  }
  return toText(
      {{"schema", ReportSchema},
       {"tool", {{"name", "decuda-clang"}, {"version", DECUDA_VERSION}}},
       {"files", std::move(Files)},
       {"summary", std::move(Summary)}});
}

} // namespace decuda
