// Keeps the program's macros, and their parameters, from capturing the new
// text, as its own warp_size would in decuda::warp_size. Theirs are the names
// that give way.

#include "decuda/Targets/Emitter.h"

#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Regex.h"

namespace decuda {
namespace {

struct NewName {
  std::string Text;
  bool IsQualified = false;
  bool MayBeCalled = false;
};

/// Those that the edit brings, as opposed to those that it copies.
std::vector<NewName> namesBroughtBy(const Edit &Rewrite,
                                    const SourceFile &File) {
  const std::string Replaced = Rewrite.Range.in(File.Text).str();
  const Tokens Old(Replaced);
  std::vector<NewName> Names;
  for (const Piece &Part : Rewrite.Pieces) {
    const auto *Text = std::get_if<std::string>(&Part);
    if (!Text)
      continue;
    const Tokens Words(*Text);
    for (TokenIndex Index = 0; Index < Words.size(); ++Index) {
      const bool IsQualified = Index > 1 && Words[Index - 1] == "::";
      if (Words.isIdentifier(Index) && !Words.directiveAround(Index) &&
          (IsQualified || Old.unusedName(Words[Index]) == Words[Index]))
        Names.push_back({Words[Index].str(), IsQualified,
                         Words[Index + 1] == "(" || Index + 1 == Words.size()});
    }
  }
  return Names;
}

class ClashFinder {
public:
  explicit ClashFinder(Emitter &Out) : Out(Out), Unit(Out.Unit) {}

  void run() {
    for (const SourceFile *File : Unit.Sources.files())
      if (const auto Changes = Out.Result.Changes.find(File->Path);
          Changes != Out.Result.Changes.end())
        for (Change &Item : Changes->second)
          if (Item.Rewrite)
            check(*File, Item);
    for (const Site Parameter : Parameters) {
      renameWhereQuoted(Parameter);
      rename(Parameter, {});
    }
    offerNewNames();
  }

private:
  static Fact clashFact(llvm::StringRef Macro) {
    return {Fact::MacroClashes, Macro.str()};
  }

  /// Support code and our variables are in lower case, and no keyword is ours.
  bool mayClash(llvm::StringRef Name) const {
    const clang::IdentifierInfo &Word = *Unit.PP.getIdentifierInfo(Name);
    return Name.lower() == Name && !Name.starts_with("_") &&
           !Word.isKeyword(Unit.PP.getLangOpts());
  }

  void check(const SourceFile &File, Change &Item) {
    const Tokens &Source = File.Source;
    const Site At{&File, Source.at(Item.Rewrite->Range.Begin).value_or(0)};
    for (const NewName &Name : namesBroughtBy(*Item.Rewrite, File)) {
      if (renameParameter(At, Name.Text) || !mayClash(Name.Text) ||
          (!Name.IsQualified && (Source.unusedName(Name.Text) != Name.Text ||
                                 Unit.Names.find(Name.Text))))
        continue;
      const clang::MacroInfo *Macro =
          Unit.PP.getMacroInfo(Unit.PP.getIdentifierInfo(Name.Text));
      if (!Macro || (Macro->isFunctionLike() && !Name.MayBeCalled))
        continue;
      if (Unit.Sources.spellingSite(Macro->getDefinitionLoc()))
        Out.state(clashFact(Name.Text));
      else if (Unit.PP.getSourceManager().isWrittenInCommandLineFile(
                   Macro->getDefinitionLoc()) &&
               !Item.Remark)
        Item.Remark = remarkAt(At, Out.Found.reachOf(At), id::MacroClash,
                               "the macro '" + Name.Text +
                                   "' of a -D flag would expand in the "
                                   "migrated code",
                               "Rename the macro, and migrate again");
    }
  }

  bool renameParameter(Site At, llvm::StringRef Name) {
    const Tokens &Source = At.source();
    const std::optional<TokenRange> Macro = Source.directiveAround(At.Token);
    if (!Macro || Name.starts_with("__"))
      return false;
    bool IsParameter = false;
    for (TokenIndex Index = Macro->First + 4; Index <= Macro->Last; ++Index)
      if (Source[Index] == Name && Source.isMacroParameter(Index)) {
        Parameters.insert({At.File, Index});
        IsParameter = true;
      }
    return IsParameter;
  }

  /// New text may turn the parameter into a string with #.
  void renameWhereQuoted(Site Parameter) {
    const Tokens &Source = Parameter.source();
    const llvm::Regex Quoted("(#" + llvm::Regex::escape(Parameter.text()) +
                             ")([^[:alnum:]_]|$)");
    for (Change &Item : Out.Result.Changes[Parameter.File->Path])
      if (Item.Rewrite &&
          Source.sameContext(Parameter.Token,
                             Source.at(Item.Rewrite->Range.Begin).value_or(0)))
        for (Piece &Part : Item.Rewrite->Pieces)
          if (auto *Text = std::get_if<std::string>(&Part))
            *Text = Quoted.sub("\\1_renamed\\2", *Text);
  }

  void rename(Site At, Fact If) {
    Out.add(*At.File, {.Rewrite = Edit::wrap(At.span(), "", "_renamed"),
                       .If = std::move(If)});
  }

  /// Another unit may find the clash, so each offers to rename all its uses.
  void offerNewNames() {
    std::set<llvm::StringRef> Own;
    std::set<Site> Places;
    for (const SourceFile *File : Unit.Sources.files())
      for (const TokenRange Line : File->Source.directives())
        if (const Site Name{File, Line.First + 2};
            llvm::is_contained({"define", "undef"},
                               File->Source.directiveName(Line.First)) &&
            mayClash(Name.text())) {
          Own.insert(Name.text());
          Places.insert(Name);
        }
    if (Own.empty())
      return;
    for (const PreprocessorRecord::MacroUse &Use : Unit.Record.MacroUses)
      if (const auto At = Own.contains(Use.Name)
                              ? Unit.Sources.spellingSite(Use.Loc)
                              : std::nullopt)
        Places.insert(*At);
    for (const auto &[File, Ranges] : Out.Found.DormantRanges)
      for (const Dormant &Part : Ranges)
        for (TokenIndex Index = Part.Range.First;
             Index <= Part.Range.Last && Index < File->Source.size(); ++Index)
          if (Own.contains(File->Source[Index]) &&
              !File->Source.isMacroParameter(Index))
            Places.insert({File, Index});
    for (const Site At : Places)
      rename(At, clashFact(At.text()));
  }

  Emitter &Out;
  const ParsedUnit &Unit;
  std::set<Site> Parameters;
};

} // namespace

void avoidMacroClashes(Emitter &Out) { ClashFinder(Out).run(); }

} // namespace decuda
