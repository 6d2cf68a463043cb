// A function that waits may gain a flag, for a caller in any unit. It must
// still suit a template's parameter that points to functions, and a call
// through that parameter must find the form with the flag. See
// decuda/as_declared.h.

#include "Steps.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Sema/Sema.h"

namespace decuda::sycl {
namespace {
using namespace clang;

class FunctionArgumentFinder : public DynamicRecursiveASTVisitor {
public:
  FunctionArgumentFinder(Emitter &Out, const DeviceCode &Code)
      : Out(Out), Code(Code) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool VisitDeclRefExpr(DeclRefExpr *Name) override {
    return keep(Name->getDecl(), Name->template_arguments());
  }
  bool VisitMemberExpr(MemberExpr *Name) override {
    return keep(Name->getMemberDecl(), Name->template_arguments());
  }
  bool VisitTemplateSpecializationTypeLoc(
      TemplateSpecializationTypeLoc Type) override {
    if (const TemplateDecl *Template =
            Type.getTypePtr()->getTemplateName().getAsTemplateDecl())
      for (const auto [Index, Parameter] :
           llvm::zip(llvm::seq(Type.getNumArgs()),
                     *Template->getTemplateParameters()))
        keep(Type.getArgLoc(Index), *Parameter);
    return true;
  }
  bool VisitNonTypeTemplateParmDecl(NonTypeTemplateParmDecl *Typed) override {
    if (Typed->hasDefaultArgument())
      keep(Typed->getDefaultArgument(), *Typed);
    return true;
  }

  std::vector<const FunctionDecl *> Kept;

private:
  bool keep(const Decl *Named, llvm::ArrayRef<TemplateArgumentLoc> Arguments) {
    if (const auto *Instance = dyn_cast<FunctionDecl>(Named);
        Instance && Instance->getPrimaryTemplate())
      for (const auto [Written, Parameter] :
           llvm::zip(Arguments,
                     *Instance->getPrimaryTemplate()->getTemplateParameters()))
        keep(Written, *Parameter);
    return true;
  }

  void keep(const TemplateArgumentLoc &Written, const NamedDecl &Parameter) {
    const auto *Typed = dyn_cast<NonTypeTemplateParmDecl>(&Parameter);
    if (!Typed || !Typed->getType()->isFunctionPointerType() ||
        Written.getArgument().getKind() != TemplateArgument::Expression)
      return;
    const Expr &Argument = *Written.getSourceExpression();
    const Expr *Bare = Argument.IgnoreParenImpCasts();
    if (const auto *Address = dyn_cast<UnaryOperator>(Bare))
      Bare = Address->getSubExpr();
    const auto *Named = dyn_cast<DeclRefExpr>(Bare);
    const FunctionDecl *Function =
        Named ? dyn_cast<FunctionDecl>(Named->getDecl()) : nullptr;
    if (auto *Overloads = dyn_cast<OverloadExpr>(const_cast<Expr *>(Bare));
        Overloads && !Overloads->isInstantiationDependent())
      Function =
          Out.Unit.Sema.ResolveSingleFunctionTemplateSpecialization(Overloads);
    if (const DeviceFunction *Facts = Code.find(Function);
        Facts && Facts->Waits != Team::None &&
        Out.wrap(Argument.getSourceRange(), "decuda::as_declared<", ">",
                 {"decuda/as_declared.h"}))
      Kept.push_back(Function);
  }

  Emitter &Out;
  const DeviceCode &Code;
};

} // namespace

std::vector<const FunctionDecl *>
keepFunctionArguments(Emitter &Out, const DeviceCode &Code) {
  FunctionArgumentFinder Finder(Out, Code);
  if (llvm::any_of(Code.Functions, [](const auto &Function) {
        return Function.second.Waits != Team::None;
      }))
    Finder.TraverseAST(Out.Unit.Context);
  return std::move(Finder.Kept);
}

} // namespace decuda::sycl
