// How a stub finds its kernel. It says its name and its template arguments, and
// a list at the end of the file says which OpenCL kernel those mean.

#include "../Device/Program.h"
#include "Qualified.h"
#include "Steps.h"

#include "decuda/Analysis/Matching.h"
#include "decuda/Analysis/Variables.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

namespace decuda::opencl {
using namespace clang;

namespace {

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

std::string staticEntry(const VarDecl &Variable, const std::string &Name) {
  std::vector<std::string> Bytes;
  for (const uint8_t Byte :
       initialBytes(Variable).value_or(std::vector<uint8_t>()))
    Bytes.push_back(std::to_string(Byte));
  const CharUnits Size =
      Variable.getASTContext().getTypeSizeInChars(Variable.getType());
  return "static_variable(\"" + Name + "\", " +
         std::to_string(Size.getQuantity()) +
         (Bytes.empty() ? "" : ", {" + llvm::join(Bytes, ", ") + "}") + ")";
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
    if (!Use.Variable->isTemplated() && !Use.Variable->isStaticLocal() &&
        (storageOf(*Use.Variable) == Storage::Device || Use.IsSymbol))
      Variables.insert(Use.Variable->getCanonicalDecl());
  const bool CopiesToSymbols =
      llvm::any_of(Out.Found.Names, [](const NameUse &Use) {
        return Use.Name.starts_with("cudaMemcpyToSymbol");
      });
  for (const VarDecl *Variable : Variables) {
    if (CopiesToSymbols && storageOf(*Variable) != Storage::Device)
      Out.flag(Variable->getLocation(), id::UnsupportedCode,
               "kernels would not see a copy to '" +
                   Variable->getNameAsString() + "', which is a constant",
               "Remove its const, and migrate again");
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
  Hidden Needs;
  for (const Lowered *Kernel : Whole.kernels())
    Needs.add(Kernel->Needs);
  for (const VarDecl *Variable : Needs.Variables)
    if (Variable->isStaticLocal() && storageOf(*Variable) == Storage::Device)
      Entries.push_back(staticEntry(*Variable, Whole.nameOf(*Variable)));
  if (Needs.Heap) {
    Out.need("decuda/heap.h");
    Entries.emplace_back("heap_variable()");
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

/// A source that defines NDEBUG itself, and still has assertions, defines it
/// too late for them.
static std::string assertionSwitch(const Emitter &Out,
                                   const KernelFile &Kernels) {
  return llvm::StringRef(Kernels.Text).contains("decuda_assert(") &&
                 !Out.Unit.PP.isMacroDefined("NDEBUG")
             ? "#ifdef NDEBUG\n      \"#define NDEBUG\\n\"\n#endif\n"
             : "";
}

std::string epilogue(const Emitter &Out, const KernelFile &Kernels,
                     llvm::ArrayRef<std::string> Entries) {
  const SourceFile &Main = Out.Unit.Sources.mainFile();
  std::string Text = "// The OpenCL C of this file, which the build embeds.\n"
                     "decuda::program &decuda::kernels() {\n"
                     "  static const char source[] =\n" +
                     assertionSwitch(Out, Kernels) + "#include \"" +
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
