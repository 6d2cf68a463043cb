// The Rust target's entry points.
#ifndef DECUDA_TARGETS_RUST_TARGET_H
#define DECUDA_TARGETS_RUST_TARGET_H

#include "decuda/Targets/Target.h"

namespace decuda::rust {

void emit(Emitter &Out);
/// From the units' items to a Cargo project.
llvm::Expected<OutputTree> link(const LinkJob &Job);
std::unique_ptr<Build> cargoBuild(BuildSetup Setup);
Toolchain findToolchain();

} // namespace decuda::rust

#endif
