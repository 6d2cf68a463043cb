# Barriers, fences, address spaces, cache hints and the device's C library.
schema: 1
family: device
headers:
  decuda_heap.h: {sycl+opencl: ""}
functions:
  __syncthreads:
    is: [block-wide]
    hip: __syncthreads
    sycl: {call: "sycl::group_barrier(decuda::item().get_group())", include: decuda/work_item.h}
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: decuda::sync_threads
  __threadfence:
    hip: __threadfence
    sycl: {call: "decuda::fence(sycl::memory_scope::device)", include: decuda/fence.h}
    opencl: {name: decuda_fence_device, include: decuda/fence.clh}
    rust: decuda::fence::device
  __threadfence_block:
    hip: __threadfence_block
    sycl: {call: "decuda::fence(sycl::memory_scope::work_group)", include: decuda/fence.h}
    opencl: {call: "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: decuda::fence::block
  __threadfence_system:
    hip: __threadfence_system
    sycl: {call: "decuda::fence(sycl::memory_scope::system)", include: decuda/fence.h}
    opencl: {name: decuda_fence_system, include: decuda/fence.clh}
    rust: decuda::fence::system
  printf:
    hip+opencl: printf
    sycl: {name: printf, cases: [{when: {side: device}, name: decuda::printf, include: decuda/print.h}]}
    rust: {call: "decuda::print::printf!($0, $1...)"}
  malloc:
    is: [per-thread]
    hip: malloc
    sycl:
      name: malloc
      cases:
        # The host may run the same text. The analysis adds a use with no
        # arguments, which brings the portable code.
        - {when: {side: device, args: 1}, name: decuda::allocate_bytes, include: decuda/heap.h}
        - {when: {side: device}, name: decuda::heap_allocate, source: heap/heap.cuh}
    opencl:
      name: malloc
      cases:
        - {when: {side: device}, name: decuda::heap_allocate, source: heap/heap.cuh}
    rust: decuda::heap::allocate
  free:
    hip: free
    sycl:
      name: free
      cases:
        - {when: {side: device, args: 1}, name: decuda::free_bytes, include: decuda/heap.h}
        - {when: {side: device}, name: decuda::heap_free, source: heap/heap.cuh}
    opencl:
      name: free
      cases:
        - {when: {side: device}, name: decuda::heap_free, source: heap/heap.cuh}
    rust: {call: "decuda::heap::free($bytes0)"}
  # Of lib/Headers/supplement/decuda_heap.h, which only portable code uses.
  decudaHeap:
    sycl: {name: decuda::heap_memory, include: decuda/heap_memory.h}
    opencl: {call: "$heap"}
  memcpy:
    hip: memcpy
    sycl: {name: memcpy, include: string.h}
    opencl:
      name: memcpy
      cases:
        - {when: {side: device}, call: "decuda_copy_$space0_$space1($0, $1, $2)", include: decuda/memory.clh}
    rust: {call: "decuda::heap::copy($bytes0, $bytes1, $2)"}
  memset:
    hip: memset
    sycl: {name: memset, include: string.h}
    opencl:
      name: memset
      cases:
        - {when: {side: device}, call: "decuda_fill_$space0($0, $1, $2)", include: decuda/memory.clh}
    rust: {call: "decuda::heap::fill($bytes0, $1, $2)"}
  __assert_fail:
    hip: __assert_fail
    sycl: {name: decuda::fail_assertion, include: decuda/trap.h}
    opencl:
      name: __assert_fail
      cases:
        - {when: {side: device}, call: "decuda_fail_assertion($status, $0, $1, $2)", include: decuda/trap.clh}
    rust: decuda::trap::fail_assertion
  clock:
    is: [per-thread]
    hip: clock
    sycl:
      name: clock
      cases:
        - {when: {side: device, args: 0}, name: decuda::read_clock, include: decuda/clock.h, note: &counts_readings "This clock advances with each reading and measures no time; use events for that"}
        - {when: {side: device}, name: decuda::clock_ticks, source: time/clock.cuh}
    opencl:
      name: clock
      cases:
        - {when: {side: device}, name: decuda::clock_ticks, source: time/clock.cuh, note: *counts_readings}
    rust: decuda::timer::clock
  clock64:
    is: [per-thread]
    hip: clock64
    sycl+opencl: {name: decuda::clock_ticks64, source: time/clock.cuh, note: *counts_readings}
    rust: decuda::timer::cycles
  __assertfail:
    hip: {call: "__assert_fail($0, $1, $2, $3)"}
    sycl: {call: "decuda::fail_assertion($0, $1, $2, $3)", include: decuda/trap.h}
    opencl: {call: "decuda_fail_assertion($status, $0, $1, $2)", include: decuda/trap.clh}
    rust: {call: "decuda::trap::fail_assertion($0, $1, $2, $3)"}
  __prof_trigger:
    hip:
      unsupported: "AMD GPUs have no counters that a kernel can trigger"
      hint: "Remove the call, or count with an atomic"
    sycl:
      unsupported: "SYCL has no counters that a kernel can trigger"
      hint: "Remove the call, or count with a sycl::atomic_ref"
    opencl:
      unsupported: "OpenCL has no counters that a kernel can trigger"
      hint: "Remove the call, or count with atomic_inc"
    rust: {unsupported: "The profiler's counters are not migrated", hint: "Remove the call"}
  __trap:
    hip: __builtin_trap
    sycl: {name: decuda::trap, include: decuda/trap.h}
    opencl: {call: "decuda_trap($status)", include: decuda/trap.clh}
    rust: decuda::trap
  __brkpt:
    hip: __builtin_debugtrap
    sycl: {name: decuda::trap, include: decuda/trap.h}
    opencl: {call: "decuda_trap($status)", include: decuda/trap.clh}
    rust: decuda::trap
  __nanosleep:
    hip: {name: decuda::sleep_nanoseconds, include: decuda/sleep.h}
    sycl: {call: "static_cast<void>($0)", note: "SYCL cannot sleep; CUDA too may sleep for no time at all"}
    opencl: {call: "(void)$0", note: "OpenCL C cannot sleep; CUDA too may sleep for no time at all"}
    rust: decuda::timer::sleep
  # HIP's __ldg is a plain load, for fewer types.
  __ldg:
    hip:
      name: __ldg
      cases:
        - {when: {params: "ushort4|bfloat16"}, name: decuda::load, include: decuda/memory_access.h}
    sycl: {name: decuda::load, include: decuda/memory_access.h}
    opencl: {call: "(*$0)"}
    rust: decuda::access::load
  __ldca:
    hip+sycl: {name: decuda::load, include: decuda/memory_access.h}
    opencl: {call: "(*$0)"}
    rust: decuda::access::load
  __ldcs:
    hip+sycl: {name: decuda::load, include: decuda/memory_access.h}
    opencl: {call: "(*$0)"}
    rust: decuda::access::load
  __ldlu:
    hip+sycl: {name: decuda::load, include: decuda/memory_access.h}
    opencl: {call: "(*$0)"}
    rust: decuda::access::load
  __stcs:
    hip+sycl: {name: decuda::store, include: decuda/memory_access.h}
    opencl: {call: "(void)(*$0 = $1)"}
    rust: decuda::access::store
  __stwb:
    hip+sycl: {name: decuda::store, include: decuda/memory_access.h}
    opencl: {call: "(void)(*$0 = $1)"}
    rust: decuda::access::store
  # Programs rely on these to bypass the cache of their multiprocessor.
  __ldcg:
    hip+sycl: {name: decuda::load_uncached, include: decuda/memory_access.h}
    opencl: &opencl_ldcg
      call: "(*(const volatile __$space0 $type0 *)$0)"
      cases:
        - &case_ldcg {when: {params: "__half|bfloat16"}, call: "(*(const volatile __$space0 decuda_$type0 *)$0)", include: decuda/half.clh}
    rust: decuda::access::load_uncached
  __ldcv:
    hip+sycl: {name: decuda::load_uncached, include: decuda/memory_access.h}
    opencl: *opencl_ldcg
    rust: decuda::access::load_uncached
  __stcg:
    hip+sycl: {name: decuda::store_uncached, include: decuda/memory_access.h}
    opencl: &opencl_stcg
      call: "(void)(*(volatile __$space0 $type0 *)$0 = $1)"
      cases:
        - &case_stcg {when: {params: "__half|bfloat16"}, call: "(void)(*(volatile __$space0 decuda_$type0 *)$0 = $1)", include: decuda/half.clh}
    rust: decuda::access::store_uncached
  __stwt:
    hip+sycl: {name: decuda::store_uncached, include: decuda/memory_access.h}
    opencl: *opencl_stcg
    rust: decuda::access::store_uncached
  # Address spaces.
  __isGlobal:
    hip: {name: decuda::is_global_memory, include: decuda/memory_access.h}
    sycl: &sycl_isGlobal
      unsupported: "Not every SYCL device can tell a pointer's address space"
      hint: "Pass what the caller knows about the pointer as an argument, or pass a sycl::multi_ptr"
    opencl: {call: "(uint)(decuda_space_$space0 == decuda_space_global)", include: decuda/memory.clh}
    rust: &rust_isGlobal
      unsupported: "The CPU has one address space, so a pointer's cannot be told"
      hint: "Pass a flag that says where the data is"
  __isShared:
    hip: {name: decuda::is_shared_memory, include: decuda/memory_access.h}
    sycl: *sycl_isGlobal
    opencl: {call: "(uint)(decuda_space_$space0 == decuda_space_local)", include: decuda/memory.clh}
    rust: *rust_isGlobal
  __isLocal:
    hip: {name: decuda::is_local_memory, include: decuda/memory_access.h}
    sycl: *sycl_isGlobal
    opencl: {call: "(uint)(decuda_space_$space0 == decuda_space_private)", include: decuda/memory.clh}
    rust: *rust_isGlobal
  __isConstant:
    hip: &hip_isConstant
      unsupported: "AMD GPUs keep constants in global memory, and cannot tell them apart"
      hint: "Pass what the caller knows about the pointer as an argument"
    sycl: *sycl_isGlobal
    opencl: &opencl_isConstant
      unsupported: "OpenCL keeps constants and parameters in no space of their own"
      hint: "Pass what the caller knows about the pointer as an argument"
    rust: *rust_isGlobal
  __isGridConstant:
    hip: *hip_isConstant
    sycl: *sycl_isGlobal
    opencl: *opencl_isConstant
    rust: *rust_isGlobal
  __cvta_generic_to_global:
    hip+sycl: {call: "reinterpret_cast<size_t>(static_cast<const void *>($0))"}
    opencl: {call: "(ulong)$0"}
    rust: {call: "$0.expose_provenance()"}
  __cvta_global_to_generic:
    hip+sycl: {call: "reinterpret_cast<void *>(static_cast<size_t>($0))"}
    opencl: {call: "(__global void *)$0"}
    rust: {call: "core::ptr::with_exposed_provenance_mut::<core::ffi::c_void>($0)"}
  __cvta_generic_to_shared:
    portable: {name: decuda::ptx::shared_offset, source: ptx/shared.cuh}
    hip: {name: decuda::shared_offset, include: decuda/memory_access.h}
    rust: decuda::shared_memory::offset_of
  __cvta_shared_to_generic:
    portable: {name: decuda::ptx::shared_address, source: ptx/shared.cuh}
    hip: {name: decuda::shared_address, include: decuda/memory_access.h}
    rust: decuda::shared_memory::address_at
  __cvta_generic_to_constant:
    hip: &hip_address_space
      unsupported: "the offsets within an address space serve PTX instructions, which AMD GPUs lack"
      hint: "Use the ordinary pointer"
    sycl: &sycl_address_space
      unsupported: "The offsets within an address space serve PTX instructions, which SYCL lacks"
      hint: "Use the ordinary pointer, or a sycl::multi_ptr"
    opencl: &opencl_address_space
      unsupported: "The offsets within an address space serve PTX instructions, which OpenCL lacks"
      hint: "Use the pointer itself, which has its address space in its type"
    rust: &rust_address_space
      unsupported: "The offsets within an address space serve PTX instructions"
      hint: "Use the pointer itself"
  __cvta_constant_to_generic:
    hip: *hip_address_space
    sycl: *sycl_address_space
    opencl: *opencl_address_space
    rust: *rust_address_space
  __cvta_generic_to_local:
    hip: *hip_address_space
    sycl: *sycl_address_space
    opencl: *opencl_address_space
    rust: *rust_address_space
  __cvta_local_to_generic:
    hip: *hip_address_space
    sycl: *sycl_address_space
    opencl: *opencl_address_space
    rust: *rust_address_space
