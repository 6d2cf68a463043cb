// Statements and control flow.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_STATEMENTWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_STATEMENTWRITER_H

#include "ControlFlow.h"
#include "OpenMP.h"
#include "Writer.h"

#include "clang/AST/StmtCXX.h"

namespace decuda::rust {

class StatementWriter : Writer {
public:
  using Writer::Writer;

  // Statements.cpp
  Text statement(const Stmt &Node);
  Text sequence(Statements All);
  /// In braces, as a scope of its own.
  Text block(const Stmt &Node);
  Text scoped(llvm::function_ref<Text()> Inside);
  std::optional<Text> assertion(const Expr &Condition, const Stmt *Otherwise);

  // Ranges.cpp
  /// The one variable that belongs to the loop, and its first value.
  std::pair<const clang::VarDecl *, const Expr *>
  counterOf(const clang::ForStmt &Node) const;

  // Exceptions.cpp
  Code throwExpression(const clang::CXXThrowExpr &Node);

  llvm::DenseSet<const Stmt *> FinalReturns;
  ParallelLoops Parallel;

private:
  // Statements.cpp
  Text translate(const Stmt &Node);
  /// A block's statements and comments, without its braces.
  Text contents(const Stmt &Node);
  /// Several statements that come from one macro.
  Text macroStatements(Statements Group);
  Text branch(const clang::IfStmt &Node);
  Text returnStatement(const clang::ReturnStmt &Node);
  /// The one piece of assembly that host code commonly has: `rdtsc` in a timer.
  std::optional<Text> cycleCounter(const clang::GCCAsmStmt &Node);
  Text leave(const Text &Value, bool IsFinal = false);
  /// The `if` that is all of a branch, if Rust can join it to the one around.
  const clang::IfStmt *loneBranch(const Stmt &Body) const;

  // MacroFunctions.cpp
  /// A function or a macro of Rust in place of a macro's statement, if one can
  /// be.
  std::optional<Text> macroCall(const Stmt &Node);
  std::optional<Text> functionCall(const Stmt &Node);
  /// Whether it has the same value before the macro as anywhere in it.
  bool isSteady(const Expr &Node) const;
  /// Its statements, without a `do` or braces around them.
  Text macroBody(const Stmt &Node);

  // Loops.cpp
  /// A Rust loop or labelled block that the current statement is in.
  struct Enclosure {
    enum Kind : std::uint8_t { Loop, Switch, Labels, Closure } What;
    Text Label;
    bool UsesLabel = false;
    /// The `break` that ends an arm of a `match`.
    const Stmt *ImpliedBreak = nullptr;
    /// What a `continue` must do first.
    std::function<Text()> BeforeNextRound;
    /// What a `goto` must do first; nothing if it leaves a labelled block.
    std::map<const clang::LabelDecl *, Text> Gotos;
  };
  Text label(llvm::StringRef Wanted) const;
  Text loop(const Text &Head, const Stmt &Body, std::function<Text()> Step,
            llvm::function_ref<Text()> AtStart = nullptr);
  Text test(const Expr &Condition, bool IsNegated = false);
  void warnOfWaitForHost(const Expr &Condition);
  Text pauseFor(const Expr *Condition, const Stmt &Body) const;
  Text conditionLoop(const clang::VarDecl *Declared, const Expr *Condition,
                     const Stmt &Body, std::function<Text()> Step);
  Text forLoop(const clang::ForStmt &Node);
  Text doLoop(const clang::DoStmt &Node);

  // Ranges.cpp
  bool isInvariant(const Expr &Node, const LocalUses &InLoop) const;
  std::optional<Text> countingLoop(const clang::ForStmt &Node);
  void allowIndexLoop(const Stmt &Body, const clang::VarDecl &Counter);
  Text parallelLoop(const ParallelLoop &Parts);
  Text rangeLoop(const clang::CXXForRangeStmt &Node);
  Text iteratorLoop(const clang::CXXForRangeStmt &Node);

  // Switches.cpp
  Text switchStatement(const clang::SwitchStmt &Node);
  Text casePattern(const clang::CaseStmt &Case, QualType Type);

  // Jumps.cpp
  Text jump(const Stmt &Node);
  /// A `break` or a `continue` for the enclosure at this depth.
  Text jumpTo(size_t Depth, llvm::StringRef Keyword);
  Text labelled(Statements All);
  Text gotoStatement(const clang::GotoStmt &Node);

  // Exceptions.cpp
  Text tryStatement(const clang::CXXTryStmt &Node);
  Text handler(const clang::CXXCatchStmt &Node);

  std::deque<Enclosure> Enclosures;
  /// The variable that holds the exception which is being handled.
  Text Thrown;
};

} // namespace decuda::rust

#endif
