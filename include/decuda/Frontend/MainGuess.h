// Tells a program's main file from its text, where there is no parse to ask.

#ifndef DECUDA_FRONTEND_MAINGUESS_H
#define DECUDA_FRONTEND_MAINGUESS_H

#include "llvm/Support/Regex.h"

namespace decuda {

inline bool seemsToHaveMain(llvm::StringRef Text) {
  return Text.contains("main") &&
         llvm::Regex("(^|[^[:alnum:]_])main[[:space:]]*\\(").match(Text);
}

} // namespace decuda

#endif
