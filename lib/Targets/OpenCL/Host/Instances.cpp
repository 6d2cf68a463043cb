// How a stub finds its kernel. It says its name and its template arguments, and
// a list at the end of the file says which OpenCL kernel those mean.

#include "../Device/Program.h"
#include "Steps.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"
#include "decuda/Support/Files.h"

#include "llvm/Support/Path.h"

namespace decuda::opencl {
using namespace clang;

namespace {

std::string inAngles(llvm::ArrayRef<std::string> Items) {
  return Items.empty() ? "" : "<" + llvm::join(Items, ", ") + ">";
}

/// A parameter that has no name cannot change what a template does.
void addParameters(const TemplateParameterList *List,
                   std::vector<std::string> &To) {
  for (const NamedDecl *Parameter :
       List ? List->asArray() : llvm::ArrayRef<const NamedDecl *>()) {
    const std::string Name = Parameter->getNameAsString();
    if (!Parameter->getIdentifier() || Parameter->isImplicit())
      continue;
    To.push_back((isa<TemplateTypeParmDecl>(Parameter) ? Name
                  : isa<NonTypeTemplateParmDecl>(Parameter)
                      ? "decuda::value<" + Name + ">"
                      : "decuda::pattern<" + Name + ">") +
                 (Parameter->isParameterPack() ? "..." : ""));
  }
}

const TemplateParameterList *parametersOf(const FunctionDecl &Function) {
  const FunctionTemplateDecl *Template =
      writtenDefinition(Function).getDescribedFunctionTemplate();
  return Template ? Template->getTemplateParameters() : nullptr;
}

/// Tells a lambda from every other of the program.
std::string closureNumber(const ParsedUnit &Unit,
                          const CXXRecordDecl &Closure) {
  const std::optional<Site> At =
      Unit.Sources.spellingSite(Closure.getLocation());
  return "0x" +
         contentHash(At ? At->File->Text + std::to_string(At->offset()) : "")
             .substr(0, 8);
}

/// Spells types and constants so that they mean the same at the end of the
/// file.
class Qualified {
public:
  explicit Qualified(const Emitter &Out) : Out(Out) {}

