// Lets a C file stay C if it only includes what others use of CUDA.

#ifndef DECUDA_LIB_TARGETS_COMMON_CHEADERS_H
#define DECUDA_LIB_TARGETS_COMMON_CHEADERS_H

#include "decuda/Targets/Emitter.h"

namespace decuda {

/// Whether the unit has CUDA's names only in declarations of its headers to
/// which it never refers.
bool onlyDeclaresCuda(const Emitter &Out);

/// Puts those, and the includes of CUDA's headers, under #ifdef __cplusplus.
void hideCudaFromC(Emitter &Out);

} // namespace decuda

#endif
