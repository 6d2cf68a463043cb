// A number with its noun, for messages.

#ifndef DECUDA_SUPPORT_COUNTED_H
#define DECUDA_SUPPORT_COUNTED_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace decuda {

/// Many is for a noun whose plural does not just add an "s".
inline std::string counted(size_t Count, llvm::StringRef One,
                           llvm::StringRef Many = "") {
  return std::to_string(Count) + " " +
         (Count == 1     ? One.str()
          : Many.empty() ? One.str() + "s"
                         : Many.str());
}

} // namespace decuda

#endif
