// Loops with a condition.

#include "Writers.h"

#include "decuda/Analysis/Matching.h"

#include "clang/AST/Attr.h"

namespace decuda::rust {
using namespace clang;

namespace {

bool watchesMemory(const Stmt *Code, const Translation &Unit,
                   llvm::SmallPtrSetImpl<const Stmt *> &Seen) {
  return contains<Expr>(Code, [&](const Expr &Part) {
    const auto *Call = dyn_cast<CallExpr>(&Part);
    const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
    if (Callee && llvm::StringRef(qualifiedName(*Callee))
                      .starts_with("cuda::inner::atomic_cell::"))
      return true;
    if (Callee && Callee->getIdentifier() &&
        (Unit.is(*Callee, Trait::Atomic) || Callee->getName() == "__ldcv" ||
         Callee->getName() == "__ldcg"))
      return true;
    // As in `while (!try_lock(p))`.
    if (Callee)
      return !Part.getType()->isVoidType() &&
             originOf(Unit.Out.Unit, *Callee) == Origin::Project &&
             Seen.insert(Callee->getBody()).second &&
             watchesMemory(Callee->getBody(), Unit, Seen);
    const auto *Load = dyn_cast<ImplicitCastExpr>(&Part);
    return Load && Load->getCastKind() == CK_LValueToRValue &&
           Load->getSubExpr()->getType().isVolatileQualified();
  });
}

/// Whether it reads what another thread may be about to write.
bool watchesMemory(const Stmt *Code, const Translation &Unit) {
  llvm::SmallPtrSet<const Stmt *, 8> Seen;
  return watchesMemory(Code, Unit, Seen);
}

/// Whether the body steps a variable of the condition, as in "i += stride".
bool changesCounter(const Expr *Condition, const Stmt &Body) {
  return contains<Expr>(&Body, [&](const Expr &Part) {
    if (!isUpdate(Part) || !isa<CompoundAssignOperator, UnaryOperator>(Part))
      return false;
    const VarDecl *Counter = variableIn(cast<Expr>(*Part.child_begin()));
    return Counter && mentions(Condition, Counter);
  });
}

} // namespace

std::string StatementWriter::loop(const Text &Head, const Stmt &Body,
                                  std::function<Text()> Step,
                                  llvm::function_ref<Text()> AtStart) {
  Enclosures.push_back({.What = Enclosure::Loop,
                        .Label = label("repeat"),
                        .BeforeNextRound = Step});
  const Text Inside = scoped([&] {
    Text Lines = AtStart ? AtStart() : "";
    Lines += contents(Body);
    return Lines + (Step ? Step() : "");
  });
  const auto *Block = dyn_cast<CompoundStmt>(&Body);
  if (!contains<ContinueStmt>(&Body) &&
      (neverFinishes(&Body, Context) ||
       (Block && isa_and_nonnull<BreakStmt>(Block->body_back()))))
    for (const char *Lint : {"clippy::never_loop", "unreachable_code"})
      Draft.allow(Lint);
  const Enclosure Own = Enclosures.back();
  Enclosures.pop_back();
  return (Own.UsesLabel ? Own.Label + ": " : "") + Head + " " + braced(Inside) +
         "\n";
}

std::string StatementWriter::test(const Expr &Condition, bool IsNegated) {
  return Draft
      .guarded([&] { return expressions().truth(Condition, IsNegated); })
      .text();
}

std::string StatementWriter::pauseFor(const Expr *Condition,
                                      const Stmt &Body) const {
  // On the CPU a thread that spins would keep the one it waits for from
  // running.
  const bool Spins =
      watchesMemory(Condition, Unit) ||
      (watchesMemory(&Body, Unit) && !changesCounter(Condition, Body));
  return Spins && (Draft.OnDevice || Draft.Function->hasAttr<CUDADeviceAttr>())
             ? library("decuda::pause();\n")
             : "";
}

/// Where no thread of the kernel stores, the host or another kernel has to.
void StatementWriter::warnOfWaitForHost(const Expr &Condition) {
  if (!Draft.Function->hasAttr<CUDAGlobalAttr>())
    return;
  llvm::DenseMap<const VarDecl *, int> UsesElsewhere;
  const auto Count = [&](const Stmt &Within, int Step) {
    forEachNode(&Within, [&](const Stmt &Node) {
      const auto *Named = dyn_cast<DeclRefExpr>(&Node);
      const auto *Variable =
          Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
      if (Variable && (Step < 0 || UsesElsewhere.contains(Variable)) &&
          (Variable->isFileVarDecl() ? !Variable->getType().isConstQualified()
                                     : Variable->getType()->isPointerType() ||
                                           !isa<ParmVarDecl>(Variable)))
        UsesElsewhere[Variable] += Step;
    });
  };
  Count(Condition, -1);
  Count(*Draft.Function->getBody(), 1);
  if (!UsesElsewhere.empty() &&
      llvm::all_of(UsesElsewhere,
                   [](const auto &Item) {
                     return Item.second == 0 && !Item.first->isLocalVarDecl() &&
                            !Item.first->template hasAttr<CUDASharedAttr>();
                   }) &&
      !contains<CallExpr>(&Condition))
    Draft.warn(
        id::SpinLock,
        "this kernel waits for the host or another kernel, but on the CPU a "
        "launch returns only when its kernel has ended",
        "Split the kernel in two here, or build with the cuda feature");
}

std::string StatementWriter::conditionLoop(const VarDecl *Declared,
                                           const Expr *Condition,
                                           const Stmt &Body,
                                           std::function<Text()> Step) {
  if (Condition && !Step && watchesMemory(Condition, Unit))
    warnOfWaitForHost(*Condition);
  // A `for` that steps comes to an end by itself.
  if (!Step || watchesMemory(Condition, Unit))
    Step = [Own = std::move(Step), Pause = pauseFor(Condition, Body)] {
      return (Own ? Own() : "") + Pause;
    };
  // Such a name is a pointer, which clippy does not follow.
  if (contains<DeclRefExpr>(Condition, [](const DeclRefExpr &Named) {
        return isa<BindingDecl>(Named.getDecl());
      }))
    Draft.allow("clippy::while_immutable_condition");
  if (Declared)
    return loop("loop", Body, std::move(Step), [&] {
      const Text Setup = locals().declaration(*Declared);
      return Setup + "if " + test(*Condition, true) + " " + braced("break;\n") +
             "\n";
    });
  return loop(constantTruth(Condition, Context).value_or(false)
                  ? "loop"
                  : "while " + test(*Condition),
              Body, std::move(Step));
}

std::string StatementWriter::forLoop(const ForStmt &Node) {
  // Another loop may declare the same counter, with or without `mut`.
  if (std::optional<Text> Counting = countingLoop(Node))
    return locals().settleBindings(*Counting);
  const auto [Counter, Start] = counterOf(Node);
  const Text Setup = locals().Late.Counters.contains(Counter)
                         ? locals().counterDeclaration(*Counter, *Start)
                     : Node.getInit() ? translate(*Node.getInit())
                                      : "";
  std::function<Text()> Step;
  if (Node.getInc())
    Step = [&] {
      return scoped([&] { return expressions().effects(*Node.getInc()); });
    };
  const Text Lines = locals().settleBindings(
      Setup + conditionLoop(Node.getConditionVariable(), Node.getCond(),
                            *Node.getBody(), std::move(Step)));
  const auto *Declared = dyn_cast_or_null<DeclStmt>(Node.getInit());
  const bool HasDestructor =
      Declared && llvm::any_of(Declared->decls(), [&](const Decl *Next) {
        const auto *Variable = dyn_cast<VarDecl>(Next);
        return Variable && !isCopy(Variable->getType(), Unit);
      });
  return HasDestructor ? braced(Lines) + "\n" : Lines;
}

std::string StatementWriter::doLoop(const DoStmt &Node) {
  const Stmt &Body = *Node.getBody();
  const std::optional<bool> Known = constantTruth(Node.getCond(), Context);
  if (Known == false && !contains<BreakStmt>(&Body) &&
      !contains<ContinueStmt>(&Body))
    return block(Body) + "\n";
  if (Known == false)
    Draft.allow("clippy::never_loop");
  const size_t Depth = Enclosures.size();
  return loop("loop", Body, [&]() -> Text {
    if (Known == false)
      return jumpTo(Depth, "break");
    const Text Exit = Known ? ""
                            : "if " + test(*Node.getCond(), true) + " " +
                                  braced(jumpTo(Depth, "break")) + "\n";
    return Exit + pauseFor(Node.getCond(), Body);
  });
}

} // namespace decuda::rust
