// In CUDA an error stays the last one until it is asked for. Before ROCm 7, the
// next call that succeeds clears it. So each call first puts it aside.
#pragma once

#include <hip/hip_runtime.h>

#if HIP_VERSION_MAJOR < 7

#ifdef __cplusplus
#define DECUDA_THREAD_VARIABLE thread_local
#else
#define DECUDA_THREAD_VARIABLE __thread
#endif

// Weak, so that all files of a program share it, in C and in C++.
// NOLINTNEXTLINE(misc-definitions-in-headers)
__attribute__((weak)) DECUDA_THREAD_VARIABLE hipError_t decuda_last_error;

static inline hipError_t decuda_peek_error(void) {
  const hipError_t newest = hipGetLastError();
  // "Not ready" is only an answer.
  if (newest != hipSuccess && newest != hipErrorNotReady)
    decuda_last_error = newest;
  return decuda_last_error;
}

static inline hipError_t decuda_take_error(void) {
  const hipError_t last = decuda_peek_error();
  decuda_last_error = hipSuccess;
  return last;
}

// A call may follow "::", so its macro has to start with a name.
static inline hipError_t decuda_result(hipError_t code) { return code; }

#define hipGetLastError() decuda_take_error()
#define hipPeekAtLastError() decuda_peek_error()
#define DECUDA_CALL(name, ...)                                                 \
  decuda_result((decuda_peek_error(), name(__VA_ARGS__)))

// Clang turns the chevrons of a launch into a call that no macro can reach, but
// HIP's macro for a launch passes on to this one. The chevrons are split, or
// PyTorch's hipify would turn them back into that macro.
// clang-format off
#ifdef hipLaunchKernelGGLInternal
#undef hipLaunchKernelGGLInternal
#define hipLaunchKernelGGLInternal(kernel, grid, block, bytes, stream, ...)    \
  do {                                                                         \
    decuda_peek_error();                                                       \
    kernel<<\
<(grid), (block), (bytes), (stream)>>>(__VA_ARGS__);                           \
  } while (0)
#endif

