#include "SourceQueries.h"

#include "decuda/Analysis/Variables.h"
#include "decuda/Lowering/Instances.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// The object whose address, or part of whose address, Pointer is.
const Expr *addressedObject(const Expr *Pointer) {
  Pointer = Pointer->IgnoreParenCasts();
  if (const auto *Sum = dyn_cast<BinaryOperator>(Pointer);
      Sum && Sum->isAdditiveOp())
    return addressedObject(Sum->getLHS());
  const auto *Unary = dyn_cast<UnaryOperator>(Pointer);
  const bool IsAddress = Unary && Unary->getOpcode() == UO_AddrOf;
  if (!IsAddress && !Pointer->getType()->isArrayType())
    return nullptr;
  for (const Expr *Part = IsAddress ? Unary->getSubExpr() : Pointer;;) {
    Part = Part->IgnoreParenImpCasts();
    const auto *Element = dyn_cast<ArraySubscriptExpr>(Part);
    const auto *Member = dyn_cast<MemberExpr>(Part);
    if (Element &&
        Element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType())
      Part = Element->getBase();
    else if (Member && (!Member->isArrow() ||
                        isa<CXXThisExpr>(Member->getBase()->IgnoreImpCasts())))
      Part = Member->getBase();
    else
      return Part;
  }
}

/// Whether `this` is used for more than reaching the object.
bool passesThis(const Stmt *Code) {
  std::ptrdiff_t Loose = 0;
  forEachNode(Code, [&](const Stmt &Node) {
    const Expr *Operand = nullptr;
    if (const auto *Member = dyn_cast<MemberExpr>(&Node))
      Operand = Member->getBase();
    else if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
      Operand = Unary->getSubExpr();
    else if (const auto *Lambda = dyn_cast<LambdaExpr>(&Node))
      Loose += llvm::count_if(Lambda->captures(),
                              std::mem_fn(&LambdaCapture::capturesThis));
    Loose += isa<CXXThisExpr>(Node) ? 1 : 0;
    Loose -=
        Operand && isa<CXXThisExpr>(Operand->IgnoreParenImpCasts()) ? 1 : 0;
  });
  return Loose > 0;
}

/// Whether it holds an atomic or a mutex, and so may change while a method
/// runs.
bool isForThreads(const CXXRecordDecl &Class) {
  if (Class.isInStdNamespace())
    return Class.getName().starts_with("atomic") ||
           Class.getName().ends_with("mutex");
  const auto Holds = [](QualType Type) {
    const CXXRecordDecl *Part =
        Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    return Part && Part->hasDefinition() && isForThreads(*Part);
  };
  return llvm::any_of(
             Class.bases(),
             [&](const auto &Base) { return Holds(Base.getType()); }) ||
         llvm::any_of(Class.fields(), [&](const FieldDecl *Field) {
           return Holds(Field->getType());
         });
}

} // namespace

bool isStandard(QualType Type, llvm::StringRef Name) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && Class->isInStdNamespace() && Class->getName() == Name;
}

bool holdsPointer(QualType Type, const Translation &Unit) {
  Type = Unit.Context.getBaseElementType(Type);
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record || !Record->getDefinition())
    return !Type->isArithmeticType() && !Type->isEnumeralType();
  if (isStandard(Type, "basic_string"))
    return false;
  if (isStandard(Type, "vector")) {
    // A class may hold a vector of itself.
    const QualType Element = templateArgumentsOf(*Record)[0].getAsType();
    return (!isCopy(Element, Unit) &&
            Unit.isOwn(
                *Element->getBaseElementTypeUnsafe()->getAsRecordDecl())) ||
           holdsPointer(Element, Unit);
  }
  const auto *Class = dyn_cast<CXXRecordDecl>(Record->getDefinition());
  return (Class && (Class->isDynamicClass() ||
                    llvm::any_of(Class->bases(),
                                 [&](const auto &Base) {
                                   return holdsPointer(Base.getType(), Unit);
                                 }))) ||
         llvm::any_of(Record->fields(), [&](const FieldDecl *Field) {
           return holdsPointer(Field->getType(), Unit);
         });
}

bool isScopedEnum(QualType Type, const Translation &Unit) {
  const EnumDecl *Enum = Type->getAsEnumDecl();
  // Portable code passes its own to the support crate as numbers.
  return Enum && Enum->isScoped() && Unit.isOwn(*Enum) &&
         !Unit.isPortable(Enum->getLocation());
}

