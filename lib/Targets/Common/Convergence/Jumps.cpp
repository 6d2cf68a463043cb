#include "Jumps.h"

#include "clang/AST/StmtCXX.h"

namespace decuda::convergence {
using namespace clang;

namespace {

bool holdsLabel(const Stmt &Outer, const Stmt &Node) {
  bool Holds = false;
  if (const auto *Goto = dyn_cast<GotoStmt>(&Node))
    forEachNode(&Outer, [&](const Stmt &Part) {
      Holds |= &Part == Goto->getLabel()->getStmt();
    });
  return Holds;
}

/// Walks outwards from the jump to where it lands.
Jump describe(const Draft &Edits, const Stmt &Node,
              const std::vector<const Stmt *> &Path) {
  Jump Result{.Node = &Node, .Path = Path};
  Spread Level = Result.isStop() ? Spread::PerThread : Spread::Uniform;
  const Stmt *Inner = &Node;
  for (const Stmt *Outer : llvm::reverse(Path)) {
    const bool IsTarget =
        (isa<BreakStmt, ContinueStmt>(Node) && isLoop(*Outer)) ||
        (isa<BreakStmt>(Node) && isa<SwitchStmt>(Outer));
    if (IsTarget && isa<ContinueStmt>(Node)) {
      Result.Target = Outer;
      break;
    }
    const bool Lands = holdsLabel(*Outer, Node);
    bool IsLater = isLoop(*Outer);
    for (const Stmt *Child : Outer->children()) {
      if (Lands && Child && holdsLabel(*Child, Node)) {
        // A jump back repeats everything in between.
        if (!IsLater || Edits.waits(Child) != Team::None)
          Result.Skips = std::max(Result.Skips, Edits.waits(Outer));
        break;
      }
      if (IsLater)
        Result.Skips = std::max(Result.Skips, Edits.waits(Child));
      IsLater |= Child == Inner;
    }
    if (IsTarget || Lands) {
      Result.Target = IsTarget ? Outer : nullptr;
      break;
    }
    if (isa<IfStmt, SwitchStmt>(Outer) || isLoop(*Outer))
      Level = std::max(Level, Edits.spreadOf(*Outer));
    Inner = Outer;
  }
  Result.Parts = parts(Level, Result.Skips);
  return Result;
}

void collect(const Draft &Edits, const Stmt *Node,
             std::vector<const Stmt *> &Path, std::vector<Jump> &Found) {
  if (Edits.Stops.contains(Node))
    Found.push_back(describe(Edits, *Node, Path));
  if (!Node || isa<Expr>(Node))
    return;
  if (isa<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt>(Node))
    Found.push_back(describe(Edits, *Node, Path));
  Path.push_back(Node);
  for (const Stmt *Child : Node->children())
    collect(Edits, Child, Path, Found);
  Path.pop_back();
}

} // namespace

std::vector<Jump> findJumps(const Draft &Edits) {
  std::vector<const Stmt *> Path;
  std::vector<Jump> Found;
  collect(Edits, Edits.Function.getBody(), Path, Found);
  return Found;
}

} // namespace decuda::convergence
