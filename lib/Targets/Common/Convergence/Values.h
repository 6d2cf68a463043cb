// Makes an expression harmless for the idle threads that now evaluate it.

#ifndef DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_VALUES_H
#define DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_VALUES_H

#include "Draft.h"

namespace decuda::convergence {

class Values {
public:
  explicit Values(Draft &Edits) : Edits(Edits) {}

  /// Whether idle threads can evaluate it, and get what the others get.
  bool isSteady(const clang::Stmt *Node) const;
  /// Idle threads skip Node, so they miss what it writes.
  void noteSkipped(const clang::Stmt *Node);
  void noteUnsteady(const clang::Decl &Variable) { Unsteady.insert(&Variable); }

  /// Whether all threads can evaluate Node once its operands are guarded.
  bool canGuard(const clang::Expr &Node) const;
  /// Keeps idle threads from Node's loads and side effects, and brings them to
  /// the points in it.
  void guard(const clang::Expr &Node, const std::string &Flag);
  void guardVariable(const clang::VarDecl &Variable, const std::string &Flag);
  /// Where no thread is idle yet: brings all to the points in one side of a
  /// "?:", "&&" or "||" whose condition parts them.
  void joinSides(const clang::Stmt *Node);

private:
  bool joinSidesOf(const clang::Stmt &Node, const std::string &Flag);
  bool isHarmless(const clang::Expr &Node) const;
  bool isSafe(const clang::Stmt *Node) const;
  void guardAddress(const clang::Expr &Node, const std::string &Flag);
  void guardPoint(const clang::CallExpr &Call, const std::string &Flag);
  void guardAfterPoints(const clang::Expr &Node, const std::string &Flag);
  Draft &Edits;
  llvm::DenseSet<const clang::Decl *> Unsteady;
};

} // namespace decuda::convergence

#endif
