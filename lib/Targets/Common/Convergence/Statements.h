// Rewrites one function's control flow.

#ifndef DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_STATEMENTS_H
#define DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_STATEMENTS_H

#include "Jumps.h"
#include "Values.h"

namespace decuda::convergence {

class Statements {
public:
  explicit Statements(Draft &Edits)
      : Edits(Edits), Guards(Edits), Jumps(findJumps(Edits)) {}

  /// TakesFlag says that idle threads call the function too.
  void rewrite(bool TakesFlag);

private:
  /// A variable that is true for the threads that CUDA would run here.
  struct Flag {
    enum Kind : std::uint8_t { Function, Branch, Loop, Iteration };
    std::string Name;
    Kind Of = Function;
    const clang::Stmt *Owner = nullptr;
  };

  const std::string &flag() const { return Flags.back().Name; }
  /// The current flag and "&&", if there is one.
  std::string andFlag() const { return Flags.empty() ? "" : flag() + " && "; }
  bool anyJump(const clang::Stmt &Within,
               llvm::function_ref<bool(const Jump &)> Test) const;

  // In Statements.cpp.
  void finish(const clang::CompoundStmt &Body, const clang::Stmt *Rest);
  void statement(const clang::Stmt *Node, bool InBlock);
  void under(Flag Added, const clang::Stmt *Node, bool InBlock);
  void branch(const clang::IfStmt &If, bool InBlock);
  std::optional<unsigned> plainBarriers(const clang::Stmt *Side) const;
  unsigned pairedBarriers(const clang::IfStmt &If) const;
  void inPhases(const clang::Stmt &Side, const std::string &Name,
                const std::string &Phase);
  void loop(const clang::Stmt &Outer, const clang::Stmt &Loop, bool InBlock);
  bool hasSteadyHeader(const clang::Stmt &Loop) const;
  void loopBody(const clang::Stmt &Loop, const clang::Stmt &Body);

  // In SimpleStatements.cpp.
  void skipWhenIdle(const clang::Stmt &Node, bool InBlock);
  bool convertJumps(const clang::Stmt &Node, std::string &Label);
  void leaveAfter(const Jump &Stop, const std::string &Leave);
  std::string clearFlags(const Jump &Taken) const;
  const std::string &resultName();
  void expression(const clang::Expr &Node);
  void lockstepStore(const clang::BinaryOperator &Store);
  void waitingDeclaration(const clang::DeclStmt &List, bool InBlock);
  void waitingReturn(const clang::ReturnStmt &Return);
  void hoist(const clang::Stmt &Node, llvm::ArrayRef<const clang::Expr *> Parts,
             const std::string &Between, const std::string &After);

  Draft &Edits;
  Values Guards;
  std::vector<Jump> Jumps;
  /// Innermost last; empty where every thread is at work.
  std::vector<Flag> Flags;
  /// The variable for the value of a return that was put off.
  std::string Result;
};

} // namespace decuda::convergence

#endif
