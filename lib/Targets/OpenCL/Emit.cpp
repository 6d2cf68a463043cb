// A unit gives two files: its device code as OpenCL C, and the rest in place.

#include "Device/Program.h"
#include "Host/Steps.h"
#include "Target.h"

namespace decuda::opencl {

static void emitHostCode(Emitter &Out, const DeviceText &Device) {
  const Model Rest = Device.withoutDeviceCode();
  Emitter Host(Out.Unit, Rest, Out.Self, Out.Options, Out.Result);
  const bool IsCuda = Out.Unit.Request.Lang == Language::Cuda;
  if (IsCuda)
    Host.need("decuda/kernel_source.h");
  if (IsCuda || llvm::any_of(Rest.Names, [](const NameUse &Use) {
        return Use.Live == Reach::Active && Use.IsDefined;
      }))
    Host.need(Out.Self.RuntimeHeader.str());
  rewriteIncludes(Host);
  rewriteLaunches(Host);
  applyMappings(Host, "");
  rewritePastedNames(Host);
  correctDialect(Host);
  if (IsCuda) {
    removeDeviceCode(Host, Device);
    rewriteVariables(Host, Device);
    numberFunctions(Host);
  }
  keepHostFunctions(Host, Device);
  convertCSource(Host);
  avoidMacroClashes(Host);
}

void emit(Emitter &Out) {
  flagLibraries(Out);
  flagHazards(Out);
  reportRaces(Out);
  const DeviceText Device(Out);
  if (!Out.Unit.Request.ForDevice)
    emitHostCode(Out, Device);
  if (Out.Unit.Request.Lang != Language::Cuda || !Out.showsKernels())
    return;
  Program Whole(Out);
  KernelFile Kernels = Whole.write();
  noteUnusedCode(Out, Device, Whole);
  const std::vector<std::string> Entries = describeProgram(Out, Whole);
  if (Kernels.Text.empty() && Entries.empty())
    return;
  Kernels.Embedder = "decuda/embed.cmake";
  Kernels.Epilogue = epilogue(Out, Kernels, Entries);
  Out.Result.Kernels = std::move(Kernels);
  Out.need("decuda/launch.h");
}

} // namespace decuda::opencl
