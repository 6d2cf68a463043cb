// Settles which functions and blocks are `unsafe`, and who may call them.
#ifndef DECUDA_TARGETS_RUST_CRATE_SAFETY_H
#define DECUDA_TARGETS_RUST_CRATE_SAFETY_H

#include "Graph.h"

namespace decuda::rust {

/// The node's text, with Rust in place of its marks for `unsafe`.
std::string withSafety(const Node &Entity);

} // namespace decuda::rust

#endif
