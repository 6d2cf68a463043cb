# Allocations, copies, managed memory and memory pools.
schema: 1
family: memory

functions:
  cudaDeviceGetDefaultMemPool: {hip: hipDeviceGetDefaultMemPool}
  cudaDeviceGetMemPool: {hip: hipDeviceGetMemPool}
  cudaDeviceSetMemPool: {hip: hipDeviceSetMemPool}
  cudaFree:
    hip: {name: hipFree, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
  cudaFreeAsync: {hip: hipFreeAsync}
  cudaFreeHost: {hip: hipHostFree}
  cudaGetSymbolAddress: {hip: {name: hipGetSymbolAddress, call: "hipGetSymbolAddress($0, HIP_SYMBOL($1))"}}
  cudaGetSymbolSize: {hip: {name: hipGetSymbolSize, call: "hipGetSymbolSize($0, HIP_SYMBOL($1))"}}
  cudaHostAlloc: {hip: hipHostMalloc}
  cudaHostGetDevicePointer:
    hip:
      name: hipHostGetDevicePointer
      call: "hipHostGetDevicePointer((void **)($0), $1...)"
      cases:
        - {when: {params: '^void \*\*'}, name: hipHostGetDevicePointer}
  cudaHostGetFlags: {hip: hipHostGetFlags}
  cudaHostRegister: {hip: hipHostRegister}
  cudaHostUnregister: {hip: hipHostUnregister}
  cudaMalloc: {hip: {name: hipMalloc, cases: [*host_only]}}
  cudaMalloc3D: {hip: hipMalloc3D}
  cudaMalloc3DArray:
    hip:
      name: hipMalloc3DArray
      cases:
        - {when: {args: 3}, call: "hipMalloc3DArray($0, $1, $2, hipArrayDefault)"}
  cudaMallocArray: {hip: hipMallocArray}
  cudaMallocAsync: {hip: {name: hipMallocAsync, note: "On ROCm 5.2 the stream must not be the default one"}}
  cudaMallocFromPoolAsync: {hip: hipMallocFromPoolAsync}
  cudaMallocHost:
    hip:
      name: hipHostMalloc
      cases:
        - {when: {params: '^void \*\*, unsigned long$'}, call: "hipHostMalloc($0, $1, hipHostMallocDefault)"}
  cudaMallocManaged: {hip: hipMallocManaged}
  cudaMallocMipmappedArray: {hip: {name: hipMallocMipmappedArray, since: "5.7"}}
  cudaMallocPitch:
    hip:
      name: hipMallocPitch
      call: "hipMallocPitch((void **)($0), $1...)"
      cases:
        - {when: {params: '^void \*\*'}, name: hipMallocPitch}
  cudaMemAdvise:
    hip:
      name: "decuda::advise"
      include: decuda/managed_memory.h
      cases:
        - {when: {params: ', int$'}, name: hipMemAdvise}
  cudaMemAdvise_v2: {hip: {name: "decuda::advise", include: decuda/managed_memory.h}}
  cudaMemDiscardAndPrefetchBatchAsync:
    hip: &batches {unsupported: "HIP has no batched call with this signature", hint: "Make one call for each range"}
  cudaMemDiscardBatchAsync: {hip: *batches}
  cudaMemGetDefaultMemPool:
    hip: &location_pools {unsupported: "HIP has pools only of device memory", hint: "Use hipDeviceGetMemPool and its kin"}
  cudaMemGetInfo: {hip: hipMemGetInfo}
  cudaMemGetMemPool: {hip: *location_pools}
  cudaMemPoolCreate: {hip: hipMemPoolCreate}
  cudaMemPoolDestroy: {hip: hipMemPoolDestroy}
  cudaMemPoolExportPointer: {hip: {name: hipMemPoolExportPointer, since: "5.7"}}
  cudaMemPoolExportToShareableHandle: {hip: {name: hipMemPoolExportToShareableHandle, since: "5.7"}}
  cudaMemPoolGetAccess: {hip: hipMemPoolGetAccess}
  cudaMemPoolGetAttribute: {hip: hipMemPoolGetAttribute}
  cudaMemPoolImportFromShareableHandle: {hip: {name: hipMemPoolImportFromShareableHandle, since: "5.7"}}
  cudaMemPoolImportPointer: {hip: {name: hipMemPoolImportPointer, since: "5.7"}}
  cudaMemPoolSetAccess: {hip: hipMemPoolSetAccess}
  cudaMemPoolSetAttribute: {hip: hipMemPoolSetAttribute}
  cudaMemPoolTrimTo: {hip: hipMemPoolTrimTo}
  cudaMemPrefetchAsync:
    hip:
      name: "decuda::prefetch_async"
      include: decuda/managed_memory.h
      cases:
        - {when: {params: '^const void \*, unsigned long, int,'}, name: hipMemPrefetchAsync}
  cudaMemPrefetchAsync_v2: {hip: {name: "decuda::prefetch_async", include: decuda/managed_memory.h}}
  cudaMemPrefetchBatchAsync: {hip: *batches}
  cudaMemRangeGetAttribute: {hip: hipMemRangeGetAttribute}
  cudaMemRangeGetAttributes: {hip: hipMemRangeGetAttributes}
  cudaMemSetMemPool: {hip: *location_pools}
  cudaMemcpy: {hip: hipMemcpy}
  cudaMemcpy2D: {hip: hipMemcpy2D}
  cudaMemcpy2DArrayToArray:
    hip:
      name: hipMemcpy2DArrayToArray
      since: "6.2"
      cases:
        - {when: {args: 8}, call: "hipMemcpy2DArrayToArray($0, $1, $2, $3, $4, $5, $6, $7, hipMemcpyDeviceToDevice)", since: "6.2"}
  cudaMemcpy2DAsync: {hip: {name: hipMemcpy2DAsync, cases: [*host_only]}}
  cudaMemcpy2DFromArray: {hip: hipMemcpy2DFromArray}
  cudaMemcpy2DFromArrayAsync: {hip: hipMemcpy2DFromArrayAsync}
  cudaMemcpy2DToArray: {hip: hipMemcpy2DToArray}
  cudaMemcpy2DToArrayAsync: {hip: hipMemcpy2DToArrayAsync}
  cudaMemcpy3D: {hip: hipMemcpy3D}
  cudaMemcpy3DAsync: {hip: {name: hipMemcpy3DAsync, cases: [*host_only]}}
  cudaMemcpy3DBatchAsync: {hip: *batches}
  cudaMemcpy3DPeer:
    hip: {name: hipMemcpy3DPeer, since: "7.1", call: "hipMemcpy3DPeer(const_cast<hipMemcpy3DPeerParms *>($0))"}
  cudaMemcpy3DPeerAsync:
    hip: {name: hipMemcpy3DPeerAsync, since: "7.1", call: "hipMemcpy3DPeerAsync(const_cast<hipMemcpy3DPeerParms *>($0), $1...)"}
  cudaMemcpyArrayToArray:
    hip: {unsupported: "HIP has no copy between arrays that runs on from row to row", hint: "Copy the rectangle with hipMemcpy3D"}
  cudaMemcpyAsync: {hip: {name: hipMemcpyAsync, cases: [*host_only]}}
  cudaMemcpyBatchAsync: {hip: *batches}
  cudaMemcpyFromArray: {hip: {name: "decuda::copy_from_array", include: decuda/arrays.h}}
  cudaMemcpyFromArrayAsync: {hip: {name: "decuda::copy_from_array_async", include: decuda/arrays.h}}
  cudaMemcpyFromSymbol:
    hip: {name: hipMemcpyFromSymbol, call: "hipMemcpyFromSymbol($0, HIP_SYMBOL($1), $2...)"}
  cudaMemcpyFromSymbolAsync:
    hip:
      name: hipMemcpyFromSymbolAsync
      call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2...)"
      cases:
        - {when: {args: 3}, call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2, 0, hipMemcpyDeviceToHost)"}
        - {when: {args: 4}, call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2, $3, hipMemcpyDeviceToHost)"}
  cudaMemcpyPeer: {hip: hipMemcpyPeer}
  cudaMemcpyPeerAsync: {hip: hipMemcpyPeerAsync}
  cudaMemcpyToArray: {hip: {name: "decuda::copy_to_array", include: decuda/arrays.h}}
  cudaMemcpyToArrayAsync: {hip: {name: "decuda::copy_to_array_async", include: decuda/arrays.h}}
  cudaMemcpyToSymbol: {hip: {name: hipMemcpyToSymbol, call: "hipMemcpyToSymbol(HIP_SYMBOL($0), $1...)"}}
  cudaMemcpyToSymbolAsync:
    hip:
      name: hipMemcpyToSymbolAsync
      call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1...)"
      cases:
        - {when: {args: 3}, call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1, $2, 0, hipMemcpyHostToDevice)"}
        - {when: {args: 4}, call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1, $2, $3, hipMemcpyHostToDevice)"}
  cudaMemset: {hip: hipMemset}
  cudaMemset2D: {hip: hipMemset2D}
  cudaMemset2DAsync: {hip: {name: hipMemset2DAsync, cases: [*host_only]}}
  cudaMemset3D: {hip: hipMemset3D}
  cudaMemset3DAsync: {hip: {name: hipMemset3DAsync, cases: [*host_only]}}
  cudaMemsetAsync: {hip: {name: hipMemsetAsync, cases: [*host_only]}}
  cudaPointerGetAttributes:
    hip: {name: "decuda::get_pointer_attributes", include: decuda/pointer_attributes.h}
  make_cudaExtent: {hip: make_hipExtent}
  make_cudaPitchedPtr: {hip: make_hipPitchedPtr}
  make_cudaPos: {hip: make_hipPos}

