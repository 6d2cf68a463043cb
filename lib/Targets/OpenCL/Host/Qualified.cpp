#include "Qualified.h"

#include "../Device/Program.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Support/Files.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace decuda::opencl {
using namespace clang;

std::string inAngles(llvm::ArrayRef<std::string> Items) {
  return Items.empty() ? "" : "<" + llvm::join(Items, ", ") + ">";
}

const TemplateParameterList *parametersOf(const FunctionDecl &Function) {
  const FunctionTemplateDecl *Template =
      writtenDefinition(Function).getDescribedFunctionTemplate();
  return Template ? Template->getTemplateParameters() : nullptr;
}

std::string closureNumber(const ParsedUnit &Unit,
                          const CXXRecordDecl &Closure) {
  const std::optional<Site> At =
      Unit.Sources.spellingSite(Closure.getLocation());
  return "0x" +
         contentHash(At ? At->File->Text + std::to_string(At->offset()) : "")
             .substr(0, 8);
}

void Qualified::addArguments(const FunctionDecl &Function,
                             std::vector<std::string> &To) {
  const TemplateArgumentList *Given = Function.getTemplateSpecializationArgs();
  const TemplateParameterList *List = parametersOf(Function);
  for (const auto [Index, Argument] : llvm::enumerate(
           Given ? Given->asArray() : llvm::ArrayRef<TemplateArgument>()))
    if (!List || (List->getParam(Index)->getIdentifier() &&
                  !List->getParam(Index)->isImplicit()))
      for (const TemplateArgument &Item :
           Argument.getKind() == TemplateArgument::Pack
               ? Argument.pack_elements()
               : llvm::ArrayRef(Argument))
        To.push_back(Item.getKind() == TemplateArgument::Type
                         ? key(Item.getAsType())
                     : Item.getKind() == TemplateArgument::Template
                         ? "decuda::pattern<" + argument(Item) + ">"
                         : "decuda::value<" + argument(Item) + ">");
}

std::string Qualified::key(QualType Type) {
  const CXXRecordDecl *Closure = Type->getAsCXXRecordDecl();
  const auto *Instance =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(Closure);
  // The support code finds the closures in a template that takes only types.
  if (Instance && !Type.getCanonicalType().hasQualifiers() &&
      originOf(Out.Unit, *Instance) != Origin::Cuda) {
    std::vector<TemplateArgument> All;
    for (const TemplateArgument &Item : Instance->getTemplateArgs().asArray())
      llvm::append_range(All, Item.getKind() == TemplateArgument::Pack
                                  ? Item.pack_elements()
                                  : llvm::ArrayRef(Item));
    if (!All.empty() && llvm::all_of(All, [](const TemplateArgument &Item) {
          return Item.getKind() == TemplateArgument::Type;
        }))
      return name(*Instance->getSpecializedTemplate()) +
             inAngles(
                 llvm::map_to_vector(All, [&](const TemplateArgument &Item) {
                   return key(Item.getAsType());
                 }));
  }
  if (!Closure || !Closure->isLambda())
    return type(Type.getCanonicalType());
  std::vector<std::string> Items = {closureNumber(Out.Unit, *Closure)};
  for (const DeclContext *Scope = Closure->getParent(); Scope;
       Scope = Scope->getParent()) {
    if (const auto *Function = dyn_cast<FunctionDecl>(Scope);
        Function && parametersOf(*Function))
      addArguments(*Function, Items);
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
        Class && !Class->isExplicitSpecialization())
      Items.push_back(name(*Class));
  }
  return "decuda::tag" + inAngles(Items);
}

std::string Qualified::name(const NamedDecl &Entity) {
  const auto *Tag = dyn_cast<TagDecl>(&Entity);
  if (Tag && Tag->getTypedefNameForAnonDecl())
    return name(*Tag->getTypedefNameForAnonDecl());
  if (Tag && originOf(Out.Unit, Entity) == Origin::Cuda)
    if (const Rule *Chosen = Out.ruleFor(
            {.Mapping = Out.Unit.Names.find(qualifiedName(Entity))});
        Chosen && Chosen->Name) {
      Needs.insert(Chosen->Includes.begin(), Chosen->Includes.end());
      return *Chosen->Name + arguments(Entity);
    }
  const DeclContext *Scope = Entity.getDeclContext();
  while (Scope->isTransparentContext() || Scope->isInlineNamespace() ||
         (Scope->isNamespace() &&
          llvm::cast<NamespaceDecl>(Scope)->isAnonymousNamespace()))
    Scope = Scope->getParent();
  Failed |= !Entity.getIdentifier() || Scope->isFunctionOrMethod() ||
            Entity.getAccess() == AS_private ||
            Entity.getAccess() == AS_protected;
  return (Scope->isTranslationUnit() || Failed
              ? ""
              : name(*llvm::cast<NamedDecl>(Scope))) +
         "::" + Entity.getNameAsString() + arguments(Entity);
}

std::string Qualified::arguments(const NamedDecl &Entity) {
  const llvm::ArrayRef<TemplateArgument> All = templateArgumentsOf(Entity);
  std::vector<std::string> Items;
  for (const TemplateArgument &Item : All)
    if (std::string Text = argument(Item); !Text.empty())
      Items.push_back(std::move(Text));
  return Items.empty() && !All.empty() ? "<>" : inAngles(Items);
}

std::string Qualified::type(QualType Type) {
  const std::string Qualifiers = Type.getLocalQualifiers().getAsString();
  const std::string Tail = Qualifiers.empty() ? "" : " " + Qualifiers;
  if (Type->isPointerOrReferenceType() &&
      !Type->getPointeeType()->isArrayType() &&
      !Type->getPointeeType()->isFunctionType())
    return type(Type->getPointeeType()) +
           (Type->isPointerType() ? " *" : " &") + Tail;
  const TagDecl *Tag = Type->getAsTagDecl();
  return Tag ? name(*Tag) + Tail : Out.spell(Type);
}

std::string Qualified::argument(const TemplateArgument &Item) {
  switch (Item.getKind()) {
  case TemplateArgument::Type:
    return type(Item.getAsType().getCanonicalType());
  case TemplateArgument::Integral: {
    const QualType Type = Item.getIntegralType();
    const std::string Value =
        numberLiteral(APValue(Item.getAsIntegral()), Type);
    if (Value.ends_with("_MIN"))
      Needs.insert("climits");
    return Type->isEnumeralType()
               ? "static_cast<" + type(Type) + ">(" + Value + ")"
               : Value;
  }
  case TemplateArgument::Declaration:
    return (Item.getParamTypeForDecl()->isReferenceType() ? "" : "&") +
           name(*Item.getAsDecl());
  case TemplateArgument::NullPtr:
    return "static_cast<" + type(Item.getNullPtrType().getCanonicalType()) +
           ">(nullptr)";
  case TemplateArgument::Template:
    return name(*Item.getAsTemplate().getAsTemplateDecl());
  case TemplateArgument::Pack:
    return llvm::join(llvm::map_range(Item.pack_elements(),
                                      [&](const TemplateArgument &Part) {
                                        return argument(Part);
                                      }),
                      ", ");
  default:
    Failed = true;
    return "";
  }
}

} // namespace decuda::opencl
