// What CUDA programs count on, and some AMD GPUs or ROCm releases lack.

#include "../Common/Launches.h"
#include "../Common/TextureLinkage.h"
#include "Steps.h"
#include "decuda/Analysis/DeviceCode.h"

namespace decuda::hip {
namespace {

bool isActive(const NameUse &Use, llvm::StringRef Name) {
  return Use.Live == Reach::Active && Use.Name == Name;
}

void flagLegacyStream(Emitter &Out) {
  if (!Out.Unit.Request.Flags.PerThreadStream ||
      !Rule{.Since = "6.2"}.isNewerThan(Out.Options.RocmVersion))
    return;
  for (const NameUse &Use : Out.Found.Names)
    if (isActive(Use, "cudaStreamLegacy") || isActive(Use, "CU_STREAM_LEGACY"))
      Out.flag(Use.At, Use.Live, id::NewerRelease,
               "with a default stream for each thread, '" + Use.Name +
                   "' needs ROCm 6.2",
               "Build with that release or a later one, and name it with "
               "--rocm-version");
}

/// CUDA gives a kernel more than any AMD GPU has only if the program asks.
void checkSharedMemory(Emitter &Out) {
  const Fact Asks{Fact::AsksForSharedMemory};
  if (llvm::any_of(Out.Found.Names, [](const NameUse &Use) {
        return isActive(Use, "cudaFuncAttributeMaxDynamicSharedMemorySize");
      }))
    Out.state(Asks);
  for (const Launch &Item : Out.Found.Launches) {
    if (Item.Syntax.Configuration.size() < 3)
      continue;
    const Tokens &Source = Item.File->Source;
    const Span Bytes = Source.span(Item.Syntax.Configuration[2]);
    if (const llvm::StringRef Text = Bytes.in(Item.File->Text);
        Text != "0" && !Text.contains("__VA_ARGS__"))
      Out.add(*Item.File,
              {.Rewrite = Edit::wrap(Bytes, "decuda::shared_bytes(",
                                     ", " + kernelLabel(Item) + ")"),
               .Needs = {"decuda/shared_bytes.h"},
               .If = Asks});
  }
}

} // namespace

void checkHardware(Emitter &Out) {
  separateTextureReferences(Out);
  flagLegacyStream(Out);
  checkSharedMemory(Out);
}

} // namespace decuda::hip