types:
  CUmemPoolHandle_st: {hip: ihipMemPoolHandle_t}
  cudaMemPool_t: {hip: hipMemPool_t}
  cudaMemoryType: {hip: {name: "decuda::memory_type", include: decuda/pointer_attributes.h}}
  cudaMemcpyKind: {hip: hipMemcpyKind}
  cudaMemcpy3DParms:
    hip: hipMemcpy3DParms
    members: [srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind]
  cudaMemcpy3DPeerParms:
    hip: {name: hipMemcpy3DPeerParms, since: "7.1"}
    members: [srcArray, srcPos, srcPtr, srcDevice, dstArray, dstPos, dstPtr, dstDevice, extent]
  cudaPointerAttributes:
    hip: {name: "decuda::pointer_attributes", include: decuda/pointer_attributes.h}
    members: [type, device, devicePointer, hostPointer, memoryType, isManaged]
  cudaMemoryAdvise: {hip: hipMemoryAdvise}
  cudaMemRangeAttribute: {hip: hipMemRangeAttribute}
  cudaMemPoolAttr: {hip: hipMemPoolAttr}
  cudaMemLocationType: {hip: hipMemLocationType}
  cudaMemLocation: {hip: hipMemLocation, members: [type, id]}
  cudaMemAccessFlags: {hip: hipMemAccessFlags}
  cudaMemAccessDesc: {hip: hipMemAccessDesc, members: [location, flags]}
  cudaMemAllocationType: {hip: hipMemAllocationType}
  cudaMemAllocationHandleType: {hip: hipMemAllocationHandleType}
  cudaMemPoolProps:
    hip: hipMemPoolProps
    members: [allocType, handleTypes, location, win32SecurityAttributes, reserved]
  cudaMemPoolPtrExportData: {hip: hipMemPoolPtrExportData, members: [reserved]}
  cudaMemcpyFlags: {hip: *batches}
  cudaMemcpySrcAccessOrder: {hip: *batches}
  cudaMemcpyAttributes: {hip: *batches, members: [srcAccessOrder, srcLocHint, dstLocHint, flags]}
  cudaMemcpy3DOperandType: {hip: *batches}
  cudaOffset3D: {hip: *batches, members: [x, y, z]}
  cudaMemcpy3DOperand:
    hip: *batches
    members: [type, op, ptr, rowLength, layerHeight, locHint, array, offset]
  cudaMemcpy3DBatchOp: {hip: *batches, members: [src, dst, extent, srcAccessOrder, flags]}
  cudaIpcEventHandle_st: {hip: hipIpcEventHandle_st, members: [reserved]}
  cudaIpcEventHandle_t: {hip: hipIpcEventHandle_t, members: [reserved]}
  cudaIpcMemHandle_st: {hip: hipIpcMemHandle_st, members: [reserved]}
  cudaIpcMemHandle_t: {hip: hipIpcMemHandle_t, members: [reserved]}
  cudaMemFabricHandle_st: {hip: &fabric {unsupported: "HIP has no fabric handles", hint: "Use hipMemHandleTypePosixFileDescriptor"}, members: [reserved]}
  cudaMemFabricHandle_t: {hip: *fabric, members: [reserved]}
  cudaHostFn_t: {hip: hipHostFn_t}
  cudaMemcpyNodeParams:
    hip: {name: hipMemcpyNodeParams, since: "6.1"}
    members: [flags, reserved, copyParams]
  cudaMemsetParams: {hip: hipMemsetParams, members: [dst, pitch, value, elementSize, width, height]}
  cudaMemsetParamsV2:
    hip: hipMemsetParams
    members: [dst, pitch, value, elementSize, width, height]
  cudaHostNodeParams: {hip: hipHostNodeParams, members: [fn, userData]}
  cudaHostNodeParamsV2: {hip: hipHostNodeParams, members: [fn, userData]}
  cudaMemAllocNodeParams:
    hip: {name: hipMemAllocNodeParams, since: "5.5"}
    members: [poolProps, accessDescs, accessDescCount, bytesize, dptr]
  cudaMemAllocNodeParamsV2:
    hip: {name: hipMemAllocNodeParams, since: "5.5"}
    members: [poolProps, accessDescs, accessDescCount, bytesize, dptr]
  cudaMemFreeNodeParams: {hip: {name: hipMemFreeNodeParams, since: "6.1"}, members: [dptr]}

