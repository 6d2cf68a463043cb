#include "Schedule.h"

#include "Guard.h"
#include "decuda/Link/Programs.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/ThreadPool.h"

namespace decuda {
namespace {

UnitResult runTask(const Task &Work, const Session &Shared) {
  UnitResult Result;
  if (runGuarded([&] { Result = migrateUnit(Work, Shared); }))
    return Result;
  return failedUnit(Work, id::InternalError,
                    "decuda-clang crashed on this file",
                    "Report it as a bug, with the file and its flags");
}

void runAll(llvm::ArrayRef<Task> Tasks, const Session &Shared, unsigned Jobs,
            std::deque<UnitResult> &Done, Progress *Shown = nullptr) {
  llvm::DefaultThreadPool Workers(llvm::hardware_concurrency(Jobs));
  for (const Task &Work : Tasks)
    Workers.async([&, &Result = Done.emplace_back()] {
      Result = runTask(Work, Shared);
      if (Shown)
        Shown->advance(Work.From.Path);
    });
  Workers.wait();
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

/// Parses again each unit whose output has to hold another's device code.
void addCompanions(const Session &Shared, unsigned Jobs,
                   std::deque<UnitResult> &Done) {
  Units Compiled;
  for (const UnitResult &Unit : Done)
    if (!Unit.Failed && llvm::any_of(Unit.Emissions, [](const auto &Emitted) {
          const Target *For = findTarget(Emitted.first);
          return For && For->NeedsCompanions;
        }))
      Compiled.push_back(&Unit);
  std::map<std::string, Task> ByPath;
  for (const Program &Item : findPrograms(selectUnits(Compiled)).All)
    for (const UnitResult *Unit : Item.Members) {
      Task Work{Unit->From, {}, companionsOf(*Unit, Item.Members)};
      for (const auto &[Name, Emitted] : Unit->Emissions)
        Work.Targets.push_back(findTarget(Name));
      if (!Work.Companions.empty())
        ByPath.emplace(Unit->From.Path, std::move(Work));
    }
  std::erase_if(Done, [&](const UnitResult &Unit) {
    return ByPath.contains(Unit.From.Path);
  });
  runAll(llvm::to_vector<0>(llvm::make_second_range(ByPath)), Shared, Jobs,
         Done);
}

} // namespace

void runTasks(std::vector<Task> Tasks, const Session &Shared, unsigned Jobs,
              std::deque<UnitResult> &Done, Progress Shown) {
  Shown.start(Tasks.size());
  const auto Headers = llvm::partition(Tasks, [](const Task &Work) {
    const std::optional<Language> Lang = languageOfPath(Work.From.Path);
    return Work.From.Why == Input::Listed ||
           (Lang && !isCudaHeader(Work.From.Path));
  });
  std::vector<Task> Unseen(Headers, Tasks.end());
  Tasks.erase(Headers, Tasks.end());
  runAll(Tasks, Shared, Jobs, Done, &Shown);

  const auto Seen = llvm::partition(
      Unseen, [&](const Task &Work) { return !isCovered(Work, Done); });
  for (const Task &Work : llvm::make_range(Seen, Unseen.end()))
    Shown.advance(Work.From.Path);
  Unseen.erase(Seen, Unseen.end());
  runAll(Unseen, Shared, Jobs, Done, &Shown);
  addCompanions(Shared, Jobs, Done);
  Shown.finish();
}

} // namespace decuda
