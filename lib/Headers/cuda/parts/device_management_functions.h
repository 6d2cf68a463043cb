// Devices, versions, errors and logs.
#pragma once

cudaError_t cudaChooseDevice(int *, const struct cudaDeviceProp *);
cudaError_t cudaDeviceCanAccessPeer(int *, int, int);
cudaError_t cudaDeviceDisablePeerAccess(int);
cudaError_t cudaDeviceEnablePeerAccess(int, unsigned int);
cudaError_t
    cudaDeviceFlushGPUDirectRDMAWrites(enum cudaFlushGPUDirectRDMAWritesTarget,
                                       enum cudaFlushGPUDirectRDMAWritesScope);
__host__ __device__ cudaError_t cudaDeviceGetAttribute(int *,
                                                       enum cudaDeviceAttr,
                                                       int);
cudaError_t cudaDeviceGetByPCIBusId(int *, const char *);
__host__ __device__ cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *);
cudaError_t cudaDeviceGetHostAtomicCapabilities(
    unsigned int *, const enum cudaAtomicOperation *, unsigned int, int);
__host__ __device__ cudaError_t cudaDeviceGetLimit(size_t *, enum cudaLimit);
cudaError_t cudaDeviceGetP2PAtomicCapabilities(unsigned int *,
                                               const enum cudaAtomicOperation *,
                                               unsigned int, int, int);
cudaError_t cudaDeviceGetP2PAttribute(int *, enum cudaDeviceP2PAttr, int, int);
cudaError_t cudaDeviceGetPCIBusId(char *, int, int);
__host__ __device__ cudaError_t
cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *);
cudaError_t cudaDeviceGetStreamPriorityRange(int *, int *);
cudaError_t
cudaDeviceGetTexture1DLinearMaxWidth(size_t *,
                                     const struct cudaChannelFormatDesc *, int);
cudaError_t cudaDeviceRegisterAsyncNotification(int, cudaAsyncCallback, void *,
                                                cudaAsyncCallbackHandle_t *);
cudaError_t cudaDeviceReset(void);
cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache);
cudaError_t cudaDeviceSetLimit(enum cudaLimit, size_t);
cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig);
__host__ __device__ cudaError_t cudaDeviceSynchronize(void);
cudaError_t cudaDeviceUnregisterAsyncNotification(int,
                                                  cudaAsyncCallbackHandle_t);
cudaError_t cudaDriverGetVersion(int *);
__host__ __device__ cudaError_t cudaGetDevice(int *);
__host__ __device__ cudaError_t cudaGetDeviceCount(int *);
cudaError_t cudaGetDeviceFlags(unsigned int *);
cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *, int);
__host__ __device__ const char *cudaGetErrorName(cudaError_t);
__host__ __device__ const char *cudaGetErrorString(cudaError_t);
__host__ __device__ cudaError_t cudaGetLastError(void);
cudaError_t cudaInitDevice(int, unsigned int, unsigned int);
cudaError_t cudaLogsCurrent(cudaLogIterator *, unsigned int);
cudaError_t cudaLogsDumpToFile(cudaLogIterator *, const char *, unsigned int);
cudaError_t cudaLogsDumpToMemory(cudaLogIterator *, char *, size_t *,
                                 unsigned int);
cudaError_t cudaLogsRegisterCallback(cudaLogsCallback_t, void *,
                                     cudaLogsCallbackHandle *);
cudaError_t cudaLogsUnregisterCallback(cudaLogsCallbackHandle);
__host__ __device__ cudaError_t cudaPeekAtLastError(void);
__host__ __device__ cudaError_t cudaRuntimeGetVersion(int *);
cudaError_t cudaSetDevice(int);
cudaError_t cudaSetDeviceFlags(unsigned int);
cudaError_t cudaSetValidDevices(int *, int);
