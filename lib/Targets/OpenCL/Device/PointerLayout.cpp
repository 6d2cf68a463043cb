#include "PointerLayout.h"

#include "decuda/Analysis/DeviceCode.h"

namespace decuda::opencl {
using namespace clang;

namespace {

const RecordDecl *definitionOf(QualType Type) {
  const RecordDecl *Record = Type->getAsRecordDecl();
  return Record ? Record->getDefinition() : nullptr;
}

std::vector<Part> listParts(const RecordDecl &Record) {
  std::vector<Part> All;
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      All.push_back({Base.getType()});
  for (const FieldDecl *Field : Record.fields())
    All.push_back({Field->getType(), Field});
  return All;
}

/// The variable that an lvalue is, or is a field of.
const VarDecl *variableOf(const Expr *Place) {
  Place = Place->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Place))
    return Member->isArrow() ||
                   Member->getMemberDecl()->getType()->isReferenceType()
               ? nullptr
               : variableOf(Member->getBase());
  const auto *Named = dyn_cast<DeclRefExpr>(Place);
  return Named && !Named->refersToEnclosingVariableOrCapture()
             ? dyn_cast<VarDecl>(Named->getDecl())
             : nullptr;
}

bool isOwnValue(const Expr *Place) {
  const VarDecl *Variable = variableOf(Place);
  return Variable && Variable->hasLocalStorage() &&
         !Variable->getType()->isReferenceType();
}

/// The glvalues that a statement returns or binds, and those they are part of.
void forEachResult(const Stmt *Node,
                   llvm::function_ref<void(const Stmt &)> Visit) {
  const auto *Value = dyn_cast_or_null<Expr>(Node);
  if (!Node || (Value && Value->isPRValue()))
    return;
  Visit(*Node);
  if (!isa<CallExpr>(Node))
    for (const Stmt *Child : Node->children())
      forEachResult(Child, Visit);
}

/// A reference to something small that has no address worth keeping.
bool isCopyable(QualType Type, const ASTContext &Context) {
  if (!Type->isReferenceType())
    return false;
  const QualType Value = Type->getPointeeType();
  if (!Value.isConstQualified() || Value.isVolatileQualified())
    return false;
  const RecordDecl *Record = definitionOf(Value);
  return Value->isScalarType() ||
         (Record && !Record->isInvalidDecl() &&
          Value.isTriviallyCopyableType(Context) &&
          Context.getTypeSizeInChars(Value).getQuantity() <= 32 &&
          llvm::all_of(Record->fields(), [](const FieldDecl *Field) {
            return Field->getType()->isArithmeticType() && !Field->isMutable();
          }));
}

} // namespace

llvm::StringRef spaceName(AddressSpace Where) {
  constexpr std::array Names = {"global", "local", "constant", "private",
                                "generic"};
  return Names[static_cast<size_t>(Where)];
}

bool PointerLayout::leadsTo(QualType Type, const RecordDecl &Record,
                            llvm::DenseSet<const RecordDecl *> &Seen) {
  if (Type->isPointerOrReferenceType())
    return leadsTo(Type->getPointeeType(), Record, Seen);
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return leadsTo(Array->getElementType(), Record, Seen);
  const RecordDecl *Next = definitionOf(Type);
  return Next && (Next == &Record ||
                  (Seen.insert(Next).second &&
                   llvm::any_of(listParts(*Next), [&](const Part &Item) {
                     return leadsTo(Item.Type, Record, Seen);
                   })));
}

