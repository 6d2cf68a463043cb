#include "Values.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

namespace decuda::convergence {
using namespace clang;

namespace {

bool isPureCudaCall(const NameUse &Use, const CallExpr &Call) {
  return Use.Mapping &&
         llvm::is_contained<llvm::StringRef>({"math", "intrinsics", "vectors",
                                              "half", "bfloat16", "complex",
                                              "cooperative-groups"},
                                             Use.Mapping->Family) &&
         llvm::none_of(Call.arguments(), [](const Expr *Argument) {
           return Argument->getType()->isPointerType() ||
                  isa<LambdaExpr>(Argument->IgnoreImplicit());
         });
}

/// The operands that are written, without a callee or a default argument.
llvm::SmallVector<const Expr *> operands(const Expr &Node) {
  llvm::SmallVector<const Expr *> Result;
  const auto *Call = dyn_cast<CallExpr>(&Node);
  for (const Stmt *Child : Node.children())
    if (const auto *Operand = dyn_cast_or_null<Expr>(Child);
        Operand && !Operand->isDefaultArgument() &&
        !(Call && Child == Call->getCallee()))
      Result.push_back(Operand);
  return Result;
}

const Expr &asWritten(const Expr &Node) {
  const Expr *Inner = Node.IgnoreImplicit();
  const auto *List = dyn_cast<InitListExpr>(Inner);
  if (List && List->getSyntacticForm())
    return *List->getSyntacticForm();
  const auto *Made = dyn_cast<CXXConstructExpr>(Inner);
  return Made && Made->getNumArgs() == 1 &&
                 Made->getSourceRange() == Made->getArg(0)->getSourceRange()
             ? asWritten(*Made->getArg(0))
             : *Inner;
}

} // namespace

/// Whether the operation itself, apart from its operands, touches no memory
/// and cannot trap.
bool Values::isHarmless(const Expr &Node) const {
  if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
    return !Named->getDecl()->getType()->isReferenceType() ||
           Named->getType()->isArrayType() || Named->getType()->isRecordType();
  if (const auto *Member = dyn_cast<MemberExpr>(&Node))
    return !Member->isArrow() ||
           isa<CXXThisExpr>(Member->getBase()->IgnoreImpCasts());
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(&Node))
    return !Member->isArrow();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return Unary->isArithmeticOp();
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node)) {
    const bool Divides = Binary->isMultiplicativeOp() &&
                         Binary->getOpcode() != BO_Mul &&
                         !Binary->getType()->isFloatingType();
    return !Binary->isAssignmentOp() &&
           (!Divides || isSteady(Binary->getRHS()));
  }
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Node);
      Operator && !Operator->getDirectCallee())
    return Operator->isInfixBinaryOp() && !Operator->isAssignmentOp();
  if (const auto *Call = dyn_cast<CallExpr>(&Node)) {
    const NameUse *Use = Edits.Code.cudaName(*Call);
    return Use && isPureCudaCall(*Use, *Call);
  }
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
    return llvm::none_of(Made->arguments(), [](const Expr *Argument) {
      return Argument->getType()->isPointerType();
    });
  return !isa<ArraySubscriptExpr, StmtExpr, CXXNewExpr, VAArgExpr>(Node);
}

bool Values::isSafe(const Stmt *Node) const {
  if (!Node || isa<UnaryExprOrTypeTraitExpr, LambdaExpr>(Node))
    return true;
  const auto *Value = dyn_cast<Expr>(Node);
  return Value && !Edits.meetingAt(*Node) && isHarmless(*Value) &&
         llvm::all_of(Node->children(),
                      [&](const Stmt *Child) { return isSafe(Child); });
}

bool Values::isSteady(const Stmt *Node) const {
  bool Steady = isSafe(Node);
  forEachNode(Node, [&](const Stmt &Part) {
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Part))
      Steady &= !Unsteady.contains(Named->getDecl());
  });
  return Steady;
}

void Values::noteSkipped(const Stmt *Node) {
  forEachNode(Node, [&](const Stmt &Part) {
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Part);
        Named && Edits.Facts.Writes.contains(Named->getLocation()))
      Unsteady.insert(Named->getDecl());
  });
}

void Values::joinSides(const Stmt *Node) {
  if (Edits.waits(Node) != Team::None && !joinSidesOf(*Node, ""))
    for (const Stmt *Child : Node->children())
      joinSides(Child);
}

