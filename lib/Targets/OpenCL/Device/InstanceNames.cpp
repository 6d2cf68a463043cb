// Readable names for what C has no way to tell apart.

#include "Program.h"

namespace decuda::opencl {
using namespace clang;

namespace {

/// Every instance of the template that Entity is one of.
std::vector<const NamedDecl *> instancesLike(const NamedDecl &Entity) {
  const auto All = [](const auto *Template) {
    return std::vector<const NamedDecl *>(Template->spec_begin(),
                                          Template->spec_end());
  };
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&Entity))
    return All(Class->getSpecializedTemplate());
  if (const auto *Variable = dyn_cast<VarTemplateSpecializationDecl>(&Entity))
    return All(Variable->getSpecializedTemplate());
  const auto *Function = dyn_cast<FunctionDecl>(&Entity);
  return Function && Function->getPrimaryTemplate()
             ? All(Function->getPrimaryTemplate())
             : std::vector<const NamedDecl *>();
}

} // namespace

std::string Types::readableName(QualType Type) {
  if (Type->isFunctionType())
    return "function";
  if (Type->isPointerType())
    return readableName(Type->getPointeeType()) + "_ptr";
  if (Type->isReferenceType())
    return readableName(Type->getPointeeType());
  if (const ArrayType *Array = Type->getAsArrayTypeUnsafe())
    return readableName(Array->getElementType()) + "_array";
  const TagDecl *Tag = Type->getAsTagDecl();
  return Tag ? readableName(*Tag) : numberWord(Type).str();
}

std::string Types::readableName(const TemplateArgument &Argument) {
  switch (Argument.getKind()) {
  case TemplateArgument::Type:
    return readableName(Argument.getAsType());
  case TemplateArgument::Integral: {
    const llvm::APSInt Value = Argument.getAsIntegral();
    if (Argument.getIntegralType()->isBooleanType())
      return Value.isZero() ? "false" : "true";
    if (const EnumDecl *Enum = Argument.getIntegralType()->getAsEnumDecl())
      for (const EnumConstantDecl *Constant : Enum->enumerators())
        if (llvm::APSInt::isSameValue(Constant->getInitVal(), Value))
          return Constant->getNameAsString();
    return (Value.isNegative() ? "minus" : "") +
           toIdentifier(llvm::toString(Value, 10));
  }
  case TemplateArgument::Declaration:
    return readableName(*Argument.getAsDecl());
  case TemplateArgument::Template:
    return Argument.getAsTemplate().getAsTemplateDecl()->getNameAsString();
  case TemplateArgument::Pack:
    return llvm::join(llvm::map_range(Argument.pack_elements(),
                                      [&](const TemplateArgument &Element) {
                                        return readableName(Element);
                                      }),
                      " ");
  default:
    return "";
  }
}

std::string Types::readableName(const NamedDecl &Entity) {
  constexpr size_t Longest = 64;
  const auto *Function = dyn_cast<FunctionDecl>(&Entity);
  const auto *Class = dyn_cast<CXXRecordDecl>(&Entity);
  const auto *Tag = dyn_cast<TagDecl>(&Entity);
  std::string Name = Entity.getIdentifier() ? Entity.getName().str() : "";
  // The support code's names start with "decuda".
  if (isa<NamespaceDecl>(Entity) && Name == "decuda")
    Name = "portable";
  else if (isa<CXXConstructorDecl>(Entity))
    Name = "make";
  else if (isa<CXXDestructorDecl>(Entity))
    Name = "destroy";
  else if (isa<CXXConversionDecl>(Entity))
    Name = "to " + readableName(Function->getReturnType());
  else if (Function && Function->isOverloadedOperator())
    Name = operatorWord(*Function);
  else if (Class && Class->isLambda())
    Name = "lambda";
  else if (Tag && Tag->getTypedefNameForAnonDecl())
    Name = Tag->getTypedefNameForAnonDecl()->getName();
  else if (Name.empty())
    Name = "unnamed";
  const std::vector<const NamedDecl *> Siblings = instancesLike(Entity);
  for (const auto [Index, Argument] :
       llvm::enumerate(templateArgumentsOf(Entity)))
    if (llvm::any_of(Siblings, [&](const NamedDecl *Other) {
          return !templateArgumentsOf(*Other)[Index].structurallyEquals(
              Argument);
        }))
      Name += " " + readableName(Argument);

  // What a function declares keeps its name, but for a lambda, which has none.
  for (const DeclContext *Scope = Entity.getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    const auto *Outer = dyn_cast<NamedDecl>(Scope);
    if (Scope->isFunctionOrMethod() && Outer && Outer->getIdentifier() &&
        Class && Class->isLambda())
      Name.insert(0, Outer->getNameAsString() + " ");
    if (Scope->isFunctionOrMethod())
      break;
    if (!Outer || Scope->isTransparentContext() || Scope->isInlineNamespace() ||
        (Scope->isNamespace() && !Outer->getIdentifier()))
      continue;
    Name.insert(0, readableName(*Outer) + " ");
    break;
  }
  return llvm::StringRef(Name).contains(' ')
             ? toIdentifier(Name.substr(0, Longest))
             : Name;
}

} // namespace decuda::opencl
