// Follows the values of local variables through a function, to the places that
// read them. It takes every path that rustc will see in the Rust, since rustc
// refuses a variable that some path reads before it is set.

#include "ControlFlow.h"
#include "Stores.h"

#include "clang/AST/StmtCXX.h"
#include "llvm/ADT/SparseBitVector.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::rust {
using namespace clang;

namespace {

class StoreTracker {
public:
  /// The numbers of the stores whose values may be there at some point.
  using State = llvm::SparseBitVector<>;

  struct Store {
    const VarDecl *Variable = nullptr;
    /// Null for the value that it is declared with.
    const Expr *Assignment = nullptr;
    bool IsRead = false;
    /// It is read by more than an update whose own value is not.
    bool IsNeeded = false;
    /// For such as "+=", the values that it adds to.
    State Updated;
    bool FollowsAssignment = false;
  };

  struct Tracked {
    State Stores;
    bool IsMentioned = false;
    bool IsUsed = false;
    /// The Rust may set it in a way that needs an earlier value.
    bool NeedsStart = false;
  };

  explicit StoreTracker(const Translation &Unit) : Unit(Unit) {}

  void run(const Stmt &Body, const FunctionDecl *Function) {
    // Each pass carries the values one loop further.
    do {
      HasGrown = false;
      Now.clear();
      if (Function)
        for (const ParmVarDecl *Parameter : Function->parameters())
          declare(*Parameter);
      if (const auto *Made = dyn_cast_or_null<CXXConstructorDecl>(Function))
        for (const CXXCtorInitializer *Next : Made->inits())
          visit(Next->getInit());
      statement(&Body);
    } while (HasGrown);
    do {
      HasGrown = false;
      for (const Store &Next : Stores)
        for (const unsigned Earlier : Next.Updated)
          HasGrown |=
              Next.IsNeeded && !std::exchange(Stores[Earlier].IsNeeded, true);
    } while (HasGrown);
  }

  std::vector<Store> Stores;
  llvm::DenseMap<const VarDecl *, Tracked> Variables;

private:
  struct Exits {
    State Broken, Continued;
    bool IsLoop = true;
  };

  void declare(const VarDecl &Variable) {
    const QualType Type = Variable.getType();
    if (Variable.hasLocalStorage() && !Variable.isImplicit() &&
        !Type->isReferenceType() && !Type->isVariableArrayType() &&
        !Type.isVolatileQualified())
      store(Variable, nullptr);
  }

  void store(const VarDecl &Variable, const Expr *Assignment) {
    Tracked &Own = Variables[&Variable];
    const auto [Known, IsNew] =
        Numbers.try_emplace({&Variable, Assignment}, Stores.size());
    if (IsNew)
      Stores.push_back({&Variable, Assignment});
    for (const unsigned Earlier : (Now & Own.Stores))
      Stores[Known->second].FollowsAssignment |=
          Stores[Earlier].Assignment != nullptr;
    if (isa_and_nonnull<CompoundAssignOperator, UnaryOperator>(Assignment))
      Stores[Known->second].Updated |= Now & Own.Stores;
    Own.IsMentioned |= Assignment != nullptr;
    Own.NeedsStart |= Assignment && IsInArgument;
    Own.Stores.set(Known->second);
    Now.intersectWithComplement(Own.Stores);
    Now.set(Known->second);
  }

  void read(const VarDecl &Variable, bool IsUse) {
    Tracked &Own = Variables[&Variable];
    Own.IsMentioned = true;
    Own.IsUsed |= IsUse;
    for (const unsigned Number : (Now & Own.Stores)) {
      Stores[Number].IsRead = true;
      Stores[Number].IsNeeded |= IsUse;
    }
  }

  const VarDecl *trackedIn(const Expr *Node) const {
    const VarDecl *Variable =
        isa<DeclRefExpr>(Node->IgnoreParens()) ? variableIn(Node) : nullptr;
    return Variables.contains(Variable) ? Variable : nullptr;
  }

  /// For a node whose value nothing uses.
  void statement(const Stmt *Node) {
    const auto *Whole = dyn_cast_or_null<Expr>(Node);
    if (!Whole)
      return visit(Node);
    if (const auto *Comma = dyn_cast<BinaryOperator>(Whole->IgnoreParens());
        Comma && Comma->isCommaOp()) {
      statement(Comma->getLHS());
      return statement(Comma->getRHS());
    }
    if (Whole->HasSideEffects(Unit.Context) &&
        !update(unwrapped(*Whole), false))
      visit(Whole);
  }

  /// The rest of the variable lives on, as if it were read and stored again.
  bool updatePart(const Expr &Node, const Expr *Target) {
    while (!trackedIn(Target)) {
      const auto *Member = dyn_cast<MemberExpr>(Target->IgnoreParens());
      const auto *Element =
          dyn_cast<ArraySubscriptExpr>(Target->IgnoreParens());
      Target = Member    ? Member->getBase()
               : Element ? Element->getBase()->IgnoreImpCasts()
                         : nullptr;
      if (!Target || Target->getType()->isPointerType())
        return false;
    }
    for (const Stmt *Child : Node.children())
      visit(Child);
    store(*trackedIn(Target), &Node);
    return true;
  }

