// Streams, stream capture and events.
#pragma once

cudaError_t cudaCtxResetPersistingL2Cache(void);
cudaError_t cudaEventCreate(cudaEvent_t *);
__host__ __device__ cudaError_t cudaEventCreateWithFlags(cudaEvent_t *,
                                                         unsigned int);
__host__ __device__ cudaError_t cudaEventDestroy(cudaEvent_t);
cudaError_t cudaEventElapsedTime(float *, cudaEvent_t, cudaEvent_t);
cudaError_t cudaEventQuery(cudaEvent_t);
__host__ __device__ cudaError_t
cudaEventRecord(cudaEvent_t, cudaStream_t __DECUDA_DEFAULT(0));
__host__ __device__ cudaError_t
cudaEventRecordWithFlags(cudaEvent_t, cudaStream_t __DECUDA_DEFAULT(0),
                         unsigned int __DECUDA_DEFAULT(0));
cudaError_t cudaEventSynchronize(cudaEvent_t);
cudaError_t cudaStreamAddCallback(cudaStream_t, cudaStreamCallback_t, void *,
                                  unsigned int);
cudaError_t
cudaStreamAttachMemAsync(cudaStream_t, void *, size_t __DECUDA_DEFAULT(0),
                         unsigned int __DECUDA_DEFAULT(cudaMemAttachSingle));
cudaError_t cudaStreamBeginCapture(cudaStream_t, enum cudaStreamCaptureMode);
cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t, cudaGraph_t,
                                          const cudaGraphNode_t *,
                                          const cudaGraphEdgeData *, size_t,
                                          enum cudaStreamCaptureMode);
cudaError_t cudaStreamCopyAttributes(cudaStream_t, cudaStream_t);
cudaError_t cudaStreamCreate(cudaStream_t *);
__host__ __device__ cudaError_t cudaStreamCreateWithFlags(cudaStream_t *,
                                                          unsigned int);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t *, unsigned int, int);
__host__ __device__ cudaError_t cudaStreamDestroy(cudaStream_t);
cudaError_t cudaStreamEndCapture(cudaStream_t, cudaGraph_t *);
cudaError_t cudaStreamGetAttribute(cudaStream_t, cudaLaunchAttributeID,
                                   cudaLaunchAttributeValue *);
cudaError_t cudaStreamGetCaptureInfo(
    cudaStream_t, enum cudaStreamCaptureStatus *,
    unsigned long long *__DECUDA_DEFAULT(0), cudaGraph_t *__DECUDA_DEFAULT(0),
    const cudaGraphNode_t **__DECUDA_DEFAULT(0),
    const cudaGraphEdgeData **__DECUDA_DEFAULT(0), size_t *__DECUDA_DEFAULT(0));
cudaError_t cudaStreamGetDevice(cudaStream_t, int *);
cudaError_t cudaStreamGetFlags(cudaStream_t, unsigned int *);
cudaError_t cudaStreamGetId(cudaStream_t, unsigned long long *);
cudaError_t cudaStreamGetPriority(cudaStream_t, int *);
cudaError_t cudaStreamIsCapturing(cudaStream_t, enum cudaStreamCaptureStatus *);
cudaError_t cudaStreamQuery(cudaStream_t);
cudaError_t cudaStreamSetAttribute(cudaStream_t, cudaLaunchAttributeID,
                                   const cudaLaunchAttributeValue *);
cudaError_t cudaStreamSynchronize(cudaStream_t);
cudaError_t
cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t *,
                                    const cudaGraphEdgeData *, size_t,
                                    unsigned int __DECUDA_DEFAULT(0));
__host__ __device__ cudaError_t cudaStreamWaitEvent(
    cudaStream_t, cudaEvent_t, unsigned int __DECUDA_DEFAULT(0));
cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode *);
