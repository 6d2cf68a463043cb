#include "OpenMP.h"

#include "SourceQueries.h"

#include "clang/Sema/Sema.h"

namespace decuda::rust {
using namespace clang;

namespace {

struct Clauses {
  /// By a variable's name: "private", "firstprivate", or a reduction's
  /// operator.
  llvm::MapVector<llvm::StringRef, llvm::StringRef> Sharing;
  unsigned Collapsed = 1;
};

/// Nothing if it has a clause that is not followed.
std::optional<Clauses> readClauses(const Tokens &Source, TokenRange Rest) {
  Clauses Found;
  for (TokenIndex Next = Rest.First; Next <= Rest.Last; ++Next) {
    llvm::StringRef Word = Source[Next];
    if (Word == "simd" || Word == ",")
      continue;
    const std::optional<TokenIndex> Close =
        Source[Next + 1] == "(" ? Source.matchingBracket(Next + 1)
                                : std::nullopt;
    if (!Close)
      return std::nullopt;
    TokenIndex Item = Next + 2;
    Next = *Close;
    if (llvm::is_contained({"shared", "schedule"}, Word) ||
        (Word == "default" &&
         llvm::is_contained({"shared", "none"}, Source[Item])) ||
        (Word == "collapse" && !Source[Item].getAsInteger(10, Found.Collapsed)))
      continue;
    if (Word == "reduction" && Source[Item + 1] == ":") {
      Word = Source[Item];
      Item += 2;
    } else if (Word != "private" && Word != "firstprivate") {
      return std::nullopt;
    }
    for (; Item < *Close; Item += 2) {
      if (Item + 1 != *Close && Source[Item + 1] != ",")
        return std::nullopt;
      Found.Sharing[Source[Item]] = Word;
    }
  }
  return Found;
}

/// The pragma may stand in an #ifdef of its own.
std::optional<Clauses> clausesOf(const ForStmt &Loop, const Translation &Unit) {
  const std::optional<Site> At = Unit.siteOf(Loop.getForLoc());
  if (!At || Loop.getForLoc().isMacroID())
    return std::nullopt;
  const Tokens &Source = At->source();
  for (auto Line = Source.directiveAround(At->Token - 1); Line;
       Line = Source.directiveAround(Line->First - 1))
    if (const TokenIndex Word = Line->First + 2;
        Source[Word] == "omp" && Source[Word + 1] == "parallel" &&
        Source[Word + 2] == "for" &&
        Unit.Out.Found.reachOf({At->File, Word}) == Reach::Active)
      return readClauses(Source, {Word + 3, Line->Last});
  return std::nullopt;
}

/// A loop's counter, and the value that its head gives it.
std::pair<const VarDecl *, const Expr *> counterAndStart(const ForStmt &Loop) {
  if (const auto *Start = dyn_cast_or_null<BinaryOperator>(Loop.getInit());
      Start && Start->getOpcode() == BO_Assign)
    return {variableIn(Start->getLHS()), Start->getRHS()};
  const auto *List = dyn_cast_or_null<DeclStmt>(Loop.getInit());
  const auto *Counter = List && List->isSingleDecl()
                            ? dyn_cast<VarDecl>(List->getSingleDecl())
                            : nullptr;
  return {Counter, Counter ? Counter->getInit() : nullptr};
}

bool countsUpByOne(const ForStmt &Loop, const VarDecl &Counter) {
  const auto *Test = dyn_cast_or_null<BinaryOperator>(Loop.getCond());
  const auto *Step = dyn_cast_or_null<UnaryOperator>(Loop.getInc());
  return Test && Step && Step->isIncrementOp() &&
         (Test->getOpcode() == BO_LT || Test->getOpcode() == BO_LE) &&
         Test->getRHS()->getType()->isIntegerType() &&
         variableIn(Test->getLHS()) == &Counter &&
         variableIn(Step->getSubExpr()) == &Counter &&
         Counter.getType()->isBuiltinType() &&
         Counter.getType()->isIntegerType() &&
         Counter.getASTContext().getTypeSize(Counter.getType()) <= 64 &&
         !LocalUses(Loop.getBody()).mayChange(&Counter);
}

class LoopReshaper {
public:
  LoopReshaper(Reshaping &Body, const Translation &Unit, ForStmt &Loop)
      : Body(Body), Unit(Unit), Loop(Loop) {}

