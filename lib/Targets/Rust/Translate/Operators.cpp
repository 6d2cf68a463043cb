// The built-in operators that change nothing.

#include "Writers.h"

#include "clang/AST/Attr.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// The most that a sum of products of a thread's indices can be, with up to a
/// million blocks; nothing for any other expression.
std::optional<double> largestIndex(const Expr &Whole,
                                   const ASTContext &Context) {
  const Expr &Node = *Whole.IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(&Node)) {
    const VarDecl *Variable = variableIn(Member->getBase());
    const llvm::StringRef Name =
        Variable && Variable->hasExternalStorage() ? Variable->getName() : "";
    if (Name == "threadIdx" || Name == "blockDim")
      return 1 << 10;
    if (Name == "blockIdx" || Name == "gridDim")
      return 1 << 20;
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node);
      Binary &&
      (Binary->getOpcode() == BO_Add || Binary->getOpcode() == BO_Mul)) {
    const auto Right = largestIndex(*Binary->getRHS(), Context);
    const auto Left = Right ? largestIndex(*Binary->getLHS(), Context) : Right;
    if (!Left || !Right)
      return std::nullopt;
    return Binary->getOpcode() == BO_Add ? *Left + *Right : *Left * *Right;
  }
  const auto Known = isa<BinaryOperator>(Node)
                         ? std::nullopt
                         : Node.getIntegerConstantExpr(Context);
  if (!Known || Known->isNegative())
    return std::nullopt;
  return Known->roundToDouble(false);
}

bool isHashFactor(const Expr *Factor) {
  const auto *Literal = dyn_cast<IntegerLiteral>(Factor->IgnoreParenImpCasts());
  return Literal && Literal->getValue().uge(1 << 15);
}

/// Whether a signed value is a pattern of bits or part of a hash. Programs let
/// those overflow, as in `(1 << lane) - 1`, though C++ does not allow it.
bool isBitPattern(const Expr &Whole, const ASTContext &Context,
                  unsigned Levels = 8) {
  const Expr &Node = *Whole.IgnoreParenImpCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return Unary->getOpcode() == UO_Not;
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  if (!Binary || Levels == 0)
    return false;
  const BinaryOperatorKind Operator =
      Binary->isCompoundAssignmentOp()
          ? BinaryOperator::getOpForCompoundAssignment(Binary->getOpcode())
          : Binary->getOpcode();
  if (Operator == BO_Shl || Operator == BO_Xor)
    return !Node.isIntegerConstantExpr(Context);
  if (Operator != BO_Add && Operator != BO_Sub && Operator != BO_Mul)
    return false;
  return llvm::any_of(std::array{Binary->getLHS(), Binary->getRHS()},
                      [&](const Expr *Side) {
                        return (Operator == BO_Mul && isHashFactor(Side) &&
                                !Node.isIntegerConstantExpr(Context)) ||
                               isBitPattern(*Side, Context, Levels - 1);
                      });
}

/// One operand's type is enough for Rust to know the other's.
Code joined(const Code &Left, llvm::StringRef Operator, const Code &Right) {
  if (!Left.Inferred || !Right.Inferred) {
    Code Both(infix(Left.plain(), Operator, Right.plain()));
    Both.Operands = {Left.plain().Text, Operator.str(), Right.plain().Text};
    return Both;
  }
  Code Both(infix(Left.Exact, Operator, Right.Inferred));
  Both.Inferred = infix(Left.Inferred, Operator, Right.Inferred);
  return Both;
}

} // namespace

bool mayWrap(const BinaryOperator &Node, const ASTContext &Context) {
  const auto *Compound = dyn_cast<CompoundAssignOperator>(&Node);
  const QualType Type =
      Compound ? Compound->getComputationLHSType() : Node.getType();
  if (Type->isSignedIntegerType())
    return isBitPattern(Node, Context);
  if (!Type->isUnsignedIntegerType())
    return false;
  const auto IsSize = [](const Expr *Side) {
    return isa<UnaryExprOrTypeTraitExpr>(Side->IgnoreParenImpCasts());
  };
  if (Node.getOpcode() == BO_Mul &&
      (IsSize(Node.getLHS()) || IsSize(Node.getRHS())))
    return false;
  const std::optional<double> Largest = largestIndex(Node, Context);
  return !Largest || *Largest > std::numeric_limits<uint32_t>::max();
}

