// Expressions in general, members and casts.

#include "FunctionWriter.h"

#include "clang/AST/RecordLayout.h"

namespace decuda::opencl {
using namespace clang;

Code FunctionWriter::expression(const Expr &Node) {
  if (const auto Known = Substitutes.find(&Node); Known != Substitutes.end())
    return made(Node, Known->second);
  if (Stream.at(Node.getExprLoc()))
    Whole.Here = Node.getExprLoc();
  std::string Steps;
  for (const Expr *Part : Idling.EvaluatedFirst.lookup(&Node)) {
    const std::string Name = temporary(Part->getType().getUnqualifiedType(),
                                       Solved.value(*Part), "value");
    Steps.append(Name).append(" = ").append(text(*Part)).append(", ");
    Substitutes[Part] = Name;
  }
  const auto Chosen = Idling.Choices.find(&Node);
  Code Item = Chosen == Idling.Choices.end() ? compute(Node)
                                             : choice(Node, Chosen->second);
  widen(Item, Node, /*IsAddress=*/false);
  if (const auto Flag = Idling.Zeroed.find(&Node); Flag != Idling.Zeroed.end())
    surround(Item, "(" + Steps + Flag->second + " ? ",
             " : " + zeroValue(Node) + ")", Level::Postfix);
  for (const auto &[Before, After] : Idling.Expressions.lookup(&Node))
    surround(Item, Before, After,
             Before.starts_with('(') ? Level::Postfix : Level::Binary);
  return Item;
}

void FunctionWriter::widen(Code &Item, const Expr &Node, bool IsAddress) {
  const Slots Generic = Solved.widened(Node, IsAddress);
  if (Generic.empty())
    return;
  const AddressSpace Own =
      spaces(IsAddress ? Solved.address(Node) : Solved.value(Node))[0];
  if (Own == AddressSpace::Constant)
    Whole.refuse("have one pointer for both constant and other memory",
                 "Use a pointer, or a branch, for each");
  const QualType Type = IsAddress ? Context.getPointerType(Node.getType())
                                  : Node.getType().getUnqualifiedType();
  if (Own != AddressSpace::Generic)
    surround(Item, "DECUDA_WIDEN(" + Spelled.name(Type, spaces(Generic)) + ", ",
             ")", Level::Postfix);
}

/// The node's own tokens, around its lowered operands.
Code FunctionWriter::spliced(const Expr &Node, Level Binds) {
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange()), .Binds = Binds};
  for (const Stmt *Child : Node.children())
    if (const auto *Operand = dyn_cast_or_null<Expr>(Child))
      adopt(Item, expression(*Operand));
  return Item;
}

Code FunctionWriter::unsupported(const Expr &Node) {
  if (isa<CXXNewExpr, CXXDeleteExpr>(Node))
    Whole.refuse("have this form of 'new' or 'delete'",
                 "Call malloc and free, and make the objects in that place");
  else if (Node.containsErrors() || Node.isInstantiationDependent())
    Whole.report(nullptr, "this code did not parse",
                 "Install the headers that it needs");
  else
    Whole.refuse("have this kind of expression", "Write it as C would have it");
  return {.Range = Stream.rangeOf(Node.getSourceRange())};
}

Code FunctionWriter::self(const Expr &Node) {
  Code Item = made(Node, Self);
  if (const FieldDecl *Field = captureOf(Function, nullptr)) {
    const std::string Member =
        Self + "->" +
        Spelled.memberName(*Field->getParent(), Whole.Layout.partOf(*Field));
    if (Field->getType()->isPointerType())
      return made(Node, Member);
    Item.Object = Member;
  } else if (isa<CXXConstructorDecl>(Function)) {
    Item.Object = Self;
  }
  if (!Item.Object.empty()) {
    Item.Text = "&" + Item.Object;
    Item.Binds = Level::Unary;
  }
  return Item;
}

