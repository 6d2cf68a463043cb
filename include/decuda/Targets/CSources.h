// What the driver and the link know of C files that become C++.

#ifndef DECUDA_TARGETS_CSOURCES_H
#define DECUDA_TARGETS_CSOURCES_H

#include "llvm/ADT/StringRef.h"

namespace decuda {

/// The Variant of a change that only makes C valid as C++ too.
inline constexpr llvm::StringLiteral MakesCxx = "makes C++";

/// The one header of the support code that C can read.
inline constexpr llvm::StringLiteral LinkageHeader = "decuda/c_linkage.h";

} // namespace decuda

#endif
