#include "Rehearsal.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"

namespace decuda::races {
using namespace clang;

namespace {

bool isShared(const Lanes &Address) {
  return Address.Base && Address.Base->hasAttr<CUDASharedAttr>();
}

/// A kernel's pointer is also the base of what it points to. Its own place is
/// told apart by this offset.
constexpr int64_t OwnPlace = -(int64_t{1} << 40);

bool isPrivate(const Lanes &Address) {
  return Address.Base && Address.Base->hasLocalStorage() &&
         Address[0] < OwnPlace / 2 && Address[0] > 2 * OwnPlace;
}

} // namespace

Lanes Rehearsal::addressOf(const VarDecl &Variable) {
  Lanes Address(Variable.hasLocalStorage() ? OwnPlace : 0);
  Address.Base = &Variable;
  return Address;
}

int64_t Rehearsal::sizeOf(QualType Type) const {
  return Type->isIncompleteType() || Type->isDependentType() ||
                 !Type->isObjectType() || !Type->isConstantSizeType()
             ? 1
             : Unit.Context.getTypeSizeInChars(Type).getQuantity();
}

/// As an index, it takes each thread to its neighbour's element.
Lanes Rehearsal::sample(bool IsUniform) const {
  if (IsUniform)
    return {1, Trust::Data};
  return Lanes::of(Count, Trust::Data,
                   [&](unsigned Thread) { return (Thread + 1) % Count; });
}

void Rehearsal::touch(Access::Kind What, const Lanes &Address, QualType Type,
                      const Stmt *Assignment) {
  if (!Address.Base || isPrivate(Address) || Now.Active.none())
    return;
  const bool IsExact =
      Address.Source == Trust::Exact && Control == Trust::Exact;
  // Of global memory, only one thread's gathering of what the others have just
  // stored is a usual race, and only indices from the source can show it.
  if (!isShared(Address) &&
      (What == Access::Atomic || Address.Source == Trust::Data ||
       (What == Access::Load && (Now.Active.count() > 1 || Count == 1))))
    return;
  const int64_t Size = sizeOf(Type);
  if (Address.Source == Trust::Exact && isShared(Address) &&
      Address.Base != Dynamic)
    for (unsigned Thread = 0; Thread < Count; ++Thread)
      Overran |= Now.Active[Thread] &&
                 Address[Thread] >= sizeOf(Address.Base->getType());
  // Code that uses volatile may order its accesses in a way of its own.
  const Access Next{What, Now.Active, IsExact && !Type.isVolatileQualified(),
                    Address.isUniform()};
  for (const Clash &Earlier : Memory.add(Next, Address, Size, Count))
    if (Memory.isPending(Earlier) &&
        (isShared(Address) || What == Access::Load) &&
        !(Type.isVolatileQualified() && Earlier.Apart == Team::Warp))
      Waits.find(Earlier, Path, Assignment, Address.Base->getName(), Memory);
}

Lanes Rehearsal::load(const Lanes &Address, QualType Type) {
  touch(Access::Load, Address, Type);
  if (!isPrivate(Address) || !Address.isUniform()) {
    Lanes Held = sample(Address.isUniform());
    Held.DiffersInWarp = Address.DiffersInWarp;
    return Held;
  }
  const auto Known = Now.Private.find({Address.Base, Address[0]});
  return Known == Now.Private.end() ? sample(true)
                                    : Known->second.atMost(Address.Source);
}

void Rehearsal::store(const Lanes &Address, QualType Type, const Lanes &Value,
                      const Stmt *Assignment) {
  const auto Added = [&] {
    const DeviceFunction *Own = Code.find(Function);
    return !Assignment ? Team::None
                       : std::max(Waits.addedAt(*Assignment, true),
                                  Own ? Own->WaitsAround.lookup(Assignment)
                                      : Team::None);
  };
  if (!isPrivate(Address)) {
    if (const Team Who = Added(); Who != Team::None)
      Memory.meet(Who, Memory.now());
    touch(Access::Store, Address, Type, Assignment);
    if (const Team Who = Added(); Who != Team::None)
      Memory.meet(Who, Memory.now());
  } else if (Address.isUniform()) {
    const auto [Place, IsNew] = Now.Private.try_emplace(
        {Address.Base, Address[0]}, Value.atMost(Control));
    if (!IsNew)
      Place->second =
          Now.Active.count() == Count
              ? Value.atMost(Control)
              : choose(Now.Active, Count, Value.atMost(Control), Place->second);
  }
}

Lanes Rehearsal::value(const Expr *Node) {
  if (!Node)
    return {};
  ++Work;
  Lanes Result = evaluate(*Node);
  const QualType Type = Node->getType();
  if (!Node->isPRValue() || Type.isNull())
    return Result;
  if (Type->isFloatingType()) {
    Lanes Number(1, Trust::Data);
    Number.DiffersInWarp = Result.DiffersInWarp;
    return Number;
  }
  return Type->isIntegerType() && !Type->isBooleanType()
             ? Result.wrapped(Unit.Context.getIntWidth(Type),
                              Type->isSignedIntegerType())
             : Result;
}

Lanes Rehearsal::evaluate(const Expr &Node) {
  if (const auto *Number = dyn_cast<IntegerLiteral>(&Node))
    return static_cast<int64_t>(Number->getValue().getLimitedValue());
  if (const auto *Cast = dyn_cast<CastExpr>(&Node))
    return converted(*Cast);
  if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
    return named(*Named);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return binary(*Binary);
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return unary(*Unary);
  if (const auto *Member = dyn_cast<MemberExpr>(&Node))
    return member(*Member);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Node)) {
    const Lanes Start = value(Element->getBase());
    return combine(
        BO_Add, Start,
        combine(BO_Mul, value(Element->getIdx()), sizeOf(Node.getType())));
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node))
    return sides(Node, Choice->getCond(), Choice->getTrueExpr(),
                 Choice->getFalseExpr());
  if (const auto *Call = dyn_cast<CallExpr>(&Node))
    return call(*Call);
  if (isa<CXXThisExpr>(Node))
    return This;
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Node))
    return value(Default->getExpr());
  if (isa<ParenExpr, FullExpr, SubstNonTypeTemplateParmExpr>(Node))
    return value(cast<Expr>(*Node.child_begin()));
  if (Expr::EvalResult Known; !Node.isValueDependent() &&
                              Node.getType()->isIntegralOrEnumerationType() &&
                              Node.isPRValue() &&
                              Node.EvaluateAsInt(Known, Unit.Context))
    return Known.Val.getInt().extOrTrunc(64).getSExtValue();
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node)) {
    initialize({}, Node.getType(), *Made);
  } else if (!isa<LambdaExpr>(Node)) {
    for (const Stmt *Child : Node.children())
      if (Child)
        execute(*Child);
  }
  return sample(true);
}

