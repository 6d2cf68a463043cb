// Flags code that depends on NVIDIA's hardware.

#include "decuda/Targets/Emitter.h"

namespace decuda {

void flagHazards(Emitter &Out) {
  const std::string Title = Out.Self.Title.str();
  for (const Hazard &Item : Out.Found.Hazards) {
    if (Item.What == Hazard::InlinePtx)
      Out.flag(Item.At, Item.Live, id::InlinePtx,
               "inline PTX runs only on NVIDIA GPUs",
               "Rewrite it in C++, with the built-in functions of " + Title);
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