  /// False if the node does not change a variable.
  bool update(const Expr &Node, bool IsUsed) {
    const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Node);
    const bool IsCall =
        Call && Call->getOperator() == OO_Equal && Call->getDirectCallee();
    const bool IsPlain = asPlainAssignment(Node, Unit).has_value();
    if (IsCall ? !IsPlain && Unit.isOwn(*Call->getDirectCallee())
               : !isUpdate(Node))
      return false;
    const Expr *Target =
        IsCall ? Call->getArg(0) : cast<Expr>(*Node.child_begin());
    const VarDecl *Variable = trackedIn(Target);
    if (!Variable)
      return !IsUsed && updatePart(Node, Target);
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Node); Binary || IsCall)
      visit(IsCall ? Call->getArg(1) : Binary->getRHS());
    if (IsCall)
      Variables[Variable].NeedsStart |= !IsPlain || IsUsed;
    else if (!IsPlain)
      read(*Variable, IsUsed);
    store(*Variable, &Node);
    if (IsUsed && (IsPlain || Node.isGLValue()))
      read(*Variable, true);
    return true;
  }

  void either(llvm::function_ref<void()> First,
              llvm::function_ref<void()> Second) {
    State Other = Now;
    First();
    std::swap(Now, Other);
    Second();
    Now |= Other;
  }

  void expression(const Expr &Node) {
    const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(&Node);
    if ((Size && !Size->getTypeOfArgument()->isVariableArrayType()) ||
        update(Node, true))
      return;
    if (const VarDecl *Variable = trackedIn(&Node))
      return read(*Variable, true);
    if (const auto *Choice = dyn_cast<ConditionalOperator>(&Node)) {
      visit(Choice->getCond());
      return either([&] { visit(Choice->getTrueExpr()); },
                    [&] { visit(Choice->getFalseExpr()); });
    }
    if (const auto *Binary = dyn_cast<BinaryOperator>(&Node);
        Binary && Binary->isLogicalOp()) {
      visit(Binary->getLHS());
      return either([&] { visit(Binary->getRHS()); }, [] {});
    }
    if (const auto *Lambda = dyn_cast<LambdaExpr>(&Node)) {
      for (const Expr *Value : Lambda->capture_inits())
        visit(Value);
      return;
    }
    if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(&Node))
      visit(Opaque->getSourceExpr());
    if (const auto *Group = dyn_cast<StmtExpr>(&Node)) {
      for (const Stmt *Next : Group->getSubStmt()->body())
        visit(Next);
      return;
    }
    // A rule may leave an argument out, or put it in a closure.
    const llvm::SaveAndRestore Within(
        IsInArgument,
        IsInArgument || isa<CallExpr, CXXNewExpr, CXXConstructExpr>(Node));
    for (const Stmt *Child : Node.children())
      visit(Child);
    if (endsProgram(Node) && !Node.getBeginLoc().isMacroID())
      Now.clear();
  }

  void declaration(const DeclStmt &Group) {
    for (const Decl *Declared : Group.decls()) {
      const auto *Variable = dyn_cast<VarDecl>(Declared);
      if (!Variable)
        continue;
      for (QualType Type = Variable->getType();
           const ArrayType *Array = Unit.Context.getAsArrayType(Type);
           Type = Array->getElementType())
        if (const auto *Varying = dyn_cast<VariableArrayType>(Array))
          visit(Varying->getSizeExpr());
      const llvm::SaveAndRestore Within(
          IsInArgument, IsInArgument || !Variable->hasLocalStorage());
      visit(Variable->getInit());
      declare(*Variable);
      if (isa<DecompositionDecl>(Variable) && Variables.contains(Variable))
        read(*Variable, true);
    }
  }

  /// Start and End are the tests before and after the body. Each returns
  /// whether the loop may stop there.
  void loop(const Stmt &Node, const Stmt *Body,
            llvm::function_ref<bool()> Start, llvm::function_ref<bool()> End) {
    Now |= Repeated[&Node];
    State After = Start() ? Now : State();
    Open.emplace_back();
    statement(Body);
    const Exits Own = Open.pop_back_val();
    Now |= Own.Continued;
    if (End())
      After |= Now;
    HasGrown |= (Repeated[&Node] |= Now);
    Now = After | Own.Broken;
  }

  bool mayFail(const Stmt &Loop, const DeclStmt *Declared,
               const Expr *Condition) {
    visit(Declared);
    visit(Condition);
    return Declared || Loop.getBeginLoc().isMacroID() ||
           constantTruth(Condition, Unit.Context) != true;
  }

  void doLoop(const DoStmt &Node) {
    if (constantTruth(Node.getCond(), Unit.Context) != false)
      return loop(
          Node, Node.getBody(), [] { return false; },
          [&] { return mayFail(Node, nullptr, Node.getCond()); });
    Open.emplace_back();
    statement(Node.getBody());
    const Exits Own = Open.pop_back_val();
    Now |= Own.Broken | Own.Continued;
  }

  void switchStatement(const SwitchStmt &Node) {
    statement(Node.getInit());
    visit(Node.getConditionVariableDeclStmt());
    visit(Node.getCond());
    const std::vector<Section> Sections = sectionsOf(Node);
    // With a fall through, each section is an `if` of its own.
    const bool IsChain = fallsThrough(Sections);
    State Entry = Now;
    State After;
    Open.push_back({.IsLoop = false});
    for (const Section &Part : Sections) {
      Now = Entry;
      for (const Stmt *Next : Part.Body) {
        statement(Next);
        // Other sections may use it, and then it is declared before them all.
        if (const auto *Group = dyn_cast<DeclStmt>(Next))
          for (const Decl *Declared : Group->decls())
            if (const auto *Variable = dyn_cast<VarDecl>(Declared))
              Variables[Variable].NeedsStart = true;
      }
      if (!Part.Labels.empty())
        (IsChain ? Entry : After) |= Now;
    }
    Now = After | Open.pop_back_val().Broken;
    if (IsChain || llvm::none_of(Sections, std::mem_fn(&Section::isDefault)))
      Now |= Entry;
  }

  void jump(bool IsBreak) {
    for (Exits &Around : llvm::reverse(Open))
      if (IsBreak || Around.IsLoop) {
        (IsBreak ? Around.Broken : Around.Continued) |= Now;
        break;
      }
    Now.clear();
  }

  void visit(const Stmt *Node) {
    if (!Node)
      return;
    if (const auto *Value = dyn_cast<Expr>(Node)) {
      expression(*Value);
    } else if (const auto *Group = dyn_cast<DeclStmt>(Node)) {
      declaration(*Group);
    } else if (const auto *If = dyn_cast<IfStmt>(Node)) {
      statement(If->getInit());
      visit(If->getConditionVariableDeclStmt());
      if (const auto Chosen = chosenBranch(*If, Unit.Context))
        return statement(*Chosen);
      visit(If->getCond());
      either([&] { statement(If->getThen()); },
             [&] { statement(If->getElse()); });
    } else if (const auto *While = dyn_cast<WhileStmt>(Node)) {
      loop(
          *While, While->getBody(),
          [&] {
            return mayFail(*While, While->getConditionVariableDeclStmt(),
                           While->getCond());
          },
          [] { return false; });
    } else if (const auto *For = dyn_cast<ForStmt>(Node)) {
      statement(For->getInit());
      loop(
          *For, For->getBody(),
          [&] {
            return mayFail(*For, For->getConditionVariableDeclStmt(),
                           For->getCond());
          },
          [&] {
            statement(For->getInc());
            return false;
          });
    } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(Node)) {
      statement(Range->getInit());
      visit(Range->getRangeStmt());
      loop(*Range, Range->getBody(), [] { return true; }, [] { return false; });
    } else if (const auto *Do = dyn_cast<DoStmt>(Node)) {
      doLoop(*Do);
    } else if (const auto *Switch = dyn_cast<SwitchStmt>(Node)) {
      switchStatement(*Switch);
    } else if (isa<BreakStmt, ContinueStmt>(Node)) {
      jump(isa<BreakStmt>(Node));
    } else {
      const bool HasOperands = isa<ReturnStmt, AsmStmt>(Node);
      for (const Stmt *Child : Node->children())
        HasOperands ? visit(Child) : statement(Child);
      if (isa<ReturnStmt>(Node))
        Now.clear();
    }
  }

  const Translation &Unit;
  State Now;
  llvm::DenseMap<std::pair<const VarDecl *, const Expr *>, unsigned> Numbers;
  /// What comes back to the start of each loop.
  llvm::DenseMap<const Stmt *, State> Repeated;
  llvm::SmallVector<Exits, 4> Open;
  bool HasGrown = false;
  bool IsInArgument = false;
};

} // namespace

StoreUses::StoreUses(const Stmt &Body, const FunctionDecl *Function,
                     const Translation &Unit) {
  StoreTracker Tracker(Unit);
  Tracker.run(Body, Function);
  // The tracker does not follow these, so it only guesses.
  const bool HasOtherPaths =
      contains<LabelStmt>(&Body) || contains<CXXTryStmt>(&Body);
  for (const StoreTracker::Store &Next : Tracker.Stores) {
    const StoreTracker::Tracked &Own = Tracker.Variables.at(Next.Variable);
    if (!Own.IsMentioned)
      continue;
    HasIdleVariable |= !Own.IsUsed;
    if (Next.Assignment && !Next.FollowsAssignment &&
        StartUnset.contains(Next.Variable))
      FirstStores.insert(Next.Assignment);
    if (Next.IsNeeded)
      continue;
    if (!Next.IsRead && !Next.Assignment && !HasOtherPaths && !Own.NeedsStart &&
        hasIdleStart(*Next.Variable, Unit))
      StartUnset.insert(Next.Variable);
    else
      HasIdleStore = true;
  }
}

} // namespace decuda::rust
