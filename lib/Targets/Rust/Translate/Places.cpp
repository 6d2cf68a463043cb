// Memory: its addresses, elements and members, and reading and writing it.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"

namespace decuda::rust {
using namespace clang;

namespace {

Code withConstness(const Phrase &Pointer, bool IsConst, bool AsConst) {
  if (IsConst == AsConst)
    return Code(Pointer);
  Code Converted = method(Code(Pointer), AsConst ? "cast_const" : "cast_mut");
  if (AsConst)
    Converted.Inferred = Pointer;
  return Converted;
}

/// Whether it is `v[i]` on a std::vector.
const CXXOperatorCallExpr *asVectorElement(const Expr &Node) {
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Node);
  return Call && Call->getOperator() == OO_Subscript && Call->isGLValue() &&
                 qualifiedName(*Call->getDirectCallee()) ==
                     "std::vector::operator[]"
             ? Call
             : nullptr;
}

} // namespace

Code PlaceWriter::address(const Expr &Whole, bool AsConst) {
  const Expr &Node = unwrapped(Whole);
  if (Node.getType()->isFunctionType())
    return expressions().expression(Node);
  // The address one past the end is legal, and Rust would check the index.
  const bool IsConst = isConst(Node.getType(), Context);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Node))
    return withConstness(offset(expressions().value(*Element->getBase()),
                                *Element->getIdx(), false)
                             .Exact,
                         IsConst, AsConst);
  if (const CXXOperatorCallExpr *Element = asVectorElement(Node)) {
    const Code Vector = expressions().expression(*Element->getArg(0));
    if (!AsConst)
      locals().mutate(Vector);
    return offset(method(Vector, AsConst ? "as_ptr" : "as_mut_ptr"),
                  *Element->getArg(1), false);
  }
  return address(expressions().expression(Whole), AsConst);
}

Code PlaceWriter::address(const Code &Place, bool AsConst) {
  if (Place.BitField)
    return Draft.fail("this use of a bit-field");
  if (Place.Pointer)
    return withConstness(Place.Pointer, Place.IsReadOnly, AsConst);
  if (!Place.IsPlace) {
    const Text Lent = AsConst          ? "&" + Place.at(Level::Unary)
                      : Place.IsLoaded ? "&mut { " + Place.text() + " }"
                                       : "&mut " + Place.at(Level::Unary);
    Code Pointer(Text(library("core::ptr::from_")) +
                 (AsConst ? "ref(" : "mut(") + Lent + ")");
    Pointer.Inferred = {Lent, Level::Unary};
    return Pointer;
  }
  if (AsConst || Place.IsReadOnly)
    return withConstness({"&raw const " + Place.at(Level::Unary), Level::Unary},
                         true, AsConst);
  locals().mutate(Place);
  return {"&raw mut " + Place.at(Level::Unary), Level::Unary};
}

Code PlaceWriter::decay(const Code &Array, QualType Type) {
  const QualType Element = Type->getPointeeType();
  const bool AsConst = isConst(Element, Context);
  if (Element->isVariableArrayType())
    return Draft.fail("a pointer to an array with a variable length");
  if (Array.Elements) {
    Code Start = withConstness(Array.Elements, Array.IsReadOnly, AsConst);
    Start.CString = Array.CString;
    return Start;
  }
  if (Array.IsStatic && Array.IsPlace)
    return method(address(Array, AsConst),
                  "cast::<" + types().type(Element) + ">");
  if (Array.Pointer)
    return withConstness(
        method(Code(Array.Pointer), "cast::<" + types().type(Element) + ">")
            .Exact,
        Array.IsReadOnly, AsConst);
  Draft.NeedsRunTime |= !Array.IsReadOnly;
  if (AsConst || Array.IsReadOnly)
    return withConstness(method(Array, "as_ptr").Exact, true, AsConst);
  locals().mutate(Array);
  return method(Array, "as_mut_ptr");
}

Code PlaceWriter::dereference(const Code &Pointer, QualType Pointee) {
  if (Pointee->isFunctionType())
    return Pointer;
  Draft.MayBeUnsafe = Draft.NeedsRunTime = true;
  return pointee(Pointer, isConst(Pointee, Context));
}

