#include "Directives.h"

#include "decuda/Mappings/Mappings.h"

#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Regex.h"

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

bool isFromFlag(const ParsedUnit &Unit, const clang::MacroInfo *Macro) {
  return Macro && Unit.Context.getSourceManager().isWrittenInCommandLineFile(
                      Macro->getDefinitionLoc());
}

bool isProgramsOwn(const ParsedUnit &Unit, llvm::StringRef Name) {
  static const llvm::Regex Platform(
      "^(__|_(WIN|MSC_|M_|OPENMP|POSIX|GNU|XOPEN|GLIBCXX|LIBCPP|CRT|NVHPC)|"
      "(DECUDA|CL)_|(WIN32|WIN64|linux|unix|true|false)$)");
  const clang::MacroInfo *Macro =
      Unit.PP.getMacroInfo(Unit.PP.getIdentifierInfo(Name));
  if (isFromFlag(Unit, Macro))
    return llvm::any_of(Unit.Request.Flags.Macros, [&](llvm::StringRef Flag) {
      return Flag.drop_front(2).split('=').first == Name;
    });
  // A program defines these if no header has, and the output's headers may.
  static const llvm::Regex Standard(
      "^((FLT|DBL|LDBL)_[A-Z0-9_]+|M_(E|LN2|LN10|LOG2E|LOG10E|PI|PI_[24]|[12]"
      "_PI|2_SQRTPI|SQRT2|SQRT1_2)|NULL|NAN|"
      "(U?(INT[0-9]*|LONG|LLONG|SHRT|CHAR)|SIZE|RAND|PATH)_M(IN|AX)|"
      "INFINITY|HUGE_VALF?|MAXFLOAT)$");
  if (Standard.match(Name))
    return false;
  if (Macro) {
    const auto At = Unit.Sources.spellingSite(Macro->getDefinitionLoc());
    return At && !At->File->isPortable() && !Unit.Names.find(Name);
  }
  return !Platform.match(Name) && !Unit.Names.find(Name) &&
         !Unit.Names.findInLibrary(Name);
}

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