Code ExpressionWriter::unary(const UnaryOperator &Node) {
  const Expr &Operand = *Node.getSubExpr();
  const QualType Type = Node.getType();
  switch (Node.getOpcode()) {
  case UO_AddrOf:
    if (Type->isMemberPointerType())
      return calls().memberPointer(Node);
    // A hand-written offsetof, which takes a field of a null pointer.
    if (Expr::EvalResult Known; Node.EvaluateAsRValue(Known, Context) &&
                                !Known.HasSideEffects && Known.Val.isLValue() &&
                                !Known.Val.getLValueBase())
      return castTo(
          {std::to_string(Known.Val.getLValueOffset().getQuantity()) + "usize"},
          types().type(Type));
    return places().address(Operand, isConst(Type->getPointeeType(), Context));
  case UO_Deref:
    return places().dereference(value(Operand), Type);
  case UO_Plus:
    return value(Operand);
  case UO_LNot:
    return convertNumber(truth(Node), Context.BoolTy, Type);
  case UO_Not:
    return prefixed("!", value(Operand));
  case UO_Minus: {
    const Code Value = value(Operand);
    if (const auto Known =
            Value.IsLiteral ? constants().folded(Node) : std::nullopt)
      return *Known;
    return Type->isUnsignedIntegerType() ? method(Value, "wrapping_neg")
                                         : prefixed("-", Value);
  }
  default:
    return Draft.fail("this operator");
  }
}

Code ExpressionWriter::binary(const BinaryOperator &Node) {
  const Expr &Left = *Node.getLHS();
  const Expr &Right = *Node.getRHS();
  const QualType Type = Node.getType();
  if (Node.isCommaOp()) {
    if (Type->isVoidType())
      return {braced(effects(Node)), Level::Block};
    const Text First = effects(Left);
    return Node.isGLValue()
               ? places().dereference(
                     after(First,
                           places().address(Right, isConst(Type, Context))),
                     Type)
               : after(First, value(Right));
  }
  if (Node.isLogicalOp() || Node.isRelationalOp() || Node.isEqualityOp())
    return convertNumber(truth(Node), Context.BoolTy, Type);
  if (Node.isPtrMemOp())
    return calls().pointedMember(Node);
  if (Node.isComparisonOp())
    return Draft.fail("the operator " + Node.getOpcodeStr());
  if (Left.getType()->isPointerType() || Right.getType()->isPointerType())
    return pointerArithmetic(Node);
  if (std::optional<Code> Plainer = withoutIdleOperand(Node))
    return std::move(*Plainer);
  const Code First = value(Left);
  if (Node.isShiftOp())
    return shift(Node.getOpcode() == BO_Shl, First, Type, Right);
  return arithmetic(Node.getOpcode(), First, value(Right), Type,
                    mayWrap(Node, Context));
}

std::optional<llvm::APSInt> ExpressionWriter::writtenNumber(const Expr &Node) {
  if (!Node.getType()->isIntegerType() || Node.containsErrors())
    return std::nullopt;
  if (const auto *Product =
          dyn_cast<BinaryOperator>(Node.IgnoreParenImpCasts());
      Product && Product->getType()->isIntegerType() &&
      (Product->getOpcode() == BO_Mul || Product->getOpcode() == BO_And))
    for (const Expr *Factor : {Product->getLHS(), Product->getRHS()})
      if (const auto Known = writtenNumber(*Factor);
          Known && Known->isZero() && !Product->HasSideEffects(Context))
        return Context.MakeIntValue(0, Node.getType());
  if (const auto *Rest = dyn_cast<BinaryOperator>(Node.IgnoreParenImpCasts());
      Rest && Rest->getOpcode() == BO_Rem && !Rest->HasSideEffects(Context))
    if (const auto Known = writtenNumber(*Rest->getRHS());
        Known && Known->isOne())
      return Context.MakeIntValue(0, Node.getType());
  const std::optional<llvm::APSInt> Known =
      Node.getIntegerConstantExpr(Context);
  return Known && (Known->isZero() || Known->isOne() || Known->isAllOnes()) &&
                 !contains<Expr>(
                     &Node,
                     [&](const Expr &Part) {
                       return Settled.contains(&Part) ||
                              isa<DeclRefExpr, CallExpr,
                                  UnaryExprOrTypeTraitExpr>(Part) ||
                              (!isa<ImplicitCastExpr>(Part) &&
                               !macrosSpelling(Part, Context).empty());
                     })
             ? Known
             : std::nullopt;
}

