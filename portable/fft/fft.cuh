// Takes the place of cufft.h.
#pragma once

#ifdef __cplusplus
#include "functions.cuh"
#else
#include "prototypes.cuh"
#endif
