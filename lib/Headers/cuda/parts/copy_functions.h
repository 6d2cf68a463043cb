// Copying and filling memory.
#pragma once

cudaError_t cudaGetSymbolAddress(void **, const void *);
cudaError_t cudaGetSymbolSize(size_t *, const void *);
cudaError_t cudaMemcpy(void *, const void *, size_t, enum cudaMemcpyKind);
cudaError_t cudaMemcpy2D(void *, size_t, const void *, size_t, size_t, size_t,
                         enum cudaMemcpyKind);
cudaError_t cudaMemcpy2DArrayToArray(
    cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t,
    size_t, enum cudaMemcpyKind __DECUDA_DEFAULT(cudaMemcpyDeviceToDevice));
__host__ __device__ cudaError_t
cudaMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t,
                  enum cudaMemcpyKind, cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpy2DFromArray(void *, size_t, cudaArray_const_t, size_t,
                                  size_t, size_t, size_t, enum cudaMemcpyKind);
cudaError_t cudaMemcpy2DFromArrayAsync(void *, size_t, cudaArray_const_t,
                                       size_t, size_t, size_t, size_t,
                                       enum cudaMemcpyKind,
                                       cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpy2DToArray(cudaArray_t, size_t, size_t, const void *,
                                size_t, size_t, size_t, enum cudaMemcpyKind);
cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t, size_t, size_t, const void *,
                                     size_t, size_t, size_t,
                                     enum cudaMemcpyKind,
                                     cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms *);
__host__ __device__ cudaError_t cudaMemcpy3DAsync(
    const struct cudaMemcpy3DParms *, cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpy3DBatchAsync(size_t, struct cudaMemcpy3DBatchOp *,
                                   unsigned long long, cudaStream_t);
cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms *);
cudaError_t cudaMemcpy3DPeerAsync(const struct cudaMemcpy3DPeerParms *,
                                  cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpyArrayToArray(
    cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t,
    enum cudaMemcpyKind __DECUDA_DEFAULT(cudaMemcpyDeviceToDevice));
__host__ __device__ cudaError_t
cudaMemcpyAsync(void *, const void *, size_t, enum cudaMemcpyKind,
                cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpyBatchAsync(void *const *, const void *const *,
                                 const size_t *, size_t,
                                 struct cudaMemcpyAttributes *, size_t *,
                                 size_t, cudaStream_t);
cudaError_t cudaMemcpyFromArray(void *, cudaArray_const_t, size_t, size_t,
                                size_t, enum cudaMemcpyKind);
cudaError_t cudaMemcpyFromArrayAsync(void *, cudaArray_const_t, size_t, size_t,
                                     size_t, enum cudaMemcpyKind,
                                     cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpyFromSymbol(
    void *, const void *, size_t, size_t __DECUDA_DEFAULT(0),
    enum cudaMemcpyKind __DECUDA_DEFAULT(cudaMemcpyDeviceToHost));
cudaError_t cudaMemcpyFromSymbolAsync(void *, const void *, size_t, size_t,
                                      enum cudaMemcpyKind,
                                      cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpyPeer(void *, int, const void *, int, size_t);
cudaError_t cudaMemcpyPeerAsync(void *, int, const void *, int, size_t,
                                cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpyToArray(cudaArray_t, size_t, size_t, const void *, size_t,
                              enum cudaMemcpyKind);
cudaError_t cudaMemcpyToArrayAsync(cudaArray_t, size_t, size_t, const void *,
                                   size_t, enum cudaMemcpyKind,
                                   cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemcpyToSymbol(
    const void *, const void *, size_t, size_t __DECUDA_DEFAULT(0),
    enum cudaMemcpyKind __DECUDA_DEFAULT(cudaMemcpyHostToDevice));
cudaError_t cudaMemcpyToSymbolAsync(const void *, const void *, size_t, size_t,
                                    enum cudaMemcpyKind,
                                    cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemset(void *, int, size_t);
cudaError_t cudaMemset2D(void *, size_t, int, size_t, size_t);
__host__ __device__ cudaError_t cudaMemset2DAsync(
    void *, size_t, int, size_t, size_t, cudaStream_t __DECUDA_DEFAULT(0));
cudaError_t cudaMemset3D(struct cudaPitchedPtr, int, struct cudaExtent);
__host__ __device__ cudaError_t
cudaMemset3DAsync(struct cudaPitchedPtr, int, struct cudaExtent,
                  cudaStream_t __DECUDA_DEFAULT(0));
__host__ __device__ cudaError_t
cudaMemsetAsync(void *, int, size_t, cudaStream_t __DECUDA_DEFAULT(0));
