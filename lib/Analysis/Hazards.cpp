// Finds inline PTX, and locks that need NVIDIA's thread scheduling.

#include "Analysis.h"
#include "decuda/Frontend/Assembly.h"

#include "clang/AST/ParentMapContext.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

/// Tells PTX from the host's assembly where the side is not known.
bool looksLikePtx(llvm::StringRef Code) {
  return llvm::Regex("[a-z]\\.([bsuf](8|16|32|64)|pred|sync|gl|cta|sys|async)|"
                     "%(laneid|lanemask|smid|warpid|clock)|(trap|exit|brkpt);")
      .match(Code);
}

/// Whether a kernel reaches Node with no `if` on the way that could leave
/// only one thread of a warp.
bool isReachedByWholeWarps(ASTContext &Context, const Stmt &Node,
                           std::set<const FunctionDecl *> &Visited) {
  if (!match(stmt(hasAncestor(ifStmt())), Node, Context).empty())
    return false;
  const FunctionDecl *Function =
      enclosingFunction(Context, DynTypedNode::create(Node));
  if (!Function || !Visited.insert(Function).second)
    return false;
  if (Function->hasAttr<CUDAGlobalAttr>())
    return true;
  return llvm::any_of(
      match(callExpr().bind("call"), Context), [&](const BoundNodes &Bound) {
        const auto &Call = *Bound.getNodeAs<CallExpr>("call");
        return declaresSameEntity(Call.getDirectCallee(), Function) &&
               isReachedByWholeWarps(Context, Call, Visited);
      });
}

} // namespace

void matchInlineAssembly(Analysis &State, Matchers &Traversal) {
  Traversal.on<GCCAsmStmt>(asmStmt(), [&State](const GCCAsmStmt &Assembly) {
    const std::optional<Site> At = siteOfAssembly(Assembly, State.Unit.Sources);
    if (!At)
      return;
    State.Understood.insert(*At);
    const std::string Code = Assembly.getAsmString();
    const bool IsPtx =
        looksLikePtx(Code) ||
        runsOnlyOnDevice(State.Unit.Context, DynTypedNode::create(Assembly));
    // An empty statement is a barrier for any compiler, unless its operands
    // name NVIDIA's registers.
    if (IsPtx && (!llvm::StringRef(Code).trim().empty() ||
                  Assembly.getNumOutputs() + Assembly.getNumInputs() > 0))
      State.Result.Hazards.push_back({Hazard::InlinePtx, *At});
  });
}

void guessInlineAssembly(Analysis &State) {
  for (const SourceFile *File : State.Unit.Sources.files()) {
    const Tokens &Source = File->Source;
    for (TokenIndex Index = 0; Index < Source.size(); ++Index) {
      const Site At{File, Index};
      if (Source[Index].trim('_') != "asm" || State.Understood.contains(At))
        continue;
      const TokenIndex Open = Index + (Source[Index + 1] == "(" ? 1 : 2);
      if (const auto List = Source.argumentList(Open);
          List &&
          looksLikePtx(
              Source.span(TokenRange{Open, List->Close}).in(File->Text)))
        State.Result.Hazards.push_back(
            {Hazard::InlinePtx, At, State.reachOf(At)});
    }
  }
}

void findSpinLocks(Analysis &State) {
  if (llvm::none_of(State.Result.Names, [](const NameUse &Use) {
        return Use.Name == "atomicCAS" || Use.Name == "atomicExch";
      }))
    return;
  const auto Acquires = callExpr(callee(functionDecl(hasAnyName(
      "::atomicCAS", "::atomicExch", "::cuda::inner::atomic_cell::exchange"))));
  const auto Condition = expr(anyOf(Acquires, hasDescendant(Acquires)));
  // A retry loop around a compare-and-swap assigns; one that waits does not.
  const auto OnlyWaits =
      unless(hasDescendant(binaryOperator(isAssignmentOperator())));
  ASTContext &Context = State.Unit.Context;
  for (const BoundNodes &Bound :
       match(stmt(anyOf(whileStmt(hasCondition(Condition)),
                        doStmt(hasCondition(Condition))),
                  OnlyWaits)
                 .bind("loop"),
             Context)) {
    const auto &Loop = *Bound.getNodeAs<Stmt>("loop");
    std::set<const FunctionDecl *> Visited;
    if (isReachedByWholeWarps(Context, Loop, Visited))
      if (const auto At = State.Unit.Sources.spellingSite(Loop.getBeginLoc()))
        State.Result.Hazards.push_back({Hazard::SpinLock, *At});
  }
}

} // namespace decuda