bool Values::joinSidesOf(const Stmt &Node, const std::string &Flag) {
  const auto *Choice = dyn_cast<ConditionalOperator>(&Node);
  const auto *Logical = dyn_cast<BinaryOperator>(&Node);
  if (!Choice && !(Logical && Logical->isLogicalOp()))
    return false;
  const Expr *Condition = Choice ? Choice->getCond() : Logical->getLHS();
  const Expr *First = Choice ? Choice->getTrueExpr() : Logical->getRHS();
  const Expr *Last = Choice ? Choice->getFalseExpr() : First;
  const Team Who = std::max(Edits.waits(First), Edits.waits(Last));
  if (!parts(Edits.spreadOf(Node), Who) &&
      (Who == Team::None || Flag.empty() || isSteady(Condition)))
    return false;
  if (Edits.waits(Condition) != Team::None || First->getType()->isVoidType()) {
    Edits.fail(keyOf(Node), "only one side of this operator has the operation",
               remedy::SplitStatement);
    return true;
  }

  noteSkipped(&Node);
  const auto FlagOf = [&](const Expr &Side) -> std::string {
    if (Edits.waits(&Side) == Team::None)
      return "";
    std::string Name = Edits.freshName("chosen");
    guard(Side, Name);
    return Name;
  };
  const std::string FirstFlag = FlagOf(*First);
  Edits.choose(cast<Expr>(Node), Flag, FirstFlag, Choice ? FlagOf(*Last) : "");
  return true;
}

bool Values::canGuard(const Expr &Node) const {
  const Expr &Written = asWritten(Node);
  if (Edits.waits(&Written) == Team::None)
    return true;
  const bool IsPoint = isa<CallExpr>(Written) && Edits.meetingAt(Written);
  return (IsPoint || (!Edits.meetingAt(Written) && isHarmless(Written))) &&
         llvm::all_of(operands(Written),
                      [&](const Expr *Operand) { return canGuard(*Operand); });
}

/// An idle thread may work out an address, as long as it loads nothing.
void Values::guardAddress(const Expr &Node, const std::string &Flag) {
  const Expr &Written = *asWritten(Node).IgnoreParens();
  const auto *Member = dyn_cast<MemberExpr>(&Written);
  const auto *Unary = dyn_cast<UnaryOperator>(&Written);
  if (Member && !Member->isArrow())
    guardAddress(*Member->getBase(), Flag);
  else if (Member || isa<ArraySubscriptExpr>(Written) ||
           (Unary && Unary->getOpcode() == UO_Deref))
    for (const Expr *Operand : operands(Written))
      guard(*Operand, Flag);
  else if (!isa<DeclRefExpr>(Written) && !isSafe(&Written))
    Edits.fail(Written.getBeginLoc(),
               "this reference is not valid in the threads that skip it",
               remedy::UsePointer);
}

void Values::guard(const Expr &Node, const std::string &Flag) {
  const Expr &Written = asWritten(Node);
  const auto *Unary = dyn_cast<UnaryOperator>(&Written);
  const auto *Call = dyn_cast<CallExpr>(&Written);
  if (isSafe(&Written))
    return;
  if (joinSidesOf(Written, Flag))
    return;
  // As in "while ((pending = __ballot_sync(mask, has_work)))".
  if (const auto *Store = dyn_cast<BinaryOperator>(&Written);
      Store && Store->getOpcode() == BO_Assign &&
      isa<DeclRefExpr>(Store->getLHS()) && isHarmless(*Store->getLHS()) &&
      !Edits.meetingAt(*Store) && Edits.waits(Store) != Team::None) {
    guard(*Store->getRHS(), Flag);
    Edits.assignAtWork(*Store, Flag);
    return;
  }
  if (Call && Edits.meetingAt(*Call))
    guardPoint(*Call, Flag);
  else if (Unary && Unary->getOpcode() == UO_AddrOf)
    guardAddress(*Unary->getSubExpr(), Flag);
  else if (Written.getType()->isArrayType() && !isa<InitListExpr>(Written))
    guardAddress(Written, Flag);
  else if (Edits.waits(&Written) == Team::None &&
           !isa<InitListExpr, ParenListExpr, DesignatedInitExpr>(Written) &&
           (!isa<CXXConstructExpr>(Written) ||
            isa<CXXTemporaryObjectExpr>(Written)))
    Edits.zeroWhenIdle(Written, Flag);
  else if (Edits.meetingAt(Written))
    Edits.fail(Written.getExprLoc(),
               "this expression is not safe in the threads that skip it",
               remedy::SplitStatement);
  else if (!isHarmless(Written))
    guardAfterPoints(Written, Flag);
  else
    for (const Expr *Operand : operands(Written))
      guard(*Operand, Flag);
}

