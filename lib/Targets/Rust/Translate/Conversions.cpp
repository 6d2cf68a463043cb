// C++'s conversions, all of which Rust has to write out.

#include "Writers.h"

#include "clang/AST/RecordLayout.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
using namespace clang;

/// The integer that Rust gives the bits of a float as.
static QualType bitsOf(QualType Float, const ASTContext &Context) {
  return Context.getTypeSize(Float) == 32 ? Context.UnsignedIntTy
                                          : Context.UnsignedLongLongTy;
}

Code ExpressionWriter::conversion(const CastExpr &Node) {
  const Expr &Operand = *Node.getSubExpr();
  const QualType From = Operand.getType();
  const QualType To = Node.getType();
  switch (Node.getCastKind()) {
  case CK_LValueToRValue:
    return value(Operand);
  case CK_ToVoid:
    return {braced(effects(Operand)), Level::Block};
  case CK_FunctionToPointerDecay:
  case CK_BuiltinFnToFnPtr:
    return expression(Operand);
  case CK_ArrayToPointerDecay:
    if (const auto *Either =
            dyn_cast<ConditionalOperator>(Operand.IgnoreParens());
        Either && !contains<CXXThrowExpr>(Either))
      return choice(truth(*Either->getCond()),
                    places().decay(expression(*Either->getTrueExpr()), To),
                    places().decay(expression(*Either->getFalseExpr()), To));
    return places().decay(expression(Operand), To);
  case CK_NullToPointer:
  case CK_NullToMemberPointer:
    return after(effects(Operand), constants().zero(To));
  case CK_IntegralToBoolean:
  case CK_FloatingToBoolean:
  case CK_PointerToBoolean:
  case CK_MemberPointerToBoolean:
    return truth(Operand);
  case CK_IntegralCast:
  case CK_IntegralToFloating:
  case CK_FloatingCast:
  case CK_FloatingToIntegral:
    types().type(To);
    return convertNumber(value(Operand), From, To);
  case CK_PointerToIntegral:
    Draft.NeedsRunTime = true;
    return castTo(convertPointer(
                      value(Operand), From,
                      From->isFunctionPointerType() ? Context.VoidPtrTy : From),
                  types().type(To));
  case CK_IntegralToPointer:
    return convertPointer(
        castTo(
            convertNumber(value(Operand), From, Context.getSizeType()),
            types().type(To->isFunctionPointerType() ? Context.VoidPtrTy : To)),
        To->isFunctionPointerType() ? Context.VoidPtrTy : To, To);
  case CK_NoOp:
  case CK_BitCast:
  case CK_LValueBitCast:
    // As in memset(array, 0, bytes), which takes all dimensions as one.
    if (To->isVoidPointerType() && From->isPointerType() &&
        From->getPointeeType()->isVariableArrayType() &&
        Operand.IgnoreParenImpCasts()->getType()->isArrayType())
      return castTo(
          places().decay(expression(*Operand.IgnoreParenImpCasts()),
                         Context.getPointerType(Context.getBaseElementType(
                             From->getPointeeType()))),
          types().type(To));
    if (!Node.isGLValue())
      return To->isPointerType() ? convertPointer(value(Operand), From, To)
                                 : value(Operand);
    if (types().isSameType(From, To) &&
        (isConst(To, Context) || !isConst(From, Context)))
      return expression(Operand);
    return places().dereference(
        convertPointer(places().address(Operand, isConst(From, Context)),
                       Context.getPointerType(From),
                       Context.getPointerType(To)),
        To);
  case CK_LValueToRValueBitCast:
    if (From->isRealFloatingType() && To->isUnsignedIntegerType())
      return convertNumber(method(value(Operand), "to_bits"),
                           bitsOf(From, Context), To);
    if (To->isRealFloatingType() && From->isUnsignedIntegerType())
      return {types().type(To.getCanonicalType()) + "::from_bits(" +
              convertNumber(value(Operand), From, bitsOf(To, Context)).text() +
              ")"};
    Draft.Result.IsUnsafe = true;
    return {"core::mem::transmute::<" + types().type(From) + ", " +
            types().type(To) + ">(" + value(Operand).plain().Text + ")"};
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
  case CK_BaseToDerived:
    return convertClass(Node);
  case CK_Dynamic:
    return calls().dynamicCast(Node);
  default:
    return Draft.fail("the conversion from '" + From.getAsString() + "' to '" +
                      To.getAsString() + "'");
  }
}

