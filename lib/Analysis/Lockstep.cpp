#include "Lockstep.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

namespace decuda {
namespace {
using namespace clang;

/// Whether a pointer or array can be in shared memory. A kernel's own
/// parameters cannot.
bool mayBeShared(const Expr &Address) {
  bool Shared = false;
  forEachNode(&Address, [&](const Stmt &Node) {
    const auto *Named = dyn_cast<DeclRefExpr>(&Node);
    const auto *Variable =
        Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
    if (!Variable || Variable->hasAttr<CUDASharedAttr>()) {
      Shared |= Variable || (isa<CallExpr>(Node) &&
                             cast<Expr>(Node).getType()->isPointerType());
    } else if (!Variable->getType()->isArithmeticType()) {
      if (isa<ParmVarDecl>(Variable))
        Shared |=
            !cast<Decl>(Variable->getDeclContext())->hasAttr<CUDAGlobalAttr>();
      else if (Variable->isLocalVarDecl())
        Shared |= !Variable->hasInit() ||
                  (!Variable->getInit()->getSourceRange().fullyContains(
                       Named->getSourceRange()) &&
                   mayBeShared(*Variable->getInit()));
    }
  });
  return Shared;
}

bool isVolatileElement(const Expr &Node) {
  if (!Node.getType().isVolatileQualified())
    return false;
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Node.IgnoreParens()))
    return mayBeShared(*Element->getBase());
  const auto *Unary = dyn_cast<UnaryOperator>(Node.IgnoreParens());
  return Unary && Unary->getOpcode() == UO_Deref && mayBeShared(*Unary);
}

/// What a thread does between barriers, in order.
struct Event {
  enum Kind : std::uint8_t { Barrier, Load, Store } What;
  const BinaryOperator *Assignment = nullptr;
  llvm::FoldingSetNodeID Place;
};

class EventLister {
public:
  EventLister(const ASTContext &Context,
              llvm::function_ref<bool(const CallExpr &)> Waits)
      : Context(Context), Waits(Waits) {}

  void visit(const Stmt *Node, bool RepeatsLoops = true) {
    if (!Node || isa<LambdaExpr>(Node))
      return;
    // Going round twice puts a loop's end before its start.
    if (RepeatsLoops && isa<ForStmt, WhileStmt, DoStmt>(Node))
      visit(Node, false);
    for (const Stmt *Child : Node->children())
      visit(Child, RepeatsLoops);
    if (const auto *Call = dyn_cast<CallExpr>(Node); Call && Waits(*Call))
      Events.push_back({Event::Barrier});
    else if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Node);
             Cast && Cast->getCastKind() == CK_LValueToRValue)
      access(Event::Load, *Cast->getSubExpr(), nullptr);
    else if (const auto *Binary = dyn_cast<BinaryOperator>(Node);
             Binary && Binary->isAssignmentOp())
      access(Event::Store, *Binary->getLHS(), Binary);
  }

  std::vector<Event> Events;

private:
  void access(Event::Kind What, const Expr &Place,
              const BinaryOperator *Assignment) {
    if (!isVolatileElement(Place))
      return;
    Events.push_back({What, Assignment});
    Place.IgnoreParens()->Profile(Events.back().Place, Context, true);
  }

  const ASTContext &Context;
  llvm::function_ref<bool(const CallExpr &)> Waits;
};

} // namespace

std::vector<const BinaryOperator *>
findLockstepStores(const FunctionDecl &Function,
                   llvm::function_ref<bool(const CallExpr &)> Waits) {
  EventLister Lister(Function.getASTContext(), Waits);
  Lister.visit(Function.getBody());
  llvm::SetVector<const BinaryOperator *> Stores;
  // In a stretch between barriers where a load of another place follows a
  // store, every store counts.
  for (llvm::ArrayRef<Event> Rest = Lister.Events; !Rest.empty();) {
    const llvm::ArrayRef<Event> Stretch = Rest.take_until(
        [](const Event &Item) { return Item.What == Event::Barrier; });
    Rest = Rest.drop_front(std::min(Stretch.size() + 1, Rest.size()));
    const Event *LastStore = nullptr;
    bool Communicates = false;
    for (const Event &Item : Stretch) {
      if (Item.What == Event::Store)
        LastStore = &Item;
      else
        Communicates |= LastStore && LastStore->Place != Item.Place;
    }
    for (const Event &Item : Stretch)
      if (Communicates && Item.What == Event::Store)
        Stores.insert(Item.Assignment);
  }
  return {Stores.begin(), Stores.end()};
}

} // namespace decuda
