// Where control can go, as rustc will see it in the Rust of a statement.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_CONTROLFLOW_H
#define DECUDA_TARGETS_RUST_TRANSLATE_CONTROLFLOW_H

#include "SourceQueries.h"

namespace decuda::rust {

/// A missing condition is true.
std::optional<bool> constantTruth(const clang::Expr *Condition,
                                  const clang::ASTContext &Context);

/// The only branch that is written, if the condition is `constexpr` or a test
/// of a template's arguments. It is null for a missing `else`.
std::optional<const clang::Stmt *>
chosenBranch(const clang::IfStmt &Node, const clang::ASTContext &Context);

/// A `throw`, or a call of `exit` or `abort`.
bool endsProgram(const clang::Expr &Node);

/// rustc may not see that a macro or a `noreturn` function never returns.
enum class Certainty : std::uint8_t { Surely, Perhaps };

/// Whether rustc sees that control never gets past the statement.
bool neverFinishes(const clang::Stmt *Node, const clang::ASTContext &Context,
                   Certainty How = Certainty::Surely);

/// The statements of a `switch` from some labels up to the next.
struct Section {
  std::vector<const clang::SwitchCase *> Labels;
  std::vector<const clang::Stmt *> Body;

  bool isDefault() const;
  const clang::Stmt *last() const;
  bool fallsThrough() const;
};

/// The first has what stands before any label.
std::vector<Section> sectionsOf(const clang::SwitchStmt &Node);

/// Whether control may run from one case into the next.
bool fallsThrough(llvm::ArrayRef<Section> Sections);

/// The `return`s that end a function's body, and so need no keyword in Rust.
llvm::DenseSet<const clang::Stmt *>
finalReturns(const clang::FunctionDecl &Function, const Translation &Unit);

} // namespace decuda::rust

#endif