Code ExpressionWriter::convertClass(const CastExpr &Node) {
  const Expr &Operand = *Node.getSubExpr();
  const bool IsPointer = Node.getType()->isPointerType();
  const auto Pointer = [&](const Expr &Side) {
    return IsPointer ? Side.getType() : Context.getPointerType(Side.getType());
  };
  const bool IsDown = Node.getCastKind() == CK_BaseToDerived;
  if (!IsDown && !IsPointer)
    return types().baseOf(expression(Operand), Node);
  // A first base shares the object's address.
  const CXXRecordDecl *Class =
      Pointer(IsDown ? Node : Operand)->getPointeeCXXRecordDecl();
  std::vector<Text> Offsets;
  for (const CXXBaseSpecifier *Base : Node.path()) {
    if (Unit.isOwn(*Class) && Base->isVirtual())
      return Draft.fail("a virtual base class");
    if (Unit.isOwn(*Class) &&
        !Context.hasSameType(Class->bases_begin()->getType(),
                             Base->getType())) {
      types().type(Base->getType());
      for (const TypeWriter::Slot &Part : types().slotsOf(*Class))
        if (Part.Base &&
            Context.hasSameType(Part.Base->getType(), Base->getType()))
          Offsets.push_back(library("core::mem::offset_of!(") +
                            Draft.reference(*Class) + ", " + Part.Name + ")");
    }
    Class = Base->getType()->getAsCXXRecordDecl();
  }
  const QualType Pointee = Pointer(Node)->getPointeeType();
  if (!Offsets.empty() && !IsDown &&
      (Node.getCastKind() == CK_UncheckedDerivedToBase ||
       isa<CXXThisExpr>(Operand.IgnoreParenImpCasts())))
    return places().address(types().baseOf(calls().objectOf(Operand), Node),
                            Pointee.isConstQualified());
  Code Start =
      IsPointer
          ? value(Operand)
          : places().address(Operand, Operand.getType().isConstQualified());
  QualType StartType = Pointer(Operand);
  if (!Offsets.empty()) {
    Draft.NeedsRunTime = true;
    Start = {library(IsDown ? "decuda::object::whole_of("
                            : "decuda::object::base_of(") +
             Start.text() + ", " + llvm::join(Offsets, " + ") + ")"};
    StartType = Context.VoidPtrTy;
  }
  const Code Converted = convertPointer(Start, StartType, Pointer(Node));
  return IsPointer ? Converted : places().dereference(Converted, Pointee);
}

std::optional<Code> ExpressionWriter::convertLiteral(const Code &Value,
                                                     QualType From,
                                                     QualType To) {
  llvm::StringRef Digits = Value.plain().Text;
  if (!Value.IsLiteral)
    return std::nullopt;
  if (From->isRealFloatingType()) {
    if (!To->isRealFloatingType())
      return std::nullopt;
    llvm::APFloat Real(Context.getFloatTypeSemantics(From), Digits);
    bool LosesDigits = false;
    Real.convert(Context.getFloatTypeSemantics(To),
                 llvm::APFloat::rmNearestTiesToEven, &LosesDigits);
    return constants().number(Real, To);
  }
  const bool IsHex = Digits.starts_with("0x");
  const bool IsNegative = Digits.consume_front("-");
  llvm::APInt Bits(1, Digits == "true" ? 1 : 0);
  if (!From->isBooleanType() && Digits.getAsInteger(0, Bits))
    return std::nullopt;
  constexpr unsigned WideEnough = 130;
  llvm::APSInt Whole(Bits.zextOrTrunc(WideEnough), false);
  Whole = IsNegative ? -Whole : Whole;
  if (To->isRealFloatingType()) {
    llvm::APFloat Real(Context.getFloatTypeSemantics(To));
    Real.convertFromAPInt(Whole, true, llvm::APFloat::rmNearestTiesToEven);
    return constants().number(Real, To);
  }
  if (numberType(To, Context) != "bool") {
    Whole = Whole.trunc(Context.getIntWidth(To));
    Whole.setIsSigned(To->isSignedIntegerOrEnumerationType());
  }
  return constants().number(Whole, To, IsHex || IsNegative);
}

