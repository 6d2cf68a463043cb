// The function as a whole, and the branches and loops that hold a point.

#include "Statements.h"

#include "Rivals.h"

#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "llvm/Support/FormatVariadic.h"

namespace decuda::convergence {
using namespace clang;

namespace {

struct LoopParts {
  const Stmt *Init = nullptr;
  const Expr *Condition = nullptr;
  const Expr *Step = nullptr;
  const Stmt *Body = nullptr;
};

LoopParts partsOf(const Stmt &Loop) {
  if (const auto *For = dyn_cast<ForStmt>(&Loop))
    return {For->getInit(), For->getCond(), For->getInc(), For->getBody()};
  if (const auto *While = dyn_cast<WhileStmt>(&Loop))
    return {.Condition = While->getCond(), .Body = While->getBody()};
  if (const auto *Do = dyn_cast<DoStmt>(&Loop))
    return {.Condition = Do->getCond(), .Body = Do->getBody()};
  return {.Body = cast<CXXForRangeStmt>(Loop).getBody()};
}

} // namespace

bool Statements::anyJump(const Stmt &Within,
                         llvm::function_ref<bool(const Jump &)> Test) const {
  return llvm::any_of(Jumps, [&](const Jump &Item) {
    return Item.isWithin(Within) && Test(Item);
  });
}

void Statements::rewrite(bool TakesFlag) {
  const auto *Body = dyn_cast<CompoundStmt>(Edits.Function.getBody());
  if (!Body)
    return;
  flagRivalBarriers(Edits,
                    [&](const IfStmt &If) { return pairedBarriers(If) > 0; });
  for (const Jump &Item : Jumps)
    if (isa<GotoStmt>(Item.Node) && Item.Parts)
      Edits.fail(Item.Node->getBeginLoc(), "this goto jumps over the operation",
                 remedy::UseIf);
  const bool IsVoid = Edits.Function.getReturnType()->isVoidType();
  for (const Jump &Item : Jumps)
    if (Item.isStop() && Item.Skips == Team::None)
      leaveAfter(Item,
                 IsVoid ? "return;" : "return " + Edits.zeroResult() + ";");
  const std::string Active = Edits.freshName("active");
  if (TakesFlag) {
    Edits.addFlagParameter(Active);
    Flags.push_back({Active});
    for (const ParmVarDecl *Parameter : Edits.Function.parameters())
      Guards.noteUnsteady(*Parameter);
  }

  llvm::ArrayRef<Stmt *> Waiting(Body->body_begin(), Body->body_end());
  const Stmt *Rest = nullptr;
  while (!Waiting.empty() && Edits.waits(Waiting.back()) == Team::None)
    Rest = Waiting.consume_back();
  for (const Stmt *Node : Waiting) {
    const bool Starts = Flags.empty() && anyJump(*Node, [](const Jump &Item) {
                          return Item.Parts && Item.leavesFunction();
                        });
    if (Starts) {
      Edits.insertBefore(*Node, "bool " + Active + " = true;");
      Flags.push_back({Active});
    }
    if (std::string Label; Starts && Edits.waits(Node) == Team::None) {
      // Every thread is still at work here.
      if (convertJumps(*Node, Label))
        Edits.wrapStatement(*Node, "", " " + Label + ":;");
    } else {
      statement(Node, true);
    }
  }
  if (!Flags.empty())
    finish(*Body, Rest);
}

/// After the last point, idle threads can leave.
void Statements::finish(const CompoundStmt &Body, const Stmt *Rest) {
  const bool IsVoid = Edits.Function.getReturnType()->isVoidType();
  if (!IsVoid &&
      (Edits.Function.getReturnType()->isReferenceType() ||
       Edits.Function.getDeclaredReturnType()->getContainedAutoType()) &&
      (Rest || !Result.empty())) {
    Edits.fail(Edits.Function.getLocation(),
               "this function returns a reference or auto",
               remedy::ReturnPlainValue);
    return;
  }
  const std::string Value =
      IsVoid ? "" : " " + (Result.empty() ? Edits.zeroResult() : Result);
  if (Rest)
    Edits.insertBefore(*Rest, "if (!" + flag() + ") return" + Value + ";");
  if (Result.empty())
    return;
  if (!Rest)
    Edits.wrapToken(Body.getRBracLoc(), "return" + Value + "; ", "");
  Edits.wrapToken(Body.getLBracLoc(), "",
                  " " + Edits.declareResult(Result, true) + ";");
}

void Statements::statement(const Stmt *Node, bool InBlock) {
  if (!Node || isa<NullStmt>(Node))
    return;
  Edits.addWaitBefore(*Node);
  if (Edits.waits(Node) == Team::None) {
    if (!Flags.empty())
      skipWhenIdle(*Node, InBlock);
    return;
  }
  const Stmt *Inner = Node;
  if (const auto *Attributed = dyn_cast<AttributedStmt>(Node))
    Inner = Attributed->getSubStmt();
  if (isLoop(*Inner)) {
    loop(*Node, *Inner, InBlock);
  } else if (const auto *If = dyn_cast<IfStmt>(Inner)) {
    branch(*If, InBlock);
  } else if (const auto *Value = dyn_cast<Expr>(Inner)) {
    expression(*Value);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(Inner)) {
    waitingReturn(*Return);
  } else if (const auto *List = dyn_cast<DeclStmt>(Inner)) {
    waitingDeclaration(*List, InBlock);
  } else if (isa<CompoundStmt>(Inner)) {
    for (const Stmt *Child : Inner->children())
      statement(Child, true);
  } else if (!Flags.empty() ||
             (isa<SwitchStmt>(Inner) &&
              (parts(Edits.spreadOf(*Inner), Edits.waits(Inner)) ||
               anyJump(*Inner, [&](const Jump &Item) {
                 return Item.Parts && Item.Target == Inner;
               })))) {
    Edits.fail(Inner->getBeginLoc(), "it is under a switch or a label",
               remedy::UseIf);
  } else {
    for (const Stmt *Child : Inner->children())
      statement(Child, false);
  }
}

void Statements::under(Flag Added, const Stmt *Node, bool InBlock) {
  Flags.push_back(std::move(Added));
  statement(Node, InBlock);
  Flags.pop_back();
}

/// How many barriers a block has as statements of their own. Nothing if it has
/// no other work, waits in any other way, or uses a variable across one.
std::optional<unsigned> Statements::plainBarriers(const Stmt *Side) const {
  if (!isa_and_nonnull<CompoundStmt>(Side))
    return std::nullopt;
  unsigned Count = 0;
  bool HasWork = false;
  bool IsPlain = true;
  llvm::DenseMap<const Decl *, unsigned> DeclaredAfter;
  for (const Stmt *Child : Side->children()) {
    if (const Divergence::Meeting *Point = Edits.meetingAt(*Child)) {
      IsPlain &= !Point->Callee && isa<CallExpr>(Child) &&
                 Edits.waits(Child) == Team::Block;
      ++Count;
      continue;
    }
    HasWork = true;
    if (const auto *List = dyn_cast<DeclStmt>(Child))
      for (const Decl *Variable : List->decls())
        DeclaredAfter[Variable] = Count;
    forEachNode(Child, [&](const Stmt &Part) {
      IsPlain &= !Edits.meetingAt(Part);
      if (const auto *Named = dyn_cast<DeclRefExpr>(&Part))
        IsPlain &= DeclaredAfter.lookup_or(Named->getDecl(), Count) == Count;
    });
  }
  return IsPlain && HasWork ? std::optional(Count) : std::nullopt;
}

/// A GPU lets each barrier of one side meet that of the other, so the sides may
/// hand each other data. Zero unless both have the same plain barriers.
unsigned Statements::pairedBarriers(const IfStmt &If) const {
  const std::optional<unsigned> Count = plainBarriers(If.getThen());
  return Count && Count == plainBarriers(If.getElse()) &&
                 !If.getIfLoc().isMacroID() &&
                 !anyJump(If,
                          [&](const Jump &Item) {
                            return !Item.Target ||
                                   llvm::find(Item.Path, Item.Target) <
                                       llvm::find(Item.Path, &If);
                          })
             ? *Count
             : 0;
}

/// In each round of a loop, a side does only its work between two barriers.
void Statements::inPhases(const Stmt &Side, const std::string &Name,
                          const std::string &Phase) {
  unsigned Passed = 0;
  for (const Stmt *Child : Side.children()) {
    const std::string Now =
        llvm::formatv("({0} && {1} == {2})", Name, Phase, Passed);
    Passed += Edits.meetingAt(*Child) ? 1 : 0;
    under({Now, Flag::Branch}, Child, true);
  }
}

void Statements::branch(const IfStmt &If, bool InBlock) {
  const Expr *Condition = If.getCond();
  const Team Who =
      std::max(Edits.waits(If.getThen()), Edits.waits(If.getElse()));
  const bool ConditionWaits = Edits.waits(Condition) != Team::None;
  if (Flags.empty())
    Guards.joinSides(Condition);
  const bool IsKept =
      If.isConstexpr() ||
      (!parts(Edits.spreadOf(If), Who) &&
       (Flags.empty() || Guards.isSteady(Condition) || Who == Team::None));
  if ((If.getInit() || If.getConditionVariable()) &&
      (!IsKept || !Flags.empty())) {
    Edits.fail(If.getIfLoc(), "this condition declares a variable",
               remedy::DeclareEarlier);
    return;
  }
  if (ConditionWaits && !Flags.empty())
    Guards.guard(*Condition, flag());
  if (IsKept) {
    statement(If.getThen(), false);
    statement(If.getElse(), false);
    return;
  }

  // Every thread goes through both sides, and is at work in one at most.
  Guards.noteSkipped(Condition);
  const std::string Then = Edits.nameAt(If.getIfLoc(), "taken");
  const std::string Else =
      If.getElse() ? Edits.nameAt(If.getElseLoc(), "otherwise") : "";
  std::string After = ConditionWaits && !Flags.empty() ? ") && " + flag() : ")";
  if (If.getElse()) {
    After += ", " + Else + " = " + andFlag() + "!" + Then;
    Edits.replace(If.getElseLoc(), "/* else */");
  }
  Edits.replace({If.getIfLoc(), If.getLParenLoc()},
                "bool " + Then + " = " + (ConditionWaits ? "" : andFlag()) +
                    "(");
  const unsigned Barriers = pairedBarriers(If);
  const std::string Phase = Barriers > 0 ? Edits.freshName("phase") : "";
  if (Barriers > 0)
    After += "; for (int " + Phase + " = 0; " + Phase +
             " <= " + std::to_string(Barriers) + "; ++" + Phase + ") {";
  Edits.replace(If.getRParenLoc(), After + (Barriers > 0 ? "" : ";"));
  if (!InBlock || If.getIfLoc().isMacroID())
    Edits.wrapStatement(If, "{ ", " }");
  if (Barriers > 0) {
    inPhases(*If.getThen(), Then, Phase);
    inPhases(*If.getElse(), Else, Phase);
    Edits.wrapStatement(*If.getElse(), "", " }");
    return;
  }
  under({Then, Flag::Branch}, If.getThen(), true);
  under({Else, Flag::Branch}, If.getElse(), true);
}

/// Whether idle threads count through the loop as the others do.
bool Statements::hasSteadyHeader(const Stmt &Loop) const {
  const LoopParts Parts = partsOf(Loop);
  const auto *List = dyn_cast_or_null<DeclStmt>(Parts.Init);
  if (!Parts.Condition || !Guards.isSteady(Parts.Condition) ||
      (Parts.Init && !List))
    return false;
  const auto IsCounter = [&](const Expr *Place) {
    const auto *Named = dyn_cast<DeclRefExpr>(Place);
    return List && Named && llvm::is_contained(List->decls(), Named->getDecl());
  };
  const Expr *Step = Parts.Step ? Parts.Step->IgnoreImplicit() : nullptr;
  if (const auto *Unary = dyn_cast_or_null<UnaryOperator>(Step))
    return IsCounter(Unary->getSubExpr());
  const auto *Binary = dyn_cast_or_null<BinaryOperator>(Step);
  return !Step ||
         (Binary && Binary->isAssignmentOp() && IsCounter(Binary->getLHS()) &&
          Guards.isSteady(Binary->getRHS()));
}

void Statements::loop(const Stmt &Outer, const Stmt &Loop, bool InBlock) {
  const LoopParts Parts = partsOf(Loop);
  const Team Who = Edits.waits(&Loop);
  const auto *Counters = dyn_cast_or_null<DeclStmt>(Parts.Init);
  if (!Flags.empty()) {
    Guards.noteSkipped(Parts.Body);
    if (Counters)
      skipWhenIdle(*Counters, true);
  }
  const bool IsLeft = anyJump(Loop, [&](const Jump &Item) {
    return Item.leavesFunction() ||
           (isa<BreakStmt>(Item.Node) && Item.Target == &Loop);
  });
  if (!parts(Edits.spreadOf(Loop), Who) &&
      (Flags.empty() || (hasSteadyHeader(Loop) && !IsLeft))) {
    if (Flags.empty())
      Guards.joinSides(Parts.Condition);
    loopBody(Loop, *Parts.Body);
    return;
  }

  // The loop goes on for as long as any thread has work in it.
  const auto *For = dyn_cast<ForStmt>(&Loop);
  const auto *While = dyn_cast<WhileStmt>(&Loop);
  if (isa<CXXForRangeStmt>(Loop) || (For && For->getConditionVariable()) ||
      (While && While->getConditionVariable()) ||
      Edits.waits(Parts.Step) != Team::None ||
      Edits.waits(Parts.Init) != Team::None) {
    Edits.fail(Loop.getBeginLoc(),
               "this loop is over a range, or declares or waits in its head",
               remedy::UsePlainLoop);
    return;
  }
  Guards.noteSkipped(&Loop);
  const std::string Name = Edits.freshName("looping");
  const std::string Declaration =
      "bool " + Name + " = " + (Flags.empty() ? "true" : flag()) + ";";
  if (InBlock)
    Edits.insertBefore(Outer, Declaration);
  else
    Edits.wrapStatement(Outer, "{ " + Declaration + " ", " }");
  const auto OnlyAtWork = [&](const Stmt *Part) {
    Edits.wrap(cast<Expr>(*Part), Name + " ? (void)(", ") : (void)0");
  };
  if (Parts.Init && !Counters && !Flags.empty())
    OnlyAtWork(Parts.Init);
  if (Parts.Step)
    OnlyAtWork(Parts.Step);
  Edits.Votes = true;
  const std::string Any =
      (Who == Team::Block ? Edits.Words.AnyInBlock : Edits.Words.AnyInWarp)
          .str() +
      Name;
  if (Edits.waits(Parts.Condition) != Team::None) {
    Guards.guard(*Parts.Condition, Name);
    Edits.wrap(*Parts.Condition, Any + " = (", ") && " + Name + ")");
  } else if (Parts.Condition) {
    Edits.wrap(*Parts.Condition, Any + " = " + Name + " && (", "))");
  } else {
    Edits.addCondition(*For, Any + ")");
  }
  Flags.push_back({Name, Flag::Loop, &Loop});
  loopBody(Loop, *Parts.Body);
  Flags.pop_back();
}

void Statements::loopBody(const Stmt &Loop, const Stmt &Body) {
  if (!anyJump(Loop, [&](const Jump &Item) {
        return isa<ContinueStmt>(Item.Node) && Item.Target == &Loop &&
               Item.Skips != Team::None && (Item.Parts || !Flags.empty());
      })) {
    statement(&Body, false);
    return;
  }
  Guards.noteSkipped(&Body);
  const std::string Name = Edits.freshName("in_round");
  const std::string Declaration =
      " bool " + Name + " = " + (Flags.empty() ? "true" : flag()) + ";";
  if (const auto *Block = dyn_cast<CompoundStmt>(&Body))
    Edits.wrapToken(Block->getLBracLoc(), "", Declaration);
  else
    Edits.wrapStatement(Body, "{" + Declaration + " ", " }");
  under({Name, Flag::Iteration, &Loop}, &Body, true);
}

} // namespace decuda::convergence
