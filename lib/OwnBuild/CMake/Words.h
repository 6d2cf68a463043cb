// Splits arguments into the flags, libraries or folders that they list. One
// argument may hold several, and a generator expression may span arguments:
//
//   "-O2 -G"  $<$<COMPILE_LANGUAGE:CUDA>: -lineinfo;-g >
//
// has four words, of which the last two form a group.

#ifndef DECUDA_LIB_OWNBUILD_CMAKE_WORDS_H
#define DECUDA_LIB_OWNBUILD_CMAKE_WORDS_H

#include "Syntax.h"

namespace decuda::cmake {

struct Word {
  Span Range;
  llvm::StringRef Text;
  size_t Argument = 0;
  /// The conditions of the groups around it, joined.
  std::string Conditions;
  /// Where the innermost of those starts, or 0.
  unsigned Group = 0;
  /// Blanks part it from its neighbours, though it stands in quotes.
  bool IsInSentence = false;

  bool isForCuda() const;
};

struct WordList {
  std::vector<Word> Words;
  /// Inner ones first.
  std::vector<Span> Groups;
};

/// Unless BlanksSplit, a blank in quotes splits only after "SHELL:".
WordList splitWords(const Command &Item, Slice Part, bool BlanksSplit);

/// How many bytes at the start of Text part two words.
unsigned gapAt(llvm::StringRef Text);

inline constexpr llvm::StringLiteral ShellPrefix = "SHELL:";

} // namespace decuda::cmake

#endif
