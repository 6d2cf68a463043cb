// Finds the declarations that can move down to their first assignment.

#include "ControlFlow.h"
#include "Stores.h"

#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

namespace decuda::rust {
using namespace clang;

namespace {

/// Walks a function, and notes where each variable is mentioned.
class Mentions {
public:
  /// A block, and the statement of it that the walk is in.
  using Step = std::pair<const CompoundStmt *, const Stmt *>;

  struct Facts {
    size_t DeclaredAtDepth = 0;
    /// To the first mention, as far as the blocks hold all the others too.
    llvm::SmallVector<Step, 4> Path;
    const DeclRefExpr *First = nullptr;
    bool IsOnlyCounter = true;
    unsigned OpenLoops = 0;
  };

  explicit Mentions(const Translation &Unit) : Unit(Unit) {}

  void visit(const Stmt *Node) {
    const auto *Size = dyn_cast_or_null<UnaryExprOrTypeTraitExpr>(Node);
    if (!Node || (Size && !Size->getTypeOfArgument()->isVariableArrayType()))
      return;
    if (const auto *Named = dyn_cast<DeclRefExpr>(Node))
      return note(*Named);
    if (const auto *Block = dyn_cast<CompoundStmt>(Node))
      return visitBlock(*Block);
    if (const auto *Loop = dyn_cast<ForStmt>(Node))
      return visitLoop(*Loop);
    if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
      for (const LambdaCapture &Capture : Lambda->captures())
        if (Capture.capturesVariable())
          All.erase(dyn_cast<VarDecl>(Capture.getCapturedVar()));
      for (const Expr *Value : Lambda->capture_inits())
        visit(Value);
      return;
    }
    if (const auto *Switch = dyn_cast<SwitchStmt>(Node))
      Unfit.insert(Switch->getBody());
    else if (const auto *Group = dyn_cast<StmtExpr>(Node))
      Unfit.insert(Group->getSubStmt());
    else if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(Node))
      visit(Opaque->getSourceExpr());
    const auto *Value = dyn_cast<Expr>(Node);
    if (const auto Sides =
            Value ? asPlainAssignment(*Value, Unit) : std::nullopt) {
      visit(Sides->Source);
      return visit(Sides->Target);
    }
    for (const Stmt *Child : Node->children())
      visit(Child);
  }

  llvm::MapVector<const VarDecl *, Facts> All;
  /// Blocks that cannot take a `let`.
  llvm::DenseSet<const Stmt *> Unfit;

private:
  void note(const DeclRefExpr &Named) {
    auto *const Known = All.find(variableIn(&Named));
    if (Known == All.end())
      return;
    Facts &Seen = Known->second;
    Seen.IsOnlyCounter &= Seen.OpenLoops > 0;
    if (!Seen.First) {
      Seen.First = &Named;
      Seen.Path = Path;
    }
    while (Seen.Path.size() > Path.size() ||
           Seen.Path.back().first != Path[Seen.Path.size() - 1].first)
      Seen.Path.pop_back();
  }

  void visitBlock(const CompoundStmt &Block) {
    for (const Stmt *Next : Block.body()) {
      Path.emplace_back(&Block, Next);
      visit(Next);
      if (const auto *Group = dyn_cast<DeclStmt>(Next);
          Group && !Unfit.contains(&Block))
        for (const Decl *Declared : Group->decls())
          if (const auto *Variable = dyn_cast<VarDecl>(Declared);
              Variable && hasIdleStart(*Variable, Unit) &&
              !mentions(Group, Variable))
            All[Variable].DeclaredAtDepth = Path.size();
      Path.pop_back();
    }
  }

  void visitLoop(const ForStmt &Loop) {
    const auto *Start = dyn_cast_or_null<Expr>(Loop.getInit());
    const auto Sides = Start ? asPlainAssignment(*Start, Unit) : std::nullopt;
    const VarDecl *Counter = Sides ? variableIn(Sides->Target) : nullptr;
    const bool Counts = All.contains(Counter) &&
                        Counter->getType()->isScalarType() &&
                        !mentions(Sides->Source, Counter);
    // An inner loop over the same variable changes that of the outer one.
    if (Counts && All[Counter].OpenLoops++ > 0)
      All[Counter].IsOnlyCounter = false;
    for (const Stmt *Child : Loop.children())
      visit(Child);
    if (Counts && All.contains(Counter))
      --All[Counter].OpenLoops;
  }