#define hipBindTexture(...) DECUDA_CALL(hipBindTexture, __VA_ARGS__)
#define hipBindTexture2D(...) DECUDA_CALL(hipBindTexture2D, __VA_ARGS__)
#define hipBindTextureToArray(...) DECUDA_CALL(hipBindTextureToArray, __VA_ARGS__)
#define hipBindTextureToMipmappedArray(...) DECUDA_CALL(hipBindTextureToMipmappedArray, __VA_ARGS__)
#define hipConfigureCall(...) DECUDA_CALL(hipConfigureCall, __VA_ARGS__)
#define hipCreateSurfaceObject(...) DECUDA_CALL(hipCreateSurfaceObject, __VA_ARGS__)
#define hipCreateTextureObject(...) DECUDA_CALL(hipCreateTextureObject, __VA_ARGS__)
#define hipCtxCreate(...) DECUDA_CALL(hipCtxCreate, __VA_ARGS__)
#define hipCtxDestroy(...) DECUDA_CALL(hipCtxDestroy, __VA_ARGS__)
#define hipCtxPopCurrent(...) DECUDA_CALL(hipCtxPopCurrent, __VA_ARGS__)
#define hipCtxPushCurrent(...) DECUDA_CALL(hipCtxPushCurrent, __VA_ARGS__)
#define hipCtxSetCurrent(...) DECUDA_CALL(hipCtxSetCurrent, __VA_ARGS__)
#define hipDestroyExternalMemory(...) DECUDA_CALL(hipDestroyExternalMemory, __VA_ARGS__)
#define hipDestroyExternalSemaphore(...) DECUDA_CALL(hipDestroyExternalSemaphore, __VA_ARGS__)
#define hipDestroySurfaceObject(...) DECUDA_CALL(hipDestroySurfaceObject, __VA_ARGS__)
#define hipDestroyTextureObject(...) DECUDA_CALL(hipDestroyTextureObject, __VA_ARGS__)
#define hipDeviceCanAccessPeer(...) DECUDA_CALL(hipDeviceCanAccessPeer, __VA_ARGS__)
#define hipDeviceDisablePeerAccess(...) DECUDA_CALL(hipDeviceDisablePeerAccess, __VA_ARGS__)
#define hipDeviceEnablePeerAccess(...) DECUDA_CALL(hipDeviceEnablePeerAccess, __VA_ARGS__)
#define hipDeviceGetAttribute(...) DECUDA_CALL(hipDeviceGetAttribute, __VA_ARGS__)
#define hipDeviceGetByPCIBusId(...) DECUDA_CALL(hipDeviceGetByPCIBusId, __VA_ARGS__)
#define hipDeviceGetCacheConfig(...) DECUDA_CALL(hipDeviceGetCacheConfig, __VA_ARGS__)
#define hipDeviceGetDefaultMemPool(...) DECUDA_CALL(hipDeviceGetDefaultMemPool, __VA_ARGS__)
#define hipDeviceGetLimit(...) DECUDA_CALL(hipDeviceGetLimit, __VA_ARGS__)
#define hipDeviceGetMemPool(...) DECUDA_CALL(hipDeviceGetMemPool, __VA_ARGS__)
#define hipDeviceGetP2PAttribute(...) DECUDA_CALL(hipDeviceGetP2PAttribute, __VA_ARGS__)
#define hipDeviceGetPCIBusId(...) DECUDA_CALL(hipDeviceGetPCIBusId, __VA_ARGS__)
#define hipDeviceGetSharedMemConfig(...) DECUDA_CALL(hipDeviceGetSharedMemConfig, __VA_ARGS__)
#define hipDeviceReset(...) DECUDA_CALL(hipDeviceReset, __VA_ARGS__)
#define hipDeviceSetCacheConfig(...) DECUDA_CALL(hipDeviceSetCacheConfig, __VA_ARGS__)
#define hipDeviceSetMemPool(...) DECUDA_CALL(hipDeviceSetMemPool, __VA_ARGS__)
#define hipDeviceSetSharedMemConfig(...) DECUDA_CALL(hipDeviceSetSharedMemConfig, __VA_ARGS__)
#define hipDeviceSynchronize(...) DECUDA_CALL(hipDeviceSynchronize, __VA_ARGS__)
#define hipDriverGetVersion(...) DECUDA_CALL(hipDriverGetVersion, __VA_ARGS__)
#define hipEventCreate(...) DECUDA_CALL(hipEventCreate, __VA_ARGS__)
#define hipEventCreateWithFlags(...) DECUDA_CALL(hipEventCreateWithFlags, __VA_ARGS__)
#define hipEventDestroy(...) DECUDA_CALL(hipEventDestroy, __VA_ARGS__)
#define hipEventElapsedTime(...) DECUDA_CALL(hipEventElapsedTime, __VA_ARGS__)
#define hipEventQuery(...) DECUDA_CALL(hipEventQuery, __VA_ARGS__)
#define hipEventSynchronize(...) DECUDA_CALL(hipEventSynchronize, __VA_ARGS__)
#define hipExternalMemoryGetMappedBuffer(...) DECUDA_CALL(hipExternalMemoryGetMappedBuffer, __VA_ARGS__)
#define hipFree(...) DECUDA_CALL(hipFree, __VA_ARGS__)
#define hipFreeArray(...) DECUDA_CALL(hipFreeArray, __VA_ARGS__)
#define hipFreeAsync(...) DECUDA_CALL(hipFreeAsync, __VA_ARGS__)
#define hipFreeMipmappedArray(...) DECUDA_CALL(hipFreeMipmappedArray, __VA_ARGS__)
#define hipFuncGetAttributes(...) DECUDA_CALL(hipFuncGetAttributes, __VA_ARGS__)
#define hipFuncSetAttribute(...) DECUDA_CALL(hipFuncSetAttribute, __VA_ARGS__)
#define hipFuncSetCacheConfig(...) DECUDA_CALL(hipFuncSetCacheConfig, __VA_ARGS__)
#define hipFuncSetSharedMemConfig(...) DECUDA_CALL(hipFuncSetSharedMemConfig, __VA_ARGS__)
#define hipGLGetDevices(...) DECUDA_CALL(hipGLGetDevices, __VA_ARGS__)
#define hipGetChannelDesc(...) DECUDA_CALL(hipGetChannelDesc, __VA_ARGS__)
#define hipGetDevice(...) DECUDA_CALL(hipGetDevice, __VA_ARGS__)
#define hipGetDeviceCount(...) DECUDA_CALL(hipGetDeviceCount, __VA_ARGS__)
#define hipGetDeviceFlags(...) DECUDA_CALL(hipGetDeviceFlags, __VA_ARGS__)
#define hipGetMipmappedArrayLevel(...) DECUDA_CALL(hipGetMipmappedArrayLevel, __VA_ARGS__)
#define hipGetSymbolAddress(...) DECUDA_CALL(hipGetSymbolAddress, __VA_ARGS__)
#define hipGetSymbolSize(...) DECUDA_CALL(hipGetSymbolSize, __VA_ARGS__)
#define hipGetTextureAlignmentOffset(...) DECUDA_CALL(hipGetTextureAlignmentOffset, __VA_ARGS__)
#define hipGetTextureObjectResourceDesc(...) DECUDA_CALL(hipGetTextureObjectResourceDesc, __VA_ARGS__)
#define hipGetTextureObjectResourceViewDesc(...) DECUDA_CALL(hipGetTextureObjectResourceViewDesc, __VA_ARGS__)
#define hipGetTextureObjectTextureDesc(...) DECUDA_CALL(hipGetTextureObjectTextureDesc, __VA_ARGS__)
#define hipGraphAddChildGraphNode(...) DECUDA_CALL(hipGraphAddChildGraphNode, __VA_ARGS__)
#define hipGraphAddDependencies(...) DECUDA_CALL(hipGraphAddDependencies, __VA_ARGS__)
#define hipGraphAddEmptyNode(...) DECUDA_CALL(hipGraphAddEmptyNode, __VA_ARGS__)
#define hipGraphAddEventWaitNode(...) DECUDA_CALL(hipGraphAddEventWaitNode, __VA_ARGS__)
#define hipGraphAddHostNode(...) DECUDA_CALL(hipGraphAddHostNode, __VA_ARGS__)
#define hipGraphAddKernelNode(...) DECUDA_CALL(hipGraphAddKernelNode, __VA_ARGS__)
#define hipGraphChildGraphNodeGetGraph(...) DECUDA_CALL(hipGraphChildGraphNodeGetGraph, __VA_ARGS__)
#define hipGraphClone(...) DECUDA_CALL(hipGraphClone, __VA_ARGS__)
#define hipGraphCreate(...) DECUDA_CALL(hipGraphCreate, __VA_ARGS__)
#define hipGraphDestroy(...) DECUDA_CALL(hipGraphDestroy, __VA_ARGS__)
#define hipGraphDestroyNode(...) DECUDA_CALL(hipGraphDestroyNode, __VA_ARGS__)
#define hipGraphEventWaitNodeGetEvent(...) DECUDA_CALL(hipGraphEventWaitNodeGetEvent, __VA_ARGS__)
#define hipGraphEventWaitNodeSetEvent(...) DECUDA_CALL(hipGraphEventWaitNodeSetEvent, __VA_ARGS__)
#define hipGraphExecChildGraphNodeSetParams(...) DECUDA_CALL(hipGraphExecChildGraphNodeSetParams, __VA_ARGS__)
#define hipGraphExecDestroy(...) DECUDA_CALL(hipGraphExecDestroy, __VA_ARGS__)
#define hipGraphExecEventWaitNodeSetEvent(...) DECUDA_CALL(hipGraphExecEventWaitNodeSetEvent, __VA_ARGS__)
#define hipGraphExecHostNodeSetParams(...) DECUDA_CALL(hipGraphExecHostNodeSetParams, __VA_ARGS__)
#define hipGraphExecKernelNodeSetParams(...) DECUDA_CALL(hipGraphExecKernelNodeSetParams, __VA_ARGS__)
#define hipGraphExecUpdate(...) DECUDA_CALL(hipGraphExecUpdate, __VA_ARGS__)
#define hipGraphGetEdges(...) DECUDA_CALL(hipGraphGetEdges, __VA_ARGS__)
#define hipGraphGetNodes(...) DECUDA_CALL(hipGraphGetNodes, __VA_ARGS__)
#define hipGraphGetRootNodes(...) DECUDA_CALL(hipGraphGetRootNodes, __VA_ARGS__)
#define hipGraphHostNodeGetParams(...) DECUDA_CALL(hipGraphHostNodeGetParams, __VA_ARGS__)
#define hipGraphHostNodeSetParams(...) DECUDA_CALL(hipGraphHostNodeSetParams, __VA_ARGS__)
#define hipGraphInstantiate(...) DECUDA_CALL(hipGraphInstantiate, __VA_ARGS__)
#define hipGraphInstantiateWithFlags(...) DECUDA_CALL(hipGraphInstantiateWithFlags, __VA_ARGS__)
#define hipGraphKernelNodeGetAttribute(...) DECUDA_CALL(hipGraphKernelNodeGetAttribute, __VA_ARGS__)
#define hipGraphKernelNodeGetParams(...) DECUDA_CALL(hipGraphKernelNodeGetParams, __VA_ARGS__)
#define hipGraphKernelNodeSetAttribute(...) DECUDA_CALL(hipGraphKernelNodeSetAttribute, __VA_ARGS__)
#define hipGraphKernelNodeSetParams(...) DECUDA_CALL(hipGraphKernelNodeSetParams, __VA_ARGS__)
#define hipGraphNodeFindInClone(...) DECUDA_CALL(hipGraphNodeFindInClone, __VA_ARGS__)
#define hipGraphNodeGetDependencies(...) DECUDA_CALL(hipGraphNodeGetDependencies, __VA_ARGS__)
#define hipGraphNodeGetDependentNodes(...) DECUDA_CALL(hipGraphNodeGetDependentNodes, __VA_ARGS__)
#define hipGraphNodeGetType(...) DECUDA_CALL(hipGraphNodeGetType, __VA_ARGS__)
#define hipGraphRemoveDependencies(...) DECUDA_CALL(hipGraphRemoveDependencies, __VA_ARGS__)
#define hipGraphicsGLRegisterBuffer(...) DECUDA_CALL(hipGraphicsGLRegisterBuffer, __VA_ARGS__)
#define hipGraphicsGLRegisterImage(...) DECUDA_CALL(hipGraphicsGLRegisterImage, __VA_ARGS__)
#define hipGraphicsMapResources(...) DECUDA_CALL(hipGraphicsMapResources, __VA_ARGS__)
#define hipGraphicsResourceGetMappedPointer(...) DECUDA_CALL(hipGraphicsResourceGetMappedPointer, __VA_ARGS__)
#define hipGraphicsSubResourceGetMappedArray(...) DECUDA_CALL(hipGraphicsSubResourceGetMappedArray, __VA_ARGS__)
#define hipGraphicsUnmapResources(...) DECUDA_CALL(hipGraphicsUnmapResources, __VA_ARGS__)
#define hipGraphicsUnregisterResource(...) DECUDA_CALL(hipGraphicsUnregisterResource, __VA_ARGS__)
#define hipHostFree(...) DECUDA_CALL(hipHostFree, __VA_ARGS__)
#define hipHostGetDevicePointer(...) DECUDA_CALL(hipHostGetDevicePointer, __VA_ARGS__)
#define hipHostGetFlags(...) DECUDA_CALL(hipHostGetFlags, __VA_ARGS__)
#define hipHostMalloc(...) DECUDA_CALL(hipHostMalloc, __VA_ARGS__)
#define hipHostRegister(...) DECUDA_CALL(hipHostRegister, __VA_ARGS__)
#define hipHostUnregister(...) DECUDA_CALL(hipHostUnregister, __VA_ARGS__)
#define hipImportExternalMemory(...) DECUDA_CALL(hipImportExternalMemory, __VA_ARGS__)
#define hipImportExternalSemaphore(...) DECUDA_CALL(hipImportExternalSemaphore, __VA_ARGS__)
#define hipIpcCloseMemHandle(...) DECUDA_CALL(hipIpcCloseMemHandle, __VA_ARGS__)
#define hipIpcGetEventHandle(...) DECUDA_CALL(hipIpcGetEventHandle, __VA_ARGS__)
#define hipIpcGetMemHandle(...) DECUDA_CALL(hipIpcGetMemHandle, __VA_ARGS__)
#define hipIpcOpenEventHandle(...) DECUDA_CALL(hipIpcOpenEventHandle, __VA_ARGS__)
#define hipIpcOpenMemHandle(...) DECUDA_CALL(hipIpcOpenMemHandle, __VA_ARGS__)
#define hipMalloc(...) DECUDA_CALL(hipMalloc, __VA_ARGS__)
#define hipMalloc3D(...) DECUDA_CALL(hipMalloc3D, __VA_ARGS__)
#define hipMalloc3DArray(...) DECUDA_CALL(hipMalloc3DArray, __VA_ARGS__)
#define hipMallocArray(...) DECUDA_CALL(hipMallocArray, __VA_ARGS__)
#define hipMallocAsync(...) DECUDA_CALL(hipMallocAsync, __VA_ARGS__)
#define hipMallocFromPoolAsync(...) DECUDA_CALL(hipMallocFromPoolAsync, __VA_ARGS__)
#define hipMallocManaged(...) DECUDA_CALL(hipMallocManaged, __VA_ARGS__)
#define hipMallocMipmappedArray(...) DECUDA_CALL(hipMallocMipmappedArray, __VA_ARGS__)
#define hipMallocPitch(...) DECUDA_CALL(hipMallocPitch, __VA_ARGS__)
#define hipMemAdvise(...) DECUDA_CALL(hipMemAdvise, __VA_ARGS__)
#define hipMemGetAddressRange(...) DECUDA_CALL(hipMemGetAddressRange, __VA_ARGS__)
#define hipMemGetInfo(...) DECUDA_CALL(hipMemGetInfo, __VA_ARGS__)
#define hipMemPoolCreate(...) DECUDA_CALL(hipMemPoolCreate, __VA_ARGS__)
#define hipMemPoolDestroy(...) DECUDA_CALL(hipMemPoolDestroy, __VA_ARGS__)
#define hipMemPoolExportPointer(...) DECUDA_CALL(hipMemPoolExportPointer, __VA_ARGS__)
#define hipMemPoolExportToShareableHandle(...) DECUDA_CALL(hipMemPoolExportToShareableHandle, __VA_ARGS__)
#define hipMemPoolGetAccess(...) DECUDA_CALL(hipMemPoolGetAccess, __VA_ARGS__)
#define hipMemPoolGetAttribute(...) DECUDA_CALL(hipMemPoolGetAttribute, __VA_ARGS__)
#define hipMemPoolImportFromShareableHandle(...) DECUDA_CALL(hipMemPoolImportFromShareableHandle, __VA_ARGS__)
#define hipMemPoolImportPointer(...) DECUDA_CALL(hipMemPoolImportPointer, __VA_ARGS__)
#define hipMemPoolSetAccess(...) DECUDA_CALL(hipMemPoolSetAccess, __VA_ARGS__)
#define hipMemPoolSetAttribute(...) DECUDA_CALL(hipMemPoolSetAttribute, __VA_ARGS__)
#define hipMemPoolTrimTo(...) DECUDA_CALL(hipMemPoolTrimTo, __VA_ARGS__)
#define hipMemPrefetchAsync(...) DECUDA_CALL(hipMemPrefetchAsync, __VA_ARGS__)
#define hipMemRangeGetAttribute(...) DECUDA_CALL(hipMemRangeGetAttribute, __VA_ARGS__)
#define hipMemRangeGetAttributes(...) DECUDA_CALL(hipMemRangeGetAttributes, __VA_ARGS__)
#define hipModuleLoad(...) DECUDA_CALL(hipModuleLoad, __VA_ARGS__)
#define hipOccupancyMaxActiveBlocksPerMultiprocessor(...) DECUDA_CALL(hipOccupancyMaxActiveBlocksPerMultiprocessor, __VA_ARGS__)
#define hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(...) DECUDA_CALL(hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, __VA_ARGS__)
#define hipOccupancyMaxPotentialBlockSize(...) DECUDA_CALL(hipOccupancyMaxPotentialBlockSize, __VA_ARGS__)
#define hipPointerGetAttributes(...) DECUDA_CALL(hipPointerGetAttributes, __VA_ARGS__)
#define hipRuntimeGetVersion(...) DECUDA_CALL(hipRuntimeGetVersion, __VA_ARGS__)
#define hipSetDevice(...) DECUDA_CALL(hipSetDevice, __VA_ARGS__)
#define hipSetDeviceFlags(...) DECUDA_CALL(hipSetDeviceFlags, __VA_ARGS__)
#define hipSetupArgument(...) DECUDA_CALL(hipSetupArgument, __VA_ARGS__)
#define hipSignalExternalSemaphoresAsync(...) DECUDA_CALL(hipSignalExternalSemaphoresAsync, __VA_ARGS__)
#define hipUnbindTexture(...) DECUDA_CALL(hipUnbindTexture, __VA_ARGS__)
#define hipWaitExternalSemaphoresAsync(...) DECUDA_CALL(hipWaitExternalSemaphoresAsync, __VA_ARGS__)

