// Indents and wraps generated Rust, so that it reads well without rustfmt.
#ifndef DECUDA_TARGETS_RUST_CRATE_LAYOUT_H
#define DECUDA_TARGETS_RUST_CRATE_LAYOUT_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace decuda::rust {

/// Text has a statement, or a part that ends in a bracket, on each line.
std::string layOut(llvm::StringRef Text);

/// The text with '_' for each byte of its comments, strings and characters.
std::string withoutLiterals(llvm::StringRef Text);

} // namespace decuda::rust

#endif
