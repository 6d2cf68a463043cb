// Runtime functions and signatures of CUDA 8 to 12 that later releases dropped.
// Needs cuda_runtime_api.h, ours or a toolkit's, and parses as C and C++.
#ifndef __DECUDA_LEGACY_RUNTIME_H__
#define __DECUDA_LEGACY_RUNTIME_H__

#ifdef __cplusplus
#define __DECUDA_LEGACY_DEFAULT(value) = value
#define __DECUDA_LEGACY_OVERLOAD extern "C++"
extern "C" {
#else
#define __DECUDA_LEGACY_DEFAULT(value)
#define __DECUDA_LEGACY_OVERLOAD __attribute__((overloadable))
#endif

// Dropped by CUDA 10.1. With no toolkit in sight, Clang calls the first for
// <<<...>>>, in device code too.
__host__ __device__ cudaError_t
cudaConfigureCall(dim3, dim3, size_t __DECUDA_LEGACY_DEFAULT(0),
                  cudaStream_t __DECUDA_LEGACY_DEFAULT(0));
cudaError_t cudaLaunch(const void *);
cudaError_t cudaSetupArgument(const void *, size_t, size_t);

#if CUDART_VERSION >= 12000
enum cudaOutputMode { cudaKeyValuePair, cudaCSV };
typedef enum cudaOutputMode cudaOutputMode_t;
cudaError_t cudaProfilerInitialize(const char *, const char *,
                                   cudaOutputMode_t);

#ifndef __cplusplus
// C++ still has these two.
__DECUDA_LEGACY_OVERLOAD cudaError_t
cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphNode_t *,
                    enum cudaGraphExecUpdateResult *);
__DECUDA_LEGACY_OVERLOAD cudaError_t cudaGraphInstantiate(cudaGraphExec_t *,
                                                          cudaGraph_t,
                                                          cudaGraphNode_t *,
                                                          char *, size_t);
#endif
#endif

#if CUDART_VERSION >= 13000
cudaError_t cudaThreadExit(void);
cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache *);
cudaError_t cudaThreadGetLimit(size_t *, enum cudaLimit);
cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache);
cudaError_t cudaThreadSetLimit(enum cudaLimit, size_t);
cudaError_t cudaThreadSynchronize(void);

cudaError_t cudaSetDoubleForDevice(double *);
cudaError_t cudaSetDoubleForHost(double *);

#define cudaCooperativeLaunchMultiDeviceNoPreSync 0x01
#define cudaCooperativeLaunchMultiDeviceNoPostSync 0x02

struct cudaLaunchParams {
  void *func;
  dim3 gridDim;
  dim3 blockDim;
  void **args;
  size_t sharedMem;
  cudaStream_t stream;
};

cudaError_t
cudaLaunchCooperativeKernelMultiDevice(struct cudaLaunchParams *, unsigned int,
                                       unsigned int __DECUDA_LEGACY_DEFAULT(0));

// CUDA 13 gave the plain names to the signatures that had a suffix.
cudaError_t cudaMemAdvise_v2(const void *, size_t, enum cudaMemoryAdvise,
                             struct cudaMemLocation);
cudaError_t cudaMemPrefetchAsync_v2(const void *, size_t,
                                    struct cudaMemLocation, unsigned int,
                                    cudaStream_t __DECUDA_LEGACY_DEFAULT(0));
cudaError_t
cudaStreamGetCaptureInfo_v2(cudaStream_t, enum cudaStreamCaptureStatus *,
                            unsigned long long *__DECUDA_LEGACY_DEFAULT(0),
                            cudaGraph_t *__DECUDA_LEGACY_DEFAULT(0),
                            const cudaGraphNode_t **__DECUDA_LEGACY_DEFAULT(0),
                            size_t *__DECUDA_LEGACY_DEFAULT(0));

__DECUDA_LEGACY_OVERLOAD cudaError_t cudaGraphAddDependencies(
    cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, size_t);
__DECUDA_LEGACY_OVERLOAD cudaError_t
cudaGraphAddNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *,
                 size_t, struct cudaGraphNodeParams *);
__DECUDA_LEGACY_OVERLOAD cudaError_t cudaGraphGetEdges(cudaGraph_t,
                                                       cudaGraphNode_t *,
                                                       cudaGraphNode_t *,
                                                       size_t *);
__DECUDA_LEGACY_OVERLOAD cudaError_t
cudaGraphNodeGetDependencies(cudaGraphNode_t, cudaGraphNode_t *, size_t *);
__DECUDA_LEGACY_OVERLOAD cudaError_t
cudaGraphNodeGetDependentNodes(cudaGraphNode_t, cudaGraphNode_t *, size_t *);
__DECUDA_LEGACY_OVERLOAD cudaError_t cudaGraphRemoveDependencies(
    cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *, size_t);
__DECUDA_LEGACY_OVERLOAD cudaError_t cudaMemAdvise(const void *, size_t,
                                                   enum cudaMemoryAdvise, int);
__DECUDA_LEGACY_OVERLOAD cudaError_t cudaMemPrefetchAsync(
    const void *, size_t, int, cudaStream_t __DECUDA_LEGACY_DEFAULT(0));
__DECUDA_LEGACY_OVERLOAD cudaError_t
cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t *, size_t,
                                    unsigned int __DECUDA_LEGACY_DEFAULT(0));

#ifdef __cplusplus
// A template, so that a null last argument picks the current signature.
extern "C++" template <class = void>
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t, cudaStreamCaptureStatus *,
                                     unsigned long long *, cudaGraph_t *,
                                     const cudaGraphNode_t **, size_t *);
#endif
#endif

#ifdef __cplusplus
}

template <class Kernel> cudaError_t cudaLaunch(Kernel *);
#endif

#endif
