# Integer intrinsics. __hadd, which takes halves too, is in half-arithmetic.yaml.
schema: 1
family: intrinsics
functions:
  __brev: {hip: __brev}
  __brevll: {hip: __brevll}
  __byte_perm: {hip: __byte_perm}
  __clz: {hip: __clz}
  __clzll: {hip: __clzll}
  __funnelshift_l: {hip: __funnelshift_l}
  __funnelshift_lc: {hip: __funnelshift_lc}
  __funnelshift_r: {hip: __funnelshift_r}
  __funnelshift_rc: {hip: __funnelshift_rc}
  __mul24: {hip: __mul24}
  __mul64hi: {hip: __mul64hi}
  __mulhi: {hip: __mulhi}
  __sad: {hip: __sad}
  __umul64hi: {hip: __umul64hi}
  __umulhi: {hip: __umulhi}
  __usad: {hip: __usad}

  # HIP's results have the other signedness, so that `__ffs(x) - 1 < 0` never holds.
  __ffs: {hip: __builtin_ffs}
  __ffsll: {hip: __builtin_ffsll}
  __popc: {hip: __builtin_popcount}
  __popcll: {hip: __builtin_popcountll}
  __umul24: {hip: {name: __umul24, call: "static_cast<unsigned int>(__umul24($0...))"}}
  mul24:
    hip:
      name: mul24
      cases:
        - {when: {params: int}, name: __mul24}
  umul24:
    hip:
      name: umul24
      cases:
        - {when: {params: int}, call: "static_cast<unsigned int>(__umul24($0...))"}

  # HIP's overflow, or return only 0 and 1.
  __rhadd: {hip: {name: decuda::average_up, include: decuda/integers.h}}
  __uhadd: {hip: {name: decuda::unsigned_average_down, include: decuda/integers.h}}
  __urhadd: {hip: {name: decuda::unsigned_average_up, include: decuda/integers.h}}

  # HIP lacks these.
  __fns: {hip: {name: decuda::nth_set_bit, include: decuda/integers.h}}
  __dp4a: {hip: {name: decuda::dot4, include: decuda/integers.h}}
  __dp2a_lo: {hip: {name: decuda::dot2_low, include: decuda/integers.h}}
  __dp2a_hi: {hip: {name: decuda::dot2_high, include: decuda/integers.h}}
  __nv_bswap16: {hip: __builtin_bswap16}
  __nv_bswap32: {hip: __builtin_bswap32}
  __nv_bswap64: {hip: __builtin_bswap64}
