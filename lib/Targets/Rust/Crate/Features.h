// Makes Cargo features of the switches that the units were read again for.
#ifndef DECUDA_TARGETS_RUST_CRATE_FEATURES_H
#define DECUDA_TARGETS_RUST_CRATE_FEATURES_H

#include "Graph.h"

namespace decuda::rust {

/// Adds to Whole, which is classified, what each feature has in another way.
void addFeatures(Graph &Whole, const std::vector<Program> &All,
                 llvm::StringRef TargetName);

} // namespace decuda::rust

#endif
