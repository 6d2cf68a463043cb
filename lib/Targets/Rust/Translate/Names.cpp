#include "Names.h"

#include "decuda/Lowering/Instances.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::rust {
using namespace clang;

namespace {

bool isAmong(llvm::StringRef Words, llvm::StringRef Word) {
  return llvm::is_contained(llvm::split(Words, ' '), Word);
}

std::string labelOf(QualType Type, const ASTContext &Context);
std::string plainName(const NamedDecl &Entity);

std::string labelOf(llvm::ArrayRef<TemplateArgument> Arguments,
                    const ASTContext &Context) {
  std::string Text;
  for (const TemplateArgument &Argument : Arguments) {
    if (Argument.getKind() == TemplateArgument::Type) {
      Text += "_" + labelOf(Argument.getAsType(), Context);
    } else if (Argument.getKind() == TemplateArgument::Pack) {
      Text += labelOf(Argument.pack_elements(), Context);
    } else if (Argument.getKind() == TemplateArgument::Declaration) {
      Text += "_" + plainName(*Argument.getAsDecl());
    } else if (Argument.getKind() == TemplateArgument::Integral) {
      const llvm::APSInt Value = Argument.getAsIntegral();
      if (Argument.getIntegralType()->isBooleanType())
        Text += Value.isZero() ? "_false" : "_true";
      else
        Text += Value.isNegative()
                    ? "_minus" + llvm::toString(Value.abs(), 10, false)
                    : "_" + llvm::toString(Value, 10);
    }
  }
  return Text;
}

/// The template arguments of the entity itself, each after a '_'.
std::string instanceSuffix(const NamedDecl &Entity) {
  return labelOf(templateArgumentsOf(Entity), Entity.getASTContext());
}

std::string labelOf(QualType Type, const ASTContext &Context) {
  Type = Type.getNonReferenceType().getCanonicalType();
  if (const TagDecl *Tag = Type->getAsTagDecl())
    return plainName(*Tag) +
           (Tag->isInStdNamespace() ? "" : instanceSuffix(*Tag));
  if (Type->isPointerType())
    return labelOf(Type->getPointeeType(), Context) + "_ptr";
  if (const ArrayType *Array = Context.getAsArrayType(Type))
    return labelOf(Array->getElementType(), Context) + "_array";
  if (Type->isFunctionType())
    return "fn";
  const std::string Number = numberType(Type, Context);
  return Number.empty() ? "void" : Number;
}

/// After the variable or field that is declared with it, if any.
std::string unnamedTagName(const TagDecl &Tag) {
  const auto *Record = dyn_cast<CXXRecordDecl>(&Tag);
  const std::string Kind =
      Record && Record->isLambda() ? "lambda" : Tag.getKindName().str();
  for (const Decl *Sibling : Tag.getDeclContext()->decls())
    if (const auto *Named = dyn_cast<DeclaratorDecl>(Sibling);
        Named && Named->getIdentifier() &&
        Named->getType()->getBaseElementTypeUnsafe()->getAsTagDecl() == &Tag)
      return Named->getNameAsString() + "_" + Kind;
  const auto *Around = dyn_cast<NamedDecl>(Tag.getDeclContext());
  return (Around ? plainName(*Around) : "unnamed") + "_" + Kind;
}

std::string plainName(const NamedDecl &Entity) {
  if (const auto *Tag = dyn_cast<TagDecl>(&Entity);
      Tag && !Tag->getIdentifier())
    return Tag->getTypedefNameForAnonDecl()
               ? Tag->getTypedefNameForAnonDecl()->getNameAsString()
               : unnamedTagName(*Tag);
  if (const auto *Made = dyn_cast<CXXConstructorDecl>(&Entity))
    return Made->isCopyConstructor()   ? "copy_of"
           : Made->isMoveConstructor() ? "move_from"
                                       : "new";
  if (isa<CXXDestructorDecl>(Entity))
    return "destroy";
  if (const auto *Conversion = dyn_cast<CXXConversionDecl>(&Entity))
    return "to_" +
           labelOf(Conversion->getConversionType(), Entity.getASTContext());
  if (const auto *Function = dyn_cast<FunctionDecl>(&Entity);
      Function && !Function->getIdentifier())
    return operatorWord(*Function).str();
  if (const auto *Enum = dyn_cast<EnumDecl>(Entity.getDeclContext());
      Enum && Enum->isScoped())
    return plainName(*Enum) + "_" + Entity.getNameAsString();
  return Entity.getNameAsString();
}

/// The classes, functions and namespaces around the entity.
std::string scopePrefix(const NamedDecl &Entity) {
  std::string Text;
  for (const DeclContext *Scope = Entity.getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (const auto *Named = dyn_cast<NamedDecl>(Scope);
        Named && Named->getDeclName() && !isa<EnumDecl>(Named))
      Text.insert(0, plainName(*Named) + instanceSuffix(*Named) + "_");
  return Text;
}

std::string itemName(const NamedDecl &Entity, llvm::StringRef Written) {
  const auto *Variable = dyn_cast<VarDecl>(&Entity);
  // A shared variable is a function that gives its address.
  const bool IsFunction = isa<FunctionDecl>(Entity) ||
                          (Variable && Variable->hasAttr<CUDASharedAttr>());
  const std::string Name = IsFunction              ? snakeCase(Written)
                           : isa<TypeDecl>(Entity) ? camelCase(Written)
                                                   : upperCase(Written);
  if (isa<CXXMethodDecl>(Entity))
    return isAmong("clone default drop into try_into", Name) ? Name + "_"
                                                             : legalName(Name);
  return freeName(Name);
}

} // namespace

std::string freeName(llvm::StringRef Name) {
  return isAmong("Box Clone Copy Default Drop From Into Option PartialEq "
                 "PartialOrd String Vec bool core decuda f32 f64 i128 i16 i32 "
                 "i64 i8 isize libc size_of std str u128 u16 u32 u64 u8 usize",
                 Name)
             ? Name.str() + "_"
             : legalName(Name);
}

std::vector<std::string> candidateNames(const NamedDecl &Entity) {
  const std::string Plain = plainName(Entity);
  std::string Full = Plain + instanceSuffix(Entity);
  std::vector<std::string> Names = {Plain, Full};
  if (const auto *Function = dyn_cast<FunctionDecl>(&Entity)) {
    if (!isa<CXXMethodDecl>(Function))
      Names.push_back(scopePrefix(Entity) + Full);
    for (const ParmVarDecl *Parameter : Function->parameters())
      Full += "_" + labelOf(Parameter->getType(), Entity.getASTContext());
    Names.push_back(Full);
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Function))
      Names.push_back(Method->isConst() ? Plain : Plain + "_mut");
  }
  if (!isa<CXXMethodDecl>(Entity))
    Names.push_back(scopePrefix(Entity) + Full);
  // Rust's types need no "_t".
  if (isa<TypeDecl>(Entity) && Plain.size() > 2 && Plain.ends_with("_t"))
    Names.insert(Names.begin(), Plain.substr(0, Plain.size() - 2));
  for (std::string &Name : Names)
    Name = itemName(Entity, Name);
  return Names;
}

