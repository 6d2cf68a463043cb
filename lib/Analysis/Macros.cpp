// Finds the uses of CUDA's macros, and places names that macros produce.

#include "Macros.h"
#include "Analysis.h"

#include "clang/Lex/Preprocessor.h"

namespace decuda {

std::string macroValue(const clang::Preprocessor &PP,
                       const clang::MacroInfo *Macro) {
  // One step through an alias, as in "#define CUDA_VERSION CUDART_VERSION".
  if (Macro && Macro->getNumTokens() == 1)
    if (const auto *Alias = Macro->tokens()[0].getIdentifierInfo())
      Macro = PP.getMacroInfo(Alias);
  if (!Macro || Macro->getNumTokens() != 1 ||
      Macro->tokens()[0].isNot(clang::tok::numeric_constant))
    return {};
  return PP.getSpelling(Macro->tokens()[0]);
}

bool addNameUse(Analysis &State, NameUse Use, llvm::StringRef Token) {
  const SourceIndex &Sources = State.Unit.Sources;
  const clang::SourceManager &Manager = State.Unit.Context.getSourceManager();
  std::optional<Site> At = Sources.spellingSite(Use.Loc);
  if (Use.How == Spelling::Implicit) {
    At = At ? At : Sources.expansionSite(Use.Loc);
  } else if (At) {
    // Code that the compiler wrote borrows the location of a token nearby.
    if (At->text() != Token)
      return false;
    State.Understood.insert(*At);
  } else if (Manager.isWrittenInCommandLineFile(
                 Manager.getSpellingLoc(Use.Loc))) {
    Use.How = Spelling::CommandLine;
    At = Sources.expansionSite(Use.Loc);
  } else {
    Use.How = Spelling::Pasted;
    At = Sources.pasteSite(Use.Loc);
  }
  if (!At)
    return false;
  Use.At = *At;
  State.Result.Names.push_back(std::move(Use));
  return true;
}

void findMacroUses(Analysis &State) {
  const ParsedUnit &Unit = State.Unit;
  for (const PreprocessorRecord::MacroUse &Use : Unit.Record.MacroUses) {
    const Origin Owner =
        Use.Definition
            ? Unit.Sources.originOf(Use.Definition->getDefinitionLoc())
            : Origin::System;
    const Entry *Mapping = Unit.Names.find(Use.Name);
    const bool IsOwn =
        Owner == Origin::Project ||
        llvm::any_of(Unit.Request.Flags.Macros, [&](llvm::StringRef Flag) {
          return Flag.split('=').first == ("-D" + Use.Name).str();
        });
    if (IsOwn) {
      const std::optional<Site> At = Unit.Sources.spellingSite(Use.Loc);
      if (At)
        State.Understood.insert(*At);
      if (At && Mapping)
        State.Result.Lookalikes.push_back({Mapping, *At, /*IsOwn=*/true});
      continue;
    }
    // The compiler itself defines some of CUDA's macros, and C's math.h some
    // functions that CUDA has too.
    const bool IsCuda =
        Owner == Origin::Cuda ||
        (Mapping && (Owner != Origin::System || Mapping->IsCustom ||
                     Mapping->Kind == NameKind::Macro));
    if (IsCuda)
      addNameUse(State,
                 {.Name = Use.Name.str(),
                  .Mapping = Mapping,
                  .Loc = Use.Loc,
                  .IsDefined = Use.Definition != nullptr,
                  .Value = macroValue(Unit.PP, Use.Definition)},
                 Use.Name);
  }
}

} // namespace decuda
