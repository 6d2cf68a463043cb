// A file's tokens as written, with no preprocessing: macro bodies and inactive
// branches are there like everything else.

#ifndef DECUDA_EDIT_TOKENS_H
#define DECUDA_EDIT_TOKENS_H

#include "decuda/Edit/Edit.h"

#include "llvm/ADT/DenseSet.h"

#include <cstdint>
#include <optional>

namespace decuda {

using TokenIndex = unsigned;

/// The tokens [First, Last].
struct TokenRange {
  TokenIndex First = 0;
  TokenIndex Last = 0;
};

/// A parenthesised list, split as the preprocessor or the compiler would.
struct ArgumentList {
  TokenIndex Open = 0;
  TokenIndex Close = 0;
  std::vector<TokenRange> Arguments;
};

/// Comments are left out, and "<<" and ">>" are two tokens each. An index
/// past either end is valid and has empty text, so neighbours need no checks.
class Tokens {
public:
  /// Text must be followed by a NUL and outlive this object.
  explicit Tokens(llvm::StringRef Text);

  llvm::StringRef source() const { return Text; }
  TokenIndex size() const { return All.size(); }
  llvm::StringRef operator[](TokenIndex Index) const {
    return Index < size() ? All[Index].Range.in(Text) : llvm::StringRef();
  }
  Span span(TokenIndex Index) const { return All[Index].Range; }
  Span span(TokenRange Range) const {
    return {span(Range.First).Begin, span(Range.Last).End};
  }
  /// The white space and comments between a token and the next.
  Span gapAfter(TokenIndex Index) const {
    return {span(Index).End, span(Index + 1).Begin};
  }
  /// Keywords count too.
  bool isIdentifier(TokenIndex Index) const {
    return Index < size() && All[Index].IsIdentifier;
  }
  /// The token that holds the byte at Offset.
  std::optional<TokenIndex> at(unsigned Offset) const;

  /// Wanted, or a name like it, that is no token of the file.
  std::string unusedName(llvm::StringRef Wanted) const;

  const std::vector<TokenRange> &directives() const { return Directives; }
  /// The directive that a token is part of, from its '#' on.
  std::optional<TokenRange> directiveAround(TokenIndex Index) const;
  /// Such as "define"; empty outside a directive.
  llvm::StringRef directiveName(TokenIndex Index) const;
  /// The first token of the body of the #define that holds Index, or 0.
  TokenIndex macroBodyStart(TokenIndex Index) const;
  bool isMacroParameter(TokenIndex Index) const;
  /// Whether both are in one directive, or both outside any.
  bool sameContext(TokenIndex A, TokenIndex B) const;

  /// The partner of one of ()[]{}, in either direction.
  std::optional<TokenIndex> matchingBracket(TokenIndex Index) const;
  /// The partner of a '<' or '>' that is taken for a template bracket.
  std::optional<TokenIndex> matchingAngle(TokenIndex Index) const;
  /// Splits the tokens between Open and Close at their top-level commas.
  std::vector<TokenRange> splitAtCommas(TokenIndex Open,
                                        TokenIndex Close) const;
  std::optional<ArgumentList> argumentList(TokenIndex Open) const;
  /// The start of the postfix expression, such as a::b<c>.d[e], ending at Last.
  std::optional<TokenIndex> postfixStart(TokenIndex Last) const;
  /// The start of the qualifier "a::b::" before Name, or Name.
  TokenIndex qualifierStart(TokenIndex Name) const;

  /// The nearest line start, at or before Offset, where a new line can go:
  /// not inside a directive, a comment or a string.
  unsigned insertionPoint(unsigned Offset) const;

private:
  static constexpr TokenIndex NoDirective = ~0U;
  struct Token {
    Span Range;
    /// An index into Directives.
    unsigned Directive = NoDirective;
    bool IsIdentifier = false;
  };

  bool isOperand(TokenIndex Index) const;

  llvm::StringRef Text;
  std::vector<Token> All;
  std::vector<TokenRange> Directives;
  std::vector<unsigned> FreeLineStarts;
  /// Filled on first use.
  mutable llvm::DenseSet<llvm::StringRef> Words;
  mutable TokenIndex LastFound = 0;
};

} // namespace decuda

#endif