Code FunctionWriter::member(const MemberExpr &Node) {
  const auto *Field = dyn_cast<FieldDecl>(Node.getMemberDecl());
  if (!Field)
    return variable(Node, *Node.getMemberDecl());
  if (Field->isBitField())
    return made(Node, accessBits(bitField(Node)), Level::Unary);
  const std::string Name =
      Spelled.memberName(*Field->getParent(), Whole.Layout.partOf(*Field));
  const Expr &Base = *Node.getBase();
  Code Object = expression(Base);
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange())};
  // OpenCL C has no arrow to an element of a vector.
  const bool NeedsDot =
      Node.isArrow() && Spelled.isVector(Base.getType()->getPointeeType());
  if (NeedsDot)
    Item = made(Node,
                text(dereferenced(Base, Object), Level::Postfix) + "." + Name);
  else if (Node.isArrow() ? !Object.Object.empty() : !Object.Pointer.empty())
    Item = made(Node, Node.isArrow() ? Object.Object + "." + Name
                                     : Object.Pointer + "->" + Name);
  else if (Object.Range && !Node.hasQualifier() &&
           spells(Node.getMemberLoc(), Name) &&
           spells(Node.getOperatorLoc(), Node.isArrow() ? "->" : "."))
    adopt(Item, std::move(Object), Level::Postfix);
  else
    Item = made(Node, text(Object, Level::Postfix) +
                          (Node.isArrow() ? "->" : ".") + Name);
  return Field->getType()->isReferenceType() ? dereferenced(Node, Item) : Item;
}

Code FunctionWriter::toBase(const CastExpr &Node) {
  const Expr &Operand = *Node.getSubExpr();
  const bool IsPointer = Operand.getType()->isPointerType();
  QualType Derived =
      IsPointer ? Operand.getType()->getPointeeType() : Operand.getType();
  if (const CXXRecordDecl &Class = *Derived->getAsCXXRecordDecl();
      Whole.originOf(Class) == Origin::Cuda) {
    if (Class.getName() == "grid_group" &&
        Node.getCastKind() == CK_DerivedToBase)
      Whole.refuse("treat the grid as a group that can wait",
                   "Pass it as a grid_group");
    return standingFor(Node, expression(Operand));
  }
  std::string Path;
  for (const CXXBaseSpecifier *Base : Node.path()) {
    const CXXRecordDecl &Class = *Derived->getAsCXXRecordDecl();
    const std::string Name =
        Spelled.memberName(Class, Whole.Layout.partOf(Class, Base->getType()));
    if (Name.empty()) {
      // A base that takes no room can be anywhere.
      Code Pointer =
          made(Node,
               "(" + (IsPointer ? typeOf(Node) : pointerTo(Node)) + ")" +
                   text(IsPointer ? expression(Operand) : address(Operand),
                        Level::Unary),
               Level::Unary);
      return IsPointer ? Pointer : dereferenced(Node, Pointer);
    }
    Path += "." + Name;
    Derived = Base->getType();
  }
  const Code Object = IsPointer ? dereferenced(Operand, expression(Operand))
                      : Operand.isLValue() && isa<ConditionalOperator>(
                                                  Operand.IgnoreParenImpCasts())
                          ? dereferenced(Operand, address(Operand))
                          : expression(Operand);
  const std::string Part = Object.Pointer.empty()
                               ? text(Object, Level::Postfix) + Path
                               : Object.Pointer + "->" + Path.substr(1);
  Code Item =
      IsPointer ? made(Node, "&" + Part, Level::Unary) : made(Node, Part);
  Item.Object = IsPointer ? Part : "";
  return Item;
}

