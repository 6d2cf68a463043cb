// Ends the program if a call fails, and says where.
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdio.h>
#include <stdlib.h>

#define DECUDA_EXIT_ON_ERROR(call)                                             \
  if (const hipError_t decuda_status = hipError_t(call)) {                     \
    fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__,                         \
            hipGetErrorString(decuda_status));                                 \
    exit(1);                                                                   \
  }
