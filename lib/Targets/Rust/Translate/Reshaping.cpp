#include "Reshaping.h"

#include "decuda/Analysis/DeviceCode.h"

namespace decuda::rust {
using namespace clang;

Reshaping::~Reshaping() {
  for (const std::function<void()> &Undo : llvm::reverse(Undoings))
    Undo();
}

void Reshaping::replace(Stmt *Parent, Stmt *Old, Stmt *New) {
  if (!Parent) {
    Function.setBody(New);
    Undoings.emplace_back([this, Old] { Function.setBody(Old); });
    return;
  }
  Stmt *&Slot = *llvm::find(Parent->children(), Old);
  Slot = New;
  Undoings.emplace_back([&Slot, Old] { Slot = Old; });
}

void Reshaping::rename(const Stmt &Within, const VarDecl &Old, VarDecl &New) {
  Renamed.insert(&Old);
  forEachNode(&Within, [&](const Stmt &Node) {
    auto *Named = const_cast<DeclRefExpr *>(dyn_cast<DeclRefExpr>(&Node));
    if (!Named || !declaresSameEntity(Named->getDecl(), &Old))
      return;
    Undoings.emplace_back(
        [Named, Was = Named->getDecl()] { Named->setDecl(Was); });
    Named->setDecl(&New);
  });
}

static bool extendPath(std::vector<Stmt *> &Path, Stmt *Next,
                       const Stmt &Goal) {
  if (!Next || isa<Expr>(Next))
    return false;
  Path.push_back(Next);
  if (Next == &Goal || llvm::any_of(Next->children(), [&](Stmt *Child) {
        return extendPath(Path, Child, Goal);
      }))
    return true;
  Path.pop_back();
  return false;
}

std::vector<Stmt *> Reshaping::pathTo(const Stmt &Node) const {
  std::vector<Stmt *> Path;
  extendPath(Path, Function.getBody(), Node);
  return Path;
}

VarDecl &Reshaping::variable(const llvm::Twine &Name, QualType Type,
                             Expr *Value) const {
  VarDecl *Made = VarDecl::Create(
      Context, &Function, Function.getLocation(), Function.getLocation(),
      &Context.Idents.get(Name.str()), Type, nullptr, SC_None);
  Made->setInit(Value);
  Made->setIsUsed();
  return *Made;
}

Stmt *Reshaping::declaration(VarDecl &Variable) const {
  return new (Context) DeclStmt(DeclGroupRef(&Variable), {}, {});
}

Expr *Reshaping::place(const VarDecl &Variable) const {
  return DeclRefExpr::Create(
      Context, {}, {}, const_cast<VarDecl *>(&Variable), false,
      SourceLocation(), Variable.getType().getNonReferenceType(), VK_LValue);
}

Expr *Reshaping::value(const VarDecl &Variable) const {
  Expr *Place = place(Variable);
  return ImplicitCastExpr::Create(
      Context, Place->getType().getUnqualifiedType(), CK_LValueToRValue, Place,
      nullptr, VK_PRValue, {});
}

/// For "=" and the operators that give a truth value.
Expr *Reshaping::binary(Expr *Left, BinaryOperatorKind Operator,
                        Expr *Right) const {
  return BinaryOperator::Create(
      Context, Left, Right, Operator,
      Operator == BO_Assign ? Left->getType() : QualType(Context.BoolTy),
      VK_PRValue, OK_Ordinary, {}, {});
}

Stmt *Reshaping::branch(Expr *Condition, Stmt *Then) const {
  return IfStmt::Create(Context, {}, IfStatementKind::Ordinary, nullptr,
                        nullptr, Condition, {}, {}, Then);
}

Stmt *Reshaping::block(llvm::ArrayRef<Stmt *> Statements,
                       const Stmt *Like) const {
  return CompoundStmt::Create(Context, Statements, {},
                              Like ? Like->getBeginLoc() : SourceLocation(),
                              Like ? Like->getEndLoc() : SourceLocation());
}

} // namespace decuda::rust
