#include "DriverApi.h"

#include "decuda/Support/Paths.h"

namespace decuda {

static std::string portableDriver() {
  return joinPath(BuiltInPortable, "driver/driver.cuh");
}

bool hasPortableDriver(const Task &Work) {
  return llvm::is_contained(Work.From.Flags.ForcedIncludes, portableDriver());
}

/// Reads the unit after the portable driver API, for the targets that have the
/// API themselves or for the others. Nothing if there are none.
static std::optional<Reading> readAfterDriver(Task Work, const Session &Shared,
                                              bool HasOwn) {
  const Entry &Start = *Shared.Names.findInLibrary("cuInit");
  std::erase_if(Work.Targets, [&](const Target *For) {
    return Start.Rules.contains(For->Name) != HasOwn;
  });
  if (Work.Targets.empty())
    return std::nullopt;
  std::vector<std::string> &Forced = Work.From.Flags.ForcedIncludes;
  Forced.insert(Forced.begin(), portableDriver());
  return readUnit(Work, Shared, Libraries::Portable);
}

/// Later, with what Earlier has for the other targets.
static Reading joined(Reading Later, Reading Earlier, const Task &Work) {
  Later.Result.From = Work.From;
  Later.Result.Toolkit = Earlier.Result.Toolkit;
  Later.Result.Emissions.merge(Earlier.Result.Emissions);
  Later.Result.Portable.merge(Earlier.Result.Portable);
  Later.Result.Files.merge(Earlier.Result.Files);
  return Later;
}

Reading withDriverApi(
    Reading First, const Task &Work, const Session &Shared,
    llvm::function_ref<void(const Reading &, Emission &)> WarnOfErrors) {
  if (!First.LacksDriverApi || First.hasFailed() ||
      First.Result.Lang == Language::C)
    return First;
  // Without a toolkit, ours serves as the declarations of a target's own.
  if (First.Result.Toolkit.empty() && !First.Errors.empty())
    if (std::optional<Reading> Declared =
            readAfterDriver(Work, Shared, /*HasOwn=*/true);
        Declared && Declared->Errors.empty())
      First = joined(std::move(*Declared), std::move(First), Work);
  std::optional<Reading> Second =
      readAfterDriver(Work, Shared, /*HasOwn=*/false);
  if (!Second)
    return First;
  // Errors that no flagged name explains must not pass in silence.
  if (Second->hasFailed()) {
    Second->PortableLibraries.insert(
        Shared.Names.findInLibrary("cuInit")->Family);
    for (Emission &Emitted : llvm::make_second_range(Second->Result.Emissions))
      WarnOfErrors(*Second, Emitted);
    Second->Errors.clear();
  }
  return joined(std::move(*Second), std::move(First), Work);
}

} // namespace decuda
