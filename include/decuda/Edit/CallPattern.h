// Rewrites a call from a pattern such as "g(wrap($0), $1...)".

#ifndef DECUDA_EDIT_CALLPATTERN_H
#define DECUDA_EDIT_CALLPATTERN_H

#include "decuda/Edit/Tokens.h"

#include "llvm/ADT/SmallVector.h"

namespace decuda {

/// The written parts of a call or a member access.
struct CallSyntax {
  TokenRange Whole;
  std::optional<TokenRange> Object;
  bool ObjectIsPointer = false;
  std::optional<TokenRange> TemplateArguments;
  std::optional<ArgumentList> List;
};

/// The syntax around Name: its qualifier or object, and any arguments.
std::optional<CallSyntax> callSyntaxAt(const Tokens &Source, TokenIndex Name);

struct PatternEdit {
  Edit Rewrite;
  llvm::SmallVector<unsigned> DroppedArguments;
};

/// Placeholders are $N, $N..., $T and $this. Line breaks and comments between
/// arguments that stay neighbours are kept. Fails if the call lacks a part
/// that the pattern names.
std::optional<PatternEdit> applyCallPattern(const Tokens &Source,
                                            const CallSyntax &Call,
                                            llvm::StringRef Text);

} // namespace decuda

#endif
