#include "Rehearsal.h"

#include "clang/AST/StmtCXX.h"
#include "llvm/Support/SaveAndRestore.h"

namespace decuda::races {
using namespace clang;

/// In nodes. The rehearsal ends there, and a loop is cut short.
constexpr unsigned MostWork = 20000;
constexpr unsigned MostWorkInLoop = 800;

Rehearsal::Rehearsal(const ParsedUnit &Unit, const DeviceCode &Code,
                     Remedies &Waits, Shape Block)
    : Unit(Unit), Code(Code), Waits(Waits), Block(Block),
      Count(std::min<int64_t>(Block[0] * Block[1] * Block[2], MostThreads)) {
  Now.Active = ~Threads() >> (MostThreads - Count);
}

void Rehearsal::run(const FunctionDecl &Kernel,
                    llvm::ArrayRef<std::optional<int64_t>> Arguments) {
  std::vector<Lanes> Passed;
  for (const auto [Index, Parameter] : llvm::enumerate(Kernel.parameters())) {
    if (Parameter->getType()->isPointerType())
      Passed.emplace_back().Base = Parameter;
    else if (const auto Known =
                 Index < Arguments.size() ? Arguments[Index] : std::nullopt)
      Passed.emplace_back(*Known, Trust::Sampled);
    else
      Passed.emplace_back(Block[0], Trust::Sampled);
  }
  enter(Kernel, {}, Passed);
}

void Rehearsal::statement(const Stmt *Node) {
  if (!Node || Now.Active.none() || Work > MostWork)
    return;
  if (const Team Who = Waits.addedAt(*Node, false); Who != Team::None)
    Memory.meet(Who, Memory.now());
  Path.push_back({Node, Function, Memory.now()});
  execute(*Node);
  Path.pop_back();
}

void Rehearsal::execute(const Stmt &Node) {
  if (const auto *Computed = dyn_cast<Expr>(&Node)) {
    value(Computed);
  } else if (const auto *List = dyn_cast<DeclStmt>(&Node)) {
    for (const Decl *Item : List->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Item))
        declare(*Variable);
  } else if (const auto *If = dyn_cast<IfStmt>(&Node)) {
    statement(If->getInit());
    statement(If->getConditionVariableDeclStmt());
    branch(
        value(If->getCond()), [&] { statement(If->getThen()); },
        [&] { statement(If->getElse()); });
  } else if (const auto *For = dyn_cast<ForStmt>(&Node)) {
    statement(For->getInit());
    loop(For->getCond(), For->getBody(), For->getInc(), true);
  } else if (const auto *While = dyn_cast<WhileStmt>(&Node)) {
    loop(While->getCond(), While->getBody(), nullptr, true);
  } else if (const auto *Do = dyn_cast<DoStmt>(&Node)) {
    loop(Do->getCond(), Do->getBody(), nullptr, false);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(&Node)) {
    cases(*Switch);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&Node)) {
    const Lanes Given = value(Return->getRetValue()).atMost(Control);
    Now.Result = Now.Returned.none()
                     ? Given
                     : choose(Now.Active, Count, Given, Now.Result);
    Now.Returned |= std::exchange(Now.Active, {});
  } else if (isa<BreakStmt, ContinueStmt>(Node)) {
    (isa<BreakStmt>(Node) ? Now.Broken : Now.Continued) |=
        std::exchange(Now.Active, {});
  } else if (isa<AsmStmt, GotoStmt, CXXForRangeStmt>(Node)) {
    // What is not followed may hold a barrier.
    Memory.meet(Team::Block, Memory.now());
  } else {
    for (const Stmt *Child : Node.children())
      statement(Child);
  }
}

void Rehearsal::declare(const VarDecl &Variable) {
  if (!Variable.hasLocalStorage())
    return;
  Now.Private.erase(Now.Private.lower_bound({&Variable, INT64_MIN}),
                    Now.Private.upper_bound({&Variable, INT64_MAX}));
  if (Variable.hasInit())
    initialize(addressOf(Variable), Variable.getType(), *Variable.getInit());
}

void Rehearsal::branch(const Lanes &Condition, llvm::function_ref<void()> First,
                       llvm::function_ref<void()> Other) {
  const size_t Start = WarpCalls.size();
  size_t Middle = SIZE_MAX;
  bothSides(Condition, First, [&] {
    Middle = WarpCalls.size();
    Other();
  });
  for (size_t Late = Middle; Condition.DiffersInWarp && Late < WarpCalls.size();
       ++Late)
    for (size_t Early = Start; Early < Middle; ++Early)
      if (WarpCalls[Early].Name == WarpCalls[Late].Name &&
          WarpCalls[Early].Mask == WarpCalls[Late].Mask)
        SplitCalls.push_back(WarpCalls[Late].Node);
}

