// The parts of the Cargo project that are not made from a source file.
#ifndef DECUDA_TARGETS_RUST_CRATE_PROJECT_H
#define DECUDA_TARGETS_RUST_CRATE_PROJECT_H

#include "Modules.h"
#include "decuda/Link/BuildPlan.h"
#include "decuda/Link/Link.h"

namespace decuda::rust {

/// Adds the manifest, the library's root and a program for each `main`.
void addProjectFiles(const BuildPlan &Plan, const Graph &Whole,
                     llvm::StringRef Declarations, OutputTree &Tree);

/// Adds the modules of the support crate that the items use.
void addSupportCrate(const Graph &Whole, OutputTree &Tree);

/// Runs rustfmt over the project.
llvm::Error formatModules(OutputTree &Tree);

} // namespace decuda::rust

#endif
