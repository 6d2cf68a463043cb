#include "Rivals.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetOperations.h"

namespace decuda::convergence {
using namespace clang;

namespace {

/// The variable that a place in memory is reached from; null for a place that
/// only its thread has.
const VarDecl *memoryOf(const Expr *Place, bool IsBehindPointer) {
  Place = Place->IgnoreParenCasts();
  const auto Through = [&](const Expr *Base) {
    return memoryOf(Base,
                    IsBehindPointer ||
                        !Base->IgnoreParenImpCasts()->getType()->isArrayType());
  };
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Place))
    return Through(Element->getLHS());
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(Place);
      Call && Call->getOperator() == OO_Subscript)
    return Through(Call->getArg(0));
  if (const auto *Member = dyn_cast<MemberExpr>(Place))
    return memoryOf(Member->getBase(), IsBehindPointer || Member->isArrow());
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Place);
      Member && !Member->isImplicitAccess())
    return memoryOf(Member->getBase(), IsBehindPointer || Member->isArrow());
  if (const auto *Unary = dyn_cast<UnaryOperator>(Place))
    return Unary->getOpcode() == UO_AddrOf
               ? memoryOf(Unary->getSubExpr(), false)
           : Unary->getOpcode() == UO_Deref
               ? Through(Unary->getSubExpr())
               : memoryOf(Unary->getSubExpr(), IsBehindPointer);
  if (const auto *Sum = dyn_cast<BinaryOperator>(Place); Sum && IsBehindPointer)
    return Through(Sum->getLHS());
  const auto *Named = dyn_cast<DeclRefExpr>(Place);
  const auto *Variable = Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
  if (!Variable || !Variable->hasLocalStorage())
    return Variable;
  const bool IsReference = Variable->getType()->isReferenceType();
  if (Variable->getType()->isArrayType() || (!IsBehindPointer && !IsReference))
    return nullptr;
  const VarDecl *Source = Variable->isLocalVarDecl() && Variable->hasInit()
                              ? memoryOf(Variable->getInit(), !IsReference)
                              : nullptr;
  return Source ? Source : Variable;
}

/// What some of a block's threads do while the others are elsewhere.
class Side {
public:
  Side(const Draft &Edits, llvm::ArrayRef<const Stmt *> Statements)
      : Edits(Edits) {
    for (const Stmt *Next : Statements)
      read(Next);
  }

  bool exchangesDataWith(const Side &Other) const {
    return HasBarrier && Other.HasBarrier &&
           (llvm::set_intersects(Stored, Other.Loaded) ||
            llvm::set_intersects(Loaded, Other.Stored));
  }

private:
  void read(const Stmt *Code) {
    forEachNode(Code, [&](const Stmt &Node) {
      const auto *Binary = dyn_cast<BinaryOperator>(&Node);
      const auto *Unary = dyn_cast<UnaryOperator>(&Node);
      if (Binary && Binary->isAssignmentOp()) {
        add(Stored, memoryOf(Binary->getLHS(), false));
        if (!Binary->isCompoundAssignmentOp())
          Overwritten.insert(Binary->getLHS());
      } else if (Unary && Unary->isIncrementDecrementOp()) {
        add(Stored, memoryOf(Unary->getSubExpr(), false));
      } else if (const auto *Call = dyn_cast<CallExpr>(&Node)) {
        readCall(*Call);
      }
      if (const auto *Place = dyn_cast<Expr>(&Node);
          Place && Overwritten.contains(Place) && !Place->children().empty())
        Overwritten.insert(*Place->child_begin());
      else if (Place && !Overwritten.contains(Place))
        add(Loaded, memoryOf(Place, false));
    });
  }

  void readCall(const CallExpr &Call) {
    for (const Expr *Argument : Call.arguments())
      if (const QualType Type = Argument->getType();
          Type->isPointerType() || Type->isArrayType()) {
        add(Loaded, memoryOf(Argument, true));
        if (Type->isArrayType() || !Type->getPointeeType().isConstQualified())
          add(Stored, memoryOf(Argument, true));
      } else if (Argument->isGLValue() && !Type.isConstQualified() &&
                 !Argument->isTypeDependent()) {
        add(Stored, memoryOf(Argument, false));
      }
    const Divergence::Meeting *Point = Edits.meetingAt(Call);
    const FunctionDecl *Callee =
        Point && Point->Callee ? Point->Callee : Call.getDirectCallee();
    if (Point && !Point->Callee)
      HasBarrier |= Edits.Code.waitsAt({&Call}) == Team::Block;
    else if (Callee && (Point || Edits.Code.find(Callee)) &&
             Entered.insert(Callee).second)
      read(Callee->getBody());
  }

