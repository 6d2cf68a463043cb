#include "Borrows.h"

#include "Stores.h"
#include "decuda/Analysis/Matching.h"

#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Its elements are on the heap, so what its methods give is not part of it.
bool isContainer(QualType Type) {
  return isStandard(Type, "vector") || isStandard(Type, "basic_string");
}

/// The expression that names the whole of which Node names a part.
const Expr &wholeOf(const Expr &Part) {
  const Expr &Node = unwrapped(Part);
  const Expr *Inner = nullptr;
  if (const auto *Member = dyn_cast<MemberExpr>(&Node)) {
    if (!Member->isArrow() && isa<FieldDecl>(Member->getMemberDecl()) &&
        !Member->getMemberDecl()->getType()->isReferenceType())
      Inner = Member->getBase();
  } else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Node)) {
    if (Element->getBase()->IgnoreImpCasts()->getType()->isArrayType())
      Inner = Element->getBase()->IgnoreImpCasts();
  } else if (const auto *Cast = dyn_cast<ImplicitCastExpr>(&Node)) {
    if (Cast->isGLValue())
      Inner = Cast->getSubExpr();
  }
  return Inner ? wholeOf(*Inner) : Node;
}

const VarDecl *localIn(const Expr &Part) {
  const auto *Named = dyn_cast<DeclRefExpr>(&wholeOf(Part));
  const VarDecl *Variable = variableIn(Named);
  return Variable && Variable->hasLocalStorage() &&
                 !Named->refersToEnclosingVariableOrCapture()
             ? Variable
             : nullptr;
}

bool isConstReference(QualType Type) {
  return Type->isReferenceType() && Type->getPointeeType().isConstQualified();
}

/// A call or a construction, with the object apart from the arguments.
struct Operands {
  explicit Operands(const Expr &Node) {
    if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node)) {
      Callee = Made->getConstructor();
      Arguments = {Made->getArgs(), Made->getNumArgs()};
      return;
    }
    const auto &Call = cast<CallExpr>(Node);
    Callee = Call.getDirectCallee();
    Arguments = {Call.getArgs(), Call.getNumArgs()};
    if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call))
      Object = Member->getImplicitObjectArgument();
    else if (isa<CXXOperatorCallExpr>(Call) &&
             isa_and_nonnull<CXXMethodDecl>(Callee))
      Object = Arguments.consume_front();
  }

  bool changesObject() const {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Callee);
    return Object && !(Method && Method->isConst()) &&
           !(Method && Method->getOverloadedOperator() == OO_Subscript &&
             isContainer(Object->getType()));
  }

  const FunctionDecl *Callee = nullptr;
  const Expr *Object = nullptr;
  llvm::ArrayRef<const Expr *> Arguments;
};

bool isCall(const Stmt &Node) { return isa<CallExpr, CXXConstructExpr>(Node); }

bool isLentMutably(const Expr &Argument) {
  return Argument.isGLValue() && !Argument.getType().isConstQualified() &&
         !isa<MaterializeTemporaryExpr>(wholeOf(Argument));
}

/// Whether the borrow checker would see it change some variable.
bool mayChangeVariable(const Expr &Node) {
  return lendsMutably(Node) || contains<Expr>(&Node, [](const Expr &Part) {
           if (!isCall(Part))
             return isUpdate(Part) || isa<LambdaExpr>(Part);
           const Operands Call(Part);
           return Call.changesObject() ||
                  llvm::any_of(Call.Arguments, [](const Expr *Argument) {
                    return isLentMutably(*Argument);
                  });
         });
}

bool shareVariable(const Expr &First, const Expr &Second) {
  return (contains<CXXThisExpr>(&First) && contains<CXXThisExpr>(&Second)) ||
         contains<DeclRefExpr>(&First, [&](const DeclRefExpr &Named) {
           return variableIn(&Named) &&
                  (mentions(&Second, Named.getDecl()) ||
                   Named.refersToEnclosingVariableOrCapture());
         });
}

class BorrowFinder {
public:
  explicit BorrowFinder(const Translation &Unit) : Unit(Unit) {}

