#include "Homes.h"

#include "decuda/Analysis/Variables.h"

namespace decuda::opencl {
using namespace clang;

Home homeOf(const VarDecl &Variable) {
  const std::optional<Space> Where = spaceOf(Variable);
  if (Where == Space::Shared)
    return Variable.hasExternalStorage() ? Home::DynamicShared : Home::Shared;
  if (Variable.hasLocalStorage())
    return Home::Function;
  const QualType Type = Variable.getType();
  if (Where != Space::Managed && Type.isConstant(Variable.getASTContext()) &&
      !Type.isVolatileQualified() && Variable.getAnyInitializer())
    return Type->isArithmeticType() || Type->isEnumeralType() ? Home::Number
                                                              : Home::Table;
  return Where && !Variable.isStaticLocal() ? Home::Device : Home::None;
}

bool isPassedUntyped(const VarDecl &Variable) {
  return homeOf(Variable) == Home::Device &&
         Variable.getType()->getBaseElementTypeUnsafe()->isPointerType();
}

bool isAtKernelScope(const VarDecl &Variable) {
  const auto *Owner = dyn_cast<FunctionDecl>(Variable.getLexicalDeclContext());
  return Owner && Owner->hasAttr<CUDAGlobalAttr>() && Owner->hasBody() &&
         llvm::any_of(Owner->getBody()->children(), [&](const Stmt *Node) {
           const auto *List = dyn_cast<DeclStmt>(Node);
           return List && llvm::is_contained(List->decls(), &Variable);
         });
}

} // namespace decuda::opencl
