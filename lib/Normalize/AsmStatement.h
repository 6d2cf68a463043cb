// The C++ side of an asm statement: its text, and what its operands are.

#ifndef DECUDA_LIB_NORMALIZE_ASMSTATEMENT_H
#define DECUDA_LIB_NORMALIZE_ASMSTATEMENT_H

#include "decuda/Edit/Tokens.h"

#include "llvm/Support/Error.h"

namespace decuda::ptx {

/// An operand such as "=r"(x).
struct Binding {
  char Constraint = 'r';
  bool IsRead = true;
  bool IsWritten = false;
  /// On one line, without comments.
  std::string Text;
  /// It needs no parentheses beside an operator.
  bool IsPrimary = false;
  /// It may be evaluated twice, or not at all.
  bool IsPure = false;
};

struct AsmStatement {
  /// With its semicolon, unless it ends a macro that leaves that to its uses.
  TokenRange Range;
  bool HasSemicolon = false;
  bool IsVolatile = false;
  std::string Code;
  std::vector<Binding> Bindings;
  std::vector<std::string> Comments;
};

bool isAsmKeyword(llvm::StringRef Token);

llvm::Expected<AsmStatement> readAsmStatement(const Tokens &Source,
                                              TokenIndex Keyword);

} // namespace decuda::ptx

#endif
