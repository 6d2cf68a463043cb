#include "Directives.h"

namespace decuda {
namespace {

void readCondition(const Tokens &Source, TokenRange Line, Chain &Into) {
  const bool OnlyAsksIfDefined = Source[Line.First + 1].ends_with("def");
  for (TokenIndex Index = Line.First + 2; Index <= Line.Last; ++Index) {
    long long Number = 0;
    if (Source[Index].starts_with("__has_"))
      Index = Source.matchingBracket(Index + 1).value_or(Line.Last);
    else if (!Source[Index].getAsInteger(0, Number))
      Into.Numbers.insert(Number);
    else if (Source.isIdentifier(Index) && Source[Index] != "defined")
      Into.Tests.push_back(
          {Source[Index],
           !OnlyAsksIfDefined && Source[Index - 1] != "defined" &&
               !(Source[Index - 1] == "(" && Source[Index - 2] == "defined")});
  }
}

/// The X of a chain that opens with `#ifndef X` and `#define X`.
llvm::StringRef definedAtOnce(const Chain &Item) {
  const Tokens &Source = Item.Whole.File->Source;
  const TokenRange Line = Item.Lines.front();
  if (Item.Lines.size() != 2 || Item.Tests.size() != 1 ||
      Item.Tests[0].OfValue ||
      (Source[Line.First + 1] != "ifndef" && Source[Line.First + 2] != "!"))
    return {};
  return Source.directiveName(Line.Last + 1) == "define" &&
                 Source[Line.Last + 3] == Item.Tests[0].Macro
             ? Item.Tests[0].Macro
             : "";
}

bool isGuardOfFile(const Chain &Item) {
  const Tokens &Source = Item.Whole.File->Source;
  const TokenIndex Name = Item.Lines.front().Last + 3;
  return !definedAtOnce(Item).empty() &&
         (!Source.sameContext(Name, Name + 1) ||
          (Item.defaulted().empty() && Item.Whole.Range.First == 0 &&
           Item.Whole.Range.Last + 1 == Source.size()));
}

} // namespace

std::vector<llvm::StringRef> FileRange::identifiers() const {
  std::vector<llvm::StringRef> All;
  for (TokenIndex Index = Range.First; Index <= Range.Last; ++Index)
    if (File->Source.isIdentifier(Index))
      All.push_back(File->Source[Index]);
  return All;
}

llvm::StringRef Chain::defaulted() const {
  const TokenRange Inside = branch(0).Range;
  const auto First = Whole.File->Source.directiveAround(Inside.First);
  return First && First->Last == Inside.Last ? definedAtOnce(*this) : "";
}

Directives::Directives(const ParsedUnit &Unit, const Model &Found) {
  for (const SourceFile *File : Unit.Sources.files()) {
    if (File->isPortable())
      continue;
    const Tokens &Source = File->Source;
    std::vector<Chain> Open;
    TokenIndex Outside = Source.size();
    for (const TokenRange Line : Source.directives()) {
      Outside -= Line.Last - Line.First + 1;
      const llvm::StringRef Word = Source.directiveName(Line.First);
      if (Word == "define" || Word == "undef")
        Macros.emplace(Source[Line.First + 2],
                       MacroLine{{File, Line.First + 2},
                                 {File, {Line.First + 3, Line.Last}}});
      if (Word.starts_with("if"))
        Open.push_back({.Whole = {File, Line}});
      else if (Open.empty() || (!Word.starts_with("el") && Word != "endif"))
        continue;
      Chain &Inner = Open.back();
      Inner.Lines.push_back(Line);
      Inner.Whole.Range.Last = Line.Last;
      if (Word != "else" && Word != "endif")
        readCondition(Source, Line, Inner);
      if (Word != "endif")
        continue;
      if (isGuardOfFile(Inner))
        IncludeGuards.insert(Inner.Tests[0].Macro);
      else if (Found.reachOf(Inner.Whole.start()) != Reach::Dead)
        Chains.push_back(std::move(Inner));
      Open.pop_back();
    }
    if (Outside == 0)
      Configurations.insert(File);
  }
}

} // namespace decuda
