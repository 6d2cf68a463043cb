// Corrects the CUDA that nvcc accepts and hipcc, being Clang, refuses.

#include "Steps.h"
#include "decuda/Analysis/DeviceCode.h"
#include "decuda/Analysis/Variables.h"

namespace decuda::hip {
namespace {
using namespace clang;
using namespace clang::ast_matchers;

bool doesNothing(const CXXMethodDecl *Member) {
  if (!Member || Member->isTrivial())
    return true;
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Member);
  return Member->hasTrivialBody() &&
         (!Constructor ||
          llvm::all_of(
              Constructor->inits(), [](const CXXCtorInitializer *Part) {
                const auto *Made = dyn_cast<CXXConstructExpr>(Part->getInit());
                return Made && doesNothing(Made->getConstructor());
              }));
}

/// Clang wants no such variable, whose constructor nvcc just does not run.
bool wouldBeConstructed(const VarDecl &Variable) {
  const auto *Made = dyn_cast_or_null<CXXConstructExpr>(Variable.getInit());
  return Made && Made->getNumArgs() == 0 &&
         (!doesNothing(Made->getConstructor()) ||
          !doesNothing(Made->getConstructor()->getParent()->getDestructor()));
}

void keepAsBytes(Emitter &Out, const VarDecl &Variable) {
  for (const SpaceDeclaration &Item :
       findSpaceVariables(Out.Unit, Out.Found).Declarations) {
    if (!llvm::is_contained(Item.Variables, &Variable))
      continue;
    if (!Item.Syntax || !Variable.isLocalVarDecl() ||
        Item.Where != Space::Shared) {
      Out.flag(Item.At, Item.Live, id::UnsupportedCode,
               "HIP takes no constructor that does something for this variable",
               "Declare it inside the function that uses it, or give its class "
               "an empty constructor");
      return;
    }
    const Tokens &Source = Item.At.source();
    Edit Bytes{Source.span(Item.Syntax->Whole), {}};
    for (const Declarator &Next : Item.Syntax->Declarators) {
      const Span Name = Source.span(Next.Name);
      const std::string Storage =
          Source.unusedName(Source[Next.Name.Last].str() + "_bytes");
      Bytes.Pieces.emplace_back(std::string(Bytes.Pieces.empty() ? "" : "; ") +
                                "__shared__ decuda::unconstructed<");
      llvm::append_range(Bytes.Pieces, Item.Syntax->typeOf(Source, Next));
      llvm::append_values(Bytes.Pieces, "> " + Storage + "; auto &", Name,
                          " = " + Storage + ".get()");
    }
    Out.add(*Item.At.File,
            {.Rewrite = std::move(Bytes), .Needs = {"decuda/unconstructed.h"}});
  }
}

void variable(Emitter &Out, const VarDecl &Variable) {
  const bool IsShared = Variable.hasAttr<CUDASharedAttr>();
  if (wouldBeConstructed(Variable) &&
      (IsShared || !Variable.hasConstantInitialization()) &&
      !Variable.getType().isConstQualified())
    keepAsBytes(Out, Variable);
  if (!IsShared || !Variable.hasExternalStorage() || isDynamicShared(Variable))
    return;
  for (auto At = Out.Unit.Sources.spellingSite(Variable.getLocation());
       At && At->Token < At->source().size() && At->text() != ";"; --At->Token)
    if (At->text() == "extern")
      return Out.add(*At->File,
                     {.Rewrite = Edit::replace(At->span(), "static")});
}

/// Braces would suit several of the assignments of HIP's halves.
void nameListedHalf(Emitter &Out, const CXXOperatorCallExpr &Assignment) {
  const std::optional<Site> At =
      Out.Unit.Sources.spellingSite(Assignment.getOperatorLoc());
  if (!At || At->text() != "=" || At->source()[At->Token + 1] != "{")
    return;
  const QualType Type = Assignment.getArg(0)->getType();
  const auto *Parameter = Type->getAs<SubstTemplateTypeParmType>();
  const std::string Name =
      Parameter ? Parameter->getReplacedParameter()->getNameAsString()
                : Out.spell(Type.getCanonicalType().getUnqualifiedType());
  Out.add(*At->File,
          {.Rewrite = Edit::wrap(At->source().span(At->Token + 1), Name, "")});
}

/// nvcc includes <math.h>, which gives the host isfinite and abs(float) with no
/// "std::".
void includeHostMath(Emitter &Out, const DeclRefExpr &Use) {
  const auto *Brought = dyn_cast<UsingShadowDecl>(Use.getFoundDecl());
  if (Brought && Out.Unit.Request.Lang == Language::Cuda &&
      Brought->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
      originOf(Out.Unit, *Brought) != Origin::Project &&
      !Out.Found.Device->find(
          enclosingFunction(Out.Unit.Context, DynTypedNode::create(Use))) &&
      llvm::none_of(Out.Found.Includes, [](const Include &Item) {
        return Item.Name == "math.h" && Item.Live == Reach::Active;
      }))
    Out.need("math.h");
}

/// nvcc includes <string.h> too, which HIP's header does not in ROCm 7.
void includeHostStrings(Emitter &Out, const DeclRefExpr &Use) {
  const FunctionDecl *User =
      enclosingFunction(Out.Unit.Context, DynTypedNode::create(Use));
  if (Out.Unit.Request.Lang == Language::Cuda &&
      Out.Unit.Sources.expansionSite(Use.getLocation()) &&
      originOf(Out.Unit, *Use.getDecl()) != Origin::Project &&
      (!User || !runsOnlyOnDevice(*User)) &&
      llvm::none_of(Out.Found.Includes, [](const Include &Item) {
        return (Item.Name == "string.h" || Item.Name == "cstring") &&
               Item.Live == Reach::Active;
      }))
    Out.need("string.h");
}

/// nvcc compiles these, and they fail only if a thread gets there.
void flagHostCalls(Emitter &Out) {
  for (const auto &[Function, Facts] : Out.Found.Device->Functions) {
    if (!Facts.IsReachedByKernel || !Out.showsKernels())
      continue;
    for (const DeviceCall &Call : Facts.Calls)
      if (Call.isToHost() &&
          originOf(Out.Unit, *Call.Callee) == Origin::Project)
        Out.flag(Call.Node->getExprLoc(), id::UnsupportedCode,
                 "device code calls the host's function '" +
                     Call.Callee->getNameAsString() + "'",
                 "Put the call under #ifndef __CUDA_ARCH__, and migrate again");
    forEachNode(Function->getBody(), [&](const Stmt &Node) {
      if (isa<VAArgExpr>(Node))
        Out.flag(Node.getBeginLoc(), id::UnsupportedCode,
                 "HIP's device code takes no variable arguments",
                 "Use a template with a parameter pack");
    });
  }
}

} // namespace

