// The reference parameters that can be Rust's references.
//
// `&mut T` promises that nothing else reaches the object during the call, and
// `&T` that nothing changes it. That holds where every call passes a temporary,
// or a local variable to which there is no pointer. For `&T` it also holds in a
// function that changes nothing but its own variables.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_BORROWS_H
#define DECUDA_TARGETS_RUST_TRANSLATE_BORROWS_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseSet.h"

namespace decuda::rust {

class Translation;

/// They are those of the functions' definitions.
llvm::DenseSet<const clang::ParmVarDecl *> findBorrows(const Translation &Unit);

} // namespace decuda::rust

#endif