Code ExpressionWriter::convertNumber(const Code &Value, QualType From,
                                     QualType To) {
  if (!Context.hasSameUnqualifiedType(From, To)) {
    if (isScopedEnum(From, Unit))
      return convertNumber({Value.receiver() + ".0"},
                           From->getAsEnumDecl()->getIntegerType(), To);
    if (isScopedEnum(To, Unit))
      return {Draft.reference(*To->getAsEnumDecl()) + "(" +
              convertNumber(Value, From, To->getAsEnumDecl()->getIntegerType())
                  .plain()
                  .Text +
              ")"};
  }
  const Text Source = numberType(From, Context);
  const Text Wanted = numberType(To, Context);
  if (Source == Wanted || Source.empty() || Wanted.empty())
    return Value;
  if (std::optional<Code> Literal = convertLiteral(Value, From, To))
    return std::move(*Literal);
  if (Wanted == "bool")
    return Code(infix(Value.Exact, "!=", constants().zero(From).plain()));
  if (llvm::StringRef Letter = Value.text();
      Letter.starts_with("b'") && Letter.consume_back("' as " + Source) &&
      Letter.size() <= strlen("b'\\n"))
    return Wanted == "u8" ? Code(Letter + "'") : castTo({Letter + "'"}, Wanted);
  if (Source == "bool" && To->isRealFloatingType())
    return castTo(castTo(Value, "u8"), types().type(To));
  // Rust saturates. The hardware converts to a wide integer and cuts that.
  if (From->isRealFloatingType() && !To->isRealFloatingType()) {
    const uint64_t Width = Context.getTypeSize(To);
    const bool IsSigned = To->isSignedIntegerOrEnumerationType();
    if (Width < 32 || (Width == 32 && !IsSigned && !Draft.OnDevice))
      return castTo(castTo(Value, IsSigned         ? "i32"
                                  : Draft.OnDevice ? "u32"
                                                   : "i64"),
                    types().type(To));
  }
  return castTo(Value, types().type(To));
}

Code ExpressionWriter::convertPointer(Code Pointer, QualType From,
                                      QualType To) {
  if (types().isSameType(From, To))
    return Pointer;
  if (From->isFunctionPointerType() || To->isFunctionPointerType()) {
    Draft.Result.IsUnsafe = Draft.NeedsRunTime = true;
    return {"core::mem::transmute::<" + types().type(From) + ", " +
            types().type(To) + ">(" + Pointer.plain().Text + ")"};
  }
  const QualType Source =
      From->isPointerType() ? From->getPointeeType() : Context.VoidTy;
  const QualType Wanted = To->getPointeeType();
  const bool WasConst = isConst(Source, Context);
  const bool IsConst = isConst(Wanted, Context);
  const auto Pointee = [&](QualType Type) {
    return llvm::StringRef(types().pointerType(Type.getCanonicalType()))
        .split(' ')
        .second.str();
  };
  if (Pointee(Source) == Pointee(Wanted))
    return places().address(pointee(Pointer, WasConst), IsConst);
  const Text Spelled = types().pointerType(Wanted);
  Code Converted =
      WasConst == IsConst
          ? method(Pointer,
                   "cast::<" + llvm::StringRef(Spelled).split(' ').second + ">")
          : castTo(Pointer, Spelled);
  if (IsConst || !WasConst)
    Converted.Inferred = method(Pointer, "cast").Exact;
  return Converted;
}