bool isCopy(QualType Type, const Translation &Unit) {
  const RecordDecl *Record =
      Unit.Context.getBaseElementType(Type)->getAsRecordDecl();
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Record);
  if (!Class || !Class->hasDefinition())
    return true;
  if (Class->hasNonTrivialDestructor())
    return false;
  if (!Unit.isOwn(*Class))
    return !Class->hasNonTrivialCopyConstructor();
  return llvm::none_of(Class->ctors(),
                       [](const CXXConstructorDecl *Made) {
                         return Made->isCopyConstructor() &&
                                Made->isUserProvided();
                       }) &&
         llvm::all_of(Class->bases(),
                      [&](const CXXBaseSpecifier &Base) {
                        return isCopy(Base.getType(), Unit);
                      }) &&
         llvm::all_of(Class->fields(), [&](const FieldDecl *Field) {
           return isCopy(Field->getType(), Unit);
         });
}

/// Whether its end may run a destructor of the program's own. Open holds the
/// classes that are being asked about, since a class may hold a vector of
/// itself.
static bool endsVisibly(QualType Type, const Translation &Unit,
                        llvm::SmallVector<const Decl *> Open = {}) {
  const CXXDestructorDecl *Destructor = destructorOf(Type);
  if (!Destructor || llvm::is_contained(Open, Destructor))
    return false;
  Open.push_back(Destructor);
  const CXXRecordDecl &Class = *Destructor->getParent();
  const auto Ends = [&](QualType Part) {
    return endsVisibly(Part, Unit, Open);
  };
  if (!Unit.isOwn(Class)) {
    // Some units may know only the name of what a smart pointer owns.
    const bool IsPointer = Class.getName().ends_with("_ptr");
    return llvm::any_of(
        templateArgumentsOf(Class), [&](const TemplateArgument &Argument) {
          if (Argument.getKind() != TemplateArgument::Type)
            return false;
          const RecordDecl *Held =
              Unit.Context.getBaseElementType(Argument.getAsType())
                  ->getAsRecordDecl();
          return (IsPointer && Held && Unit.isOwn(*Held)) ||
                 Ends(Argument.getAsType());
        });
  }
  return !Unit.isPortable(Destructor->getLocation()) &&
         ((Destructor->isUserProvided() &&
           !(Destructor->isInlined() && Destructor->hasTrivialBody())) ||
          llvm::any_of(
              Class.bases(),
              [&](const auto &Base) { return Ends(Base.getType()); }) ||
          llvm::any_of(Class.fields(), [&](const FieldDecl *Field) {
            return Ends(Field->getType());
          }));
}

static size_t basesThatEnd(llvm::ArrayRef<CXXBaseSpecifier> Bases,
                           const Translation &Unit) {
  return llvm::count_if(Bases, [&](const CXXBaseSpecifier &Base) {
    return endsVisibly(Base.getType(), Unit);
  });
}

bool isDroppedByHand(const FieldDecl &Field, const Translation &Unit) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Field.getParent());
  return Class && !Class->isUnion() && !Class->isLambda() &&
         endsVisibly(Field.getType(), Unit) &&
         (basesThatEnd({Class->bases_begin(), Class->bases_end()}, Unit) > 0 ||
          llvm::any_of(Class->fields(), [&](const FieldDecl *Other) {
            return Other != &Field && endsVisibly(Other->getType(), Unit);
          }));
}

bool isDroppedByHand(const CXXRecordDecl &Class, const CXXBaseSpecifier &Base,
                     const Translation &Unit) {
  return !Base.isVirtual() && endsVisibly(Base.getType(), Unit) &&
         basesThatEnd({Class.bases_begin(), &Base}, Unit) > 0;
}

bool isPairThatEnds(const NamedDecl &Entity, const Translation &Unit) {
  return Entity.isInStdNamespace() && Entity.getName() == "pair" &&
         llvm::all_of(templateArgumentsOf(Entity), [&](const auto &Part) {
           return endsVisibly(Part.getAsType(), Unit);
         });
}

bool isBackwardsArray(QualType Type, const Translation &Unit) {
  return isStandard(Type, "array") && endsVisibly(Type, Unit) &&
         !templateArgumentsOf(*Type->getAsRecordDecl())[0]
              .getAsType()
              ->isArrayType();
}

std::optional<ObjectArray> arrayThatEnds(QualType Type,
                                         const Translation &Unit) {
  if (isBackwardsArray(Type, Unit))
    return std::nullopt;
  ObjectArray Flat{Type, 1};
  while (true) {
    const CXXRecordDecl *Class = Flat.Element->getAsCXXRecordDecl();
    if (const auto *Array = Unit.Context.getAsConstantArrayType(Flat.Element))
      Flat = {Array->getElementType(), Flat.Count * Array->getZExtSize()};
    else if (isStandard(Flat.Element, "array"))
      Flat = {
          templateArgumentsOf(*Class)[0].getAsType(),
          Flat.Count *
              templateArgumentsOf(*Class)[1].getAsIntegral().getZExtValue()};
    else
      break;
  }
  return Flat.Count > 1 && endsVisibly(Flat.Element, Unit) ? std::optional(Flat)
                                                           : std::nullopt;
}

