// Spreads are raised until none changes. A load from a uniform address counts
// as uniform: if it were not, the program would have a race.

#include "decuda/Analysis/Divergence.h"

#include "WarpArithmetic.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace decuda {
using namespace clang;

bool isLoop(const Stmt &Node) {
  return isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(Node);
}

SourceLocation keyOf(const Stmt &Node) {
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Node);
      Operator && Operator->getOperator() != OO_Call)
    return Operator->getOperatorLoc();
  if (const auto *Call = dyn_cast<CallExpr>(&Node))
    return Call->getRParenLoc();
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return Binary->getOperatorLoc();
  if (const auto *Choice = dyn_cast<AbstractConditionalOperator>(&Node))
    return Choice->getQuestionLoc();
  return isa<Expr>(Node) ? cast<Expr>(Node).getExprLoc() : Node.getBeginLoc();
}

namespace {

/// The reference to the local variable that an lvalue is, or is a part of.
const DeclRefExpr *localRoot(const Expr *Node) {
  Node = Node->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Node))
    return Member->isArrow() ? nullptr : localRoot(Member->getBase());
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Node))
    return Element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType()
               ? localRoot(Element->getBase())
               : nullptr;
  const auto *Named = dyn_cast<DeclRefExpr>(Node);
  const auto *Variable = Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
  return Variable && Variable->hasLocalStorage() ? Named : nullptr;
}

/// A loop's condition; null if Node is no loop, or one that has none.
const Expr *loopCondition(const Stmt &Node) {
  if (const auto *For = dyn_cast<ForStmt>(&Node))
    return For->getCond();
  if (const auto *While = dyn_cast<WhileStmt>(&Node))
    return While->getCond();
  if (const auto *Range = dyn_cast<CXXForRangeStmt>(&Node))
    return Range->getCond();
  const auto *Do = dyn_cast<DoStmt>(&Node);
  return Do ? Do->getCond() : nullptr;
}

/// Whether the method, which may be static, is called on a tile of 32 threads.
bool isOnWarpTile(const CallExpr &Call) {
  const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()->IgnoreImpCasts());
  return Member && llvm::StringRef(Member->getBase()
                                       ->IgnoreImpCasts()
                                       ->getType()
                                       .getCanonicalType()
                                       .getAsString())
                       .contains("<32");
}

class SpreadFinder {
public:
  SpreadFinder(const DeviceCode &Code, ASTContext &Context)
      : Code(Code), Context(Context) {}

  Divergence run() {
    // The first round only learns which variables change and what is passed.
    visitAll();
    Values.clear();
    Skips.clear();
    Result.Conditions.clear();
    // What another unit passes is not known.
    for (const auto &[Function, Facts] : Code.Functions)
      if (!Facts.IsReachedByKernel && Function->isExternallyVisible() &&
          Function->getPreviousDecl())
        for (const ParmVarDecl *Parameter : Function->parameters())
          raise(Parameter, Spread::PerThread);
    do
      visitAll();
    while (Changed);
    for (const auto &[Function, Facts] : Code.Functions) {
      for (const DeviceCall &Call : Facts.Calls)
        if (const Team Who = Code.waitsAt(Call);
            Who != Team::None && !Call.IsImplied)
          meet(*Call.Node, Who, Code.find(Call.Callee) ? Call.Callee : nullptr);
      for (const auto &[Store, Who] : Facts.WaitsAround)
        meet(*Store, Who, nullptr);
      for (const auto &[Point, Who] : Facts.WaitsBefore) {
        Team &Known = Result.WaitsBefore[Point->getBeginLoc()];
        Known = std::max(Known, Who);
      }
    }
    return std::move(Result);
  }

private:
  struct Control {
    const Stmt *Node;
    Spread Level;
  };

  void visitAll() {
    Changed = false;
    for (const auto &[Function, Facts] : Code.Functions) {
      Current = Function;
      visit(Function->getBody());
    }
  }

  void meet(const Stmt &Node, Team Who, const FunctionDecl *Callee) {
    Divergence::Meeting &Known = Result.Meetings[keyOf(Node)];
    Known.Who = std::max(Known.Who, Who);
    if (Callee)
      Known.Callee = &writtenDefinition(*Callee->getDefinition());
  }

  void raise(Spread &Known, Spread Level) {
    Changed |= Level > Known;
    Known = std::max(Known, Level);
  }
  /// A method stands for its object.
  void raise(const Decl *Entity, Spread Level) { raise(Values[Entity], Level); }

  Spread controlFrom(size_t Depth) const {
    Spread Level = Spread::Uniform;
    for (size_t Index = Depth; Index < Controls.size(); ++Index)
      Level = std::max(Level, Controls[Index].Level);
    return Level;
  }

