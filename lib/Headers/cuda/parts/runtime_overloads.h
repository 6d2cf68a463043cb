// The C++ overloads of the runtime API: typed pointers, kernels and symbols.
//
// They are static, as the toolkit's are, so that a local type or a lambda may
// be a template argument although there is no definition.
#pragma once

cudaError_t cudaEventCreate(cudaEvent_t *, unsigned int);
cudaError_t cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t,
                                 cudaGraphNode_t *, char *, size_t);
cudaError_t cudaMallocAsync(void **, size_t, cudaMemPool_t, cudaStream_t);
cudaError_t cudaMallocHost(void **, size_t, unsigned int);

template <class T> static cudaError_t cudaHostAlloc(T **, size_t, unsigned int);
template <class T>
static cudaError_t cudaHostGetDevicePointer(T **, void *, unsigned int);
template <class T>
static __host__ __device__ cudaError_t cudaMalloc(T **, size_t);
template <class T>
static cudaError_t cudaMallocAsync(T **, size_t, cudaStream_t);
template <class T>
static cudaError_t cudaMallocAsync(T **, size_t, cudaMemPool_t, cudaStream_t);
template <class T>
static cudaError_t cudaMallocFromPoolAsync(T **, size_t, cudaMemPool_t,
                                           cudaStream_t);
template <class T>
static cudaError_t cudaMallocHost(T **, size_t, unsigned int = 0);
template <class T>
static cudaError_t cudaMallocManaged(T **, size_t,
                                     unsigned int = cudaMemAttachGlobal);
template <class T>
static cudaError_t cudaMallocPitch(T **, size_t *, size_t, size_t);
template <class T>
static cudaError_t cudaStreamAttachMemAsync(cudaStream_t, T *, size_t = 0,
                                            unsigned int = cudaMemAttachSingle);

template <class T>
static cudaError_t
cudaMemDiscardAndPrefetchBatchAsync(T **, size_t *, size_t, cudaMemLocation,
                                    unsigned long long, cudaStream_t);
template <class T>
static cudaError_t
cudaMemDiscardAndPrefetchBatchAsync(T **, size_t *, size_t, cudaMemLocation *,
                                    size_t *, size_t, unsigned long long,
                                    cudaStream_t);
template <class T>
static cudaError_t cudaMemPrefetchBatchAsync(T **, size_t *, size_t,
                                             cudaMemLocation,
                                             unsigned long long, cudaStream_t);
template <class T>
static cudaError_t
cudaMemPrefetchBatchAsync(T **, size_t *, size_t, cudaMemLocation *, size_t *,
                          size_t, unsigned long long, cudaStream_t);
template <class T, class U>
static cudaError_t cudaMemcpyBatchAsync(T *const *, U *const *, const size_t *,
                                        size_t, cudaMemcpyAttributes,
                                        cudaStream_t);
template <class T, class U>
static cudaError_t cudaMemcpyBatchAsync(T *const *, U *const *, const size_t *,
                                        size_t, cudaMemcpyAttributes *,
                                        size_t *, size_t, cudaStream_t);

template <class Kernel>
static cudaError_t cudaLaunchCooperativeKernel(Kernel *, dim3, dim3, void **,
                                               size_t = 0, cudaStream_t = 0);
template <class Kernel>
static cudaError_t cudaLaunchKernel(Kernel *, dim3, dim3, void **, size_t = 0,
                                    cudaStream_t = 0);
template <class... Params, class... Args>
static cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *,
                                      void (*)(Params...), Args &&...);
template <class... Args>
static cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *, cudaKernel_t,
                                      Args &&...);

template <class Kernel>
static cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *, Kernel *,
                                                             int, int);
template <class KernelPointer>
static __host__ __device__ cudaError_t
cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *, KernelPointer, int,
                                              size_t);
template <class KernelPointer>
static __host__ __device__ cudaError_t
cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, KernelPointer,
                                                       int, size_t,
                                                       unsigned int);
template <class Kernel>
static cudaError_t cudaOccupancyMaxActiveClusters(int *, Kernel *,
                                                  const cudaLaunchConfig_t *);
template <class KernelPointer>
static __host__ __device__ cudaError_t cudaOccupancyMaxPotentialBlockSize(
    int *, int *, KernelPointer, size_t = 0, int = 0);
template <class SizeFunction, class KernelPointer>
static __host__ __device__ cudaError_t
cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *, int *, KernelPointer,
                                               SizeFunction, int = 0);
template <class SizeFunction, class KernelPointer>
static __host__ __device__ cudaError_t
cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int *, int *,
                                                        KernelPointer,
                                                        SizeFunction, int = 0,
                                                        unsigned int = 0);
template <class KernelPointer>
static __host__ __device__ cudaError_t
cudaOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, KernelPointer,
                                            size_t = 0, int = 0,
                                            unsigned int = 0);
template <class Kernel>
static cudaError_t
cudaOccupancyMaxPotentialClusterSize(int *, Kernel *,
                                     const cudaLaunchConfig_t *);

#ifdef __CUDA__
#include "symbol_overloads.h"
#endif
