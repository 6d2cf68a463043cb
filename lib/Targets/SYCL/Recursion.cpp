// Each call that can lead back to its caller goes through decuda::recurse, and
// each kernel that can reach one starts the count of its depth.

#include "Steps.h"

namespace decuda::sycl {
namespace {
using namespace clang;

Fact recurses(const FunctionDecl &Function) {
  return {Fact::Recurses, symbolId(Function)};
}

/// A constructor is called where no lambda can stand, unless it is by `new`.
const Expr *wrappableCall(const DeviceCall &Call, const FunctionDecl &Caller) {
  if (isa_and_nonnull<CallExpr, CXXDeleteExpr>(Call.Node))
    return Call.Node;
  const Expr *Around = nullptr;
  forEachNodeOf(Caller, [&](const Stmt &Node) {
    if (const auto *New = dyn_cast<CXXNewExpr>(&Node);
        New && Call.Node && New->getConstructExpr() == Call.Node)
      Around = New;
  });
  return Around;
}

void countDepth(Emitter &Out, const DeviceCall &Call,
                const FunctionDecl &Caller) {
  const Expr *Node = wrappableCall(Call, Caller);
  // Otherwise the cycle has another call, which is counted.
  if (!Node && !declaresSameEntity(Call.Callee, &Caller))
    return;
  const SourceLocation Loc =
      Call.Node ? Call.Node->getExprLoc() : Caller.getLocation();
  if (Caller.isConstexpr())
    refuse(Out, Loc, "recurse in a constexpr function",
           "Use a loop, or drop the constexpr");
  else if (!Node || !Out.wrap(Node->getSourceRange(),
                              "decuda::recurse([&]() -> decltype(auto) { "
                              "return ",
                              "; })", {"decuda/recursion.h"}))
    refuse(Out, Loc, "recurse in this way",
           "Write the call out, in a function of its own");
}

void startCounting(Emitter &Out, const FunctionDecl &Kernel) {
  if (const auto Open = Out.Unit.Sources.spellingSite(
          writtenDefinition(Kernel).getBody()->getBeginLoc()))
    Out.add(*Open->File,
            {.Rewrite = Edit::wrap(Open->span(), "",
                                   " decuda::start_counting_depth();"),
             .Needs = {"decuda/recursion.h"},
             .If = recurses(Kernel)});
}

/// Intel's CPU runtime gives wrong results for a recursion in such a kernel.
void flagWaitingKernel(Emitter &Out, const FunctionDecl &Kernel) {
  const Fact Waits{Fact::Waits, symbolId(Kernel)};
  Out.state(Waits, waits(Kernel));
  Out.state(Waits, usesWarps(Kernel));
  if (const auto At = Out.Unit.Sources.expansionSite(Kernel.getLocation()))
    Out.add(*At->File,
            {.Remark = remarkAt(*At, Reach::Active, id::UnsupportedCode,
                                "a SYCL kernel cannot both recurse and have a "
                                "barrier or warp operation",
                                "Use a loop and a stack of your own"),
             .If = {Fact::RecursesAndWaits, symbolId(Kernel)}});
}

} // namespace

void rewriteRecursion(Emitter &Out, const DeviceCode &Code) {
  llvm::DenseSet<const FunctionDecl *> Recursive;
  for (const auto &[Function, Facts] : Code.Functions)
    for (const DeviceCall &Call : Facts.Calls) {
      if (!Code.mayRun(*Function) || !Code.recurses(Call, *Function))
        continue;
      Recursive.insert(Function);
      countDepth(Out, Call, *Function);
    }
  for (const auto &[Function, Facts] : Code.Functions) {
    const bool Recurses =
        !Recursive.empty() &&
        llvm::any_of(Code.reachedFrom(*Function), [&](const auto *Reached) {
          return Recursive.contains(Reached);
        });
    if (Recurses)
      Out.state(recurses(*Function));
    else if (Facts.CallsOtherUnit)
      for (const DeviceCall &Call : Facts.Calls)
        if (Call.Callee && originOf(Out.Unit, *Call.Callee) == Origin::Project)
          Out.state(recurses(*Function), recurses(*Call.Callee));
    if (Function->hasAttr<CUDAGlobalAttr>() &&
        (Recurses || Facts.CallsOtherUnit)) {
      startCounting(Out, *Function);
      flagWaitingKernel(Out, *Function);
    }
  }
}

} // namespace decuda::sycl
