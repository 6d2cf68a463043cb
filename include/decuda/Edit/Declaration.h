// Takes a declaration of variables apart by its tokens, so that it works in
// macros and in branches that are not compiled.

#ifndef DECUDA_EDIT_DECLARATION_H
#define DECUDA_EDIT_DECLARATION_H

#include "decuda/Edit/Tokens.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace decuda {

struct Declarator {
  /// With its pointers and array bounds.
  TokenRange Whole;
  /// Several tokens if ## joins them.
  TokenRange Name;
  /// After the "=", or with its braces.
  std::optional<TokenRange> Value;
};

struct Declaration {
  /// Without a template's header, and the semicolon.
  TokenRange Whole;
  /// The specifiers that make up the type, in runs.
  std::vector<TokenRange> Type;
  /// The specifiers that were set aside.
  std::vector<TokenIndex> Others;
  /// What __align__ or alignas has between its parentheses.
  std::optional<TokenRange> Alignment;
  bool DefinesType = false;
  bool IsTemplate = false;
  std::vector<Declarator> Declarators;

  /// The type of one variable, as a template's argument would spell it.
  /// Bound fills an empty first "[]".
  std::vector<Piece> typeOf(const Tokens &Source, const Declarator &Variable,
                            const std::string &Bound = "") const;
};

/// The declaration that has Specifier among its specifiers; nothing if it
/// declares a function or is not all in sight. Storage classes, and the tokens
/// that IsAside picks, are no part of the type.
std::optional<Declaration>
parseDeclaration(const Tokens &Source, TokenIndex Specifier,
                 llvm::function_ref<bool(TokenIndex)> IsAside);

} // namespace decuda

#endif
