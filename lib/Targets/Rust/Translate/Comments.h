// What stands between a file's compiled tokens: comments, empty lines,
// directives and inactive branches. All but the empty lines become comments.
#ifndef DECUDA_TARGETS_RUST_TRANSLATE_COMMENTS_H
#define DECUDA_TARGETS_RUST_TRANSLATE_COMMENTS_H

#include "decuda/Analysis/Model.h"

namespace decuda::rust {

struct KeptComment {
  unsigned Offset = 0;
  /// Whole lines of Rust.
  std::string Text;
  /// It has code of a branch that one of the program's macros can turn on.
  bool IsSwitchable = false;
};

/// In the file's order.
std::vector<KeptComment> findComments(const SourceFile &File,
                                      const Model &Found);

/// Any text as `//` comments, without the indentation that its lines share.
std::string commentedOut(llvm::StringRef Text, unsigned FirstColumn = 0);

} // namespace decuda::rust

#endif
