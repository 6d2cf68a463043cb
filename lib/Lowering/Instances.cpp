#include "decuda/Lowering/Instances.h"

#include "clang/AST/DeclTemplate.h"

namespace decuda {
using namespace clang;

llvm::ArrayRef<TemplateArgument> templateArgumentsOf(const NamedDecl &Entity) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&Entity))
    return Class->getTemplateArgs().asArray();
  if (const auto *Variable = dyn_cast<VarTemplateSpecializationDecl>(&Entity))
    return Variable->getTemplateArgs().asArray();
  const auto *Function = dyn_cast<FunctionDecl>(&Entity);
  return Function && Function->getTemplateSpecializationArgs()
             ? Function->getTemplateSpecializationArgs()->asArray()
             : llvm::ArrayRef<TemplateArgument>();
}

std::vector<TemplateArgument> argumentsWithClass(const FunctionDecl &Function) {
  std::vector<TemplateArgument> All = templateArgumentsOf(Function);
  if (const auto *Class = dyn_cast<RecordDecl>(Function.getDeclContext()))
    llvm::append_range(All, templateArgumentsOf(*Class));
  return All;
}

llvm::StringRef operatorWord(const FunctionDecl &Function) {
  const bool IsUnary =
      Function.getNumParams() + (isa<CXXMethodDecl>(Function) ? 1 : 0) == 1;
  switch (Function.getOverloadedOperator()) {
    // clang-format off
  case OO_Plus: return IsUnary ? "plus" : "add";
  case OO_Minus: return IsUnary ? "neg" : "sub";
  case OO_Star: return IsUnary ? "deref" : "mul";
  case OO_Slash: return "div";
  case OO_Percent: return "rem";
  case OO_Caret: return "bitxor";
  case OO_Amp: return IsUnary ? "address" : "bitand";
  case OO_Pipe: return "bitor";
  case OO_Tilde: return "complement";
  case OO_Exclaim: return "not";
  case OO_Equal: return "assign";
  case OO_Less: return "less";
  case OO_Greater: return "greater";
  case OO_PlusEqual: return "add_assign";
  case OO_MinusEqual: return "sub_assign";
  case OO_StarEqual: return "mul_assign";
  case OO_SlashEqual: return "div_assign";
  case OO_PercentEqual: return "rem_assign";
  case OO_CaretEqual: return "bitxor_assign";
  case OO_AmpEqual: return "bitand_assign";
  case OO_PipeEqual: return "bitor_assign";
  case OO_LessLess: return "shl";
  case OO_GreaterGreater: return "shr";
  case OO_LessLessEqual: return "shl_assign";
  case OO_GreaterGreaterEqual: return "shr_assign";
  case OO_EqualEqual: return "equal";
  case OO_ExclaimEqual: return "not_equal";
  case OO_LessEqual: return "less_equal";
  case OO_GreaterEqual: return "greater_equal";
  case OO_AmpAmp: return "and";
  case OO_PipePipe: return "or";
  case OO_PlusPlus: return IsUnary ? "increment" : "post_increment";
  case OO_MinusMinus: return IsUnary ? "decrement" : "post_decrement";
  case OO_Arrow: return "arrow";
  case OO_Call: return "call";
  case OO_Subscript: return "index";
  default: return "operator";
    // clang-format on
  }
}

} // namespace decuda
