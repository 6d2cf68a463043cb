// The operands that are no variables: numbers and special registers.

#ifndef DECUDA_LIB_NORMALIZE_CONSTANTS_H
#define DECUDA_LIB_NORMALIZE_CONSTANTS_H

#include "PtxSyntax.h"

namespace decuda::ptx {

/// The value of a word that is an integer.
std::optional<int64_t> integerValue(llvm::StringRef Word);

/// A number or a special register as an expression of this type; else empty.
std::string constantText(llvm::StringRef Word, Type As);

} // namespace decuda::ptx

#endif
