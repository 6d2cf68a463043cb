// Makes the user's text into names and comments that rustc accepts.
#ifndef DECUDA_TARGETS_RUST_TEXT_H
#define DECUDA_TARGETS_RUST_TEXT_H

#include "decuda/Report/Diagnostic.h"

namespace decuda::rust {

/// How much some code needs `unsafe`. In an item's text, one of these follows
/// each mark::UnsafeBlock.
enum class Risk : char {
  None = '0',
  /// Only if a function that it calls is unsafe, which the link finds out.
  Calls,
  /// We cannot tell that it does not.
  Likely,
  Sure,
};

/// The start of the id of each `macro_rules!`.
inline constexpr llvm::StringLiteral MacroId = "macro_rules ";

/// Name, changed only as far as Rust demands.
std::string legalName(llvm::StringRef Name);

/// Name in Rust's style for functions and variables, for constants, or for
/// types. One that is in the style stays as it is.
std::string snakeCase(llvm::StringRef Name);
std::string upperCase(llvm::StringRef Name);
std::string camelCase(llvm::StringRef Name);

/// One line that rustc takes for a plain comment.
std::string commentLine(llvm::StringRef Text);

/// The line that marks a place which needs a person.
std::string todoComment(const Diagnostic &Problem);

} // namespace decuda::rust

#endif