Code FunctionWriter::cast(const CastExpr &Node) {
  const Expr &Operand = *Node.getSubExpr();
  switch (Node.getCastKind()) {
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    return toBase(Node);
  case CK_NullToPointer:
    if (!isa<ExplicitCastExpr>(Node))
      return made(Node, "0");
    break;
  case CK_FloatingToBoolean: {
    // OpenCL C takes no floating-point condition before "?".
    Code Test = standingFor(Node, expression(Operand));
    const bool IsLoose = Test.Binds > Level::Unary;
    surround(Test, IsLoose ? "((" : "(", IsLoose ? ") != 0)" : " != 0)",
             Level::Postfix);
    return Test;
  }
  case CK_FloatingToIntegral:
  case CK_IntegralCast: {
    // Only a real bit-field would be promoted by its width.
    if (isa<ImplicitCastExpr>(Node) && Operand.getSourceBitField())
      return made(Node, "(" + typeOf(Node) + ")" + text(Operand, Level::Unary),
                  Level::Unary);
    const bool Clamps = Values.mayClamp(Node);
    if (!Clamps && !Values.narrowedIndex(Node))
      break;
    Code Item = standingFor(Node, expression(Operand));
    if (Clamps)
      surround(Item, clamping(Operand.getType(), Node.getType()), ")",
               Level::Postfix);
    else
      hideIndex(Item, Node.getType());
    if (Clamps && Context.getIntWidth(Node.getType()) < 32)
      surround(Item, "(" + Spelled.word(Node.getType()) + ")", "",
               Level::Unary);
    return Item;
  }
  case CK_BaseToDerived: {
    const CXXRecordDecl *Class = Node.getType()->getPointeeCXXRecordDecl();
    Class = Class ? Class : Node.getType()->getAsCXXRecordDecl();
    for (const CXXBaseSpecifier *Base : Node.path()) {
      const CXXRecordDecl *Next = Base->getType()->getAsCXXRecordDecl();
      if (Base->isVirtual() ||
          !Context.getASTRecordLayout(Class).getBaseClassOffset(Next).isZero())
        Whole.refuse("cast from a second base class", "Make it the first base");
      Class = Next;
    }
    break;
  }
  case CK_LValueToRValueBitCast:
    if (const llvm::StringRef To = numberWord(Node.getType());
        !To.empty() && To != "bool" && !numberWord(Operand.getType()).empty())
      return made(Node, "as_" + To.str() + "(" +
                            text(converted(Operand, Operand.getType())) + ")");
    return unsupported(Node);
  case CK_Dynamic:
    return unsupported(Node);
  default:
    break;
  }
  if (!isa<ExplicitCastExpr>(Node) ||
      (Node.isPRValue() && Node.getType()->isRecordType()) ||
      Node.getCastKind() == CK_UserDefinedConversion)
    return standingFor(Node, expression(Operand));
  if (Node.isGLValue()) {
    if (ASTContext::hasSameUnqualifiedType(Node.getType(), Operand.getType()) &&
        !isa<CXXConstCastExpr>(Node))
      return standingFor(Node, expression(Operand));
    return dereferenced(Node, made(Node,
                                   "(" + pointerTo(Node) + ")" +
                                       text(address(Operand), Level::Unary),
                                   Level::Unary));
  }

  const std::string Type = "(" + typeOf(Node) + ")";
  Code Inner = expression(Operand);
  Code Item{.Range = Stream.rangeOf(Node.getSourceRange()),
            .Binds = Level::Unary};
  const bool IsCStyle = isa<CStyleCastExpr>(Node);
  if (IsSynthetic || !Item.Range || !Inner.Range ||
      Inner.Range->First <= Item.Range->First + 1 ||
      (!IsCStyle && (Stream[Inner.Range->First - 1] != "(" ||
                     Inner.Range->Last + 1 != Item.Range->Last)))
    return made(Node, Type + text(Inner, Level::Unary), Level::Unary);
  // A cast in C++'s style leaves its parentheses to the operand.
  const TokenRange Head{Item.Range->First,
                        Inner.Range->First - (IsCStyle ? 1 : 2)};
  std::string Written;
  for (const TokenIndex Index : llvm::seq_inclusive(Head.First, Head.Last))
    append(Written, Stream[Index]);
  if (!IsCStyle || (Written != Type &&
                    !(Written == "(unsigned int)" || Written == "(unsigned)" ||
                      Written == "(unsigned char)")))
    Item.Splices.push_back(Splice::replace(Head, Type));
  adopt(Item, std::move(Inner), IsCStyle ? Level::Unary : Level::Comma);
  return Item;
}

