// Picks the writer for each kind of expression, and writes the conversions and
// operators itself.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_EXPRESSIONWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_EXPRESSIONWRITER_H

#include "Writer.h"

namespace decuda::rust {

class ExpressionWriter : Writer {
public:
  using Writer::Writer;

  // Expressions.cpp
  /// A place for a glvalue, and otherwise a value.
  Code expression(const Expr &Node);
  Code value(const Expr &Node);
  /// Statements for its side effects.
  Text effects(const Expr &Whole);

  // Conversions.cpp
  Code convertNumber(const Code &Value, QualType From, QualType To);
  Code convertPointer(Code Pointer, QualType From, QualType To);
  Code truth(const Expr &Whole, bool IsNegated = false);

  // Operators.cpp
  Code arithmetic(clang::BinaryOperatorKind Operator, const Code &Left,
                  const Code &Right, QualType Type, bool Wraps);
  Code shift(bool IsLeft, const Code &Value, QualType Type, const Expr &Count);

  /// Expressions whose value is in a variable by now.
  llvm::DenseMap<const Expr *, Code> Settled;
  /// The expression at hand whose result nothing uses.
  const Expr *Discarding = nullptr;

private:
  /// Assignments that have been made a statement, with their targets.
  llvm::DenseMap<const Expr *, const Expr *> Assigned;

  // Expressions.cpp
  /// Of what is no sequence of statements.
  Text ownEffects(const Expr &Node);
  Code dispatch(const Expr &Node);
  Code statementExpression(const clang::StmtExpr &Node);
  Code name(const clang::DeclRefExpr &Node);
  Code conditional(const clang::ConditionalOperator &Node, bool AsValue);
  Code typeInfo(const clang::CXXTypeidExpr &Node);
  Code sizeOf(const clang::UnaryExprOrTypeTraitExpr &Node);

  // Conversions.cpp
  Code conversion(const clang::CastExpr &Node);
  Code convertClass(const clang::CastExpr &Node);
  std::optional<Code> convertLiteral(const Code &Value, QualType From,
                                     QualType To);

  // Operators.cpp
  Code unary(const clang::UnaryOperator &Node);
  Code binary(const clang::BinaryOperator &Node);
  Code comparison(const clang::BinaryOperator &Node, bool IsNegated);
  /// The value of literals that come to 0, 1 or all bits set.
  std::optional<llvm::APSInt> writtenNumber(const Expr &Node);
  /// For such as "x + 0" and "0 * x", which clippy takes for mistakes.
  std::optional<Code> withoutIdleOperand(const clang::BinaryOperator &Node);
  /// For an unsigned "a % b" that is compared with 0.
  std::optional<Code> divisibility(const Expr &Node, bool IsMultiple);
  Code pointerArithmetic(const clang::BinaryOperator &Node);
};

} // namespace decuda::rust

#endif