std::optional<Code>
ExpressionWriter::withoutIdleOperand(const BinaryOperator &Node) {
  const BinaryOperatorKind Operator = Node.getOpcode();
  const auto IsAmong = [&](std::initializer_list<BinaryOperatorKind> All) {
    return llvm::is_contained(All, Operator);
  };
  if (Operator == BO_Mul && Node.getType()->isRealFloatingType())
    for (const Expr *Side : {Node.getLHS(), Node.getRHS()})
      // For a NaN, "-x" would differ in its sign.
      if (const auto Known = isa<UnaryOperator>(Side->IgnoreParenCasts())
                                 ? constants().folded(*Side)
                                 : std::nullopt;
          Known && Known->plain().Text == "-1.0")
        Draft.allow("clippy::neg_multiply");
  if (!Node.getType()->isIntegerType())
    return std::nullopt;
  if (const auto Known = writtenNumber(Node); Known && Operator != BO_Shl)
    return constants().number(*Known, Node.getType());
  for (const auto &[Side, Other] : {std::pair(Node.getRHS(), Node.getLHS()),
                                    {Node.getLHS(), Node.getRHS()}}) {
    const std::optional<llvm::APSInt> Known = writtenNumber(*Side);
    if (!Known)
      continue;
    const bool IsRight = Side == Node.getRHS();
    if (Known->isZero()  ? IsAmong({BO_Add, BO_Or, BO_Xor}) ||
                               (IsRight && IsAmong({BO_Sub, BO_Shl, BO_Shr}))
        : Known->isOne() ? Operator == BO_Mul || (IsRight && Operator == BO_Div)
                         : Operator == BO_And)
      return value(*Other);
    if (Known->isZero() && IsAmong({BO_Mul, BO_And, BO_Div}))
      Draft.allow("clippy::erasing_op");
    if (Known->isAllOnes() && Known->isSigned() && Operator == BO_Mul)
      return prefixed("-", value(*Other));
  }
  return std::nullopt;
}

std::optional<Code> ExpressionWriter::divisibility(const Expr &Node,
                                                   bool IsMultiple) {
  const auto *Rest =
      dyn_cast<BinaryOperator>(Node.IgnoreParenNoopCasts(Context));
  if (!Rest || Rest->getOpcode() != BO_Rem || Settled.contains(Rest) ||
      Settled.contains(&Node) || !Rest->getType()->isUnsignedIntegerType())
    return std::nullopt;
  const Code Number = value(*Rest->getLHS());
  const Code Test =
      method(Number, "is_multiple_of", value(*Rest->getRHS()).plain().Text);
  return IsMultiple ? Test : prefixed("!", Test);
}

Code ExpressionWriter::pointerArithmetic(const BinaryOperator &Node) {
  const Expr *Pointer = Node.getLHS();
  const Expr *Other = Node.getRHS();
  if (!Pointer->getType()->isPointerType())
    std::swap(Pointer, Other);
  const Code Start = value(*Pointer);
  if (!Other->getType()->isPointerType())
    return places().offset(Start, *Other, Node.getOpcode() == BO_Sub);
  Draft.Result.IsUnsafe = true;
  return castTo(method(Start, "offset_from", value(*Other).plain().Text),
                "i64");
}

