// One function's rewrite. The steps are the same for every target; how they are
// spelled, and where they are kept, is the subclass's business.
#ifndef DECUDA_TARGETS_COMMON_CONVERGENCE_DRAFT_H
#define DECUDA_TARGETS_COMMON_CONVERGENCE_DRAFT_H

#include "decuda/Analysis/Divergence.h"
#include "decuda/Targets/Emitter.h"

namespace decuda::convergence {

/// What users can do where threads cannot be kept in step.
namespace remedy {
inline constexpr const char *ExpandMacro = "Write the macro's text out here";
inline constexpr const char *SplitStatement =
    "Give the operation a statement of its own";
inline constexpr const char *UsePointer =
    "Use a pointer in the reference's place";
inline constexpr const char *UseIf = "Write the jump as an if";
inline constexpr const char *UsePlainFunction =
    "Move the operation into a plain function, and call that with all its "
    "arguments";
inline constexpr const char *ReturnPlainValue =
    "Return a value or a pointer, and name its type";
inline constexpr const char *DeclareEarlier =
    "Declare the variable before the statement";
inline constexpr const char *UsePlainLoop = "Write it as a loop over an index";
} // namespace remedy

/// How a target spells the operations that the rewrite adds.
struct Dialect {
  /// The opening of a call that tells whether any thread meets a condition.
  llvm::StringRef AnyInBlock;
  llvm::StringRef AnyInWarp;
  /// Statements.
  llvm::StringRef SyncWarp;
  llvm::StringRef SyncBlock;

  std::string sync(Team Who) const {
    return (Who == Team::Block ? SyncBlock : SyncWarp).str();
  }
};

class Draft {
public:
  Draft(Emitter &Out, const DeviceCode &Code, const Divergence &Facts,
        Dialect Words, const clang::FunctionDecl &Function);
  virtual ~Draft() = default;

  /// Who has to wait at the widest point inside Node.
  Team waits(const clang::Stmt *Node) const;
  /// Adds the wait that a race calls for before the statement, which from then
  /// on no longer counts as inside it.
  void addWaitBefore(const clang::Stmt &Node);
  /// Null unless Node itself is such a point.
  const Divergence::Meeting *meetingAt(const clang::Stmt &Node) const;
  Spread spreadOf(const clang::Stmt &Node) const {
    return Facts.Conditions.lookup(keyOf(Node));
  }

  /// A name that the file does not use.
  std::string plainName(llvm::StringRef Wanted) const;
  /// One that the rewrite does not use either.
  std::string freshName(llvm::StringRef Wanted);
  /// As freshName, but the same for each use of the macro that has Loc.
  std::string nameAt(clang::SourceLocation Loc, llvm::StringRef Wanted);

  virtual void wrap(const clang::Expr &Node, std::string Before,
                    std::string After) = 0;
  virtual void wrapToken(clang::SourceLocation Loc, std::string Before,
                         std::string After) = 0;
  virtual void replace(clang::SourceRange Range, std::string Text) = 0;
  /// Before joins the statement on its line if it can.
  virtual void wrapStatement(const clang::Stmt &Node, const std::string &Before,
                             std::string After) = 0;
  /// Puts Line before the statement, on a line of its own if it can.
  virtual void insertBefore(const clang::Stmt &Node,
                            const std::string &Line) = 0;
  /// Keeps nothing of the statement but the value that it returns, if any.
  virtual void replaceStatement(const clang::Stmt &Node, std::string Before,
                                const clang::Expr *Kept, std::string After) = 0;
  /// Evaluates Parts first, then Between, the rest of the statement, and After.
  virtual void hoist(const clang::Stmt &Node,
                     llvm::ArrayRef<const clang::Expr *> Parts,
                     const std::string &Between, const std::string &After) = 0;
  /// For a loop that has none.
  virtual void addCondition(const clang::ForStmt &Loop,
                            const std::string &Text) = 0;
  virtual void addFlagParameter(const std::string &Name) = 0;
  virtual void passFlag(const clang::CallExpr &Call,
                        const std::string &Flag) = 0;
  /// Gives idle threads a zero in Node's place.
  virtual void zeroWhenIdle(const clang::Expr &Node,
                            const std::string &Flag) = 0;
  /// As zeroWhenIdle, but all threads first evaluate Parts of Node.
  virtual void evaluateFirst(const clang::Expr &Node,
                             llvm::ArrayRef<const clang::Expr *> Parts,
                             const std::string &Flag) = 0;
  /// All threads evaluate the value, and those at work store it.
  virtual void assignAtWork(const clang::BinaryOperator &Node,
                            const std::string &Flag) = 0;
  /// Lets all threads into those sides of a "?:", "&&" or "||" that have a
  /// flag. First and Last name these flags, and Flag the one around, or are
  /// empty.
  virtual void choose(const clang::Expr &Node, const std::string &Flag,
                      const std::string &First, const std::string &Last) = 0;
  /// A variable for the function's result: zero, or about to get a value.
  virtual std::string declareResult(const std::string &Name, bool IsZero) = 0;
  virtual std::string zeroResult() = 0;

  void fail(clang::SourceLocation Loc, std::string Reason,
            llvm::StringRef Remedy);
  std::string failureMessage() const;
  std::string failureHint() const {
    return FailureRemedy.str() +
           ", or let every thread of the warp or block reach the operation";
  }

  Emitter &Out;
  const DeviceCode &Code;
  const Divergence &Facts;
  const Dialect Words;
  const clang::FunctionDecl &Function;
  /// The functions that are now passed a flag.
  llvm::SetVector<const clang::FunctionDecl *> FlaggedCallees;
  /// For a target that cannot stop a thread: the statements after which one may
  /// have failed, and the condition that tells. It then leaves as by a return.
  llvm::SetVector<const clang::Stmt *> Stops;
  std::string HasFailed;
  /// It asks whether any thread has work left.
  bool Votes = false;
  bool Failed = false;
  clang::SourceLocation FailureLoc;

protected:
  std::set<std::string> Names;

private:
  llvm::DenseMap<clang::SourceLocation, std::string> NamesByPlace;
  mutable llvm::DenseMap<const clang::Stmt *, Team> Waits;
  llvm::DenseMap<const clang::Stmt *, Team> WaitsBefore;
  std::string FailureReason;
  llvm::StringRef FailureRemedy;
};

} // namespace decuda::convergence

#endif
