# Integer intrinsics. __hadd, which takes halves too, is in half-arithmetic.yaml.
schema: 1
family: intrinsics
functions:
  __brev:
    hip: __brev
    sycl: {name: decuda::reverse_bits, include: decuda/bits.h}
    opencl: {name: decuda_reverse_bits, include: decuda/bits.clh}
  __brevll:
    hip: __brevll
    sycl: {name: decuda::reverse_bits64, include: decuda/bits.h}
    opencl: {name: decuda_reverse_bits64, include: decuda/bits.clh}
  __byte_perm:
    hip: __byte_perm
    sycl: {name: decuda::select_bytes, include: decuda/bits.h}
    opencl: {name: decuda_select_bytes, include: decuda/bits.clh}
  __clz: {hip: __clz, sycl: {name: decuda::leading_zeros, include: decuda/bits.h}, opencl: {call: "(int)clz($0)"}}
  __clzll: {hip: __clzll, sycl: {name: decuda::leading_zeros64, include: decuda/bits.h}, opencl: {call: "(int)clz($0)"}}
  __funnelshift_l:
    hip: __funnelshift_l
    sycl: {name: decuda::funnel_left, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_left($0, $1, $2 % 32)", include: decuda/bits.clh}
  __funnelshift_lc:
    hip: __funnelshift_lc
    sycl: {name: decuda::funnel_left_clamped, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_left($0, $1, min($2, 32u))", include: decuda/bits.clh}
  __funnelshift_r:
    hip: __funnelshift_r
    sycl: {name: decuda::funnel_right, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_right($0, $1, $2 % 32)", include: decuda/bits.clh}
  __funnelshift_rc:
    hip: __funnelshift_rc
    sycl: {name: decuda::funnel_right_clamped, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_right($0, $1, min($2, 32u))", include: decuda/bits.clh}
  __mul24:
    hip: __mul24
    sycl: {name: decuda::multiply24, include: decuda/integers.h}
    opencl: {name: decuda_multiply24, include: decuda/integers.clh}
  __mul64hi:
    hip: __mul64hi
    sycl: {name: "decuda::multiply_high<long long>", include: decuda/integers.h}
    opencl: mul_hi
  __mulhi: {hip: __mulhi, sycl: {name: "decuda::multiply_high<int>", include: decuda/integers.h}, opencl: mul_hi}
  __sad:
    hip: __sad
    sycl: {name: decuda::add_distance, include: decuda/integers.h}
    opencl: {call: "(decuda_distance($0, $1) + $2)", include: decuda/integers.clh}
  __umul64hi:
    hip: __umul64hi
    sycl: {name: "decuda::multiply_high<unsigned long long>", include: decuda/integers.h}
    opencl: mul_hi
  __umulhi:
    hip: __umulhi
    sycl: {name: "decuda::multiply_high<unsigned>", include: decuda/integers.h}
    opencl: mul_hi
  __usad:
    hip: __usad
    sycl: {name: decuda::unsigned_add_distance, include: decuda/integers.h}
    opencl: {call: "(abs_diff($0, $1) + $2)"}

  # HIP's results have the other signedness, so that `__ffs(x) - 1 < 0` never holds.
  __ffs:
    hip: __builtin_ffs
    sycl: {name: decuda::first_set_bit, include: decuda/bits.h}
    opencl: {name: decuda_first_set_bit, include: decuda/bits.clh}
  __ffsll:
    hip: __builtin_ffsll
    sycl: {name: decuda::first_set_bit64, include: decuda/bits.h}
    opencl: {name: decuda_first_set_bit64, include: decuda/bits.clh}
  __popc:
    hip: __builtin_popcount
    sycl: {name: decuda::count_ones, include: decuda/bits.h}
    opencl: {call: "(int)popcount($0)"}
  __popcll:
    hip: __builtin_popcountll
    sycl: {name: decuda::count_ones64, include: decuda/bits.h}
    opencl: {call: "(int)popcount($0)"}
  __umul24:
    hip: {name: __umul24, call: "static_cast<unsigned int>(__umul24($0...))"}
    sycl: {name: decuda::unsigned_multiply24, include: decuda/integers.h}
    opencl: {name: decuda_unsigned_multiply24, include: decuda/integers.clh}
  mul24:
    hip:
      name: mul24
      cases:
        - {when: {params: int}, name: __mul24}
    sycl:
      name: mul24
      cases:
        - {when: {params: int}, name: decuda::multiply24, include: decuda/integers.h}
    opencl: {name: mul24, cases: [{when: {side: device}, name: decuda_multiply24, include: decuda/integers.clh}]}
  umul24:
    hip:
      name: umul24
      cases:
        - {when: {params: int}, call: "static_cast<unsigned int>(__umul24($0...))"}
    sycl:
      name: umul24
      cases:
        - {when: {params: int}, name: decuda::unsigned_multiply24, include: decuda/integers.h}
    opencl: {name: umul24, cases: [{when: {side: device}, name: decuda_unsigned_multiply24, include: decuda/integers.clh}]}

  # HIP's overflow, or return only 0 and 1.
  __rhadd:
    hip: {name: decuda::average_up, include: decuda/integers.h}
    sycl: {name: decuda::average_up, include: decuda/integers.h}
    opencl: rhadd
  __uhadd:
    hip: {name: decuda::unsigned_average_down, include: decuda/integers.h}
    sycl: {name: decuda::unsigned_average_down, include: decuda/integers.h}
    opencl: hadd
  __urhadd:
    hip: {name: decuda::unsigned_average_up, include: decuda/integers.h}
    sycl: {name: decuda::unsigned_average_up, include: decuda/integers.h}
    opencl: rhadd

  # HIP lacks these.
  __fns:
    hip: {name: decuda::nth_set_bit, include: decuda/integers.h}
    sycl: {name: decuda::nth_set_bit, include: decuda/bits.h}
    opencl: {name: decuda_nth_set_bit, include: decuda/bits.clh}
  __dp4a:
    hip: {name: decuda::dot4, include: decuda/integers.h}
    sycl: {name: decuda::dot4, include: decuda/dot_products.h}
    opencl:
      call: "($result)(decuda_sum4(convert_uint4(as_char4($0)) * convert_uint4(as_char4($1))) + (uint)$2)"
      include: decuda/integers.clh
      cases:
        - {when: {params: "^u"}, call: "($result)(decuda_sum4(convert_uint4(as_uchar4($0)) * convert_uint4(as_uchar4($1))) + (uint)$2)", include: decuda/integers.clh}
  __dp2a_lo:
    hip: {name: decuda::dot2_low, include: decuda/integers.h}
    sycl: {name: decuda::dot2_low, include: decuda/dot_products.h}
    opencl:
      call: "($result)(decuda_sum2(convert_uint2(as_short2($0)) * convert_uint2(as_char4($1).lo)) + (uint)$2)"
      include: decuda/integers.clh
      cases:
        - {when: {params: "^u"}, call: "($result)(decuda_sum2(convert_uint2(as_ushort2($0)) * convert_uint2(as_uchar4($1).lo)) + (uint)$2)", include: decuda/integers.clh}
  __dp2a_hi:
    hip: {name: decuda::dot2_high, include: decuda/integers.h}
    sycl: {name: decuda::dot2_high, include: decuda/dot_products.h}
    opencl:
      call: "($result)(decuda_sum2(convert_uint2(as_short2($0)) * convert_uint2(as_char4($1).hi)) + (uint)$2)"
      include: decuda/integers.clh
      cases:
        - {when: {params: "^u"}, call: "($result)(decuda_sum2(convert_uint2(as_ushort2($0)) * convert_uint2(as_uchar4($1).hi)) + (uint)$2)", include: decuda/integers.clh}
  __nv_bswap16:
    hip: __builtin_bswap16
    sycl: {name: decuda::reverse_bytes16, include: decuda/bits.h}
    opencl: {name: __builtin_bswap16, cases: [{when: {side: device}, call: "as_ushort(as_uchar2($0).yx)"}]}
  __nv_bswap32:
    hip: __builtin_bswap32
    sycl: {name: decuda::reverse_bytes, include: decuda/bits.h}
    opencl: {name: __builtin_bswap32, cases: [{when: {side: device}, call: "as_uint(as_uchar4($0).wzyx)"}]}
  __nv_bswap64:
    hip: __builtin_bswap64
    sycl: {name: decuda::reverse_bytes64, include: decuda/bits.h}
    opencl: {name: __builtin_bswap64, cases: [{when: {side: device}, call: "as_ulong(as_uchar8($0).s76543210)"}]}
