// The driver API, as far as it mirrors the runtime. It is read before a source
// that uses it, and not in the place of cuda.h, which most programs include for
// nothing.
#pragma once

#include <cuda.h>

#ifdef __cplusplus
extern "C++" {
#include "contexts.cuh"
#include "copies.cuh"
#include "devices.cuh"
#include "fills.cuh"
#include "memory.cuh"
#include "streams.cuh"
}
#endif
