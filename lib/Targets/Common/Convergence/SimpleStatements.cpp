// The statements that idle threads skip, and the expressions that hold a point.

#include "Statements.h"

#include "clang/AST/ExprCXX.h"

namespace decuda::convergence {
using namespace clang;

namespace {

/// Whether nothing of Outer runs after the jump, were it not taken.
bool endsStatement(const Jump &Taken, const Stmt &Outer) {
  const Stmt *Inner = Taken.Node;
  for (auto Next = Taken.Path.rbegin(); Inner != &Outer; Inner = *Next++) {
    const auto *Block = dyn_cast<CompoundStmt>(*Next);
    if (Block ? Block->body_back() != Inner : !isa<IfStmt>(*Next))
      return false;
  }
  return true;
}

bool loads(const Expr *Value) {
  bool Loads = false;
  forEachNode(Value, [&](const Stmt &Part) {
    Loads |= isa<ArraySubscriptExpr, UnaryOperator>(Part);
  });
  return Loads;
}

} // namespace

const std::string &Statements::resultName() {
  if (Result.empty())
    Result = Edits.freshName("result");
  return Result;
}

/// The assignment that takes a jump's place; empty if the jump can stay.
std::string Statements::clearFlags(const Jump &Taken) const {
  std::string Text;
  for (const Flag &Item : llvm::reverse(Flags)) {
    Text += Item.Name + " = ";
    const bool IsLast =
        Taken.leavesFunction()
            ? Item.Of == Flag::Function && Taken.Skips != Team::None
            : Taken.Target && Item.Owner == Taken.Target &&
                  Item.Of == (isa<BreakStmt>(Taken.Node) ? Flag::Loop
                                                         : Flag::Iteration);
    if (IsLast)
      return Text + "false;";
  }
  return {};
}

void Statements::leaveAfter(const Jump &Stop, const std::string &Leave) {
  const bool NeedsBraces =
      isa<Expr>(Stop.Node) &&
      (!Flags.empty() || !isa<CompoundStmt>(Stop.Path.back()));
  Edits.wrapStatement(*Stop.Node, NeedsBraces ? "{ " : "",
                      " if (" + Edits.HasFailed + ") " + Leave +
                          (NeedsBraces ? " }" : ""));
}

/// Returns whether the statement must be followed by Label.
bool Statements::convertJumps(const Stmt &Node, std::string &Label) {
  for (const Jump &Item : Jumps) {
    if (!Item.isWithin(Node))
      continue;
    if (isa<GotoStmt>(Item.Node) && Item.Skips != Team::None)
      Edits.fail(Item.Node->getBeginLoc(), "this goto jumps over the operation",
                 remedy::UseIf);
    std::string Text = clearFlags(Item);
    if (Text.empty())
      continue;
    if (!endsStatement(Item, Node)) {
      Label = Label.empty() ? Edits.freshName("idle") : Label;
      Text += " goto " + Label + ";";
    }
    if (Item.isStop()) {
      leaveAfter(Item, "{ " + Text + " }");
      continue;
    }
    const auto *Return = dyn_cast<ReturnStmt>(Item.Node);
    const Expr *Value = Return ? Return->getRetValue() : nullptr;
    const bool IsVoid = Edits.Function.getReturnType()->isVoidType();
    if (Value)
      Edits.replaceStatement(*Item.Node,
                             IsVoid ? "{ " : "{ " + resultName() + " = ", Value,
                             "; " + Text + " }");
    else
      Edits.replaceStatement(
          *Item.Node, Label.empty() ? Text : "{ " + Text + " }", nullptr, "");
  }
  return !Label.empty();
}

void Statements::skipWhenIdle(const Stmt &Node, bool InBlock) {
  Guards.noteSkipped(&Node);
  if (const auto *List = dyn_cast<DeclStmt>(&Node)) {
    for (const Decl *Item : List->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Item))
        Guards.guardVariable(*Variable, flag());
    return;
  }
  if (isa<LabelStmt>(Node))
    Edits.fail(Node.getBeginLoc(), "a goto leads to it", remedy::UseIf);
  std::string Label;
  const bool HasLabel = convertJumps(Node, Label);
  const auto *If = dyn_cast<IfStmt>(&Node);
  if (If && !If->getElse() && !If->getInit() && !If->getConditionVariable() &&
      !If->isConstexpr() && !If->getIfLoc().isMacroID() && !HasLabel) {
    Edits.wrapToken(If->getLParenLoc(), "", flag() + " && (");
    Edits.wrapToken(If->getRParenLoc(), ")", "");
    return;
  }
  // Braces keep an `else` that follows with its own `if`.
  const bool NeedsBraces = !InBlock;
  Edits.wrapStatement(Node, (NeedsBraces ? "{ if (" : "if (") + flag() + ") ",
                      (HasLabel ? " " + Label + ":;" : "") +
                          (NeedsBraces ? " }" : ""));
}

/// Every thread evaluates Parts first; only those at work do the rest.
void Statements::hoist(const Stmt &Node, llvm::ArrayRef<const Expr *> Parts,
                       const std::string &Between, const std::string &After) {
  Edits.hoist(Node, Parts,
              Between + (Flags.empty() ? "" : "if (" + flag() + ") "), After);
}

