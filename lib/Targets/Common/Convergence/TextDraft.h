// A function's rewrite as edits of its C++, which apply together or not at all.
#ifndef DECUDA_TARGETS_COMMON_CONVERGENCE_TEXTDRAFT_H
#define DECUDA_TARGETS_COMMON_CONVERGENCE_TEXTDRAFT_H

#include "Convergence.h"

namespace decuda::convergence {

/// A step fails the draft if no text spells its node.
class TextDraft : public Draft {
public:
  TextDraft(Emitter &Out, const DeviceCode &Code, const Divergence &Facts,
            const ConvergenceHelpers &Helpers,
            const clang::FunctionDecl &Function)
      : Draft(Out, Code, Facts, Helpers.Words, Function), Helpers(Helpers) {}

  void wrap(const clang::Expr &Node, std::string Before,
            std::string After) override;
  void wrapToken(clang::SourceLocation Loc, std::string Before,
                 std::string After) override;
  void replace(clang::SourceRange Range, std::string Text) override;
  void wrapStatement(const clang::Stmt &Node, const std::string &Before,
                     std::string After) override;
  void insertBefore(const clang::Stmt &Node, const std::string &Line) override;
  void replaceStatement(const clang::Stmt &Node, std::string Before,
                        const clang::Expr *Kept, std::string After) override;
  void hoist(const clang::Stmt &Node, llvm::ArrayRef<const clang::Expr *> Parts,
             const std::string &Between, const std::string &After) override;
  void addCondition(const clang::ForStmt &Loop,
                    const std::string &Text) override;
  void addFlagParameter(const std::string &Name) override;
  void passFlag(const clang::CallExpr &Call, const std::string &Flag) override;
  void zeroWhenIdle(const clang::Expr &Whole, const std::string &Flag) override;
  void evaluateFirst(const clang::Expr &Node,
                     llvm::ArrayRef<const clang::Expr *> Parts,
                     const std::string &Flag) override;
  void assignAtWork(const clang::BinaryOperator &Node,
                    const std::string &Flag) override;
  void choose(const clang::Expr &Node, const std::string &Flag,
              const std::string &First, const std::string &Last) override;
  std::string declareResult(const std::string &Name, bool IsZero) override;
  std::string zeroResult() override { return "{}"; }

  /// Fails the draft if it edits a macro that other code needs as it is.
  void checkMacros();
  /// Hands the edits, or else a warning, to the emitter.
  void commit();

  /// The keys of the calls that now pass a flag, and whether each goes through
  /// a template's parameter.
  llvm::DenseMap<clang::SourceLocation, bool> FlaggedCalls;

private:
  std::optional<WrittenRange> rangeOf(clang::SourceRange Range);
  /// With its semicolon, and any #pragma before it.
  std::optional<WrittenRange> statementRange(const clang::Stmt &Node);
  void add(const WrittenRange &Where, std::vector<Piece> Pieces);
  void wrapRange(clang::SourceRange Range, std::string Before,
                 std::string After);
  bool editsEveryUse(const SourceFile &File, Span Range, unsigned Times) const;

  struct Extraction {
    /// Each part that is taken out, and the name that stands for it.
    std::vector<std::pair<std::string, Span>> Parts;
    std::vector<Piece> Rest;
  };
  std::optional<Extraction> extract(const WrittenRange &Whole,
                                    llvm::ArrayRef<const clang::Expr *> Parts);

  const ConvergenceHelpers &Helpers;
  /// With the number of times that each was asked for.
  std::map<std::pair<const SourceFile *, Edit>, unsigned> Edits;
  std::map<std::pair<const SourceFile *, Span>, std::vector<Piece>> Inserted;
};

} // namespace decuda::convergence

#endif
