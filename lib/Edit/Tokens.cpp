#include "decuda/Edit/Tokens.h"

#include "decuda/Edit/Lines.h"

#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/STLExtras.h"

namespace decuda {
namespace {

clang::LangOptions lexerOptions() {
  clang::LangOptions Options;
  Options.CPlusPlus = Options.CPlusPlus11 = Options.CPlusPlus14 = 1;
  Options.LineComment = Options.RawStringLiterals = Options.DollarIdents = 1;
  return Options;
}

bool isOneOf(llvm::StringRef Token, llvm::StringRef Characters) {
  return Token.size() == 1 && Characters.contains(Token.front());
}

} // namespace

Tokens::Tokens(llvm::StringRef Text) : Text(Text) {
  const clang::LangOptions Options = lexerOptions();
  const std::string Lexed = withoutFalseSplices(Text);
  clang::Lexer Lexer({}, Options, Lexed.data(), Lexed.data(),
                     Lexed.data() + Lexed.size());
  Lexer.SetCommentRetentionState(true);
  FreeLineStarts.push_back(contentStart(Text));

  bool LineIsEmpty = true;
  unsigned PreviousEnd = 0;
  unsigned Directive = NoDirective;
  clang::Token Next{};
  for (Lexer.LexFromRawLexer(Next); Next.isNot(clang::tok::eof);
       Lexer.LexFromRawLexer(Next)) {
    const auto End =
        static_cast<unsigned>(Lexer.getBufferLocation() - Lexed.data());
    Span Range{End - Next.getLength(), End};
    if (Next.isAtStartOfLine()) {
      LineIsEmpty = true;
      Directive = NoDirective;
      // The blank lines before this one are free too, unless one is spliced.
      const unsigned Start = lineStart(Text, Range.Begin);
      if (!llvm::StringRef(Lexed).slice(PreviousEnd, Start).contains('\\'))
        for (unsigned Line = nextLineStart(Text, PreviousEnd); Line < Start;
             Line = nextLineStart(Text, Line))
          FreeLineStarts.push_back(Line);
      FreeLineStarts.push_back(Start);
    }
    PreviousEnd = End;
    if (Next.is(clang::tok::comment))
      continue;
    // Clang counts a line splice as part of the token that follows it.
    while (Next.needsCleaning() && Text[Range.Begin] == '\\' &&
           nextLineStart(Text, Range.Begin) < End)
      Range.Begin = nextLineStart(Text, Range.Begin);
    if (std::exchange(LineIsEmpty, false) && Next.is(clang::tok::hash)) {
      Directive = Directives.size();
      Directives.push_back({size(), size()});
    }
    if (Next.isOneOf(clang::tok::lessless, clang::tok::greatergreater)) {
      All.push_back({{Range.Begin, Range.Begin + 1}, Directive});
      Range.Begin = End - 1;
    }
    All.push_back({Range, Directive, Next.is(clang::tok::raw_identifier)});
    if (Directive != NoDirective)
      Directives.back().Last = size() - 1;
  }
}

std::string Tokens::unusedName(llvm::StringRef Wanted) const {
  if (Words.empty())
    for (const Token &Item : All)
      if (Item.IsIdentifier)
        Words.insert(Item.Range.in(Text));
  std::string Name = Wanted.str();
  for (unsigned Number = 1; Words.contains(Name); ++Number)
    Name = (Wanted + "_" + llvm::Twine(Number)).str();
  return Name;
}

std::optional<TokenIndex> Tokens::at(unsigned Offset) const {
  // Most callers go through the text in order.
  for (const TokenIndex Near : {LastFound + 1, LastFound})
    if (Near < size() && All[Near].Range.contains(Offset))
      return LastFound = Near;
  const auto Found = llvm::partition_point(
      All, [&](const Token &Item) { return Item.Range.End <= Offset; });
  if (Found == All.end())
    return std::nullopt;
  // Clang's location of a token may be that of a splice before it.
  if (Found->Range.Begin > Offset && Text[Offset] != '\\')
    return std::nullopt;
  return LastFound = Found - All.begin();
}

std::optional<TokenRange> Tokens::directiveAround(TokenIndex Index) const {
  if (Index >= size() || All[Index].Directive == NoDirective)
    return std::nullopt;
  return Directives[All[Index].Directive];
}

llvm::StringRef Tokens::directiveName(TokenIndex Index) const {
  const std::optional<TokenRange> Directive = directiveAround(Index);
  if (!Directive || Directive->First == Directive->Last)
    return {};
  return (*this)[Directive->First + 1];
}

TokenIndex Tokens::macroBodyStart(TokenIndex Index) const {
  const std::optional<TokenRange> Directive = directiveAround(Index);
  if (!Directive || directiveName(Index) != "define")
    return 0;
  const TokenIndex AfterName = Directive->First + 3;
  if ((*this)[AfterName] == "(" && gapAfter(AfterName - 1).size() == 0)
    return matchingBracket(AfterName).value_or(Directive->Last) + 1;
  return AfterName;
}

bool Tokens::isMacroParameter(TokenIndex Index) const {
  const TokenIndex Body = macroBodyStart(Index);
  const std::optional<TokenRange> Directive = directiveAround(Index);
  if (Body == 0 || !Directive)
    return false;
  for (TokenIndex Parameter = Directive->First + 4; Parameter < Body;
       ++Parameter)
    if ((*this)[Parameter] == (*this)[Index])
      return true;
  return (*this)[Index] == "__VA_ARGS__";
}

bool Tokens::sameContext(TokenIndex A, TokenIndex B) const {
  return A < size() && B < size() && All[A].Directive == All[B].Directive;
}

std::optional<TokenIndex> Tokens::matchingBracket(TokenIndex Index) const {
  const int Step = isOneOf((*this)[Index], "([{") ? 1 : -1;
  int Depth = 0;
  for (TokenIndex Next = Index; Next < size(); Next += Step) {
    if (!sameContext(Index, Next)) {
      if (directiveAround(Index))
        break;
      continue;
    }
    Depth += static_cast<int>(isOneOf((*this)[Next], "([{")) -
             static_cast<int>(isOneOf((*this)[Next], ")]}"));
    if (Depth == 0)
      return Next;
  }
  return std::nullopt;
}

std::optional<TokenIndex> Tokens::matchingAngle(TokenIndex Index) const {
  const bool Forward = (*this)[Index] == "<";
  int Depth = 0;
  for (TokenIndex Next = Index; sameContext(Index, Next);
       Next += Forward ? 1 : -1) {
    const llvm::StringRef Current = (*this)[Next];
    // A shift inside the arguments; "<<" never opens two lists.
    if (Current == "<" && (*this)[Next + 1] == "<" && Forward) {
      if (Next++ == Index)
        break;
      continue;
    }
    if (Current == "<" && (*this)[Next - 1] == "<" && !Forward) {
      --Next;
      continue;
    }
    if (isOneOf(Current, Forward ? "([" : ")]")) {
      const std::optional<TokenIndex> Partner = matchingBracket(Next);
      if (!Partner)
        break;
      Next = *Partner;
      continue;
    }
    if (isOneOf(Current, "()[]{};"))
      break;
    Depth +=
        static_cast<int>(Current == "<") - static_cast<int>(Current == ">");
    if (Depth == 0)
      return Next;
  }
  return std::nullopt;
}

std::vector<TokenRange> Tokens::splitAtCommas(TokenIndex Open,
                                              TokenIndex Close) const {
  std::vector<TokenRange> Parts;
  TokenIndex First = Open + 1;
  for (TokenIndex Next = First; Next < Close; ++Next) {
    const llvm::StringRef Current = (*this)[Next];
    if (isOneOf(Current, "([{")) {
      Next = matchingBracket(Next).value_or(Next);
    } else if (Current == "<" && isIdentifier(Next - 1)) {
      // In "a < b, c > d" an operand follows the '>'; after a template, none.
      const std::optional<TokenIndex> End = matchingAngle(Next);
      if (End && *End < Close &&
          (*End + 1 == Close || isOneOf((*this)[*End + 1], "({,") ||
           (*this)[*End + 1] == "::"))
        Next = *End;
    } else if (Current == ",") {
      Parts.push_back({First, Next - 1});
      First = Next + 1;
    }
  }
  if (Close > Open + 1)
    Parts.push_back({First, Close - 1});
  return Parts;
}

std::optional<ArgumentList> Tokens::argumentList(TokenIndex Open) const {
  if ((*this)[Open] != "(")
    return std::nullopt;
  const std::optional<TokenIndex> Close = matchingBracket(Open);
  if (!Close)
    return std::nullopt;
  return ArgumentList{Open, *Close, splitAtCommas(Open, *Close)};
}

bool Tokens::isOperand(TokenIndex Index) const {
  return isIdentifier(Index) && Index >= macroBodyStart(Index) &&
         !llvm::is_contained<llvm::StringRef>(
             {"if", "else", "for", "while", "do", "switch", "case", "return",
              "constexpr", "sizeof", "using", "struct", "class", "enum",
              "const", "typename", "new"},
             (*this)[Index]);
}

std::optional<TokenIndex> Tokens::postfixStart(TokenIndex Last) const {
  TokenIndex First = Last;
  const auto Precedes = [&](TokenIndex Index) {
    return sameContext(Index, Last) && Index >= macroBodyStart(Last);
  };
  while (Precedes(First)) {
    const llvm::StringRef Current = (*this)[First];
    if (isOneOf(Current, ")]>")) {
      const std::optional<TokenIndex> Open =
          Current == ">" ? matchingAngle(First) : matchingBracket(First);
      if (!Open)
        return std::nullopt;
      First = *Open - 1;
      const bool IsSuffix = Precedes(First) &&
                            (isOperand(First) || isOneOf((*this)[First], "]>"));
      if (Current == ")" && !IsSuffix)
        return Open;
      continue;
    }
    if (!isIdentifier(First))
      return std::nullopt;
    const TokenIndex Joint = First - ((*this)[First - 1] == "template" ? 2 : 1);
    if (!Precedes(Joint) || !llvm::is_contained<llvm::StringRef>(
                                {"::", ".", "->", "##"}, (*this)[Joint]))
      return First;
    First = Joint - 1;
    if ((*this)[Joint] == "::" &&
        !(Precedes(First) && (isOperand(First) || (*this)[First] == ">")))
      return Joint;
  }
  return std::nullopt;
}

TokenIndex Tokens::qualifierStart(TokenIndex Name) const {
  while ((*this)[Name - 1] == "::" && sameContext(Name - 1, Name)) {
    if (!isOperand(Name - 2) || !sameContext(Name - 2, Name))
      return Name - 1;
    Name -= 2;
  }
  return Name;
}

unsigned Tokens::insertionPoint(unsigned Offset) const {
  const auto After = llvm::upper_bound(FreeLineStarts, Offset);
  return After == FreeLineStarts.begin() ? *After : *std::prev(After);
}

} // namespace decuda
