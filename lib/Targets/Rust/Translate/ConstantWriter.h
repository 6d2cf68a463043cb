// Literals, and values that are known when the program is compiled.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_CONSTANTWRITER_H
#define DECUDA_TARGETS_RUST_TRANSLATE_CONSTANTWRITER_H

#include "Writer.h"

namespace decuda::rust {

class ConstantWriter : Writer {
public:
  using Writer::Writer;

  Code number(const llvm::APSInt &Value, QualType Type, bool InHex = false);
  Code number(const llvm::APFloat &Value, QualType Type);
  Code constant(const clang::APValue &Value, QualType Type);
  std::optional<Code> folded(const Expr &Node);
  Code literal(const Expr &Node);
  Code string(const clang::StringLiteral &Node);
  Code zero(QualType Type, llvm::ArrayRef<Text> Bounds = {});
  std::optional<Code> macroConstant(const Expr &Node);
  Code enumerator(const clang::EnumConstantDecl &Enumerator);
  void writeEnumerator(const clang::EnumConstantDecl &Enumerator);

private:
  /// The macro uses whose `const` this is.
  llvm::SmallVector<clang::SourceLocation, 2> Defining;
};

} // namespace decuda::rust

#endif