Code ExpressionWriter::comparison(const BinaryOperator &Node, bool IsNegated) {
  const Expr *Left = Node.getLHS();
  const Expr *Right = Node.getRHS();
  const QualType Type = Left->getType();
  if (Node.isEqualityOp() &&
      (Type->isPointerType() || Type->isMemberPointerType()))
    for (const auto &[Side, Other] : {std::pair(Left, Right), {Right, Left}})
      if (Other->IgnoreParenCasts()->isNullPointerConstant(
              Context, Expr::NPC_NeverValueDependent))
        return truth(*Side, (Node.getOpcode() == BO_EQ) != IsNegated);
  // With a NaN, "not less" is not "greater or equal".
  if (IsNegated && Node.isRelationalOp() && Type->isRealFloatingType()) {
    Draft.allow("clippy::neg_cmp_op_on_partial_ord");
    return prefixed("!", comparison(Node, false));
  }
  for (const auto &[Side, Other] : {std::pair(Left, Right), {Right, Left}}) {
    const bool IsEqual = (Node.getOpcode() == BO_EQ) != IsNegated;
    const auto Known =
        Node.isEqualityOp() || (Node.getOpcode() == BO_GT && Side == Left)
            ? writtenNumber(*Other)
            : std::nullopt;
    if (!Known || Known->isAllOnes() || Settled.contains(Side) ||
        Settled.contains(Other))
      continue;
    if (Node.isEqualityOp() &&
        Side->IgnoreParenImpCasts()->getType()->isBooleanType())
      return truth(*Side, IsEqual == Known->isZero());
    if (auto Test =
            Known->isZero() ? divisibility(*Side, IsEqual) : std::nullopt)
      return std::move(*Test);
  }
  llvm::StringRef Operator = BinaryOperator::getOpcodeStr(
      IsNegated ? BinaryOperator::negateComparisonOp(Node.getOpcode())
                : Node.getOpcode());
  // "a + 1 <= b" is "a < b", since a signed sum may not overflow.
  if ((Operator == "<=" || Operator == ">=") && Type->isSignedIntegerType())
    for (const auto &[Side, IsLess] :
         {std::pair(&Left, Operator == "<="), {&Right, Operator == ">="}})
      if (const auto *Sum = dyn_cast<BinaryOperator>((*Side)->IgnoreParens());
          Sum && Sum->getOpcode() == (IsLess ? BO_Add : BO_Sub) &&
          !Settled.contains(Sum) && !mayWrap(*Sum, Context) &&
          writtenNumber(*Sum->getRHS()).value_or(llvm::APSInt::get(0)) == 1) {
        *Side = Sum->getLHS();
        Operator = Operator.drop_back();
        break;
      }
  // Promotion changes nothing if both sides have the same type.
  const Expr *NarrowLeft = Left->IgnoreImpCasts();
  const Expr *NarrowRight = Right->IgnoreImpCasts();
  if (Type->isIntegerType() &&
      NarrowLeft->getType()->isIntegralOrEnumerationType() &&
      Context.hasSameUnqualifiedType(NarrowLeft->getType(),
                                     NarrowRight->getType())) {
    Left = NarrowLeft;
    Right = NarrowRight;
  }
  if (numberType(Left->getType(), Context) == "bool" &&
      (Node.isRelationalOp() || Left->isEvaluatable(Context) ||
       Right->isEvaluatable(Context)))
    Draft.allow("clippy::bool_comparison");
  const Code First = value(*Left);
  const Code Second = value(*Right);
  // As where a template tests its arguments.
  if (const auto Known = First.IsLiteral && Second.IsLiteral
                             ? constantTruth(&Node, Context)
                             : std::nullopt)
    return constants().number(llvm::APSInt::get(*Known != IsNegated),
                              Context.BoolTy);
  Draft.NeedsRunTime |= Type->isPointerType();
  return Code(Type->isPointerType() ? infix(First.Exact, Operator, Second.Exact)
                                    : joined(First, Operator, Second).Exact);
}

Code ExpressionWriter::arithmetic(BinaryOperatorKind Operator, const Code &Left,
                                  const Code &Right, QualType Type,
                                  bool Wraps) {
  if (numberType(Type, Context).empty())
    return Draft.fail("arithmetic on '" + Type.getAsString() + "'");
  if (!Wraps ||
      (Operator != BO_Add && Operator != BO_Sub && Operator != BO_Mul))
    return joined(Left, BinaryOperator::getOpcodeStr(Operator), Right);
  return method(Left,
                Operator == BO_Add   ? "wrapping_add"
                : Operator == BO_Sub ? "wrapping_sub"
                                     : "wrapping_mul",
                Right.plain().Text);
}

Code ExpressionWriter::shift(bool IsLeft, const Code &Value, QualType Type,
                             const Expr &Count) {
  const Code Distance = value(Count);
  const auto Known = Count.getIntegerConstantExpr(Context);
  if (Known && Known->ult(Context.getTypeSize(Type))) {
    const llvm::StringRef Operator = IsLeft ? "<<" : ">>";
    const Phrase &By = Distance.IsLiteral ? Distance.plain() : Distance.Exact;
    Code Shifted(infix(Value.Exact, Operator, By));
    Shifted.Operands = {Value.text(), Operator.str(), By.Text};
    if (Value.Inferred)
      Shifted.Inferred = infix(Value.Inferred, Operator, By);
    return Shifted;
  }
  // For a count beyond the width, a GPU shifts every bit out and a CPU masks.
  const Text By =
      convertNumber(Distance, Count.getType(), Context.UnsignedIntTy)
          .plain()
          .Text;
  const Text Name = IsLeft ? "shl" : "shr";
  if (!Draft.OnDevice &&
      !(Draft.Function && Draft.Function->hasAttr<CUDADeviceAttr>()))
    return method(Value, "wrapping_" + Name, By);
  Draft.NeedsRunTime = true;
  return {library("decuda::bits::") + Name + "(" + Value.text() + ", " + By +
          ")"};
}

} // namespace decuda::rust
