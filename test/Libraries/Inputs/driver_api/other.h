#pragma once

#include <cuda.h>

CUcontext context_of_other_unit();

#ifdef __cuda_cuda_h__
inline const char *name_of(CUresult result) {
  const char *name = "unknown";
  cuGetErrorName(result, &name);
  return name;
}
#endif
