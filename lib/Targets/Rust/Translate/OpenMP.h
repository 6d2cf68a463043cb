// The loops under `#pragma omp parallel for` that can run in parallel in Rust
// too. Any other keeps to one thread, which OpenMP allows.
//
//   #pragma omp parallel for reduction(+ : sum)
//   for (int i = 0; i < n; i++)
//     sum += x[i];
//
// is reshaped into a block, of which all but the end becomes a closure:
//
//   { float partial_sum = 0;
//     for (int i = 0; i < n; i++) partial_sum += x[i];
//     sum += partial_sum; }
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_OPENMP_H
#define DECUDA_TARGETS_RUST_TRANSLATE_OPENMP_H

#include "Reshaping.h"
#include "Translation.h"

namespace decuda::rust {

struct ParallelLoop {
  /// The declarations of the variables that each thread has for itself.
  std::vector<const clang::Stmt *> Privates;
  /// It declares its counter, which goes up by one while it is below a bound,
  /// or not above it.
  const clang::ForStmt *Loop = nullptr;
  /// The results of a part of the loop, and the statements that add them up.
  std::vector<const clang::VarDecl *> Partials;
  std::vector<const clang::Stmt *> Merges;
};

/// By their blocks.
using ParallelLoops = llvm::DenseMap<const clang::Stmt *, ParallelLoop>;

ParallelLoops reshapeParallelLoops(Reshaping &Body, const Translation &Unit);

/// In ThreadSafety.cpp. Whether several threads may run the code at once, if
/// the source says so: it needs nothing of OpenMP's, and no library that has
/// state. It may assign to its own variables, and to those of Private.
bool mayRunInParallel(const clang::Stmt &Code,
                      llvm::ArrayRef<const clang::VarDecl *> Private,
                      const Translation &Unit);

} // namespace decuda::rust

#endif
