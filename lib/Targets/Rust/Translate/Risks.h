// Whether a piece of Rust needs `unsafe`.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_RISKS_H
#define DECUDA_TARGETS_RUST_TRANSLATE_RISKS_H

#include "../Text.h"

namespace decuda::rust {

/// For the `call` of a rule, by how the support crate declares what it calls.
/// HeadType is the Rust type of the placeholder that it starts with, if any.
Risk riskOf(llvm::StringRef Pattern, llvm::StringRef HeadType);

} // namespace decuda::rust

#endif
