// C declares a variable first and sets it later, where Rust gives it its value
// at once. These analyses find where each `let` can go:
//
//   int i, sum, last;              let mut sum: i32 = 0;
//   sum = 0;                       for i in 0..n { sum += i; }
//   for (i = 0; i < n; i++) ...    let last: i32 = if n > 0 { n } else { 1 };
//   if (n > 0) last = n; else last = 1;
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_STORES_H
#define DECUDA_TARGETS_RUST_TRANSLATE_STORES_H

#include "SourceQueries.h"

namespace decuda::rust {

/// The sides of an "=" that only copies bytes.
struct PlainAssignment {
  const clang::Expr *Target = nullptr;
  const clang::Expr *Source = nullptr;
};
std::optional<PlainAssignment> asPlainAssignment(const clang::Expr &Node,
                                                 const Translation &Unit);

/// For `cudaMalloc(&p, size)` with a variable p: that as the target, and the
/// size.
std::optional<PlainAssignment> asAllocation(const clang::Expr &Node,
                                            const Translation &Unit);

/// In "a = b = c", the "b = c", if it can be a statement of its own.
const clang::Expr *chainedAssignment(const clang::Expr &Node,
                                     const Translation &Unit);

/// Whether the declaration could do without its value.
bool hasIdleStart(const clang::VarDecl &Variable, const Translation &Unit);

/// The variables that are declared further on than in the source.
struct LateDeclarations {
  LateDeclarations() = default;
  LateDeclarations(const clang::Stmt &Body, const LocalUses &Uses,
                   bool IsOnHost, const Translation &Unit);

  /// Each with the statement that declares it.
  llvm::MapVector<const clang::VarDecl *, const clang::Stmt *> Moved;
  /// The assignments and `if`s that become their `let`s.
  llvm::DenseMap<const clang::Stmt *, const clang::VarDecl *> Declaring;
  /// The assignments that end the branches of such an `if`.
  llvm::DenseSet<const clang::Stmt *> BranchValues;
  /// Only `for` loops use them, and each of those declares its own.
  llvm::DenseSet<const clang::VarDecl *> Counters;
  /// A choice sets them first, which could not be made their value.
  llvm::DenseSet<const clang::VarDecl *> SetByChoice;
};

/// Which values of a function's variables are ever read.
struct StoreUses {
  StoreUses() = default;
  /// Function gives the parameters, and may be null.
  StoreUses(const clang::Stmt &Body, const clang::FunctionDecl *Function,
            const Translation &Unit);

  /// Every path sets them before it reads them.
  llvm::DenseSet<const clang::VarDecl *> StartUnset;
  /// The assignments to those that no other can come before.
  llvm::DenseSet<const clang::Expr *> FirstStores;
  /// Some other value may be stored and never read.
  bool HasIdleStore = false;
  /// Some variable is changed, and otherwise unused.
  bool HasIdleVariable = false;
};

} // namespace decuda::rust

#endif
