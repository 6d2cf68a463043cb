// Finds the text that is not part of this build, and whether it could be.

#include "Analysis.h"

#include "clang/Lex/MacroInfo.h"
#include "llvm/ADT/StringSet.h"

namespace decuda {
namespace {

/// Whether it is for the user to define, unlike a compiler's or CUDA's macro.
bool isSwitch(const Mappings &Names, llvm::StringRef Macro) {
  return !Macro.starts_with("_") && !Names.find(Macro) &&
         !llvm::is_contained<llvm::StringRef>(
             {"defined", "true", "false", "WIN32", "WIN64", "linux"}, Macro) &&
         llvm::none_of(Names.libraries(), [&](const Library &Item) {
           return Names.isLibraryName(Item, Macro);
         });
}

/// Looks at the conditions of the #if chain that Skipped belongs to, from the
/// end of Skipped back to the chain's start.
Reach branchReach(const Mappings &Names, const Tokens &Source,
                  TokenRange Skipped) {
  int Depth = 0;
  for (TokenIndex Index = Skipped.Last; Index < Source.size(); --Index) {
    const std::optional<TokenRange> Directive = Source.directiveAround(Index);
    if (!Directive)
      continue;
    const llvm::StringRef Name = Source.directiveName(Index);
    const bool Opens = Name.starts_with("if");
    if (Depth == 0 && (Opens || Name.starts_with("elif")))
      for (TokenIndex Part = Directive->First + 2; Part <= Directive->Last;
           ++Part)
        if (Source.isIdentifier(Part) && isSwitch(Names, Source[Part]))
          return Reach::Switchable;
    if (Opens && Depth-- == 0)
      break;
    Depth += static_cast<int>(Name == "endif");
    Index = Directive->First;
  }
  return Reach::Dead;
}

} // namespace

Reach Model::reachOf(Site At) const {
  const auto Known = Reaches.find(At.File);
  return Known != Reaches.end() && At.Token < Known->second.size()
             ? Known->second[At.Token]
             : Reach::Active;
}

void Model::addDormant(const SourceFile *File, Dormant Text) {
  DormantRanges[File].push_back(Text);
  std::vector<Reach> &Own = Reaches[File];
  Own.resize(File->Source.size() + 1, Reach::Active);
  for (TokenIndex Index = Text.Range.First;
       Index <= Text.Range.Last && Index < Own.size(); ++Index)
    Own[Index] = std::max(Own[Index], Text.Live);
}

void findDormantBranches(Analysis &State) {
  const SourceIndex &Sources = State.Unit.Sources;
  const clang::SourceManager &Manager = State.Unit.Context.getSourceManager();
  // A file that is entered twice may take a branch only once.
  std::map<Site, unsigned> TimesSkipped;
  for (const clang::SourceRange &Range : State.Unit.Record.Skipped) {
    const std::optional<Site> Begin = Sources.spellingSite(Range.getBegin());
    if (!Begin || ++TimesSkipped[*Begin] != Sources.timesEntered(*Begin->File))
      continue;
    const Tokens &Source = Begin->source();
    const unsigned EndOffset = Manager.getFileOffset(Range.getEnd());
    TokenIndex Last = Begin->Token;
    while (Last + 1 < Source.size() && Source.span(Last + 1).Begin < EndOffset)
      ++Last;
    // The directives at both ends were read.
    const std::optional<TokenRange> Open = Source.directiveAround(Begin->Token);
    const std::optional<TokenRange> Close = Source.directiveAround(Last);
    if (!Open || !Close)
      continue;
    const TokenRange Skipped{Open->Last + 1, Close->First - 1};
    State.Result.addDormant(
        Begin->File, {Skipped, branchReach(State.Unit.Names, Source, Skipped)});
  }
}

void findUnusedMacros(Analysis &State) {
  std::set<Site> Expanded;
  for (const PreprocessorRecord::MacroUse &Use : State.Unit.Record.MacroUses)
    if (Use.Definition)
      if (const auto Name = State.Unit.Sources.spellingSite(
              Use.Definition->getDefinitionLoc()))
        Expanded.insert(*Name);
  llvm::StringSet<> InSwitchable;
  for (const auto &[File, Ranges] : State.Result.DormantRanges)
    for (const Dormant &Item : Ranges)
      for (TokenIndex Index = Item.Range.First;
           Item.Live == Reach::Switchable && Index <= Item.Range.Last; ++Index)
        InSwitchable.insert(File->Source[Index]);

  for (const SourceFile *File : State.Unit.Sources.files()) {
    const Tokens &Source = File->Source;
    for (const TokenRange Directive : Source.directives()) {
      const Site Name{File, Directive.First + 2};
      if (Source.directiveName(Directive.First) == "define" &&
          !Expanded.contains(Name))
        State.Result.addDormant(File,
                                {Directive, InSwitchable.contains(Name.text())
                                                ? Reach::Switchable
                                                : Reach::Dead});
    }
  }
}

} // namespace decuda
