// Takes the place of cudaProfiler.h.
#pragma once

#include "driver.cuh"

#include <cuda_profiler_api.h>

#ifdef __cplusplus
inline CUresult cuProfilerStart() {
  return decuda::driver::run([=] { return cudaProfilerStart(); });
}

inline CUresult cuProfilerStop() {
  return decuda::driver::run([=] { return cudaProfilerStop(); });
}
#endif