std::vector<Part> PointerLayout::partsOf(const RecordDecl &Record) {
  if (const auto Known = Parts.find(&Record); Known != Parts.end())
    return Known->second;
  std::vector<Part> All = listParts(Record);
  llvm::DenseSet<const RecordDecl *> Seen;
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  if (Class && Class->hasDefinition() && Class->isDynamicClass()) {
    for (Part &Item : All)
      for (QualType Next(Item.Type->getBaseElementTypeUnsafe(), 0);
           Next->isPointerType() && !isFunctionNumber(Next) &&
           Item.Fixed.size() < GenericDepth;
           Next = Next->getPointeeType())
        Item.Fixed.push_back(AddressSpace::Generic);
  } else if (llvm::none_of(All, [&](const Part &Item) {
               return leadsTo(Item.Type, Record, Seen);
             })) {
    unsigned Next = 0;
    for (Part &Item : All) {
      Item.FirstSlot = Next;
      Next += Item.Slots = slotCount(Item.Type);
    }
  }
  return Parts[&Record] = std::move(All);
}

std::vector<Part> PointerLayout::partsSetBy(const InitListExpr &List) {
  if (const FieldDecl *Chosen = List.getInitializedFieldInUnion())
    return {partOf(*Chosen)};
  const RecordDecl *Record = List.getType()->getAsRecordDecl();
  std::vector<Part> All = Record ? partsOf(*Record) : std::vector<Part>();
  llvm::erase_if(All, [](const Part &Item) {
    return Item.Field && Item.Field->isUnnamedBitField();
  });
  return All;
}

Part PointerLayout::partOf(const FieldDecl &Field) {
  const std::vector<Part> All = partsOf(*Field.getParent());
  return *llvm::find_if(All,
                        [&](const Part &Item) { return Item.Field == &Field; });
}

Part PointerLayout::partOf(const CXXRecordDecl &Derived, QualType Base) {
  for (const Part &Item : partsOf(*Derived.getDefinition()))
    if (!Item.Field && ASTContext::hasSameUnqualifiedType(Item.Type, Base))
      return Item;
  return {Base};
}

unsigned PointerLayout::slotCount(QualType Type) {
  if (Type.isNull() || isFunctionNumber(Type))
    return 0;
  if (Type->isPointerOrReferenceType())
    return 1 + slotCount(Type->getPointeeType());
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return slotCount(Array->getElementType());
  const RecordDecl *Record = definitionOf(Type);
  const std::vector<Part> All = Record ? partsOf(*Record) : std::vector<Part>();
  return All.empty() ? 0 : All.back().FirstSlot + All.back().Slots;
}

bool PointerLayout::onlyReads(const Stmt &Node, const FunctionDecl &Function) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return !Binary->isAssignmentOp() || isOwnValue(Binary->getLHS());
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return (!Unary->isIncrementDecrementOp() &&
            Unary->getOpcode() != UO_AddrOf) ||
           isOwnValue(Unary->getSubExpr());
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(&Node))
    return !Cast->isGLValue();
  if (!isa<CallExpr, CXXConstructExpr>(Node))
    return !isa<LambdaExpr, AsmStmt, CXXNewExpr, CXXDeleteExpr>(Node);
  if (virtualCallee(cast<Expr>(Node)) ||
      destructorOf(cast<Expr>(Node).getType()))
    return false;
  const CallParts Call = partsOfCall(cast<Expr>(Node));
  if (!Call.Callee || Call.Callee == &Function)
    return false;
  if (isPlainCopy(*Call.Callee))
    return !Call.Object || isOwnValue(Call.Object);
  if (const FunctionDecl *Definition = Call.Callee->getDefinition();
      Definition &&
      !Function.getASTContext().getSourceManager().isInSystemHeader(
          Definition->getLocation()))
    return onlyReads(*Definition);
  // What has no body here is CUDA's or the library's.
  return (isa<CXXConstructExpr>(Node) ||
          !Call.Callee->getReturnType()->isVoidType()) &&
         llvm::all_of(Call.Arguments, [](const Expr *Argument) {
           return !Argument->getType()->isPointerType() &&
                  (Argument->isPRValue() ||
                   Argument->getType().isConstQualified());
         });
}