bool isConst(QualType Type, const ASTContext &Context) {
  return Context.getBaseElementType(Type).isConstQualified();
}

bool lendsMutably(const Expr &Node) {
  llvm::DenseSet<const Expr *> Indexed;
  return contains<Expr>(&Node, [&](const Expr &Part) {
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Part))
      Indexed.insert(Element->getBase());
    const auto *Cast = dyn_cast<CastExpr>(&Part);
    const auto *Unary = dyn_cast<UnaryOperator>(&Part);
    return ((Cast && Cast->getCastKind() == CK_ArrayToPointerDecay &&
             !Indexed.contains(Cast)) ||
            (Unary && Unary->getOpcode() == UO_AddrOf)) &&
           !Part.getType()->getPointeeType().isConstQualified();
  });
}

Receiver receiverOf(const CXXMethodDecl &Method, const Translation &Unit) {
  const CXXRecordDecl &Class = *Method.getParent();
  if (Method.isStatic() || isa<CXXConstructorDecl>(Method) ||
      (Class.isLambda() && Class.field_empty()))
    return Receiver::None;
  // Every unit must come to the same answer, so all must see the body.
  const FunctionDecl *Definition = Method.getDefinition();
  if (!Definition || Method.isVirtual() || !Definition->isInlined() ||
      Class.hasMutableFields() || Method.isVolatile() || isForThreads(Class) ||
      passesThis(Definition->getBody()))
    return Receiver::Pointer;
  if (const DeviceFunction *Facts = Unit.Device.find(Definition);
      Facts && Facts->Waits != Team::None)
    return Receiver::Pointer;
  for (const ParmVarDecl *Parameter : Method.parameters())
    if (const QualType Pointee = Parameter->getType()->getPointeeType();
        !Pointee.isNull() && !(Method.isConst() && Pointee.isConstQualified()))
      return Receiver::Pointer;
  return Receiver::Reference;
}

bool keepsOwnAddress(const CXXConstructorDecl &Constructor) {
  const auto IsOwnAddress = [](const Expr *Value) {
    return !Value->getType().isNull() && Value->getType()->isPointerType() &&
           (isa<CXXThisExpr>(Value->IgnoreParenCasts()) ||
            isa_and_nonnull<CXXThisExpr>(addressedObject(Value)));
  };
  // An object on the heap outlives the constructor that tells it the address.
  bool TellsNewObject = false;
  forEachNodeOf(Constructor, [&](const Stmt &Node) {
    const auto *New = dyn_cast<CXXNewExpr>(&Node);
    if (const CXXConstructExpr *Made = New ? New->getConstructExpr() : nullptr)
      TellsNewObject |= llvm::any_of(Made->arguments(), [](const Expr *Value) {
        return isa<CXXThisExpr>(Value->IgnoreParenCasts());
      });
  });
  return TellsNewObject ||
         llvm::any_of(Constructor.inits(),
                      [&](const CXXCtorInitializer *Initializer) {
                        return IsOwnAddress(Initializer->getInit());
                      }) ||
         contains<BinaryOperator>(
             Constructor.getBody(), [&](const BinaryOperator &Binary) {
               const VarDecl *Target = variableIn(Binary.getLHS());
               return Binary.getOpcode() == BO_Assign &&
                      !(Target && Target->hasLocalStorage()) &&
                      IsOwnAddress(Binary.getRHS());
             });
}

bool isNamedConstant(const VarDecl &Variable) {
  const VarDecl *Initialized = Variable.getInitializingDeclaration();
  const QualType Type = Variable.getType();
  return Type.isConstQualified() && !Type.isVolatileQualified() &&
         (Type->isArithmeticType() || Type->isEnumeralType()) && Initialized &&
         Initialized->hasInit() &&
         !Initialized->getInit()->isValueDependent() &&
         Initialized->evaluateValue() &&
         (!spaceOf(Variable) || Variable.isConstexpr());
}

const VarDecl *variableIn(const Expr *Node) {
  const auto *Named =
      Node ? dyn_cast<DeclRefExpr>(Node->IgnoreParenImpCasts()) : nullptr;
  return Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
}

bool mentions(const Stmt *Code, const ValueDecl *Entity) {
  return contains<DeclRefExpr>(Code, [&](const DeclRefExpr &Named) {
    return Named.getDecl() == Entity;
  });
}

bool isUpdate(const Expr &Node) {
  const auto *Unary = dyn_cast<UnaryOperator>(&Node);
  const auto *Binary = dyn_cast<BinaryOperator>(&Node);
  return (Unary && Unary->isIncrementDecrementOp()) ||
         (Binary && Binary->isAssignmentOp());
}