Code FunctionWriter::compute(const Expr &Node) {
  if (std::optional<Code> Index = threadIndex(Node))
    return std::move(*Index);
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(&Node);
      Bound && activeDestructor(Node.getType()) && !HandedOver.contains(Bound))
    return temporaryObject(*Bound);
  if (const auto *Full = dyn_cast<ExprWithCleanups>(&Node))
    return fullExpression(*Full);
  if (std::optional<Code> Update = updateBits(Node))
    return std::move(*Update);
  if (const auto *New = dyn_cast<CXXNewExpr>(&Node);
      New && !New->containsErrors())
    return allocation(*New);
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Node);
      Delete && !Delete->containsErrors())
    return deallocation(*Delete);
  if (const auto *Argument = dyn_cast<SubstNonTypeTemplateParmExpr>(&Node);
      Argument &&
      (isFunctionNumber(Node.getType()) || Node.getType()->isFunctionType()))
    if (const Decl *Named = Argument->getReferencedDeclOfCallee())
      return made(Node, Whole.numberFor(*llvm::cast<NamedDecl>(Named)));
  if (const Expr *Inner = wrappedBy(Node)) {
    const bool IsMade = isa<DeclRefExpr, CXXRewrittenBinaryOperator>(Node);
    const bool Was = std::exchange(IsSynthetic, IsSynthetic || IsMade);
    Code Item = standingFor(Node, expression(*Inner));
    IsSynthetic = Was;
    return Item;
  }
  if (isa<IntegerLiteral, FloatingLiteral, CharacterLiteral,
          CXXBoolLiteralExpr>(Node)) {
    const std::optional<std::string> Text =
        IsSynthetic && isa<IntegerLiteral>(Node)
            ? Constants::fold(Node, Context)
            : Constants::respell(Node, From);
    return Text ? made(Node, *Text) : spliced(Node, Level::Postfix);
  }
  if (const auto *Literal = dyn_cast<StringLiteral>(&Node)) {
    const std::optional<TokenIndex> At = Stream.at(Node.getBeginLoc());
    return At && Stream[*At].starts_with("\"")
               ? spliced(Node, Level::Postfix)
               : made(Node, stringLiteral(Literal->getBytes()));
  }
  if (const auto *Name = dyn_cast<PredefinedExpr>(&Node);
      Name && Name->getFunctionName())
    return made(Node, stringLiteral(Name->getFunctionName()->getBytes()));
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr>(Node))
    return made(Node, "0");
  if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
    return variable(Node, *Named->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(&Node))
    return member(*Member);
  if (isa<CXXThisExpr>(Node))
    return self(Node);
  if (const auto *Cast = dyn_cast<CastExpr>(&Node))
    return cast(*Cast);
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(&Node))
    return expression(*Temporary->getSubExpr());
  if (std::optional<Code> Check = assertion(Node))
    return std::move(*Check);
  if (const auto *Enclosed = dyn_cast<ParenExpr>(&Node))
    return spells(Enclosed->getLParen(), "(") &&
                   spells(Enclosed->getRParen(), ")")
               ? spliced(Node, Level::Postfix)
               : standingFor(Node, expression(*Enclosed->getSubExpr()));
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return unary(*Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return binary(*Binary);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node))
    return conditional(*Choice);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Node))
    return subscript(*Element);
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
    return construct(*Made);
  if (isa<CallExpr>(Node))
    return call(Node);
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(&Node))
    return standingFor(Node, expression(*Literal->getInitializer()));
  if (isa<InitListExpr, LambdaExpr, ImplicitValueInitExpr,
          CXXScalarValueInitExpr>(Node))
    return compoundLiteral(Node, initializer(Node.getType(), Node));
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&Node);
      Size && Size->getKind() == UETT_SizeOf && Size->isArgumentType() &&
      Size->getArgumentType()->isArithmeticType() &&
      !Size->getArgumentType()->isSpecificBuiltinType(BuiltinType::LongDouble))
    return made(Node, "sizeof(" + Spelled.name(Size->getArgumentType()) + ")",
                Level::Unary);
  if (const auto *Block = dyn_cast<StmtExpr>(&Node)) {
    Code Item{.Range = Stream.rangeOf(Node.getSourceRange())};
    statement(Block->getSubStmt(), Item);
    return Item;
  }
  if (const std::optional<std::string> Value = Constants::fold(Node, Context))
    return made(Node, *Value);
  return unsupported(Node);
}

} // namespace decuda::opencl
