// Tells where CUDA defines what C++ leaves undefined, and a value may get
// there.

#ifndef DECUDA_ANALYSIS_RANGES_H
#define DECUDA_ANALYSIS_RANGES_H

#include "decuda/Analysis/DeviceCode.h"

#include <limits>

namespace decuda {

/// The values that expressions of one function can have.
class Ranges {
public:
  explicit Ranges(const clang::FunctionDecl &Function);

  /// A shift whose count may reach the width, where a GPU shifts every bit out.
  bool mayShiftOut(const clang::BinaryOperator &Node) const;
  /// A conversion of a float that may not fit, which a GPU clamps.
  bool mayClamp(const clang::CastExpr &Node) const;
  /// As "count += 0.5f".
  static bool convertsBack(const clang::BinaryOperator &Node);
  /// The operand, if Node keeps just 8 or 16 bits of what may be a thread's
  /// index. Intel's CPU runtime takes a test of those for one of the index.
  const clang::Expr *narrowedIndex(const clang::Expr &Node) const;

private:
  struct Interval {
    double Low = -std::numeric_limits<double>::infinity();
    double High = std::numeric_limits<double>::infinity();
  };

  Interval of(const clang::Expr &Node, unsigned Depth = 0) const;
  Interval ofType(clang::QualType Type) const;
  Interval computed(const clang::Expr &Node, unsigned Depth) const;
  Interval ofVariable(const clang::VarDecl &Variable, unsigned Depth) const;
  Interval ofBinary(const clang::BinaryOperator &Node, unsigned Depth) const;
  Interval ofCall(const clang::CallExpr &Node, unsigned Depth) const;
  bool followsIndex(const clang::Expr &Node, unsigned Depth = 0) const;

  const clang::ASTContext &Context;
  /// The uses of each variable that may change it.
  llvm::DenseMap<const clang::Decl *, int> Changes;
  /// The loop that declares it.
  llvm::DenseMap<const clang::Decl *, const clang::ForStmt *> Counters;
};

} // namespace decuda

#endif
