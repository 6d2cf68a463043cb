// Flags code that depends on NVIDIA's hardware.

#include "PartialWaits.h"
#include "decuda/Targets/Emitter.h"

#include "clang/AST/Stmt.h"

namespace decuda {

void reportRaces(Emitter &Out, Team Least) {
  for (const Race &Item : Out.Found.Races) {
    const std::optional<Site> At =
        Out.Unit.Sources.expansionSite(Item.Point->getBeginLoc());
    if (!At || (Item.Who != Team::None && Item.Who < Least))
      continue;
    const std::string Cause = "a thread may store to '" + Item.Name +
                              "' where another loads or stores, with no "
                              "barrier between";
    if (Item.Who == Team::None)
      Out.flag(*At, Reach::Active, id::SharedRace, Cause,
               "Part the two with a __syncthreads() that all threads reach");
    else
      Out.add(*At->File,
              {.Remark = Diagnostic{
                   .Id = id::BarrierAdded,
                   .Level = Severity::Note,
                   .Offset = At->offset(),
                   .Message = Cause + ", so the " +
                              (Item.Who == Team::Block ? "block" : "warp") +
                              " waits here",
                   .Hint = "Add the barrier to the CUDA source too"}});
  }
}

void flagHazards(Emitter &Out) {
  flagPartialWaits(Out);
  const std::string Title = Out.Self.Title.str();
  for (const Hazard &Item : Out.Found.Hazards) {
    if (Item.What == Hazard::InlinePtx)
      Out.flag(Item.At, Item.Live, id::InlinePtx,
               whyAssemblyStays(Item.At.source(), Item.At.Token),
               "Rewrite it in C++, with the built-in functions of " + Title);
    else if (Item.What == Hazard::WarpCallInBothSides)
      Out.flag(Item.At, Item.Live, id::Divergence,
               "the lanes of this mask come from both sides of a branch, and "
               "in " +
                   Title + " each side runs without the other",
               "Make the call once, outside the branch, or give each side the "
               "mask of its own lanes");
    else
      Out.flag(Item.At, Item.Live, id::SpinLock,
               "on other hardware the lanes of a warp cannot wait for each "
               "other, so this lock can hang",
               "Do the locked work inside the retry loop, or take the lock "
               "from one thread of each warp");
  }
  for (const Launch &Item : Out.Found.Launches)
    if (llvm::any_of(Item.Instances, [](const Launch::Instance &Instance) {
          return Instance.OnDevice;
        }))
      Out.flag(
          Item.site(), Item.Live, id::DeviceLaunch,
          Title + " cannot launch a kernel from device code",
          "Launch it from the host, or call its body as a device function");
}

} // namespace decuda