  /// A callee's parameters have been counted as the call's arguments.
  void add(llvm::DenseSet<const VarDecl *> &Variables, const VarDecl *Root) {
    if (Root &&
        (!Root->hasLocalStorage() || Root->getDeclContext() == &Edits.Function))
      Variables.insert(Root);
  }

  const Draft &Edits;
  llvm::DenseSet<const VarDecl *> Loaded, Stored;
  llvm::DenseSet<const Stmt *> Overwritten;
  llvm::DenseSet<const FunctionDecl *> Entered;
  bool HasBarrier = false;
};

bool isSameText(const Expr *One, const Expr *Other, const ASTContext &Context) {
  llvm::FoldingSetNodeID First, Second;
  One->IgnoreParenImpCasts()->Profile(First, Context, true);
  Other->IgnoreParenImpCasts()->Profile(Second, Context, true);
  return First == Second;
}

/// As `role == 0` and `role == 1` do, or `is_first` and `!is_first`.
bool excludeEachOther(const Expr *One, const Expr *Other,
                      const ASTContext &Context) {
  const auto Negates = [&](const Expr *Test, const Expr *Plain) {
    const auto *Not = dyn_cast<UnaryOperator>(Test->IgnoreParenImpCasts());
    return Not && Not->getOpcode() == UO_LNot &&
           isSameText(Not->getSubExpr(), Plain, Context);
  };
  const auto *First = dyn_cast<BinaryOperator>(One->IgnoreParenImpCasts());
  const auto *Second = dyn_cast<BinaryOperator>(Other->IgnoreParenImpCasts());
  if (!First || !Second || !First->isComparisonOp() ||
      !isSameText(First->getLHS(), Second->getLHS(), Context))
    return Negates(One, Other) || Negates(Other, One);
  return isSameText(First->getRHS(), Second->getRHS(), Context)
             ? Second->getOpcode() ==
                   BinaryOperator::negateComparisonOp(First->getOpcode())
             : First->getOpcode() == BO_EQ && Second->getOpcode() == BO_EQ;
}

bool endsInJump(const Stmt *Node) {
  while (const auto *Block = dyn_cast_or_null<CompoundStmt>(Node))
    Node = Block->body_back();
  return isa_and_nonnull<ReturnStmt, ContinueStmt>(Node);
}

/// What the threads run that do not take an `if` which has no `else`.
std::vector<const Stmt *> rivalsAmong(llvm::ArrayRef<Stmt *> Following,
                                      const IfStmt &If,
                                      const ASTContext &Context) {
  std::vector<const Stmt *> Rivals;
  for (const Stmt *Next : Following)
    if (endsInJump(If.getThen()))
      Rivals.push_back(Next);
    else if (const auto *Other = dyn_cast<IfStmt>(Next);
             Other && excludeEachOther(If.getCond(), Other->getCond(), Context))
      Rivals.push_back(Other->getThen());
  return Rivals;
}

} // namespace

void flagRivalBarriers(const Draft &Edits,
                       llvm::function_ref<bool(const IfStmt &)> IsPaired) {
  const auto Check = [&](const Stmt &Fork, const Stmt *First,
                         llvm::ArrayRef<const Stmt *> Second) {
    if (parts(Edits.spreadOf(Fork), Team::Block) &&
        Side(Edits, First).exchangesDataWith(Side(Edits, Second)))
      Edits.Out.flag(
          keyOf(Fork), id::Divergence,
          "the threads that part here wait at different barriers, which meet "
          "on "
          "a GPU; in " +
              Edits.Out.Self.Title.str() +
              " one side runs after the other, and may see other data",
          "Move the barriers out of the branch, and put only the work between "
          "them under the condition");
  };
  forEachNode(Edits.Function.getBody(), [&](const Stmt &Node) {
    if (Edits.waits(&Node) != Team::Block)
      return;
    if (const auto *If = dyn_cast<IfStmt>(&Node);
        If && If->getElse() && !IsPaired(*If))
      Check(Node, If->getThen(), If->getElse());
    else if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node))
      Check(Node, Choice->getTrueExpr(), Choice->getFalseExpr());
    else if (const auto *Block = dyn_cast<CompoundStmt>(&Node))
      for (llvm::ArrayRef<Stmt *> Rest(Block->body_begin(), Block->body_end());
           !Rest.empty();)
        if (const auto *Lone = dyn_cast<IfStmt>(Rest.consume_front());
            Lone && !Lone->getElse() && Edits.waits(Lone) == Team::Block)
          Check(*Lone, Lone->getThen(),
                rivalsAmong(Rest, *Lone, Edits.Out.Unit.Context));
  });
}

} // namespace decuda::convergence
