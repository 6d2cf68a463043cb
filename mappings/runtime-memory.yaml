# Allocations, copies, managed memory and memory pools.
schema: 1
family: memory
defaults:
  is: [host-only]
functions:
  cudaDeviceGetDefaultMemPool:
    hip: hipDeviceGetDefaultMemPool
    sycl+opencl: {name: decuda::get_default_pool, include: decuda/memory_pool.h}
    rust: decuda::memory::default_pool
  cudaDeviceGetMemPool:
    hip: hipDeviceGetMemPool
    sycl+opencl: {name: decuda::get_device_pool, include: decuda/memory_pool.h}
    rust: decuda::memory::device_pool
  cudaDeviceSetMemPool:
    hip: hipDeviceSetMemPool
    sycl+opencl: {name: decuda::set_device_pool, include: decuda/memory_pool.h}
    rust: decuda::memory::set_device_pool
  cudaFree:
    hip:
      name: hipFree
      cases:
        - &case_cudaFree {when: {side: device}, unsupported: "HIP's runtime cannot be called from device code", hint: "Make the call on the host, before or after the kernel"}
    sycl:
      name: decuda::free_device
      include: decuda/allocation.h
      cases:
        - &case_cudaFree_ {when: {side: device}, unsupported: "SYCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    opencl:
      name: decuda::free_device
      include: decuda/allocation.h
      cases:
        - &case_cudaFree__ {when: {side: device}, unsupported: "OpenCL's runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
    rust:
      call: "decuda::memory::free($bytes0)"
      cases:
        - &case_cudaFree___ {when: {side: device}, unsupported: "The Rust runtime cannot be called from a kernel", hint: "Make the call on the host, before or after the kernel"}
  cudaFreeAsync:
    hip: hipFreeAsync
    rust: {name: decuda::memory::free_async, note: "On a GPU this waits for the device, as cudaFree does"}
    sycl+opencl: {name: decuda::free_async, include: decuda/memory_pool.h}
  cudaFreeHost:
    hip: hipHostFree
    sycl+opencl: {name: decuda::free_host, include: decuda/allocation.h}
    rust: decuda::memory::free_host
  cudaGetSymbolAddress:
    hip: {name: hipGetSymbolAddress, call: "hipGetSymbolAddress($0, HIP_SYMBOL($1))"}
    sycl:
      call: "decuda::get_symbol_address<$1>($0)"
      include: decuda/symbol.h
      cases:
        - &case_cudaGetSymbolAddress {when: {params: '^[^,]*, const void \*(,|$)'}, unsupported: "SYCL cannot find a device variable from its address", hint: "Pass the variable itself, by reference"}
    opencl: {name: decuda::get_symbol_address, include: decuda/symbol.h}
    rust: {call: "decuda::symbol::address($0, $addr1)"}
  cudaGetSymbolSize:
    hip: {name: hipGetSymbolSize, call: "hipGetSymbolSize($0, HIP_SYMBOL($1))"}
    sycl: {name: decuda::get_symbol_size, include: decuda/symbol.h, cases: [*case_cudaGetSymbolAddress]}
    opencl: {name: decuda::get_symbol_size, include: decuda/symbol.h}
    rust: {call: "decuda::symbol::size($0, $addr1)"}
  cudaHostAlloc:
    is: [host-only, allocates]
    hip: hipHostMalloc
    sycl+opencl: {name: decuda::malloc_host, include: decuda/allocation.h}
    rust: decuda::memory::allocate_host
  cudaHostGetDevicePointer:
    hip:
      name: hipHostGetDevicePointer
      call: "hipHostGetDevicePointer((void **)($0), $1...)"
      cases:
        - {when: {params: '^void \*\*'}, name: hipHostGetDevicePointer}
    sycl+opencl: {name: decuda::get_device_pointer, include: decuda/pinned_memory.h}
    rust: decuda::memory::device_pointer
  cudaHostGetFlags:
    hip: hipHostGetFlags
    sycl+opencl: {name: decuda::get_host_flags, include: decuda/pinned_memory.h}
    rust: decuda::memory::host_flags
  cudaHostRegister:
    hip: hipHostRegister
    sycl:
      name: decuda::register_host
      include: decuda/pinned_memory.h
      note: "SYCL cannot pin memory that exists already: copies wait, and only a device that reaches all host memory can use it in a kernel"
    opencl:
      name: decuda::register_host
      include: decuda/pinned_memory.h
      note: "OpenCL cannot pin memory that exists already: copies wait, and only a device that reaches all host memory can use it in a kernel"
    rust: decuda::memory::register_host
  cudaHostUnregister:
    hip: hipHostUnregister
    sycl+opencl: {name: decuda::unregister_host, include: decuda/pinned_memory.h}
    rust: decuda::memory::unregister_host
  cudaMalloc:
    is: [host-only, allocates]
    hip: {name: hipMalloc, cases: [*case_cudaFree]}
    sycl: {name: decuda::malloc_device, include: decuda/allocation.h, cases: [*case_cudaFree_]}
    opencl: {name: decuda::malloc_device, include: decuda/allocation.h, cases: [*case_cudaFree__]}
    rust: {name: decuda::memory::allocate, cases: [*case_cudaFree___]}
  cudaMalloc3D:
    hip: hipMalloc3D
    sycl+opencl: {name: decuda::malloc_3d, include: decuda/pitched_memory.h}
    rust: decuda::pitched::allocate_3d
  cudaMallocAsync:
    hip: {name: hipMallocAsync, note: "On ROCm 5.2 the stream must not be the default one"}
    sycl+opencl:
      name: decuda::malloc_async
      include: decuda/memory_pool.h
    rust:
      name: decuda::memory::allocate_async
      cases:
        - {when: {args: 4}, name: decuda::memory::allocate_from}
  cudaMallocFromPoolAsync:
    hip: hipMallocFromPoolAsync
    sycl+opencl: {name: decuda::malloc_async, include: decuda/memory_pool.h}
    rust: decuda::memory::allocate_from
  cudaMallocHost:
    is: [host-only, allocates]
    hip:
      name: hipHostMalloc
      cases:
        - {when: {params: '^void \*\*, unsigned long$'}, call: "hipHostMalloc($0, $1, hipHostMallocDefault)"}
    sycl+opencl: {name: decuda::malloc_host, include: decuda/allocation.h}
    rust:
      name: decuda::memory::allocate_host
      cases:
        - {when: {params: ", unsigned long$"}, call: "decuda::memory::allocate_host($0, $1, 0)"}
  cudaMallocManaged:
    is: [host-only, allocates]
    hip: hipMallocManaged
    sycl+opencl: {name: decuda::malloc_managed, include: decuda/allocation.h}
    rust: decuda::memory::allocate_managed
  cudaMallocPitch:
    is: [host-only, allocates]
    hip:
      name: hipMallocPitch
      call: "hipMallocPitch((void **)($0), $1...)"
      cases:
        - {when: {params: '^void \*\*'}, name: hipMallocPitch}
    sycl+opencl: {name: decuda::malloc_pitched, include: decuda/pitched_memory.h}
    rust: decuda::pitched::allocate_2d
  cudaMemAdvise:
    hip:
      name: decuda::advise
      include: decuda/managed_memory.h
      cases:
        - {when: {params: ", int$"}, name: hipMemAdvise}
    sycl+opencl: {name: decuda::advise, include: decuda/managed_memory.h}
    rust:
      name: decuda::memory::advise
      cases:
        - {when: {params: cudaMemLocation}, call: "decuda::memory::advise($0, $1, $2, $3.device())"}
  cudaMemAdvise_v2:
    hip+sycl+opencl: {name: decuda::advise, include: decuda/managed_memory.h}
    rust: {call: "decuda::memory::advise($0, $1, $2, $3.device())"}
  cudaMemDiscardAndPrefetchBatchAsync:
    hip: &hip_cudaMemDiscardAndPrefetchBatchAsync
      unsupported: "HIP has no batched call with this signature"
      hint: "Make one call for each range"
    sycl: &sycl_cudaMemDiscardAndPrefetchBatchAsync
      unsupported: "SYCL has no batched copies or prefetches"
      hint: "Call decuda::copy_memory_async or decuda::prefetch_async for each range"
    opencl: &opencl_cudaMemDiscardAndPrefetchBatchAsync
      unsupported: "OpenCL has no batched copies or prefetches"
      hint: "Call decuda::copy_memory_async or decuda::prefetch_async for each range"
    rust: &rust_cudaMemDiscardAndPrefetchBatchAsync
      unsupported: "The Rust runtime has no batched copies or prefetches"
      hint: "Make one call for each"
  cudaMemDiscardBatchAsync:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemGetDefaultMemPool:
    hip: &hip_cudaMemGetDefaultMemPool
      unsupported: "HIP has pools only of device memory"
      hint: "Use hipDeviceGetMemPool and its kin"
    sycl: &sycl_cudaDeviceSetMemPool
      unsupported: "Only pools of device memory are migrated"
      hint: "Use a device's pool, or cudaMallocManaged"
    opencl: &opencl_cudaDeviceSetMemPool
      unsupported: "Only pools of device memory are migrated"
      hint: "Use a device's pool, or cudaMallocManaged"
    rust: &rust_cudaDeviceGetDefaultMemPool
      unsupported: "Only pools of device memory are migrated"
      hint: "Use a device's pool, or cudaMallocManaged"
  cudaMemGetInfo:
    hip: hipMemGetInfo
    sycl+opencl: {name: decuda::get_memory_info, include: decuda/allocation.h}
    rust: decuda::memory::usage
  cudaMemGetMemPool:
    hip: *hip_cudaMemGetDefaultMemPool
    sycl: *sycl_cudaDeviceSetMemPool
    opencl: *opencl_cudaDeviceSetMemPool
    rust: *rust_cudaDeviceGetDefaultMemPool
  cudaMemPoolCreate:
    hip: hipMemPoolCreate
    sycl+opencl: {name: decuda::create_pool, include: decuda/memory_pool.h}
    rust: decuda::memory::create_pool
  cudaMemPoolDestroy:
    hip: hipMemPoolDestroy
    sycl+opencl: {name: decuda::destroy_pool, include: decuda/memory_pool.h}
    rust: decuda::memory::destroy_pool
  cudaMemPoolExportPointer:
    hip: {name: hipMemPoolExportPointer, since: "5.7"}
    sycl: &sycl_cudaMemPoolExportPointer
      unsupported: "SYCL cannot share memory or events between processes"
      hint: "Copy through the operating system's shared memory, or use threads of one process"
    opencl: &opencl_cudaMemPoolExportPointer
      unsupported: "OpenCL cannot share memory or events between processes"
      hint: "Copy through the operating system's shared memory, or use threads of one process"
    rust: &rust_cudaMemPoolExportPointer
      unsupported: "The Rust runtime cannot share memory or events between processes"
      hint: "Pass the data through a pipe or a mapped file"
  cudaMemPoolExportToShareableHandle:
    hip: {name: hipMemPoolExportToShareableHandle, since: "5.7"}
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemPoolGetAccess:
    hip: hipMemPoolGetAccess
    sycl+opencl: {name: decuda::get_pool_access, include: decuda/memory_pool.h}
    rust: decuda::memory::pool_access
  cudaMemPoolGetAttribute:
    hip: hipMemPoolGetAttribute
    sycl+opencl: {name: decuda::get_pool_attribute, include: decuda/memory_pool.h}
    rust: decuda::memory::pool_attribute
  cudaMemPoolImportFromShareableHandle:
    hip: {name: hipMemPoolImportFromShareableHandle, since: "5.7"}
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemPoolImportPointer:
    hip: {name: hipMemPoolImportPointer, since: "5.7"}
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemPoolSetAccess:
    hip: hipMemPoolSetAccess
    sycl+opencl: {name: decuda::set_pool_access, include: decuda/memory_pool.h}
    rust: decuda::memory::set_pool_access
  cudaMemPoolSetAttribute:
    hip: hipMemPoolSetAttribute
    sycl+opencl: {name: decuda::set_pool_attribute, include: decuda/memory_pool.h}
    rust: decuda::memory::set_pool_attribute
  cudaMemPoolTrimTo:
    hip: hipMemPoolTrimTo
    sycl+opencl: {name: decuda::trim_pool, include: decuda/memory_pool.h}
    rust: decuda::memory::trim_pool
  cudaMemPrefetchAsync:
    hip:
      name: decuda::prefetch_async
      include: decuda/managed_memory.h
      cases:
        - {when: {params: '^const void \*, unsigned long, int,'}, name: hipMemPrefetchAsync}
    sycl+opencl: {name: decuda::prefetch_async, include: decuda/managed_memory.h}
    rust:
      name: decuda::memory::prefetch
      cases:
        - {when: {params: cudaMemLocation}, name: decuda::memory::prefetch_to}
  cudaMemPrefetchAsync_v2:
    hip+sycl+opencl: {name: decuda::prefetch_async, include: decuda/managed_memory.h}
    rust: decuda::memory::prefetch_to
  cudaMemPrefetchBatchAsync:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemRangeGetAttribute:
    hip: hipMemRangeGetAttribute
    sycl: &sycl_cudaMemRangeGetAttribute
      unsupported: "SYCL does not report the advice or the location of shared USM"
      hint: "Keep track of it in the program"
    opencl: &opencl_cudaMemRangeGetAttribute
      unsupported: "OpenCL does not report the advice or the location of SVM"
      hint: "Keep track of it in the program"
    rust: &rust_cudaMemRangeGetAttribute
      unsupported: "The Rust runtime does not report the advice or the location of managed memory"
      hint: "Remove the query"
  cudaMemRangeGetAttributes:
    hip: hipMemRangeGetAttributes
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemSetMemPool:
    hip: *hip_cudaMemGetDefaultMemPool
    sycl: *sycl_cudaDeviceSetMemPool
    opencl: *opencl_cudaDeviceSetMemPool
    rust: *rust_cudaDeviceGetDefaultMemPool
  cudaMemcpy:
    hip: hipMemcpy
    sycl+opencl: {name: decuda::copy_memory, include: decuda/memory.h}
    rust:
      call: "decuda::memory::copy($bytes0, $bytes1, $2...)"
      cases:
        - {when: {arg3: "^cudaMemcpyHostToDevice$"}, call: "decuda::memory::upload($bytes0, $bytes1, $2)"}
        - {when: {arg3: "^cudaMemcpyDeviceToHost$"}, call: "decuda::memory::download($bytes0, $bytes1, $2)"}
  cudaMemcpy2D:
    hip: hipMemcpy2D
    sycl+opencl: {name: decuda::copy_2d, include: decuda/pitched_memory.h}
    rust: decuda::pitched::copy_2d
  cudaMemcpy2DAsync:
    hip: {name: hipMemcpy2DAsync, cases: [*case_cudaFree]}
    sycl: {name: decuda::copy_2d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree_]}
    opencl: {name: decuda::copy_2d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree__]}
    rust: {name: decuda::pitched::copy_2d_async, cases: [*case_cudaFree___]}
  cudaMemcpy3D:
    hip: hipMemcpy3D
    sycl+opencl: {name: decuda::copy_3d, include: decuda/pitched_memory.h}
    rust: decuda::pitched::copy_3d
  cudaMemcpy3DAsync:
    hip: {name: hipMemcpy3DAsync, cases: [*case_cudaFree]}
    sycl: {name: decuda::copy_3d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree_]}
    opencl: {name: decuda::copy_3d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree__]}
    rust: {name: decuda::pitched::copy_3d_async, cases: [*case_cudaFree___]}
  cudaMemcpy3DBatchAsync:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpy3DPeer:
    hip: {name: hipMemcpy3DPeer, call: "hipMemcpy3DPeer(const_cast<hipMemcpy3DPeerParms *>($0))", since: "7.1"}
    sycl+opencl: &sycl_cudaMemcpy3DPeer
      unsupported: "Three-dimensional copies between devices are not migrated"
      hint: "Use decuda::copy_3d, which finds the devices from the pointers"
    rust: &rust_cudaMemcpy3DPeer
      unsupported: "Three-dimensional copies between devices are not migrated"
      hint: "Use decuda::pitched::copy_3d, which takes memory of any device"
  cudaMemcpy3DPeerAsync:
    hip:
      name: hipMemcpy3DPeerAsync
      call: "hipMemcpy3DPeerAsync(const_cast<hipMemcpy3DPeerParms *>($0), $1...)"
      since: "7.1"
    sycl+opencl: *sycl_cudaMemcpy3DPeer
    rust: *rust_cudaMemcpy3DPeer
  cudaMemcpyAsync:
    hip: {name: hipMemcpyAsync, cases: [*case_cudaFree]}
    sycl: {name: decuda::copy_memory_async, include: decuda/memory.h, cases: [*case_cudaFree_]}
    opencl: {name: decuda::copy_memory_async, include: decuda/memory.h, cases: [*case_cudaFree__]}
    rust: {call: "decuda::memory::copy_async($bytes0, $bytes1, $2...)", cases: [*case_cudaFree___]}
  cudaMemcpyBatchAsync:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpyFromSymbol:
    hip: {name: hipMemcpyFromSymbol, call: "hipMemcpyFromSymbol($0, HIP_SYMBOL($1), $2...)"}
    sycl: {name: decuda::copy_from_symbol, include: decuda/symbol.h, cases: [*case_cudaGetSymbolAddress]}
    opencl: {name: decuda::copy_from_symbol, include: decuda/symbol.h}
    rust: {call: "decuda::symbol::copy_from($0, $addr1, $2...)"}
  cudaMemcpyFromSymbolAsync:
    hip:
      name: hipMemcpyFromSymbolAsync
      call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2...)"
      cases:
        - {when: {args: 3}, call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2, 0, hipMemcpyDeviceToHost)"}
        - {when: {args: 4}, call: "hipMemcpyFromSymbolAsync($0, HIP_SYMBOL($1), $2, $3, hipMemcpyDeviceToHost)"}
    sycl: {name: decuda::copy_from_symbol_async, include: decuda/symbol.h, cases: [*case_cudaGetSymbolAddress]}
    opencl: {name: decuda::copy_from_symbol_async, include: decuda/symbol.h}
    rust: {call: "decuda::symbol::copy_from_async($0, $addr1, $2...)"}
  cudaMemcpyPeer:
    hip: hipMemcpyPeer
    sycl+opencl: {name: decuda::copy_peer, include: decuda/memory.h}
    rust: decuda::memory::copy_peer
  cudaMemcpyPeerAsync:
    hip: hipMemcpyPeerAsync
    sycl+opencl: {name: decuda::copy_peer_async, include: decuda/memory.h}
    rust: decuda::memory::copy_peer_async
  cudaMemcpyToSymbol:
    hip: {name: hipMemcpyToSymbol, call: "hipMemcpyToSymbol(HIP_SYMBOL($0), $1...)"}
    sycl:
      name: decuda::copy_to_symbol
      include: decuda/symbol.h
      cases:
        - &case_cudaMemcpyToSymbol {when: {params: '^const void \*,'}, unsupported: "SYCL cannot find a device variable from its address", hint: "Pass the variable itself, by reference"}
    opencl: {name: decuda::copy_to_symbol, include: decuda/symbol.h}
    rust: {call: "decuda::symbol::copy_to($addr0, $1...)"}
  cudaMemcpyToSymbolAsync:
    hip:
      name: hipMemcpyToSymbolAsync
      call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1...)"
      cases:
        - {when: {args: 3}, call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1, $2, 0, hipMemcpyHostToDevice)"}
        - {when: {args: 4}, call: "hipMemcpyToSymbolAsync(HIP_SYMBOL($0), $1, $2, $3, hipMemcpyHostToDevice)"}
    sycl: {name: decuda::copy_to_symbol_async, include: decuda/symbol.h, cases: [*case_cudaMemcpyToSymbol]}
    opencl: {name: decuda::copy_to_symbol_async, include: decuda/symbol.h}
    rust: {call: "decuda::symbol::copy_to_async($addr0, $1...)"}
  cudaMemset:
    hip: hipMemset
    sycl+opencl: {name: decuda::set_memory, include: decuda/memory.h}
    rust: {call: "decuda::memory::fill($bytes0, $1...)"}
  cudaMemset2D:
    hip: hipMemset2D
    sycl+opencl: {name: decuda::set_2d, include: decuda/pitched_memory.h}
    rust: decuda::pitched::fill_2d
  cudaMemset2DAsync:
    hip: {name: hipMemset2DAsync, cases: [*case_cudaFree]}
    sycl: {name: decuda::set_2d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree_]}
    opencl: {name: decuda::set_2d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree__]}
    rust: {name: decuda::pitched::fill_2d_async, cases: [*case_cudaFree___]}
  cudaMemset3D:
    hip: hipMemset3D
    sycl+opencl: {name: decuda::set_3d, include: decuda/pitched_memory.h}
    rust: decuda::pitched::fill_3d
  cudaMemset3DAsync:
    hip: {name: hipMemset3DAsync, cases: [*case_cudaFree]}
    sycl: {name: decuda::set_3d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree_]}
    opencl: {name: decuda::set_3d_async, include: decuda/pitched_memory.h, cases: [*case_cudaFree__]}
    rust: {name: decuda::pitched::fill_3d_async, cases: [*case_cudaFree___]}
  cudaMemsetAsync:
    hip: {name: hipMemsetAsync, cases: [*case_cudaFree]}
    sycl: {name: decuda::set_memory_async, include: decuda/memory.h, cases: [*case_cudaFree_]}
    opencl: {name: decuda::set_memory_async, include: decuda/memory.h, cases: [*case_cudaFree__]}
    rust: {call: "decuda::memory::fill_async($bytes0, $1...)", cases: [*case_cudaFree___]}
  cudaPointerGetAttributes:
    hip: {name: decuda::get_pointer_attributes, include: decuda/pointer_attributes.h}
    sycl+opencl: {name: decuda::get_pointer_attributes, include: decuda/pinned_memory.h}
    rust: decuda::memory::pointer_attributes
  make_cudaExtent:
    is: []
    hip: make_hipExtent
    sycl+opencl: {name: decuda::make_extent, include: decuda/pitched_memory.h}
    rust: decuda::pitched::Extent::new
  make_cudaPitchedPtr:
    is: []
    hip: make_hipPitchedPtr
    sycl+opencl: {name: decuda::make_pitched_pointer, include: decuda/pitched_memory.h}
    rust: decuda::pitched::Pointer::new
  make_cudaPos:
    is: []
    hip: make_hipPos
    sycl+opencl: {name: decuda::make_position, include: decuda/pitched_memory.h}
    rust: decuda::pitched::Position::new