  llvm::DenseSet<const ParmVarDecl *> run() {
    for (const Decl *Top : Unit.Context.getTraversalScope())
      collect(*Top);
    llvm::SmallPtrSet<const ParmVarDecl *, 16> Found;
    for (const FunctionDecl *Function : Functions)
      for (const ParmVarDecl *Parameter : Function->parameters())
        if (isCandidate(*Parameter, *Function))
          Found.insert(Parameter);
    if (Found.empty())
      return {};
    for (const FunctionDecl *Function : Functions) {
      visit(Function->getBody(), Use::Passing);
      if (const auto *Made = dyn_cast<CXXConstructorDecl>(Function))
        for (const CXXCtorInitializer *Next : Made->inits())
          visit(Next->getInit(), Use::Kept);
    }
    for (const Expr *Value : Initializers)
      visit(Value, Use::Kept);
    spreadExposure();
    Found.remove_if([&](const ParmVarDecl *Parameter) {
      const auto &Function = *cast<FunctionDecl>(Parameter->getDeclContext());
      return Exposed.contains(Parameter) || Refused.contains(Parameter) ||
             Addressed.contains(&Function) || !hasKnownCallers(Function) ||
             // Algorithms and containers call these too.
             (Function.isOverloadedOperator() &&
              llvm::is_contained({OO_Call, OO_Less, OO_Greater, OO_EqualEqual},
                                 Function.getOverloadedOperator()) &&
              !isSteady(*Parameter));
    });
    while (dropShared(Found)) {
    }
    return {Found.begin(), Found.end()};
  }

private:
  /// What becomes of the address of a place.
  enum class Use : std::uint8_t { Passing, Kept };

  void collect(const Decl &Entity) {
    const auto CollectInstances = [&](const auto *Template) {
      if (Template && Template->isCanonicalDecl())
        for (const Decl *Instance : Template->specializations())
          collect(*Instance);
    };
    CollectInstances(dyn_cast<FunctionTemplateDecl>(&Entity));
    CollectInstances(dyn_cast<ClassTemplateDecl>(&Entity));
    CollectInstances(dyn_cast<VarTemplateDecl>(&Entity));
    if (const auto *Friend = dyn_cast<FriendDecl>(&Entity);
        Friend && Friend->getFriendDecl())
      collect(*Friend->getFriendDecl());
    if (Entity.isTemplated() || Entity.isInvalidDecl())
      return;
    const Decl *Scope = &Entity;
    if (const auto *Function = dyn_cast<FunctionDecl>(&Entity)) {
      const FunctionDecl *Definition = Function->getDefinition();
      if (!Definition || !Definition->getBody() ||
          !Functions.insert(Definition))
        return;
      Scope = Definition;
      HasMain |= Definition->isMain();
    } else if (const auto *Variable = dyn_cast<VarDecl>(&Entity)) {
      if (!Variable->isLocalVarDeclOrParm())
        Initializers.push_back(Variable->getInit());
    } else if (const auto *Field = dyn_cast<FieldDecl>(&Entity)) {
      Initializers.push_back(Field->getInClassInitializer());
    }
    if (const auto *Members = dyn_cast<DeclContext>(Scope))
      for (const Decl *Member : Members->decls())
        if (Unit.siteOf(Member->getLocation()))
          collect(*Member);
  }

  bool isCandidate(const ParmVarDecl &Parameter,
                   const FunctionDecl &Function) const {
    if (!Parameter.getType()->isLValueReferenceType())
      return false;
    const QualType Type = Parameter.getType()->getPointeeType();
    const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
    const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
    return !Type.isVolatileQualified() && !Type->isIncompleteType() &&
           (Type->isScalarType() || isContainer(Type) ||
            (Class && !Class->hasMutableFields() && !Class->isPolymorphic() &&
             (Unit.isOwn(*Class) ||
              originOf(Unit.Out.Unit, *Class) == Origin::Cuda))) &&
           !Function.isImplicit() && !Function.isDefaulted() &&
           !Function.hasAttr<CUDAGlobalAttr>() && !Parameter.hasDefaultArg() &&
           !Unit.isPortable(writtenForm(Function).getLocation()) &&
           !(Method &&
             (isa<CXXConstructorDecl>(Method) || Method->isVirtual() ||
              Method->getParent()->isLambda()));
  }

