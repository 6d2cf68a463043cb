#include "decuda/Edit/Declaration.h"

#include "llvm/ADT/STLExtras.h"

namespace decuda {
namespace {

bool isAlignment(llvm::StringRef Word) {
  return Word == "__align__" || Word == "alignas" ||
         Word == "__builtin_align__";
}

bool takesParentheses(llvm::StringRef Word) {
  return isAlignment(Word) || Word == "__attribute__" || Word == "decltype";
}

TokenIndex findStart(const Tokens &Source, TokenIndex Specifier) {
  const TokenIndex Limit = Source.macroBodyStart(Specifier);
  TokenIndex First = Specifier;
  while (First > Limit && Source.sameContext(First - 1, Specifier)) {
    const llvm::StringRef Before = Source[First - 1];
    std::optional<TokenIndex> Open;
    if (Before == ">")
      Open = Source.matchingAngle(First - 1);
    else if (Before == ")")
      Open = Source.matchingBracket(First - 1);
    if (Open && (Before == ">" || takesParentheses(Source[*Open - 1])))
      First = *Open;
    else if (Before == "::" || Before == "*" || Before == "##" ||
             (Source.isIdentifier(First - 1) && Before != "else" &&
              Before != "do"))
      --First;
    else
      break;
  }
  return First;
}

/// The last token of the bracket, or template argument list, that opens here.
TokenIndex skipGroup(const Tokens &Source, TokenIndex Index, bool InValue) {
  const llvm::StringRef Token = Source[Index];
  if (Token == "(" || Token == "[" || Token == "{")
    return Source.matchingBracket(Index).value_or(Index);
  return Token == "<" && !InValue ? Source.matchingAngle(Index).value_or(Index)
                                  : Index;
}

class DeclarationParser {
public:
  DeclarationParser(const Tokens &Source, TokenIndex Specifier,
                    llvm::function_ref<bool(TokenIndex)> IsAside)
      : Source(Source), Specifier(Specifier), IsAside(IsAside),
        InMacro(Source.directiveAround(Specifier).has_value()),
        Next(findStart(Source, Specifier)) {}

  std::optional<Declaration> run() {
    Result.IsTemplate = Source[Next] == "template";
    if (Result.IsTemplate)
      Next = skipGroup(Source, Next + 1, false) + 1;
    Result.Whole.First = Next;
    if (!specifiers())
      return std::nullopt;
    do {
      if (!declarator())
        return std::nullopt;
    } while (!atEnd() && Source[Next++] == ",");
    Result.Whole.Last = Next - 1;
    return atEnd() ? std::optional(Result) : std::nullopt;
  }

private:
  bool isPast(TokenIndex Index) const {
    return Index >= Source.size() ||
           (InMacro && !Source.sameContext(Specifier, Index));
  }
  bool atEnd() const { return isPast(Next) || Source[Next] == ";"; }

  TokenIndex nameEnd(TokenIndex Index) const {
    while (Source[Index + 1] == "##" || Source[Index + 1] == "::")
      Index += 2;
    return Index;
  }

  bool startsDeclarator() const {
    if (Source[Next] == "*" || Source[Next] == "(")
      return true;
    const TokenIndex After = nameEnd(Next) + 1;
    const bool IsTag = llvm::is_contained<llvm::StringRef>(
        {"struct", "union", "class", "enum"}, Source[Next - 1]);
    return !Result.Type.empty() && Source.isIdentifier(Next) && !IsTag &&
           Source[Next] != "struct" && Source[Next] != "union" &&
           (isPast(After) ||
            llvm::is_contained<llvm::StringRef>({"[", "=", ",", ";", "{", "("},
                                                Source[After]) ||
            (takesParentheses(Source[After]) && endsAfterAttribute(After)));
  }

  bool endsAfterAttribute(TokenIndex Word) const {
    const llvm::StringRef After = Source[skipGroup(Source, Word + 1, true) + 1];
    return After == ";" || After == "=" || After == ",";
  }

