// What each kind of expression says about address spaces.

#include "Flow.h"
#include "Program.h"

namespace decuda::opencl {
using namespace clang;

namespace {

Slots pointee(const Slots &Pointer) {
  return Pointer.empty() ? Slots() : Slots(llvm::drop_begin(Pointer));
}

} // namespace

Slots Flow::fieldPointer(Slots Object, const FieldDecl &Field) {
  if (Object.empty())
    Object = fresh(1);
  Slots Value = slice(pointee(Object), Types.partOf(Field));
  if (!Field.getType()->isReferenceType())
    Value.insert(Value.begin(), Object[0]);
  return Value;
}

std::optional<Slots> Flow::namedPointer(const DeclRefExpr &Node) {
  if (const FieldDecl *Field = captureOf(Function, Node.getDecl()))
    return fieldPointer(This, *Field);
  const auto *Variable = dyn_cast<VarDecl>(Node.getDecl());
  if (!Variable)
    return std::nullopt;
  if (Types.typeOf(*Variable)->isReferenceType())
    return variable(*Variable);
  const Storage Where = storageOf(*Variable);
  return behind(Where == Storage::Shared || Where == Storage::DynamicShared
                    ? AddressSpace::Local
                : Where == Storage::Device ? AddressSpace::Global
                : Where == Storage::Table  ? AddressSpace::Constant
                                           : AddressSpace::Private,
                variable(*Variable));
}

/// For an lvalue whose place is known without asking its operands for theirs.
std::optional<Slots> Flow::pointerTo(const Expr &Node) {
  if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
    return namedPointer(*Named);
  if (const auto *Member = dyn_cast<MemberExpr>(&Node)) {
    if (const auto *Variable = dyn_cast<VarDecl>(Member->getMemberDecl()))
      return behind(storageOf(*Variable) == Storage::Table
                        ? AddressSpace::Constant
                        : AddressSpace::Private,
                    variable(*Variable));
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    if (Field && Member->isArrow())
      return fieldPointer(value(*Member->getBase()), *Field);
    if (Field && Field->getType()->isReferenceType())
      return slice(value(*Member->getBase()), Types.partOf(*Field));
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node);
      Unary && Unary->getOpcode() == UO_Deref)
    return value(*Unary->getSubExpr());
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Node)) {
    value(*Element->getIdx());
    return value(*Element->getBase());
  }
  if (isa<StringLiteral, PredefinedExpr>(Node))
    return fresh(1, AddressSpace::Constant);
  if (const auto *Call = dyn_cast<CallExpr>(&Node); Call && Call->isGLValue()) {
    const FunctionDecl *Callee = Whole.definitionOf(Call->getDirectCallee());
    if (!Callee || virtualCallee(*Call) ||
        Types.resultOf(*Callee)->isReferenceType())
      return call(*Call);
  }
  return std::nullopt;
}

Slots Flow::address(const Expr &Node) {
  if (Node.isPRValue() || isa<MaterializeTemporaryExpr>(Node))
    return behind(AddressSpace::Private, value(Node));
  if (const Expr *Inner = wrappedBy(Node))
    return address(*Inner);
  if (std::optional<Slots> Pointer = pointerTo(Node);
      Pointer && !Pointer->empty())
    return *Pointer;
  if (const auto *Member = dyn_cast<MemberExpr>(&Node))
    if (const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl()))
      return fieldPointer(address(*Member->getBase()), *Field);
  if (const auto *Cast = dyn_cast<CastExpr>(&Node))
    return converted(*Cast, address(*Cast->getSubExpr()), true);
  const Slots Value = value(Node);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node)) {
    Slots First = address(*Choice->getTrueExpr());
    const Slots Second = address(*Choice->getFalseExpr());
    Here = Choice->getQuestionLoc();
    unify(First, Second);
    return First;
  }
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return address(Binary->isCommaOp() ? *Binary->getRHS() : *Binary->getLHS());
  if (isa<ParenExpr, UnaryOperator>(Node))
    return address(cast<Expr>(**Node.child_begin()));
  return behind(AddressSpace::Private, Value);
}