  void write(const Expr *Place, Spread Level) {
    const DeclRefExpr *Root = localRoot(Place);
    if (!Root || Root->getType().isConstQualified())
      return;
    Result.Writes.insert(Root->getLocation());
    Indices.Mutable.insert(Root->getDecl());
    // When and how often a lambda runs is not known.
    if (Root->refersToEnclosingVariableOrCapture())
      Level = Spread::PerThread;
    raise(Root->getDecl(),
          std::max({Level, spread(Place),
                    controlFrom(Depths.lookup(Root->getDecl()))}));
  }

  std::optional<Spread> cudaCall(const CallExpr &Call,
                                 const NameUse &Use) const {
    if (Use.is(Trait::BlockWide))
      return Spread::Uniform;
    if (Use.Name.ends_with("::meta_group_rank") && isOnWarpTile(Call))
      return Spread::PerWarp;
    if (Use.is(Trait::Atomic) || Use.is(Trait::PerThread) ||
        Use.is(Trait::GroupWide))
      return Spread::PerThread;
    if (!Use.is(Trait::WarpWide))
      return std::nullopt;
    const bool HasMask = Use.is(Trait::Masked);
    if (HasMask && static_cast<uint32_t>(
                       Indices.constant(Call.getArg(0)).value_or(0)) != ~0U)
      return Spread::PerThread;
    if (!Use.is(Trait::Shuffle))
      return Spread::PerWarp;
    const unsigned Lane = HasMask ? 2 : 1;
    return Use.is(Trait::Broadcast) &&
                   (Call.getNumArgs() <= Lane + 1 ||
                    Indices.constant(Call.getArg(Lane + 1)) == WarpSize)
               ? std::max(Spread::PerWarp, spread(Call.getArg(Lane)))
               : Spread::PerThread;
  }

  Spread spread(const Stmt *Node) const {
    if (!Node || isa<UnaryExprOrTypeTraitExpr>(Node))
      return Spread::Uniform;
    if (const auto *Named = dyn_cast<DeclRefExpr>(Node))
      return Indices.isCuda(Named, "threadIdx")
                 ? Spread::PerThread
                 : Values.lookup(Named->getDecl());
    if (isa<CXXThisExpr>(Node))
      return Values.lookup(Current);
    if (const auto *Binary = dyn_cast<BinaryOperator>(Node);
        Binary && Indices.isWarpNumber(*Binary))
      return Spread::PerWarp;
    if (const auto *Value = dyn_cast<Expr>(Node);
        Value && (isa<CXXNewExpr>(Value) || isIndirect(*Value)))
      return Spread::PerThread;
    const FunctionDecl *Callee = nullptr;
    if (const auto *Call = dyn_cast<CallExpr>(Node)) {
      Callee = Call->getDirectCallee();
      if (const NameUse *Use = Code.cudaName(*Call))
        if (const std::optional<Spread> Known = cudaCall(*Call, *Use))
          return *Known;
    } else if (const auto *Made = dyn_cast<CXXConstructExpr>(Node)) {
      Callee = Made->getConstructor();
    }
    if (const DeviceFunction *Facts = Code.find(Callee);
        Facts && (Facts->UsesThreadIdentity || Facts->CallsOtherUnit))
      return Spread::PerThread;
    Spread Level = Spread::Uniform;
    for (const Stmt *Child : Node->children())
      Level = std::max(Level, spread(Child));
    return Level;
  }

  void pass(const Expr &Call, const FunctionDecl *Callee,
            llvm::ArrayRef<const Expr *> Passed, const Expr *Object) {
    const FunctionDecl *Definition =
        Code.find(Callee) ? Callee->getDefinition() : nullptr;
    if (Object && Definition)
      raise(Definition, spread(Object));
    if (Object && !cast<CXXMethodDecl>(Callee)->isConst() &&
        !Object->getType()->isPointerType())
      write(Object, spread(&Call));
    for (const auto [Index, Argument] : llvm::enumerate(Passed)) {
      if (Argument->isGLValue() && !Argument->getType().isConstQualified())
        write(Argument, spread(&Call));
      if (!Definition || Index >= Definition->getNumParams())
        continue;
      Indices.Arguments[Definition->getParamDecl(Index)].insert(Argument);
      raise(Definition->getParamDecl(Index), spread(Argument));
    }
  }