  /// Takes an attribute, or a word that is no part of the type.
  bool setAside() {
    const llvm::StringRef Word = Source[Next];
    if (Word != "decltype" && takesParentheses(Word) &&
        Source[Next + 1] == "(") {
      const TokenIndex Close = skipGroup(Source, Next + 1, true);
      if (isAlignment(Word))
        Result.Alignment = {Next + 2, Close - 1};
      else if (Source[Next + 3].trim('_') == "aligned" &&
               Source[Next + 4] == "(")
        Result.Alignment = {Next + 5, Close - 3};
      Next = Close + 1;
      return true;
    }
    if (!IsAside(Next) &&
        !llvm::is_contained<llvm::StringRef>(
            {"static", "extern", "inline", "constexpr"}, Word))
      return false;
    Result.Others.push_back(Next++);
    return true;
  }

  bool specifiers() {
    while (!atEnd() && !Source.directiveAround(Next).has_value() == !InMacro) {
      if (setAside())
        continue;
      if (Source[Next] != "decltype" && startsDeclarator())
        return !Result.Type.empty();
      Result.DefinesType |= Source[Next] == "{";
      const TokenIndex Last = skipGroup(
          Source, Source[Next] == "decltype" ? Next + 1 : Next, false);
      if (!Result.Type.empty() && Result.Type.back().Last + 1 == Next)
        Result.Type.back().Last = Last;
      else
        Result.Type.push_back({Next, Last});
      Next = Last + 1;
    }
    return false;
  }

  bool declarator() {
    Declarator Item{.Whole = {Next, Next}};
    const bool IsNested = Source[Next] == "(" && Source[Next + 1] == "*";
    while (!atEnd() &&
           (Source[Next] == "*" || (IsNested && Source[Next] == "(") ||
            Source[Next] == "const" || Source[Next] == "volatile" ||
            Source[Next].starts_with("__restrict") || IsAside(Next)))
      ++Next;
    if (atEnd() || !Source.isIdentifier(Next))
      return false;
    Item.Name = {Next, nameEnd(Next)};
    Next = Item.Name.Last + 1;
    while (!atEnd() &&
           (Source[Next] == "[" ||
            (IsNested && (Source[Next] == ")" || Source[Next] == "("))))
      Next = skipGroup(Source, Next, true) + 1;
    Item.Whole.Last = Next - 1;
    while (!atEnd() && setAside()) {
    }
    if (!atEnd() && (Source[Next] == "=" || Source[Next] == "{")) {
      const TokenIndex First = Next += Source[Next] == "=" ? 1 : 0;
      while (!atEnd() && Source[Next] != ",")
        Next = skipGroup(Source, Next, true) + 1;
      Item.Value = {First, Next - 1};
    }
    Result.Declarators.push_back(Item);
    return atEnd() || Source[Next] == ",";
  }

  const Tokens &Source;
  TokenIndex Specifier;
  llvm::function_ref<bool(TokenIndex)> IsAside;
  bool InMacro;
  TokenIndex Next;
  Declaration Result;
};

} // namespace

std::vector<Piece> Declaration::typeOf(const Tokens &Source,
                                       const Declarator &Variable,
                                       const std::string &Bound) const {
  std::vector<Piece> Pieces;
  for (const TokenRange Run : Type) {
    if (!Pieces.empty())
      Pieces.emplace_back(std::string(" "));
    Pieces.emplace_back(Source.span(Run));
  }
  if (Variable.Whole.First < Variable.Name.First)
    llvm::append_values(Pieces, std::string(" "),
                        Span{Source.span(Variable.Whole.First).Begin,
                             Source.span(Variable.Name.First).Begin});
  TokenIndex Suffix = Variable.Name.Last + 1;
  if (!Bound.empty() && Source[Suffix] == "[" && Source[Suffix + 1] == "]") {
    Pieces.emplace_back("[" + Bound + "]");
    Suffix += 2;
  }
  if (Suffix <= Variable.Whole.Last)
    Pieces.emplace_back(Source.span(TokenRange{Suffix, Variable.Whole.Last}));
  return Pieces;
}

std::optional<Declaration>
parseDeclaration(const Tokens &Source, TokenIndex Specifier,
                 llvm::function_ref<bool(TokenIndex)> IsAside) {
  return DeclarationParser(Source, Specifier, IsAside).run();
}

} // namespace decuda
