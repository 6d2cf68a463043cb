// Replaces the asm statements of a file whose PTX we know by plain CUDA.

#ifndef DECUDA_LIB_NORMALIZE_INLINEPTX_H
#define DECUDA_LIB_NORMALIZE_INLINEPTX_H

#include "decuda/Edit/Tokens.h"

namespace decuda::ptx {

/// In the order of the file.
std::vector<Replacement> rewriteAll(const Tokens &Source);

} // namespace decuda::ptx

#endif