Slots Flow::value(const Expr &Node) {
  if (const auto Known = Values.find(&Node); Known != Values.end())
    return Known->second;
  Slots Found = compute(Node);
  // Code that did not parse, or that is flagged, may not have its type's shape.
  if (Found.size() != Types.slotCount(Node.getType()))
    Found = fresh(Node.getType());
  return Values[&Node] = Found;
}

/// From has the slots of the operand, or if IsPointer of a pointer to it.
Slots Flow::converted(const CastExpr &Cast, const Slots &From, bool IsPointer) {
  QualType Source = Cast.getSubExpr()->getType();
  QualType Target = Cast.getType();
  if (Cast.isPRValue() && IsPointer) {
    Source = Source->getPointeeType();
    Target = Target->getPointeeType();
  }
  Slots Object = IsPointer ? pointee(From) : From;
  const CastKind Kind = Cast.getCastKind();
  if (Kind == CK_DerivedToBase || Kind == CK_UncheckedDerivedToBase) {
    for (const CXXBaseSpecifier *Base : Cast.path()) {
      Object = slice(
          Object, Types.partOf(*Source->getAsCXXRecordDecl(), Base->getType()));
      Source = Base->getType();
    }
  } else if (Kind == CK_BaseToDerived &&
             Object.size() == Types.slotCount(Target)) {
    return From;
  } else if (Kind != CK_NoOp) {
    // Nothing follows a pointer through memory that is read as another type.
    Here = Cast.getExprLoc();
    unify(Object, fresh(Object.size(), AddressSpace::Global));
    Object = fresh(Target, AddressSpace::Global);
  }
  if (IsPointer)
    Object.insert(Object.begin(), From.empty() ? fresh(1)[0] : From[0]);
  return Object;
}

/// An address that is rounded as a number stays in its space.
void Flow::traceInteger(const Expr &Node, unsigned Pointer, unsigned Depth) {
  forEachNode(&Node, [&](const Stmt &Item) {
    const auto *Cast = dyn_cast<CastExpr>(&Item);
    if (Cast && Cast->getCastKind() == CK_PointerToIntegral)
      unify({Pointer}, value(*Cast->getSubExpr()));
    const auto *Named = dyn_cast<DeclRefExpr>(&Item);
    const auto *Variable =
        Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
    if (Variable && Variable->isLocalVarDecl() && Variable->hasInit() &&
        Variable->getType()->isIntegerType() && Depth < 4)
      traceInteger(*Variable->getInit(), Pointer, Depth + 1);
  });
}

Slots Flow::aggregate(const Expr &Node, llvm::ArrayRef<const Expr *> Items) {
  Slots All = fresh(Node.getType());
  const auto *List = dyn_cast<InitListExpr>(&Node);
  const std::vector<Part> Parts =
      List ? Types.partsSetBy(*List)
           : Types.partsOf(*Node.getType()->getAsRecordDecl());
  for (const auto [Index, Item] : llvm::enumerate(Items)) {
    if (Item && Index < Parts.size())
      bind(slice(All, Parts[Index]), Parts[Index].Type, *Item);
    else if (Item)
      bind(All, Item->getType(), *Item);
  }
  return All;
}

/// Two pointers that an operator compares, or chooses between.
Slots Flow::meet(const Expr &Node, const Expr &First, const Expr &Second) {
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node))
    value(*Choice->getCond());
  Slots Both = fresh(First.getType());
  for (const Expr *Operand : {&First, &Second}) {
    Here = Node.getExprLoc();
    receive(Both, *Operand);
  }
  return Both;
}

