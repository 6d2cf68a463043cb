#include "PartialWaits.h"

#include "decuda/Analysis/Divergence.h"

#include "clang/AST/ASTContext.h"

namespace decuda {
using namespace clang;

namespace {

class PartialWaitFinder {
public:
  PartialWaitFinder(Emitter &Out, const DeviceCode &Code)
      : Out(Out), Code(Code), Facts(findDivergence(Code, Out.Unit.Context)) {}

  void run() {
    for (const FunctionDecl *Function : llvm::make_first_range(Code.Functions))
      if (const auto At =
              Out.Unit.Sources.expansionSite(Function->getLocation());
          At && !At->File->isPortable()) {
        Current = Function;
        visit(Function->getBody(), nullptr, nullptr);
      }
  }

private:
  bool reaches(const Stmt &Node, llvm::StringRef Step) const {
    const auto *Call = dyn_cast<CallExpr>(&Node);
    return Call && Call->getDirectCallee() &&
           llvm::any_of(Code.reachedFrom(*Call->getDirectCallee()),
                        [&](const FunctionDecl *Function) {
                          return Function->getQualifiedNameAsString() == Step;
                        });
  }

  /// Whether the threads that skip Branch may go on to arrive or to wait. Loop
  /// is the outermost loop around it.
  bool othersGoOn(const Stmt &Branch, const Stmt *Loop) const {
    if (!Current->hasAttr<CUDAGlobalAttr>())
      return true;
    const SourceManager &Manager = Out.Unit.Context.getSourceManager();
    const auto Precedes = [&](SourceLocation One, SourceLocation Other) {
      return Manager.isBeforeInTranslationUnit(One, Other);
    };
    return llvm::any_of(Code.find(Current)->Calls, [&](const DeviceCall &Call) {
      if (Call.IsImplied)
        return false;
      const SourceLocation At = Call.Node->getEndLoc();
      return (Code.waitsAt(Call) == Team::Block ||
              reaches(*Call.Node, "decuda::phases::arrive")) &&
             (Precedes(Branch.getEndLoc(), At) ||
              (Loop && Precedes(Loop->getBeginLoc(), At) &&
               Precedes(At, Branch.getBeginLoc())));
    });
  }

  /// Branch is the innermost code around Node that only some threads run.
  void visit(const Stmt *Node, const Stmt *Branch, const Stmt *Loop) {
    if (!Node || isa<LambdaExpr>(Node))
      return;
    if (Branch && reaches(*Node, "decuda::phases::await") &&
        othersGoOn(*Branch, Loop))
      Out.flag(cast<Expr>(Node)->getExprLoc(), id::Divergence,
               "only some threads wait here, and in " + Out.Self.Title.str() +
                   " the others cannot run meanwhile; the kernel fails if it "
                   "needs them to",
               "Let all threads reach each wait, and put only the work under "
               "the condition");
    const bool Parts =
        (isLoop(*Node) || isa<IfStmt, SwitchStmt, ConditionalOperator>(Node)) &&
        parts(Facts.Conditions.lookup(keyOf(*Node)), Team::Block);
    for (const Stmt *Child : Node->children())
      visit(Child, Parts && Child != conditionOf(*Node) ? Child : Branch,
            !Loop && isLoop(*Node) ? Node : Loop);
  }

  /// All threads evaluate it, and a test of a barrier there is true at once.
  static const Stmt *conditionOf(const Stmt &Node) {
    if (const auto *If = dyn_cast<IfStmt>(&Node))
      return If->getCond();
    if (const auto *While = dyn_cast<WhileStmt>(&Node))
      return While->getCond();
    const auto *Do = dyn_cast<DoStmt>(&Node);
    return Do ? Do->getCond() : nullptr;
  }

  Emitter &Out;
  const DeviceCode &Code;
  const Divergence Facts;
  const FunctionDecl *Current = nullptr;
};

} // namespace

void flagPartialWaits(Emitter &Out) {
  const auto IsReached = [](const auto &Function) {
    return Function.first->getQualifiedNameAsString() ==
           "decuda::phases::await";
  };
  if (Out.Found.Device && Out.showsKernels() &&
      llvm::any_of(Out.Found.Device->Functions, IsReached))
    PartialWaitFinder(Out, *Out.Found.Device).run();
}

} // namespace decuda
