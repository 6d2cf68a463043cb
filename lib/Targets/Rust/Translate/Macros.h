// Finds the macros that code was written as, and their arguments.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_MACROS_H
#define DECUDA_TARGETS_RUST_TRANSLATE_MACROS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

namespace decuda::rust {

struct MacroUse {
  std::string Name;
  /// Of the macro's name.
  clang::SourceLocation Use;
  /// Of the first token of its body.
  clang::SourceLocation Definition;
};

std::string spellingAt(clang::SourceLocation Loc,
                       const clang::ASTContext &Context);

/// The object-like macros that are all of Node, from the outermost.
std::vector<MacroUse> macrosSpelling(const clang::Expr &Node,
                                     const clang::ASTContext &Context);

/// The function-like macros that start at First and, if Last is valid, end
/// there; from the outermost.
std::vector<MacroUse> functionMacrosAt(clang::SourceLocation First,
                                       clang::SourceLocation Last,
                                       const clang::ASTContext &Context);

bool isPartOf(clang::SourceLocation Loc, const MacroUse &Use,
              const clang::ASTContext &Context);

/// The parameter whose argument has all of Node; otherwise empty.
std::string parameterFor(const clang::Expr &Node, const MacroUse &Use,
                         const clang::ASTContext &Context);

/// A name for what __LINE__, `#x` and their kin give; otherwise empty.
std::string madeUpName(const clang::Expr &Node,
                       const clang::ASTContext &Context);

} // namespace decuda::rust

#endif