  /// Returns whether the loop can run in parallel.
  bool study(const Clauses &Given) {
    std::tie(Counter, Start) = counterAndStart(Loop);
    if (!Counter || !Start || !countsUpByOne(Loop, *Counter) ||
        contains<ReturnStmt>(&Loop) || contains<GotoStmt>(&Loop))
      return false;
    // Only the outermost of the collapsed loops is split.
    llvm::DenseSet<const VarDecl *> InnerCounters, Declared = {Counter};
    unsigned Depth = 0;
    forEachNode(&Loop, [&](const Stmt &Node) {
      if (const auto *For = dyn_cast<ForStmt>(&Node);
          For && Depth++ < Given.Collapsed)
        InnerCounters.insert(counterAndStart(*For).first);
      if (const auto *List = dyn_cast<DeclStmt>(&Node))
        for (const Decl *Next : List->decls())
          Declared.insert(dyn_cast<VarDecl>(Next));
      const auto *Named = dyn_cast<DeclRefExpr>(&Node);
      const VarDecl *Variable = variableIn(Named);
      if (!Variable || Declared.contains(Variable) ||
          !Variable->getIdentifier())
        return;
      if (InnerCounters.contains(Variable))
        Sharing[Variable] = "private";
      else if (Given.Sharing.contains(Variable->getName()))
        Sharing[Variable] = Given.Sharing.lookup(Variable->getName());
    });
    // A clause may name a member, which has no copy here.
    if (contains<MemberExpr>(&Loop, [&](const MemberExpr &Member) {
          return Member.isImplicitAccess() &&
                 Member.getMemberDecl()->getIdentifier() &&
                 Given.Sharing.contains(Member.getMemberDecl()->getName());
        }))
      return false;
    std::vector<const VarDecl *> Private = {Counter};
    llvm::append_range(Private, llvm::make_first_range(Sharing));
    return llvm::all_of(Sharing,
                        [&](const auto &Item) {
                          return canCopy(*Item.first, Item.second);
                        }) &&
           mayRunInParallel(Loop, Private, Unit);
  }

  void reshape(ParallelLoops &Found) {
    ParallelLoop Made{.Loop = &Loop};
    if (!isa<DeclStmt>(Loop.getInit())) {
      VarDecl &Own = Body.variable(Counter->getName(), Counter->getType(),
                                   const_cast<Expr *>(Start));
      Body.replace(&Loop, Loop.getInit(), Body.declaration(Own));
      for (const Stmt *Part : std::array<const Stmt *, 3>{
               Loop.getCond(), Loop.getInc(), Loop.getBody()})
        Body.rename(*Part, *Counter, Own);
    }
    for (const auto &[Variable, How] : Sharing) {
      if (Variable->getType().isConstQualified() ||
          (How == "firstprivate" &&
           !LocalUses(Loop.getBody()).mayChange(Variable)))
        continue;
      const bool IsReduced = !How.ends_with("private");
      VarDecl &Own =
          Body.variable((IsReduced ? "partial_" : "") + Variable->getName(),
                        Variable->getType().getNonReferenceType(),
                        firstValue(*Variable, How));
      Body.rename(*Loop.getBody(), *Variable, Own);
      Made.Privates.push_back(Body.declaration(Own));
      if (IsReduced) {
        Made.Partials.push_back(&Own);
        Made.Merges.push_back(merge(*Variable, How, Own));
      }
    }
    std::vector<Stmt *> All;
    for (const Stmt *Next : llvm::concat<const Stmt *const>(
             Made.Privates, std::array<const Stmt *, 1>{&Loop}, Made.Merges))
      All.push_back(const_cast<Stmt *>(Next));
    Stmt *Whole = Body.block(All, &Loop);
    Body.replace(Body.pathTo(Loop).end()[-2], &Loop, Whole);
    Found[Whole] = std::move(Made);
  }

private:
  static std::optional<BinaryOperatorKind> mergerOf(llvm::StringRef How) {
    return llvm::StringSwitch<std::optional<BinaryOperatorKind>>(How)
        .Cases({"+", "-"}, BO_AddAssign)
        .Case("*", BO_MulAssign)
        .Case("&", BO_AndAssign)
        .Case("|", BO_OrAssign)
        .Case("^", BO_XorAssign)
        .Case("&&", BO_LAnd)
        .Case("||", BO_LOr)
        .Case("min", BO_LT)
        .Case("max", BO_GT)
        .Default(std::nullopt);
  }

  bool canCopy(const VarDecl &Variable, llvm::StringRef How) const {
    const QualType Type = Variable.getType().getNonReferenceType();
    if (How == "private")
      return Type.isTrivialType(Unit.Context) &&
             !Type->isVariablyModifiedType();
    // A constant needs no copy.
    if (How == "firstprivate")
      return Variable.getType().isConstQualified() || Type->isScalarType();
    return mergerOf(How) && Type->isBuiltinType() && Type->isArithmeticType();
  }

