// Making objects: constructors, lists in braces, closures, `new` and `delete`.

#include "Writers.h"

#include "clang/Sema/Sema.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Whether it gives an object nothing but zero bytes.
bool isAllZero(const Expr *Node, const ASTContext &Context) {
  if (!Node || isa<ImplicitValueInitExpr>(Node))
    return true;
  if (const auto *List = dyn_cast<InitListExpr>(Node))
    return isAllZero(List->getArrayFiller(), Context) &&
           llvm::all_of(List->inits(), [&](const Expr *Part) {
             return isAllZero(Part, Context);
           });
  const auto *Literal = dyn_cast<IntegerLiteral>(Node->IgnoreParenImpCasts());
  return Literal && Literal->getValue().isZero() &&
         Node->getType()->isScalarType();
}

/// A bit-field with no name gets no value.
size_t placeInList(const FieldDecl &Field) {
  return llvm::count_if(Field.getParent()->fields(), [&](const auto *Other) {
    return Other->getFieldIndex() < Field.getFieldIndex() &&
           !Other->isUnnamedBitField();
  });
}

} // namespace

Code ObjectWriter::initializer(const Expr &Node, QualType Type) {
  // To a library's function, the list is an array.
  if (isa<CXXStdInitializerListExpr>(Node.IgnoreImplicit()) &&
      !Type->isReferenceType())
    return {library("decuda::array::List(&") +
            expressions().value(Node).text() + ")"};
  return Type->isReferenceType()
             ? places().address(Node, isConst(Type->getPointeeType(), Context))
             : expressions().value(Node);
}

Code ObjectWriter::owned(const Expr &Whole) {
  const Expr &Node = unwrapped(Whole);
  const QualType Type = Node.getType();
  if (Type->isArrayType())
    return places().decay(expressions().expression(Whole),
                          Context.getArrayDecayedType(Type));
  if (!Node.isGLValue() || isa<MaterializeTemporaryExpr>(Node) ||
      isCopy(Type, Unit))
    return expressions().value(Whole);
  Code Place = expressions().expression(Whole);
  Draft.NeedsRunTime = true;
  if (!Place.IsPlace && !Place.IsLoaded)
    return Place;
  const CXXRecordDecl &Class = *Type->getAsCXXRecordDecl();
  if (Node.isXValue() && !Type.isConstQualified()) {
    if (!Unit.isOwn(Class)) {
      locals().mutate(Place);
      return {"core::mem::take(&mut " + Place.at(Level::Unary) + ")"};
    }
    for (const CXXConstructorDecl *Made : Class.ctors())
      if (Made->isMoveConstructor() && Made->hasBody() && !Made->isTrivial())
        return calls().invoke(*Made, nullptr,
                              {places().address(Place, false).plain().Text});
  }
  if (!Unit.isOwn(Class) && Class.getName().ends_with("iterator"))
    Draft.allow("clippy::clone_on_copy");
  return method(Place, "clone");
}

Code ObjectWriter::construct(const CXXConstructExpr &Node, QualType Type) {
  const CXXConstructorDecl &Made = *Node.getConstructor();
  if (Made.isTrivial() && Made.isDefaultConstructor())
    return constants().zero(Type);
  if (const ConstantArrayType *Array = Context.getAsConstantArrayType(Type)) {
    Draft.NeedsRunTime = true;
    const Text Each = construct(Node, Array->getElementType()).text();
    Code All("core::array::from_fn::<_, " +
             std::to_string(Array->getZExtSize()) + ", _>(|_| " + Each + ")");
    All.Inferred = {"core::array::from_fn(|_| " + Each + ")"};
    return All;
  }
  if (Node.isElidable())
    return expressions().value(*Node.getArg(0));
  if (Made.isTrivial()) {
    const Expr &Source = *Node.getArg(0);
    types().type(Type);
    if (isCopy(Type, Unit))
      return expressions().value(Source);
    Draft.Result.IsUnsafe = Draft.NeedsRunTime = true;
    return {library("core::ptr::read(") +
            places().address(Source, true).plain().Text + ")"};
  }
  const llvm::ArrayRef<const Expr *> Values(Node.getArgs(), Node.getNumArgs());
  if (Unit.isOwn(Made))
    return calls().invoke(
        Made, nullptr,
        calls().arguments(Values, Made.getType()->getAs<FunctionProtoType>()));
  if (Made.isCopyOrMoveConstructor()) {
    types().type(Type);
    return owned(*Values[0]);
  }
  return libraries().libraryCall({&Node, &Made, nullptr, Values});
}

