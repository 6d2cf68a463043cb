# Atomic functions. HIP has none for a block, and the device's scope includes it.
schema: 1
family: atomics
functions:
  atomicAdd:
    hip:
      name: atomicAdd
      cases:
        - when: {params: "half|bfloat16"}
          name: decuda::atomic_add
          include: decuda/half_atomics.h
        - {when: {params: "^float[24]"}, name: decuda::atomic_add, include: decuda/atomics.h}
  atomicAdd_block:
    hip:
      name: atomicAdd
      cases:
        - {when: {params: "^float[24]"}, name: decuda::atomic_add, include: decuda/atomics.h}
  atomicAdd_system:
    hip:
      name: atomicAdd_system
      cases:
        - {when: {params: "^float[24]"}, name: decuda::atomic_add_system, include: decuda/atomics.h}
  atomicSub: {hip: atomicSub}
  atomicSub_block: {hip: atomicSub}
  atomicSub_system: {hip: atomicSub_system}
  atomicExch: {hip: atomicExch}
  atomicExch_block: {hip: atomicExch}
  atomicExch_system: {hip: atomicExch_system}
  atomicMin:
    hip:
      name: atomicMin
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_min, include: decuda/atomics.h}
  atomicMin_block:
    hip:
      name: atomicMin
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_min, include: decuda/atomics.h}
  atomicMin_system:
    hip:
      name: atomicMin_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_min_system, include: decuda/atomics.h}
  atomicMax:
    hip:
      name: atomicMax
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_max, include: decuda/atomics.h}
  atomicMax_block:
    hip:
      name: atomicMax
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_max, include: decuda/atomics.h}
  atomicMax_system:
    hip:
      name: atomicMax_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_max_system, include: decuda/atomics.h}
  atomicInc: {hip: atomicInc}
  atomicInc_block: {hip: atomicInc}
  atomicInc_system: {hip: {name: decuda::atomic_inc_system, include: decuda/atomics.h}}
  atomicDec: {hip: atomicDec}
  atomicDec_block: {hip: atomicDec}
  atomicDec_system: {hip: {name: decuda::atomic_dec_system, include: decuda/atomics.h}}
  atomicCAS:
    hip:
      name: atomicCAS
      cases:
        - {when: {params: "^unsigned short"}, name: decuda::atomic_cas, include: decuda/atomics.h}
  atomicCAS_block: {hip: atomicCAS}
  atomicCAS_system: {hip: atomicCAS_system}
  atomicAnd:
    hip:
      name: atomicAnd
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_and, include: decuda/atomics.h}
  atomicAnd_block:
    hip:
      name: atomicAnd
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_and, include: decuda/atomics.h}
  atomicAnd_system:
    hip:
      name: atomicAnd_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_and_system, include: decuda/atomics.h}
  atomicOr:
    hip:
      name: atomicOr
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_or, include: decuda/atomics.h}
  atomicOr_block:
    hip:
      name: atomicOr
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_or, include: decuda/atomics.h}
  atomicOr_system:
    hip:
      name: atomicOr_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_or_system, include: decuda/atomics.h}
  atomicXor:
    hip:
      name: atomicXor
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_xor, include: decuda/atomics.h}
  atomicXor_block:
    hip:
      name: atomicXor
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_xor, include: decuda/atomics.h}
  atomicXor_system:
    hip:
      name: atomicXor_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_xor_system, include: decuda/atomics.h}

  # nvcc's builtins become Clang's, whose scope is the widest one.
  __nv_atomic_fetch_add: {hip: {call: "__atomic_fetch_add($0, $1, $2)"}}
  __nv_atomic_add: {hip: {call: "__atomic_fetch_add($0, $1, $2)"}}
  __nv_atomic_fetch_sub: {hip: {call: "__atomic_fetch_sub($0, $1, $2)"}}
  __nv_atomic_sub: {hip: {call: "__atomic_fetch_sub($0, $1, $2)"}}
  __nv_atomic_fetch_and: {hip: {call: "__atomic_fetch_and($0, $1, $2)"}}
  __nv_atomic_and: {hip: {call: "__atomic_fetch_and($0, $1, $2)"}}
  __nv_atomic_fetch_or: {hip: {call: "__atomic_fetch_or($0, $1, $2)"}}
  __nv_atomic_or: {hip: {call: "__atomic_fetch_or($0, $1, $2)"}}
  __nv_atomic_fetch_xor: {hip: {call: "__atomic_fetch_xor($0, $1, $2)"}}
  __nv_atomic_xor: {hip: {call: "__atomic_fetch_xor($0, $1, $2)"}}
  __nv_atomic_fetch_min:
    hip:
      call: "__atomic_fetch_min($0, $1, $2)"
      cases:
        - when: {params: "^(float|double)"}
          unsupported: "ROCm 5's builtin takes only integers"
          hint: "Use HIP's atomicMin, with a fence for the order"
  __nv_atomic_min:
    hip:
      call: "__atomic_fetch_min($0, $1, $2)"
      cases:
        - when: {params: "^(float|double)"}
          unsupported: "ROCm 5's builtin takes only integers"
          hint: "Use HIP's atomicMin, with a fence for the order"
  __nv_atomic_fetch_max:
    hip:
      call: "__atomic_fetch_max($0, $1, $2)"
      cases:
        - when: {params: "^(float|double)"}
          unsupported: "ROCm 5's builtin takes only integers"
          hint: "Use HIP's atomicMax, with a fence for the order"
  __nv_atomic_max:
    hip:
      call: "__atomic_fetch_max($0, $1, $2)"
      cases:
        - when: {params: "^(float|double)"}
          unsupported: "ROCm 5's builtin takes only integers"
          hint: "Use HIP's atomicMax, with a fence for the order"
  __nv_atomic_load_n: {hip: {call: "__atomic_load_n($0, $1)"}}
  __nv_atomic_load: {hip: {call: "__atomic_load($0, $1, $2)"}}
  __nv_atomic_store_n: {hip: {call: "__atomic_store_n($0, $1, $2)"}}
  __nv_atomic_store: {hip: {call: "__atomic_store($0, $1, $2)"}}
  __nv_atomic_exchange_n: {hip: {call: "__atomic_exchange_n($0, $1, $2)"}}
  __nv_atomic_exchange: {hip: {call: "__atomic_exchange($0, $1, $2, $3)"}}
  __nv_atomic_compare_exchange_n:
    hip: {call: "__atomic_compare_exchange_n($0, $1, $2, $3, $4, $5)"}
  __nv_atomic_compare_exchange: {hip: {call: "__atomic_compare_exchange($0, $1, $2, $3, $4, $5)"}}
  __nv_atomic_thread_fence: {hip: {call: "__atomic_thread_fence($0)"}}
constants:
  __NV_ATOMIC_RELAXED: {hip: __ATOMIC_RELAXED}
  __NV_ATOMIC_CONSUME: {hip: __ATOMIC_CONSUME}
  __NV_ATOMIC_ACQUIRE: {hip: __ATOMIC_ACQUIRE}
  __NV_ATOMIC_RELEASE: {hip: __ATOMIC_RELEASE}
  __NV_ATOMIC_ACQ_REL: {hip: __ATOMIC_ACQ_REL}
  __NV_ATOMIC_SEQ_CST: {hip: __ATOMIC_SEQ_CST}
  __NV_THREAD_SCOPE_THREAD: {hip: __HIP_MEMORY_SCOPE_SINGLETHREAD}
  __NV_THREAD_SCOPE_BLOCK: {hip: __HIP_MEMORY_SCOPE_WORKGROUP}
  __NV_THREAD_SCOPE_CLUSTER: {hip: __HIP_MEMORY_SCOPE_AGENT}
  __NV_THREAD_SCOPE_DEVICE: {hip: __HIP_MEMORY_SCOPE_AGENT}
  __NV_THREAD_SCOPE_SYSTEM: {hip: __HIP_MEMORY_SCOPE_SYSTEM}
