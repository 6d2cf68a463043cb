// Makes a C file valid as C++, which the support code is written in.

#include "decuda/Analysis/Matching.h"
#include "decuda/Targets/Emitter.h"

namespace decuda {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

bool needsSupportCode(const Emission &Result) {
  for (const auto &[Path, Changes] : Result.Changes)
    for (const Change &Item : Changes)
      for (const llvm::StringRef Header : Item.Needs)
        if (Header.starts_with("decuda/") || Header.ends_with(".hpp"))
          return true;
  return false;
}

void spellConversion(Emitter &Out, const ImplicitCastExpr &Cast) {
  const QualType To = Cast.getType();
  const QualType From = Cast.getSubExpr()->getType();
  if (!From->isVoidPointerType() || To->isVoidPointerType() ||
      Cast.isPartOfExplicitCast() ||
      Cast.getSubExpr()->isNullPointerConstant(
          Out.Unit.Context, Expr::NPC_ValueDependentIsNotNull))
    return;
  Out.wrap(Cast.getSourceRange(), "(" + To.getAsString() + ")(", ")");
}

/// Other files know the function by its C name.
void keepLinkage(Emitter &Out, const FunctionDecl &Function) {
  if (Function.isMain() || !Function.isExternallyVisible() ||
      Function.isImplicit() || Function.getPreviousDecl() ||
      originOf(Out.Unit, Function) != Origin::Project)
    return;
  const std::optional<Site> At =
      Out.Unit.Sources.expansionSite(Function.getBeginLoc());
  if (!At)
    return;
  const Span Word = At->span();
  Out.add(*At->File, {.Rewrite = At->text() == "extern"
                                     ? Edit::replace(Word, "DECUDA_EXTERN_C")
                                     : Edit::wrap(Word, "DECUDA_EXTERN_C ", ""),
                      .Needs = {"decuda/c_linkage.h"}});
}

} // namespace

void convertCSource(Emitter &Out) {
  if (Out.Unit.Request.Lang != Language::C || !needsSupportCode(Out.Result))
    return;
  Out.Result.BecomesCxx = true;
  Matchers Traversal;
  Traversal.on<ImplicitCastExpr>(
      implicitCastExpr(hasCastKind(CK_BitCast)),
      [&](const ImplicitCastExpr &Cast) { spellConversion(Out, Cast); });
  Traversal.on<FunctionDecl>(functionDecl(), [&](const FunctionDecl &Function) {
    keepLinkage(Out, Function);
  });
  Traversal.run(Out.Unit.Context);
}

} // namespace decuda
