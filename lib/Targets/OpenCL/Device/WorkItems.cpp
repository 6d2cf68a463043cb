// threadIdx and its kin.

#include "FunctionWriter.h"

namespace decuda::opencl {
using namespace clang;

static llvm::StringRef workItemFunction(llvm::StringRef Variable) {
  return llvm::StringSwitch<llvm::StringRef>(Variable)
      .Case("threadIdx", "get_local_id")
      .Case("blockIdx", "get_group_id")
      .Case("blockDim", "get_local_size")
      .Case("gridDim", "get_num_groups")
      .Default("");
}

std::optional<Code> FunctionWriter::threadIndex(const Expr &Node) {
  const Expr *Variable = &Node;
  llvm::StringRef Axis;
  // With a toolkit's headers, Clang has x, y and z as properties.
  if (const auto *Access = dyn_cast<PseudoObjectExpr>(&Node))
    if (const auto *Property =
            dyn_cast<MSPropertyRefExpr>(Access->getSyntacticForm())) {
      Variable =
          llvm::cast<OpaqueValueExpr>(Property->getBaseExpr())->getSourceExpr();
      Axis = Property->getPropertyDecl()->getName();
    }
  if (const auto *Member = dyn_cast<MemberExpr>(&Node);
      Member && isa<FieldDecl>(Member->getMemberDecl())) {
    Variable = Member->getBase();
    Axis = Member->getMemberDecl()->getName();
  }
  if (const auto *Call = dyn_cast<CXXMemberCallExpr>(&Node);
      Call && isa_and_nonnull<CXXConversionDecl>(Call->getMethodDecl()))
    Variable = Call->getImplicitObjectArgument();
  const auto *Named = dyn_cast<DeclRefExpr>(
      Variable == &Node ? Variable : Variable->IgnoreParenImpCasts());
  const llvm::StringRef Callee =
      Named && Named->getDecl()->getIdentifier()
          ? workItemFunction(Named->getDecl()->getName())
          : "";
  if (Callee.empty() || Whole.originOf(*Named->getDecl()) != Origin::Cuda)
    return std::nullopt;
  // OpenCL's are 64 bits wide, which would change the arithmetic.
  const auto Along = [&](char Letter) {
    return ("(uint)" + Callee + "(" + llvm::Twine(Letter - 'x') + ")").str();
  };
  if (!Axis.empty())
    return made(Node, Along(Axis[0]), Level::Unary);
  return made(Node, "(" + typeOf(Node) + "){" + Along('x') + ", " + Along('y') +
                        ", " + Along('z') + "}");
}

} // namespace decuda::opencl
