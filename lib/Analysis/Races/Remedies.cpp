#include "Remedies.h"

#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

namespace decuda::races {
using namespace clang;

Team Remedies::addedAt(const Stmt &Point, bool IsAroundStore) const {
  Team Who = Team::None;
  for (const Race &Item : Found)
    if (Item.Point == &Point && Item.IsAroundStore == IsAroundStore)
      Who = std::max(Who, Item.Who);
  return Who;
}

bool Remedies::hasBarrier(const Stmt *Node) const {
  bool Has = false;
  forEachNode(Node, [&](const Stmt &Part) {
    if (const auto *Call = dyn_cast<CallExpr>(&Part))
      Has |= Code.waitsAt({Call, Call->getDirectCallee()}) == Team::Block;
  });
  return Has;
}

bool Remedies::differs(const Stmt &Control) {
  if (!Facts)
    Facts = findDivergence(Code, Unit.Context, /*EvenWithoutWaits=*/true);
  return Facts->Conditions.lookup(keyOf(Control)) != Spread::Uniform;
}

/// Whether only some threads may jump out of Node.
bool Remedies::leavesUnevenly(const Stmt *Node, bool CountsReturn,
                              bool CountsLoopJumps, bool IsUneven) {
  if (!Node || isa<Expr>(Node))
    return false;
  if (isa<GotoStmt>(Node) || (CountsReturn && isa<ReturnStmt>(Node)) ||
      (CountsLoopJumps && isa<BreakStmt, ContinueStmt>(Node)))
    return IsUneven;
  return llvm::any_of(Node->children(), [&](const Stmt *Child) {
    return leavesUnevenly(Child, CountsReturn,
                          CountsLoopJumps && !isLoop(*Node),
                          IsUneven || differs(*Node));
  });
}

/// Whether all threads that have not left the kernel come to the last step.
bool Remedies::isReachedByAll(llvm::ArrayRef<Step> Path) {
  for (const auto [Outer, Inner] : llvm::zip(Path, Path.drop_front())) {
    // With a barrier there, the program says that all of them do.
    if (differs(*Outer.Node) && !hasBarrier(Inner.Node))
      return false;
    if (!isa<CompoundStmt>(Outer.Node))
      continue;
    bool SomeLeft = false;
    bool IsAhead = false;
    for (const Stmt *Sibling : Outer.Node->children()) {
      IsAhead |= Sibling == Inner.Node;
      if (hasBarrier(Sibling))
        SomeLeft = false;
      else if (!IsAhead)
        SomeLeft |= leavesUnevenly(
            Sibling, !Outer.Function->hasAttr<CUDAGlobalAttr>(), true);
    }
    if (SomeLeft)
      return false;
  }
  return true;
}

/// Text that has other uses, as a macro's or a host function's, gets no wait.
bool Remedies::canHoldWait(llvm::ArrayRef<Step> Path) const {
  const Step &Last = Path.back();
  const DeviceFunction *Own = Code.find(Last.Function);
  const auto *Hinted = dyn_cast<AttributedStmt>(Last.Node);
  const std::optional<WrittenRange> Written = Unit.Sources.writtenRange(
      (Hinted ? Hinted->getSubStmt() : Last.Node)->getSourceRange());
  return Own && Written && !Written->InMacroBody &&
         !isa<SwitchCase, LabelStmt>(Last.Node) &&
         (Own->Waits != Team::None ||
          (!Last.Function->hasAttr<CUDAHostAttr>() &&
           !isLambdaCallOperator(Last.Function))) &&
         llvm::none_of(
             Path, [](const Step &Item) { return isa<SwitchStmt>(Item.Node); });
}

void Remedies::find(const Clash &Earlier, llvm::ArrayRef<Step> Path,
                    const Stmt *Store, llvm::StringRef Name, Accesses &Memory) {
  const auto Try = [&](llvm::ArrayRef<Step> To, Team Who, bool IsAroundStore) {
    const Step &Last = To.back();
    // A helper with no barrier may have callers that some threads skip.
    if (!canHoldWait(To) ||
        (Who == Team::Block &&
         (!isReachedByAll(To) || (!Last.Function->hasAttr<CUDAGlobalAttr>() &&
                                  Code.find(Last.Function)->Waits != Who))))
      return false;
    Found.push_back({Who, Last.Node, Last.Function, IsAroundStore, Name.str()});
    Memory.meet(Who, IsAroundStore ? Memory.now() : Last.Start);
    return true;
  };
  // A block's barrier asks nothing of the device, so it serves a warp too.
  for (const Team Who : {Team::Block, Team::Warp}) {
    if (Who < Earlier.Apart || (Who == Team::Warp && !Earlier.IsCertain))
      break;
    for (size_t Length = 2; Length <= Path.size(); ++Length)
      if (Path[Length - 1].Start > Earlier.Time &&
          isa<CompoundStmt>(Path[Length - 2].Node) &&
          Try(Path.take_front(Length), Who, false))
        return;
    if (Store == Path.back().Node && Earlier.IsCertain && Try(Path, Who, true))
      return;
  }
  const Step &Last = Path.back();
  if (Earlier.IsCertain && llvm::none_of(Found, [&](const Race &Item) {
        return Item.Who == Team::None && Item.Point == Last.Node;
      }))
    Found.push_back({Team::None, Last.Node, Last.Function, false, Name.str()});
}

} // namespace decuda::races
