# Atomic functions. HIP has none for a block, and the device's scope includes it.
# SYCL's go through sycl::atomic_ref.
schema: 1
family: atomics
defaults:
  is: [atomic]
functions:
  atomicAdd:
    hip:
      name: atomicAdd
      cases:
        - {when: {params: "half|bfloat16"}, name: decuda::atomic_add, include: decuda/half_atomics.h}
        - &case_atomicAdd {when: {params: "^float[24]"}, name: decuda::atomic_add, include: decuda/atomics.h}
    sycl: {name: decuda::atomic_add, include: decuda/atomics.h}
    opencl:
      name: atomic_add
      cases:
        - {when: {params: long}, name: atom_add, include: decuda/atomics.clh}
        - {when: {params: "__half|bfloat16"}, call: "decuda_atomic_add_$space0_$type0($0, $1)", include: decuda/half_atomics.clh}
        - &case_atomicAdd_ {when: {params: "float|double"}, call: "decuda_atomic_add_$space0_$type0($0, $1)", include: decuda/atomics.clh}
    rust:
      name: decuda::atomic::add
      cases:
        - {when: {params: "^float[24]"}, name: decuda::atomic::add_floats}
        - {when: {params: "half|bfloat16"}, name: decuda::atomic::add_halves}
  atomicAdd_block:
    hip: {name: atomicAdd, cases: [*case_atomicAdd]}
    sycl: {name: "decuda::atomic_add<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: &opencl_atomicAdd_block
      name: atomic_add
      cases:
        - {when: {params: long}, name: atom_add, include: decuda/atomics.clh}
        - *case_atomicAdd_
    rust: &rust_atomicAdd_block
      name: decuda::atomic::add
      cases:
        - {when: {params: "^float[24]"}, name: decuda::atomic::add_floats}
  atomicAdd_system:
    hip:
      name: atomicAdd_system
      cases:
        - {when: {params: "^float[24]"}, name: decuda::atomic_add_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_add<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicAdd_block
    rust: *rust_atomicAdd_block
  atomicSub:
    hip: atomicSub
    sycl: {name: decuda::atomic_sub, include: decuda/atomics.h}
    opencl: atomic_sub
    rust: decuda::atomic::sub
  atomicSub_block:
    hip: atomicSub
    sycl: {name: "decuda::atomic_sub<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: atomic_sub
    rust: decuda::atomic::sub
  atomicSub_system:
    hip: atomicSub_system
    sycl: {name: "decuda::atomic_sub<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: atomic_sub
    rust: decuda::atomic::sub
  atomicExch:
    hip: atomicExch
    sycl: {name: decuda::atomic_exchange, include: decuda/atomics.h}
    opencl: &opencl_atomicExch
      name: atomic_xchg
      cases:
        - {when: {params: long}, name: atom_xchg, include: decuda/atomics.clh}
    rust: decuda::atomic::exchange
  atomicExch_block:
    hip: atomicExch
    sycl: {name: "decuda::atomic_exchange<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: *opencl_atomicExch
    rust: decuda::atomic::exchange
  atomicExch_system:
    hip: atomicExch_system
    sycl: {name: "decuda::atomic_exchange<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicExch
    rust: decuda::atomic::exchange
  atomicMin:
    hip: &hip_atomicMin
      name: atomicMin
      cases:
        - &case_atomicMin {when: {params: "^long long"}, name: decuda::atomic_min, include: decuda/atomics.h}
    sycl: {name: decuda::atomic_min, include: decuda/atomics.h}
    opencl: &opencl_atomicMin
      name: atomic_min
      cases:
        - {when: {params: long}, name: atom_min, include: decuda/atomics.clh}
    rust: decuda::atomic::min
  atomicMin_block:
    hip: *hip_atomicMin
    sycl: {name: "decuda::atomic_min<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: *opencl_atomicMin
    rust: decuda::atomic::min
  atomicMin_system:
    hip:
      name: atomicMin_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_min_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_min<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicMin
    rust: decuda::atomic::min
  atomicMax:
    hip: &hip_atomicMax
      name: atomicMax
      cases:
        - &case_atomicMax {when: {params: "^long long"}, name: decuda::atomic_max, include: decuda/atomics.h}
    sycl: {name: decuda::atomic_max, include: decuda/atomics.h}
    opencl: &opencl_atomicMax
      name: atomic_max
      cases:
        - {when: {params: long}, name: atom_max, include: decuda/atomics.clh}
    rust: decuda::atomic::max
  atomicMax_block:
    hip: *hip_atomicMax
    sycl: {name: "decuda::atomic_max<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: *opencl_atomicMax
    rust: decuda::atomic::max
  atomicMax_system:
    hip:
      name: atomicMax_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_max_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_max<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicMax
    rust: decuda::atomic::max
  atomicInc:
    hip: atomicInc
    sycl: {name: decuda::atomic_inc, include: decuda/atomics.h}
    opencl: {call: "decuda_atomic_inc_$space0_uint($0, $1)", include: decuda/atomics.clh}
    rust: decuda::atomic::increment
  atomicInc_block:
    hip: atomicInc
    sycl: {name: "decuda::atomic_inc<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: {call: "decuda_atomic_inc_$space0_uint($0, $1)", include: decuda/atomics.clh}
    rust: decuda::atomic::increment
  atomicInc_system:
    hip: {name: decuda::atomic_inc_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_inc<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: {call: "decuda_atomic_inc_$space0_uint($0, $1)", include: decuda/atomics.clh}
    rust: decuda::atomic::increment
  atomicDec:
    hip: atomicDec
    sycl: {name: decuda::atomic_dec, include: decuda/atomics.h}
    opencl: {call: "decuda_atomic_dec_$space0_uint($0, $1)", include: decuda/atomics.clh}
    rust: decuda::atomic::decrement
  atomicDec_block:
    hip: atomicDec
    sycl: {name: "decuda::atomic_dec<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: {call: "decuda_atomic_dec_$space0_uint($0, $1)", include: decuda/atomics.clh}
    rust: decuda::atomic::decrement
  atomicDec_system:
    hip: {name: decuda::atomic_dec_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_dec<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: {call: "decuda_atomic_dec_$space0_uint($0, $1)", include: decuda/atomics.clh}
    rust: decuda::atomic::decrement
  atomicCAS:
    hip:
      name: atomicCAS
      cases:
        - {when: {params: "^unsigned short"}, name: decuda::atomic_cas, include: decuda/atomics.h}
    sycl: {name: decuda::atomic_cas, include: decuda/atomics.h}
    opencl:
      name: atomic_cmpxchg
      cases:
        - {when: {params: long}, name: atom_cmpxchg, include: decuda/atomics.clh}
        - {when: {params: short}, call: "decuda_atomic_cas_$space0_ushort($0, $1, $2)", include: decuda/atomics.clh}
    rust: decuda::atomic::compare_exchange
  atomicCAS_block:
    hip: atomicCAS
    sycl: {name: "decuda::atomic_cas<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: &opencl_atomicCAS_block
      name: atomic_cmpxchg
      cases:
        - {when: {params: long}, name: atom_cmpxchg, include: decuda/atomics.clh}
    rust: decuda::atomic::compare_exchange
  atomicCAS_system:
    hip: atomicCAS_system
    sycl: {name: "decuda::atomic_cas<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicCAS_block
    rust: decuda::atomic::compare_exchange
  atomicAnd:
    hip: &hip_atomicAnd
      name: atomicAnd
      cases:
        - &case_atomicAnd {when: {params: "^long long"}, name: decuda::atomic_and, include: decuda/atomics.h}
    sycl: {name: decuda::atomic_and, include: decuda/atomics.h}
    opencl: &opencl_atomicAnd
      name: atomic_and
      cases:
        - {when: {params: long}, name: atom_and, include: decuda/atomics.clh}
    rust: decuda::atomic::and
  atomicAnd_block:
    hip: *hip_atomicAnd
    sycl: {name: "decuda::atomic_and<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: *opencl_atomicAnd
    rust: decuda::atomic::and
  atomicAnd_system:
    hip:
      name: atomicAnd_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_and_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_and<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicAnd
    rust: decuda::atomic::and
  atomicOr:
    hip: &hip_atomicOr
      name: atomicOr
      cases:
        - &case_atomicOr {when: {params: "^long long"}, name: decuda::atomic_or, include: decuda/atomics.h}
    sycl: {name: decuda::atomic_or, include: decuda/atomics.h}
    opencl: &opencl_atomicOr
      name: atomic_or
      cases:
        - {when: {params: long}, name: atom_or, include: decuda/atomics.clh}
    rust: decuda::atomic::or
  atomicOr_block:
    hip: *hip_atomicOr
    sycl: {name: "decuda::atomic_or<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: *opencl_atomicOr
    rust: decuda::atomic::or
  atomicOr_system:
    hip:
      name: atomicOr_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_or_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_or<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicOr
    rust: decuda::atomic::or
  atomicXor:
    hip: &hip_atomicXor
      name: atomicXor
      cases:
        - &case_atomicXor {when: {params: "^long long"}, name: decuda::atomic_xor, include: decuda/atomics.h}
    sycl: {name: decuda::atomic_xor, include: decuda/atomics.h}
    opencl: &opencl_atomicXor
      name: atomic_xor
      cases:
        - {when: {params: long}, name: atom_xor, include: decuda/atomics.clh}
    rust: decuda::atomic::xor
  atomicXor_block:
    hip: *hip_atomicXor
    sycl: {name: "decuda::atomic_xor<sycl::memory_scope::work_group>", include: decuda/atomics.h}
    opencl: *opencl_atomicXor
    rust: decuda::atomic::xor
  atomicXor_system:
    hip:
      name: atomicXor_system
      cases:
        - {when: {params: "^long long"}, name: decuda::atomic_xor_system, include: decuda/atomics.h}
    sycl: {name: "decuda::atomic_xor<sycl::memory_scope::system>", include: decuda/atomics.h}
    opencl: *opencl_atomicXor
    rust: decuda::atomic::xor
  # nvcc's builtins become Clang's, whose scope is the widest one.
  __nv_atomic_fetch_add:
    is: []
    hip: {call: "__atomic_fetch_add($0, $1, $2)"}
    sycl: &sycl_nv_atomic_fetch_add
      call: "decuda::atomic_at($0).fetch_add($1...)"
      include: decuda/atomics.h
      cases:
        - &case_nv_atomic_fetch_add {when: {params: "^((const|volatile|signed|unsigned) )*(bool|char|short|__int128|__half|__nv_bfloat16)"}, unsupported: "sycl::atomic_ref takes only numbers of 32 or 64 bits", hint: "Widen the variable, or exchange the word around it"}
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_plus, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::add($0, $1 as $T0))"}
  __nv_atomic_add:
    is: []
    hip: {call: "__atomic_fetch_add($0, $1, $2)"}
    sycl: *sycl_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_plus, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || { decuda::atomic::add($0, $1 as $T0); })"}
  __nv_atomic_fetch_sub:
    is: []
    hip: {call: "__atomic_fetch_sub($0, $1, $2)"}
    sycl: &sycl_nv_atomic_fetch_sub
      call: "decuda::atomic_at($0).fetch_sub($1...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_minus, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::sub($0, $1 as $T0))"}
  __nv_atomic_sub:
    is: []
    hip: {call: "__atomic_fetch_sub($0, $1, $2)"}
    sycl: *sycl_nv_atomic_fetch_sub
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_minus, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || { decuda::atomic::sub($0, $1 as $T0); })"}
  __nv_atomic_fetch_and:
    is: []
    hip: {call: "__atomic_fetch_and($0, $1, $2)"}
    sycl: &sycl_nv_atomic_fetch_and
      call: "decuda::atomic_at($0).fetch_and($1...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_bit_and, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::and($0, $1 as $T0))"}
  __nv_atomic_and:
    is: []
    hip: {call: "__atomic_fetch_and($0, $1, $2)"}
    sycl: *sycl_nv_atomic_fetch_and
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_bit_and, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || { decuda::atomic::and($0, $1 as $T0); })"}
  __nv_atomic_fetch_or:
    is: []
    hip: {call: "__atomic_fetch_or($0, $1, $2)"}
    sycl: &sycl_nv_atomic_fetch_or
      call: "decuda::atomic_at($0).fetch_or($1...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_bit_or, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::or($0, $1 as $T0))"}
  __nv_atomic_or:
    is: []
    hip: {call: "__atomic_fetch_or($0, $1, $2)"}
    sycl: *sycl_nv_atomic_fetch_or
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_bit_or, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || { decuda::atomic::or($0, $1 as $T0); })"}
  __nv_atomic_fetch_xor:
    is: []
    hip: {call: "__atomic_fetch_xor($0, $1, $2)"}
    sycl: &sycl_nv_atomic_fetch_xor
      call: "decuda::atomic_at($0).fetch_xor($1...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_bit_xor, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::xor($0, $1 as $T0))"}
  __nv_atomic_xor:
    is: []
    hip: {call: "__atomic_fetch_xor($0, $1, $2)"}
    sycl: *sycl_nv_atomic_fetch_xor
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_bit_xor, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || { decuda::atomic::xor($0, $1 as $T0); })"}
  __nv_atomic_fetch_min:
    is: []
    hip: &hip_nv_atomic_fetch_min
      call: "__atomic_fetch_min($0, $1, $2)"
      cases:
        - &case_nv_atomic_fetch_min {when: {params: "^(float|double)"}, unsupported: "ROCm 5's builtin takes only integers", hint: "Use HIP's atomicMin, with a fence for the order"}
    sycl: &sycl_nv_atomic_fetch_min
      call: "decuda::atomic_at($0).fetch_min($1...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_less, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::min($0, $1 as $T0))"}
  __nv_atomic_min:
    is: []
    hip: *hip_nv_atomic_fetch_min
    sycl: *sycl_nv_atomic_fetch_min
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_less, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || { decuda::atomic::min($0, $1 as $T0); })"}
  __nv_atomic_fetch_max:
    is: []
    hip: &hip_nv_atomic_fetch_max
      call: "__atomic_fetch_max($0, $1, $2)"
      cases:
        - &case_nv_atomic_fetch_max {when: {params: "^(float|double)"}, unsupported: "ROCm 5's builtin takes only integers", hint: "Use HIP's atomicMax, with a fence for the order"}
    sycl: &sycl_nv_atomic_fetch_max
      call: "decuda::atomic_at($0).fetch_max($1...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_greater, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::max($0, $1 as $T0))"}
  __nv_atomic_max:
    is: []
    hip: *hip_nv_atomic_fetch_max
    sycl: *sycl_nv_atomic_fetch_max
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_greater, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || { decuda::atomic::max($0, $1 as $T0); })"}
  __nv_atomic_load_n:
    is: []
    hip: {call: "__atomic_load_n($0, $1)"}
    sycl: {call: "decuda::atomic_at($0).load($1...)", include: decuda/atomics.h, cases: [*case_nv_atomic_fetch_add]}
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_first, $0, 0)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($1, || decuda::atomic::load($0))"}
  __nv_atomic_load:
    is: []
    hip: {call: "__atomic_load($0, $1, $2)"}
    sycl:
      call: "static_cast<void>(*($1) = decuda::atomic_at($0).load($2...))"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)(*$1 = decuda_ordered_$space0_$type0(decuda_operator_first, $0, 0))", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || $1.write(decuda::atomic::load($0)))"}
  __nv_atomic_store_n:
    is: []
    hip: {call: "__atomic_store_n($0, $1, $2)"}
    sycl: {call: "decuda::atomic_at($0).store($1...)", include: decuda/atomics.h, cases: [*case_nv_atomic_fetch_add]}
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_second, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::store($0, $1 as $T0))"}
  __nv_atomic_store:
    is: []
    hip: {call: "__atomic_store($0, $1, $2)"}
    sycl:
      call: "decuda::atomic_at($0).store(*($1), $2...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)decuda_ordered_$space0_$type0(decuda_operator_second, $0, *$1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::store($0, *$1))"}
  __nv_atomic_exchange_n:
    is: []
    hip: {call: "__atomic_exchange_n($0, $1, $2)"}
    sycl:
      call: "decuda::atomic_at($0).exchange($1...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_$space0_$type0(decuda_operator_second, $0, $1)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($2, || decuda::atomic::exchange($0, $1 as $T0))"}
  __nv_atomic_exchange:
    is: []
    hip: {call: "__atomic_exchange($0, $1, $2, $3)"}
    sycl:
      call: "static_cast<void>(*($2) = decuda::atomic_at($0).exchange(*($1), $3...))"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "(void)(*$2 = decuda_ordered_$space0_$type0(decuda_operator_second, $0, *$1))", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($3, || $2.write(decuda::atomic::exchange($0, *$1)))"}
  __nv_atomic_compare_exchange_n:
    is: []
    hip: {call: "__atomic_compare_exchange_n($0, $1, $2, $3, $4, $5)"}
    sycl:
      call: "decuda::atomic_at($0).compare_exchange_strong(*($1), $2, $4...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_cas_$space0_$type0($0, $1, $2)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($4, || decuda::atomic::try_exchange($0, $1, $2 as $T0))"}
  __nv_atomic_compare_exchange:
    is: []
    hip: {call: "__atomic_compare_exchange($0, $1, $2, $3, $4, $5)"}
    sycl:
      call: "decuda::atomic_at($0).compare_exchange_strong(*($1), *($2), $4...)"
      include: decuda/atomics.h
      cases:
        - *case_nv_atomic_fetch_add
    opencl:
      unsupported: "OpenCL's atomics take only numbers of 32 or 64 bits"
      hint: "Widen the variable, or exchange the word around it"
      cases:
        - {when: {params: '^((const|volatile|unsigned) )*(int|long|long long|float|double) \*'}, call: "decuda_ordered_cas_$space0_$type0($0, $1, *$2)", include: decuda/ordered_atomics.clh}
    rust: {call: "decuda::atomic::ordered($4, || decuda::atomic::try_exchange($0, $1, *$2))"}
  __nv_atomic_thread_fence:
    is: []
    hip: {call: "__atomic_thread_fence($0)"}
    sycl:
      call: "decuda::fence($1, $0)"
      include: decuda/fence.h
      cases:
        - {when: {args: 1}, call: "decuda::fence(sycl::memory_scope::system, $0)", include: decuda/fence.h}
    opencl: {call: "decuda_fence_system()", include: decuda/fence.clh}
    rust: {call: "decuda::atomic::fence_for($0)"}
