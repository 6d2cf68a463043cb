// What a call passes, once C++'s implicit steps are made plain. In
// `std::pow(x, 2)` with a float x, the template computes in double, so a target
// without overloading has to pass two doubles.

#ifndef DECUDA_LOWERING_CALLS_H
#define DECUDA_LOWERING_CALLS_H

#include "clang/AST/Expr.h"

namespace decuda {

/// The parts of a call or a construction.
struct CallParts {
  const clang::FunctionDecl *Callee = nullptr;
  /// An object, or a pointer to one.
  const clang::Expr *Object = nullptr;
  llvm::ArrayRef<const clang::Expr *> Arguments;
};

CallParts partsOfCall(const clang::Expr &Node);

/// The expression that Node only wraps; null if there is none.
const clang::Expr *wrappedBy(const clang::Expr &Node);

/// Whether the call copies an object's bytes and does no more.
bool isPlainCopy(const clang::FunctionDecl &Callee);

bool isStandard(const clang::NamedDecl *Entity, llvm::StringRef Name);

/// Whether it is a template of <cmath> that first promotes its arguments.
bool promotesArguments(const clang::FunctionDecl &Callee);

/// The parameters' types as a rule sees them.
std::vector<clang::QualType> typesTaken(const clang::FunctionDecl &Callee);

struct Passed {
  const clang::Expr *Value = nullptr;
  clang::QualType Type;
};

/// The built-in headers rank an overload last by wrapping its parameter in a
/// class. This is the argument without that class, if it has it.
std::optional<Passed> behindLastResort(const clang::Expr &Argument);

} // namespace decuda

#endif
