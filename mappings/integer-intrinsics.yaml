# Integer intrinsics. __hadd, which takes halves too, is in half-arithmetic.yaml.
schema: 1
family: intrinsics
defaults:
  source: integers/bits.cuh
functions:
  __brev: {portable: decuda::reverse_bits, hip: __brev, rust: {call: "$0.reverse_bits()"}}
  __brevll: {portable: decuda::reverse_bits64, hip: __brevll, rust: {call: "$0.reverse_bits()"}}
  __byte_perm: {portable: decuda::select_bytes, hip: __byte_perm}
  __clz:
    hip: __clz
    sycl: {name: decuda::leading_zeros, include: decuda/bits.h}
    opencl: {call: "(int)clz($0)"}
    rust: {call: "$0.leading_zeros() as i32"}
  __clzll:
    hip: __clzll
    sycl: {name: decuda::leading_zeros64, include: decuda/bits.h}
    opencl: {call: "(int)clz($0)"}
    rust: {call: "$0.leading_zeros() as i32"}
  __funnelshift_l: {portable: decuda::funnel_left, hip: __funnelshift_l}
  __funnelshift_lc: {portable: "decuda::funnel_left<true>", hip: __funnelshift_lc}
  __funnelshift_r: {portable: decuda::funnel_right, hip: __funnelshift_r}
  __funnelshift_rc: {portable: "decuda::funnel_right<true>", hip: __funnelshift_rc}
  __mul24: {portable: {name: "decuda::multiply24<int>", source: integers/arithmetic.cuh}, hip: __mul24}
  __mul64hi:
    hip: __mul64hi
    sycl: {name: "decuda::multiply_high<long long>", include: decuda/integers.h}
    opencl: mul_hi
    rust: decuda::bits::mul_high_i64
  __mulhi:
    hip: __mulhi
    sycl: {name: "decuda::multiply_high<int>", include: decuda/integers.h}
    opencl: mul_hi
    rust: decuda::bits::mul_high_i32
  __sad:
    portable: {name: "decuda::add_distance<int>", source: integers/arithmetic.cuh}
    hip: __sad
    rust: {call: "$0.abs_diff($1).wrapping_add($2)"}
  __umul64hi:
    hip: __umul64hi
    sycl: {name: "decuda::multiply_high<unsigned long long>", include: decuda/integers.h}
    opencl: mul_hi
    rust: decuda::bits::mul_high_u64
  __umulhi:
    hip: __umulhi
    sycl: {name: "decuda::multiply_high<unsigned>", include: decuda/integers.h}
    opencl: mul_hi
    rust: decuda::bits::mul_high_u32
  __usad:
    portable: {name: "decuda::add_distance<unsigned>", source: integers/arithmetic.cuh}
    hip: __usad
    opencl: {call: "(abs_diff($0, $1) + $2)"}
    rust: {call: "$0.abs_diff($1).wrapping_add($2)"}
  # HIP's results have the other signedness, so that `__ffs(x) - 1 < 0` never holds.
  __ffs: {portable: decuda::first_set_bit, hip: __builtin_ffs, rust: decuda::bits::first_set}
  __ffsll: {portable: decuda::first_set_bit64, hip: __builtin_ffsll, rust: decuda::bits::first_set}
  __popc:
    hip: __builtin_popcount
    sycl: {name: decuda::count_ones, include: decuda/bits.h}
    opencl: {call: "(int)popcount($0)"}
    rust: {call: "$0.count_ones() as i32"}
  __popcll:
    hip: __builtin_popcountll
    sycl: {name: decuda::count_ones64, include: decuda/bits.h}
    opencl: {call: "(int)popcount($0)"}
    rust: {call: "$0.count_ones() as i32"}
  __umul24:
    portable: {name: "decuda::multiply24<unsigned>", source: integers/arithmetic.cuh}
    hip: {name: __umul24, call: "static_cast<unsigned int>(__umul24($0...))"}
  mul24:
    portable: {source: integers/arithmetic.cuh, cases: [{when: {params: int}, name: "decuda::multiply24<int>"}]}
    hip: {name: mul24, cases: [{when: {params: int}, name: __mul24}]}
  umul24:
    portable: {source: integers/arithmetic.cuh, cases: [{when: {params: int}, name: "decuda::multiply24<unsigned>"}]}
    hip: {name: umul24, cases: [{when: {params: int}, call: "static_cast<unsigned int>(__umul24($0...))"}]}
  # HIP's overflow, or return only 0 and 1.
  __rhadd: {portable: {name: "decuda::average_up<int>", source: integers/arithmetic.cuh}, opencl: rhadd}
  __uhadd: {portable: {name: "decuda::average_down<unsigned>", source: integers/arithmetic.cuh}, opencl: hadd}
  __urhadd: {portable: {name: "decuda::average_up<unsigned>", source: integers/arithmetic.cuh}, opencl: rhadd}
  # HIP lacks these.
  __fns: {portable: decuda::nth_set_bit, rust: decuda::bits::nth_set}
  __dp4a: {portable: {name: decuda::dot4, source: integers/dot_products.cuh}}
  __dp2a_lo: {portable: {name: "decuda::dot2<0>", source: integers/dot_products.cuh}}
  __dp2a_hi: {portable: {name: "decuda::dot2<2>", source: integers/dot_products.cuh}}
  __nv_bswap16:
    hip+sycl: __builtin_bswap16
    opencl: {name: __builtin_bswap16, cases: [{when: {side: device}, call: "as_ushort(as_uchar2($0).yx)"}]}
    rust: {call: "$0.swap_bytes()"}
  __nv_bswap32:
    hip+sycl: __builtin_bswap32
    opencl: {name: __builtin_bswap32, cases: [{when: {side: device}, call: "as_uint(as_uchar4($0).wzyx)"}]}
    rust: {call: "$0.swap_bytes()"}
  __nv_bswap64:
    hip+sycl: __builtin_bswap64
    opencl: {name: __builtin_bswap64, cases: [{when: {side: device}, call: "as_ulong(as_uchar8($0).s76543210)"}]}
    rust: {call: "$0.swap_bytes()"}
