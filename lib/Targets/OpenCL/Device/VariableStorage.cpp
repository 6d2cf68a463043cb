#include "VariableStorage.h"

#include "decuda/Analysis/Variables.h"

namespace decuda::opencl {
using namespace clang;

Storage storageOf(const VarDecl &Variable) {
  const std::optional<Space> Where = spaceOf(Variable);
  if (Where == Space::Shared)
    return isDynamicShared(Variable) ? Storage::DynamicShared : Storage::Shared;
  if (Variable.hasLocalStorage())
    return Storage::Function;
  const QualType Type = Variable.getType();
  if (Where != Space::Managed && Type.isConstant(Variable.getASTContext()) &&
      !Type.isVolatileQualified() && Variable.getAnyInitializer())
    return Type->isArithmeticType() || Type->isEnumeralType() ? Storage::Number
                                                              : Storage::Table;
  return Where && !Variable.isStaticLocal() ? Storage::Device : Storage::None;
}

bool isPassedUntyped(const VarDecl &Variable) {
  return storageOf(Variable) == Storage::Device &&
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