  void call(const CallExpr &Call) {
    const FunctionDecl *Callee = Call.getDirectCallee();
    llvm::ArrayRef<const Expr *> Passed(Call.getArgs(), Call.getNumArgs());
    const Expr *Object = nullptr;
    if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call);
        Method && Callee)
      Object = Method->getImplicitObjectArgument();
    else if (isa<CXXOperatorCallExpr>(Call) &&
             isa_and_nonnull<CXXMethodDecl>(Callee))
      Object = Passed.consume_front();
    pass(Call, Callee, Passed, Object);
  }

  void declare(const VarDecl &Variable) {
    Depths[&Variable] = Controls.size();
    if (!Variable.hasLocalStorage() || !Variable.hasInit())
      return;
    raise(&Variable, spread(Variable.getInit()));
    if (Variable.getType()->isReferenceType() &&
        !Variable.getType()->getPointeeType().isConstQualified())
      write(Variable.getInit(), Spread::PerThread);
  }

  /// A jump makes the loops that it leaves differ as its conditions do.
  void jump(const Stmt &Node) {
    for (size_t Index = Controls.size(); Index-- > 0;) {
      const Stmt &Outer = *Controls[Index].Node;
      if (isa<BreakStmt>(Node) && isa<SwitchStmt>(Outer))
        return;
      if (!isLoop(Outer))
        continue;
      if (!isa<ContinueStmt>(Node))
        raise(Result.Conditions[keyOf(Outer)], controlFrom(Index + 1));
      else
        raise(Skips[&Outer], controlFrom(Index + 1));
      return;
    }
  }

  void effects(const Stmt &Node) {
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Node);
        Binary && Binary->isAssignmentOp())
      write(Binary->getLHS(), spread(Binary->getRHS()));
    else if (const auto *Unary = dyn_cast<UnaryOperator>(&Node);
             Unary && Unary->isIncrementDecrementOp())
      write(Unary->getSubExpr(), Spread::Uniform);
    else if (Unary && Unary->getOpcode() == UO_AddrOf)
      write(Unary->getSubExpr(), Spread::PerThread);
    else if (const auto *Call = dyn_cast<CallExpr>(&Node))
      call(*Call);
    else if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
      pass(*Made, Made->getConstructor(), {Made->getArgs(), Made->getNumArgs()},
           nullptr);
    else if (isa<BreakStmt, ContinueStmt>(Node))
      jump(Node);
    else if (const auto *List = dyn_cast<DeclStmt>(&Node))
      for (const Decl *Item : List->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(Item))
          declare(*Variable);
  }

  static const Expr *conditionOf(const Stmt &Node) {
    if (const auto *If = dyn_cast<IfStmt>(&Node))
      return If->getCond();
    if (const auto *Switch = dyn_cast<SwitchStmt>(&Node))
      return Switch->getCond();
    if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node))
      return Choice->getCond();
    const auto *Binary = dyn_cast<BinaryOperator>(&Node);
    return Binary && Binary->isLogicalOp() ? Binary->getLHS()
                                           : loopCondition(Node);
  }

  void visit(const Stmt *Node) {
    if (!Node)
      return;
    if (isa<LambdaExpr>(Node))
      return;
    // An array that is not indexed here may be changed through its pointer.
    const auto *Element = dyn_cast<ArraySubscriptExpr>(Node);
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Node);
        Cast && Cast->getCastKind() == CK_ArrayToPointerDecay)
      write(Cast->getSubExpr(), Spread::PerThread);

    const Expr *Condition = conditionOf(*Node);
    const auto *For = dyn_cast<ForStmt>(Node);
    if (For)
      visit(For->getInit());
    const bool Guards = Condition || For;
    if (Guards) {
      raise(Result.Conditions[keyOf(*Node)], spread(Condition));
      Controls.push_back({Node, Result.Conditions[keyOf(*Node)]});
    }
    for (const Stmt *Child : Node->children()) {
      if (For && Child == For->getInit())
        continue;
      // What follows a `continue` is skipped by some, but a for's step is not.
      if (Guards && !(For && Child == For->getInc()))
        Controls.back().Level =
            std::max(Result.Conditions[keyOf(*Node)], Skips.lookup(Node));
      else if (Guards)
        Controls.back().Level = Result.Conditions[keyOf(*Node)];
      visit(Element && Child == Element->getBase()
                ? Element->getBase()->IgnoreParenImpCasts()
                : Child);
    }
    if (Guards)
      Controls.pop_back();
    effects(*Node);
  }

  const DeviceCode &Code;
  ASTContext &Context;
  Divergence Result;
  const FunctionDecl *Current = nullptr;
  std::vector<Control> Controls;
  llvm::DenseMap<const Decl *, Spread> Values;
  /// How many conditions enclose a variable's declaration.
  llvm::DenseMap<const Decl *, size_t> Depths;
  llvm::DenseMap<const Stmt *, Spread> Skips;
  WarpArithmetic Indices{Code, Context, [this](const Expr *Node) {
                           return spread(Node) == Spread::PerThread;
                         }};
  bool Changed = false;
};

} // namespace

Divergence findDivergence(const DeviceCode &Code, ASTContext &Context,
                          bool EvenWithoutWaits) {
  if (!EvenWithoutWaits &&
      llvm::all_of(Code.Functions, [](const auto &Function) {
        return Function.second.Waits == Team::None;
      }))
    return Divergence();
  return SpreadFinder(Code, Context).run();
}

} // namespace decuda
