// The lints that an item is excused from. The writers avoid those that are
// theirs to avoid; these are about what the source itself says or needs.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_LINTS_H
#define DECUDA_TARGETS_RUST_TRANSLATE_LINTS_H

#include "ItemDraft.h"

namespace decuda::rust {

/// For a function's body, or for an initialiser.
void allowSourceLints(const clang::Stmt &Code, const Translation &Unit,
                      ItemDraft &Draft);

/// For the literals and types that are left in an item's final text.
void allowTextLints(llvm::StringRef Text, ItemDraft &Draft);

} // namespace decuda::rust

#endif
