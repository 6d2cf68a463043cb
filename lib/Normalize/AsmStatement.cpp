#include "AsmStatement.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace decuda::ptx {
namespace {

bool isStringLiteral(llvm::StringRef Token) {
  return Token.size() > 1 && Token.ends_with("\"") &&
         (Token.starts_with("\"") || Token.starts_with("R\""));
}

/// PTX has no use for an escape other than of white space or a quote.
std::string valueOfLiteral(llvm::StringRef Token) {
  if (Token.starts_with("R"))
    return Token.split('(').second.rsplit(')').first.str();
  std::string Value;
  for (Token = Token.drop_front().drop_back(); !Token.empty();) {
    if (Token.consume_front("\\\n") || Token.consume_front("\\\r\n"))
      continue;
    if (Token.consume_front("\\n")) {
      Value += '\n';
    } else if (Token.consume_front("\\t") || Token.consume_front("\\r")) {
      Value += ' ';
    } else {
      Value += Token.front();
      Token = Token.drop_front();
    }
  }
  return Value;
}

bool hasSideEffect(const Tokens &Source, TokenIndex Index) {
  const llvm::StringRef Token = Source[Index];
  if (Token == "(" && Source[Index - 1] == ">") {
    const std::optional<TokenIndex> Open = Source.matchingAngle(Index - 1);
    return !Open || !Source[*Open - 1].ends_with("_cast");
  }
  if (Token == "(")
    return (Source.isIdentifier(Index - 1) && Source[Index - 1] != "sizeof") ||
           Source[Index - 1] == "]";
  return Token == "++" || Token == "--" || Source.isMacroParameter(Index) ||
         Token == "__VA_ARGS__" ||
         (Token.ends_with("=") && Token != "==" && Token != "!=");
}

bool isPrimaryExpression(const Tokens &Source, TokenRange Range) {
  // A macro may stand for any expression.
  const llvm::StringRef First = Source[Range.First];
  return Source.postfixStart(Range.Last) == Range.First &&
         !Source.isMacroParameter(Range.First) &&
         (First.size() == 1 || !llvm::isAlpha(First.front()) ||
          First.upper() != First);
}

Binding readBinding(const Tokens &Source, TokenIndex Constraint,
                    TokenIndex Close) {
  const std::string Letters = valueOfLiteral(Source[Constraint]);
  const llvm::StringRef Kind = llvm::StringRef(Letters).ltrim("=+&");
  const TokenRange Range{Constraint + 2, Close - 1};
  Binding Made{.Constraint = Kind.size() == 1 ? Kind.front() : '?',
               .IsRead = !Letters.starts_with('='),
               .IsWritten =
                   Letters.starts_with('=') || Letters.starts_with('+'),
               .IsPrimary = isPrimaryExpression(Source, Range),
               .IsPure = true};
  for (TokenIndex Index = Range.First; Index <= Range.Last; ++Index) {
    Made.Text += Source[Index];
    if (Index < Range.Last && Source.gapAfter(Index).size() > 0)
      Made.Text += ' ';
    Made.IsPure &= !hasSideEffect(Source, Index);
  }
  if (Source.splitAtCommas(Constraint + 1, Close).size() > 1 &&
      !Made.IsPrimary) {
    Made.Text = '(' + Made.Text + ')';
    Made.IsPrimary = true;
  }
  return Made;
}

std::vector<std::string> commentsWithin(const Tokens &Source,
                                        TokenRange Range) {
  std::vector<std::string> Comments;
  for (const TokenIndex Index : llvm::seq(Range.First, Range.Last))
    if (const llvm::StringRef Gap =
            Source.gapAfter(Index).in(Source.source()).trim(" \t\r\n\\");
        !Gap.empty())
      Comments.push_back(Gap.str());
  return Comments;
}

} // namespace

bool isAsmKeyword(llvm::StringRef Token) {
  return Token == "asm" || Token == "__asm" || Token == "__asm__";
}

llvm::Expected<AsmStatement> readAsmStatement(const Tokens &Source,
                                              TokenIndex Keyword) {
  AsmStatement Made{.IsVolatile = Source[Keyword + 1].trim('_') == "volatile"};
  const TokenIndex Open = Keyword + (Made.IsVolatile ? 2 : 1);
  const TokenIndex Close =
      Source[Open] == "(" ? Source.matchingBracket(Open).value_or(0) : 0;
  const auto IsAlongside = [&](TokenIndex Index) {
    return Source.sameContext(Keyword, Index);
  };
  const auto Unreadable = [] {
    return llvm::createStringError(
        "a macro or a directive makes a part of this text");
  };
  if (Close <= Open ||
      !llvm::all_of(llvm::seq_inclusive(Keyword, Close), IsAlongside))
    return Unreadable();
  Made.HasSemicolon = Source[Close + 1] == ";" && IsAlongside(Close + 1);
  Made.Range = {Keyword, Made.HasSemicolon ? Close + 1 : Close};
  Made.Comments = commentsWithin(Source, Made.Range);

  TokenIndex Next = Open + 1;
  for (; isStringLiteral(Source[Next]); ++Next)
    Made.Code += valueOfLiteral(Source[Next]);
  // What a statement clobbers is only of interest to the optimiser.
  for (; Next < Close; ++Next) {
    if (isStringLiteral(Source[Next]) && Source[Next + 1] == "(") {
      const TokenIndex End = Source.matchingBracket(Next + 1).value_or(0);
      if (End <= Next + 2 || End >= Close)
        return Unreadable();
      Made.Bindings.push_back(readBinding(Source, Next, End));
      Next = End;
    } else if (!llvm::is_contained({":", "::", ",", "\"memory\""},
                                   Source[Next])) {
      return Unreadable();
    }
  }
  return Made;
}

} // namespace decuda::ptx
