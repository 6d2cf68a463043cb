#include "Draft.h"

#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

namespace decuda::convergence {
using namespace clang;

Draft::Draft(Emitter &Out, const DeviceCode &Code, const Divergence &Facts,
             Dialect Words, const FunctionDecl &Function)
    : Out(Out), Code(Code), Facts(Facts), Words(Words), Function(Function) {
  if (Facts.WaitsBefore.empty())
    return;
  forEachNode(Function.getBody(), [&](const Stmt &Block) {
    if (isa<CompoundStmt>(Block))
      for (const Stmt *Child : Block.children())
        if (Facts.WaitsBefore.contains(Child->getBeginLoc()))
          WaitsBefore[Child] = Facts.WaitsBefore.lookup(Child->getBeginLoc());
  });
}

void Draft::addWaitBefore(const Stmt &Node) {
  if (const Team Who = WaitsBefore.lookup(&Node); WaitsBefore.erase(&Node)) {
    insertBefore(Node, Words.sync(Who));
    Waits.erase(&Node);
  }
}

const Divergence::Meeting *Draft::meetingAt(const Stmt &Node) const {
  if (!isa<CallExpr, CXXConstructExpr, BinaryOperator>(Node))
    return nullptr;
  const auto Found = Facts.Meetings.find(keyOf(Node));
  return Found == Facts.Meetings.end() ? nullptr : &Found->second;
}

Team Draft::waits(const Stmt *Node) const {
  if (!Node || isa<LambdaExpr>(Node))
    return Team::None;
  if (const auto Known = Waits.find(Node); Known != Waits.end())
    return Known->second;
  const Divergence::Meeting *Here = meetingAt(*Node);
  Team Widest =
      std::max(Here ? Here->Who : Team::None, WaitsBefore.lookup(Node));
  for (const Stmt *Child : Node->children())
    Widest = std::max(Widest, waits(Child));
  return Waits[Node] = Widest;
}

std::string Draft::plainName(llvm::StringRef Wanted) const {
  const std::optional<Site> At =
      Out.Unit.Sources.expansionSite(Function.getLocation());
  return At ? At->source().unusedName(Wanted) : Wanted.str();
}

std::string Draft::freshName(llvm::StringRef Wanted) {
  const std::string Base = plainName(Wanted);
  std::string Name = Base;
  for (unsigned Number = 2; !Names.insert(Name).second; ++Number)
    Name = plainName((Base + llvm::Twine(Number)).str());
  return Name;
}

std::string Draft::nameAt(SourceLocation Loc, llvm::StringRef Wanted) {
  std::string &Name =
      NamesByPlace[Out.Unit.Context.getSourceManager().getSpellingLoc(Loc)];
  if (Name.empty())
    Name = freshName(Wanted);
  return Name;
}

void Draft::fail(SourceLocation Loc, std::string Reason,
                 llvm::StringRef Remedy) {
  if (std::exchange(Failed, true))
    return;
  // A macro's definition would not show which of its uses is meant.
  FailureLoc = Out.Unit.Context.getSourceManager().getFileLoc(Loc);
  FailureReason = std::move(Reason);
  FailureRemedy = Remedy;
}

std::string Draft::failureMessage() const {
  return "some threads may skip a barrier or warp operation that " +
         Out.Self.Title.str() +
         " needs all of them at, and they cannot be kept in step because " +
         FailureReason;
}

} // namespace decuda::convergence