void matchDialect(Emitter &Out, Matchers &Traversal) {
  for (const auto &[At, Words] : Out.Unit.Record.Added) {
    std::string Text;
    for (const std::string &Word : Words)
      if (Word == "host" || Word == "device")
        Text += "__" + Word + "__ ";
    if (!Text.empty())
      Out.add(*At.File, {.Rewrite = Edit::wrap(At.span(), Text, "")});
  }
  for (const SourceFile *File : Out.Unit.Sources.files())
    if (const auto Blanked = Out.Unit.Record.Blanked.find(File->Path);
        Blanked != Out.Unit.Record.Blanked.end())
      for (const Span Range : Blanked->second)
        if (Range.in(File->Text) == "__device__")
          Out.add(*File, {.Rewrite = Edit::replace(Range, "")});
  flagHostCalls(Out);
  Traversal.on<DeclRefExpr>(
      declRefExpr(to(functionDecl(hasAnyName(
          "::bcopy", "::bzero", "::memchr", "::memcmp", "::memcpy", "::memmove",
          "::memset", "::strcasecmp", "::strcat", "::strchr", "::strcmp",
          "::strcpy", "::strcspn", "::strdup", "::strerror", "::strlen",
          "::strncasecmp", "::strncat", "::strncmp", "::strncpy", "::strndup",
          "::strnlen", "::strpbrk", "::strrchr", "::strsep", "::strspn",
          "::strstr", "::strtok", "::strtok_r")))),
      [&Out](const DeclRefExpr &Use) { includeHostStrings(Out, Use); });
  Traversal.on<DeclRefExpr>(
      declRefExpr(to(functionDecl(isInStdNamespace()))),
      [&Out](const DeclRefExpr &Use) { includeHostMath(Out, Use); });
  Traversal.on<CXXOperatorCallExpr>(
      cxxOperatorCallExpr(hasOverloadedOperatorName("="),
                          callee(cxxMethodDecl(ofClass(hasAnyName(
                              "::__half", "::__half2", "::__nv_bfloat16",
                              "::__nv_bfloat162"))))),
      [&Out](const CXXOperatorCallExpr &Node) { nameListedHalf(Out, Node); });
  Traversal.on<VarDecl>(
      varDecl(anyOf(hasAttr(attr::CUDAShared), hasAttr(attr::CUDADevice))),
      [&Out](const VarDecl &Variable) { variable(Out, Variable); });
}

} // namespace decuda::hip
