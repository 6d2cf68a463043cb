#include "CHeaders.h"

#include "decuda/Edit/Lines.h"
#include "decuda/Mappings/Mappings.h"

#include "clang/AST/ASTContext.h"

namespace decuda {
namespace {
using namespace clang;

using PartsByFile = std::map<const SourceFile *, std::set<Span>>;

/// The text of the declaration around At, if the unit can do without it.
std::optional<Span> idleDeclaration(const ParsedUnit &Unit, Site At) {
  const SourceFile &Main = Unit.Sources.mainFile();
  if (At.File == &Main)
    return std::nullopt;
  std::optional<Span> Whole;
  for (const Decl *Item : Unit.Context.getTranslationUnitDecl()->decls()) {
    const auto First = Unit.Sources.expansionSite(Item->getBeginLoc());
    const auto Last = Unit.Sources.expansionSite(Item->getEndLoc());
    if (Item->isImplicit() || !First || !Last || First->File != At.File ||
        Last->File != At.File || At < *First || *Last < At)
      continue;
    const auto *Function = dyn_cast<FunctionDecl>(Item);
    const auto *Variable = dyn_cast<VarDecl>(Item);
    const bool HasBody = Function && Function->doesThisDeclarationHaveABody();
    const bool DefinesNothing =
        Function   ? !HasBody || Function->isInlined() || Function->isStatic()
        : Variable ? Variable->hasExternalStorage()
                   : isa<TypedefNameDecl>(Item);
    const TokenIndex End = Last->Token + (HasBody ? 0 : 1);
    if (!DefinesNothing || Item->isReferenced() ||
        (!HasBody && At.source()[End] != ";"))
      return std::nullopt;
    // Clang does not note the uses of what a missing header has made invalid.
    const std::string Name = cast<NamedDecl>(Item)->getNameAsString();
    if (Main.Source.unusedName(Name) != Name)
      return std::nullopt;
    Whole = At.source().span(TokenRange{First->Token, End});
  }
  return Whole;
}

/// Nothing if the unit does use CUDA.
std::optional<PartsByFile> idleDeclarations(const Emitter &Out) {
  std::vector<Site> Uses;
  for (const NameUse &Use : Out.Found.Names)
    if (Use.Live == Reach::Active)
      Uses.push_back(Use.At);
  for (const LibraryUse &Use : Out.Found.LibraryUses)
    if (Use.Live == Reach::Active)
      Uses.push_back(Use.At);
  for (const NameUse &Use : Out.Found.LibraryNames)
    if (Use.Live == Reach::Active)
      Uses.push_back(Use.At);
  PartsByFile Parts;
  for (const Site At : Uses) {
    const std::optional<Span> Whole = idleDeclaration(Out.Unit, At);
    if (!Whole)
      return std::nullopt;
    Parts[At.File].insert(*Whole);
  }
  return Parts;
}

/// Each run of whole lines, or of what shares a line with other text.
std::vector<Span> joinNeighbours(llvm::StringRef Text,
                                 const std::set<Span> &Parts) {
  std::vector<Span> Runs;
  for (const Span Part : Parts) {
    const Span Lines = widenToLines(Text, Part);
    if (!Runs.empty() && Lines.Begin <= Runs.back().End)
      Runs.back().End = std::max(Runs.back().End, Lines.End);
    else
      Runs.push_back(Lines);
  }
  return Runs;
}

} // namespace

bool onlyDeclaresCuda(const Emitter &Out) {
  return idleDeclarations(Out).has_value();
}

void hideCudaFromC(Emitter &Out) {
  PartsByFile Parts = idleDeclarations(Out).value_or(PartsByFile());
  for (const Include &Item : Out.Found.Includes)
    if (!Item.File && Item.Live == Reach::Active &&
        (Item.Owner == Origin::Cuda || Item.Owner == Origin::Library))
      if (const auto Directive =
              Item.At.source().directiveAround(Item.At.Token))
        Parts[Item.At.File].insert(Item.At.source().span(*Directive));
  // A unit that compiles the hidden text knows better what becomes of it.
  for (auto &[Path, Changes] : Out.Result.Changes)
    for (Change &Item : Changes) {
      Item.Rank = Strength::Guess;
      Item.Needs.clear();
    }
  // Such a unit may lead the include to portable code.
  for (const Include &Item : Out.Found.Includes)
    if (Out.Unit.Names.hasPortableLibrary(Item.Name))
      std::erase_if(
          Out.Result.Changes[Item.At.File->Path],
          [&](const Change &Own) { return Own.Anchor == Item.At.offset(); });
  Out.Result.Links.clear();
  for (const auto &[File, Own] : Parts) {
    const llvm::StringRef Text = File->Text;
    const std::string LineEnd = Text.detectEOL().str();
    for (const Span Run : joinNeighbours(Text, Own)) {
      std::erase_if(Out.Result.Changes[File->Path], [&](const Change &Item) {
        return Item.Remark && !Item.Rewrite &&
               Run.contains(Item.Remark->Offset);
      });
      const bool StartsLine =
          Run.Begin <= contentStart(Text) || Text[Run.Begin - 1] == '\n';
      Out.add(*File,
              {.Rewrite = Edit::wrap(
                   Run,
                   (StartsLine ? "" : LineEnd) + "#ifdef __cplusplus" + LineEnd,
                   (Run.in(Text).ends_with("\n") ? "" : LineEnd) + "#endif" +
                       LineEnd)});
    }
  }
}

} // namespace decuda
