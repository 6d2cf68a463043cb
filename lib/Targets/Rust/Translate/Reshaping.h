// Gives a function's body a form that Rust has words for, while its item is
// written. Other targets read the same AST, so each change is undone
// afterwards.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_RESHAPING_H
#define DECUDA_TARGETS_RUST_TRANSLATE_RESHAPING_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

#include <functional>

namespace decuda::rust {

class Reshaping {
public:
  /// Function is a definition.
  explicit Reshaping(const clang::FunctionDecl &Function)
      : Function(const_cast<clang::FunctionDecl &>(Function)),
        Context(Function.getASTContext()) {}
  Reshaping(const Reshaping &) = delete;
  ~Reshaping();

  /// A null Parent stands for the function.
  void replace(clang::Stmt *Parent, clang::Stmt *Old, clang::Stmt *New);
  /// Makes Within use New in the place of Old.
  void rename(const clang::Stmt &Within, const clang::VarDecl &Old,
              clang::VarDecl &New);
  bool wasRenamed(const clang::VarDecl &Old) const {
    return Renamed.contains(&Old);
  }
  /// The statements from the body down to Node, or none if it is not there.
  std::vector<clang::Stmt *> pathTo(const clang::Stmt &Node) const;

  // New nodes. They have no place, so no comment goes with them.
  clang::VarDecl &variable(const llvm::Twine &Name, clang::QualType Type,
                           clang::Expr *Value) const;
  clang::Stmt *declaration(clang::VarDecl &Variable) const;
  clang::Expr *place(const clang::VarDecl &Variable) const;
  clang::Expr *value(const clang::VarDecl &Variable) const;
  clang::Expr *binary(clang::Expr *Left, clang::BinaryOperatorKind Operator,
                      clang::Expr *Right) const;
  clang::Stmt *branch(clang::Expr *Condition, clang::Stmt *Then) const;
  /// Like has the braces' places, if it is given.
  clang::Stmt *block(llvm::ArrayRef<clang::Stmt *> Statements,
                     const clang::Stmt *Like = nullptr) const;

  clang::FunctionDecl &Function;
  clang::ASTContext &Context;

private:
  std::vector<std::function<void()>> Undoings;
  llvm::DenseSet<const clang::VarDecl *> Renamed;
};

/// In InwardJumps.cpp. Afterwards each `goto` leads to a label in a block
/// around it, each `case` stands directly in its switch, and no jump leaves a
/// `try`.
void leadJumpsInward(Reshaping &Body);

} // namespace decuda::rust

#endif
