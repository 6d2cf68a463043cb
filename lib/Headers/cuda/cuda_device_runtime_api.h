// The part of the runtime that only device code calls. Functions that both
// sides call are declared once, in cuda_runtime_api.h.
#ifndef __CUDA_DEVICE_RUNTIME_API_H__
#define __CUDA_DEVICE_RUNTIME_API_H__

#include "driver_types.h"

#ifdef __CUDA__

#define cudaStreamTailLaunch ((cudaStream_t)0x3)
#define cudaStreamFireAndForget ((cudaStream_t)0x4)
#define cudaStreamGraphTailLaunch ((cudaStream_t)0x0100000000000000)
#define cudaStreamGraphFireAndForget ((cudaStream_t)0x0200000000000000)
#define cudaStreamGraphFireAndForgetAsSibling ((cudaStream_t)0x0300000000000000)

extern "C" {
__device__ void *cudaGetParameterBuffer(size_t, size_t);
__device__ void *cudaGetParameterBufferV2(void *, dim3, dim3, unsigned int);
__device__ cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3,
                                        unsigned int, cudaStream_t);
__device__ cudaError_t cudaLaunchDeviceV2(void *, cudaStream_t);

__device__ void cudaGridDependencySynchronize(void);
__device__ void cudaTriggerProgrammaticLaunchCompletion(void);

__device__ cudaGraphExec_t cudaGetCurrentGraphExec(void);
__device__ cudaError_t cudaGraphKernelNodeSetEnabled(cudaGraphDeviceNode_t,
                                                     bool);
__device__ cudaError_t cudaGraphKernelNodeSetGridDim(cudaGraphDeviceNode_t,
                                                     dim3);
__device__ cudaError_t cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t,
                                                   size_t, const void *,
                                                   size_t);
__device__ cudaError_t
cudaGraphKernelNodeUpdatesApply(const cudaGraphKernelNodeUpdate *, size_t);
__device__ void cudaGraphSetConditional(cudaGraphConditionalHandle,
                                        unsigned int);
}

template <class T>
__device__ cudaError_t cudaGraphKernelNodeSetParam(cudaGraphDeviceNode_t,
                                                   size_t, const T &);

#endif

#endif
