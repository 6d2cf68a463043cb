// Puts `#[cfg]` on the statements and items that only some settings have.
#ifndef DECUDA_TARGETS_RUST_CRATE_BRANCHES_H
#define DECUDA_TARGETS_RUST_CRATE_BRANCHES_H

#include "Settings.h"

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace decuda::rust {

struct TextVersion {
  SettingSet In = 0;
  std::string Text;
};

/// One function that is each of these in its settings. Nothing unless they
/// differ only in statements.
std::optional<std::string> mergeFunctions(std::vector<TextVersion> Versions,
                                          llvm::ArrayRef<Feature> Features);

/// The text with the line before each of Rust's items in it.
std::string withAttribute(llvm::StringRef Text, llvm::StringRef Line);

} // namespace decuda::rust

#endif