Lanes Rehearsal::named(const DeclRefExpr &Node) {
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Node.getDecl()))
    return Enumerator->getInitVal().extOrTrunc(64).getSExtValue();
  const auto *Variable = dyn_cast<VarDecl>(Node.getDecl());
  if (!Variable)
    return {};
  if (isDynamicShared(*Variable)) {
    Dynamic = Dynamic ? Dynamic : Variable;
    return addressOf(*Dynamic);
  }
  const Lanes Address = addressOf(*Variable->getCanonicalDecl());
  return Variable->getType()->isReferenceType()
             ? load(Address, Variable->getType())
             : Address;
}

Lanes Rehearsal::member(const MemberExpr &Node) {
  const Lanes Object = value(Node.getBase());
  const auto *Field = dyn_cast<FieldDecl>(Node.getMemberDecl());
  // Bit-fields and a union's members share their bytes.
  if (!Field || Field->isBitField() || Field->getParent()->isInvalidDecl())
    return {0, Trust::Data};
  const Lanes Address =
      combine(BO_Add, Object,
              static_cast<int64_t>(Unit.Context.getFieldOffset(Field) / 8));
  return Field->getType()->isReferenceType() ? load(Address, Field->getType())
                                             : Address;
}

Lanes Rehearsal::converted(const CastExpr &Node) {
  const Expr &From = *Node.getSubExpr();
  if (Node.getCastKind() == CK_IntegralToBoolean ||
      Node.getCastKind() == CK_PointerToBoolean) {
    const Lanes Tested = value(&From);
    return Tested.Base ? Lanes(1, Trust::Sampled) : combine(BO_NE, Tested, 0);
  }
  if (Node.getCastKind() != CK_LValueToRValue)
    return value(&From);

  const auto *Member = dyn_cast<MemberExpr>(From.IgnoreParens());
  if (const NameUse *Use =
          Member && isa<DeclRefExpr>(Member->getBase()->IgnoreParenImpCasts())
              ? Code.cudaName(*Member->getBase())
              : nullptr) {
    const unsigned Dimension =
        (Member->getMemberDecl()->getName().front() - 'x') % 3U;
    if (Use->Name == "threadIdx")
      return threadIndex(Dimension);
    if (Use->Name == "blockDim")
      return Block[Dimension];
    return {Use->Name == "gridDim" ? 2 : 0, Trust::Sampled};
  }
  const auto *Named = dyn_cast<DeclRefExpr>(From.IgnoreParens());
  if (Expr::EvalResult Known;
      ((Named && From.getType().isConstQualified() &&
        !isa<ParmVarDecl>(Named->getDecl())) ||
       (Member && isa<VarDecl>(Member->getMemberDecl()))) &&
      Node.EvaluateAsInt(Known, Unit.Context))
    return Known.Val.getInt().extOrTrunc(64).getSExtValue();
  return load(value(&From), From.getType());
}

