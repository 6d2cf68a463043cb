// The `call` of a rule, taken apart. "g(wrap($0), $1...)" is a placeholder for
// argument 0 after "g(wrap(", one for all from 1 on after "), ", and then ")".
// What a placeholder stands for is up to each target.

#ifndef DECUDA_EDIT_PATTERN_H
#define DECUDA_EDIT_PATTERN_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace decuda {

struct Placeholder {
  /// The word after the '$', which for a plain argument is empty.
  llvm::StringRef Kind;
  unsigned Index = 0;
  /// It stands for the arguments from Index on, of which there may be none.
  bool IsTail = false;
  /// The pattern's own text since the last placeholder, and all that follows.
  llvm::StringRef Before;
  llvm::StringRef After;
  bool IsFirst = false;

  /// Whether it evaluates that argument, and does not only describe it.
  bool passes(unsigned Argument) const;
};

/// It points into the text that it is made from.
struct Pattern {
  explicit Pattern(llvm::StringRef Text);

  bool passes(unsigned Argument) const;
  bool has(llvm::StringRef Kind) const;
  /// Replaces each placeholder by what TextOf gives for it and an index. The
  /// result is empty as soon as one of those is.
  std::optional<std::string>
  fill(size_t ArgumentCount,
       llvm::function_ref<std::optional<std::string>(const Placeholder &,
                                                     unsigned)>
           TextOf) const;

  llvm::SmallVector<Placeholder, 4> Placeholders;
  /// After the last of them.
  llvm::StringRef End;
};

} // namespace decuda

#endif
