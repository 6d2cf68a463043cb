// The jumps of a function, and the points that each one skips.

#ifndef DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_JUMPS_H
#define DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_JUMPS_H

#include "Draft.h"

namespace decuda::convergence {

struct Jump {
  const clang::Stmt *Node = nullptr;
  /// The loop or switch of a break or continue; null for a return or goto.
  const clang::Stmt *Target = nullptr;
  /// The statements around it, outermost first.
  std::vector<const clang::Stmt *> Path;
  /// Who waits at the widest point that it can skip.
  Team Skips = Team::None;
  /// Some of those threads take it and others do not.
  bool Parts = false;

  /// Node is no jump itself, but one of the draft's Stops.
  bool isStop() const { return llvm::isa<clang::Expr, clang::DeclStmt>(Node); }
  bool leavesFunction() const {
    return isStop() || llvm::isa<clang::ReturnStmt>(Node);
  }
  bool isWithin(const clang::Stmt &Outer) const {
    return Node == &Outer || llvm::is_contained(Path, &Outer);
  }
};

std::vector<Jump> findJumps(const Draft &Edits);

} // namespace decuda::convergence

#endif