bool changesState(const Expr &Node) {
  return contains<Expr>(&Node, [](const Expr &Part) {
    if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Part);
        Call && Call->getOperator() == OO_Subscript &&
        Call->getDirectCallee()->getParent()->getParent()->isStdNamespace())
      return false;
    return isUpdate(Part) || isa<CallExpr, CXXNewExpr, StmtExpr>(Part);
  });
}

const Expr &unwrapped(const Expr &Node) {
  const Expr *Inner = Node.IgnoreParens();
  if (const auto *Full = dyn_cast<FullExpr>(Inner))
    Inner = Full->getSubExpr();
  else if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(Inner))
    Inner = Bound->getSubExpr();
  else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(Inner))
    Inner = Argument->getExpr();
  else if (const auto *Member = dyn_cast<CXXDefaultInitExpr>(Inner))
    Inner = Member->getExpr();
  else if (const auto *Given = dyn_cast<SubstNonTypeTemplateParmExpr>(Inner))
    Inner = Given->getReplacement();
  else if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(Inner))
    Inner = Rewritten->getSemanticForm();
  else if (const auto *Cast = dyn_cast<CastExpr>(Inner);
           Cast && (Cast->getCastKind() == CK_ConstructorConversion ||
                    Cast->getCastKind() == CK_UserDefinedConversion ||
                    (Cast->getCastKind() == CK_NoOp &&
                     (Cast->isGLValue() ? isa<ImplicitCastExpr>(Cast)
                                        : Cast->getType()->isRecordType()))))
    Inner = Cast->getSubExpr();
  return Inner == &Node ? *Inner : unwrapped(*Inner);
}

/// Reading a choice between two variables only reads them.
static void addRead(const Expr &Place, llvm::DenseSet<const Expr *> &Read) {
  Read.insert(Place.IgnoreParens());
  if (const auto *Choice =
          dyn_cast<ConditionalOperator>(Place.IgnoreParens())) {
    addRead(*Choice->getTrueExpr(), Read);
    addRead(*Choice->getFalseExpr(), Read);
  }
}

LocalUses::LocalUses(const Stmt *Code) {
  llvm::DenseSet<const Expr *> Accounted;
  std::vector<const DeclRefExpr *> All;
  forEachNode(Code, [&](const Stmt &Node) {
    const Expr *Target = nullptr;
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Node)) {
      All.push_back(Named);
    } else if (const auto *Lambda = dyn_cast<LambdaExpr>(&Node)) {
      for (const LambdaCapture &Capture : Lambda->captures())
        if (Capture.getCaptureKind() == LCK_ByRef)
          Escaped.insert(dyn_cast<VarDecl>(Capture.getCapturedVar()));
    } else if (const auto *Unary = dyn_cast<UnaryOperator>(&Node)) {
      Target = Unary->isIncrementDecrementOp() ? Unary->getSubExpr() : nullptr;
    } else if (const auto *Binary = dyn_cast<BinaryOperator>(&Node)) {
      Target = Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
    } else if (const auto *Cast = dyn_cast<CastExpr>(&Node)) {
      const Expr *Operand = Cast->getSubExpr();
      const bool IsPointer = Cast->getCastKind() == CK_BitCast;
      if (Cast->getCastKind() == CK_LValueToRValue ||
          (Cast->getCastKind() == CK_NoOp && Cast->isGLValue() &&
           Cast->getType().isConstQualified())) {
        addRead(*Operand, Accounted);
      } else if (IsPointer || Cast->getCastKind() == CK_LValueBitCast) {
        const QualType To =
            IsPointer ? Cast->getType()->getPointeeType() : Cast->getType();
        const Expr *Object = IsPointer ? addressedObject(Operand) : Operand;
        while (const auto *Element = dyn_cast_or_null<ArraySubscriptExpr>(
                   Object ? Object->IgnoreParenImpCasts() : nullptr))
          Object = Element->getBase();
        const VarDecl *Variable = variableIn(Object);
        if (Variable && !To.isNull() && !To->isIncompleteType() &&
            !Variable->getType()->isPointerOrReferenceType() &&
            Variable->getASTContext().getTypeAlign(To) >
                Variable->getASTContext().getTypeAlign(Variable->getType()))
          Realigned.insert(Variable);
      }
    }
    if (Target && isa<DeclRefExpr>(Target->IgnoreParens())) {
      Accounted.insert(Target->IgnoreParens());
      Assigned.insert(variableIn(Target));
    }
  });
  for (const DeclRefExpr *Named : All)
    if (const VarDecl *Variable = variableIn(Named);
        Variable && !Accounted.contains(Named) &&
        !Variable->getType().isConstQualified())
      Escaped.insert(Variable);
}

} // namespace decuda::rust