  /// Where a value may be merged twice, a part starts with the variable's own.
  Expr *firstValue(const VarDecl &Variable, llvm::StringRef How) const {
    if (How == "private")
      return nullptr;
    if (!llvm::is_contained({"+", "-", "*", "^"}, How))
      return Body.value(Variable);
    ExprResult Number = IntegerLiteral::Create(
        Unit.Context, llvm::APInt(32, How == "*" ? 1 : 0), Unit.Context.IntTy,
        {});
    const QualType Type =
        Variable.getType().getNonReferenceType().getUnqualifiedType();
    Sema &Actions = Unit.Out.Unit.Sema;
    const CastKind Kind = Actions.PrepareScalarCast(Number, Type);
    return Actions.ImpCastExprToType(Number.get(), Type, Kind).get();
  }

  Stmt *merge(const VarDecl &Total, llvm::StringRef How,
              const VarDecl &Part) const {
    const auto Build = [&](Expr *Left, BinaryOperatorKind Operator,
                           Expr *Right) {
      return Unit.Out.Unit.Sema.CreateBuiltinBinOp({}, Operator, Left, Right)
          .get();
    };
    const BinaryOperatorKind Operator = *mergerOf(How);
    if (BinaryOperator::isComparisonOp(Operator))
      return Body.branch(Build(Body.value(Part), Operator, Body.value(Total)),
                         Build(Body.place(Total), BO_Assign, Body.value(Part)));
    if (BinaryOperator::isLogicalOp(Operator))
      return Build(Body.place(Total), BO_Assign,
                   Build(Body.value(Total), Operator, Body.value(Part)));
    return Build(Body.place(Total), Operator, Body.value(Part));
  }

  Reshaping &Body;
  const Translation &Unit;
  ForStmt &Loop;
  const VarDecl *Counter = nullptr;
  const Expr *Start = nullptr;
  llvm::MapVector<const VarDecl *, llvm::StringRef> Sharing;
};

/// Takes out the declarations that only served to be made private.
void dropUnusedVariables(Reshaping &Body) {
  std::vector<DeclStmt *> Lists;
  forEachNode(Body.Function.getBody(), [&](const Stmt &Node) {
    if (const auto *List = dyn_cast<DeclStmt>(&Node))
      Lists.push_back(const_cast<DeclStmt *>(List));
  });
  for (DeclStmt *List : Lists) {
    std::vector<Decl *> Kept;
    llvm::copy_if(List->decls(), std::back_inserter(Kept),
                  [&](const Decl *Next) {
                    const auto *Variable = dyn_cast<VarDecl>(Next);
                    return !Variable || !Body.wasRenamed(*Variable) ||
                           Variable->hasInit() ||
                           mentions(Body.Function.getBody(), Variable) ||
                           contains<LambdaExpr>(Body.Function.getBody());
                  });
    const std::vector<Stmt *> Path = Body.pathTo(*List);
    if (Path.empty() || Kept.size() == llvm::range_size(List->decls()))
      continue;
    Stmt *Rest = new (Body.Context) NullStmt(List->getBeginLoc());
    if (!Kept.empty())
      Rest = new (Body.Context)
          DeclStmt(DeclGroupRef::Create(Body.Context, Kept.data(), Kept.size()),
                   List->getBeginLoc(), List->getEndLoc());
    if (isa<CompoundStmt>(Path.end()[-2]))
      Body.replace(Path.end()[-2], List, Rest);
  }
}

/// A variable that each thread has for itself, or a pragma in a macro, may bear
/// on any loop.
bool hasHiddenPragmas(const ParsedUnit &Unit) {
  return llvm::any_of(Unit.Sources.files(), [](const SourceFile *File) {
    const llvm::StringRef Text = File->Text;
    return Text.contains("threadprivate") ||
           (Text.contains("_Pragma") && !File->isPortable());
  });
}

} // namespace

ParallelLoops reshapeParallelLoops(Reshaping &Body, const Translation &Unit) {
  ParallelLoops Found;
  if ((!Unit.Out.Found.HasOpenMP && !Unit.Out.Unit.Request.Flags.OpenMP) ||
      Body.Function.hasAttr<CUDADeviceAttr>() ||
      Body.Function.hasAttr<CUDAGlobalAttr>())
    return Found;
  std::vector<const ForStmt *> Loops;
  forEachNode(Body.Function.getBody(), [&](const Stmt &Node) {
    if (const auto *Loop = dyn_cast<ForStmt>(&Node))
      Loops.push_back(Loop);
  });
  for (const ForStmt *Loop : Loops)
    if (const std::optional<Clauses> Given = clausesOf(*Loop, Unit);
        Given && !hasHiddenPragmas(Unit.Out.Unit) &&
        !Body.pathTo(*Loop).empty())
      if (LoopReshaper Reshaper(Body, Unit, const_cast<ForStmt &>(*Loop));
          Reshaper.study(*Given))
        Reshaper.reshape(Found);
  if (!Found.empty())
    dropUnusedVariables(Body);
  return Found;
}

} // namespace decuda::rust
