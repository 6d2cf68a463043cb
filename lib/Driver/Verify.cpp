// The verify command: runs each migrated target, and compares what it prints
// with the best reference that there is.

#include "Original.h"
#include "Reports.h"
#include "decuda/Support/Files.h"
#include "decuda/Support/Paths.h"
#include "decuda/Targets/Build.h"

#include "llvm/Support/FormatVariadic.h"

namespace decuda {
namespace {

std::string quotedLine(llvm::StringRef Line) {
  std::string Shown;
  llvm::raw_string_ostream(Shown).write_escaped(Line);
  return Shown.empty() ? "nothing more" : '"' + Shown + '"';
}

class Verifier {
public:
  Verifier(const Options &Request, Console Streams)
      : Request(Request), Streams(Streams) {}

  llvm::Expected<int> run() {
    if (llvm::Error Failure = prepare())
      return Failure;
    for (const Target *For : Chosen) {
      llvm::Expected<Trial> Outcome = tryTarget(*For, Folder.Path, Request);
      if (!Outcome)
        return Outcome.takeError();
      if (Outcome->Result == Trial::Ran && !Reference && NoOriginal.empty())
        runOriginal(*For, Outcome->Program);
      add(std::move(*Outcome), For->Name);
      Trial &Added = Trials.back();
      if (Added.Result == Trial::Ran && Reference)
        judge(Added, *Reference);
      // Any other waits for the targets after it, to be compared with them.
      if (llvm::none_of(Trials, [&](const Trial &Item) {
            return !Reference && Item.Result == Trial::Ran;
          }))
        printRows();
    }
    const bool AmongTargets = !Reference && compareTargets();
    printRows();
    if (AmongTargets)
      Streams.Out << "The targets were compared with each other, not with the "
                     "original: "
                  << NoOriginal << '\n';
    if (llvm::Error Failure = recordTrials(Trials, Request, Folder))
      return Failure;
    return exitStatus();
  }

private:
  /// The references that are not targets.
  static constexpr const char *Expected = "expected";
  static constexpr const char *Original = "cuda";

  bool has(const Target &For) const {
    return builderOf(For, joinPath(Folder.Path, For.Name)) != nullptr;
  }

  llvm::Error prepare() {
    if (!Request.Inputs.empty())
      return wrongCall("verify takes no input; name the output folder with -o, "
                       "and put the program's arguments after --");
    if (!Request.Expect.empty())
      if (llvm::Error Failure =
              readFile(Request.Expect)
                  .moveInto(
                      Reference.emplace(Trial{.Target = Expected}).Printed))
        return wrongCall(std::move(Failure));
    if (llvm::Error Failure =
            Comparison::create(Request.Tolerance, Request.IgnoredLines)
                .moveInto(Rules))
      return wrongCall("--ignore: " + llvm::toString(std::move(Failure)));
    // The targets build without the state, should it be damaged.
    Folder.Path = absolutePath(Request.outputFolder());
    llvm::consumeError(OutputFolder::open(Folder.Path).moveInto(Folder));

    Chosen = Request.chosenTargets();
    const bool WantsAll = Chosen.size() == targets().size();
    for (const Target *For : Chosen)
      if (!WantsAll && !has(*For))
        return wrongCall("'" + Request.outputFolder() + "' has no " +
                         For->Name + " output; migrate first");
    llvm::erase_if(Chosen, [&](const Target *For) { return !has(*For); });
    return Chosen.empty()
               ? wrongCall("'" + Request.outputFolder() +
                           "' has no migrated output; migrate first, or name "
                           "the folder with -o")
               : llvm::Error::success();
  }

  void add(Trial Outcome, llvm::StringRef Name) {
    Outcome.Target = Name;
    if (Outcome.Program.empty())
      Outcome.Program = Request.Program;
    Trials.push_back(std::move(Outcome));
  }