constants:
  __NV_ATOMIC_RELAXED:
    hip: __ATOMIC_RELAXED
    sycl: sycl::memory_order::relaxed
    opencl: "0"
    rust: decuda::atomic::RELAXED
  __NV_ATOMIC_CONSUME:
    hip: __ATOMIC_CONSUME
    sycl: sycl::memory_order::acquire
    opencl: "1"
    rust: decuda::atomic::CONSUME
  __NV_ATOMIC_ACQUIRE:
    hip: __ATOMIC_ACQUIRE
    sycl: sycl::memory_order::acquire
    opencl: "2"
    rust: decuda::atomic::ACQUIRE
  __NV_ATOMIC_RELEASE:
    hip: __ATOMIC_RELEASE
    sycl: sycl::memory_order::release
    opencl: "3"
    rust: decuda::atomic::RELEASE
  __NV_ATOMIC_ACQ_REL:
    hip: __ATOMIC_ACQ_REL
    sycl: sycl::memory_order::acq_rel
    opencl: "4"
    rust: decuda::atomic::ACQ_REL
  __NV_ATOMIC_SEQ_CST:
    hip: __ATOMIC_SEQ_CST
    sycl: sycl::memory_order::seq_cst
    opencl: "5"
    rust: decuda::atomic::SEQ_CST
  __NV_THREAD_SCOPE_THREAD:
    hip: __HIP_MEMORY_SCOPE_SINGLETHREAD
    sycl: sycl::memory_scope::work_item
    opencl: "0"
    rust: decuda::atomic::SCOPE_THREAD
  __NV_THREAD_SCOPE_BLOCK:
    hip: __HIP_MEMORY_SCOPE_WORKGROUP
    sycl: sycl::memory_scope::work_group
    opencl: "1"
    rust: decuda::atomic::SCOPE_BLOCK
  __NV_THREAD_SCOPE_CLUSTER:
    hip: __HIP_MEMORY_SCOPE_AGENT
    sycl: sycl::memory_scope::device
    opencl: "2"
    rust: decuda::atomic::SCOPE_CLUSTER
  __NV_THREAD_SCOPE_DEVICE:
    hip: __HIP_MEMORY_SCOPE_AGENT
    sycl: sycl::memory_scope::device
    opencl: "3"
    rust: decuda::atomic::SCOPE_DEVICE
  __NV_THREAD_SCOPE_SYSTEM:
    hip: __HIP_MEMORY_SCOPE_SYSTEM
    sycl: sycl::memory_scope::system
    opencl: "4"
    rust: decuda::atomic::SCOPE_SYSTEM