  const Translation &Unit;
  llvm::SmallVector<Step, 4> Path;
};

bool readsOutsideSizeof(const Stmt *Node, const DeclRefExpr &Named) {
  const auto *Other = dyn_cast_or_null<DeclRefExpr>(Node);
  return Other ? Other->getDecl() == Named.getDecl()
               : Node && !isa<UnaryExprOrTypeTraitExpr>(Node) &&
                     llvm::any_of(Node->children(), [&](const Stmt *Child) {
                       return readsOutsideSizeof(Child, Named);
                     });
}

/// The assignment to Named among those that the statement consists of.
const Expr *assignmentTo(const DeclRefExpr &Named, const Stmt &Statement,
                         const Translation &Unit) {
  const auto *Whole = dyn_cast<Expr>(&Statement);
  if (!Whole)
    return nullptr;
  const Expr &Node = unwrapped(*Whole);
  if (const auto *Comma = dyn_cast<BinaryOperator>(&Node);
      Comma && Comma->isCommaOp()) {
    const Expr *Left = assignmentTo(Named, *Comma->getLHS(), Unit);
    return Left ? Left : assignmentTo(Named, *Comma->getRHS(), Unit);
  }
  if (const auto Sides = asPlainAssignment(Node, Unit);
      Sides && Sides->Target->IgnoreParens() == &Named)
    // In C it has a value, so it may become the argument of a macro's function.
    return Node.isPRValue() &&
                   Unit.Context.getSourceManager().isMacroArgExpansion(
                       Node.getExprLoc())
               ? nullptr
               : &Node;
  if (const auto Parts = asAllocation(Node, Unit);
      Parts && Parts->Target->IgnoreParens() == &Named)
    return Node.getExprLoc().isMacroID() ||
                   readsOutsideSizeof(Parts->Source, Named)
               ? nullptr
               : &Node;
  const Expr *Inner = chainedAssignment(Node, Unit);
  return Inner ? assignmentTo(Named, *Inner, Unit) : nullptr;
}

/// Whether every branch ends by setting the variable. Found gets those ends.
bool endsBySetting(const Stmt *Node, const VarDecl &Variable,
                   const Translation &Unit, std::vector<const Stmt *> &Found) {
  if (!Node || Node->getBeginLoc().isMacroID())
    return false;
  if (const auto *Block = dyn_cast<CompoundStmt>(Node))
    return endsBySetting(Block->body_back(), Variable, Unit, Found);
  if (const auto *If = dyn_cast<IfStmt>(Node))
    return !If->getInit() && !If->getConditionVariable() &&
           !chosenBranch(*If, Unit.Context) &&
           endsBySetting(If->getThen(), Variable, Unit, Found) &&
           endsBySetting(If->getElse(), Variable, Unit, Found);
  const auto *Value = dyn_cast<Expr>(Node);
  const auto Sides =
      Value ? asPlainAssignment(unwrapped(*Value), Unit) : std::nullopt;
  if (!Sides || variableIn(Sides->Target) != &Variable ||
      contains<CXXBindTemporaryExpr>(Value))
    return false;
  Found.push_back(&unwrapped(*Value));
  return true;
}

size_t countMentions(const Stmt &Code, const VarDecl &Variable) {
  size_t Count = 0;
  forEachNode(&Code, [&](const Stmt &Node) {
    const auto *Named = dyn_cast<DeclRefExpr>(&Node);
    Count += Named && Named->getDecl() == &Variable ? 1 : 0;
  });
  return Count;
}

} // namespace

