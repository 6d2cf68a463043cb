#include "Steps.h"
#include "Target.h"

namespace decuda::hip {

/// The error may arise in one unit, and be asked for in another.
static void keepLastError(Emitter &Out) {
  const Fact Asked{Fact::AsksForLastError};
  if (!Rule{.Since = "7.0"}.isNewerThan(Out.Options.RocmVersion))
    return;
  bool CallsRuntime = !Out.Found.Launches.empty();
  for (const NameUse &Use : Out.Found.Names) {
    if (Use.Live != Reach::Active || !Use.Mapping ||
        !Use.Mapping->is(Trait::HostOnly))
      continue;
    CallsRuntime = true;
    if (Use.Name == "cudaGetLastError" || Use.Name == "cudaPeekAtLastError")
      Out.state(Asked);
  }
  if (CallsRuntime)
    Out.add(Out.Unit.Sources.mainFile(),
            {.Needs = {"decuda/last_error.h"}, .If = Asked});
}

void emit(Emitter &Out) {
  if (Out.Unit.Request.Lang == Language::Cuda)
    Out.need(Out.Self.RuntimeHeader.str());
  rewriteIncludes(Out);
  applyMappings(Out, Out.Options.RocmVersion);
  rewritePastedNames(Out, migrateLibraries(Out));
  correctDialect(Out);
  defineArithmetic(Out, /*HidesIndices=*/false);
  rewriteLaunches(Out);
  flagHazards(Out);
  checkHardware(Out);
  addBarriers(Out);
  renameOwnTexture(Out);

  Matchers Traversal;
  matchThreadIndices(Out, Traversal);
  matchOverloads(Out, Traversal);
  matchInitializers(Out, Traversal);
  matchLibraryTypes(Out, Traversal);
  matchVectorConstants(Out, Traversal);
  matchDialect(Out, Traversal);
  matchTextures(Out, Traversal);
  Traversal.run(Out.Unit.Context);
  convertCSource(Out);
  keepLastError(Out);
  avoidMacroClashes(Out);
}

} // namespace decuda::hip
