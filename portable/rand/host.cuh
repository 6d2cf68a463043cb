// Takes the place of curand.h.
#pragma once

#ifdef __cplusplus
// Programs that mix C and C++ include it inside extern "C".
extern "C++" {
#include "functions.cuh"
}
#else
#include "prototypes.cuh"
#endif
