#include "DriverApi.h"

#include "decuda/Support/Paths.h"

namespace decuda {

static std::string portableDriver() {
  return joinPath(BuiltInPortable, "driver/driver.cuh");
}

bool hasPortableDriver(const Task &Work) {
  return llvm::is_contained(Work.From.Flags.ForcedIncludes, portableDriver());
}

Reading withDriverApi(
    Reading First, const Task &Work, const Session &Shared,
    llvm::function_ref<void(const Reading &, Emission &)> WarnOfErrors) {
  if (!First.LacksDriverApi || First.hasFailed() ||
      First.Result.Lang == Language::C)
    return First;
  Task Again = Work;
  const Entry &Start = *Shared.Names.findInLibrary("cuInit");
  // A target that has the API itself needs ours only as its declarations.
  const bool LacksDeclarations =
      First.Result.Toolkit.empty() && !First.Errors.empty();
  std::erase_if(Again.Targets, [&](const Target *For) {
    return Start.Rules.contains(For->Name) && !LacksDeclarations;
  });
  if (Again.Targets.empty())
    return First;
  std::vector<std::string> &Forced = Again.From.Flags.ForcedIncludes;
  Forced.insert(Forced.begin(), portableDriver());
  Reading Second = readUnit(Again, Shared, Libraries::Portable);
  if (!Second.Errors.empty()) {
    std::erase_if(Second.Result.Emissions, [&](const auto &Emitted) {
      return Start.Rules.contains(Emitted.first);
    });
    if (Second.Result.Emissions.empty())
      return First;
  }
  // Errors that no flagged name explains must not pass in silence.
  if (Second.hasFailed()) {
    Second.PortableLibraries.insert(Start.Family);
    for (Emission &Emitted : llvm::make_second_range(Second.Result.Emissions))
      WarnOfErrors(Second, Emitted);
    Second.Errors.clear();
  }
  Second.Result.From = Work.From;
  Second.Result.Toolkit = First.Result.Toolkit;
  Second.Result.Emissions.merge(First.Result.Emissions);
  Second.Result.Portable.merge(First.Result.Portable);
  Second.Result.Files.merge(First.Result.Files);
  return Second;
}

} // namespace decuda
