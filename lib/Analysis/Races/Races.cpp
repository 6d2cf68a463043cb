// Finds races between the threads of a block, and warp operations that a branch
// splits, by rehearsing each kernel.

#include "../Analysis.h"
#include "Rehearsal.h"

#include "clang/AST/Attr.h"

namespace decuda {
namespace {
using namespace clang;
using races::Shape;

/// What a local variable that is never changed was given; else Node itself.
const Expr *originalValue(const Expr &Node) {
  const auto *Named = dyn_cast<DeclRefExpr>(Node.IgnoreParenImpCasts());
  const auto *Variable = Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
  if (!Variable || !Variable->isLocalVarDecl() || !Variable->hasInit())
    return &Node;
  // Each use must be one that only reads.
  int Unread = 0;
  const auto Names = [&](const Stmt &Part) {
    const auto *Use = dyn_cast<DeclRefExpr>(&Part);
    return Use && Use->getDecl() == Variable;
  };
  forEachNode(
      cast<Decl>(Variable->getDeclContext())->getBody(), [&](const Stmt &Part) {
        Unread += Names(Part);
        const auto *Cast = dyn_cast<ImplicitCastExpr>(&Part);
        if (!Cast || (Cast->isGLValue() && !Cast->getType().isConstQualified()))
          return;
        const Expr *Read = Cast->getSubExpr()->IgnoreParens();
        const auto *Field = dyn_cast<MemberExpr>(Read);
        Unread -= Names(Field ? *Field->getBase() : *Read);
      });
  const bool IsFixed = Unread == 0 || Variable->getType().isConstQualified();
  return IsFixed && !Variable->getInit()->getSourceRange().fullyContains(
                        Named->getSourceRange())
             ? originalValue(*Variable->getInit())
             : &Node;
}

std::optional<int64_t> constantIn(const Expr &Node, const ASTContext &Context) {
  const Expr &Given = *originalValue(Node);
  Expr::EvalResult Value;
  if (Given.isValueDependent() || !Given.EvaluateAsInt(Value, Context))
    return std::nullopt;
  return Value.Val.getInt().extOrTrunc(64).getSExtValue();
}

std::optional<Shape> shapeIn(const Expr &Node, const ASTContext &Context) {
  const auto *Made = dyn_cast<CXXConstructExpr>(
      originalValue(Node)->IgnoreCasts()->IgnoreImplicit());
  if (Made && Made->getConstructor()->isCopyOrMoveConstructor())
    return shapeIn(*Made->getArg(0), Context);
  if (!Made || Made->getNumArgs() != 3)
    return std::nullopt;
  Shape Block{};
  for (const auto [Size, Argument] : llvm::zip(Block, Made->arguments())) {
    Size = constantIn(*Argument, Context).value_or(0);
    if (Size < 1 || Size > 1024)
      return std::nullopt;
  }
  return Block;
}

struct KernelTraits {
  bool MayRace = false;
  /// How many of the thread's indices it reads.
  unsigned Dimensions = 1;
};

KernelTraits traitsOf(const FunctionDecl &Kernel, const DeviceCode &Code) {
  KernelTraits Traits;
  bool IsBroken = false;
  for (const FunctionDecl *Function : Code.reachedFrom(Kernel))
    forEachNode(Function->getBody(), [&](const Stmt &Node) {
      IsBroken |= isa<Expr>(Node) && cast<Expr>(Node).containsErrors();
      if (const auto *Named = dyn_cast<DeclRefExpr>(&Node))
        Traits.MayRace |= Named->getDecl()->hasAttr<CUDASharedAttr>() ||
                          Code.find(Function)->UsesWarps;
      // One thread may be chosen to read what the others have stored.
      if (const auto *If = dyn_cast<IfStmt>(&Node); If && If->getCond()) {
        const Expr *Test = If->getCond()->IgnoreParenImpCasts();
        const auto *Binary = dyn_cast<BinaryOperator>(Test);
        Traits.MayRace |= isa<UnaryOperator>(Test) ||
                          (Binary && Binary->getOpcode() == BO_EQ);
      }
      const auto *Member = dyn_cast<MemberExpr>(&Node);
      if (const NameUse *Use =
              Member ? Code.cudaName(*Member->getBase()) : nullptr;
          Use && Use->Name == "threadIdx")
        Traits.Dimensions = std::max<unsigned>(
            Traits.Dimensions,
            Member->getMemberNameInfo().getAsString().front() - 'x' + 1);
    });
  Traits.MayRace &= !IsBroken;
  return Traits;
}

const CUDAKernelCallExpr *firstLaunchOf(const FunctionDecl &Kernel,
                                        const Model &Found) {
  for (const Launch &Item : Found.Launches)
    for (const Launch::Instance &Instance : Item.Instances)
      if (declaresSameEntity(Instance.Call->getDirectCallee(), &Kernel))
        return Instance.Call;
  return nullptr;
}

/// Small blocks, since most kernels that are right for one are right for a
/// smaller one. The later ones are for a kernel that the earlier do not fit.
llvm::SmallVector<Shape, 2> likelyShapes(unsigned Dimensions) {
  if (Dimensions == 1)
    return {{64, 1, 1}, {32, 1, 1}};
  if (Dimensions == 2)
    return {{16, 4, 1}, {8, 8, 1}, {4, 4, 1}};
  return {{4, 4, 4}, {2, 2, 2}};
}

} // namespace

void findRaces(Analysis &State) {
  const ParsedUnit &Unit = State.Unit;
  const DeviceCode &Code = *State.Result.Device;
  races::Remedies Waits(Unit, Code);
  std::set<Site> Split;
  for (const FunctionDecl *Kernel : llvm::make_first_range(Code.Functions)) {
    if (!Kernel->hasAttr<CUDAGlobalAttr>())
      continue;
    const KernelTraits Traits = traitsOf(*Kernel, Code);
    if (!Traits.MayRace)
      continue;
    std::optional<Shape> Known;
    std::vector<std::optional<int64_t>> Arguments;
    if (const CUDAKernelCallExpr *Call = firstLaunchOf(*Kernel, State.Result)) {
      Known = shapeIn(*Call->getConfig()->getArg(1), Unit.Context);
      // A size that goes with an unknown block would not fit our sample of one.
      if (Known)
        for (const Expr *Argument : Call->arguments())
          Arguments.push_back(constantIn(*Argument, Unit.Context));
    }
    const size_t Before = Waits.Found.size();
    for (const Shape &Block : Known ? llvm::SmallVector<Shape, 2>{*Known}
                                    : likelyShapes(Traits.Dimensions)) {
      Waits.Found.resize(Before);
      races::Rehearsal Run(Unit, Code, Waits, Block);
      Run.run(*Kernel, Arguments);
      for (const CallExpr *Call : Run.SplitCalls)
        if (const auto At = Unit.Sources.expansionSite(Call->getBeginLoc()))
          Split.insert(*At);
      // Rows that are too long run into each other.
      const bool Overlaps =
          Traits.Dimensions > 1 &&
          llvm::any_of(llvm::drop_begin(Waits.Found, Before),
                       [](const Race &Item) { return Item.Who == Team::None; });
      if (!Run.Overran && !Overlaps)
        break;
    }
  }
  State.Result.Races = std::move(Waits.Found);
  for (const Site At : Split)
    State.Result.Hazards.push_back({Hazard::WarpCallInBothSides, At});
}

} // namespace decuda