  /// The arguments of an instance, for the parameters that addParameters gives.
  void addArguments(const FunctionDecl &Function,
                    std::vector<std::string> &To) {
    const TemplateArgumentList *Given =
        Function.getTemplateSpecializationArgs();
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

  std::string key(QualType Type) {
    const CXXRecordDecl *Closure = Type->getAsCXXRecordDecl();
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

  std::string name(const NamedDecl &Entity) {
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

  bool Failed = false;
  std::set<std::string> Needs;

private:
  std::string arguments(const NamedDecl &Entity) {
    const llvm::ArrayRef<TemplateArgument> All = templateArgumentsOf(Entity);
    std::vector<std::string> Items;
    for (const TemplateArgument &Item : All)
      if (std::string Text = argument(Item); !Text.empty())
        Items.push_back(std::move(Text));
    return Items.empty() && !All.empty() ? "<>" : inAngles(Items);
  }

  std::string type(QualType Type) {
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

  std::string argument(const TemplateArgument &Item) {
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

  const Emitter &Out;
};

bool isOverloaded(const FunctionDecl &Written) {
  return llvm::count_if(
             Written.getDeclContext()->getRedeclContext()->lookup(
                 Written.getDeclName()),
             [](const NamedDecl *Other) {
               return Other->getAsFunction() &&
                      Other->getAsFunction()->hasAttr<CUDAGlobalAttr>();
             }) > 1;
}

/// Each use of a macro that defines a kernel may give it another name.
bool isInMacro(const ParsedUnit &Unit, const FunctionDecl &Written) {
  const auto Body =
      Unit.Sources.writtenRange(Written.getBody()->getSourceRange());
  return Body && Body->InMacroBody;
}

} // namespace

std::string enqueueCall(Emitter &Out, const FunctionDecl &Written) {
  std::vector<std::string> Keys;
  Qualified Spelling(Out);
  addParameters(parametersOf(Written), Keys);
  Spelling.addArguments(Written, Keys);
  std::string Arguments = isInMacro(Out.Unit, Written)
                              ? "__func__"
                              : '"' + qualifiedName(Written) + '"';
  for (const auto [Index, Parameter] : llvm::enumerate(Written.parameters())) {
    std::string Name = Parameter->getNameAsString();
    const std::optional<Site> At =
        Out.Unit.Sources.spellingSite(Parameter->getLocation());
    if (Name.empty() && At) {
      Name = At->source().unusedName("unused" + std::to_string(Index + 1));
      Out.add(*At->File, {.Rewrite = Edit::wrap(At->span(), " " + Name, "")});
    }
    const std::string Pack = Parameter->isParameterPack() ? "..." : "";
    Arguments.append(", ").append(Name).append(Pack);
    if (isOverloaded(Written))
      Keys.push_back(
          ("std::decay_t<decltype(" + llvm::Twine(Name) + ")>" + Pack).str());
  }
  return "decuda::kernels().enqueue" + inAngles(Keys) + "(" + Arguments + ");";
}

std::string closureCall(Emitter &Out, const CXXRecordDecl &Closure,
                        bool IsCallable) {
  std::vector<std::string> Items = {closureNumber(Out.Unit, Closure)};
  for (const DeclContext *Scope = Closure.getParent(); Scope;
       Scope = Scope->getParent()) {
    if (const auto *Function = dyn_cast<FunctionDecl>(Scope))
      addParameters(parametersOf(*Function), Items);
    const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
    const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
    if (Class && (Class->getDescribedClassTemplate() ||
                  isa<ClassTemplatePartialSpecializationDecl>(Class) ||
                  (Instance && !Instance->isExplicitSpecialization())))
      Items.push_back(Class->getNameAsString());
  }
  return (IsCallable ? "decuda::callable_closure" : "decuda::closure") +
         inAngles(Items) + "(";
}

std::vector<std::string> describeProgram(Emitter &Out, Program &Whole) {
  std::vector<std::string> Entries;
  const auto Add = [&](const Qualified &Spelling, const NamedDecl &Entity,
                       std::string Entry) {
    for (const std::string &Header : Spelling.Needs)
      Out.need(Header);
    if (!Spelling.Failed)
      Entries.push_back(std::move(Entry));
    else
      Out.flag(Entity.getLocation(), id::UnsupportedCode,
               "the end of the file cannot name '" + Entity.getNameAsString() +
                   "' or a type that it is used with",
               "Give each such type a public name outside functions");
  };
  llvm::SetVector<const VarDecl *> Variables;
  for (const SpaceUse &Use : findSpaceVariables(Out.Unit, Out.Found).Uses)
    if (!Use.Variable->isTemplated() &&
        (homeOf(*Use.Variable) == Home::Device || Use.IsSymbol))
      Variables.insert(Use.Variable->getCanonicalDecl());
  for (const VarDecl *Variable : Variables) {
    Qualified Spelling(Out);
    const std::string Name = Spelling.name(*Variable);
    // A managed variable is a reference, which is bound later.
    Add(Spelling, *Variable,
        "variable(\"" + Whole.nameOf(*Variable) + "\", " +
            (spaceOf(*Variable) == Space::Managed
                 ? "[] { return &" + Name + "; }"
                 : Name) +
            ")");
  }
  for (const Lowered *Kernel : Whole.kernels()) {
    const FunctionDecl &Instance = *Kernel->Declaration;
    const FunctionDecl &Written = writtenDefinition(Instance);
    Qualified Spelling(Out);
    std::vector<std::string> Keys;
    Spelling.addArguments(Instance, Keys);
    for (const ParmVarDecl *Parameter : Instance.parameters())
      if (isOverloaded(Written))
        Keys.push_back(Spelling.key(Parameter->getType().getUnqualifiedType()));
    const std::string Name = isInMacro(Out.Unit, Written)
                                 ? Written.getNameAsString()
                                 : qualifiedName(Written);
    if (!Keys.empty() || Name != Kernel->Name)
      Add(Spelling, Instance,
          "instance" + inAngles(Keys) + "(\"" + Name + "\", \"" + Kernel->Name +
              "\")");
  }
  return Entries;
}

std::string epilogue(const Emitter &Out, llvm::ArrayRef<std::string> Entries) {
  const SourceFile &Main = Out.Unit.Sources.mainFile();
  std::string Text = "// The OpenCL C of this file, which the build embeds.\n"
                     "decuda::program &decuda::kernels() {\n"
                     "  static const char source[] =\n"
                     "#include \"" +
                     kernelFileName(llvm::sys::path::filename(Main.Path)) +
                     ".inc\"\n";
  Text += "      ;\n  static program embedded(source";
  if (!Entries.empty())
    Text += ", {\n      " + llvm::join(Entries, ",\n      ") + "}";
  Text += ");\n  return embedded;\n}";
  if (!Entries.empty() && Entries[0].starts_with("variable"))
    Text += "\n\n// Its variables may be copied to before any of its kernels "
            "runs.\n"
            "[[gnu::constructor(101)]] static void decuda_register() { "
            "decuda::kernels(); }";
  return Text;
}

} // namespace decuda::opencl
