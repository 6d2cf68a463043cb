// Addresses, temporaries and initialisation.

#include "FunctionWriter.h"

#include "llvm/Support/SaveAndRestore.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// Whether C reads a list for this type as C++ does, braces left out or not.
bool isPlainData(QualType Type, Types &Spelled) {
  const clang::Type *Element = Type->getBaseElementTypeUnsafe();
  const CXXRecordDecl *Class = Element->getAsCXXRecordDecl();
  if (!Class)
    return !Element->isReferenceType();
  return Class->isAggregate() && Class->getNumBases() == 0 &&
         !Class->isEmpty() && !Class->hasInClassInitializer() &&
         !Spelled.isVector({Element, 0}) &&
         llvm::all_of(Class->fields(), [&](const FieldDecl *Field) {
           return Field->getIdentifier() && !Field->isBitField() &&
                  !isKeyword(Field->getName()) &&
                  isPlainData(Field->getType(), Spelled);
         });
}

bool isZeros(const Expr *Value) {
  const auto *List = dyn_cast_or_null<InitListExpr>(Value);
  return !Value || isa<ImplicitValueInitExpr>(Value) ||
         (List && isZeros(List->getArrayFiller()) &&
          llvm::all_of(List->inits(), isZeros));
}

/// A base or a field of an object that has no name, and so in C no address.
bool isPartOfTemporary(const Expr &Node) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&Node);
  const auto *Member = dyn_cast<MemberExpr>(&Node);
  const Expr *Whole = Cast && !Cast->path_empty()    ? Cast->getSubExpr()
                      : Member && !Member->isArrow() ? Member->getBase()
                                                     : nullptr;
  if (!Whole || !Whole->getType()->isRecordType() ||
      Node.getType()->isArrayType())
    return false;
  Whole = Whole->IgnoreParenNoopCasts(
      Whole->getType()->getAsRecordDecl()->getASTContext());
  return Whole->isPRValue() || isa<MaterializeTemporaryExpr>(Whole) ||
         isPartOfTemporary(*Whole);
}

} // namespace

std::string FunctionWriter::zeroValue(const Expr &Node) {
  return Spelled.zeroValue(Node.getType(), spaces(Solved.value(Node)));
}

Code FunctionWriter::addressOperator(const UnaryOperator &Node) {
  Code Pointer = address(*Node.getSubExpr());
  if (Pointer.Text || !spells(Node.getOperatorLoc(), "&"))
    return standingFor(Node, std::move(Pointer));
  // The operand is C's lvalue too, so the written "&" does for the added one.
  Pointer.Splices.pop_back();
  Pointer.Range = Stream.rangeOf(Node.getSourceRange());
  return Pointer;
}

/// Unless it has new text, the result's last splice is the "&".
Code FunctionWriter::address(const Expr &Node) {
  const auto Text = [&](const Expr *Part) {
    return text(address(*Part), Level::Unary);
  };
  const auto New = [&](const std::string &Pointer, Level Binds) {
    return Code{Stream.rangeOf(Node.getSourceRange()), {}, Pointer, Binds};
  };
  if (Node.getType()->isFunctionType())
    return expression(Node);
  const auto *Named = dyn_cast<DeclRefExpr>(&Node);
  const auto *Member = dyn_cast<MemberExpr>(&Node);
  const Decl *Entity = Named    ? Named->getDecl()
                       : Member ? Member->getMemberDecl()
                                : nullptr;
  const auto *Variable = dyn_cast_or_null<VarDecl>(Entity);
  const bool IsValue =
      Node.isPRValue() || isa<MaterializeTemporaryExpr>(Node) ||
      isPartOfTemporary(Node) || Idling.Zeroed.contains(&Node) ||
      Substitutes.contains(&Node) || threadIndex(Node) ||
      (Variable && storageOf(*Variable) == Storage::Number) ||
      (isa<CallExpr>(Node) && !wrappedBy(Node) &&
       yieldsCopy(llvm::cast<CallExpr>(Node)));
  if (IsValue && Node.getType()->isArrayType())
    Whole.refuse("make an array that has no name", "Declare a variable for it");
  if (IsValue) {
    // Clang gives a compound literal no address space, so none can be pointed
    // to.
    if (activeDestructor(Node.getType()) && !Substitutes.contains(&Node)) {
      // The object that is destroyed later must be the one that is used.
      const Code Object = expression(Node);
      if (Object.Pointer.empty())
        Whole.refuse("use this part of a temporary that has a destructor",
                     "Declare a variable for the object");
      return New(Object.Pointer, Level::Postfix);
    }
    const std::string Name =
        temporary(Node.getType(), Solved.value(Node), "temporary");
    return New("(" + Name + " = " + text(Node) + ", &" + Name + ")",
               Level::Postfix);
  }
  const auto *Cast = dyn_cast<ImplicitCastExpr>(&Node);
  const Expr *Inner = wrappedBy(Node);
  if (isa<ParenExpr>(Node) || (Cast && Cast->getCastKind() == CK_NoOp))
    Inner = llvm::cast<Expr>(*Node.child_begin());
  if (Inner) {
    const llvm::SaveAndRestore Made(IsSynthetic, IsSynthetic || Named);
    return standingFor(Node, address(*Inner));
  }

  if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node))
    return New("(" + text(*Choice->getCond()) + " ? " +
                   Text(Choice->getTrueExpr()) + " : " +
                   Text(Choice->getFalseExpr()) + ")",
               Level::Postfix);
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  const auto *Unary = dyn_cast<UnaryOperator>(&Node);
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Node);
  if (Binary && Binary->isCommaOp())
    return New("(" + text(*Binary->getLHS()) + ", " + Text(Binary->getRHS()) +
                   ")",
               Level::Postfix);
  if (Binary || (Unary && Unary->isIncrementDecrementOp()) ||
      (Call && Call->isAssignmentOp() && Call->getDirectCallee() &&
       (isPlainCopy(*Call->getDirectCallee()) ||
        !Whole.definitionOf(Call->getDirectCallee())))) {
    const Expr *Target = Binary  ? Binary->getLHS()
                         : Unary ? Unary->getSubExpr()
                                 : Call->getArg(0);
    if (Target->HasSideEffects(Context))
      Whole.refuse("refer to the result of this assignment",
                   "Make it a statement of its own");
    return New("(" + text(Node) + ", " + Text(Target) + ")", Level::Postfix);
  }
  // OpenCL C gives the element of a vector no address.
  if (const auto *Field = dyn_cast_or_null<FieldDecl>(Entity);
      Field &&
      Spelled.isVector(Context.getCanonicalTagType(Field->getParent()))) {
    const Expr *Vector = Member->getBase();
    return New(
        "((" + pointerTo(Node) + ")" +
            (Member->isArrow() ? text(*Vector, Level::Unary) : Text(Vector)) +
            " + " + std::to_string(Field->getFieldIndex()) + ")",
        Level::Postfix);
  }
  if (isPassedAsElements(Node))
    return New("(" + pointerTo(Node) + ")" + text(Node, Level::Unary),
               Level::Unary);

  Code Item = expression(Node);
  if (!Item.Pointer.empty())
    return New(Item.Pointer, Level::Postfix);
  const std::string Object =
      Item.Text && Item.Binds == Level::Postfix ? *Item.Text : "";
  surround(Item, "&", "", Level::Unary);
  Item.Object = Object;
  return Item;
}