void Rehearsal::bothSides(const Lanes &Condition,
                          llvm::function_ref<void()> First,
                          llvm::function_ref<void()> Other) {
  llvm::SaveAndRestore Way(Control);
  const Threads Before = Now.Active;
  const Threads Taken = Before & Condition.whereTrue();
  const unsigned Start = Memory.now();
  if (Condition.Source == Trust::Exact ||
      (Condition.Source == Trust::Sampled && Taken.any() && Taken != Before)) {
    Now.Active = Taken;
    if (Taken.any())
      First();
    const Threads After = std::exchange(Now.Active, Before & ~Taken);
    // What follows a barrier in the first side comes after the other's start.
    Memory.Excluded.emplace_back(
        Start, Memory.hasBlockMetAfter(Start) ? Memory.now() : Start);
    if (Now.Active.any())
      Other();
    Memory.Excluded.pop_back();
    Now.Active |= After;
    return;
  }
  // Both sides are tried, and the run goes on from that of the sample.
  const auto Enter = [&](bool IsOfSample) {
    const bool IsPossible = Condition.Source == Trust::Sampled &&
                            (IsOfSample || !Condition.MayDiffer);
    Control = IsPossible ? Way.get() : std::max(Way.get(), Condition.Source);
  };
  Progress Untried = Now;
  Enter(Taken.any());
  First();
  Progress AfterFirst = std::exchange(Now, std::move(Untried));
  Memory.Excluded.emplace_back(Start, Memory.now());
  Enter(Taken.none());
  Other();
  Memory.Excluded.pop_back();
  if (Now.Active.none() || (Taken.any() && AfterFirst.Active.any()))
    Now = std::move(AfterFirst);
}

void Rehearsal::loop(const Expr *Condition, const Stmt *Body,
                     const Expr *Advance, bool TestsFirst) {
  const llvm::SaveAndRestore Way(Control);
  const llvm::SaveAndRestore OuterBroken(Now.Broken, {});
  const llvm::SaveAndRestore OuterContinued(Now.Continued, {});
  const unsigned WorkBefore = Work;
  const unsigned WaitsBefore = Memory.waits();
  for (unsigned Round = 0; Now.Active.any(); ++Round) {
    bool IsLast = Round > 0 && Work - WorkBefore > MostWorkInLoop;
    if (Condition && (TestsFirst || Round > 0)) {
      const Lanes Goes = value(Condition);
      Threads Staying = Now.Active & Goes.whereTrue();
      // A second round shows how the end of one meets the start of the next.
      if (Goes.Source != Trust::Exact && Staying.none() &&
          Round < (Memory.waits() == WaitsBefore ? 1U : 2U)) {
        Staying = Now.Active;
        Control = std::max(Control, Trust::Sampled);
      }
      IsLast |= Goes.Source != Trust::Exact && Round > 0;
      if (Goes.Source == Trust::Data)
        Control = Trust::Data;
      Now.Broken |= Now.Active & ~Staying;
      Now.Active = Staying;
    }
    statement(Body);
    Now.Active |= std::exchange(Now.Continued, {});
    // A counter does not have its true value after a loop that is cut short.
    if (IsLast)
      Control = std::max(Control, Trust::Sampled);
    if (Now.Active.any())
      value(Advance);
    ++Work;
    if (IsLast)
      break;
  }
  Now.Active |= Now.Broken;
}

/// Each case is tried as one side of a branch, up to its break.
void Rehearsal::cases(const SwitchStmt &Node) {
  value(Node.getCond());
  const llvm::SaveAndRestore Way(Control, Trust::Data);
  const llvm::SaveAndRestore OuterBroken(Now.Broken, {});
  const Threads Before = Now.Active;
  const unsigned Start = Memory.now();
  Memory.Excluded.emplace_back(Start, Start);
  for (const Stmt *Child : Node.getBody()->children()) {
    if (isa_and_nonnull<SwitchCase>(Child)) {
      Now.Active = Before;
      Memory.Excluded.back().second = Memory.now();
    }
    statement(Child);
  }
  Memory.Excluded.pop_back();
  Now.Active = Before;
}

} // namespace decuda::races
