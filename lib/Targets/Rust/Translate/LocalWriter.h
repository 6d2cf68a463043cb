// A function's variables: their names, how each is held, and which need `mut`.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_LOCALWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_LOCALWRITER_H

#include "Stores.h"
#include "Writer.h"

namespace decuda::rust {

class LocalWriter : Writer {
public:
  using Writer::Writer;

  struct Local {
    enum Form : std::uint8_t {
      Value,
      /// It holds the address of the C++ variable, or of its first element.
      Pointer,
      ConstPointer,
      Elements,
      Aligned,
      /// It is a Rust reference.
      Borrow,
    };
    Text Name;
    Form Holds = Value;
    bool IsMutated = false;
    /// It is declared ahead of a label that jumps past its initialiser.
    bool IsHoisted = false;
    bool IsUsed = false;
    /// It is declared with no value, where clippy would like one.
    bool IsSetLate = false;
    /// That of a declaration which has moved.
    Text Comment;
  };
  /// Comes before all else. Function gives the parameters, and may be null.
  void study(const Stmt &Body, const clang::FunctionDecl *Function);
  Local &declare(const clang::ValueDecl &Variable, Local::Form Holds);
  /// Its name, after a `mut` if that turns out to be needed.
  Text binding(const clang::ValueDecl &Variable);
  Text settleBindings(llvm::StringRef Body);
  Text temporary(llvm::StringRef Wanted);
  Text declaration(const clang::VarDecl &Variable);
  /// The `let` that Value gives a variable, or the branch's value or the first
  /// store that Node is; nothing for any other assignment.
  std::optional<Text> firstAssignment(const Expr &Node);
  /// The `let` of a declaration that has moved.
  Text lateDeclaration(const clang::VarDecl &Variable, const Code &Value);
  /// Whether declaration() has left the `let` for later.
  bool isLate(const clang::VarDecl *Variable) const {
    return Late.Moved.contains(Variable) && Locals.contains(Variable);
  }
  /// Declares the variable anew, with this value.
  Text counterDeclaration(const clang::VarDecl &Variable, const Expr &Value);
  Text hoist(Statements Range);
  Code variable(const clang::VarDecl &Variable);
  void mutate(const Code &Place);
  /// For text that is given up.
  void forgetMutationsAfter(size_t Count);

  LocalUses Uses;
  LateDeclarations Late;
  StoreUses Stores;
  llvm::MapVector<const clang::ValueDecl *, Local> Locals;
  /// In the order in which they turned out to need `mut`.
  std::vector<const clang::ValueDecl *> Mutations;
  /// The names that a new variable would hide.
  std::vector<Text> Visible;
  /// The variables of a range-based loop that Rust does without.
  llvm::DenseMap<const clang::ValueDecl *, Code> Aliases;
  /// The elements in a row of a variable-length array, by its written size.
  llvm::DenseMap<const Expr *, Phrase> Strides;
  /// The parameter that stands for "...".
  Text VariableArguments;

private:
  Text letStatement(const clang::VarDecl &Variable, const Text &Spelled,
                    const Code &Value);
  /// The names that the source gives the function's variables.
  llvm::StringSet<> WrittenNames;
  /// Those that a `return` names, and nothing else.
  llvm::DenseSet<const clang::VarDecl *> Returned;

  Text sharedDeclaration(const clang::VarDecl &Variable);
  Text variableArray(const clang::VarDecl &Variable);
};

} // namespace decuda::rust

#endif