Lanes Rehearsal::arithmetic(BinaryOperatorKind Operator, const Lanes &Left,
                            QualType LeftType, const Lanes &Right,
                            QualType RightType) {
  const auto Size = [&](QualType Pointer) {
    return sizeOf(Pointer->getPointeeType());
  };
  if (!BinaryOperator::isAdditiveOp(Operator) ||
      (!LeftType->isPointerType() && !RightType->isPointerType()))
    return combine(Operator, Left, Right);
  if (!LeftType->isPointerType())
    return combine(Operator, combine(BO_Mul, Left, Size(RightType)), Right);
  if (!RightType->isPointerType())
    return combine(Operator, Left, combine(BO_Mul, Right, Size(LeftType)));
  return combine(BO_Div, combine(Operator, Left, Right), Size(LeftType));
}

Lanes Rehearsal::unary(const UnaryOperator &Node) {
  Lanes Operand = value(Node.getSubExpr());
  const QualType Type = Node.getSubExpr()->getType();
  if (Node.isIncrementDecrementOp()) {
    const Lanes Old = load(Operand, Type);
    store(Operand, Type,
          arithmetic(Node.isIncrementOp() ? BO_Add : BO_Sub, Old, Type, 1,
                     Unit.Context.IntTy));
    return Node.isPostfix() ? Old : Operand;
  }
  switch (Node.getOpcode()) {
  case UO_Minus:
    return combine(BO_Sub, 0, Operand);
  case UO_Not:
    return combine(BO_Xor, Operand, -1);
  case UO_LNot:
    return combine(BO_EQ, Operand, 0);
  default:
    return Operand;
  }
}

Lanes Rehearsal::binary(const BinaryOperator &Node) {
  const Expr &Left = *Node.getLHS();
  const Expr &Right = *Node.getRHS();
  if (Node.getOpcode() == BO_LAnd)
    return sides(Node, &Left, &Right, nullptr);
  if (Node.getOpcode() == BO_LOr)
    return sides(Node, &Left, nullptr, &Right);
  if (!Node.isAssignmentOp()) {
    const Lanes First = value(&Left);
    const Lanes Second = value(&Right);
    return Node.isCommaOp()
               ? Second
               : arithmetic(Node.getOpcode(), First, Left.getType(), Second,
                            Right.getType());
  }
  Lanes New = value(&Right);
  const Lanes Address = value(&Left);
  if (Node.isCompoundAssignmentOp())
    New = arithmetic(
        BinaryOperator::getOpForCompoundAssignment(Node.getOpcode()),
        load(Address, Left.getType()), Left.getType(), New, Right.getType());
  store(Address, Left.getType(), New, &Node);
  return Address;
}

/// A side that is null has the condition's value.
Lanes Rehearsal::sides(const Expr &Node, const Expr *Condition,
                       const Expr *First, const Expr *Other) {
  const Lanes Test = value(Condition);
  const Threads Active = Now.Active;
  const Threads Taken = Active & Test.whereTrue();
  Lanes IfTrue = 1;
  Lanes IfFalse = 0;
  Path.push_back({&Node, Function, Memory.now()});
  branch(
      Test, [&] { IfTrue = First ? value(First) : IfTrue; },
      [&] { IfFalse = Other ? value(Other) : IfFalse; });
  Path.pop_back();
  if (Taken == Active || Taken.none())
    return (Taken.any() ? IfTrue : IfFalse).atMost(Test.Source);
  return choose(Taken, Count, IfTrue, IfFalse).atMost(Test.Source);
}

} // namespace decuda::races