Code ObjectWriter::forwarded(QualType Type,
                             llvm::ArrayRef<const Expr *> Values) {
  Sema &Actions = Unit.Out.Unit.Sema;
  std::vector<Expr *> Given;
  for (const Expr *Value : Values)
    Given.push_back(const_cast<Expr *>(Value));
  ExprResult Made;
  {
    const Sema::SFINAETrap Quiet(Actions);
    Made = Actions.BuildCXXTypeConstructExpr(
        Context.getTrivialTypeSourceInfo(Type, Draft.Here), Draft.Here, Given,
        Draft.Here,
        /*ListInitialization=*/false);
  }
  Actions.PerformPendingInstantiations();
  return Made.isUsable() ? expressions().value(*Made.get())
                         : Draft.fail("this way to make an object");
}

Code ObjectWriter::list(const InitListExpr &Node) {
  const QualType Type = Node.getType();
  if (Node.isGLValue() || Node.isTransparent() || Node.isStringLiteralInit())
    return expressions().expression(*Node.getInit(0));
  if (isAllZero(&Node, Context) && isCopy(Type, Unit) &&
      (!Type->isRecordType() || Node.getNumInits() == 0 ||
       isa<ImplicitValueInitExpr>(Node.inits().back())))
    return constants().zero(Type);
  if (Type->isScalarType())
    return expressions().value(*Node.getInit(0));
  return aggregate(Type, Node.inits(), Node.getArrayFiller(),
                   Node.getInitializedFieldInUnion());
}

Code ObjectWriter::aggregate(QualType Type, llvm::ArrayRef<const Expr *> Values,
                             const Expr *Filler, const FieldDecl *UnionMember) {
  if (Type->isConstantArrayType())
    return arrayOf(Type, Values, Filler);
  const RecordDecl *Record = Type->getAsRecordDecl();
  types().type(Type);
  if (!Record || Draft.Failure)
    return Draft.fail("this list of values");
  for (const Expr *Value : Values) {
    const auto *Default = dyn_cast<CXXDefaultInitExpr>(Value);
    if (Default && contains<CXXThisExpr>(Default->getExpr()))
      return Draft.fail("a default value that uses another member");
    const RecordDecl *Part = Value->getType()->getAsRecordDecl();
    if (!Part || !Part->isAnonymousStructOrUnion() || Unit.isOwn(*Part) ||
        !isAllZero(Value, Context))
      types().type(Value->getType());
  }
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  return types().recordLiteral(
      *Record, [&](const TypeWriter::Slot &Next) -> std::optional<Code> {
        const size_t Index = Record->isUnion() ? 0
                             : Next.Base ? Next.Base - Class->bases_begin()
                                         : (Class ? Class->getNumBases() : 0) +
                                               placeInList(*Next.Field);
        if (Index >= Values.size() ||
            (Record->isUnion() && Next.Field != UnionMember))
          return std::nullopt;
        return initializer(*Values[Index], Next.Field ? Next.Field->getType()
                                                      : Next.Base->getType());
      });
}

