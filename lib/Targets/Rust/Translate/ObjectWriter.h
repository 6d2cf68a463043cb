// How objects are made: constructors, braced lists, closures and `new`.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_OBJECTWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_OBJECTWRITER_H

#include "Writer.h"

namespace decuda::rust {

class ObjectWriter : Writer {
public:
  using Writer::Writer;

  Code construct(const clang::CXXConstructExpr &Node, QualType Type);
  /// The object that a library makes of the arguments that it is given.
  Code forwarded(QualType Type, llvm::ArrayRef<const Expr *> Values);
  Code list(const clang::InitListExpr &Node);
  Code aggregate(QualType Type, llvm::ArrayRef<const Expr *> Values,
                 const Expr *Filler, const clang::FieldDecl *UnionMember);
  Code arrayCopy(const clang::ArrayInitLoopExpr &Node);
  Code closure(const clang::LambdaExpr &Node);
  Code allocation(const clang::CXXNewExpr &Node);
  Code deallocation(const clang::CXXDeleteExpr &Node);
  /// What initialises a variable, a parameter or a field of this type.
  Code initializer(const Expr &Node, QualType Type);
  Code owned(const Expr &Whole);

  Text ArrayIndex;

private:
  Code arrayOf(QualType Type, llvm::ArrayRef<const Expr *> Values,
               const Expr *Filler);
};

} // namespace decuda::rust

#endif