Code FunctionWriter::reference(const Expr &Node) {
  Code Item = address(Node);
  widen(Item, Node, /*IsAddress=*/true);
  return Item;
}

Code FunctionWriter::bound(QualType Type, const Expr &Value) {
  if (Type->isReferenceType())
    return reference(Value);
  handOver(Value);
  return expression(Value);
}

Code FunctionWriter::compoundLiteral(const Expr &Node, Code Braces) {
  if (!Node.getType()->isScalarType() && !Spelled.isVector(Node.getType()))
    surround(Braces, "(" + typeOf(Node) + ")", "", Level::Postfix);
  return Braces;
}

Code FunctionWriter::list(const InitListExpr &Node) {
  const QualType Type = Node.getType();
  if (isZeros(&Node))
    return made(Node, Spelled.zeros(Type),
                Spelled.isVector(Type) ? Level::Unary : Level::Postfix);
  if (Type->isScalarType() || Node.isStringLiteralInit())
    return standingFor(Node, operand(*Node.getInit(0)));
  if (const RecordDecl *Record = Type->getAsRecordDecl();
      Record &&
      llvm::any_of(Record->fields(), std::mem_fn(&FieldDecl::isBitField)))
    return listWithBits(Node);
  if (Code Item{.Range = Stream.rangeOf(Node.getSourceRange())};
      Item.Range && !IsSynthetic && isPlainData(Type, Spelled) &&
      isZeros(Node.getArrayFiller())) {
    for (const Expr *Value : Node.inits()) {
      // A member that is left out has the place of the list's last token.
      const bool IsLeftOut =
          Value->getBeginLoc() == Node.getEndLoc() && isZeros(Value);
      if (!IsLeftOut && Stream.rangeOf(Value->getSourceRange()))
        adopt(Item, initializer(Value->getType(), *Value));
    }
    return Item;
  }

  std::vector<std::string> Items;
  const RecordDecl *Record = Type->getAsRecordDecl();
  const std::vector<Part> Parts = Whole.Layout.partsSetBy(Node);
  const FieldDecl *Chosen = Node.getInitializedFieldInUnion();
  for (const auto [Index, Value] : llvm::enumerate(Node.inits())) {
    const std::string Name =
        Record ? Spelled.memberName(*Record, Parts[Index]) : "";
    if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(Value))
      forEachNode(Default->getExpr(), [&](const Stmt &Part) {
        if (isa<CXXThisExpr>(Part))
          Whole.refuse("leave out '" + Name +
                           "', whose default uses other members",
                       "Give it a value here");
      });
    if (Spelled.isVector(Type))
      Items.push_back(text(*Value));
    else if (!Record || !Name.empty())
      Items.push_back(
          (Chosen ? "." + Name + " = " : "") +
          text(initializer(Record ? Parts[Index].Type : Value->getType(),
                           *Value)));
  }
  if (const Expr *Filler = Node.getArrayFiller(); !isZeros(Filler))
    Items.resize(Context.getAsConstantArrayType(Type)->getZExtSize(),
                 text(initializer(Filler->getType(), *Filler)));
  const std::string Joined = Items.empty() ? "0" : llvm::join(Items, ", ");
  return Spelled.isVector(Type)
             ? made(Node, "(" + Spelled.word(Type) + ")(" + Joined + ")",
                    Level::Unary)
             : made(Node, "{" + Joined + "}");
}

