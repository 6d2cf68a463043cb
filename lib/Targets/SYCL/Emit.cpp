#include "../Common/Convergence/Convergence.h"
#include "Steps.h"
#include "Target.h"

namespace decuda::sycl {

void emit(Emitter &Out) {
  const bool IsCuda = Out.Unit.Request.Lang == Language::Cuda;
  if (IsCuda)
    Out.need("decuda/kernel_source.h");
  if (IsCuda || llvm::any_of(Out.Found.Names, [](const NameUse &Use) {
        return Use.Live == Reach::Active && Use.IsDefined;
      }))
    Out.need(Out.Self.RuntimeHeader.str());

  if (IsCuda) {
    Matchers Traversal;
    matchThreadIndices(Out, Traversal);
    matchKernelPointers(Out, Traversal);
    matchLinkage(Out, Traversal);
    matchSharedMembers(Out, Traversal);
    Traversal.run(Out.Unit.Context);
  }
  if (IsCuda && Out.showsKernels()) {
    const DeviceCode Code(Out.Unit, Out.Found);
    describeCalls(Out, Code);
    checkDeviceCode(Out, Code);
    rewriteIndirectCalls(Out, Code);
    rewriteRecursion(Out, Code);
    rewriteStorage(Out, Code);
    dropRestrictAtBarriers(Out, Code);
    keepThreadsTogether(
        Out, Code,
        {.Words = {.AnyInBlock = "decuda::any_in_block(",
                   .AnyInWarp = "decuda::any_in_warp(",
                   .SyncWarp = "decuda::sync_warp();",
                   .SyncBlock =
                       "sycl::group_barrier(decuda::item().get_group());"},
         .When = "decuda::when",
         .Either = "decuda::either",
         .AssignIf = "decuda::assign_if",
         .AtWork = "decuda::at_work",
         .AtWorkHeader = "decuda/as_declared.h",
         .Header = "decuda/convergence.h"},
        /*WarpsWaitAsBlock=*/Out.Options.WarpsInLocalMemory);
  }
  if (Out.Options.WarpsInLocalMemory)
    Out.Result.Macros.insert("DECUDA_WARPS_IN_LOCAL_MEMORY");
  rewriteIncludes(Out);
  applyMappings(Out, "");
  rewritePastedNames(Out);
  correctDialect(Out);
  defineArithmetic(Out, /*HidesIndices=*/true);
  rewriteVariables(Out);
  rewriteLaunches(Out);
  flagLibraries(Out);
  flagHazards(Out);
  reportRaces(Out);
  convertCSource(Out);
  avoidMacroClashes(Out);
}

} // namespace decuda::sycl
