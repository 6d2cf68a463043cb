// Runs one block of a kernel with all its threads in step, working out only
// integers and addresses. Samples stand for what is not known before the real
// run, and where a condition rests on one, both sides are taken.
//
// For `s[t] = 1; x = s[63 - t];` it records that thread 0 stores s[0], and then
// finds thread 63 loading s[0] with no barrier between: a race.

#ifndef DECUDA_LIB_ANALYSIS_RACES_REHEARSAL_H
#define DECUDA_LIB_ANALYSIS_RACES_REHEARSAL_H

#include "Remedies.h"

#include "clang/AST/ExprCXX.h"

namespace decuda::races {

using Shape = std::array<int64_t, 3>;

class Rehearsal {
public:
  using Expr = clang::Expr;
  using Stmt = clang::Stmt;
  using QualType = clang::QualType;

  Rehearsal(const ParsedUnit &Unit, const DeviceCode &Code, Remedies &Waits,
            Shape Block);

  /// Arguments has those that the launch gives as constants.
  void run(const clang::FunctionDecl &Kernel,
           llvm::ArrayRef<std::optional<int64_t>> Arguments);

  /// A thread went past the end of a shared array, so the block is too large.
  bool Overran = false;
  /// Warp operations whose lanes meet those of the other side of a branch.
  std::vector<const clang::CallExpr *> SplitCalls;

private:
  using Variables = std::map<std::pair<const clang::VarDecl *, int64_t>, Lanes>;

  /// What a branch may change.
  struct Progress {
    Variables Private;
    Threads Active;
    Threads Broken;
    Threads Continued;
    Threads Returned;
    Lanes Result;
  };

  // In Statements.cpp.
  void statement(const Stmt *Node);
  void execute(const Stmt &Node);
  void declare(const clang::VarDecl &Variable);
  void branch(const Lanes &Condition, llvm::function_ref<void()> First,
              llvm::function_ref<void()> Other);
  void bothSides(const Lanes &Condition, llvm::function_ref<void()> First,
                 llvm::function_ref<void()> Other);
  void loop(const Expr *Condition, const Stmt *Body, const Expr *Advance,
            bool TestsFirst);
  void cases(const clang::SwitchStmt &Node);

  // In Expressions.cpp. An lvalue gives its address.
  Lanes value(const Expr *Node);
  Lanes evaluate(const Expr &Node);
  Lanes named(const clang::DeclRefExpr &Node);
  Lanes member(const clang::MemberExpr &Node);
  Lanes converted(const clang::CastExpr &Node);
  Lanes unary(const clang::UnaryOperator &Node);
  Lanes binary(const clang::BinaryOperator &Node);
  Lanes sides(const Expr &Node, const Expr *Condition, const Expr *First,
              const Expr *Other);
  Lanes arithmetic(clang::BinaryOperatorKind Operator, const Lanes &Left,
                   QualType LeftType, const Lanes &Right, QualType RightType);
  Lanes load(const Lanes &Address, QualType Type);
  void store(const Lanes &Address, QualType Type, const Lanes &Value,
             const Stmt *Assignment = nullptr);
  void touch(Access::Kind What, const Lanes &Address, QualType Type,
             const Stmt *Assignment = nullptr);
  Lanes sample(bool IsUniform) const;
  int64_t sizeOf(QualType Type) const;
  static Lanes addressOf(const clang::VarDecl &Variable);

  // In Calls.cpp.
  Lanes call(const clang::CallExpr &Node);
  Lanes builtIn(const clang::CallExpr &Node, llvm::ArrayRef<Lanes> Arguments);
  Lanes enter(const clang::FunctionDecl &Callee, const Lanes &Object,
              llvm::ArrayRef<Lanes> Arguments);
  void initialize(const Lanes &Address, QualType Type, const Expr &Value);
  void copy(const Lanes &To, const Lanes &From, QualType Type);
  Lanes threadIndex(unsigned Dimension) const;

  const ParsedUnit &Unit;
  const DeviceCode &Code;
  Remedies &Waits;
  Shape Block;
  unsigned Count;
  Accesses Memory;
  Progress Now;
  std::vector<Step> Path;
  const clang::FunctionDecl *Function = nullptr;
  Lanes This;
  /// Exact if some real run comes here with these threads.
  Trust Control = Trust::Exact;
  /// All dynamic shared arrays are one, which the first stands for.
  const clang::VarDecl *Dynamic = nullptr;
  unsigned Work = 0;

  /// One that passes values between the lanes of a constant mask.
  struct WarpCall {
    const clang::CallExpr *Node;
    std::string Name;
    int64_t Mask;
  };
  std::vector<WarpCall> WarpCalls;
};

} // namespace decuda::races

#endif