bool PointerLayout::onlyReads(const FunctionDecl &Function) {
  if (const auto [Known, IsNew] = Readers.try_emplace(&Function, false); !IsNew)
    return Known->second;
  bool Reads = Function.hasBody() && !NeedsReferences(Function);
  const auto Check = [&](const Stmt &Node) {
    Reads = Reads && onlyReads(Node, Function);
  };
  forEachNode(Function.getBody(), Check);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    for (const CXXCtorInitializer *Item : Constructor->inits()) {
      Reads &= !Item->getInit()->isGLValue();
      forEachNode(Item->getInit(), Check);
    }
  return Readers[&Function] = Reads;
}

QualType PointerLayout::typeOf(const ValueDecl &Variable) {
  const QualType Type = Variable.getType();
  const auto *Function = dyn_cast<FunctionDecl>(Variable.getDeclContext());
  if (!isa<ParmVarDecl>(Variable) || !Function ||
      !isCopyable(Type, Variable.getASTContext()) || !onlyReads(*Function))
    return Type;
  // A result that can hold a reference might hold this one.
  const QualType Result = Function->getReturnType();
  const bool IsOwnResult =
      !Function->isCXXInstanceMember() && ASTContext::hasSameType(Result, Type);
  return IsOwnResult || (Result->isRecordType() ? slotCount(Result) == 0
                                                : !Result->isReferenceType())
             ? Type->getPointeeType()
             : Type;
}

/// A pointer to the copy that a callee gives would not outlive the function.
bool PointerLayout::passesOnCopy(const FunctionDecl &Function) {
  if (const auto [Known, IsNew] = Passers.try_emplace(&Function, false); !IsNew)
    return Known->second;
  bool Passes = false;
  const auto Check = [&](const Stmt &Node) {
    const auto *Call = dyn_cast<CallExpr>(&Node);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (!Callee || !Call->isGLValue() || !Call->getType().isConstQualified())
      return;
    Passes |= Callee->isInStdNamespace() ||
              (Callee->hasBody() &&
               !resultOf(*Callee->getDefinition())->isReferenceType());
  };
  // The copy may be returned at once, or through a local reference.
  forEachNode(Function.getBody(), [&](const Stmt &Node) {
    if (isa<ReturnStmt, DeclStmt>(Node))
      forEachResult(&Node, Check);
  });
  return Passers[&Function] = Passes;
}

QualType PointerLayout::resultOf(const FunctionDecl &Function) {
  const QualType Result = Function.getReturnType();
  const bool IsCopy =
      Result->isReferenceType() &&
      (llvm::any_of(Function.parameters(),
                    [&](const ParmVarDecl *Parameter) {
                      return typeOf(*Parameter) != Parameter->getType();
                    }) ||
       (isCopyable(Result, Function.getASTContext()) &&
        passesOnCopy(Function)));
  return IsCopy ? Result->getPointeeType().getUnqualifiedType() : Result;
}

bool doesNothing(const CXXMethodDecl &Method) {
  if (Method.getNumParams() > 0 || Method.isTrivial())
    return Method.getNumParams() == 0;
  const auto *Definition = Method.getDefinition();
  if (!Definition || !Definition->hasTrivialBody())
    return false;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    return !Method.getParent()->isDynamicClass() &&
           llvm::all_of(Constructor->inits(), [](const auto *Item) {
             const auto *Made = dyn_cast<CXXConstructExpr>(Item->getInit());
             return Made && !Made->requiresZeroInitialization() &&
                    doesNothing(*Made->getConstructor());
           });
  return llvm::all_of(listParts(*Method.getParent()), [](const Part &Item) {
    const auto *Class =
        Item.Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    return !Class || Class->hasTrivialDestructor() ||
           doesNothing(*Class->getDestructor());
  });
}

const CXXDestructorDecl *activeDestructor(QualType Type) {
  const CXXDestructorDecl *Destructor = destructorOf(Type);
  return Destructor && !doesNothing(*Destructor) ? Destructor : nullptr;
}

bool isFunctionNumber(QualType Type) {
  return Type->isFunctionPointerType() || Type->isFunctionReferenceType();
}

} // namespace decuda::opencl
