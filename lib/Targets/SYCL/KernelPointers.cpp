// Where a program takes a kernel's address, it gets a host function that
// launches the kernel.

#include "Steps.h"

namespace decuda::sycl {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

/// Whether CUDA's function only asks about a kernel, and does not start it.
bool onlyDescribes(llvm::StringRef Function) {
  return !Function.starts_with("cudaLaunch");
}

/// Whether the name is launched, is a template's argument, or is asked about.
bool needsNoPointer(const Emitter &Out, const Expr &Name) {
  const Stmt *Node = &Name;
  while (true) {
    const Stmt *Child = nullptr;
    const DynTypedNode Parent = writtenParent(Out.Unit.Context, *Node, &Child);
    if (const auto *Call = Parent.get<CallExpr>()) {
      const auto *Lookup = dyn_cast<OverloadExpr>(Call->getCallee());
      const FunctionDecl *Callee = Call->getDirectCallee();
      return Call->getCallee() == Child ||
             (Callee && originOf(Out.Unit, *Callee) == Origin::Cuda &&
              onlyDescribes(Callee->getNameAsString())) ||
             (Lookup && Lookup->getName().getAsString().starts_with("cuda") &&
              onlyDescribes(Lookup->getName().getAsString()));
    }
    if (!Parent.get<UnaryOperator>() && !Parent.get<ExplicitCastExpr>())
      return !Parent.get<Stmt>()
                 ? !Parent.get<VarDecl>() && !Parent.get<FieldDecl>() &&
                       !Parent.get<CXXConstructorDecl>() &&
                       !Parent.get<CXXCtorInitializer>()
                 : Parent.get<DeclRefExpr>() || Parent.get<MemberExpr>() ||
                       Parent.get<OverloadExpr>() ||
                       Parent.get<SubstNonTypeTemplateParmExpr>();
    Node = Parent.get<Stmt>();
  }
}

void takeAddress(Emitter &Out, const Expr &Name, const FunctionDecl &Kernel) {
  if (needsNoPointer(Out, Name))
    return;
  const auto *Named = dyn_cast<DeclRefExpr>(&Name);
  const std::optional<WrittenRange> Where =
      Out.Unit.Sources.writtenRange(Name.getSourceRange());
  if (!Where || (Named && Named->hadMultipleCandidates() &&
                 !Named->hasExplicitTemplateArgs())) {
    Out.flag(Name.getExprLoc(), id::UnsupportedCode,
             "SYCL has no pointers to kernels, and this name does not say "
             "which kernel is meant",
             "Write decuda::launcher<KERNEL> with the kernel's full name");
    return;
  }
  const Site At{Where->File,
                Where->File->Source.at(Where->Range.Begin).value_or(0)};
  noteLaunch(Out, At, Kernel);
  addForEitherLaunch(Out, At, {.Needs = {"decuda/launch_call.h"}},
                     [&](bool Warps) {
                       return Edit::wrap(Where->Range, "decuda::launcher<",
                                         Warps ? ", decuda::warps>" : ">");
                     });
}

} // namespace

void matchKernelPointers(Emitter &Out, Matchers &Traversal) {
  Traversal.on<DeclRefExpr>(
      declRefExpr(to(functionDecl(hasAttr(attr::CUDAGlobal)))),
      [&Out](const DeclRefExpr &Name) {
        takeAddress(Out, Name, cast<FunctionDecl>(*Name.getDecl()));
      });
  Traversal.on<SubstNonTypeTemplateParmExpr>(
      substNonTypeTemplateParmExpr(),
      [&Out](const SubstNonTypeTemplateParmExpr &Parameter) {
        const auto *Kernel = dyn_cast_or_null<FunctionDecl>(
            Parameter.getReplacement()->getReferencedDeclOfCallee());
        if (Kernel && Kernel->hasAttr<CUDAGlobalAttr>())
          takeAddress(Out, Parameter, *Kernel);
      });
}

} // namespace decuda::sycl
