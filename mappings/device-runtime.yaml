# Barriers, fences, address spaces, cache hints and the device's C library.
schema: 1
family: device
functions:
  __syncthreads: {hip: __syncthreads}
  __threadfence: {hip: __threadfence}
  __threadfence_block: {hip: __threadfence_block}
  __threadfence_system: {hip: __threadfence_system}
  printf: {hip: printf}
  malloc: {hip: malloc}
  free: {hip: free}
  memcpy: {hip: memcpy}
  memset: {hip: memset}
  __assert_fail: {hip: __assert_fail}
  clock: {hip: clock}
  clock64: {hip: clock64}
  __assertfail: {hip: {call: "__assert_fail($0, $1, $2, $3)"}}
  __prof_trigger:
    hip:
      unsupported: "AMD GPUs have no counters that a kernel can trigger"
      hint: "Remove the call, or count with an atomic"
  __trap: {hip: __builtin_trap}
  __brkpt: {hip: __builtin_debugtrap}
  __nanosleep: {hip: {name: decuda::sleep_nanoseconds, include: decuda/sleep.h}}

  # HIP's __ldg is a plain load, for fewer types.
  __ldg:
    hip:
      name: __ldg
      cases:
        - {when: {params: "ushort4|bfloat16"}, name: decuda::load, include: decuda/memory_access.h}
  __ldca: {hip: {name: decuda::load, include: decuda/memory_access.h}}
  __ldcs: {hip: {name: decuda::load, include: decuda/memory_access.h}}
  __ldlu: {hip: {name: decuda::load, include: decuda/memory_access.h}}
  __stcs: {hip: {name: decuda::store, include: decuda/memory_access.h}}
  __stwb: {hip: {name: decuda::store, include: decuda/memory_access.h}}

  # Programs rely on these to bypass the cache of their multiprocessor.
  __ldcg: {hip: {name: decuda::load_uncached, include: decuda/memory_access.h}}
  __ldcv: {hip: {name: decuda::load_uncached, include: decuda/memory_access.h}}
  __stcg: {hip: {name: decuda::store_uncached, include: decuda/memory_access.h}}
  __stwt: {hip: {name: decuda::store_uncached, include: decuda/memory_access.h}}

  # Address spaces.
  __isGlobal: {hip: {name: decuda::is_global_memory, include: decuda/memory_access.h}}
  __isShared: {hip: {name: decuda::is_shared_memory, include: decuda/memory_access.h}}
  __isLocal: {hip: {name: decuda::is_local_memory, include: decuda/memory_access.h}}
  __isConstant:
    hip: &constant
      unsupported: "AMD GPUs keep constants in global memory, and cannot tell them apart"
      hint: "Pass what the caller knows about the pointer as an argument"
  __isGridConstant: {hip: *constant}
  __cvta_generic_to_global: {hip: {call: "reinterpret_cast<size_t>(static_cast<const void *>($0))"}}
  __cvta_global_to_generic: {hip: {call: "reinterpret_cast<void *>(static_cast<size_t>($0))"}}
  __cvta_generic_to_shared:
    hip: &offset
      unsupported: "the offsets within an address space serve PTX instructions, which AMD GPUs lack"
      hint: "Use the ordinary pointer"
  __cvta_shared_to_generic: {hip: *offset}
  __cvta_generic_to_constant: {hip: *offset}
  __cvta_constant_to_generic: {hip: *offset}
  __cvta_generic_to_local: {hip: *offset}
  __cvta_local_to_generic: {hip: *offset}