Code PlaceWriter::element(const ArraySubscriptExpr &Node) {
  const Expr &Index = *Node.getIdx();
  const auto *Decayed = dyn_cast<ImplicitCastExpr>(Node.getBase());
  if (!Node.getBase()->getType()->isPointerType())
    return Draft.fail("an element of this type");
  if (!Decayed || Decayed->getCastKind() != CK_ArrayToPointerDecay)
    return dereference(
        offset(expressions().value(*Node.getBase()), Index, false),
        Node.getType());
  const Code Array = expressions().expression(*Decayed->getSubExpr());
  if (const auto *Row = Context.getAsVariableArrayType(Node.getType());
      Row && Array.Elements && locals().Strides.contains(Row->getSizeExpr())) {
    const Code Steps = expressions().convertNumber(
        expressions().value(Index), Index.getType(), Context.getSizeType());
    const Phrase &Stride = locals().Strides.at(Row->getSizeExpr());
    const Code Start =
        Steps.plain().Text == "0"
            ? Code(Array.Elements)
            : method(Code(Array.Elements), "add",
                     Steps.plain().Text == "1"
                         ? Stride.Text
                         : infix(Steps.plain(), "*", Stride).Text);
    Code Place = dereference(Start, Context.VoidTy);
    Place.Elements = Start.Exact;
    return Place;
  }
  const VarDecl *Variable = variableIn(Decayed);
  const auto *Sized =
      Context.getAsConstantArrayType(Decayed->getSubExpr()->getType());
  // Kernels do read past the device's arrays, and a last member of one element
  // stands for any number.
  if (Array.Pointer || Array.Elements || (Variable && spaceOf(*Variable)) ||
      !Sized || (!Variable && Sized->getZExtSize() <= 1))
    return dereference(offset(decay(Array, Decayed->getType()), Index, false),
                       Node.getType());
  return partOf(Array,
                "[" +
                    expressions()
                        .convertNumber(expressions().value(Index),
                                       Index.getType(), Context.getSizeType())
                        .plain()
                        .Text +
                    "]");
}

Code PlaceWriter::member(const MemberExpr &Node) {
  const ValueDecl &Entity = *Node.getMemberDecl();
  const auto *Field = dyn_cast<FieldDecl>(&Entity);
  if (!Field) {
    if (Node.getBase()->HasSideEffects(Context))
      return Draft.fail("a static member of an object that is computed");
    if (!Unit.isOwn(Entity))
      return libraries().libraryValue(Entity, Node);
    if (const auto *Variable = dyn_cast<VarDecl>(&Entity))
      return locals().variable(*Variable);
    const auto *Callee = dyn_cast<FunctionDecl>(&Entity);
    return Callee ? calls().functionPointer(*Callee)
                  : constants().enumerator(cast<EnumConstantDecl>(Entity));
  }
  Code Place;
  if (declarations().EarlyFields &&
      declarations().EarlyFields->contains(Field) &&
      isa<CXXThisExpr>(Node.getBase()->IgnoreParenImpCasts())) {
    Place = {declarations().EarlyFields->at(Field)};
    Place.IsLoaded = true;
  } else {
    Code Object = calls().objectOf(*Node.getBase());
    if (Field->isMutable() && Object.IsReadOnly)
      Object = dereference(address(Object, false), Context.VoidTy);
    Place = types().field(Object, *Field);
  }
  return Field->getType()->isReferenceType()
             ? dereference(Place, Field->getType()->getPointeeType())
             : Place;
}