types:
  CUmemPoolHandle_st:
    hip: ihipMemPoolHandle_t
    sycl+opencl: {name: decuda::pool_state, include: decuda/memory_pool.h}
    rust: decuda::memory::PoolState
  cudaMemPool_t:
    hip: hipMemPool_t
    sycl+opencl: {name: decuda::memory_pool, include: decuda/memory_pool.h}
    rust: decuda::memory::Pool
  cudaMemoryType:
    hip: {name: decuda::memory_type, include: decuda/pointer_attributes.h}
    sycl+opencl: {name: decuda::memory_type, include: decuda/pinned_memory.h}
    rust: decuda::memory::MemoryKind
  cudaMemcpyKind:
    hip: hipMemcpyKind
    sycl+opencl: {name: decuda::copy_kind, include: decuda/memory.h}
    rust: decuda::memory::Direction
  cudaMemcpy3DParms:
    hip: hipMemcpy3DParms
    sycl+opencl: {name: decuda::copy_3d_parameters, include: decuda/pitched_memory.h}
    rust: decuda::pitched::Copy3d
    members: [srcArray, srcPos, srcPtr, dstArray, dstPos, dstPtr, extent, kind]
  cudaMemcpy3DPeerParms:
    hip: {name: hipMemcpy3DPeerParms, since: "7.1"}
    sycl+opencl: *sycl_cudaMemcpy3DPeer
    rust: *rust_cudaMemcpy3DPeer
    members: [srcArray, srcPos, srcPtr, srcDevice, dstArray, dstPos, dstPtr, dstDevice, extent]
  cudaPointerAttributes:
    hip: {name: decuda::pointer_attributes, include: decuda/pointer_attributes.h}
    sycl+opencl: {name: decuda::pointer_attributes, include: decuda/pinned_memory.h}
    rust: decuda::memory::PointerAttributes
    members: [device, devicePointer, hostPointer, memoryType, isManaged]
  cudaMemoryAdvise:
    hip: hipMemoryAdvise
    sycl+opencl: {name: decuda::memory_advice, include: decuda/managed_memory.h}
    rust: decuda::memory::Advice
  cudaMemRangeAttribute:
    hip: hipMemRangeAttribute
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemPoolAttr:
    hip: hipMemPoolAttr
    sycl+opencl: {name: decuda::pool_attribute, include: decuda/memory_pool.h}
    rust: decuda::memory::PoolAttribute
  cudaMemLocationType:
    hip: hipMemLocationType
    sycl+opencl: {name: decuda::location_type, include: decuda/managed_memory.h}
    rust: decuda::memory::LocationKind
  cudaMemLocation:
    hip: hipMemLocation
    sycl+opencl: {name: decuda::memory_location, include: decuda/managed_memory.h}
    rust: decuda::memory::Location
    members: [id]
  cudaMemAccessFlags:
    hip: hipMemAccessFlags
    sycl+opencl: {name: decuda::access_flags, include: decuda/pool_properties.h}
    rust: decuda::memory::Access
  cudaMemAccessDesc:
    hip: hipMemAccessDesc
    sycl+opencl: {name: decuda::access_descriptor, include: decuda/pool_properties.h}
    rust: decuda::memory::AccessDescriptor
    members: [location, flags]
  cudaMemAllocationType:
    hip: hipMemAllocationType
    sycl+opencl: {name: decuda::allocation_type, include: decuda/pool_properties.h}
    rust: decuda::memory::AllocationKind
  cudaMemAllocationHandleType:
    hip: hipMemAllocationHandleType
    sycl+opencl: {name: decuda::handle_type, include: decuda/pool_properties.h}
    rust: decuda::memory::HandleKind
  cudaMemPoolProps:
    hip: hipMemPoolProps
    sycl+opencl: {name: decuda::pool_properties, include: decuda/pool_properties.h}
    rust: decuda::memory::PoolProperties
    members: [allocType, handleTypes, location, win32SecurityAttributes, reserved]
  cudaMemPoolPtrExportData:
    hip: hipMemPoolPtrExportData
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
    members: [reserved]
  cudaMemcpyFlags:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpySrcAccessOrder:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpyAttributes:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
    members: [srcAccessOrder, srcLocHint, dstLocHint, flags]
  cudaMemcpy3DOperandType:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaOffset3D:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
    members: [x, y, z]
  cudaMemcpy3DOperand:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
    members: [op, ptr, rowLength, layerHeight, locHint, array, offset]
  cudaMemcpy3DBatchOp:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
    members: [src, dst, extent, srcAccessOrder, flags]
  cudaIpcEventHandle_st:
    hip: hipIpcEventHandle_st
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
    members: [reserved]
  cudaIpcEventHandle_t:
    hip: hipIpcEventHandle_t
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
    members: [reserved]
  cudaIpcMemHandle_st:
    hip: hipIpcMemHandle_st
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
    members: [reserved]
  cudaIpcMemHandle_t:
    hip: hipIpcMemHandle_t
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
    members: [reserved]
  cudaMemFabricHandle_st:
    hip: &hip_cudaMemFabricHandle_st
      unsupported: "HIP has no fabric handles"
      hint: "Use hipMemHandleTypePosixFileDescriptor"
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
    members: [reserved]
  cudaMemFabricHandle_t:
    hip: *hip_cudaMemFabricHandle_st
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
    members: [reserved]
  cudaHostFn_t:
    hip: hipHostFn_t
    sycl+opencl: {name: decuda::host_function, include: decuda/callback.h}
    rust: decuda::stream::HostFunction
  cudaMemcpyNodeParams:
    hip: {name: hipMemcpyNodeParams, since: "6.1"}
    sycl+opencl: {name: decuda::copy_node_parameters, include: decuda/graph_any_node.h}
    rust: decuda::graph::CopyParameters
    members: [flags, reserved, copyParams]
  cudaMemsetParams:
    hip: hipMemsetParams
    sycl+opencl: {name: decuda::fill_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::FillParameters
    members: [dst, pitch, value, elementSize, width, height]
  cudaMemsetParamsV2:
    hip: hipMemsetParams
    sycl+opencl: {name: decuda::fill_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::FillParameters
    members: [dst, pitch, value, elementSize, width, height]
  cudaHostNodeParams:
    hip: hipHostNodeParams
    sycl+opencl: {name: decuda::host_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::HostParameters
    members: [userData]
  cudaHostNodeParamsV2:
    hip: hipHostNodeParams
    sycl+opencl: {name: decuda::host_parameters, include: decuda/graph_nodes.h}
    rust: decuda::graph::HostParameters
    members: [userData]
  cudaMemAllocNodeParams:
    hip: {name: hipMemAllocNodeParams, since: "5.5"}
    sycl+opencl: {name: decuda::allocation_parameters, include: decuda/graph_memory.h}
    rust: decuda::memory::AllocationParameters
    members: [poolProps, accessDescs, accessDescCount, bytesize, dptr]
  cudaMemAllocNodeParamsV2:
    hip: {name: hipMemAllocNodeParams, since: "5.5"}
    sycl+opencl: {name: decuda::allocation_parameters, include: decuda/graph_memory.h}
    rust: decuda::memory::AllocationParameters
    members: [poolProps, accessDescs, accessDescCount, bytesize, dptr]
  cudaMemFreeNodeParams:
    hip: {name: hipMemFreeNodeParams, since: "6.1"}
    sycl+opencl: {name: decuda::free_parameters, include: decuda/graph_any_node.h}
    rust: decuda::graph::FreeParameters
    members: [dptr]
members:
  cudaHostNodeParamsV2::fn: {hip+sycl+opencl: fn, rust: function}
  cudaHostNodeParams::fn: {hip+sycl+opencl: fn, rust: function}
  cudaPointerAttributes::type: {hip+sycl+opencl: type, rust: kind}
  cudaMemLocation::type: {hip+sycl+opencl: type, rust: kind}
  cudaPointerAttributes::reserved:
    hip:
      unsupported: "HIP lays out its reserved space differently"
      hint: "Clear the whole struct with = {} or memset"
    sycl:
      unsupported: "The SYCL version of this struct has no reserved space"
      hint: "Clear the whole struct with = {} or memset"
    opencl:
      unsupported: "The OpenCL version of this struct has no reserved space"
      hint: "Clear the whole struct with = {} or memset"
    rust: reserved
  cudaMemPoolProps::maxSize:
    hip: {name: maxSize, since: "6.2"}
    sycl+opencl+rust: maxSize
  cudaMemPoolProps::usage:
    hip: &hip_cudaMemPoolProps_usage
      unsupported: "HIP has no such flag, field or state"
      hint: "Remove it, or the branch that tests it"
    sycl+opencl+rust: usage
constants:
  cudaHostAllocDefault:
    hip: hipHostMallocDefault
    sycl+opencl: {name: decuda::host_default, include: decuda/allocation.h}
    rust: decuda::memory::HOST_DEFAULT
  cudaHostAllocPortable:
    hip: hipHostMallocPortable
    sycl+opencl: {name: decuda::host_portable, include: decuda/allocation.h}
    rust: decuda::memory::HOST_PORTABLE
  cudaHostAllocMapped:
    hip: hipHostMallocMapped
    sycl+opencl: {name: decuda::host_mapped, include: decuda/allocation.h}
    rust: decuda::memory::HOST_MAPPED
  cudaHostAllocWriteCombined:
    hip: hipHostMallocWriteCombined
    sycl+opencl: {name: decuda::host_write_combined, include: decuda/allocation.h}
    rust: decuda::memory::HOST_WRITE_COMBINED
  cudaHostRegisterDefault:
    hip: hipHostRegisterDefault
    sycl+opencl: {name: decuda::register_default, include: decuda/pinned_memory.h}
    rust: decuda::memory::REGISTER_DEFAULT
  cudaHostRegisterPortable:
    hip: hipHostRegisterPortable
    sycl+opencl: {name: decuda::register_portable, include: decuda/pinned_memory.h}
    rust: decuda::memory::REGISTER_PORTABLE
  cudaHostRegisterMapped:
    hip: hipHostRegisterMapped
    sycl+opencl: {name: decuda::register_mapped, include: decuda/pinned_memory.h}
    rust: decuda::memory::REGISTER_MAPPED
  cudaHostRegisterIoMemory:
    hip: hipHostRegisterIoMemory
    sycl+opencl: {name: decuda::register_io_memory, include: decuda/pinned_memory.h}
    rust: decuda::memory::REGISTER_IO_MEMORY
  cudaHostRegisterReadOnly:
    hip: {name: hipHostRegisterReadOnly, since: "5.6"}
    sycl+opencl: {name: decuda::register_read_only, include: decuda/pinned_memory.h}
    rust: decuda::memory::REGISTER_READ_ONLY
  cudaIpcMemLazyEnablePeerAccess:
    hip: hipIpcMemLazyEnablePeerAccess
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemAttachGlobal:
    hip: hipMemAttachGlobal
    sycl+opencl: {name: decuda::attach_global, include: decuda/allocation.h}
    rust: decuda::memory::ATTACH_GLOBAL
  cudaMemAttachHost:
    hip: hipMemAttachHost
    sycl+opencl: {name: decuda::attach_host, include: decuda/allocation.h}
    rust: decuda::memory::ATTACH_HOST
  cudaMemAttachSingle:
    hip: hipMemAttachSingle
    sycl+opencl: {name: decuda::attach_single, include: decuda/allocation.h}
    rust: decuda::memory::ATTACH_SINGLE
  cudaMemPoolCreateUsageHwDecompress:
    hip: *hip_cudaMemPoolProps_usage
    sycl: *sycl_cudaDeviceSetMemPool
    opencl: *opencl_cudaDeviceSetMemPool
    rust: *rust_cudaDeviceGetDefaultMemPool
  CUDA_IPC_HANDLE_SIZE:
    hip: HIP_IPC_HANDLE_SIZE
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemoryTypeUnregistered:
    hip: {name: decuda::unregistered_memory, include: decuda/pointer_attributes.h}
    sycl+opencl: {name: decuda::unregistered_memory, include: decuda/pinned_memory.h}
    rust: decuda::memory::UNREGISTERED
  cudaMemoryTypeHost:
    hip: {name: decuda::host_memory, include: decuda/pointer_attributes.h}
    sycl+opencl: {name: decuda::host_memory, include: decuda/pinned_memory.h}
    rust: decuda::memory::HOST
  cudaMemoryTypeDevice:
    hip: {name: decuda::device_memory, include: decuda/pointer_attributes.h}
    sycl+opencl: {name: decuda::device_memory, include: decuda/pinned_memory.h}
    rust: decuda::memory::DEVICE
  cudaMemoryTypeManaged:
    hip: {name: decuda::managed_memory, include: decuda/pointer_attributes.h}
    sycl+opencl: {name: decuda::managed_memory, include: decuda/pinned_memory.h}
    rust: decuda::memory::MANAGED
  cudaMemcpyHostToHost:
    hip: hipMemcpyHostToHost
    sycl+opencl: {name: decuda::host_to_host, include: decuda/memory.h}
    rust: decuda::memory::HOST_TO_HOST
  cudaMemcpyHostToDevice:
    hip: hipMemcpyHostToDevice
    sycl+opencl: {name: decuda::host_to_device, include: decuda/memory.h}
    rust: decuda::memory::HOST_TO_DEVICE
  cudaMemcpyDeviceToHost:
    hip: hipMemcpyDeviceToHost
    sycl+opencl: {name: decuda::device_to_host, include: decuda/memory.h}
    rust: decuda::memory::DEVICE_TO_HOST
  cudaMemcpyDeviceToDevice:
    hip: hipMemcpyDeviceToDevice
    sycl+opencl: {name: decuda::device_to_device, include: decuda/memory.h}
    rust: decuda::memory::DEVICE_TO_DEVICE
  cudaMemcpyDefault:
    hip: hipMemcpyDefault
    sycl+opencl: {name: decuda::any_direction, include: decuda/memory.h}
    rust: decuda::memory::ANY_DIRECTION
  cudaMemAdviseSetReadMostly:
    hip: hipMemAdviseSetReadMostly
    sycl+opencl: {name: decuda::advise_set_read_mostly, include: decuda/managed_memory.h}
    rust: decuda::memory::SET_READ_MOSTLY
  cudaMemAdviseUnsetReadMostly:
    hip: hipMemAdviseUnsetReadMostly
    sycl+opencl: {name: decuda::advise_unset_read_mostly, include: decuda/managed_memory.h}
    rust: decuda::memory::UNSET_READ_MOSTLY
  cudaMemAdviseSetPreferredLocation:
    hip: hipMemAdviseSetPreferredLocation
    sycl+opencl: {name: decuda::advise_set_preferred_location, include: decuda/managed_memory.h}
    rust: decuda::memory::SET_PREFERRED_LOCATION
  cudaMemAdviseUnsetPreferredLocation:
    hip: hipMemAdviseUnsetPreferredLocation
    sycl+opencl: {name: decuda::advise_unset_preferred_location, include: decuda/managed_memory.h}
    rust: decuda::memory::UNSET_PREFERRED_LOCATION
  cudaMemAdviseSetAccessedBy:
    hip: hipMemAdviseSetAccessedBy
    sycl+opencl: {name: decuda::advise_set_accessed_by, include: decuda/managed_memory.h}
    rust: decuda::memory::SET_ACCESSED_BY
  cudaMemAdviseUnsetAccessedBy:
    hip: hipMemAdviseUnsetAccessedBy
    sycl+opencl: {name: decuda::advise_unset_accessed_by, include: decuda/managed_memory.h}
    rust: decuda::memory::UNSET_ACCESSED_BY
  cudaMemRangeAttributeReadMostly:
    hip: hipMemRangeAttributeReadMostly
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemRangeAttributePreferredLocation:
    hip: hipMemRangeAttributePreferredLocation
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemRangeAttributeAccessedBy:
    hip: hipMemRangeAttributeAccessedBy
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemRangeAttributeLastPrefetchLocation:
    hip: hipMemRangeAttributeLastPrefetchLocation
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemRangeAttributePreferredLocationType:
    hip: &hip_cudaMemRangeAttributePreferredLocationType
      unsupported: "HIP gives a location as one device id"
      hint: "Query hipMemRangeAttributePreferredLocation or hipMemRangeAttributeLastPrefetchLocation"
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemRangeAttributePreferredLocationId:
    hip: *hip_cudaMemRangeAttributePreferredLocationType
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemRangeAttributeLastPrefetchLocationType:
    hip: *hip_cudaMemRangeAttributePreferredLocationType
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemRangeAttributeLastPrefetchLocationId:
    hip: *hip_cudaMemRangeAttributePreferredLocationType
    sycl: *sycl_cudaMemRangeGetAttribute
    opencl: *opencl_cudaMemRangeGetAttribute
    rust: *rust_cudaMemRangeGetAttribute
  cudaMemPoolReuseFollowEventDependencies:
    hip: hipMemPoolReuseFollowEventDependencies
    sycl+opencl: {name: decuda::pool_follows_events, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_FOLLOWS_EVENTS
  cudaMemPoolReuseAllowOpportunistic:
    hip: hipMemPoolReuseAllowOpportunistic
    sycl+opencl: {name: decuda::pool_reuses_opportunistically, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_REUSES_OPPORTUNISTICALLY
  cudaMemPoolReuseAllowInternalDependencies:
    hip: hipMemPoolReuseAllowInternalDependencies
    sycl+opencl: {name: decuda::pool_adds_dependencies, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_ADDS_DEPENDENCIES
  cudaMemPoolAttrReleaseThreshold:
    hip: hipMemPoolAttrReleaseThreshold
    sycl+opencl: {name: decuda::pool_release_threshold, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_RELEASE_THRESHOLD
  cudaMemPoolAttrReservedMemCurrent:
    hip: hipMemPoolAttrReservedMemCurrent
    sycl+opencl: {name: decuda::pool_reserved, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_RESERVED
  cudaMemPoolAttrReservedMemHigh:
    hip: hipMemPoolAttrReservedMemHigh
    sycl+opencl: {name: decuda::pool_most_reserved, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_MOST_RESERVED
  cudaMemPoolAttrUsedMemCurrent:
    hip: hipMemPoolAttrUsedMemCurrent
    sycl+opencl: {name: decuda::pool_used, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_USED
  cudaMemPoolAttrUsedMemHigh:
    hip: hipMemPoolAttrUsedMemHigh
    sycl+opencl: {name: decuda::pool_most_used, include: decuda/memory_pool.h}
    rust: decuda::memory::POOL_MOST_USED
  cudaMemLocationTypeInvalid:
    hip: hipMemLocationTypeInvalid
    sycl+opencl: {name: decuda::location_none, include: decuda/managed_memory.h}
    rust: decuda::memory::LOCATION_NONE
  cudaMemLocationTypeNone:
    hip: hipMemLocationTypeInvalid
    sycl+opencl: {name: decuda::location_none, include: decuda/managed_memory.h}
    rust: decuda::memory::LOCATION_NONE
  cudaMemLocationTypeDevice:
    hip: hipMemLocationTypeDevice
    sycl+opencl: {name: decuda::location_device, include: decuda/managed_memory.h}
    rust: decuda::memory::LOCATION_DEVICE
  cudaMemLocationTypeHost:
    hip: {name: decuda::host_location, include: decuda/managed_memory.h}
    sycl+opencl: {name: decuda::location_host, include: decuda/managed_memory.h}
    rust: decuda::memory::LOCATION_HOST
  cudaMemLocationTypeHostNuma:
    hip: {name: hipMemLocationTypeHostNuma, since: "7.1"}
    sycl+opencl: {name: decuda::location_host_numa, include: decuda/managed_memory.h}
    rust: decuda::memory::LOCATION_HOST_NUMA
  cudaMemLocationTypeHostNumaCurrent:
    hip: {name: hipMemLocationTypeHostNumaCurrent, since: "7.1"}
    sycl+opencl: {name: decuda::location_host_numa_current, include: decuda/managed_memory.h}
    rust: decuda::memory::LOCATION_HOST_NUMA_CURRENT
  cudaMemAccessFlagsProtNone:
    hip: hipMemAccessFlagsProtNone
    sycl+opencl: {name: decuda::access_none, include: decuda/pool_properties.h}
    rust: decuda::memory::ACCESS_NONE
  cudaMemAccessFlagsProtRead:
    hip: hipMemAccessFlagsProtRead
    sycl+opencl: {name: decuda::access_read, include: decuda/pool_properties.h}
    rust: decuda::memory::ACCESS_READ
  cudaMemAccessFlagsProtReadWrite:
    hip: hipMemAccessFlagsProtReadWrite
    sycl+opencl: {name: decuda::access_read_write, include: decuda/pool_properties.h}
    rust: decuda::memory::ACCESS_READ_WRITE
  cudaMemAllocationTypeInvalid:
    hip: hipMemAllocationTypeInvalid
    sycl+opencl: {name: decuda::allocation_invalid, include: decuda/pool_properties.h}
    rust: decuda::memory::ALLOCATION_INVALID
  cudaMemAllocationTypePinned:
    hip: hipMemAllocationTypePinned
    sycl+opencl: {name: decuda::allocation_pinned, include: decuda/pool_properties.h}
    rust: decuda::memory::ALLOCATION_PINNED
  cudaMemAllocationTypeManaged:
    hip: *hip_cudaMemGetDefaultMemPool
    sycl: *sycl_cudaDeviceSetMemPool
    opencl: *opencl_cudaDeviceSetMemPool
    rust: *rust_cudaDeviceGetDefaultMemPool
  cudaMemAllocationTypeMax:
    hip: hipMemAllocationTypeMax
    sycl+opencl: {name: decuda::allocation_type_max, include: decuda/pool_properties.h}
    rust: decuda::memory::ALLOCATION_KIND_MAX
  cudaMemHandleTypeNone:
    hip: hipMemHandleTypeNone
    sycl+opencl: {name: decuda::handle_none, include: decuda/pool_properties.h}
    rust: decuda::memory::HANDLE_NONE
  cudaMemHandleTypePosixFileDescriptor:
    hip: hipMemHandleTypePosixFileDescriptor
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemHandleTypeWin32:
    hip: hipMemHandleTypeWin32
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemHandleTypeWin32Kmt:
    hip: hipMemHandleTypeWin32Kmt
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemHandleTypeFabric:
    hip: *hip_cudaMemFabricHandle_st
    sycl: *sycl_cudaMemPoolExportPointer
    opencl: *opencl_cudaMemPoolExportPointer
    rust: *rust_cudaMemPoolExportPointer
  cudaMemcpyFlagDefault:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpyFlagPreferOverlapWithCompute:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpySrcAccessOrderInvalid:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpySrcAccessOrderStream:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpySrcAccessOrderDuringApiCall:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpySrcAccessOrderAny:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpySrcAccessOrderMax:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpyOperandTypePointer:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpyOperandTypeArray:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
  cudaMemcpyOperandTypeMax:
    hip: *hip_cudaMemDiscardAndPrefetchBatchAsync
    sycl: *sycl_cudaMemDiscardAndPrefetchBatchAsync
    opencl: *opencl_cudaMemDiscardAndPrefetchBatchAsync
    rust: *rust_cudaMemDiscardAndPrefetchBatchAsync