std::optional<PlainAssignment> asPlainAssignment(const Expr &Node,
                                                 const Translation &Unit) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node);
      Binary && Binary->getOpcode() == BO_Assign)
    return PlainAssignment{Binary->getLHS(), Binary->getRHS()};
  const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Node);
  if (Call && Call->getOperator() == OO_Equal && Call->getDirectCallee() &&
      Call->getDirectCallee()->isTrivial() && isCopy(Call->getType(), Unit))
    return PlainAssignment{Call->getArg(0), Call->getArg(1)};
  return std::nullopt;
}

std::optional<PlainAssignment> asAllocation(const Expr &Node,
                                            const Translation &Unit) {
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || Call->getNumArgs() != 2 || !Callee->getIdentifier() ||
      !Unit.is(*Callee, Trait::Allocates) || Unit.isOwn(*Callee))
    return std::nullopt;
  const Rule *How = Unit.ruleOf(*Callee);
  const auto *Address =
      dyn_cast<UnaryOperator>(Call->getArg(0)->IgnoreParenCasts());
  const Expr *Target = Address && Address->getOpcode() == UO_AddrOf
                           ? Address->getSubExpr()
                           : nullptr;
  if (!How || How->Name != "decuda::memory::allocate" || !variableIn(Target) ||
      !Target->getType()->isObjectPointerType() ||
      isConst(Target->getType()->getPointeeType(), Unit.Context))
    return std::nullopt;
  return PlainAssignment{Target, Call->getArg(1)};
}

const Expr *chainedAssignment(const Expr &Node, const Translation &Unit) {
  const auto Outer = asPlainAssignment(Node, Unit);
  const Expr *Source = Outer ? Outer->Source->IgnoreImpCasts() : nullptr;
  const auto Inner = Source ? asPlainAssignment(*Source, Unit) : std::nullopt;
  return Inner && !changesState(*Inner->Target) &&
                 !Inner->Target->getType().isVolatileQualified()
             ? Source
             : nullptr;
}

bool hasIdleStart(const VarDecl &Variable, const Translation &Unit) {
  const QualType Type = Variable.getType();
  if (!Variable.hasLocalStorage() || Variable.isInvalidDecl() ||
      isa<ParmVarDecl, DecompositionDecl>(Variable) || Variable.hasAttrs() ||
      Type.hasQualifiers() || !(Type->isScalarType() || Type->isRecordType()) ||
      !isCopy(Type, Unit))
    return false;
  const Expr *Start = Variable.getInit();
  return !Start ||
         (!Start->containsErrors() && !Start->HasSideEffects(Unit.Context) &&
          !contains<DeclRefExpr>(Start, [](const DeclRefExpr &Named) {
            return variableIn(&Named);
          }));
}

LateDeclarations::LateDeclarations(const Stmt &Body, const LocalUses &Uses,
                                   bool IsOnHost, const Translation &Unit) {
  if (contains<LabelStmt>(&Body))
    return;
  Mentions Walk(Unit);
  Walk.visit(&Body);
  for (const auto &[Variable, Seen] : Walk.All) {
    if (!Seen.First || Uses.Realigned.contains(Variable))
      continue;
    // A pointer to it may outlive an inner block.
    const bool IsLent = Uses.Escaped.contains(Variable);
    if (Seen.IsOnlyCounter && !IsLent) {
      Counters.insert(Variable);
      continue;
    }
    const auto [Block, Statement] =
        Seen.Path[(IsLent ? Seen.DeclaredAtDepth : Seen.Path.size()) - 1];
    if (Walk.Unfit.contains(Block))
      continue;
    const Stmt *Start = assignmentTo(*Seen.First, *Statement, Unit);
    if (Start && !IsOnHost && asAllocation(*cast<Expr>(Start), Unit))
      continue;
    if (std::vector<const Stmt *> Ends;
        isa<IfStmt>(Statement) &&
        endsBySetting(Statement, *Variable, Unit, Ends) &&
        Ends.size() == countMentions(*Statement, *Variable)) {
      BranchValues.insert_range(Ends);
      Start = Statement;
    }
    if (Start) {
      Moved[Variable] = Statement;
      Declaring[Start] = Variable;
    } else if (isa<IfStmt, SwitchStmt>(Statement)) {
      SetByChoice.insert(Variable);
    }
  }
}

} // namespace decuda::rust