  void runOriginal(const Target &For, const std::string &Program) {
    NoOriginal = whyNoCuda();
    if (!NoOriginal.empty())
      return;
    add(tryOriginal(Folder, For, Request), Original);
    Trials.back().Program = Program;
    if (Trials.back().Result != Trial::Ran) {
      NoOriginal = "it did not run";
      return;
    }
    Trials.back().Row += "; the original is the reference";
    Reference = Trials.back();
  }

  void judge(Trial &Item, const Trial &Against) const {
    const std::string Name = Against.Target == Expected ? ""
                             : Against.Target == Original
                                 ? " the original"
                                 : " " + Against.Target;
    Item.Reference = Against.Target;
    Item.FirstDifference = Rules.compare(Item.Printed, Against.Printed);
    if (Item.FirstDifference) {
      Item.Result = Trial::Differs;
      Item.Row += llvm::formatv(", differs{0} at line {1}",
                                Name.empty() ? "" : " from" + Name,
                                Item.FirstDifference->Line);
    } else if (Rules.ignoresAll(Item.Printed)) {
      Item.Row += "; --ignore leaves nothing to compare";
    } else {
      Item.Result = Trial::Matched;
      Item.Row += ", matched" + Name;
    }
  }

  /// The target that most others agree with is their reference, so that the odd
  /// one out gets the blame. False if fewer than two ran.
  bool compareTargets() {
    std::vector<Trial *> Ran;
    for (Trial &Item : Trials)
      if (Item.Result == Trial::Ran)
        Ran.push_back(&Item);
    if (Ran.size() < 2) {
      for (Trial *Item : Ran)
        Item->Row += "; nothing to compare with";
      return false;
    }
    const auto Agree = [&](const Trial *A, const Trial *B) {
      return A != B && !Rules.compare(A->Printed, B->Printed);
    };
    const auto Votes = [&](const Trial *Item) {
      return llvm::count_if(
          Ran, [&](const Trial *Next) { return Agree(Item, Next); });
    };
    Trial *Best = *llvm::max_element(Ran, [&](const Trial *A, const Trial *B) {
      return Votes(A) < Votes(B);
    });
    llvm::erase(Ran, Best);
    for (Trial *Item : Ran)
      judge(*Item, *Best);
    const auto Ally = llvm::find_if(
        Ran, [](const Trial *Item) { return !Item->FirstDifference; });
    judge(*Best, Ally == Ran.end() ? *Ran.front() : **Ally);
    return true;
  }

  void printRows() {
    for (const Trial &Item : llvm::drop_begin(Trials, RowsPrinted)) {
      Streams.Out << llvm::formatv("{0,-7}{1}{2}\n", Item.Target, Item.Row,
                                   Item.Advice);
      Streams.Out.flush();
      if (const std::optional<Difference> &First = Item.FirstDifference)
        Streams.Errors << llvm::formatv(
            "{0,-10}{1}\nprinted:  {2}\n", Item.Reference + ":",
            quotedLine(First->Expected), quotedLine(First->Printed));
      if (Item.Reference != Expected)
        Streams.Errors << Item.Details;
    }
    RowsPrinted = Trials.size();
  }

  /// An original that does not run is no fault of the migration.
  int exitStatus() const {
    return llvm::any_of(Trials, [&](const Trial &Item) {
      const bool IsUndecided =
          Item.Result >= Trial::NotRun ||
          (Item.Result == Trial::Ran && !Item.Reference.empty());
      return (Request.Strict && IsUndecided) ||
             (Item.Result >= Trial::Differs && Item.Target != Original);
    });
  }

  const Options &Request;
  Console Streams;
  OutputFolder Folder;
  Comparison Rules;
  std::vector<const Target *> Chosen;
  std::vector<Trial> Trials;
  size_t RowsPrinted = 0;
  std::optional<Trial> Reference;
  /// Why the original is not the reference, once that has been tried.
  std::string NoOriginal;
};

} // namespace

llvm::Expected<int> verify(const Options &Request, Console Streams) {
  return Verifier(Request, Streams).run();
}

} // namespace decuda
