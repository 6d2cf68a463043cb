// Rounding modes.
#ifndef __DEVICE_TYPES_H__
#define __DEVICE_TYPES_H__

#include "parts/qualifiers.h"

enum cudaRoundMode {
  cudaRoundNearest,
  cudaRoundZero,
  cudaRoundPosInf,
  cudaRoundMinInf,
};

#endif
