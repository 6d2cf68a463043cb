// What a run prints last. It fits a screen, however large the project is.

#include "decuda/Report/Blockers.h"
#include "decuda/Support/Counted.h"
#include "decuda/Support/Paths.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace decuda {
namespace {

constexpr size_t MostFilesListed = 6;
constexpr size_t MostBlockersListed = 5;

using TargetNames = std::vector<llvm::StringRef>;

/// A blocker of one target or of several.
struct SharedBlocker {
  Blocker All;
  TargetNames Targets;
};

class SummaryPrinter {
public:
  SummaryPrinter(llvm::raw_ostream &Out, const Report &Result, bool IsWhole)
      : Out(Out), Result(Result), IsWhole(IsWhole),
        Counts(countStatuses(Result)) {}

  void run(bool IsAssessment) {
    const bool IsCut = listFiles();
    for (const auto &[Name, Count] : Counts) {
      Out << llvm::formatv("{0}: {1} complete, {2} needs-work, {3} failed",
                           Name, Count.Complete, Count.NeedsWork, Count.Failed);
      if (Count.Reviewed > 0)
        Out << "; " << Count.Reviewed << " marked as reviewed";
      Out << '\n';
    }
    if (IsAssessment)
      printShares();
    if (IsAssessment || IsCut || IsWhole)
      listBlockers();
  }

private:
  std::string nameOf(const TargetNames &Targets) const {
    return Targets.size() > 1 && Targets.size() == Counts.size()
               ? "all"
               : llvm::join(Targets, ",");
  }

  /// Returns whether some are left out.
  bool listFiles() {
    std::vector<std::pair<Status, std::string>> Rows;
    for (const auto &[Path, File] : Result.Files) {
      std::map<Status, TargetNames> ByStatus;
      for (const auto &[Name, Outcome] : File.Targets)
        if (IsWhole || Outcome.State != Status::Complete)
          ByStatus[Outcome.State].push_back(Name);
      for (const auto &[State, Targets] : ByStatus)
        Rows.emplace_back(State,
                          llvm::formatv("{0,-6} {1,-12}{2}\n", nameOf(Targets),
                                        statusName(State),
                                        relativePath(Path, Result.Root)));
    }
    const bool IsCut = !IsWhole && Rows.size() > MostFilesListed;
    if (IsCut)
      llvm::sort(Rows, [](const auto &A, const auto &B) {
        return std::tie(B.first, A.second) < std::tie(A.first, B.second);
      });
    for (const auto &[State, Row] : llvm::ArrayRef(Rows).take_front(
             IsCut ? MostFilesListed - 1 : Rows.size()))
      Out << Row;
    if (IsCut)
      Out << "and " << Rows.size() - MostFilesListed + 1
          << " more, which -v lists\n";
    return IsCut;
  }

  void printShares() {
    Out << '\n';
    for (const auto &[Name, Count] : Counts) {
      const size_t Total = Count.Complete + Count.NeedsWork + Count.Failed;
      // Rounded down, so that 100% is every file.
      Out << llvm::formatv("{0}: {1}% would be complete ({2} of {3})\n", Name,
                           100 * Count.Complete / Total, Count.Complete,
                           counted(Total, "file"));
    }
  }

  std::vector<SharedBlocker> shareBlockers() const {
    llvm::MapVector<std::pair<llvm::StringRef, llvm::StringRef>, SharedBlocker>
        ByCause;
    for (const auto &[Name, Count] : Counts)
      for (const Blocker &Item : findBlockers(Result, Name)) {
        SharedBlocker &Shared =
            ByCause.try_emplace({Item.Id, Item.Reason}, SharedBlocker{Item})
                .first->second;
        Shared.Targets.push_back(Name);
        llvm::set_union(Shared.All.Places, Item.Places);
        llvm::set_union(Shared.All.Blocked, Item.Blocked);
        llvm::set_union(Shared.All.Freed, Item.Freed);
      }
    std::vector<SharedBlocker> Ranked;
    llvm::append_range(Ranked, llvm::make_second_range(ByCause));
    llvm::sort(Ranked,
               [](const auto &A, const auto &B) { return A.All < B.All; });
    return Ranked;
  }

  void listBlockers() {
    const std::vector<SharedBlocker> Ranked = shareBlockers();
    if (Ranked.empty())
      return;
    Out << "\nBlockers of " << counted(Result.Programs.size(), "program")
        << ", by what each fix would free:\n";
    const size_t Shown =
        IsWhole ? Ranked.size() : std::min(Ranked.size(), MostBlockersListed);
    for (const SharedBlocker &Item : llvm::ArrayRef(Ranked).take_front(Shown))
      printBlocker(Item.All, Item.Targets);
    if (Shown < Ranked.size())
      Out << "  and " << counted(Ranked.size() - Shown, "more blocker")
          << ", which -v shows\n";
    Out << "'decuda-clang explain ID' says more about a blocker.\n";
  }

  void printBlocker(const Blocker &Item, const TargetNames &Targets) {
    const auto &[Path, Line] = *Item.Places.begin();
    Out << "  " << Item.Reason << " [" << Item.Id << "]\n"
        << llvm::formatv("    blocks {0} and would free {1}",
                         Item.Blocked.size(), Item.Freed.size());
    if (Targets.size() < Counts.size())
      Out << " for " << llvm::join(Targets, ", ");
    Out << "; at " << displayPath(Path) << ':' << Line;
    if (Item.Places.size() > 1)
      Out << " and " << counted(Item.Places.size() - 1, "more place");
    Out << "\n    hint: " << Item.Example->Hint << '\n';
  }

  llvm::raw_ostream &Out;
  const Report &Result;
  bool IsWhole;
  std::map<std::string, StatusCounts> Counts;
};

} // namespace

void printSummary(llvm::raw_ostream &Out, const Report &Result,
                  SummaryOptions How) {
  SummaryPrinter(Out, Result, How.IsWhole).run(How.IsAssessment);
}

} // namespace decuda
