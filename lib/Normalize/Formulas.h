// The PTX instructions that are one expression of their operands.

#ifndef DECUDA_LIB_NORMALIZE_FORMULAS_H
#define DECUDA_LIB_NORMALIZE_FORMULAS_H

#include "llvm/ADT/StringRef.h"

namespace decuda::ptx {

/// Name is the opcode without its last type, .ftz and a float's .sat, and with
/// .rnd for a rounding mode. Gives "" for an unknown one.
///
/// In the result, $ and a letter before an operand's number say how to read it:
///
///   T, t  as the instruction's type; as a function's argument of that type
///   U     as an unsigned number of at least 32 bits, so that it wraps
///   X, W  extended to twice the width; as having twice the width
///   N, n  as an unsigned number of 32 bits; as such an argument
///
/// $R is the rounding mode, and $I and $O are the carry that comes in and goes
/// out. Small floats are computed as floats.
llvm::StringRef formulaFor(llvm::StringRef Name, llvm::StringRef TypeName);

} // namespace decuda::ptx

#endif
