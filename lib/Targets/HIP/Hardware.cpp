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

/// Once for each file, since the remedy is the same for all.
void flagTextures(Emitter &Out) {
  std::set<const SourceFile *> Flagged;
  for (const NameUse &Use : Out.Found.Names)
    if (const llvm::StringRef Name = Use.Name;
        Use.Live == Reach::Active && Use.Mapping &&
        Use.Mapping->Kind == NameKind::Function &&
        (Name.starts_with("tex") || Name.starts_with("surf")) &&
        Flagged.insert(Use.At.File).second)
      Out.flag(Use.At, Use.Live, id::ApiDifference,
               "'" + Use.Name +
                   "': gfx942 and gfx950 have no texture units, so this "
                   "file's textures and surfaces do not build for them",
               "Read plain memory on those GPUs. For any other, mark the "
               "place as reviewed");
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
  flagTextures(Out);
  separateTextureReferences(Out);
  flagLegacyStream(Out);
  checkSharedMemory(Out);
}

} // namespace decuda::hip
