#include "decuda/Targets/Portable.h"

#include "decuda/Mappings/Mappings.h"
#include "decuda/Support/Embedded.h"
#include "decuda/Support/Paths.h"

#include "clang/AST/ASTContext.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateDeduction.h"
#include "llvm/ADT/SetOperations.h"

namespace decuda {
using namespace clang;

namespace {

bool isWrittenByUser(const Site &At) { return !At.File->isPortable(); }

/// A declaration from which the parser's reading of Name can be taken. Its call
/// depends on a template parameter, so all overloads are kept.
std::string lookupText(const std::string &Holder, const std::string &Name,
                       bool IsCxx) {
  return IsCxx ? "template <class T> auto " + Holder + "(T t) -> decltype(::" +
                     llvm::StringRef(Name).ltrim(':').str() + "(t));\n"
               : "extern __typeof__(" + Name + ") *" + Holder + ";\n";
}

const Expr *lookupIn(const std::string &Holder, ASTContext &Context) {
  const auto Found =
      Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Holder));
  if (Found.empty() || Found.front()->isInvalidDecl())
    return nullptr;
  if (const FunctionDecl *Function = Found.front()->getAsFunction()) {
    const auto *Result = Function->getReturnType()->getAs<DecltypeType>();
    const auto *Call =
        Result ? dyn_cast<CallExpr>(Result->getUnderlyingExpr()) : nullptr;
    return Call ? Call->getCallee()->IgnoreImplicit() : nullptr;
  }
  const auto *Type = cast<VarDecl>(Found.front())
                         ->getType()
                         ->getPointeeType()
                         ->getAs<TypeOfExprType>();
  return Type ? Type->getUnderlyingExpr()->IgnoreParens() : nullptr;
}

} // namespace

bool needsPortableCode(const Rule &Chosen, const NameUse &Use,
                       const ParsedUnit &Unit) {
  if (Chosen.Source.empty())
    return false;
  // Its header is included wherever the name is written.
  if (Chosen.wrapsSource() && Use.How == Spelling::Written &&
      Unit.Request.Lang != Language::C)
    return true;
  // HIP has textures in C, and would lose the file if it had to be read as C++.
  if (Unit.Request.Lang == Language::C && Use.Mapping &&
      Use.Mapping->Family == "textures")
    return false;
  // Most portable code is C++, which a C file must not be given on a guess.
  return Use.Live == Reach::Active ||
         (Use.Live == Reach::Switchable && Unit.Request.Lang != Language::C);
}

const Rule *PortableCode::portableRule(const NameUse &Use,
                                       const Target &For) const {
  const Rule *General =
      Use.Mapping ? ruleFor(Use.Mapping->Rules, For.Name) : nullptr;
  const Rule *Chosen = General ? &General->select(Use.Facts) : nullptr;
  return Chosen && needsPortableCode(*Chosen, Use, Unit) ? Chosen : nullptr;
}

/// The first place in the project that has anything to do with portable code.
Site PortableCode::causeOf(Site At, const Model &Found,
                           const Target &For) const {
  if (isWrittenByUser(At))
    return At;
  for (const NameUse &Use : Found.Names)
    if (isWrittenByUser(Use.At) && portableRule(Use, For))
      return Use.At;
  for (const Include &Item : Found.Includes)
    if (isWrittenByUser(Item.At) && Item.File && Item.File->isPortable())
      return Item.At;
  return At;
}

std::set<std::string> PortableCode::unneededBy(const Target &For) const {
  std::set<std::string> All;
  std::multimap<std::string, std::string> Edges;
  std::vector<std::string> Needed(Appended.begin(), Appended.end());
  // The one portable file that is read before a source is the driver API.
  const bool HasOwnDriver =
      Unit.Names.findInLibrary("cuInit")->Rules.contains(For.Name);
  for (const std::string &Forced : Unit.Request.Flags.ForcedIncludes)
    if (HasOwnDriver && Forced.starts_with(BuiltInPortable))
      All.insert(Forced);
    else
      Needed.push_back(Forced);
  for (const PreprocessorRecord::Include &Item : Unit.Record.Includes) {
    const std::optional<Site> At = Unit.Sources.spellingSite(Item.Hash);
    const SourceFile *File = At && Item.Owner == Origin::Project
                                 ? Unit.Sources.load(Item.Path)
                                 : nullptr;
    if (!File || !File->isPortable())
      continue;
    All.insert(File->Path);
    if (Unit.Names.onlyDeclares(Item.Spelling))
      continue;
    const Entry *Mapping = Unit.Names.find(Item.Spelling);
    Mapping = Mapping ? Mapping : Unit.Names.findInLibrary(Item.Spelling);
    const Rule *Own = Mapping ? ruleFor(Mapping->Rules, For.Name) : nullptr;
    if (Own && Own->Source.empty() &&
        (!Own->IsFallback || Unit.Request.Lang == Language::C))
      continue;
    if (At->File->isPortable())
      Edges.emplace(At->File->Path, File->Path);
    else
      Needed.push_back(File->Path);
  }
  std::set<std::string> Reached;
  for (size_t Index = 0; Index < Needed.size(); ++Index)
    if (Reached.insert(Needed[Index]).second)
      for (const auto &[From, To] :
           llvm::make_range(Edges.equal_range(Needed[Index])))
        Needed.push_back(To);
  return llvm::set_difference(All, Reached);
}