Code ExpressionWriter::truth(const Expr &Whole, bool IsNegated) {
  const Expr &Node = unwrapped(Whole);
  if (const auto Known = Settled.find(&Node); Known != Settled.end() &&
                                              Node.isPRValue() &&
                                              Node.getType()->isBooleanType())
    return IsNegated ? prefixed("!", Known->second) : Known->second;
  if (Whole.isPRValue() && Node.isKnownToHaveBooleanValue())
    if (std::optional<Code> Call =
            macros().expression(Whole, true, [&] { return truth(Whole); }))
      return IsNegated ? prefixed("!", *Call) : *Call;
  if (const auto *Cast = dyn_cast<CastExpr>(&Node); Cast && !Node.isGLValue()) {
    const Expr &Operand = *Cast->getSubExpr();
    if (Operand.isPRValue() && Operand.getType()->isScalarType() &&
        (Node.getType()->isBooleanType() ||
         (Operand.getType()->isBooleanType() &&
          Cast->getCastKind() == CK_IntegralCast)))
      return truth(Operand, IsNegated);
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node);
      Unary && Unary->getOpcode() == UO_LNot)
    return truth(*Unary->getSubExpr(), !IsNegated);
  const auto Signed = [&](const Code &Value) {
    return IsNegated ? prefixed("!", Value) : Value;
  };
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node)) {
    if (Binary->isRelationalOp() || Binary->isEqualityOp())
      return comparison(*Binary, IsNegated);
    if (Binary->isLogicalOp()) {
      const Code Left = truth(*Binary->getLHS());
      const bool IsAnd = Binary->getOpcode() == BO_LAnd;
      const Text Idle = IsAnd ? "true" : "false";
      if (Left.text() == (IsAnd ? "false" : "true"))
        return {IsAnd == IsNegated ? "true" : "false"};
      const Code Right = truth(*Binary->getRHS());
      if (Left.text() == Idle || Right.text() == Idle)
        return Signed(Left.text() == Idle ? Right : Left);
      if (Right.text() == "true" || Right.text() == "false" ||
          (Left.text().starts_with('!') && Right.text().starts_with("!(")) ||
          (IsNegated && Left.text().starts_with('!') &&
           Right.text().starts_with('!'))) {
        Draft.allow("clippy::nonminimal_bool");
        Draft.allow("clippy::overly_complex_bool_expr");
      }
      return Signed(
          Code(infix(Left.Exact, Binary->getOpcodeStr(), Right.Exact)));
    }
    if (std::optional<Code> Test = divisibility(*Binary, IsNegated))
      return std::move(*Test);
  }
  const QualType Type = Node.getType();
  // As in assert(x && "why").
  if (isa<StringLiteral>(Node.IgnoreParenImpCasts()))
    return {IsNegated ? "false" : "true"};
  const Code Value = value(Whole);
  if (Type->isFunctionPointerType() || Type->isMemberPointerType())
    return method(Value, IsNegated ? "is_none" : "is_some");
  if (Type->isPointerType() || Type->isNullPtrType()) {
    Draft.NeedsRunTime = true;
    const Code IsNull = method(Value, "is_null");
    return IsNegated ? IsNull : prefixed("!", IsNull);
  }
  if (Value.IsLiteral && !Type->isRealFloatingType())
    return {(convertNumber(Value, Type, Context.BoolTy).text() == "true") !=
                    IsNegated
                ? "true"
                : "false"};
  if (numberType(Type, Context) == "bool")
    return Signed(Value);
  return Code(infix(Value.Exact,
                    IsNegated ? "==" : "!=", constants().zero(Type).plain()));
}

} // namespace decuda::rust
