// The driver API's streams and events, which are the runtime's.
#pragma once

#include "devices.cuh"

#include <cuda.h>

typedef void (*CUhostFn)(void *);
typedef void (*CUstreamCallback)(CUstream, CUresult, void *);

#define CU_STREAM_LEGACY cudaStreamLegacy
#define CU_STREAM_PER_THREAD cudaStreamPerThread

enum CUstream_flags { CU_STREAM_DEFAULT, CU_STREAM_NON_BLOCKING };
enum CUevent_flags {
  CU_EVENT_DEFAULT,
  CU_EVENT_BLOCKING_SYNC,
  CU_EVENT_DISABLE_TIMING
};
enum CUevent_wait_flags { CU_EVENT_WAIT_DEFAULT };
enum CUevent_record_flags { CU_EVENT_RECORD_DEFAULT };

namespace decuda {
namespace driver {

struct Callback {
  CUstreamCallback function;
  void *data;
};

inline void call_back(cudaStream_t stream, cudaError_t status, void *held) {
  Callback *callback = static_cast<Callback *>(held);
  callback->function(stream, result_of(status), callback->data);
  delete callback;
}

} // namespace driver
} // namespace decuda

inline CUresult cuStreamCreate(CUstream *stream, unsigned flags) {
  return decuda::driver::run(
      [=] { return cudaStreamCreateWithFlags(stream, flags); });
}

inline CUresult cuStreamCreateWithPriority(CUstream *stream, unsigned flags,
                                           int priority) {
  return decuda::driver::run(
      [=] { return cudaStreamCreateWithPriority(stream, flags, priority); });
}

inline CUresult cuStreamGetPriority(CUstream stream, int *priority) {
  return decuda::driver::run(
      [=] { return cudaStreamGetPriority(stream, priority); });
}

inline CUresult cuStreamGetFlags(CUstream stream, unsigned *flags) {
  return decuda::driver::run([=] { return cudaStreamGetFlags(stream, flags); });
}

inline CUresult cuStreamWaitEvent(CUstream stream, CUevent event,
                                  unsigned flags) {
  return decuda::driver::run(
      [=] { return cudaStreamWaitEvent(stream, event, flags); });
}

inline CUresult cuStreamQuery(CUstream stream) {
  return decuda::driver::run([=] { return cudaStreamQuery(stream); });
}

inline CUresult cuStreamSynchronize(CUstream stream) {
  return decuda::driver::run([=] { return cudaStreamSynchronize(stream); });
}

inline CUresult cuStreamDestroy(CUstream stream) {
  return decuda::driver::run([=] { return cudaStreamDestroy(stream); });
}

inline CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function,
                                 void *data) {
  return decuda::driver::run(
      [=] { return cudaLaunchHostFunc(stream, function, data); });
}

inline CUresult cuStreamAddCallback(CUstream stream, CUstreamCallback function,
                                    void *data, unsigned flags) {
  if (!function)
    return CUDA_ERROR_INVALID_VALUE;
  decuda::driver::Callback *callback =
      new decuda::driver::Callback{function, data};
  const CUresult result = decuda::driver::run([=] {
    return cudaStreamAddCallback(stream, decuda::driver::call_back, callback,
                                 flags);
  });
  if (result != CUDA_SUCCESS)
    delete callback;
  return result;
}

inline CUresult cuEventCreate(CUevent *event, unsigned flags) {
  return decuda::driver::run(
      [=] { return cudaEventCreateWithFlags(event, flags); });
}

inline CUresult cuEventRecord(CUevent event, CUstream stream) {
  return decuda::driver::run([=] { return cudaEventRecord(event, stream); });
}

inline CUresult cuEventRecordWithFlags(CUevent event, CUstream stream,
                                       unsigned flags) {
  return decuda::driver::run(
      [=] { return cudaEventRecordWithFlags(event, stream, flags); });
}

inline CUresult cuEventQuery(CUevent event) {
  return decuda::driver::run([=] { return cudaEventQuery(event); });
}

inline CUresult cuEventSynchronize(CUevent event) {
  return decuda::driver::run([=] { return cudaEventSynchronize(event); });
}

inline CUresult cuEventElapsedTime(float *milliseconds, CUevent start,
                                   CUevent end) {
  return decuda::driver::run(
      [=] { return cudaEventElapsedTime(milliseconds, start, end); });
}

inline CUresult cuEventDestroy(CUevent event) {
  return decuda::driver::run([=] { return cudaEventDestroy(event); });
}
