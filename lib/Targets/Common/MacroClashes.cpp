// Finds the program's macros that would expand inside the new text, as its own
// warp_size would in decuda::warp_size.

#include "decuda/Targets/Emitter.h"

#include "clang/Lex/Preprocessor.h"

namespace decuda {
namespace {

bool expandsAt(const ParsedUnit &Unit, llvm::StringRef Name, bool IsCalled,
               Site At) {
  const clang::MacroInfo *Macro =
      Unit.PP.getMacroInfo(Unit.PP.getIdentifierInfo(Name));
  if (!Macro || (Macro->isFunctionLike() && !IsCalled))
    return false;
  const std::optional<Site> Defined =
      Unit.Sources.spellingSite(Macro->getDefinitionLoc());
  if (!Defined)
    return Unit.PP.getSourceManager().isWrittenInCommandLineFile(
        Macro->getDefinitionLoc());
  // A macro expands neither before its definition nor inside it.
  return Defined->File != At.File ||
         At.Token > At.source()
                        .directiveAround(Defined->Token)
                        .value_or(TokenRange())
                        .Last;
}

/// The first qualified name in the edit that is such a macro; empty if none is.
std::string clashIn(const ParsedUnit &Unit, const Edit &Rewrite, Site At) {
  for (const Piece &Part : Rewrite.Pieces) {
    const auto *Text = std::get_if<std::string>(&Part);
    if (!Text)
      continue;
    const Tokens Words(*Text);
    for (TokenIndex Index = 2; Index < Words.size(); ++Index)
      if (Words[Index - 1] == "::" && Words.isIdentifier(Index) &&
          expandsAt(Unit, Words[Index],
                    Words[Index + 1] == "(" || Index + 1 == Words.size(), At))
        return Words[Index].str();
  }
  return {};
}

} // namespace

void flagMacroClashes(Emitter &Out) {
  for (const SourceFile *File : Out.Unit.Sources.files()) {
    const auto Changes = Out.Result.Changes.find(File->Path);
    if (Changes == Out.Result.Changes.end())
      continue;
    for (Change &Item : Changes->second) {
      if (!Item.Rewrite || Item.Remark)
        continue;
      const Site At{File,
                    File->Source.at(Item.Rewrite->Range.Begin).value_or(0)};
      if (const std::string Name = clashIn(Out.Unit, *Item.Rewrite, At);
          !Name.empty())
        Item.Remark = remarkAt(At, Out.Found.reachOf(At), id::MacroClash,
                               "the program's macro '" + Name +
                                   "' would expand in the migrated code",
                               "Rename the macro, and migrate again");
    }
  }
}

} // namespace decuda
