#include "Schedule.h"

#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/ThreadPool.h"

namespace decuda {
namespace {

/// Clang and the matchers recurse once for each term of an expression.
constexpr unsigned StackSize = 512U << 20;

UnitResult runGuarded(const Task &Work, const Session &Shared) {
  UnitResult Result;
  if (llvm::CrashRecoveryContext().RunSafelyOnThread(
          [&] { Result = migrateUnit(Work, Shared); }, StackSize))
    return Result;
  return failedUnit(Work, id::InternalError,
                    "decuda-clang crashed on this file",
                    "Report it as a bug, with the file and its flags");
}

void runAll(llvm::ArrayRef<Task> Tasks, const Session &Shared, unsigned Jobs,
            std::deque<UnitResult> &Done) {
  llvm::DefaultThreadPool Workers(llvm::hardware_concurrency(Jobs));
  for (const Task &Work : Tasks)
    Workers.async([&, &Result = Done.emplace_back()] {
      Result = runGuarded(Work, Shared);
    });
  Workers.wait();
}

} // namespace

void runTasks(std::vector<Task> Tasks, const Session &Shared, unsigned Jobs,
              std::deque<UnitResult> &Done) {
  llvm::CrashRecoveryContext::Enable();
  const auto Headers = llvm::partition(Tasks, [](const Task &Work) {
    const std::optional<Language> Lang = languageOfPath(Work.From.Path);
    return Work.From.Why == Input::Listed ||
           (Lang && !Work.From.Path.ends_with(".cuh"));
  });
  std::vector<Task> Unseen(Headers, Tasks.end());
  Tasks.erase(Headers, Tasks.end());
  runAll(Tasks, Shared, Jobs, Done);

  llvm::erase_if(Unseen, [&](const Task &Work) {
    return llvm::all_of(Work.Targets,
                        [&](const Target *For) {
                          return llvm::any_of(
                              Done, [&](const UnitResult &Unit) {
                                return Unit.Files.contains(Work.From.Path) &&
                                       Unit.Emissions.contains(For->Name);
                              });
                        }) &&
           !Work.Targets.empty();
  });
  runAll(Unseen, Shared, Jobs, Done);
}

} // namespace decuda