/// As in "combine(x, __shfl_xor_sync(mask, x, 1))", where idle threads must
/// join the shuffle and must not make the call.
void Values::guardAfterPoints(const Expr &Node, const std::string &Flag) {
  llvm::SmallVector<const Expr *> Parts;
  bool AreValues =
      !isa<StmtExpr, CXXConstructExpr>(Node) && !Node.getType()->isVoidType();
  if (const auto *Call = dyn_cast<CallExpr>(&Node))
    AreValues &= Edits.waits(Call->getCallee()) == Team::None;
  for (const Expr *Operand : operands(Node))
    if (Edits.waits(Operand) != Team::None) {
      Parts.push_back(&asWritten(*Operand));
      AreValues &= Operand->isPRValue() || Parts.back()->isPRValue();
    }
  if (!AreValues) {
    Edits.fail(Node.getExprLoc(),
               "this expression is not safe in the threads that skip it",
               remedy::SplitStatement);
    return;
  }
  for (const Expr *Part : Parts)
    guard(*Part, Flag);
  Edits.evaluateFirst(Node, Parts, Flag);
}

void Values::guardVariable(const VarDecl &Variable, const std::string &Flag) {
  if (!Variable.hasLocalStorage() || !Variable.hasInit())
    return;
  const Expr &Value = *Variable.getInit();
  if (!isSteady(&Value))
    Unsteady.insert(&Variable);
  if (Variable.getType()->isReferenceType() && asWritten(Value).isGLValue())
    guardAddress(Value, Flag);
  else
    guard(Value, Flag);
}

void Values::guardPoint(const CallExpr &Call, const std::string &Flag) {
  llvm::SmallVector<const Expr *> Arguments = operands(Call);
  if (const FunctionDecl *Callee = Edits.meetingAt(Call)->Callee) {
    const FunctionDecl *Known =
        Call.getDirectCallee() ? Call.getDirectCallee() : Callee;
    const unsigned First =
        isa<CXXOperatorCallExpr>(Call) && isa<CXXMethodDecl>(Known) ? 1 : 0;
    for (const auto [Argument, Parameter] :
         llvm::zip(llvm::drop_begin(Arguments, First), Known->parameters())) {
      if (Parameter->getType()->isReferenceType() &&
          asWritten(*Argument).isGLValue())
        guardAddress(*Argument, Flag);
      else
        guard(*Argument, Flag);
    }
    Edits.passFlag(Call, Flag);
    Edits.FlaggedCallees.insert(Callee);
    noteSkipped(&Call);
    return;
  }

  const NameUse *Use = Edits.Code.cudaName(Call);
  const auto Is = [&](Trait Asked) { return Use && Use->is(Asked); };
  if (Is(Trait::ListsLanes))
    Edits.passFlag(Call, Flag);
  const bool HasMask = Is(Trait::Masked);
  const bool WantsAll = Is(Trait::Unanimous);
  const bool Votes = Is(Trait::Vote);
  // An idle lane's vote changes nothing, it has no value to give to a shuffle,
  // and elsewhere it passes an empty mask.
  std::optional<size_t> Zeroed;
  if (Is(Trait::Shuffle))
    Zeroed = HasMask ? 1 : 0;
  else if (HasMask && !Votes)
    Zeroed = 0;
  else if (Is(Trait::Combines))
    Zeroed = 1;
  for (const auto [Index, Argument] : llvm::enumerate(Arguments)) {
    const bool Waits = Edits.waits(Argument) != Team::None;
    const bool IsVote = Votes && Index + 1 == Arguments.size();
    if (IsVote && Waits) {
      guard(*Argument, Flag);
      Edits.wrap(*Argument, "((",
                 WantsAll ? ") || !" + Flag + ")" : ") && " + Flag + ")");
    } else if (IsVote) {
      Edits.wrap(*Argument, WantsAll ? "!" + Flag + " || (" : Flag + " && (",
                 ")");
    } else if (Zeroed == Index && !Waits) {
      Edits.zeroWhenIdle(asWritten(*Argument), Flag);
    } else if (Index == 0 && Use && Use->Mapping &&
               Use->Mapping->Family == "cooperative-groups" &&
               isa<DeclRefExpr>(asWritten(*Argument))) {
      // The group, for which there is no zero. A template hides its type.
      continue;
    } else {
      guard(*Argument, Flag);
    }
  }
}

} // namespace decuda::convergence
