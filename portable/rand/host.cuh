// Takes the place of curand.h.
#pragma once

#ifdef __cplusplus
#include "functions.cuh"
#else
#include "prototypes.cuh"
#endif
