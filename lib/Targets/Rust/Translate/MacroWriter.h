// A function-like macro of the project becomes a `macro_rules!`:
//
//   #define AT(i, j) grid[(i) * width + (j)]
//
// gives `at!(i, j, grid, width)`, since a macro of Rust cannot name its
// caller's variables. Each use is written as usual, with marks in place of the
// arguments. Uses whose Rust is then alike share one macro.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_MACROWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_MACROWRITER_H

#include "Writer.h"

namespace decuda::rust {

class MacroWriter : Writer {
public:
  using Writer::Writer;

  /// If the expression is all that a macro gives. Make writes it as usual.
  std::optional<Code> expression(const Expr &Node, bool AsValue,
                                 llvm::function_ref<Code()> Make);
  /// How many statements from the first on are those of one macro.
  size_t countStatements(Statements All) const;
  /// For as many statements as that.
  Text replace(Statements Own, llvm::function_ref<Text()> Make);

  /// The text at hand is that of a macro.
  bool IsInside = false;

private:
  struct Argument {
    Text Name;
    /// Its place among the macro's parameters; those that we add come last.
    size_t Rank = std::numeric_limits<size_t>::max();
    Code Value;
    /// Such as __LINE__.
    bool IsMadeUp = false;
  };

  /// What is known of a use before its text is written.
  struct Settlements {
    std::vector<std::pair<const Expr *, Code>> Values;
    /// Arguments that are arrays, which are passed by name.
    llvm::DenseMap<const clang::ValueDecl *, Argument> Variables;
    llvm::DenseSet<const clang::Decl *> Declared;
  };

  bool canHold(const Stmt &Node, bool IsInLoop) const;
  /// The macro that starts at First and, if Last is valid, ends there.
  std::optional<MacroUse> useAt(clang::SourceLocation First,
                                clang::SourceLocation Last) const;
  Text markFor(Argument Given);
  /// IsRead says that only the value of Node is used, and not its place.
  void settleArguments(const Stmt *Node, const MacroUse &Use, bool IsRead,
                       Settlements &Found);
  /// The text has marks for the arguments.
  Code write(Statements Nodes, const MacroUse &Use, bool IsRead,
             llvm::function_ref<Code()> Make);
  /// Empty if the use reads better written out, and IsNeeded is false.
  Text invocation(llvm::StringRef Body, const MacroUse &Use, bool IsBlock,
                  bool IsNeeded);
  Text writtenOut(llvm::StringRef Body) const;

  std::vector<Argument> Arguments;
  /// The uses that are being written.
  std::vector<clang::SourceLocation> Open;
};

} // namespace decuda::rust

#endif
