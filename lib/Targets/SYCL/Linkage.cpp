// Device functions across files. One that another file calls must be
// SYCL_EXTERNAL, and one that two files define, as nvcc allows, must be static.

#include "Steps.h"

namespace decuda::sycl {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

/// Puts Word before the declaration's qualifier if Condition holds.
void addSpecifier(Emitter &Out, const FunctionDecl &Declaration,
                  llvm::StringRef Word, const Fact &Condition) {
  const Attr *Qualifier = Declaration.getAttr<CUDAGlobalAttr>();
  Qualifier = Qualifier ? Qualifier : Declaration.getAttr<CUDADeviceAttr>();
  if (!Qualifier || Qualifier->isInherited() || Qualifier->isImplicit())
    return;
  const std::optional<Site> At =
      qualifierSite(Out.Unit, *Qualifier, Declaration);
  if (!At)
    return;
  const bool IsCudaWord =
      At->text() == "__global__" || At->text() == "__device__";
  Out.add(*At->File,
          {.Anchor = At->offset(),
           .Rank = Word == "SYCL_EXTERNAL" ? Strength::Overriding
                                           : Strength::Preferred,
           .Rewrite = IsCudaWord ? Edit::replace(At->span(), Word.str())
                                 : Edit::wrap(At->span(), Word.str() + " ", ""),
           .If = Condition});
}

void link(Emitter &Out, const FunctionDecl &Function) {
  if (!Function.isExternallyVisible() || Function.isDependentContext() ||
      Function.isImplicit() || originOf(Out.Unit, Function) != Origin::Project)
    return;
  const std::string Id = symbolId(Function);
  const FunctionDecl *Pattern = Function.getTemplateInstantiationPattern(false);
  for (const FunctionDecl *Declaration :
       (Pattern ? Pattern : &Function)->redecls()) {
    addSpecifier(Out, *Declaration, "SYCL_EXTERNAL", {Fact::UsedElsewhere, Id});
    if (!Pattern && !Function.isInlined() && !Function.isExternC() &&
        Function.getTemplatedKind() == FunctionDecl::TK_NonTemplate)
      addSpecifier(Out, *Declaration,
                   isa<CXXMethodDecl>(Function) ? "inline" : "static",
                   {Fact::DefinedTwice, Id});
  }
}

} // namespace

void matchLinkage(Emitter &Out, Matchers &Traversal) {
  Traversal.on<FunctionDecl>(
      functionDecl(anyOf(hasAttr(attr::CUDAGlobal), hasAttr(attr::CUDADevice))),
      [&Out](const FunctionDecl &Function) { link(Out, Function); });
}

} // namespace decuda::sycl