  /// Whether only this unit's code calls this definition.
  bool hasKnownCallers(const FunctionDecl &Function) const {
    const auto Written = Unit.siteOf(writtenForm(Function).getLocation());
    // Each unit that uses a header's template has its own instance.
    const bool IsPerUnit =
        Function.getTemplateSpecializationKind() == TSK_ImplicitInstantiation &&
        Written && Written->File != &Unit.Out.Unit.Sources.mainFile();
    return !Function.isExternallyVisible() || Function.isInlined() ||
           IsPerUnit ||
           (HasMain && !CallsOtherUnit && !isa<CXXMethodDecl>(Function));
  }

  /// A loop after a directive, which may be OpenMP's.
  bool mayBeParallel(const Stmt &Node) const {
    const auto At =
        isa<ForStmt>(Node) ? Unit.siteOf(Node.getBeginLoc()) : std::nullopt;
    return At && At->source().directiveAround(At->Token - 1) &&
           llvm::StringRef(At->File->Text).contains("parallel");
  }

  void visit(const Stmt *Whole, Use How) {
    const auto *Value = dyn_cast_or_null<Expr>(Whole);
    if (!Value) {
      const auto *Loop = dyn_cast_or_null<CXXForRangeStmt>(Whole);
      if (Loop && Loop->getRangeInit() &&
          isContainer(Loop->getRangeInit()->getType())) {
        visit(Loop->getInit(), Use::Passing);
        visit(Loop->getRangeInit(), Use::Passing);
        visit(Loop->getLoopVarStmt(), Use::Passing);
        visit(Loop->getBody(), Use::Passing);
      } else if (Whole) {
        const llvm::SaveAndRestore Threads(
            IsInThreads, IsInThreads || mayBeParallel(*Whole));
        for (const Stmt *Child : Whole->children())
          visit(Child, isa<DeclStmt, ReturnStmt, AsmStmt>(Whole)
                           ? Use::Kept
                           : Use::Passing);
      }
      return;
    }
    const Expr &Node = unwrapped(*Value);
    if (const auto *Named = dyn_cast<DeclRefExpr>(&Node)) {
      if (const auto *Function = dyn_cast<FunctionDecl>(Named->getDecl()))
        Addressed.insert(Function->getDefinition());
      else if (How == Use::Kept)
        Exposed.insert(variableIn(Named));
    } else if (isCall(Node)) {
      call(Node, How);
    } else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Node)) {
      const Expr *Array = Element->getBase()->IgnoreImpCasts();
      visit(Array->getType()->isArrayType() ? Array : Element->getBase(), How);
      visit(Element->getIdx(), How);
    } else if (!isa<UnaryExprOrTypeTraitExpr>(Node)) {
      const auto *Cast = dyn_cast<ImplicitCastExpr>(&Node);
      const bool IsRead = Cast && Cast->getCastKind() == CK_LValueToRValue;
      const bool IsPart =
          Node.isGLValue() &&
          (Cast || isUpdate(Node) ||
           isa<MemberExpr, ConditionalOperator, BinaryOperator>(Node));
      const Use Inner = IsPart                     ? How
                        : IsRead || isUpdate(Node) ? Use::Passing
                                                   : Use::Kept;
      if (const auto *Lambda = dyn_cast<LambdaExpr>(&Node))
        for (const Expr *Captured : Lambda->capture_inits())
          visit(Captured, Use::Kept);
      else if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(&Node))
        visit(Opaque->getSourceExpr(), Use::Passing);
      else
        for (const Stmt *Child : Node.children())
          visit(Child, Inner);
    }
  }

  /// For the object or an argument of a function that has no body here.
  Use libraryUse(const Expr &Node, const Operands &Call, const Expr &Operand,
                 Use How) const {
    if (!Call.Callee || (Unit.isOwn(*Call.Callee) && !Call.Callee->isTrivial()))
      return Use::Kept;
    if (const auto *Made = dyn_cast<CXXConstructorDecl>(Call.Callee))
      return Made->isCopyOrMoveConstructor() ? Use::Passing : Use::Kept;
    const QualType Result = Node.getType();
    const bool GivesElement =
        &Operand == Call.Object && isContainer(Operand.getType());
    // `stream << x` gives the stream, and `max(x, y)` one of the two.
    if (Node.isGLValue()) {
      const bool IsOperandOfStream =
          isa<CXXOperatorCallExpr>(Node) && Result->isRecordType() &&
          &Operand != Call.Object &&
          !Unit.Context.hasSameUnqualifiedType(Result, Operand.getType());
      return IsOperandOfStream || (GivesElement && !isContainer(Result))
                 ? Use::Passing
                 : How;
    }
    return GivesElement || Result->isVoidType() || Result->isArithmeticType() ||
                   isContainer(Result) ||
                   (Result->isRecordType() &&
                    originOf(Unit.Out.Unit, *Result->getAsRecordDecl()) ==
                        Origin::Cuda)
               ? Use::Passing
               : Use::Kept;
  }

  void call(const Expr &Node, Use How) {
    const Operands Call(Node);
    const FunctionDecl *Definition =
        Call.Callee ? Call.Callee->getDefinition() : nullptr;
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.Callee);
    const bool IsOwn = Functions.contains(Definition) &&
                       !Definition->isTrivial() && Unit.isOwn(*Definition) &&
                       !(Method && Method->isVirtual());
    CallsOtherUnit |= Call.Callee && !Definition &&
                      originOf(Unit.Out.Unit, *Call.Callee) == Origin::Project;
    if (const auto *Plain = dyn_cast<CallExpr>(&Node); Plain && !Call.Callee)
      visit(Plain->getCallee(), Use::Kept);
    if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(&Node))
      visit(Launch->getConfig(), Use::Passing);
    if (Call.Object)
      visit(Call.Object,
            !IsOwn ? libraryUse(Node, Call, *Call.Object, How)
            : receiverOf(*Method, Unit) == Receiver::Pointer ||
                    Method->getReturnType()->isPointerOrReferenceType()
                ? Use::Kept
                : Use::Passing);
    for (const auto [Index, Argument] : llvm::enumerate(Call.Arguments)) {
      const ParmVarDecl *Parameter = IsOwn && Index < Definition->getNumParams()
                                         ? Definition->getParamDecl(Index)
                                         : nullptr;
      if (!Parameter || !Parameter->getType()->isReferenceType()) {
        visit(Argument, libraryUse(Node, Call, *Argument, How));
        continue;
      }
      Passed.emplace_back(Argument, Parameter);
      visit(Argument, isa<DeclRefExpr>(wholeOf(*Argument)) && !IsInThreads
                          ? Use::Passing
                          : Use::Kept);
      if (clashes(*Argument, *Parameter, Call))
        Refused.insert(Parameter);
    }
  }

  /// Whether the borrow checker would refuse the argument.
  static bool clashes(const Expr &Argument, const ParmVarDecl &Parameter,
                      const Operands &Call) {
    if (contains<MemberExpr>(&Argument, [](const MemberExpr &Member) {
          const auto *Record =
              cast<Decl>(Member.getMemberDecl()->getDeclContext());
          return Record->hasAttr<PackedAttr>() ||
                 Record->hasAttr<MaxFieldAlignmentAttr>();
        }))
      return true;
    const auto Clashes = [&](const Expr *Other, bool IsChanged) {
      return Other && Other != &Argument &&
             !isa<MaterializeTemporaryExpr>(wholeOf(Argument)) &&
             (!isConstReference(Parameter.getType()) || IsChanged ||
              mayChangeVariable(*Other)) &&
             shareVariable(Argument, *Other);
    };
    return Clashes(Call.Object, Call.changesObject()) ||
           llvm::any_of(Call.Arguments, [&](const Expr *Other) {
             return Clashes(Other, isLentMutably(*Other));
           });
  }

  void spreadExposure() {
    for (size_t Before = 0;
         std::exchange(Before, Exposed.size()) != Exposed.size();)
      for (const auto &[Argument, Parameter] : Passed)
        if (Exposed.contains(Parameter))
          Exposed.insert(
              variableIn(dyn_cast<DeclRefExpr>(&wholeOf(*Argument))));
  }

  /// True if some call passes what others can reach.
  bool dropShared(llvm::SmallPtrSetImpl<const ParmVarDecl *> &Found) {
    const size_t Before = Found.size();
    for (const auto &[Argument, Parameter] : Passed) {
      const VarDecl *Variable = localIn(*Argument);
      const bool IsAlone = isa<MaterializeTemporaryExpr>(wholeOf(*Argument)) ||
                           (Variable && !Exposed.contains(Variable) &&
                            (!Variable->getType()->isReferenceType() ||
                             Found.contains(dyn_cast<ParmVarDecl>(Variable))));
      if (!IsAlone && Found.contains(Parameter) && !isSteady(*Parameter))
        Found.erase(Parameter);
    }
    return Found.size() < Before;
  }

  /// Whether its object stays as it is during any call.
  bool isSteady(const ParmVarDecl &Parameter) {
    return isConstReference(Parameter.getType()) &&
           isPure(*cast<FunctionDecl>(Parameter.getDeclContext()));
  }

  bool isPure(const FunctionDecl &Function) {
    if (const auto [Known, IsNew] = Purity.try_emplace(&Function, false);
        !IsNew)
      return Known->second;
    const DeviceFunction *Facts = Unit.Device.find(&Function);
    bool IsPure = !Facts || Facts->Waits == Team::None;
    forEachNodeOf(Function, [&](const Stmt &Node) {
      const auto *Value = dyn_cast<Expr>(&Node);
      IsPure = IsPure && !isa<AsmStmt, CXXNewExpr, CXXDeleteExpr>(Node) &&
               (!Value || changesOnlyOwn(*Value, Function));
    });
    return Purity[&Function] = IsPure;
  }

  bool changesOnlyOwn(const Expr &Node, const FunctionDecl &Function) {
    const auto IsOwn = [&](const Expr *Place) {
      const VarDecl *Variable = localIn(*Place);
      const auto *Member = dyn_cast<MemberExpr>(&wholeOf(*Place));
      return Variable
                 ? !Variable->getType()->isReferenceType()
                 : isa<CXXConstructorDecl>(Function) && Member &&
                       isa<CXXThisExpr>(Member->getBase()) &&
                       !Member->getMemberDecl()->getType()->isReferenceType();
    };
    const CXXRecordDecl *Class =
        Node.isPRValue() ? Node.getType()->getAsCXXRecordDecl() : nullptr;
    if (Node.getType().isVolatileQualified() ||
        (Class && Class->hasDefinition() && Class->hasNonTrivialDestructor() &&
         !isStandard(Node.getType(), "basic_string")))
      return false;
    if (isUpdate(Node))
      return IsOwn(cast<Expr>(*Node.child_begin()));
    if (!isCall(Node))
      return true;
    const Operands Call(Node);
    if (const auto Sides = asPlainAssignment(Node, Unit))
      return IsOwn(Sides->Target);
    if (!Call.Callee || Call.Callee->isTrivial())
      return Call.Callee;
    if (const FunctionDecl *Definition = Call.Callee->getDefinition();
        Unit.isOwn(*Call.Callee))
      return Definition && Definition->getBody() &&
             !(isa<CXXMethodDecl>(Definition) &&
               cast<CXXMethodDecl>(Definition)->isVirtual()) &&
             isPure(*Definition);
    const auto IsPlain = [&](const Expr *Operand) {
      const QualType Type = Operand->getType();
      return Type->isArithmeticType() || isContainer(Type) ||
             (Type->isRecordType() &&
              originOf(Unit.Out.Unit, *Type->getAsRecordDecl()) ==
                  Origin::Cuda);
    };
    return !Node.getType()->isVoidType() && !Call.changesObject() &&
           !Unit.is(*Call.Callee, Trait::HostOnly) &&
           (!Call.Object || IsPlain(Call.Object)) &&
           llvm::all_of(Call.Arguments, [&](const Expr *Argument) {
             return IsPlain(Argument) && !isLentMutably(*Argument);
           });
  }

  const Translation &Unit;
  llvm::SetVector<const FunctionDecl *> Functions;
  std::vector<const Expr *> Initializers;
  bool HasMain = false;
  bool IsInThreads = false;
  bool CallsOtherUnit = false;
  /// Each argument that is bound to a reference parameter.
  std::vector<std::pair<const Expr *, const ParmVarDecl *>> Passed;
  /// There may be a pointer to them.
  llvm::DenseSet<const VarDecl *> Exposed;
  llvm::DenseSet<const FunctionDecl *> Addressed;
  llvm::DenseSet<const ParmVarDecl *> Refused;
  llvm::DenseMap<const FunctionDecl *, bool> Purity;
};

} // namespace

llvm::DenseSet<const ParmVarDecl *> findBorrows(const Translation &Unit) {
  return BorrowFinder(Unit).run();
}

} // namespace decuda::rust
