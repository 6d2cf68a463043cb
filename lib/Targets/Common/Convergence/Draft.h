// The edits of one function's rewrite, which apply together or not at all.

#ifndef DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_DRAFT_H
#define DECUDA_LIB_TARGETS_COMMON_CONVERGENCE_DRAFT_H

#include "Convergence.h"

namespace decuda::convergence {

class Draft {
public:
  Draft(Emitter &Out, const DeviceCode &Code, const Divergence &Facts,
        const ConvergenceDialect &Dialect, const clang::FunctionDecl &Function)
      : Out(Out), Code(Code), Facts(Facts), Dialect(Dialect),
        Function(Function) {}

  /// Who has to wait at the widest point inside Node.
  Team waits(const clang::Stmt *Node) const;
  /// Null unless Node itself is such a point.
  const Divergence::Meeting *meetingAt(const clang::Stmt &Node) const;
  Spread spreadOf(const clang::Stmt &Node) const {
    return Facts.Conditions.lookup(keyOf(Node));
  }

  /// A name that the file does not use.
  std::string freshName(llvm::StringRef Wanted);

  /// As freshName, but the same for each use of the macro that has Loc.
  std::string nameAt(clang::SourceLocation Loc, llvm::StringRef Wanted);

  /// These fail the draft if no text spells the node.
  std::optional<WrittenRange> rangeOf(clang::SourceRange Range);
  /// With its semicolon, and any #pragma before it.
  std::optional<WrittenRange> statementRange(const clang::Stmt &Node);

  void add(const WrittenRange &Where, std::vector<Piece> Pieces);
  void wrap(clang::SourceRange Range, std::string Before, std::string After);
  void replace(clang::SourceRange Range, std::string Text);
  /// Before joins the statement on its line if it can.
  void wrapStatement(const clang::Stmt &Node, const std::string &Before,
                     std::string After = "");
  /// Puts Line before the statement, on a line of its own if it can.
  void insertBefore(const clang::Stmt &Node, const std::string &Line);

  void fail(clang::SourceLocation Loc, std::string Reason);
  /// Hands the edits, or else a warning, to the emitter.
  void commit();

  Emitter &Out;
  const DeviceCode &Code;
  const Divergence &Facts;
  const ConvergenceDialect &Dialect;
  const clang::FunctionDecl &Function;
  /// The functions that are now passed a flag.
  llvm::SetVector<const clang::FunctionDecl *> FlaggedCallees;
  bool Failed = false;

private:
  bool editsEveryUse(const SourceFile &File, Span Range, unsigned Times) const;

  /// With the number of times that each was asked for.
  std::map<std::pair<const SourceFile *, Edit>, unsigned> Edits;
  std::map<std::pair<const SourceFile *, Span>, std::vector<Piece>> Inserted;
  std::set<std::string> Names;
  llvm::DenseMap<clang::SourceLocation, std::string> NamesByPlace;
  mutable llvm::DenseMap<const clang::Stmt *, Team> Waits;
  clang::SourceLocation FailureLoc;
  std::string FailureReason;
};

} // namespace decuda::convergence

#endif
