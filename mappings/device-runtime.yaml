# Barriers, fences, address spaces, cache hints and the device's C library.
schema: 1
family: device
functions:
  __syncthreads:
    hip: __syncthreads
    sycl: {call: "sycl::group_barrier(decuda::item().get_group())", include: decuda/work_item.h}
  __threadfence:
    hip: __threadfence
    sycl: {call: "decuda::fence(sycl::memory_scope::device)", include: decuda/fence.h}
  __threadfence_block:
    hip: __threadfence_block
    sycl: {call: "decuda::fence(sycl::memory_scope::work_group)", include: decuda/fence.h}
  __threadfence_system:
    hip: __threadfence_system
    sycl: {call: "decuda::fence(sycl::memory_scope::system)", include: decuda/fence.h}
  printf:
    hip: printf
    sycl:
      name: printf
      cases:
        - {when: {side: device}, name: decuda::printf, include: decuda/print.h}
  malloc:
    hip: malloc
    sycl:
      name: malloc
      cases:
        - when: {side: device}
          unsupported: "A SYCL kernel cannot allocate memory"
          hint: "Allocate a pool on the host with sycl::malloc_device, and hand out parts of it with an atomic counter"
  free:
    hip: free
    sycl:
      name: free
      cases:
        - when: {side: device}
          unsupported: "A SYCL kernel cannot allocate memory"
          hint: "Allocate a pool on the host with sycl::malloc_device, and hand out parts of it with an atomic counter"
  memcpy: {hip: memcpy, sycl: {name: memcpy, include: string.h}}
  memset: {hip: memset, sycl: {name: memset, include: string.h}}
  __assert_fail: {hip: __assert_fail, sycl: {name: decuda::fail_assertion, include: decuda/trap.h}}
  clock:
    hip: clock
    sycl:
      name: clock
      cases:
        - when: {side: device}
          unsupported: "A SYCL 2020 kernel cannot read a clock"
          hint: "Time the whole kernel with its sycl::event's profiling information"
  clock64:
    hip: clock64
    sycl:
      unsupported: "A SYCL 2020 kernel cannot read a clock"
      hint: "Time the whole kernel with its sycl::event's profiling information"
  __assertfail:
    hip: {call: "__assert_fail($0, $1, $2, $3)"}
    sycl: {call: "decuda::fail_assertion($0, $1, $2, $3)", include: decuda/trap.h}
  __prof_trigger:
    hip:
      unsupported: "AMD GPUs have no counters that a kernel can trigger"
      hint: "Remove the call, or count with an atomic"
    sycl:
      unsupported: "SYCL has no counters that a kernel can trigger"
      hint: "Remove the call, or count with a sycl::atomic_ref"
  __trap: {hip: __builtin_trap, sycl: {name: decuda::trap, include: decuda/trap.h}}
  __brkpt: {hip: __builtin_debugtrap, sycl: {name: decuda::trap, include: decuda/trap.h}}
  __nanosleep:
    hip: {name: decuda::sleep_nanoseconds, include: decuda/sleep.h}
    sycl:
      call: "static_cast<void>($0)"
      note: "SYCL cannot sleep; CUDA too may sleep for no time at all"

  # HIP's __ldg is a plain load, for fewer types.
  __ldg:
    hip:
      name: __ldg
      cases:
        - {when: {params: "ushort4|bfloat16"}, name: decuda::load, include: decuda/memory_access.h}
    sycl: {name: decuda::load, include: decuda/memory_access.h}
  __ldca:
    hip: {name: decuda::load, include: decuda/memory_access.h}
    sycl: {name: decuda::load, include: decuda/memory_access.h}
  __ldcs:
    hip: {name: decuda::load, include: decuda/memory_access.h}
    sycl: {name: decuda::load, include: decuda/memory_access.h}
  __ldlu:
    hip: {name: decuda::load, include: decuda/memory_access.h}
    sycl: {name: decuda::load, include: decuda/memory_access.h}
  __stcs:
    hip: {name: decuda::store, include: decuda/memory_access.h}
    sycl: {name: decuda::store, include: decuda/memory_access.h}
  __stwb:
    hip: {name: decuda::store, include: decuda/memory_access.h}
    sycl: {name: decuda::store, include: decuda/memory_access.h}

  # Programs rely on these to bypass the cache of their multiprocessor.
  __ldcg:
    hip: {name: decuda::load_uncached, include: decuda/memory_access.h}
    sycl: {name: decuda::load_uncached, include: decuda/memory_access.h}
  __ldcv:
    hip: {name: decuda::load_uncached, include: decuda/memory_access.h}
    sycl: {name: decuda::load_uncached, include: decuda/memory_access.h}
  __stcg:
    hip: {name: decuda::store_uncached, include: decuda/memory_access.h}
    sycl: {name: decuda::store_uncached, include: decuda/memory_access.h}
  __stwt:
    hip: {name: decuda::store_uncached, include: decuda/memory_access.h}
    sycl: {name: decuda::store_uncached, include: decuda/memory_access.h}

  # Address spaces.
  __isGlobal:
    hip: {name: decuda::is_global_memory, include: decuda/memory_access.h}
    sycl: &sycl_spaces
      unsupported: "Not every SYCL device can tell a pointer's address space"
      hint: "Pass what the caller knows about the pointer as an argument, or pass a sycl::multi_ptr"
  __isShared:
    hip: {name: decuda::is_shared_memory, include: decuda/memory_access.h}
    sycl: *sycl_spaces
  __isLocal:
    hip: {name: decuda::is_local_memory, include: decuda/memory_access.h}
    sycl: *sycl_spaces
  __isConstant:
    hip: &constant
      unsupported: "AMD GPUs keep constants in global memory, and cannot tell them apart"
      hint: "Pass what the caller knows about the pointer as an argument"
    sycl: *sycl_spaces
  __isGridConstant: {hip: *constant, sycl: *sycl_spaces}
  __cvta_generic_to_global:
    hip: {call: "reinterpret_cast<size_t>(static_cast<const void *>($0))"}
    sycl: {call: "reinterpret_cast<size_t>(static_cast<const void *>($0))"}
  __cvta_global_to_generic:
    hip: {call: "reinterpret_cast<void *>(static_cast<size_t>($0))"}
    sycl: {call: "reinterpret_cast<void *>(static_cast<size_t>($0))"}
  __cvta_generic_to_shared:
    hip: &offset
      unsupported: "the offsets within an address space serve PTX instructions, which AMD GPUs lack"
      hint: "Use the ordinary pointer"
    sycl: &sycl_offset
      unsupported: "The offsets within an address space serve PTX instructions, which SYCL lacks"
      hint: "Use the ordinary pointer, or a sycl::multi_ptr"
  __cvta_shared_to_generic: {hip: *offset, sycl: *sycl_offset}
  __cvta_generic_to_constant: {hip: *offset, sycl: *sycl_offset}
  __cvta_constant_to_generic: {hip: *offset, sycl: *sycl_offset}
  __cvta_generic_to_local: {hip: *offset, sycl: *sycl_offset}
  __cvta_local_to_generic: {hip: *offset, sycl: *sycl_offset}
