// The parts of a statement: words, commands and references. A reference such as
// $(shell which nvcc) is never split.

#ifndef DECUDA_LIB_OWNBUILD_MAKE_WORDS_H
#define DECUDA_LIB_OWNBUILD_MAKE_WORDS_H

#include "decuda/Edit/Edit.h"

#include <optional>

namespace decuda::make {

/// Range without the blanks and continuations at its ends.
Span trimmed(llvm::StringRef Text, Span Range);

/// The first of Bytes that no reference holds, or the end of Range.
unsigned findOutside(llvm::StringRef Text, Span Range, llvm::StringRef Bytes);

/// The words of one shell command. Quotes keep a word together.
using Command = std::vector<Span>;

/// Splits at blanks, and at the shell's operators.
std::vector<Command> commandsIn(llvm::StringRef Text, Span Range);

/// The words of all those commands.
std::vector<Span> wordsIn(llvm::StringRef Text, Span Range);

/// $(NAME), ${NAME:a=b}, $< or $(NAME ARGUMENT,...).
struct Reference {
  Span Whole;
  /// The variable's or the function's.
  llvm::StringRef Name;
  /// Empty for a variable.
  std::vector<Span> Arguments;
};

/// The outermost ones. $$(NAME) counts too, as `eval` will expand it.
std::vector<Reference> referencesIn(llvm::StringRef Text, Span Range);

/// The reference that is all of Word.
std::optional<Reference> asReference(llvm::StringRef Text, Span Word);

/// Word without the quotes that enclose it, if any do.
Span unquoted(llvm::StringRef Text, Span Word);

bool hasMatch(llvm::StringRef Pattern, llvm::StringRef Text);

} // namespace decuda::make

#endif
