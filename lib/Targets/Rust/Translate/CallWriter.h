// Calls and launches of the program's own functions, and functions as values.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_CALLWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_CALLWRITER_H

#include "Writer.h"

namespace decuda::rust {

class CallWriter : Writer {
public:
  using Writer::Writer;

  // Calls.cpp
  Code call(const clang::CallExpr &Node);
  Code invoke(const clang::FunctionDecl &Callee, const Code *Object,
              std::vector<Text> Arguments);
  std::vector<Text> arguments(llvm::ArrayRef<const Expr *> Values,
                              const clang::FunctionProtoType *Signature);
  std::vector<Text> arguments(llvm::ArrayRef<const Expr *> Values,
                              const clang::FunctionDecl &Callee);
  Code objectOf(const Expr &Whole);
  Text functionPath(const clang::FunctionDecl &Callee);
  Code functionPointer(const clang::FunctionDecl &Callee);
  /// The result of an operator= whose Rust is the statements Steps.
  Code assigned(const Expr &Node, const Text &Steps, const Code &Place,
                const Expr &Target);

  // Virtuals.cpp
  /// For a call or a `delete` that has a virtualCallee.
  Code virtualCall(const Expr &Node, const Expr &Object,
                   llvm::ArrayRef<const Expr *> Values);
  /// A `*mut` pointer to the class To, or null, from one to From.
  Code downcast(const Code &Pointer, QualType From, QualType To);
  Code dynamicCast(const clang::CastExpr &Node);
  /// The name that the C++ compiler gives a type, as a `&CStr`.
  Text typeName(QualType Type) const;
  /// `typeid` of an object whose class only its vtable tells.
  Code classOf(const Expr &Object);
  /// The path of a function that makes the virtual call.
  Text virtualCaller(const clang::CXXMethodDecl &Method);

  // MemberPointers.cpp
  Code memberPointer(const clang::UnaryOperator &Node);
  Code pointedMember(const clang::BinaryOperator &Node);
  Code pointedCall(const clang::CallExpr &Node,
                   const clang::BinaryOperator &Access);

  // Callables.cpp
  /// A closure that takes a pointer to each argument.
  Code callable(const Expr &Node);
  /// A std::function of the class, which keeps Node.
  Code keptFunction(const Expr &Node, const clang::CXXRecordDecl &Class);
  /// For a thread: the function, a tuple of its arguments, and their relay.
  Code task(llvm::ArrayRef<const Expr *> Values);
  /// A closure that takes a pointer to a Function and a tuple of arguments, and
  /// makes the call that C++ would. A null Returned leaves the result as it is.
  Text relay(QualType Function, llvm::ArrayRef<QualType> Parameters,
             QualType Returned);
  /// The call of what std::bind has made, or with no Binder that of
  /// std::invoke.
  Code invocation(const Expr *Binder, llvm::ArrayRef<const Expr *> Values);
  /// Stands in the AST for Rust that exists already.
  const Expr *standIn(Code Meaning, QualType Type);

private:
  // Calls.cpp
  std::optional<Code> intrinsic(const clang::CallExpr &Node,
                                const clang::FunctionDecl &Callee);
  Code result(const Code &Call, QualType Type);
  Code trivialAssignment(const Expr &Node, const Expr &Target,
                         const Expr &Source);

  // Virtuals.cpp
  /// Fails if not.
  bool canCallVirtually(const clang::CXXMethodDecl &Method);
  bool knowsItsClass(const clang::CXXRecordDecl &Class);

  // Launches.cpp
  Code launch(const clang::CUDAKernelCallExpr &Node);

  // Callables.cpp
  /// A library's function as a closure.
  Code wrapper(const clang::FunctionDecl &Callee);
};

} // namespace decuda::rust

#endif
