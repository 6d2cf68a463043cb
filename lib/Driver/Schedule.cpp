#include "Schedule.h"

#include "Guard.h"
#include "decuda/Link/Programs.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/ThreadPool.h"

namespace decuda {
namespace {

size_t hashOfChange(const Change &Item) {
  return llvm::hash_combine(
      Item.Anchor, Item.Rewrite ? Item.Rewrite->Range.Begin : 0,
      Item.Rewrite ? Item.Rewrite->Range.End : 0,
      Item.Remark ? Item.Remark->Offset : 0,
      llvm::hash_combine_range(Item.Needs), Item.If.About);
}

size_t hashOfItem(const Item &Next) {
  return llvm::hash_combine(Next.Id, Next.Offset, Next.Text.size());
}

/// Whether units that include the header have migrated it for every target.
bool isCovered(const Task &Header, const std::deque<UnitResult> &Done) {
  return !Header.Targets.empty() &&
         llvm::all_of(Header.Targets, [&](const Target *For) {
           return llvm::any_of(Done, [&](const UnitResult &Unit) {
             return Unit.Files.contains(Header.From.Path) &&
                    Unit.Emissions.contains(For->Name);
           });
         });
}

/// The units of one program whose device code Unit leads to.
std::vector<Input> companionsOf(const UnitResult &Unit, const Units &Members) {
  llvm::SetVector<const UnitResult *> Reached;
  Reached.insert(&Unit);
  for (size_t Index = 0; Index < Reached.size(); ++Index)
    for (const Symbol &Use : Reached[Index]->Uses)
      for (const UnitResult *Other : Members)
        if (Use.OnDevice &&
            llvm::any_of(Other->Definitions, [&](const Symbol &Item) {
              return Item.Usr == Use.Usr;
            }))
          Reached.insert(Other);
  std::vector<Input> Found;
  for (const UnitResult *Other : llvm::drop_begin(Reached))
    Found.push_back(Other->From);
  return Found;
}

/// For each unit whose output has to hold another's device code.
std::map<std::string, std::vector<Input>>
findCompanions(const std::deque<UnitResult> &Done) {
  Units Compiled;
  for (const UnitResult &Unit : Done)
    if (!Unit.Failed && llvm::any_of(Unit.Emissions, [](const auto &Emitted) {
          const Target *For = findTarget(Emitted.first);
          return For && For->NeedsCompanions;
        }))
      Compiled.push_back(&Unit);
  std::map<std::string, std::vector<Input>> ByPath;
  for (const Program &Item : findPrograms(selectUnits(Compiled)).All)
    for (const UnitResult *Unit : Item.Members)
      if (std::vector<Input> Found = companionsOf(*Unit, Item.Members);
          !Found.empty())
        ByPath.emplace(Unit->From.Path, std::move(Found));
  return ByPath;
}

std::vector<std::string> pathsOf(llvm::ArrayRef<Input> Inputs) {
  const auto Paths = llvm::map_range(Inputs, std::mem_fn(&Input::Path));
  return {Paths.begin(), Paths.end()};
}

class Scheduler {
public:
  Scheduler(const Session &Shared, unsigned Jobs, EarlierResults &Earlier,
            std::deque<UnitResult> &Done)
      : Shared(Shared), Jobs(Jobs), Earlier(Earlier), Done(Done) {}

  void runAll(llvm::ArrayRef<Task> Tasks, Progress *Shown = nullptr) {
    llvm::DefaultThreadPool Workers(llvm::hardware_concurrency(Jobs));
    for (const Task &Work : Tasks) {
      std::optional<UnitResult> Kept = Earlier.take(Work);
      const bool IsKept = Kept.has_value();
      if (!IsKept)
        Parsed.insert(Work.From.Path);
      Workers.async([&, IsKept,
                     &Result = Done.emplace_back(
                         std::move(Kept).value_or(UnitResult()))] {
        if (!IsKept)
          Result = run(Work);
        if (Shown)
          Shown->advance(Work.From.Path, IsKept);
      });
    }
    Workers.wait();
  }

  /// Parses again each unit whose companions are new, or have changed.
  void addCompanions() {
    std::map<std::string, std::vector<Input>> Wanted = findCompanions(Done);
    std::vector<Task> Tasks;
    std::erase_if(Done, [&](const UnitResult &Unit) {
      Task Work{Unit.From, {}, std::move(Wanted[Unit.From.Path])};
      if (pathsOf(Work.Companions) == Unit.Companions &&
          llvm::none_of(Work.Companions, [&](const Input &Other) {
            return Parsed.contains(Other.Path);
          }))
        return false;
      for (const auto &[Name, Emitted] : Unit.Emissions)
        Work.Targets.push_back(findTarget(Name));
      Tasks.push_back(std::move(Work));
      return true;
    });
    runAll(Tasks);
  }

private:
  UnitResult run(Task Work) {
    Dependencies Asked;
    Work.Asked = &Asked;
    UnitResult Result;
    if (runGuarded([&] { Result = migrateUnit(Work, Shared); }))
      Result.MadeUnder.Settings = Shared.Settings;
    else
      Result = failedUnit(Work, id::InternalError,
                          "decuda-clang crashed on this file",
                          "Report it as a bug, with the file and its flags");
    Result.Companions = pathsOf(Work.Companions);
    Result.MadeUnder.Asked =
        Paths.share({Asked.begin(), Asked.end()}, [](const Dependency &Item) {
          return llvm::hash_value(Item.Path);
        });
    for (Emission &Emitted : llvm::make_second_range(Result.Emissions)) {
      for (auto &[Path, Own] : std::exchange(Emitted.Changes, {}))
        Emitted.Finished.Changes[Path] =
            Changes.share(std::move(Own), hashOfChange);
      Emitted.Finished.Items =
          Items.share(std::exchange(Emitted.Items, {}), hashOfItem);
      for (FlippedUnit &Other : llvm::make_second_range(Emitted.Flips))
        Other.Finished =
            Items.share(std::exchange(Other.Items, {}), hashOfItem);
    }
    return Result;
  }

  const Session &Shared;
  unsigned Jobs;
  EarlierResults &Earlier;
  std::deque<UnitResult> &Done;
  llvm::StringSet<> Parsed;
  Pool<Dependency> Paths;
  Pool<Change> Changes;
  Pool<Item> Items;
};

} // namespace

void runTasks(std::vector<Task> Tasks, const Session &Shared, unsigned Jobs,
              EarlierResults Earlier, std::deque<UnitResult> &Done,
              Progress Shown) {
  Shown.start(Tasks.size());
  const auto Headers = llvm::partition(Tasks, [](const Task &Work) {
    const std::optional<Language> Lang = languageOfPath(Work.From.Path);
    return Work.From.Why == Input::Listed ||
           (Lang && !isCudaHeader(Work.From.Path));
  });
  std::vector<Task> Unseen(Headers, Tasks.end());
  Tasks.erase(Headers, Tasks.end());
  Scheduler Runner(Shared, Jobs, Earlier, Done);
  Runner.runAll(Tasks, &Shown);

  const auto Seen = llvm::partition(
      Unseen, [&](const Task &Work) { return !isCovered(Work, Done); });
  for (const Task &Work : llvm::make_range(Seen, Unseen.end()))
    Shown.advance(Work.From.Path);
  Unseen.erase(Seen, Unseen.end());
  Runner.runAll(Unseen, &Shown);
  Runner.addCompanions();
  Shown.finish();
}

} // namespace decuda
