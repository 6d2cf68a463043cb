# Allocations, copies, managed memory and memory pools.
schema: 1
family: memory

functions:
  cudaDeviceGetDefaultMemPool:
    hip: hipDeviceGetDefaultMemPool
    sycl: &sycl_pools {unsupported: "SYCL 2020 has no memory pools", hint: "Allocate with decuda::malloc_async, and remove the pool and its settings"}
    opencl: &opencl_cudaDeviceGetDefaultMemPool {unsupported: "OpenCL has no memory pools", hint: "Allocate with decuda::malloc_async, and remove the pool and its settings"}
  cudaDeviceGetMemPool: {hip: hipDeviceGetMemPool, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaDeviceSetMemPool: {hip: hipDeviceSetMemPool, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaFree:
    hip: {name: hipFree, cases: [&host_only {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}]}
    sycl:
      name: "decuda::free_device"
      include: decuda/allocation.h
      cases:
        - &sycl_host_only {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: "decuda::free_device"
      include: decuda/allocation.h
      cases:
        - &opencl_cudaFree_case {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaFreeAsync:
    hip: hipFreeAsync
    sycl: {name: "decuda::free_async", include: decuda/allocation.h}
    opencl: {name: "decuda::free_async", include: decuda/allocation.h}
  cudaFreeHost:
    hip: hipHostFree
    sycl: {name: "decuda::free_host", include: decuda/allocation.h}
    opencl: {name: "decuda::free_host", include: decuda/allocation.h}
  cudaGetSymbolAddress:
    hip: {name: hipGetSymbolAddress, call: "hipGetSymbolAddress($0, HIP_SYMBOL($1))"}
    sycl:
      call: "decuda::get_symbol_address<$1>($0)"
      include: decuda/symbol.h
      cases:
        - &sycl_second_by_address {when: {params: '^[^,]*, const void \*(,|$)'}, unsupported: "SYCL cannot find a device variable from its address", hint: "Pass the variable itself, by reference"}
    opencl: {name: "decuda::get_symbol_address", include: decuda/symbol.h}
  cudaGetSymbolSize:
    hip: {name: hipGetSymbolSize, call: "hipGetSymbolSize($0, HIP_SYMBOL($1))"}
    sycl: {name: "decuda::get_symbol_size", include: decuda/symbol.h, cases: [*sycl_second_by_address]}
    opencl: {name: "decuda::get_symbol_size", include: decuda/symbol.h}
  cudaHostAlloc:
    hip: hipHostMalloc
    sycl: {name: "decuda::malloc_host", include: decuda/allocation.h}
    opencl: {name: "decuda::malloc_host", include: decuda/allocation.h}
  cudaHostGetDevicePointer:
    hip:
      name: hipHostGetDevicePointer
      call: "hipHostGetDevicePointer((void **)($0), $1...)"
      cases:
        - {when: {params: '^void \*\*'}, name: hipHostGetDevicePointer}
    sycl: {name: "decuda::get_device_pointer", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::get_device_pointer", include: decuda/pinned_memory.h}
  cudaHostGetFlags:
    hip: hipHostGetFlags
    sycl: {name: "decuda::get_host_flags", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::get_host_flags", include: decuda/pinned_memory.h}
  cudaHostRegister:
    hip: hipHostRegister
    sycl: {name: "decuda::register_host", include: decuda/pinned_memory.h, note: "SYCL cannot pin memory that exists already: copies wait, and only a device that reaches all host memory can use it in a kernel"}
    opencl: {name: "decuda::register_host", include: decuda/pinned_memory.h, note: "OpenCL cannot pin memory that exists already: copies wait, and only a device that reaches all host memory can use it in a kernel"}
  cudaHostUnregister:
    hip: hipHostUnregister
    sycl: {name: "decuda::unregister_host", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::unregister_host", include: decuda/pinned_memory.h}
  cudaMalloc:
    hip: {name: hipMalloc, cases: [*host_only]}
    sycl: {name: "decuda::malloc_device", include: decuda/allocation.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::malloc_device", include: decuda/allocation.h, cases: [*opencl_cudaFree_case]}
  cudaMalloc3D:
    hip: hipMalloc3D
    sycl: {name: "decuda::malloc_3d", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::malloc_3d", include: decuda/pitched_memory.h}
  cudaMalloc3DArray:
    hip:
      name: hipMalloc3DArray
      cases:
        - {when: {args: 3}, call: "hipMalloc3DArray($0, $1, $2, hipArrayDefault)"}
    sycl: &sycl_textures {unsupported: "Textures, surfaces and their arrays are not migrated", hint: "Keep the data in USM and index it, or use the extension sycl_ext_oneapi_bindless_images for filtering"}
    opencl: &opencl_cudaMalloc3DArray {unsupported: "Textures, surfaces and their arrays are not migrated", hint: "Keep the data in SVM and index it, or use clCreateImage and a sampler for filtering"}
  cudaMallocArray: {hip: hipMallocArray, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMallocAsync:
    hip: {name: hipMallocAsync, note: "On ROCm 5.2 the stream must not be the default one"}
    sycl:
      name: "decuda::malloc_async"
      include: decuda/allocation.h
      cases:
        - {when: {args: 4}, unsupported: "SYCL 2020 has no memory pools", hint: "Allocate with decuda::malloc_async, and remove the pool and its settings"}
    opencl:
      name: "decuda::malloc_async"
      include: decuda/allocation.h
      cases:
        - {when: {args: 4}, unsupported: "OpenCL has no memory pools", hint: "Allocate with decuda::malloc_async, and remove the pool and its settings"}
  cudaMallocFromPoolAsync: {hip: hipMallocFromPoolAsync, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMallocHost:
    hip:
      name: hipHostMalloc
      cases:
        - {when: {params: '^void \*\*, unsigned long$'}, call: "hipHostMalloc($0, $1, hipHostMallocDefault)"}
    sycl: {name: "decuda::malloc_host", include: decuda/allocation.h}
    opencl: {name: "decuda::malloc_host", include: decuda/allocation.h}
  cudaMallocManaged:
    hip: hipMallocManaged
    sycl: {name: "decuda::malloc_managed", include: decuda/allocation.h}
    opencl: {name: "decuda::malloc_managed", include: decuda/allocation.h}
  cudaMallocMipmappedArray: {hip: {name: hipMallocMipmappedArray, since: "5.7"}, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMallocPitch:
    hip:
      name: hipMallocPitch
      call: "hipMallocPitch((void **)($0), $1...)"
      cases:
        - {when: {params: '^void \*\*'}, name: hipMallocPitch}
    sycl: {name: "decuda::malloc_pitched", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::malloc_pitched", include: decuda/pitched_memory.h}
  cudaMemAdvise:
    hip:
      name: "decuda::advise"
      include: decuda/managed_memory.h
      cases:
        - {when: {params: ', int$'}, name: hipMemAdvise}
    sycl: {name: "decuda::advise", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise", include: decuda/managed_memory.h}
  cudaMemAdvise_v2:
    hip: {name: "decuda::advise", include: decuda/managed_memory.h}
    sycl: {name: "decuda::advise", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise", include: decuda/managed_memory.h}
  cudaMemDiscardAndPrefetchBatchAsync:
    hip: &batches {unsupported: "HIP has no batched call with this signature", hint: "Make one call for each range"}
    sycl: &sycl_batches {unsupported: "SYCL has no batched copies or prefetches", hint: "Call decuda::copy_memory_async or decuda::prefetch_async for each range"}
    opencl: &opencl_cudaMemDiscardAndPrefetchBatchAsync {unsupported: "OpenCL has no batched copies or prefetches", hint: "Call decuda::copy_memory_async or decuda::prefetch_async for each range"}
  cudaMemDiscardBatchAsync: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemGetDefaultMemPool:
    hip: &location_pools {unsupported: "HIP has pools only of device memory", hint: "Use hipDeviceGetMemPool and its kin"}
    sycl: *sycl_pools
    opencl: *opencl_cudaDeviceGetDefaultMemPool
  cudaMemGetInfo:
    hip: hipMemGetInfo
    sycl: {name: "decuda::get_memory_info", include: decuda/allocation.h}
    opencl: {name: "decuda::get_memory_info", include: decuda/allocation.h}
  cudaMemGetMemPool: {hip: *location_pools, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolCreate: {hip: hipMemPoolCreate, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolDestroy: {hip: hipMemPoolDestroy, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolExportPointer:
    hip: {name: hipMemPoolExportPointer, since: "5.7"}
    sycl: &sycl_ipc {unsupported: "SYCL cannot share memory or events between processes", hint: "Copy through the operating system's shared memory, or use threads of one process"}
    opencl: &opencl_cudaMemPoolExportPointer {unsupported: "OpenCL cannot share memory or events between processes", hint: "Copy through the operating system's shared memory, or use threads of one process"}
  cudaMemPoolExportToShareableHandle:
    hip: {name: hipMemPoolExportToShareableHandle, since: "5.7"}
    sycl: *sycl_ipc
    opencl: *opencl_cudaMemPoolExportPointer
  cudaMemPoolGetAccess: {hip: hipMemPoolGetAccess, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolGetAttribute: {hip: hipMemPoolGetAttribute, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolImportFromShareableHandle:
    hip: {name: hipMemPoolImportFromShareableHandle, since: "5.7"}
    sycl: *sycl_ipc
    opencl: *opencl_cudaMemPoolExportPointer
  cudaMemPoolImportPointer: {hip: {name: hipMemPoolImportPointer, since: "5.7"}, sycl: *sycl_ipc, opencl: *opencl_cudaMemPoolExportPointer}
  cudaMemPoolSetAccess: {hip: hipMemPoolSetAccess, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolSetAttribute: {hip: hipMemPoolSetAttribute, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolTrimTo: {hip: hipMemPoolTrimTo, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPrefetchAsync:
    hip:
      name: "decuda::prefetch_async"
      include: decuda/managed_memory.h
      cases:
        - {when: {params: '^const void \*, unsigned long, int,'}, name: hipMemPrefetchAsync}
    sycl: {name: "decuda::prefetch_async", include: decuda/managed_memory.h}
    opencl: {name: "decuda::prefetch_async", include: decuda/managed_memory.h}
  cudaMemPrefetchAsync_v2:
    hip: {name: "decuda::prefetch_async", include: decuda/managed_memory.h}
    sycl: {name: "decuda::prefetch_async", include: decuda/managed_memory.h}
    opencl: {name: "decuda::prefetch_async", include: decuda/managed_memory.h}
  cudaMemPrefetchBatchAsync: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemRangeGetAttribute:
    hip: hipMemRangeGetAttribute
    sycl: &sycl_ranges {unsupported: "SYCL does not report the advice or the location of shared USM", hint: "Keep track of it in the program"}
    opencl: &opencl_cudaMemRangeGetAttribute {unsupported: "OpenCL does not report the advice or the location of SVM", hint: "Keep track of it in the program"}
  cudaMemRangeGetAttributes: {hip: hipMemRangeGetAttributes, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemSetMemPool: {hip: *location_pools, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemcpy:
    hip: hipMemcpy
    sycl: {name: "decuda::copy_memory", include: decuda/memory.h}
    opencl: {name: "decuda::copy_memory", include: decuda/memory.h}
  cudaMemcpy2D:
    hip: hipMemcpy2D
    sycl: {name: "decuda::copy_2d", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::copy_2d", include: decuda/pitched_memory.h}
  cudaMemcpy2DArrayToArray:
    hip:
      name: hipMemcpy2DArrayToArray
      since: "6.2"
      cases:
        - {when: {args: 8}, call: "hipMemcpy2DArrayToArray($0, $1, $2, $3, $4, $5, $6, $7, hipMemcpyDeviceToDevice)", since: "6.2"}
    sycl: *sycl_textures
    opencl: *opencl_cudaMalloc3DArray
  cudaMemcpy2DAsync:
    hip: {name: hipMemcpy2DAsync, cases: [*host_only]}
    sycl: {name: "decuda::copy_2d_async", include: decuda/pitched_memory.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::copy_2d_async", include: decuda/pitched_memory.h, cases: [*opencl_cudaFree_case]}
  cudaMemcpy2DFromArray: {hip: hipMemcpy2DFromArray, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMemcpy2DFromArrayAsync: {hip: hipMemcpy2DFromArrayAsync, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMemcpy2DToArray: {hip: hipMemcpy2DToArray, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMemcpy2DToArrayAsync: {hip: hipMemcpy2DToArrayAsync, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMemcpy3D:
    hip: hipMemcpy3D
    sycl: {name: "decuda::copy_3d", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::copy_3d", include: decuda/pitched_memory.h}
  cudaMemcpy3DAsync:
    hip: {name: hipMemcpy3DAsync, cases: [*host_only]}
    sycl: {name: "decuda::copy_3d_async", include: decuda/pitched_memory.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::copy_3d_async", include: decuda/pitched_memory.h, cases: [*opencl_cudaFree_case]}
  cudaMemcpy3DBatchAsync: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpy3DPeer:
    hip: {name: hipMemcpy3DPeer, since: "7.1", call: "hipMemcpy3DPeer(const_cast<hipMemcpy3DPeerParms *>($0))"}
    sycl: &sycl_peer_3d {unsupported: "Three-dimensional copies between devices are not migrated", hint: "Use decuda::copy_3d, which finds the devices from the pointers"}
    opencl: &opencl_cudaMemcpy3DPeer {unsupported: "Three-dimensional copies between devices are not migrated", hint: "Use decuda::copy_3d, which finds the devices from the pointers"}
  cudaMemcpy3DPeerAsync:
    hip: {name: hipMemcpy3DPeerAsync, since: "7.1", call: "hipMemcpy3DPeerAsync(const_cast<hipMemcpy3DPeerParms *>($0), $1...)"}
    sycl: *sycl_peer_3d
    opencl: *opencl_cudaMemcpy3DPeer
  cudaMemcpyArrayToArray:
    hip: {unsupported: "HIP has no copy between arrays that runs on from row to row", hint: "Copy the rectangle with hipMemcpy3D"}
    sycl: *sycl_textures
    opencl: *opencl_cudaMalloc3DArray
  cudaMemcpyAsync:
    hip: {name: hipMemcpyAsync, cases: [*host_only]}
    sycl: {name: "decuda::copy_memory_async", include: decuda/memory.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::copy_memory_async", include: decuda/memory.h, cases: [*opencl_cudaFree_case]}
  cudaMemcpyBatchAsync: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpyFromArray:
    hip: {name: "decuda::copy_from_array", include: decuda/arrays.h}
    sycl: *sycl_textures
    opencl: *opencl_cudaMalloc3DArray
  cudaMemcpyFromArrayAsync:
    hip: {name: "decuda::copy_from_array_async", include: decuda/arrays.h}
    sycl: *sycl_textures
    opencl: *opencl_cudaMalloc3DArray
  cudaMemcpyFromSymbol:
    hip: {name: hipMemcpyFromSymbol, call: "hipMemcpyFromSymbol($0, HIP_SYMBOL($1), $2...)"}
    sycl: {name: "decuda::copy_from_symbol", include: decuda/symbol.h, cases: [*sycl_second_by_address]}
    opencl: {name: "decuda::copy_from_symbol", include: decuda/symbol.h}
  cudaMemcpyFromSymbolAsync:
    hip:
      name: hipMemcpyFromSymbolAsync
      call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2...)"
      cases:
        - {when: {args: 3}, call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2, 0, hipMemcpyDeviceToHost)"}
        - {when: {args: 4}, call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2, $3, hipMemcpyDeviceToHost)"}
    sycl: {name: "decuda::copy_from_symbol_async", include: decuda/symbol.h, cases: [*sycl_second_by_address]}
    opencl: {name: "decuda::copy_from_symbol_async", include: decuda/symbol.h}
  cudaMemcpyPeer:
    hip: hipMemcpyPeer
    sycl: {name: "decuda::copy_peer", include: decuda/memory.h}
    opencl: {name: "decuda::copy_peer", include: decuda/memory.h}
  cudaMemcpyPeerAsync:
    hip: hipMemcpyPeerAsync
    sycl: {name: "decuda::copy_peer_async", include: decuda/memory.h}
    opencl: {name: "decuda::copy_peer_async", include: decuda/memory.h}
  cudaMemcpyToArray: {hip: {name: "decuda::copy_to_array", include: decuda/arrays.h}, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMemcpyToArrayAsync:
    hip: {name: "decuda::copy_to_array_async", include: decuda/arrays.h}
    sycl: *sycl_textures
    opencl: *opencl_cudaMalloc3DArray
  cudaMemcpyToSymbol:
    hip: {name: hipMemcpyToSymbol, call: "hipMemcpyToSymbol(HIP_SYMBOL($0), $1...)"}
    sycl:
      name: "decuda::copy_to_symbol"
      include: decuda/symbol.h
      cases:
        - &sycl_first_by_address {when: {params: '^const void \*,'}, unsupported: "SYCL cannot find a device variable from its address", hint: "Pass the variable itself, by reference"}
    opencl: {name: "decuda::copy_to_symbol", include: decuda/symbol.h}
  cudaMemcpyToSymbolAsync:
    hip:
      name: hipMemcpyToSymbolAsync
      call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1...)"
      cases:
        - {when: {args: 3}, call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1, $2, 0, hipMemcpyHostToDevice)"}
        - {when: {args: 4}, call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1, $2, $3, hipMemcpyHostToDevice)"}
    sycl: {name: "decuda::copy_to_symbol_async", include: decuda/symbol.h, cases: [*sycl_first_by_address]}
    opencl: {name: "decuda::copy_to_symbol_async", include: decuda/symbol.h}
  cudaMemset:
    hip: hipMemset
    sycl: {name: "decuda::set_memory", include: decuda/memory.h}
    opencl: {name: "decuda::set_memory", include: decuda/memory.h}
  cudaMemset2D:
    hip: hipMemset2D
    sycl: {name: "decuda::set_2d", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::set_2d", include: decuda/pitched_memory.h}
  cudaMemset2DAsync:
    hip: {name: hipMemset2DAsync, cases: [*host_only]}
    sycl: {name: "decuda::set_2d_async", include: decuda/pitched_memory.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::set_2d_async", include: decuda/pitched_memory.h, cases: [*opencl_cudaFree_case]}
  cudaMemset3D:
    hip: hipMemset3D
    sycl: {name: "decuda::set_3d", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::set_3d", include: decuda/pitched_memory.h}
  cudaMemset3DAsync:
    hip: {name: hipMemset3DAsync, cases: [*host_only]}
    sycl: {name: "decuda::set_3d_async", include: decuda/pitched_memory.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::set_3d_async", include: decuda/pitched_memory.h, cases: [*opencl_cudaFree_case]}
  cudaMemsetAsync:
    hip: {name: hipMemsetAsync, cases: [*host_only]}
    sycl: {name: "decuda::set_memory_async", include: decuda/memory.h, cases: [*sycl_host_only]}
    opencl: {name: "decuda::set_memory_async", include: decuda/memory.h, cases: [*opencl_cudaFree_case]}
  cudaPointerGetAttributes:
    hip: {name: "decuda::get_pointer_attributes", include: decuda/pointer_attributes.h}
    sycl: {name: "decuda::get_pointer_attributes", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::get_pointer_attributes", include: decuda/pinned_memory.h}
  make_cudaExtent:
    hip: make_hipExtent
    sycl: {name: "decuda::make_extent", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::make_extent", include: decuda/pitched_memory.h}
  make_cudaPitchedPtr:
    hip: make_hipPitchedPtr
    sycl: {name: "decuda::make_pitched_pointer", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::make_pitched_pointer", include: decuda/pitched_memory.h}
  make_cudaPos:
    hip: make_hipPos
    sycl: {name: "decuda::make_position", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::make_position", include: decuda/pitched_memory.h}

types:
  CUmemPoolHandle_st: {hip: ihipMemPoolHandle_t, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPool_t: {hip: hipMemPool_t, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemoryType:
    hip: {name: "decuda::memory_type", include: decuda/pointer_attributes.h}
    sycl: {name: "decuda::memory_type", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::memory_type", include: decuda/pinned_memory.h}
  cudaMemcpyKind:
    hip: hipMemcpyKind
    sycl: {name: "decuda::copy_kind", include: decuda/memory.h}
    opencl: {name: "decuda::copy_kind", include: decuda/memory.h}
  cudaMemcpy3DParms:
    hip: hipMemcpy3DParms
    sycl: {name: "decuda::copy_3d_parameters", include: decuda/pitched_memory.h}
    opencl: {name: "decuda::copy_3d_parameters", include: decuda/pitched_memory.h}
    members: [srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind]
  cudaMemcpy3DPeerParms:
    hip: {name: hipMemcpy3DPeerParms, since: "7.1"}
    sycl: *sycl_peer_3d
    opencl: *opencl_cudaMemcpy3DPeer
    members: [srcArray, srcPos, srcPtr, srcDevice, dstArray, dstPos, dstPtr, dstDevice, extent]
  cudaPointerAttributes:
    hip: {name: "decuda::pointer_attributes", include: decuda/pointer_attributes.h}
    sycl: {name: "decuda::pointer_attributes", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::pointer_attributes", include: decuda/pinned_memory.h}
    members: [type, device, devicePointer, hostPointer, memoryType, isManaged]
  cudaMemoryAdvise:
    hip: hipMemoryAdvise
    sycl: {name: "decuda::memory_advice", include: decuda/managed_memory.h}
    opencl: {name: "decuda::memory_advice", include: decuda/managed_memory.h}
  cudaMemRangeAttribute: {hip: hipMemRangeAttribute, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemPoolAttr: {hip: hipMemPoolAttr, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemLocationType:
    hip: hipMemLocationType
    sycl: {name: "decuda::location_type", include: decuda/managed_memory.h}
    opencl: {name: "decuda::location_type", include: decuda/managed_memory.h}
  cudaMemLocation:
    hip: hipMemLocation
    sycl: {name: "decuda::memory_location", include: decuda/managed_memory.h}
    opencl: {name: "decuda::memory_location", include: decuda/managed_memory.h}
    members: [type, id]
  cudaMemAccessFlags: {hip: hipMemAccessFlags, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAccessDesc: {hip: hipMemAccessDesc, sycl: *sycl_pools, members: [location, flags], opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAllocationType: {hip: hipMemAllocationType, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAllocationHandleType: {hip: hipMemAllocationHandleType, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolProps:
    hip: hipMemPoolProps
    sycl: *sycl_pools
    opencl: *opencl_cudaDeviceGetDefaultMemPool
    members: [allocType, handleTypes, location, win32SecurityAttributes, reserved]
  cudaMemPoolPtrExportData: {hip: hipMemPoolPtrExportData, sycl: *sycl_ipc, members: [reserved], opencl: *opencl_cudaMemPoolExportPointer}
  cudaMemcpyFlags: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpySrcAccessOrder: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpyAttributes:
    hip: *batches
    sycl: *sycl_batches
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    members: [srcAccessOrder, srcLocHint, dstLocHint, flags]
  cudaMemcpy3DOperandType: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaOffset3D: {hip: *batches, sycl: *sycl_batches, members: [x, y, z], opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpy3DOperand:
    hip: *batches
    sycl: *sycl_batches
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    members: [type, op, ptr, rowLength, layerHeight, locHint, array, offset]
  cudaMemcpy3DBatchOp:
    hip: *batches
    sycl: *sycl_batches
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    members: [src, dst, extent, srcAccessOrder, flags]
  cudaIpcEventHandle_st: {hip: hipIpcEventHandle_st, sycl: *sycl_ipc, members: [reserved], opencl: *opencl_cudaMemPoolExportPointer}
  cudaIpcEventHandle_t: {hip: hipIpcEventHandle_t, sycl: *sycl_ipc, members: [reserved], opencl: *opencl_cudaMemPoolExportPointer}
  cudaIpcMemHandle_st: {hip: hipIpcMemHandle_st, sycl: *sycl_ipc, members: [reserved], opencl: *opencl_cudaMemPoolExportPointer}
  cudaIpcMemHandle_t: {hip: hipIpcMemHandle_t, sycl: *sycl_ipc, members: [reserved], opencl: *opencl_cudaMemPoolExportPointer}
  cudaMemFabricHandle_st:
    hip: &fabric {unsupported: "HIP has no fabric handles", hint: "Use hipMemHandleTypePosixFileDescriptor"}
    sycl: *sycl_ipc
    opencl: *opencl_cudaMemPoolExportPointer
    members: [reserved]
  cudaMemFabricHandle_t: {hip: *fabric, sycl: *sycl_ipc, members: [reserved], opencl: *opencl_cudaMemPoolExportPointer}
  cudaHostFn_t:
    hip: hipHostFn_t
    sycl: {name: "decuda::host_function", include: decuda/callback.h}
    opencl: {name: "decuda::host_function", include: decuda/callback.h}
  cudaMemcpyNodeParams:
    hip: {name: hipMemcpyNodeParams, since: "6.1"}
    sycl: &sycl_graphs {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command_graph of the extension sycl_ext_oneapi_graph"}
    opencl: &opencl_cudaMemcpyNodeParams {unsupported: "Graphs and stream capture are not migrated", hint: "Submit the work to its stream each time, or record it in a command buffer of cl_khr_command_buffer"}
    members: [flags, reserved, copyParams]
  cudaMemsetParams:
    hip: hipMemsetParams
    sycl: *sycl_graphs
    opencl: *opencl_cudaMemcpyNodeParams
    members: [dst, pitch, value, elementSize, width, height]
  cudaMemsetParamsV2:
    hip: hipMemsetParams
    sycl: *sycl_graphs
    opencl: *opencl_cudaMemcpyNodeParams
    members: [dst, pitch, value, elementSize, width, height]
  cudaHostNodeParams: {hip: hipHostNodeParams, sycl: *sycl_graphs, members: [fn, userData], opencl: *opencl_cudaMemcpyNodeParams}
  cudaHostNodeParamsV2: {hip: hipHostNodeParams, sycl: *sycl_graphs, members: [fn, userData], opencl: *opencl_cudaMemcpyNodeParams}
  cudaMemAllocNodeParams:
    hip: {name: hipMemAllocNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaMemcpyNodeParams
    members: [poolProps, accessDescs, accessDescCount, bytesize, dptr]
  cudaMemAllocNodeParamsV2:
    hip: {name: hipMemAllocNodeParams, since: "5.5"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaMemcpyNodeParams
    members: [poolProps, accessDescs, accessDescCount, bytesize, dptr]
  cudaMemFreeNodeParams:
    hip: {name: hipMemFreeNodeParams, since: "6.1"}
    sycl: *sycl_graphs
    opencl: *opencl_cudaMemcpyNodeParams
    members: [dptr]

members:
  cudaPointerAttributes::reserved:
    hip: &reserved {unsupported: "HIP lays out its reserved space differently", hint: "Clear the whole struct with = {} or memset"}
    sycl: {unsupported: "The SYCL version of this struct has no reserved space", hint: "Clear the whole struct with = {} or memset"}
    opencl: {unsupported: "The OpenCL version of this struct has no reserved space", hint: "Clear the whole struct with = {} or memset"}
  cudaMemPoolProps::maxSize: {hip: {name: maxSize, since: "6.2"}, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolProps::usage:
    hip: &no_counterpart {unsupported: "HIP has no such flag, field or state", hint: "Remove it, or the branch that tests it"}
    sycl: *sycl_pools
    opencl: *opencl_cudaDeviceGetDefaultMemPool

constants:
  cudaHostAllocDefault:
    hip: hipHostMallocDefault
    sycl: {name: "decuda::host_default", include: decuda/allocation.h}
    opencl: {name: "decuda::host_default", include: decuda/allocation.h}
  cudaHostAllocPortable:
    hip: hipHostMallocPortable
    sycl: {name: "decuda::host_portable", include: decuda/allocation.h}
    opencl: {name: "decuda::host_portable", include: decuda/allocation.h}
  cudaHostAllocMapped:
    hip: hipHostMallocMapped
    sycl: {name: "decuda::host_mapped", include: decuda/allocation.h}
    opencl: {name: "decuda::host_mapped", include: decuda/allocation.h}
  cudaHostAllocWriteCombined:
    hip: hipHostMallocWriteCombined
    sycl: {name: "decuda::host_write_combined", include: decuda/allocation.h}
    opencl: {name: "decuda::host_write_combined", include: decuda/allocation.h}
  cudaHostRegisterDefault:
    hip: hipHostRegisterDefault
    sycl: {name: "decuda::register_default", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::register_default", include: decuda/pinned_memory.h}
  cudaHostRegisterPortable:
    hip: hipHostRegisterPortable
    sycl: {name: "decuda::register_portable", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::register_portable", include: decuda/pinned_memory.h}
  cudaHostRegisterMapped:
    hip: hipHostRegisterMapped
    sycl: {name: "decuda::register_mapped", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::register_mapped", include: decuda/pinned_memory.h}
  cudaHostRegisterIoMemory:
    hip: hipHostRegisterIoMemory
    sycl: {name: "decuda::register_io_memory", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::register_io_memory", include: decuda/pinned_memory.h}
  cudaHostRegisterReadOnly:
    hip: {name: hipHostRegisterReadOnly, since: "5.6"}
    sycl: {name: "decuda::register_read_only", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::register_read_only", include: decuda/pinned_memory.h}
  cudaIpcMemLazyEnablePeerAccess: {hip: hipIpcMemLazyEnablePeerAccess, sycl: *sycl_ipc, opencl: *opencl_cudaMemPoolExportPointer}
  cudaMemAttachGlobal:
    hip: hipMemAttachGlobal
    sycl: {name: "decuda::attach_global", include: decuda/allocation.h}
    opencl: {name: "decuda::attach_global", include: decuda/allocation.h}
  cudaMemAttachHost:
    hip: hipMemAttachHost
    sycl: {name: "decuda::attach_host", include: decuda/allocation.h}
    opencl: {name: "decuda::attach_host", include: decuda/allocation.h}
  cudaMemAttachSingle:
    hip: hipMemAttachSingle
    sycl: {name: "decuda::attach_single", include: decuda/allocation.h}
    opencl: {name: "decuda::attach_single", include: decuda/allocation.h}
  cudaMemPoolCreateUsageHwDecompress: {hip: *no_counterpart, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  CUDA_IPC_HANDLE_SIZE: {hip: HIP_IPC_HANDLE_SIZE, sycl: *sycl_ipc, opencl: *opencl_cudaMemPoolExportPointer}
  cudaMemoryTypeUnregistered:
    hip: {name: "decuda::unregistered_memory", include: decuda/pointer_attributes.h}
    sycl: {name: "decuda::unregistered_memory", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::unregistered_memory", include: decuda/pinned_memory.h}
  cudaMemoryTypeHost:
    hip: {name: "decuda::host_memory", include: decuda/pointer_attributes.h}
    sycl: {name: "decuda::host_memory", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::host_memory", include: decuda/pinned_memory.h}
  cudaMemoryTypeDevice:
    hip: {name: "decuda::device_memory", include: decuda/pointer_attributes.h}
    sycl: {name: "decuda::device_memory", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::device_memory", include: decuda/pinned_memory.h}
  cudaMemoryTypeManaged:
    hip: {name: "decuda::managed_memory", include: decuda/pointer_attributes.h}
    sycl: {name: "decuda::managed_memory", include: decuda/pinned_memory.h}
    opencl: {name: "decuda::managed_memory", include: decuda/pinned_memory.h}
  cudaMemcpyHostToHost:
    hip: hipMemcpyHostToHost
    sycl: {name: "decuda::host_to_host", include: decuda/memory.h}
    opencl: {name: "decuda::host_to_host", include: decuda/memory.h}
  cudaMemcpyHostToDevice:
    hip: hipMemcpyHostToDevice
    sycl: {name: "decuda::host_to_device", include: decuda/memory.h}
    opencl: {name: "decuda::host_to_device", include: decuda/memory.h}
  cudaMemcpyDeviceToHost:
    hip: hipMemcpyDeviceToHost
    sycl: {name: "decuda::device_to_host", include: decuda/memory.h}
    opencl: {name: "decuda::device_to_host", include: decuda/memory.h}
  cudaMemcpyDeviceToDevice:
    hip: hipMemcpyDeviceToDevice
    sycl: {name: "decuda::device_to_device", include: decuda/memory.h}
    opencl: {name: "decuda::device_to_device", include: decuda/memory.h}
  cudaMemcpyDefault:
    hip: hipMemcpyDefault
    sycl: {name: "decuda::any_direction", include: decuda/memory.h}
    opencl: {name: "decuda::any_direction", include: decuda/memory.h}
  cudaMemAdviseSetReadMostly:
    hip: hipMemAdviseSetReadMostly
    sycl: {name: "decuda::advise_set_read_mostly", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise_set_read_mostly", include: decuda/managed_memory.h}
  cudaMemAdviseUnsetReadMostly:
    hip: hipMemAdviseUnsetReadMostly
    sycl: {name: "decuda::advise_unset_read_mostly", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise_unset_read_mostly", include: decuda/managed_memory.h}
  cudaMemAdviseSetPreferredLocation:
    hip: hipMemAdviseSetPreferredLocation
    sycl: {name: "decuda::advise_set_preferred_location", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise_set_preferred_location", include: decuda/managed_memory.h}
  cudaMemAdviseUnsetPreferredLocation:
    hip: hipMemAdviseUnsetPreferredLocation
    sycl: {name: "decuda::advise_unset_preferred_location", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise_unset_preferred_location", include: decuda/managed_memory.h}
  cudaMemAdviseSetAccessedBy:
    hip: hipMemAdviseSetAccessedBy
    sycl: {name: "decuda::advise_set_accessed_by", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise_set_accessed_by", include: decuda/managed_memory.h}
  cudaMemAdviseUnsetAccessedBy:
    hip: hipMemAdviseUnsetAccessedBy
    sycl: {name: "decuda::advise_unset_accessed_by", include: decuda/managed_memory.h}
    opencl: {name: "decuda::advise_unset_accessed_by", include: decuda/managed_memory.h}
  cudaMemRangeAttributeReadMostly: {hip: hipMemRangeAttributeReadMostly, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemRangeAttributePreferredLocation: {hip: hipMemRangeAttributePreferredLocation, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemRangeAttributeAccessedBy: {hip: hipMemRangeAttributeAccessedBy, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemRangeAttributeLastPrefetchLocation:
    hip: hipMemRangeAttributeLastPrefetchLocation
    sycl: *sycl_ranges
    opencl: *opencl_cudaMemRangeGetAttribute
  cudaMemRangeAttributePreferredLocationType:
    hip: &range_location {unsupported: "HIP gives a location as one device id", hint: "Query hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation"}
    sycl: *sycl_ranges
    opencl: *opencl_cudaMemRangeGetAttribute
  cudaMemRangeAttributePreferredLocationId: {hip: *range_location, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemRangeAttributeLastPrefetchLocationType: {hip: *range_location, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemRangeAttributeLastPrefetchLocationId: {hip: *range_location, sycl: *sycl_ranges, opencl: *opencl_cudaMemRangeGetAttribute}
  cudaMemPoolReuseFollowEventDependencies: {hip: hipMemPoolReuseFollowEventDependencies, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolReuseAllowOpportunistic: {hip: hipMemPoolReuseAllowOpportunistic, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolReuseAllowInternalDependencies:
    hip: hipMemPoolReuseAllowInternalDependencies
    sycl: *sycl_pools
    opencl: *opencl_cudaDeviceGetDefaultMemPool
  cudaMemPoolAttrReleaseThreshold: {hip: hipMemPoolAttrReleaseThreshold, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolAttrReservedMemCurrent: {hip: hipMemPoolAttrReservedMemCurrent, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolAttrReservedMemHigh: {hip: hipMemPoolAttrReservedMemHigh, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolAttrUsedMemCurrent: {hip: hipMemPoolAttrUsedMemCurrent, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemPoolAttrUsedMemHigh: {hip: hipMemPoolAttrUsedMemHigh, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemLocationTypeInvalid:
    hip: hipMemLocationTypeInvalid
    sycl: {name: "decuda::location_none", include: decuda/managed_memory.h}
    opencl: {name: "decuda::location_none", include: decuda/managed_memory.h}
  cudaMemLocationTypeNone:
    hip: hipMemLocationTypeInvalid
    sycl: {name: "decuda::location_none", include: decuda/managed_memory.h}
    opencl: {name: "decuda::location_none", include: decuda/managed_memory.h}
  cudaMemLocationTypeDevice:
    hip: hipMemLocationTypeDevice
    sycl: {name: "decuda::location_device", include: decuda/managed_memory.h}
    opencl: {name: "decuda::location_device", include: decuda/managed_memory.h}
  cudaMemLocationTypeHost:
    hip: {name: "decuda::host_location", include: decuda/managed_memory.h}
    sycl: {name: "decuda::location_host", include: decuda/managed_memory.h}
    opencl: {name: "decuda::location_host", include: decuda/managed_memory.h}
  cudaMemLocationTypeHostNuma:
    hip: {name: hipMemLocationTypeHostNuma, since: "7.1"}
    sycl: {name: "decuda::location_host_numa", include: decuda/managed_memory.h}
    opencl: {name: "decuda::location_host_numa", include: decuda/managed_memory.h}
  cudaMemLocationTypeHostNumaCurrent:
    hip: {name: hipMemLocationTypeHostNumaCurrent, since: "7.1"}
    sycl: {name: "decuda::location_host_numa_current", include: decuda/managed_memory.h}
    opencl: {name: "decuda::location_host_numa_current", include: decuda/managed_memory.h}
  cudaMemAccessFlagsProtNone: {hip: hipMemAccessFlagsProtNone, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAccessFlagsProtRead: {hip: hipMemAccessFlagsProtRead, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAccessFlagsProtReadWrite: {hip: hipMemAccessFlagsProtReadWrite, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAllocationTypeInvalid: {hip: hipMemAllocationTypeInvalid, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAllocationTypePinned: {hip: hipMemAllocationTypePinned, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAllocationTypeManaged: {hip: *location_pools, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemAllocationTypeMax: {hip: hipMemAllocationTypeMax, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemHandleTypeNone: {hip: hipMemHandleTypeNone, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemHandleTypePosixFileDescriptor: {hip: hipMemHandleTypePosixFileDescriptor, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemHandleTypeWin32: {hip: hipMemHandleTypeWin32, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemHandleTypeWin32Kmt: {hip: hipMemHandleTypeWin32Kmt, sycl: *sycl_pools, opencl: *opencl_cudaDeviceGetDefaultMemPool}
  cudaMemHandleTypeFabric: {hip: *fabric, sycl: *sycl_ipc, opencl: *opencl_cudaMemPoolExportPointer}
  cudaMemcpyFlagDefault: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpyFlagPreferOverlapWithCompute: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpySrcAccessOrderInvalid: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpySrcAccessOrderStream: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpySrcAccessOrderDuringApiCall: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpySrcAccessOrderAny: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpySrcAccessOrderMax: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpyOperandTypePointer: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
  cudaMemcpyOperandTypeArray: {hip: *batches, sycl: *sycl_textures, opencl: *opencl_cudaMalloc3DArray}
  cudaMemcpyOperandTypeMax: {hip: *batches, sycl: *sycl_batches, opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync}
