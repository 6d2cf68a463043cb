// A kernel with warp operations is launched on sub-groups of 32, and in flat
// work-groups if its rows are not whole warps. The launch, the kernel and the
// functions that it calls may be in three units, so these are facts for the
// link step to settle.

#include "Steps.h"

namespace decuda::sycl {
using namespace clang;

Fact usesWarps(const FunctionDecl &Function) {
  return {Fact::UsesWarps, symbolId(writtenDefinition(Function))};
}

Fact waits(const FunctionDecl &Function) {
  return {Fact::Waits, symbolId(writtenDefinition(Function))};
}

Fact runsFlat(const FunctionDecl &Function) {
  return {Fact::RunsFlat, symbolId(writtenDefinition(Function))};
}

Fact launchesWarps(Site At) {
  return {Fact::LaunchesWarps, At.File->Path, At.offset()};
}

void noteLaunch(Emitter &Out, Site At, const FunctionDecl &Kernel) {
  Out.state(launchesWarps(At), usesWarps(Kernel));
  Out.state(runsFlat(Kernel), launchesWarps(At));
}

void addForEitherLaunch(Emitter &Out, Site At, Change Base,
                        llvm::function_ref<Edit(bool Warps)> Make) {
  Base.Anchor = At.offset();
  Base.Rewrite = Make(false);
  Out.add(*At.File, Base);
  Base.Rewrite = Make(true);
  Base.Rank =
      Base.Rank == Strength::Guess ? Strength::Normal : Strength::Preferred;
  Base.If = launchesWarps(At);
  Out.add(*At.File, std::move(Base));
}

void describeCalls(Emitter &Out, const DeviceCode &Code) {
  for (const auto &[Function, Facts] : Code.Functions) {
    const Fact Warps = usesWarps(*Function);
    const Fact Flat = runsFlat(*Function);
    if (Facts.UsesWarps)
      Out.state(Warps);
    if (Facts.Waits != Team::None)
      Out.state(waits(*Function));
    // Launches in branches that are not compiled find a kernel by its name.
    if (Function->hasAttr<CUDAGlobalAttr>()) {
      Out.state(Flat, Warps);
      Out.state({Fact::KernelUsesWarps, Function->getNameAsString()}, Warps);
    }
    for (const DeviceCall &Call : Facts.Calls) {
      if (!Call.Callee || originOf(Out.Unit, *Call.Callee) != Origin::Project)
        continue;
      Out.state(runsFlat(*Call.Callee), Flat);
      if (Facts.CallsOtherUnit) {
        Out.state(Warps, usesWarps(*Call.Callee));
        Out.state(waits(*Function), waits(*Call.Callee));
      }
    }
  }
}

} // namespace decuda::sycl