/// All lanes load before any stores, and all have stored before they go on.
void Statements::lockstepStore(const BinaryOperator &Store) {
  const std::string Sync = Edits.Words.sync(Edits.meetingAt(Store)->Who);
  if (Store.getLHS()->getType().isVolatileQualified() &&
      !loads(Store.getRHS()) && Edits.waits(Store.getRHS()) == Team::None) {
    Edits.wrapStatement(Store, Flags.empty() ? "{ " : "{ if (" + flag() + ") ",
                        " " + Sync + " }");
    return;
  }
  if (!Flags.empty())
    Guards.guard(*Store.getRHS(), flag());
  hoist(Store, {Store.getRHS()}, Sync + " ", " " + Sync);
}

void Statements::expression(const Expr &Node) {
  const Expr &Written = *Node.IgnoreImplicit();
  if (Flags.empty())
    Guards.joinSides(&Written);
  else
    Guards.noteSkipped(&Written);
  const auto *Assignment = dyn_cast<BinaryOperator>(&Written);
  if (Assignment && Edits.meetingAt(*Assignment)) {
    lockstepStore(*Assignment);
    return;
  }
  // In "sum = s[i] = sum + s[j]" the store is not the whole statement.
  if (const auto *Inner =
          Assignment
              ? dyn_cast<BinaryOperator>(Assignment->getRHS()->IgnoreImplicit())
              : nullptr;
      Inner && Edits.meetingAt(*Inner)) {
    const std::string Sync = Edits.Words.SyncWarp.str();
    if (!Flags.empty())
      Guards.guard(*Inner->getRHS(), flag());
    hoist(Written, {Inner->getRHS()}, Sync + " ", " " + Sync);
    return;
  }
  if (Flags.empty())
    return;
  if (Guards.canGuard(Written)) {
    Guards.guard(Written, flag());
    return;
  }

  std::vector<const Expr *> Parts;
  const std::function<void(const Stmt *)> Collect = [&](const Stmt *Part) {
    if (Edits.waits(Part) == Team::None)
      return;
    if (const auto *Value = dyn_cast<Expr>(Part);
        Value && Guards.canGuard(*Value)) {
      Guards.guard(*Value, flag());
      Parts.push_back(Value);
    } else if (Edits.meetingAt(*Part) || !Value) {
      Edits.fail(Part->getBeginLoc(),
                 "this expression is not safe in the threads that skip it",
                 remedy::SplitStatement);
    } else {
      llvm::for_each(Part->children(), Collect);
    }
  };
  Collect(&Written);
  // A thread that has returned never looks at its variables again.
  const auto *Target = Assignment && Assignment->isAssignmentOp()
                           ? dyn_cast<DeclRefExpr>(Assignment->getLHS())
                           : nullptr;
  const auto *Local = Target ? dyn_cast<VarDecl>(Target->getDecl()) : nullptr;
  if (Local && Local->hasLocalStorage() &&
      !Local->getType()->isReferenceType() &&
      !Target->refersToEnclosingVariableOrCapture() &&
      Flags.back().Of == Flag::Function &&
      !llvm::is_contained({BO_DivAssign, BO_RemAssign},
                          Assignment->getOpcode()) &&
      Guards.canGuard(*Assignment->getRHS()))
    return;
  hoist(Written, Parts, "", "");
}

void Statements::waitingDeclaration(const DeclStmt &List, bool InBlock) {
  const auto *Variable =
      List.isSingleDecl() ? dyn_cast<VarDecl>(List.getSingleDecl()) : nullptr;
  const auto *Store =
      Variable && Variable->hasInit()
          ? dyn_cast<BinaryOperator>(Variable->getInit()->IgnoreImplicit())
          : nullptr;
  if (!Store || !Edits.meetingAt(*Store)) {
    if (Flags.empty())
      Guards.joinSides(&List);
    else
      skipWhenIdle(List, InBlock);
    return;
  }
  // As in "int sum = s[i] = value".
  if (loads(Store->getRHS()) || Edits.waits(Store->getRHS()) != Team::None)
    Edits.fail(Store->getExprLoc(), "this declaration also assigns to memory",
               remedy::SplitStatement);
  Guards.noteUnsteady(*Variable);
  if (!Flags.empty())
    Edits.wrap(*Store, flag() + " ? (", ") : 0");
  Edits.wrapStatement(List, "", " " + Edits.Words.SyncWarp.str());
}

void Statements::waitingReturn(const ReturnStmt &Return) {
  const Expr &Value = *Return.getRetValue();
  if (Flags.empty()) {
    Guards.joinSides(&Value);
    return;
  }
  Guards.guard(Value, flag());
  const auto Taken = llvm::find_if(
      Jumps, [&](const Jump &Item) { return Item.Node == &Return; });
  if (Taken->Path.size() == 1 && Result.empty())
    return;
  const bool IsVoid = Edits.Function.getReturnType()->isVoidType();
  const std::string Name = Edits.plainName("value");
  std::string Leave = clearFlags(*Taken);
  if (Leave.empty())
    Leave = IsVoid ? "return;" : "return " + Name + ";";
  else if (!IsVoid)
    Leave = "{ " + resultName() + " = " + Name + "; " + Leave + " }";
  if (!IsVoid && Flags.front().Of == Flag::Function)
    resultName();
  Edits.replaceStatement(
      Return, IsVoid ? "{ " : "{ " + Edits.declareResult(Name, false) + " = ",
      &Value, "; if (" + flag() + ") " + Leave + " }");
}

} // namespace decuda::convergence