Code ObjectWriter::arrayOf(QualType Type, llvm::ArrayRef<const Expr *> Values,
                           const Expr *Filler) {
  constexpr uint64_t LongestFilling = 16;
  const ConstantArrayType &Array = *Context.getAsConstantArrayType(Type);
  const uint64_t Length = Array.getZExtSize();
  const auto Fill = [&] {
    return Filler ? expressions().value(*Filler)
                  : constants().zero(Array.getElementType());
  };
  if (Length > Values.size() + LongestFilling && isAllZero(Filler, Context)) {
    const Text Name = locals().temporary("array");
    Text Steps =
        "let mut " + Name + " = " + constants().zero(Type).text() + ";\n";
    for (const auto [Index, Value] : llvm::enumerate(Values))
      Steps += Name + "[" + std::to_string(Index) +
               "] = " + expressions().value(*Value).plain().Text + ";\n";
    return Values.empty() ? constants().zero(Type) : after(Steps, {Name});
  }
  if (Values.empty() && Length > 0) {
    Draft.NeedsRunTime = true;
    return {"core::array::from_fn::<_, " + std::to_string(Length) +
            ", _>(|_| " + Fill().text() + ")"};
  }
  std::vector<Text> Elements;
  Text First;
  for (uint64_t Index = 0; Index < Length; ++Index) {
    const Code Next =
        Index < Values.size() ? expressions().value(*Values[Index]) : Fill();
    // Rust coerces a pointer here only if the array's type is written.
    Elements.push_back(Array.getElementType()->isPointerType()
                           ? Next.text()
                           : Next.plain().Text);
    First = Index == 0 ? Next.text() : First;
  }
  Code All;
  All.Inferred = {"[" + listOf(Elements) + "]"};
  if (Length > 0)
    Elements[0] = First;
  All.Exact = {"[" + listOf(Elements) + "]"};
  return All;
}

Code ObjectWriter::arrayCopy(const ArrayInitLoopExpr &Node) {
  const Expr &Source = *Node.getCommonExpr()->getSourceExpr();
  if (isCopy(Node.getType(), Unit) &&
      Node.getType().isTriviallyCopyableType(Context))
    return expressions().value(Source);
  Draft.NeedsRunTime = true;
  Code Whole = expressions().expression(Source);
  expressions().Settled[Node.getCommonExpr()] = std::move(Whole);
  const llvm::SaveAndRestore Index(ArrayIndex, locals().temporary("index"));
  return {"core::array::from_fn(|" + ArrayIndex + "| " +
          expressions().value(*Node.getSubExpr()).text() + ")"};
}

Code ObjectWriter::closure(const LambdaExpr &Node) {
  const CXXRecordDecl &Class = *Node.getLambdaClass();
  for (const FieldDecl *Field : Class.fields())
    if (Field->hasCapturedVLAType())
      return Draft.fail(
          "a lambda that captures an array with a variable length");
    else
      types().type(Field->getType());
  return types().recordLiteral(Class, [&](const TypeWriter::Slot &Next) {
    return initializer(*Node.capture_init_begin()[Next.Field->getFieldIndex()],
                       Next.Field->getType());
  });
}