Code FunctionWriter::initializer(QualType Type, const Expr &Value) {
  if (Type->isReferenceType())
    return reference(Value);
  handOver(Value);
  const Expr *Inner = &Value;
  while (isa<FullExpr, CXXBindTemporaryExpr, CXXDefaultInitExpr>(Inner))
    Inner = wrappedBy(*Inner);
  if (wrappedBy(*Inner) || Idling.Zeroed.contains(Inner))
    return expression(Value);
  if (const auto *List = dyn_cast<InitListExpr>(Inner))
    return standingFor(
        Value, list(List->isSemanticForm() ? *List : *List->getSemanticForm()));
  if (isa<ImplicitValueInitExpr, CXXScalarValueInitExpr>(Inner))
    return made(Value, Spelled.zeros(Inner->getType()),
                Spelled.isVector(Type) ? Level::Unary : Level::Postfix);

  std::vector<std::string> Items;
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Inner)) {
    const llvm::SaveAndRestore Made(IsSynthetic, true);
    for (const auto [Field, Capture] :
         llvm::zip(Lambda->getLambdaClass()->fields(), Lambda->capture_inits()))
      Items.push_back(text(initializer(Field->getType(), *Capture)));
  } else if (const auto *Loop = dyn_cast<ArrayInitLoopExpr>(Inner)) {
    const Expr &Element = *Loop->getSubExpr();
    const Stmt *Index = nullptr;
    // For an array of arrays, this loop's index picks the row that is copied.
    const auto *Row = dyn_cast<ArrayInitLoopExpr>(&Element);
    forEachNode(Row ? Row->getCommonExpr()->getSourceExpr() : &Element,
                [&](const Stmt &Part) {
                  Index =
                      !Index && isa<ArrayInitIndexExpr>(Part) ? &Part : Index;
                });
    const llvm::SaveAndRestore Made(IsSynthetic, true);
    while (Items.size() < Loop->getArraySize().getZExtValue()) {
      Substitutes[Index] = std::to_string(Items.size());
      Items.push_back(text(initializer(Element.getType(), Element)));
    }
  } else if (const auto *Made = dyn_cast<CXXConstructExpr>(Inner);
             Made && Made->getType()->isArrayType()) {
    if (doesNothing(*Made->getConstructor()))
      return made(Value, Spelled.zeros(Type));
    // The braces of inner arrays may be left out.
    Items.resize(Context.getConstantArrayElementCount(
                     Context.getAsConstantArrayType(Made->getType())),
                 text(construct(*Made)));
  } else {
    return expression(Value);
  }
  return made(Value,
              "{" + (Items.empty() ? "0" : llvm::join(Items, ", ")) + "}");
}

Code FunctionWriter::construct(const CXXConstructExpr &Node) {
  if (Node.isElidable() && activeDestructor(Node.getType())) {
    handOver(*Node.getArg(0));
    return standingFor(Node, expression(*Node.getArg(0)));
  }
  if (doesNothing(*Node.getConstructor()))
    return made(Node, zeroValue(Node), Level::Unary);
  return call(Node);
}

/// A statement that gives a member its first value; empty if it gets none.
std::string FunctionWriter::assignment(const std::string &Place, QualType Type,
                                       const Expr &Value) {
  const auto *Made = dyn_cast<CXXConstructExpr>(Value.IgnoreImplicit());
  if (Made && doesNothing(*Made->getConstructor()) &&
      !Made->requiresZeroInitialization())
    return "";
  const ConstantArrayType *Array = Context.getAsConstantArrayType(Type);
  if (!Array)
    return (Place.empty() ? "" : Place + " = ") + text(bound(Type, Value)) +
           ";";
  const Spaces Where = spaces(Solved.value(Value));
  Spaces Behind = Where;
  Behind.insert(Behind.begin(), AddressSpace::Private);
  const std::string Elements =
      "(" +
      Spelled.name(Context.getPointerType(
                       Context.getBaseElementType(Type).getUnqualifiedType()),
                   Behind) +
      ")";
  const std::string Copy = freshName("initial");
  const std::string Index = freshName("index");
  return "{ " + Spelled.declare(Type, Where, Copy).text() + " = " +
         text(initializer(Type, Value)) + "; for (int " + Index + " = 0; " +
         Index + " < " +
         std::to_string(Context.getConstantArrayElementCount(Array)) + "; ++" +
         Index + ") (" + Elements + Place + ")[" + Index + "] = (" + Elements +
         Copy + ")[" + Index + "]; }";
}

} // namespace decuda::opencl
