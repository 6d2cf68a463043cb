#include "Steps.h"
#include "Target.h"

namespace decuda::hip {

void emit(Emitter &Out) {
  if (Out.Unit.Request.Lang == Language::Cuda)
    Out.need(Out.Self.RuntimeHeader.str());
  rewriteIncludes(Out);
  applyMappings(Out, Out.Options.RocmVersion);
  rewritePastedNames(Out, migrateLibraries(Out));
  correctDialect(Out);
  rewriteLaunches(Out);
  flagHazards(Out);
  addBarriers(Out);

  Matchers Traversal;
  matchThreadIndices(Out, Traversal);
  matchOverloads(Out, Traversal);
  matchInitializers(Out, Traversal);
  matchLibraryTypes(Out, Traversal);
  Traversal.run(Out.Unit.Context);
  convertCSource(Out);
  flagMacroClashes(Out);
}

} // namespace decuda::hip