Code ObjectWriter::allocation(const CXXNewExpr &Node) {
  const QualType Type = Node.getAllocatedType();
  const FunctionDecl &Allocator = *Node.getOperatorNew();
  const Expr *Given = Node.getInitializer();
  const Text Spelled = types().type(Type);
  const bool IsPlaced = Allocator.isReservedGlobalPlacementOperator();
  Draft.NeedsRunTime = true;
  if ((IsPlaced && !Node.isArray()) || Unit.isOwn(Allocator)) {
    if (Node.isArray() || Allocator.getNumParams() != (IsPlaced ? 2 : 1))
      return Draft.fail("this form of 'new'");
    const Code Memory = IsPlaced
                            ? expressions().value(*Node.getPlacementArg(0))
                            : calls().invoke(Allocator, nullptr,
                                             {"size_of::<" + Spelled + ">()"});
    const Text Name = locals().temporary("object");
    Draft.Result.IsUnsafe = true;
    return after(
        "let " + Name + " = " +
            method(Memory, "cast::<" + Spelled + ">").text() + ";\n" + Name +
            ".write(" +
            (Given ? expressions().value(*Given) : constants().zero(Type))
                .plain()
                .Text +
            ");\n",
        {Name});
  }
  if (!Node.isArray())
    return {
        library("decuda::object::new(") +
        (Given ? expressions().value(*Given) : constants().zero(Type)).text() +
        ")"};

  const Expr &Size = **Node.getArraySize();
  const Text Length = expressions()
                          .convertNumber(expressions().value(Size),
                                         Size.getType(), Context.getSizeType())
                          .plain()
                          .Text;
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Given);
  const auto *List = dyn_cast_or_null<InitListExpr>(Given);
  const Text Place = IsPlaced
                         ? method(expressions().value(*Node.getPlacementArg(0)),
                                  "cast::<" + Spelled + ">")
                               .text()
                         : "";
  if (isCopy(Type, Unit) &&
      (!Given || (Made && Made->getConstructor()->isTrivial() &&
                  !Made->requiresZeroInitialization())))
    return IsPlaced ? after(expressions().effects(Size), {Place})
                    : Code(library("decuda::object::new_uninit_array::<") +
                           Spelled + ">(" + Length + ")");
  Text Each = (Made ? construct(*Made, Type)
               : List && List->hasArrayFiller()
                   ? expressions().value(*List->getArrayFiller())
                   : constants().zero(Type))
                  .text();
  Text Index = "_";
  if (List && List->getNumInits() > 0) {
    Index = locals().temporary("index");
    Text Arms;
    for (const auto [Number, Value] : llvm::enumerate(List->inits()))
      Arms += std::to_string(Number) + " => " +
              expressions().value(*Value).text() + ",\n";
    Each = "match " + Index + " " + braced(Arms + "_ => " + Each + ",\n");
    if (List->isStringLiteralInit())
      return Draft.fail("this form of 'new'");
  }
  Draft.Result.IsUnsafe |= IsPlaced;
  return {library(IsPlaced ? "decuda::object::place_array(" + Place + ", "
                           : "decuda::object::new_array(") +
          Length + ", |" + Index + "| " + Each + ")"};
}

Code ObjectWriter::deallocation(const CXXDeleteExpr &Node) {
  const Expr &Pointer = *Node.getArgument();
  const QualType Type = Pointer.getType()->getPointeeType();
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  // All of the library's streams are one type in Rust.
  const bool IsStream = Class && Class->isInStdNamespace() &&
                        Class->getName().ends_with("stream");
  if (!IsStream && virtualCallee(Node) &&
      Unit.mayBeDerived(staticClassOf(Node)))
    return Unit.isOwn(*Node.getOperatorDelete())
               ? Draft.fail("this form of 'delete'")
               : calls().virtualCall(Node, Pointer, {});
  Draft.Result.IsUnsafe = true;
  const Text Object = places()
                          .address(pointee(expressions().value(Pointer),
                                           isConst(Type, Context)),
                                   false)
                          .text();
  const FunctionDecl &Releaser = *Node.getOperatorDelete();
  if (!Unit.isOwn(Releaser))
    return {Text(library("decuda::object::delete")) +
            (Node.isArrayForm() ? "_array(" : "(") + Object + ")"};
  if (Node.isArrayForm() || Releaser.getNumParams() != 1)
    return Draft.fail("this form of 'delete'");
  const Text Name = locals().temporary("object");
  return {
      braced(
          "let " + Name + " = " + Object + ";\nif !" + Name + ".is_null() " +
          braced(Name + ".drop_in_place();\n" +
                 calls().invoke(Releaser, nullptr, {Name + ".cast()"}).text() +
                 ";\n") +
          "\n"),
      Level::Block};
}

} // namespace decuda::rust
