#include "decuda/Lowering/Calls.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace decuda {
using namespace clang;

bool isStandard(const NamedDecl *Entity, llvm::StringRef Name) {
  return Entity && Entity->isInStdNamespace() && Entity->getIdentifier() &&
         Entity->getName() == Name;
}

const Expr *wrappedBy(const Expr &Node) {
  if (const auto *Full = dyn_cast<FullExpr>(&Node))
    return Full->getSubExpr();
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(&Node))
    return Bound->getSubExpr();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&Node))
    return Default->getExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&Node))
    return Default->getExpr();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(&Node))
    return Opaque->getSourceExpr();
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(&Node))
    return Rewritten->getSemanticForm();
  if (const auto *List = dyn_cast<InitListExpr>(&Node))
    return List->isSemanticForm() && List->isTransparent() ? List->getInit(0)
                                                           : nullptr;
  if (const auto *Named = dyn_cast<DeclRefExpr>(&Node)) {
    const auto *Binding = dyn_cast<BindingDecl>(Named->getDecl());
    return Binding ? Binding->getBinding() : nullptr;
  }
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
    return !Made->getType()->isArrayType() &&
                   isPlainCopy(*Made->getConstructor())
               ? Made->getArg(0)
               : nullptr;
  const auto *Call = dyn_cast<CallExpr>(&Node);
  return Call && Call->getNumArgs() == 1 &&
                 (isStandard(Call->getDirectCallee(), "move") ||
                  isStandard(Call->getDirectCallee(), "forward"))
             ? Call->getArg(0)
             : nullptr;
}

CallParts partsOfCall(const Expr &Node) {
  if (const auto *Made = dyn_cast<CXXConstructExpr>(&Node))
    return {
        Made->getConstructor(), nullptr, {Made->getArgs(), Made->getNumArgs()}};
  const auto &Call = cast<CallExpr>(Node);
  CallParts Result{
      Call.getDirectCallee(), nullptr, {Call.getArgs(), Call.getNumArgs()}};
  if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Call))
    Result.Object = Method->getImplicitObjectArgument();
  else if (isa<CXXOperatorCallExpr>(Call) &&
           isa_and_nonnull<CXXMethodDecl>(Result.Callee))
    Result.Object = Result.Arguments.consume_front();
  if (Result.Callee && !Result.Callee->isCXXInstanceMember())
    Result.Object = nullptr;
  return Result;
}

bool isPlainCopy(const FunctionDecl &Callee) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Callee);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  // A toolkit writes out the copies of its pairs of halves.
  return Method &&
         (Method->isTrivial() ||
          llvm::is_contained<llvm::StringRef>(
              {"__half2", "__nv_bfloat162"}, Method->getParent()->getName())) &&
         (Constructor ? Constructor->isCopyOrMoveConstructor()
                      : Method->isCopyAssignmentOperator() ||
                            Method->isMoveAssignmentOperator());
}

bool promotesArguments(const FunctionDecl &Callee) {
  return Callee.isTemplateInstantiation() && Callee.getIdentifier() &&
         Callee.isInStdNamespace() &&
         Callee.getReturnType()->isArithmeticType() &&
         Callee.getName() != "gcd" && Callee.getName() != "lcm" &&
         llvm::all_of(Callee.parameters(), [](const ParmVarDecl *Parameter) {
           return Parameter->getType()->isArithmeticType();
         });
}

std::vector<QualType> typesTaken(const FunctionDecl &Callee) {
  const bool Promotes = promotesArguments(Callee);
  const QualType Returned = Callee.getReturnType().getCanonicalType();
  std::vector<QualType> Types;
  for (const ParmVarDecl *Parameter : Callee.parameters()) {
    QualType Type = Parameter->getType().getCanonicalType();
    const bool IsExponent = Promotes && !Types.empty() &&
                            (Callee.getName().contains("ldexp") ||
                             Callee.getName().contains("scalb"));
    if (Promotes && !IsExponent && Returned->isFloatingType())
      Type = Returned;
    else if (Promotes && !IsExponent && Type->isIntegerType())
      Type = Callee.getASTContext().DoubleTy;
    Types.push_back(Type);
  }
  return Types;
}

std::optional<Passed> behindLastResort(const Expr &Argument) {
  const auto *Made = dyn_cast<CXXConstructExpr>(Argument.IgnoreImplicit());
  if (!Made ||
      Made->getConstructor()->getParent()->getName() != "__decuda_last_resort")
    return std::nullopt;
  return Passed{Made->getArg(0),
                Made->getConstructor()->getParamDecl(0)->getType()};
}

} // namespace decuda
