// The project's tokens as the parser saw them, with macros expanded, and the
// layout that was written between them.
#ifndef DECUDA_TARGETS_OPENCL_TEXT_TOKENSTREAM_H
#define DECUDA_TARGETS_OPENCL_TEXT_TOKENSTREAM_H

#include "decuda/Frontend/Parse.h"

#include "clang/AST/Decl.h"

namespace decuda::opencl {

/// An index past either end is valid and has empty text.
class TokenStream {
public:
  explicit TokenStream(const ParsedUnit &Unit);

  llvm::StringRef operator[](TokenIndex Index) const {
    return Index < Texts.size() ? llvm::StringRef(Texts[Index]) : "";
  }
  clang::SourceLocation location(TokenIndex Index) const {
    return All[Index].getLocation();
  }
  std::optional<TokenIndex> at(clang::SourceLocation Loc) const;
  std::optional<TokenRange> rangeOf(clang::SourceRange Range) const;
  bool hasIdentifier(llvm::StringRef Name) const {
    return Identifiers.contains(Name);
  }

  /// The partner of one of ([{.
  TokenIndex closing(TokenIndex Open) const;
  /// The last token of the statement that starts at First.
  TokenIndex statementEnd(TokenIndex First) const;
  /// Takes in the attributes before a declaration.
  TokenIndex withAttributes(TokenIndex First) const;

  /// The tokens of the outermost macro use that gave Index; nothing if it was
  /// written as it is.
  std::optional<TokenRange> macroUseAround(TokenIndex Index) const;
  /// The text in a file, outside any macro, that holds these tokens.
  std::optional<WrittenRange> expansionOf(TokenRange Range) const;

  /// White space and comments, without directives and inactive branches.
  std::string gapBefore(TokenIndex Index) const;
  std::string indentation(TokenIndex Index) const;
  /// The lines of comment directly above a token that starts its line.
  std::string commentAbove(TokenIndex Index) const;
  /// The comment that ends a token's line, with the blanks before it.
  std::string commentBehind(TokenIndex Index) const;

  /// The mark of Loc, if that lies in the file.
  std::string originIn(const SourceFile *File, clang::SourceLocation Loc) const;

  const ParsedUnit &Unit;

private:
  std::vector<clang::Token> All;
  std::vector<std::string> Texts;
  /// For each token, the first of its outermost macro use.
  std::vector<TokenIndex> UseStarts;
  llvm::DenseMap<TokenIndex, TokenIndex> UseEnds;
  llvm::DenseMap<clang::SourceLocation, TokenIndex> Indices;
  llvm::DenseSet<llvm::StringRef> Identifiers;
};

/// Where the comment starts that stands directly above a token which starts its
/// line; the token's own place if there is none.
unsigned commentStart(Site At);

/// Where a declaration starts, with its template header.
clang::SourceLocation outerStart(const clang::DeclaratorDecl &Declaration);

} // namespace decuda::opencl

#endif