// HIP itself may make macros of the rest.
#ifndef hipGetDeviceProperties
#define hipChooseDevice(...) DECUDA_CALL(hipChooseDevice, __VA_ARGS__)
#define hipGetDeviceProperties(...) DECUDA_CALL(hipGetDeviceProperties, __VA_ARGS__)
#endif

#ifndef HIP_API_PER_THREAD_DEFAULT_STREAM
#define hipDeviceGetStreamPriorityRange(...) DECUDA_CALL(hipDeviceGetStreamPriorityRange, __VA_ARGS__)
#define hipEventRecord(...) DECUDA_CALL(hipEventRecord, __VA_ARGS__)
#define hipGraphAddEventRecordNode(...) DECUDA_CALL(hipGraphAddEventRecordNode, __VA_ARGS__)
#define hipGraphAddMemcpyNode(...) DECUDA_CALL(hipGraphAddMemcpyNode, __VA_ARGS__)
#define hipGraphAddMemcpyNode1D(...) DECUDA_CALL(hipGraphAddMemcpyNode1D, __VA_ARGS__)
#define hipGraphAddMemcpyNodeFromSymbol(...) DECUDA_CALL(hipGraphAddMemcpyNodeFromSymbol, __VA_ARGS__)
#define hipGraphAddMemcpyNodeToSymbol(...) DECUDA_CALL(hipGraphAddMemcpyNodeToSymbol, __VA_ARGS__)
#define hipGraphAddMemsetNode(...) DECUDA_CALL(hipGraphAddMemsetNode, __VA_ARGS__)
#define hipGraphEventRecordNodeGetEvent(...) DECUDA_CALL(hipGraphEventRecordNodeGetEvent, __VA_ARGS__)
#define hipGraphEventRecordNodeSetEvent(...) DECUDA_CALL(hipGraphEventRecordNodeSetEvent, __VA_ARGS__)
#define hipGraphExecEventRecordNodeSetEvent(...) DECUDA_CALL(hipGraphExecEventRecordNodeSetEvent, __VA_ARGS__)
#define hipGraphExecMemcpyNodeSetParams(...) DECUDA_CALL(hipGraphExecMemcpyNodeSetParams, __VA_ARGS__)
#define hipGraphExecMemcpyNodeSetParams1D(...) DECUDA_CALL(hipGraphExecMemcpyNodeSetParams1D, __VA_ARGS__)
#define hipGraphExecMemcpyNodeSetParamsFromSymbol(...) DECUDA_CALL(hipGraphExecMemcpyNodeSetParamsFromSymbol, __VA_ARGS__)
#define hipGraphExecMemcpyNodeSetParamsToSymbol(...) DECUDA_CALL(hipGraphExecMemcpyNodeSetParamsToSymbol, __VA_ARGS__)
#define hipGraphExecMemsetNodeSetParams(...) DECUDA_CALL(hipGraphExecMemsetNodeSetParams, __VA_ARGS__)
#define hipGraphLaunch(...) DECUDA_CALL(hipGraphLaunch, __VA_ARGS__)
#define hipGraphMemcpyNodeGetParams(...) DECUDA_CALL(hipGraphMemcpyNodeGetParams, __VA_ARGS__)
#define hipGraphMemcpyNodeSetParams(...) DECUDA_CALL(hipGraphMemcpyNodeSetParams, __VA_ARGS__)
#define hipGraphMemcpyNodeSetParams1D(...) DECUDA_CALL(hipGraphMemcpyNodeSetParams1D, __VA_ARGS__)
#define hipGraphMemcpyNodeSetParamsFromSymbol(...) DECUDA_CALL(hipGraphMemcpyNodeSetParamsFromSymbol, __VA_ARGS__)
#define hipGraphMemcpyNodeSetParamsToSymbol(...) DECUDA_CALL(hipGraphMemcpyNodeSetParamsToSymbol, __VA_ARGS__)
#define hipGraphMemsetNodeGetParams(...) DECUDA_CALL(hipGraphMemsetNodeGetParams, __VA_ARGS__)
#define hipGraphMemsetNodeSetParams(...) DECUDA_CALL(hipGraphMemsetNodeSetParams, __VA_ARGS__)
#define hipLaunchByPtr(...) DECUDA_CALL(hipLaunchByPtr, __VA_ARGS__)
#define hipLaunchCooperativeKernel(...) DECUDA_CALL(hipLaunchCooperativeKernel, __VA_ARGS__)
#define hipLaunchCooperativeKernelMultiDevice(...) DECUDA_CALL(hipLaunchCooperativeKernelMultiDevice, __VA_ARGS__)
#define hipLaunchHostFunc(...) DECUDA_CALL(hipLaunchHostFunc, __VA_ARGS__)
#define hipLaunchKernel(...) DECUDA_CALL(hipLaunchKernel, __VA_ARGS__)
#define hipMemcpy(...) DECUDA_CALL(hipMemcpy, __VA_ARGS__)
#define hipMemcpy2D(...) DECUDA_CALL(hipMemcpy2D, __VA_ARGS__)
#define hipMemcpy2DAsync(...) DECUDA_CALL(hipMemcpy2DAsync, __VA_ARGS__)
#define hipMemcpy2DFromArray(...) DECUDA_CALL(hipMemcpy2DFromArray, __VA_ARGS__)
#define hipMemcpy2DFromArrayAsync(...) DECUDA_CALL(hipMemcpy2DFromArrayAsync, __VA_ARGS__)
#define hipMemcpy2DToArray(...) DECUDA_CALL(hipMemcpy2DToArray, __VA_ARGS__)
#define hipMemcpy2DToArrayAsync(...) DECUDA_CALL(hipMemcpy2DToArrayAsync, __VA_ARGS__)
#define hipMemcpy3D(...) DECUDA_CALL(hipMemcpy3D, __VA_ARGS__)
#define hipMemcpy3DAsync(...) DECUDA_CALL(hipMemcpy3DAsync, __VA_ARGS__)
#define hipMemcpyAsync(...) DECUDA_CALL(hipMemcpyAsync, __VA_ARGS__)
#define hipMemcpyFromSymbol(...) DECUDA_CALL(hipMemcpyFromSymbol, __VA_ARGS__)
#define hipMemcpyFromSymbolAsync(...) DECUDA_CALL(hipMemcpyFromSymbolAsync, __VA_ARGS__)
#define hipMemcpyPeer(...) DECUDA_CALL(hipMemcpyPeer, __VA_ARGS__)
#define hipMemcpyPeerAsync(...) DECUDA_CALL(hipMemcpyPeerAsync, __VA_ARGS__)
#define hipMemcpyToSymbol(...) DECUDA_CALL(hipMemcpyToSymbol, __VA_ARGS__)
#define hipMemcpyToSymbolAsync(...) DECUDA_CALL(hipMemcpyToSymbolAsync, __VA_ARGS__)
#define hipMemset(...) DECUDA_CALL(hipMemset, __VA_ARGS__)
#define hipMemset2D(...) DECUDA_CALL(hipMemset2D, __VA_ARGS__)
#define hipMemset2DAsync(...) DECUDA_CALL(hipMemset2DAsync, __VA_ARGS__)
#define hipMemset3D(...) DECUDA_CALL(hipMemset3D, __VA_ARGS__)
#define hipMemset3DAsync(...) DECUDA_CALL(hipMemset3DAsync, __VA_ARGS__)
#define hipMemsetAsync(...) DECUDA_CALL(hipMemsetAsync, __VA_ARGS__)
#define hipStreamAddCallback(...) DECUDA_CALL(hipStreamAddCallback, __VA_ARGS__)
#define hipStreamBeginCapture(...) DECUDA_CALL(hipStreamBeginCapture, __VA_ARGS__)
#define hipStreamCreate(...) DECUDA_CALL(hipStreamCreate, __VA_ARGS__)
#define hipStreamCreateWithFlags(...) DECUDA_CALL(hipStreamCreateWithFlags, __VA_ARGS__)
#define hipStreamCreateWithPriority(...) DECUDA_CALL(hipStreamCreateWithPriority, __VA_ARGS__)
#define hipStreamDestroy(...) DECUDA_CALL(hipStreamDestroy, __VA_ARGS__)
#define hipStreamEndCapture(...) DECUDA_CALL(hipStreamEndCapture, __VA_ARGS__)
#define hipStreamGetCaptureInfo(...) DECUDA_CALL(hipStreamGetCaptureInfo, __VA_ARGS__)
#define hipStreamGetCaptureInfo_v2(...) DECUDA_CALL(hipStreamGetCaptureInfo_v2, __VA_ARGS__)
#define hipStreamGetFlags(...) DECUDA_CALL(hipStreamGetFlags, __VA_ARGS__)
#define hipStreamGetPriority(...) DECUDA_CALL(hipStreamGetPriority, __VA_ARGS__)
#define hipStreamIsCapturing(...) DECUDA_CALL(hipStreamIsCapturing, __VA_ARGS__)
#define hipStreamQuery(...) DECUDA_CALL(hipStreamQuery, __VA_ARGS__)
#define hipStreamSynchronize(...) DECUDA_CALL(hipStreamSynchronize, __VA_ARGS__)
#define hipStreamUpdateCaptureDependencies(...) DECUDA_CALL(hipStreamUpdateCaptureDependencies, __VA_ARGS__)
#define hipStreamWaitEvent(...) DECUDA_CALL(hipStreamWaitEvent, __VA_ARGS__)
#define hipThreadExchangeStreamCaptureMode(...) DECUDA_CALL(hipThreadExchangeStreamCaptureMode, __VA_ARGS__)
#endif
// clang-format on

#endif
