// Takes the place of nvToolsExtCudaRt.h and nvToolsExtCuda.h. No target's
// profiler takes these names. This file is C as well as C++.
#pragma once

#include "nvtx.cuh"

#include <cuda_runtime.h>

static inline void nvtxNameCudaDeviceA(int device, const char *text) {
  (void)device;
  (void)text;
}

static inline void nvtxNameCudaStreamA(cudaStream_t stream, const char *text) {
  (void)stream;
  (void)text;
}

static inline void nvtxNameCudaEventA(cudaEvent_t event, const char *text) {
  (void)event;
  (void)text;
}

static inline void nvtxNameCuContextA(const void *context, const char *text) {
  (void)context;
  (void)text;
}

#define nvtxNameCuContext nvtxNameCuContextA
#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCuDevice nvtxNameCudaDeviceA
#define nvtxNameCuDeviceA nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCuStream nvtxNameCudaStreamA
#define nvtxNameCuStreamA nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA
#define nvtxNameCuEvent nvtxNameCudaEventA
#define nvtxNameCuEventA nvtxNameCudaEventA