members:
  cudaPointerAttributes::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
  cudaMemPoolProps::maxSize: {hip: {name: maxSize, since: "6.2"}}
  cudaMemPoolProps::usage:
    hip: &no_counterpart {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}

constants:
  cudaHostAllocDefault: {hip: hipHostMallocDefault}
  cudaHostAllocPortable: {hip: hipHostMallocPortable}
  cudaHostAllocMapped: {hip: hipHostMallocMapped}
  cudaHostAllocWriteCombined: {hip: hipHostMallocWriteCombined}
  cudaHostRegisterDefault: {hip: hipHostRegisterDefault}
  cudaHostRegisterPortable: {hip: hipHostRegisterPortable}
  cudaHostRegisterMapped: {hip: hipHostRegisterMapped}
  cudaHostRegisterIoMemory: {hip: hipHostRegisterIoMemory}
  cudaHostRegisterReadOnly: {hip: {name: hipHostRegisterReadOnly, since: "5.6"}}
  cudaIpcMemLazyEnablePeerAccess: {hip: hipIpcMemLazyEnablePeerAccess}
  cudaMemAttachGlobal: {hip: hipMemAttachGlobal}
  cudaMemAttachHost: {hip: hipMemAttachHost}
  cudaMemAttachSingle: {hip: hipMemAttachSingle}
  cudaMemPoolCreateUsageHwDecompress: {hip: *no_counterpart}
  CUDA_IPC_HANDLE_SIZE: {hip: HIP_IPC_HANDLE_SIZE}
  cudaMemoryTypeUnregistered:
    hip: {name: "decuda::unregistered_memory", include: decuda/pointer_attributes.h}
  cudaMemoryTypeHost: {hip: {name: "decuda::host_memory", include: decuda/pointer_attributes.h}}
  cudaMemoryTypeDevice: {hip: {name: "decuda::device_memory", include: decuda/pointer_attributes.h}}
  cudaMemoryTypeManaged: {hip: {name: "decuda::managed_memory", include: decuda/pointer_attributes.h}}
  cudaMemcpyHostToHost: {hip: hipMemcpyHostToHost}
  cudaMemcpyHostToDevice: {hip: hipMemcpyHostToDevice}
  cudaMemcpyDeviceToHost: {hip: hipMemcpyDeviceToHost}
  cudaMemcpyDeviceToDevice: {hip: hipMemcpyDeviceToDevice}
  cudaMemcpyDefault: {hip: hipMemcpyDefault}
  cudaMemAdviseSetReadMostly: {hip: hipMemAdviseSetReadMostly}
  cudaMemAdviseUnsetReadMostly: {hip: hipMemAdviseUnsetReadMostly}
  cudaMemAdviseSetPreferredLocation: {hip: hipMemAdviseSetPreferredLocation}
  cudaMemAdviseUnsetPreferredLocation: {hip: hipMemAdviseUnsetPreferredLocation}
  cudaMemAdviseSetAccessedBy: {hip: hipMemAdviseSetAccessedBy}
  cudaMemAdviseUnsetAccessedBy: {hip: hipMemAdviseUnsetAccessedBy}
  cudaMemRangeAttributeReadMostly: {hip: hipMemRangeAttributeReadMostly}
  cudaMemRangeAttributePreferredLocation: {hip: hipMemRangeAttributePreferredLocation}
  cudaMemRangeAttributeAccessedBy: {hip: hipMemRangeAttributeAccessedBy}
  cudaMemRangeAttributeLastPrefetchLocation: {hip: hipMemRangeAttributeLastPrefetchLocation}
  cudaMemRangeAttributePreferredLocationType:
    hip: &range_location {unsupported: "HIP gives a location as one device id", hint: "Query hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation"}
  cudaMemRangeAttributePreferredLocationId: {hip: *range_location}
  cudaMemRangeAttributeLastPrefetchLocationType: {hip: *range_location}
  cudaMemRangeAttributeLastPrefetchLocationId: {hip: *range_location}
  cudaMemPoolReuseFollowEventDependencies: {hip: hipMemPoolReuseFollowEventDependencies}
  cudaMemPoolReuseAllowOpportunistic: {hip: hipMemPoolReuseAllowOpportunistic}
  cudaMemPoolReuseAllowInternalDependencies: {hip: hipMemPoolReuseAllowInternalDependencies}
  cudaMemPoolAttrReleaseThreshold: {hip: hipMemPoolAttrReleaseThreshold}
  cudaMemPoolAttrReservedMemCurrent: {hip: hipMemPoolAttrReservedMemCurrent}
  cudaMemPoolAttrReservedMemHigh: {hip: hipMemPoolAttrReservedMemHigh}
  cudaMemPoolAttrUsedMemCurrent: {hip: hipMemPoolAttrUsedMemCurrent}
  cudaMemPoolAttrUsedMemHigh: {hip: hipMemPoolAttrUsedMemHigh}
  cudaMemLocationTypeInvalid: {hip: hipMemLocationTypeInvalid}
  cudaMemLocationTypeNone: {hip: hipMemLocationTypeInvalid}
  cudaMemLocationTypeDevice: {hip: hipMemLocationTypeDevice}
  cudaMemLocationTypeHost: {hip: {name: "decuda::host_location", include: decuda/managed_memory.h}}
  cudaMemLocationTypeHostNuma: {hip: {name: hipMemLocationTypeHostNuma, since: "7.1"}}
  cudaMemLocationTypeHostNumaCurrent: {hip: {name: hipMemLocationTypeHostNumaCurrent, since: "7.1"}}
  cudaMemAccessFlagsProtNone: {hip: hipMemAccessFlagsProtNone}
  cudaMemAccessFlagsProtRead: {hip: hipMemAccessFlagsProtRead}
  cudaMemAccessFlagsProtReadWrite: {hip: hipMemAccessFlagsProtReadWrite}
  cudaMemAllocationTypeInvalid: {hip: hipMemAllocationTypeInvalid}
  cudaMemAllocationTypePinned: {hip: hipMemAllocationTypePinned}
  cudaMemAllocationTypeManaged: {hip: *location_pools}
  cudaMemAllocationTypeMax: {hip: hipMemAllocationTypeMax}
  cudaMemHandleTypeNone: {hip: hipMemHandleTypeNone}
  cudaMemHandleTypePosixFileDescriptor: {hip: hipMemHandleTypePosixFileDescriptor}
  cudaMemHandleTypeWin32: {hip: hipMemHandleTypeWin32}
  cudaMemHandleTypeWin32Kmt: {hip: hipMemHandleTypeWin32Kmt}
  cudaMemHandleTypeFabric: {hip: *fabric}
  cudaMemcpyFlagDefault: {hip: *batches}
  cudaMemcpyFlagPreferOverlapWithCompute: {hip: *batches}
  cudaMemcpySrcAccessOrderInvalid: {hip: *batches}
  cudaMemcpySrcAccessOrderStream: {hip: *batches}
  cudaMemcpySrcAccessOrderDuringApiCall: {hip: *batches}
  cudaMemcpySrcAccessOrderAny: {hip: *batches}
  cudaMemcpySrcAccessOrderMax: {hip: *batches}
  cudaMemcpyOperandTypePointer: {hip: *batches}
  cudaMemcpyOperandTypeArray: {hip: *batches}
  cudaMemcpyOperandTypeMax: {hip: *batches}
