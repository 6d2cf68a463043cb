// Makes a C file valid as C++, which the support code is written in.

#include "decuda/Analysis/Matching.h"
#include "decuda/Targets/Emitter.h"

#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringExtras.h"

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

/// C++ calls nothing that is not declared.
void declareCallee(Emitter &Out, const CallExpr &Call,
                   std::set<const FunctionDecl *> &Declared) {
  ASTContext &Context = Out.Unit.Context;
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || !Callee->isImplicit() || !Declared.insert(Callee).second ||
      originOf(Out.Unit, *Callee) == Origin::Cuda)
    return;
  if (const unsigned Builtin = Callee->getBuiltinID()) {
    if (const char *Header = Context.BuiltinInfo.getHeaderName(Builtin))
      Out.need(Header);
    return;
  }
  const FunctionDecl *Caller =
      enclosingFunction(Context, DynTypedNode::create(Call));
  const std::optional<Site> At =
      Caller ? Out.Unit.Sources.expansionSite(Caller->getBeginLoc())
             : std::nullopt;
  if (!At || !isUndeclared(*Callee))
    return;
  std::vector<std::string> Types;
  for (const Expr *Argument : Call.arguments())
    Types.push_back(Out.spell(Argument->getType()));
  // The longer edit comes ahead of the function's own new linkage.
  const Span Start = At->source().span(TokenRange{At->Token, At->Token + 1});
  const std::string Line = "DECUDA_EXTERN_C int " + Callee->getNameAsString() +
                           "(" + llvm::join(Types, ", ") + ");" +
                           llvm::StringRef(At->File->Text).detectEOL().str();
  Out.add(*At->File, {.Rewrite = Edit::wrap(Start, Line, ""),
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
  std::set<const FunctionDecl *> Declared;
  Traversal.on<CallExpr>(callExpr(), [&](const CallExpr &Call) {
    declareCallee(Out, Call, Declared);
  });
  Traversal.run(Out.Unit.Context);
}

} // namespace decuda
