// In some releases of HIP, threadIdx.x is an object that only converts to a
// number. This makes the conversion where the compiler would not.

#include "Steps.h"

namespace decuda::hip {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

bool isNumber(QualType Type) {
  return !Type.isNull() && !Type->isDependentType() &&
         !Type->getContainedDeducedType() &&
         Type.getNonReferenceType()->isBuiltinType();
}

bool takesNumber(const Emitter &Out, const CallExpr &Call,
                 const Stmt *Argument) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee || Callee->getPrimaryTemplate() ||
      (originOf(Out.Unit, *Callee) == Origin::Cuda &&
       !Callee->getNameAsString().starts_with("make_")))
    return false;
  size_t Index = llvm::find(Call.arguments(), Argument) - Call.arg_begin();
  if (isa<CXXOperatorCallExpr>(Call) && isa<CXXMethodDecl>(Callee))
    --Index;
  return Index < Callee->getNumParams() &&
         isNumber(Callee->getParamDecl(Index)->getType()) &&
         originOf(Out.Unit, *Callee) != Origin::System;
}

bool convertsByItself(const Emitter &Out, const MemberExpr &Index) {
  ASTContext &Context = Out.Unit.Context;
  const Stmt *Child = nullptr;
  const DynTypedNode Parent = writtenParent(Context, Index, &Child);
  if (const auto *Variable = Parent.get<VarDecl>())
    return isNumber(Variable->getType());
  if (const auto *Binary = Parent.get<BinaryOperator>())
    return !Binary->isCommaOp();
  if (const auto *Unary = Parent.get<UnaryOperator>())
    return Unary->isArithmeticOp();
  if (const auto *Cast = Parent.get<ExplicitCastExpr>())
    return isNumber(Cast->getType());
  if (const auto *Call = Parent.get<CallExpr>())
    return (isa<CXXOperatorCallExpr>(Call) && !Call->getDirectCallee()) ||
           takesNumber(Out, *Call, Child);
  if (const auto *Choice = Parent.get<ConditionalOperator>())
    return Choice->getCond() == Child;
  if (Parent.get<ReturnStmt>()) {
    const FunctionDecl *Function = enclosingFunction(Context, Parent);
    return Function && isNumber(Function->getDeclaredReturnType());
  }
  return Parent.get<ArraySubscriptExpr>() || Parent.get<IfStmt>() ||
         Parent.get<SwitchStmt>();
}

void convert(Emitter &Out, const DeclRefExpr &Variable) {
  if (originOf(Out.Unit, *Variable.getDecl()) != Origin::Cuda)
    return;
  const auto *Index =
      writtenParent(Out.Unit.Context, Variable).get<MemberExpr>();
  if (Index && isa<FieldDecl>(Index->getMemberDecl())) {
    if (!convertsByItself(Out, *Index))
      Out.wrap(Index->getSourceRange(), "unsigned(", ")");
    return;
  }
  // A template's pattern keeps the access as it is.
  if (writtenParent(Out.Unit.Context, Variable)
          .get<CXXDependentScopeMemberExpr>())
    return;
  if (Variable.getDecl()->getName().ends_with("Idx"))
    Out.wrap(Variable.getSourceRange(), "decuda::as_uint3(", ")",
             {"decuda/thread_index.h"});
  else
    Out.wrap(Variable.getSourceRange(), "static_cast<dim3>(", ")");
}

} // namespace

void matchThreadIndices(Emitter &Out, Matchers &Traversal) {
  Traversal.on<DeclRefExpr>(
      declRefExpr(to(varDecl(
          hasAnyName("::threadIdx", "::blockIdx", "::blockDim", "::gridDim")))),
      [&Out](const DeclRefExpr &Variable) { convert(Out, Variable); });
  // HIP's dim3 converts neither from a uint3 nor to one.
  Traversal.on<CXXConstructExpr>(
      cxxConstructExpr(argumentCountIs(1), hasDeclaration(cxxConstructorDecl(
                                               ofClass(hasName("::dim3"))))),
      [&Out](const CXXConstructExpr &Call) {
        if (vectorRank(Out, Call.getArg(0)->getType()) > 0)
          Out.wrap(Call.getArg(0)->getSourceRange(), "decuda::as_dim3(", ")",
                   {"decuda/thread_index.h"});
      });
  Traversal.on<CXXMemberCallExpr>(
      cxxMemberCallExpr(callee(cxxConversionDecl(ofClass(hasName("::dim3"))))),
      [&Out](const CXXMemberCallExpr &Call) {
        if (originOf(Out.Unit, *Call.getMethodDecl()) == Origin::Cuda)
          Out.wrap(Call.getImplicitObjectArgument()->getSourceRange(),
                   "decuda::as_uint3(", ")", {"decuda/thread_index.h"});
      });
}

} // namespace decuda::hip
