// Reads a Makefile into statements. It evaluates nothing, so every branch of a
// conditional is there.

#ifndef DECUDA_LIB_OWNBUILD_MAKE_STATEMENTS_H
#define DECUDA_LIB_OWNBUILD_MAKE_STATEMENTS_H

#include "decuda/Edit/Edit.h"

#include <cstdint>
#include <optional>

namespace decuda::make {

struct Statement {
  enum Kind : std::uint8_t {
    Assignment,
    /// Its lines follow it, as statements of their own.
    Define,
    Rule,
    Recipe,
    /// `ifeq` and its kin, also after `else`.
    Condition,
    Include,
    /// Such as `$(eval ...)` or `export`.
    Other,
  };

  Kind Is = Other;
  /// The start of the line before which a comment about it can stand.
  unsigned Line = 0;
  /// The variable, or the rule's targets.
  Span Name;
  /// The value, prerequisites, command or arguments, without a comment.
  Span Body;
  /// For a recipe: the targets and prerequisites of its rule.
  Span Heading;
  /// The Body of the innermost Condition that governs it.
  Span Under;
};

std::vector<Statement> readStatements(llvm::StringRef Text);

/// The assignment that Range holds, as in the argument of `eval`.
std::optional<Statement> readAssignment(llvm::StringRef Text, Span Range);

} // namespace decuda::make

#endif