Code PlaceWriter::offset(const Code &Pointer, const Expr &Distance,
                         bool IsBackward) {
  const QualType Type = Distance.getType();
  const Code Steps = expressions().value(Distance);
  Expr::EvalResult Known;
  const bool IsKnown =
      Steps.IsLiteral && Distance.EvaluateAsInt(Known, Context);
  if (IsKnown && Known.Val.getInt().isZero())
    return Code(Pointer.Exact);
  const bool IsForward = Type->isUnsignedIntegerOrEnumerationType() ||
                         (IsKnown && !Known.Val.getInt().isNegative());
  Draft.Result.IsUnsafe = Draft.NeedsUnsafeBlock = true;
  // It takes any integer, but a constant cannot call it.
  if (const Text Name = numberType(Type, Context);
      Draft.Function && !IsBackward && !Steps.IsLiteral && Name != "usize" &&
      Name != "bool" && Context.getTypeSize(Type) <= 64) {
    Draft.NeedsRunTime = true;
    return method(Pointer, library("decuda::At::at"),
                  Name == "i32" ? Steps.plain().Text : Steps.text());
  }
  if (IsForward)
    return method(Pointer, IsBackward ? "sub" : "add",
                  expressions()
                      .convertNumber(Steps, Type, Context.getSizeType())
                      .plain()
                      .Text);
  Code Signed = Steps.IsLiteral ? Code(Steps.plain()) : castTo(Steps, "isize");
  return method(Pointer, "offset",
                (IsBackward ? prefixed("-", Signed) : Signed).text());
}

Code PlaceWriter::load(const Code &Place, QualType Type) {
  if (Place.BitField)
    return loadBits(Place);
  if (!Place.IsPlace)
    return Place;
  Draft.NeedsRunTime = true;
  touch(Place);
  if (Type.isVolatileQualified()) {
    Draft.Result.IsUnsafe = true;
    return method(address(Place, Place.IsReadOnly || !Place.Pointer),
                  "read_volatile");
  }
  Code Value(Place.Exact);
  Value.IsLoaded = true;
  return Value;
}

std::string PlaceWriter::store(const Code &Place, QualType Type,
                               const Code &Value) {
  if (Place.BitField)
    return storeBits(Place, Value);
  if (Type.isVolatileQualified()) {
    Draft.Result.IsUnsafe = true;
    return method(address(Place, false), "write_volatile", Value.plain().Text)
               .text() +
           ";\n";
  }
  if (Place.Root && Place.text() == Value.text())
    return "";
  locals().mutate(Place);
  touch(Place);
  if (Type->isRecordType() && Value.text().starts_with(Place.text() + " "))
    Draft.allow("clippy::assign_op_pattern");
  return Place.at(Level::Unary) + " = " + Value.plain().Text + ";\n";
}

Code PlaceWriter::unborrowed(const Code &Place, const Expr &Node,
                             llvm::ArrayRef<const Expr *> Others) {
  const bool IsSelf =
      !Place.Root && !Place.IsBehindPointer && contains<CXXThisExpr>(&Node);
  if (!Place.IsPlace || Place.IsReadOnly || Place.Pointer ||
      llvm::none_of(Others, [&](const Expr *Other) {
        return Other != &Node &&
               (IsSelf || isa_and_nonnull<CXXMethodDecl>(Place.Root)
                    ? contains<CXXThisExpr>(Other) &&
                          (contains<CallExpr>(Other) || lendsMutably(*Other))
                    : Place.Root && mentions(Other, Place.Root));
      }))
    return Place;
  return dereference(address(Place, false), Context.VoidTy);
}

void PlaceWriter::touch(const Code &Place) {
  Draft.Result.IsUnsafe |=
      Place.IsPlace && (Place.IsBehindPointer || Place.IsStatic);
}

Code PlaceWriter::borrow(const Expr &Node, bool IsConst) {
  const Code Place = expressions().expression(Node);
  if (!IsConst)
    locals().mutate(Place);
  if (Place.Borrow)
    return Code(Place.Borrow);
  lend(Place);
  // A temporary is a copy, which the call's other arguments leave alone.
  return {Text(IsConst ? "&" : "&mut ") +
              (Place.IsLoaded ? "{ " + Place.text() + " }"
               : Place.Exact.Binds == Level::Block
                   ? Place.plain().Text
                   : Place.plain().at(Level::Unary)),
          Level::Unary};
}

void PlaceWriter::lend(const Code &Place, bool IsSliced) {
  touch(Place);
  if (Place.IsStatic && Place.IsPlace)
    Draft.allow("static_mut_refs");
  if (Place.IsBehindPointer && IsSliced)
    Draft.allow("dangerous_implicit_autorefs");
}

} // namespace decuda::rust