std::string prototypeOf(const FunctionDecl &Function) {
  std::string Text;
  const auto Add = [&](QualType Type) {
    Text += labelOf(Type, Function.getASTContext());
    while (!(Type = Type->getPointeeType()).isNull())
      Text += Type.isConstQualified() ? " const" : " mut";
    Text += ',';
  };
  Add(Function.getReturnType());
  for (const ParmVarDecl *Parameter : Function.parameters())
    Add(Parameter->getType());
  return Text;
}

std::string fieldName(const FieldDecl &Field) {
  const auto Written = [](const FieldDecl &Next) -> std::string {
    const auto *Closure = dyn_cast<CXXRecordDecl>(Next.getParent());
    if (!Closure || !Closure->isLambda())
      return Next.getIdentifier()
                 ? Next.getNameAsString()
                 : "unnamed" + std::to_string(Next.getFieldIndex());
    const LambdaCapture &Capture =
        Closure->captures_begin()[Next.getFieldIndex()];
    return Capture.capturesVariable()
               ? Capture.getCapturedVar()->getNameAsString()
               : "this";
  };
  const std::string Own = Written(Field);
  const std::string Name = snakeCase(Own);
  // The elements of a pack share their name, and "N" and "n" come to share one.
  const bool IsShared =
      (Name != Own || !Field.getIdentifier()) &&
      llvm::any_of(Field.getParent()->fields(), [&](const FieldDecl *Other) {
        return Other != &Field && snakeCase(Written(*Other)) == Name;
      });
  return legalName(IsShared ? llvm::StringRef(Name).rtrim('_').str() + "_" +
                                  std::to_string(Field.getFieldIndex())
                            : Name);
}

std::string numberType(QualType Type, const ASTContext &Context) {
  if (const EnumDecl *Enum = Type->getAsEnumDecl())
    Type = Enum->getIntegerType();
  if (Type.isNull() || !Type->getAs<BuiltinType>())
    return "";
  if (Type->isBooleanType())
    return "bool";
  if (Type->isSpecificBuiltinType(BuiltinType::Float))
    return "f32";
  if (Type->isSpecificBuiltinType(BuiltinType::Double) ||
      Type->isSpecificBuiltinType(BuiltinType::LongDouble))
    return "f64";
  if (Context.hasSameUnqualifiedType(Type, Context.getSizeType()))
    return "usize";
  if (!Type->isIntegerType())
    return "";
  return (Type->isSignedIntegerType() ? "i" : "u") +
         std::to_string(Context.getTypeSize(Type));
}

} // namespace decuda::rust
