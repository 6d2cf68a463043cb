// What kernels need of the device's C library, whether they name it or not.
// `new` stands on malloc, and in a function for both sides the host's parse
// finds the host's malloc and clock.

#include "Analysis.h"
#include "decuda/Analysis/DeviceCode.h"

namespace decuda {
using namespace clang;

static llvm::StringRef impliedName(const ParsedUnit &Unit, const Stmt &Node) {
  const FunctionDecl *Allocator = nullptr;
  if (const auto *New = dyn_cast<CXXNewExpr>(&Node))
    Allocator = New->getOperatorNew();
  else if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&Node))
    Allocator = Delete->getOperatorDelete();
  if (Allocator)
    return isOnDeviceHeap(*Allocator) ? "malloc" : "";
  const auto *Call = dyn_cast<CallExpr>(&Node);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return Callee && Callee->getIdentifier() && !Callee->isCXXClassMember() &&
                 llvm::is_contained({"malloc", "free", "clock"},
                                    Callee->getName()) &&
                 originOf(Unit, *Callee) != Origin::Project
             ? Callee->getName()
             : "";
}

bool addImpliedNames(Analysis &State) {
  std::vector<NameUse> Implied;
  const DeviceCode &Code = *State.Result.Device;
  for (const FunctionDecl *Function : llvm::make_first_range(Code.Functions)) {
    forEachNodeOf(*Function, [&](const Stmt &Node) {
      const llvm::StringRef Name = impliedName(State.Unit, Node);
      // A call for the device alone is renamed even if no kernel reaches it.
      if (Name.empty() ||
          !(Code.mayRun(*Function) ||
            (isa<CallExpr>(Node) && runsOnlyOnDevice(*Function))))
        return;
      if (const auto At = State.Unit.Sources.expansionSite(Node.getBeginLoc()))
        Implied.push_back({.Name = Name.str(),
                           .Mapping = State.Unit.Names.find(Name),
                           .At = *At,
                           .How = Spelling::Implicit,
                           .Loc = Node.getBeginLoc(),
                           .Facts = {.OnDevice = true}});
    });
  }
  llvm::append_range(State.Result.Names, Implied);
  return !Implied.empty();
}

} // namespace decuda
