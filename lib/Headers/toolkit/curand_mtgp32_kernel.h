// Clang's wrapper includes this header in every file, which nvcc does not. The
// toolkit may have no cuRAND, and its own would redeclare the thread indices.
#ifndef __DECUDA_IN_CLANG_WRAPPER
#include_next <curand_mtgp32_kernel.h>
#endif