Slots Flow::compute(const Expr &Node) {
  if (const auto *New = dyn_cast<CXXNewExpr>(&Node))
    return allocation(*New);
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Node)) {
    deallocation(*Delete);
    return {};
  }
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(&Node))
    destroy(Node.getType(),
            behind(AddressSpace::Private, value(*Bound->getSubExpr())));
  if (const Expr *Inner = wrappedBy(Node))
    return value(*Inner);
  if (const std::optional<Slots> Pointer = pointerTo(Node))
    return pointee(*Pointer);
  if (isa<CallExpr, CXXConstructExpr>(Node))
    return call(Node);
  if (isa<CXXThisExpr>(Node)) {
    const FieldDecl *Field = captureOf(Function, nullptr);
    if (!Field)
      return This;
    const Slots Place = fieldPointer(This, *Field);
    return Field->getType()->isPointerType() ? pointee(Place) : Place;
  }
  // Of `c ? p : q`, the pointer is chosen and not the variable.
  if (const auto *Load = dyn_cast<ImplicitCastExpr>(&Node);
      Load && Load->getCastKind() == CK_LValueToRValue &&
      Node.getType()->isPointerType())
    if (const auto *Choice =
            dyn_cast<ConditionalOperator>(Load->getSubExpr()->IgnoreParens())) {
      const Slots Chosen =
          meet(*Choice, *Choice->getTrueExpr(), *Choice->getFalseExpr());
      return Values[Choice] = Chosen;
    }
  if (const auto *Member = dyn_cast<MemberExpr>(&Node))
    if (const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl()))
      return slice(value(*Member->getBase()), Types.partOf(*Field));
  if (const auto *List = dyn_cast<InitListExpr>(&Node)) {
    llvm::SmallVector<const Expr *> Items(List->inits());
    Items.push_back(List->getArrayFiller());
    return aggregate(Node, Items);
  }
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&Node))
    return aggregate(Node,
                     {Lambda->capture_init_begin(), Lambda->capture_size()});
  if (const auto *Loop = dyn_cast<ArrayInitLoopExpr>(&Node))
    return value(*Loop->getSubExpr());
  if (isa<UnaryExprOrTypeTraitExpr>(Node))
    return {};

  if (const auto *Cast = dyn_cast<CastExpr>(&Node)) {
    const Expr &Operand = *Cast->getSubExpr();
    switch (Cast->getCastKind()) {
    case CK_ArrayToPointerDecay:
      return address(Operand);
    case CK_LValueBitCast:
      return pointee(address(Node));
    case CK_BitCast:
    case CK_BaseToDerived:
    case CK_DerivedToBase:
    case CK_UncheckedDerivedToBase:
      return converted(*Cast, value(Operand),
                       Operand.getType()->isPointerType());
    case CK_IntegralToPointer: {
      value(Operand);
      Slots Pointer = fresh(Node.getType());
      if (!Pointer.empty())
        traceInteger(Operand, Pointer[0], 0);
      return Pointer;
    }
    default:
      return value(Operand);
    }
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node);
      Unary && Unary->getOpcode() == UO_AddrOf)
    return address(*Unary->getSubExpr());

  // The pointers among the operands of an operator meet, and give its value.
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  const auto *Choice = dyn_cast<ConditionalOperator>(&Node);
  const auto IsPointer = [](const Expr *Operand) {
    return Operand->getType()->isPointerType();
  };
  if (Binary && Binary->getOpcode() == BO_Assign && IsPointer(Binary)) {
    Slots Target = value(*Binary->getLHS());
    Here = Node.getExprLoc();
    receive(Target, *Binary->getRHS());
    return Target;
  }
  const Expr *First = Binary   ? Binary->getLHS()
                      : Choice ? Choice->getTrueExpr()
                               : nullptr;
  const Expr *Second = Binary   ? Binary->getRHS()
                       : Choice ? Choice->getFalseExpr()
                                : nullptr;
  if (First && IsPointer(First) && IsPointer(Second) && Node.isPRValue() &&
      !(Binary && Binary->isCommaOp()))
    return meet(Node, *First, *Second);
  Slots Joined;
  for (const Stmt *Child : Node.children()) {
    const auto *Operand = dyn_cast_or_null<Expr>(Child);
    if (!Operand) {
      statement(Child);
      continue;
    }
    const Slots Next = value(*Operand);
    Here = Node.getExprLoc();
    if (Joined.empty() || (Binary && Binary->isCommaOp()))
      Joined = Next;
    else if (Binary || Choice)
      unify(Joined, Next);
  }
  return Joined;
}

} // namespace decuda::opencl
