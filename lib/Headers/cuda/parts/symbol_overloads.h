// The C++ overloads that only CUDA mode has. Most take a device variable or a
// kernel by name.
#pragma once

template <class Symbol>
static cudaError_t cudaGetSymbolAddress(void **, const Symbol &);
template <class Symbol>
static cudaError_t cudaGetSymbolSize(size_t *, const Symbol &);
template <class Symbol>
static cudaError_t
cudaMemcpyFromSymbol(void *, const Symbol &, size_t, size_t = 0,
                     cudaMemcpyKind = cudaMemcpyDeviceToHost);
template <class Symbol>
static cudaError_t
cudaMemcpyFromSymbolAsync(void *, const Symbol &, size_t, size_t = 0,
                          cudaMemcpyKind = cudaMemcpyDeviceToHost,
                          cudaStream_t = 0);
template <class Symbol>
static cudaError_t cudaMemcpyToSymbol(const Symbol &, const void *, size_t,
                                      size_t = 0,
                                      cudaMemcpyKind = cudaMemcpyHostToDevice);
template <class Symbol>
static cudaError_t
cudaMemcpyToSymbolAsync(const Symbol &, const void *, size_t, size_t = 0,
                        cudaMemcpyKind = cudaMemcpyHostToDevice,
                        cudaStream_t = 0);

template <class Symbol>
static cudaError_t cudaGraphAddMemcpyNodeFromSymbol(
    cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, void *,
    const Symbol &, size_t, size_t, cudaMemcpyKind);
template <class Symbol>
static cudaError_t
cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *, cudaGraph_t,
                               const cudaGraphNode_t *, size_t, const Symbol &,
                               const void *, size_t, size_t, cudaMemcpyKind);
template <class Symbol>
static cudaError_t
cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t, cudaGraphNode_t,
                                           void *, const Symbol &, size_t,
                                           size_t, cudaMemcpyKind);
template <class Symbol>
static cudaError_t
cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t, cudaGraphNode_t,
                                         const Symbol &, const void *, size_t,
                                         size_t, cudaMemcpyKind);
template <class Symbol>
static cudaError_t
cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t, void *, const Symbol &,
                                       size_t, size_t, cudaMemcpyKind);
template <class Symbol>
static cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t,
                                                        const Symbol &,
                                                        const void *, size_t,
                                                        size_t, cudaMemcpyKind);
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphNode_t *,
                                cudaGraphExecUpdateResult *);
template <class T>
static cudaError_t cudaUserObjectCreate(cudaUserObject_t *, T *, unsigned int,
                                        unsigned int);
template <class T>
static cudaError_t cudaUserObjectCreate(cudaUserObject_t *, T *, unsigned int,
                                        cudaUserObjectFlags);

template <class Kernel>
static __host__ __device__ cudaError_t
cudaFuncGetAttributes(cudaFuncAttributes *, Kernel *);
template <class Kernel>
static cudaError_t cudaFuncGetName(const char **, Kernel *);
template <class Kernel>
static cudaError_t cudaFuncSetAttribute(Kernel *, cudaFuncAttribute, int);
template <class Kernel>
static cudaError_t cudaFuncSetCacheConfig(Kernel *, cudaFuncCache);
template <class Kernel>
static cudaError_t cudaFuncSetSharedMemConfig(Kernel *, cudaSharedMemConfig);
template <class Kernel>
static cudaError_t cudaGetKernel(cudaKernel_t *, Kernel *);

template <class T>
static cudaError_t cudaLibraryGetGlobal(T **, size_t *, cudaLibrary_t,
                                        const char *);
template <class T>
static cudaError_t cudaLibraryGetManaged(T **, size_t *, cudaLibrary_t,
                                         const char *);
template <class T>
static cudaError_t cudaLibraryGetUnifiedFunction(T **, cudaLibrary_t,
                                                 const char *);
