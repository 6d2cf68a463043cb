#include "Steps.h"
#include "Target.h"

namespace decuda::hip {
namespace {

void flagHazards(Emitter &Out) {
  for (const Hazard &Item : Out.Found.Hazards) {
    if (Item.What == Hazard::InlinePtx)
      Out.flag(Item.At, Item.Live, id::InlinePtx,
               "inline PTX runs only on NVIDIA GPUs",
               "Rewrite it in C++, with HIP's intrinsics or in AMDGCN");
    else
      Out.flag(Item.At, Item.Live, id::SpinLock,
               "the lanes of a wavefront cannot wait for each other, so this "
               "lock can hang",
               "Do the locked work inside the retry loop, or take the lock "
               "from one thread of each wavefront");
  }
}

} // namespace

void emit(Emitter &Out) {
  if (Out.Unit.Request.Lang == Language::Cuda)
    Out.need(Out.Self.RuntimeHeader.str());
  rewriteIncludes(Out);
  applyMappings(Out, Out.Options.RocmVersion);
  rewritePastedNames(Out);
  rewriteLaunches(Out);
  flagLibraries(Out);
  flagHazards(Out);

  Matchers Traversal;
  matchThreadIndices(Out, Traversal);
  matchOverloads(Out, Traversal);
  matchInitializers(Out, Traversal);
  Traversal.run(Out.Unit.Context);
  convertCSource(Out);
}

} // namespace decuda::hip
