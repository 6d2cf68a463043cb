// HIP's host functions. Device memory is host memory, and no work is deferred,
// so streams and events have nothing to do.
#pragma once

#include "../simulator.h"

#include <cstdlib>
#include <cstring>

#define HIP_VERSION_MAJOR 5
#define HIP_VERSION_MINOR 2
#define HIP_VERSION 50221153
#define HIP_SYMBOL(symbol) symbol

enum hipError_t {
  hipSuccess = 0,
  hipErrorInvalidValue = 1,
  hipErrorOutOfMemory = 2,
  hipErrorMemoryAllocation = 2,
  hipErrorInvalidConfiguration = 9,
  hipErrorInvalidDevice = 101,
  hipErrorNotReady = 600,
};

enum hipMemcpyKind {
  hipMemcpyHostToHost,
  hipMemcpyHostToDevice,
  hipMemcpyDeviceToHost,
  hipMemcpyDeviceToDevice,
  hipMemcpyDefault,
};

enum hipDeviceAttribute_t {
  hipDeviceAttributeMaxThreadsPerBlock,
  hipDeviceAttributeWarpSize
};

enum {
  hipHostMallocDefault = 0,
  hipMemAttachGlobal = 1,
  hipEventDisableTiming = 2
};

using hipStream_t = struct ihipStream_t *;
using hipEvent_t = struct ihipEvent_t *;

struct hipDeviceProp_t {
  char name[256];
  size_t totalGlobalMem, sharedMemPerBlock;
  int warpSize, maxThreadsPerBlock, multiProcessorCount;
};

namespace simulator {

inline hipError_t LastError = hipSuccess;
inline hipError_t report(hipError_t Error) { return LastError = Error; }

} // namespace simulator

inline hipError_t hipPeekAtLastError() { return simulator::LastError; }

inline hipError_t hipGetLastError() {
  const hipError_t Error = simulator::LastError;
  simulator::LastError = hipSuccess;
  return Error;
}

inline const char *hipGetErrorString(hipError_t Error) {
  return Error == hipSuccess ? "no error" : "an error";
}

inline hipError_t hipGetDeviceCount(int *Count) {
  *Count = 1;
  return hipSuccess;
}
inline hipError_t hipGetDevice(int *Device) {
  *Device = 0;
  return hipSuccess;
}

inline hipError_t hipSetDevice(int Device) {
  return Device == 0 ? hipSuccess : simulator::report(hipErrorInvalidDevice);
}

inline hipError_t hipGetDeviceProperties(hipDeviceProp_t *Properties,
                                         int Device) {
  *Properties = {"Simulated GPU", 1 << 30, 64 << 10, warpSize, 1024, 1};
  return hipSetDevice(Device);
}

inline hipError_t
hipDeviceGetAttribute(int *Value, hipDeviceAttribute_t Attribute, int Device) {
  *Value = Attribute == hipDeviceAttributeWarpSize ? warpSize : 1024;
  return hipSetDevice(Device);
}

inline hipError_t hipDeviceSynchronize() { return hipSuccess; }
inline hipError_t hipDeviceReset() { return hipSuccess; }

// New memory is not zero, so that a missing write shows.
template <class T> hipError_t hipMalloc(T **Pointer, size_t Bytes) {
  void *Memory = std::aligned_alloc(256, (Bytes / 256 + 1) * 256);
  if (!Memory)
    return simulator::report(hipErrorOutOfMemory);
  *Pointer = static_cast<T *>(std::memset(Memory, 0xcd, Bytes));
  return hipSuccess;
}

template <class T>
hipError_t hipHostMalloc(T **Pointer, size_t Bytes, unsigned = 0) {
  return hipMalloc(Pointer, Bytes);
}
template <class T>
hipError_t hipMallocManaged(T **Pointer, size_t Bytes, unsigned = 0) {
  return hipMalloc(Pointer, Bytes);
}

inline hipError_t hipFree(void *Pointer) {
  std::free(Pointer);
  return hipSuccess;
}
inline hipError_t hipHostFree(void *Pointer) { return hipFree(Pointer); }

inline hipError_t hipMemset(void *To, int Byte, size_t Bytes) {
  std::memset(To, Byte, Bytes);
  return hipSuccess;
}

inline hipError_t hipMemcpy(void *To, const void *From, size_t Bytes,
                            hipMemcpyKind) {
  std::memmove(To, From, Bytes);
  return hipSuccess;
}

inline hipError_t hipMemcpyAsync(void *To, const void *From, size_t Bytes,
                                 hipMemcpyKind Kind, hipStream_t = nullptr) {
  return hipMemcpy(To, From, Bytes, Kind);
}

template <class T>
hipError_t hipMemcpyToSymbol(T &Symbol, const void *From, size_t Bytes,
                             size_t Offset = 0,
                             hipMemcpyKind Kind = hipMemcpyHostToDevice) {
  if (Offset + Bytes > sizeof(T))
    return simulator::report(hipErrorInvalidValue);
  return hipMemcpy(reinterpret_cast<char *>(&Symbol) + Offset, From, Bytes,
                   Kind);
}

template <class T>
hipError_t hipMemcpyFromSymbol(void *To, const T &Symbol, size_t Bytes,
                               size_t Offset = 0,
                               hipMemcpyKind Kind = hipMemcpyDeviceToHost) {
  if (Offset + Bytes > sizeof(T))
    return simulator::report(hipErrorInvalidValue);
  return hipMemcpy(To, reinterpret_cast<const char *>(&Symbol) + Offset, Bytes,
                   Kind);
}

inline hipError_t hipStreamCreate(hipStream_t *Stream) {
  return hipMalloc(Stream, 1);
}
inline hipError_t hipStreamDestroy(hipStream_t Stream) {
  return hipFree(Stream);
}
inline hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }
inline hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned) {
  return hipSuccess;
}

inline hipError_t hipEventCreate(hipEvent_t *Event) {
  return hipMalloc(Event, 1);
}
inline hipError_t hipEventCreateWithFlags(hipEvent_t *Event, unsigned) {
  return hipEventCreate(Event);
}
inline hipError_t hipEventDestroy(hipEvent_t Event) { return hipFree(Event); }
inline hipError_t hipEventRecord(hipEvent_t, hipStream_t = nullptr) {
  return hipSuccess;
}
inline hipError_t hipEventSynchronize(hipEvent_t) { return hipSuccess; }

inline hipError_t hipEventElapsedTime(float *Milliseconds, hipEvent_t,
                                      hipEvent_t) {
  *Milliseconds = 1;
  return hipSuccess;
}
