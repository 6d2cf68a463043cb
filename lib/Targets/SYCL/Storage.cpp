// Objects of device code that outlive a call: those on the heap, and static
// variables.

#include "Steps.h"
#include "decuda/Analysis/Variables.h"

#include "clang/AST/ASTContext.h"

namespace decuda::sycl {
namespace {
using namespace clang;

void placeOnHeap(Emitter &Out, const CXXNewExpr &Node) {
  if (!Node.getOperatorNew() || !isOnDeviceHeap(*Node.getOperatorNew()))
    return;
  std::optional<Site> Word = Out.Unit.Sources.spellingSite(Node.getBeginLoc());
  if (!Word || Node.passAlignment())
    return refuse(Out, Node.getBeginLoc(), "have this form of 'new'",
                  "Call malloc, and make the object in that place");
  Word->Token += Node.isGlobalNew() ? 1 : 0;
  // The only place that it can be given is std::nothrow.
  const TokenIndex Last =
      Node.getNumPlacementArgs() == 0
          ? Word->Token
          : Word->source().matchingBracket(Word->Token + 1).value_or(0);
  Out.add(*Word->File, {.Rewrite = Edit::replace(
                            Word->source().span(TokenRange{Word->Token, Last}),
                            "new (decuda::heap)"),
                        .Needs = {"decuda/heap.h"}});
}

void freeOnHeap(Emitter &Out, const CXXDeleteExpr &Node) {
  if (!Node.getOperatorDelete())
    return;
  const bool IsOnHeap = isOnDeviceHeap(*Node.getOperatorDelete());
  if (!IsOnHeap && !virtualCallee(Node))
    return;
  const auto Whole = Out.Unit.Sources.writtenRange(Node.getSourceRange());
  std::optional<Site> Last = Out.Unit.Sources.spellingSite(Node.getBeginLoc());
  if (!IsOnHeap || !Whole || !Last || Last->offset() != Whole->Range.Begin)
    return refuse(Out, Node.getBeginLoc(), "have this form of 'delete'",
                  "Call the destructor, and then free");
  Last->Token +=
      (Node.isGlobalDelete() ? 1 : 0) + (Node.isArrayFormAsWritten() ? 2 : 0);
  const Span Pointer{Last->source().span(Last->Token + 1).Begin,
                     Whole->Range.End};
  Out.add(*Whole->File,
          {.Rewrite =
               Edit{Whole->Range,
                    {std::string(Node.isArrayForm() ? "decuda::destroy_array("
                                                    : "decuda::destroy("),
                     Pointer, std::string(")")}},
           .Needs = {"decuda/heap.h"}});
}

/// Whether its declarator also declares a member of a struct, with that value.
bool canBeMember(const VarDecl &Variable, bool MayLackHostCode) {
  const QualType Written = Variable.getTypeSourceInfo()->getType();
  return !Written->getContainedAutoType() &&
         !Written->isIncompleteArrayType() && !Written->isReferenceType() &&
         (!Variable.hasInit() || isa<CXXConstructExpr>(Variable.getInit()) ||
          (Variable.getInitStyle() != VarDecl::CallInit && !MayLackHostCode));
}

/// `static int n = 1;` becomes `struct n_holder { int n = 1; };`, and a
/// reference to the member of an object on the device.
void holdStatics(Emitter &Out, const DeclStmt &List) {
  std::vector<const VarDecl *> Variables;
  for (const Decl *Item : List.decls())
    if (const auto *Variable = dyn_cast<VarDecl>(Item);
        Variable && Variable->isStaticLocal() && !spaceOf(*Variable) &&
        !Variable->getType().isConstant(Out.Unit.Context))
      Variables.push_back(Variable);
  if (Variables.empty())
    return;
  const auto Whole = Out.Unit.Sources.writtenRange(List.getSourceRange());
  const auto First = Out.Unit.Sources.spellingSite(List.getBeginLoc());
  // The host's build of the function is what sets the first value.
  if (!Whole || !First || First->text() != "static" ||
      First->offset() != Whole->Range.Begin ||
      !llvm::all_of(Variables, [&](const VarDecl *Variable) {
        return canBeMember(*Variable, Out.Unit.Request.ForDevice);
      }))
    return refuse(
        Out, Variables[0]->getLocation(), "have this static variable",
        "Declare it outside the function, as a decuda::device_variable");
  const std::string Holder =
      First->source().unusedName(Variables[0]->getNameAsString() + "_holder");
  std::string References = " };";
  for (const VarDecl *Variable : Variables)
    References += (" auto &" + Variable->getName() + " = DECUDA_STATIC(" +
                   Holder + ")." + Variable->getName() + ";")
                      .str();
  Out.add(*Whole->File,
          {.Rewrite = Edit{Whole->Range,
                           {"struct " + Holder + " {",
                            Span{First->span().End, Whole->Range.End},
                            std::move(References)}},
           .Needs = {"decuda/static_variables.h"}});
}

} // namespace

void rewriteStorage(Emitter &Out, const DeviceCode &Code) {
  for (const FunctionDecl *Function : llvm::make_first_range(Code.Functions)) {
    // Portable code is there because something names it.
    const auto At = Out.Unit.Sources.expansionSite(Function->getLocation());
    if (!Code.mayRun(*Function) &&
        !(At && At->File->isPortable() && runsOnlyOnDevice(*Function)))
      continue;
    forEachNodeOf(*Function, [&](const Stmt &Node) {
      if (const auto *New = dyn_cast<CXXNewExpr>(&Node))
        placeOnHeap(Out, *New);
      else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Node))
        freeOnHeap(Out, *Delete);
      else if (const auto *List = dyn_cast<DeclStmt>(&Node))
        holdStatics(Out, *List);
    });
  }
}

} // namespace decuda::sycl