bool PortableCode::parseMissing(const Model &Found, const Target &For) {
  bool HasParsed = false;
  const auto Load = [&](const std::string &Path, Site At) {
    if (!Appended.insert(Path).second)
      return;
    const SourceFile *File = Unit.Sources.load(Path);
    if (File && Unit.Sources.timesEntered(*File) > 0)
      return;
    Unit.Append(includeLine(Path), causeOf(At, Found, For));
    HasParsed = true;
  };
  // A branch that is not compiled today needs its header migrated all the same.
  for (const Include &Item : Found.Includes)
    if (Item.File && Item.File->isPortable() && isWrittenByUser(Item.At) &&
        Item.Live != Reach::Active)
      Load(Item.File->Path, Item.At);
  for (const NameUse &Use :
       llvm::concat<const NameUse>(Found.Names, Found.LibraryNames)) {
    const Rule *Chosen = portableRule(Use, For);
    if (!Chosen)
      continue;
    Load(Chosen->Source, Use.At);
    const std::string Name = Chosen->Name.value_or("");
    if (!Use.Node || Chosen->wrapsSource() || Lookups.contains(Name))
      continue;
    const std::string Holder =
        "__decuda_portable_" + std::to_string(Lookups.size());
    Unit.Append(lookupText(Holder, Name, Unit.Context.getLangOpts().CPlusPlus),
                causeOf(Use.At, Found, For));
    Lookups[Name] = lookupIn(Holder, Unit.Context);
  }
  // A template's instance must exist before the analysis can see into it.
  for (const NameUse &Use : Found.Names)
    if (const Rule *Chosen = Use.Node ? portableRule(Use, For) : nullptr;
        Chosen && !Chosen->wrapsSource())
      if (FunctionDecl *Own = functionFor(Chosen->Name.value_or(""), *Use.Node);
          Own && !Own->isUsed()) {
        Unit.Sema.MarkFunctionReferenced(Use.Node->getLocation(), Own);
        Own->markUsed(Unit.Context);
        Unit.Append("", causeOf(Use.At, Found, For));
        HasParsed = true;
      }
  return HasParsed;
}

Model PortableCode::analyzeFor(llvm::ArrayRef<const Target *> Targets) {
  while (true) {
    Model Found = analyze(Unit);
    bool HasGrown = false;
    for (const Target *For : Targets)
      HasGrown |= parseMissing(Found, *For);
    if (!HasGrown)
      return Found;
  }
}

/// The overload or the instance that has the type of the function which Use
/// names. As in a call, a plain function wins over a template.
FunctionDecl *PortableCode::functionFor(const std::string &Name,
                                        const DeclRefExpr &Use) const {
  const Expr *Lookup = Lookups.at(Name);
  std::vector<NamedDecl *> Candidates;
  TemplateArgumentListInfo Written;
  if (const auto *All = dyn_cast_or_null<OverloadExpr>(Lookup)) {
    llvm::append_range(Candidates, All->decls());
    All->copyTemplateArgumentsInto(Written);
  } else if (const auto *One = dyn_cast_or_null<DeclRefExpr>(Lookup)) {
    Candidates.push_back(const_cast<ValueDecl *>(One->getDecl()));
  }
  if (Written.size() == 0)
    Use.copyTemplateArgumentsInto(Written);

  const QualType Wanted = Use.getDecl()->getType();
  FunctionDecl *Instance = nullptr;
  for (NamedDecl *Candidate : Candidates) {
    Candidate = Candidate->getUnderlyingDecl();
    if (auto *Plain = dyn_cast<FunctionDecl>(Candidate);
        Plain && Unit.Context.hasSameFunctionTypeIgnoringExceptionSpec(
                     Plain->getType(), Wanted))
      return Plain;
    auto *Template = dyn_cast<FunctionTemplateDecl>(Candidate);
    sema::TemplateDeductionInfo Outcome(Use.getLocation());
    if (FunctionDecl *Made = nullptr;
        Template && !Instance &&
        Unit.Sema.DeduceTemplateArguments(
            Template, &Written,
            Unit.Context.getFunctionTypeWithExceptionSpec(Wanted, EST_None),
            Made, Outcome,
            /*IsAddressOfFunction=*/true) == TemplateDeductionResult::Success)
      Instance = Made;
  }
  return Instance;
}

void PortableCode::bind(Emitter &Out) {
  if (Lookups.empty())
    return;
  for (const NameUse &Use : Out.Found.Names) {
    const Rule *Chosen = Use.Node ? portableRule(Use, Out.Self) : nullptr;
    auto *Node = const_cast<DeclRefExpr *>(Use.Node);
    if (!Chosen || Chosen->wrapsSource() || Unbound.contains(Node))
      continue;
    const std::string Name = Chosen->Name.value_or("");
    if (FunctionDecl *Own = functionFor(Name, *Node)) {
      Unbound[Node] = Node->getDecl();
      Node->setDecl(Own);
      continue;
    }
    Out.flag(Use.At, Use.Live, id::UnknownApi,
             "'" + Use.Name + "' becomes '" + Name +
                 "', which has no overload of the type '" +
                 Node->getType().getAsString() + "'",
             "Give the portable function the same parameters and result");
  }
}

void PortableCode::unbind() {
  for (const auto &[Node, Original] : Unbound)
    Node->setDecl(Original);
  Unbound.clear();
}

} // namespace decuda
