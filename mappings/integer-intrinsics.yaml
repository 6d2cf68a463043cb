# Integer intrinsics. __hadd, which takes halves too, is in half-arithmetic.yaml.
schema: 1
family: intrinsics
functions:
  __brev:
    hip: __brev
    sycl: {name: decuda::reverse_bits, include: decuda/bits.h}
    opencl: {name: decuda_reverse_bits, include: decuda/bits.clh}
    rust: {call: "$0.reverse_bits()"}
  __brevll:
    hip: __brevll
    sycl: {name: decuda::reverse_bits64, include: decuda/bits.h}
    opencl: {name: decuda_reverse_bits64, include: decuda/bits.clh}
    rust: {call: "$0.reverse_bits()"}
  __byte_perm:
    hip: __byte_perm
    sycl: {name: decuda::select_bytes, include: decuda/bits.h}
    opencl: {name: decuda_select_bytes, include: decuda/bits.clh}
    rust: decuda::bits::select_bytes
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
  __funnelshift_l:
    hip: __funnelshift_l
    sycl: {name: decuda::funnel_left, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_left($0, $1, $2 % 32)", include: decuda/bits.clh}
    rust: {call: "decuda::bits::funnel_left($0, $1, $2 % 32)"}
  __funnelshift_lc:
    hip: __funnelshift_lc
    sycl: {name: decuda::funnel_left_clamped, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_left($0, $1, min($2, 32u))", include: decuda/bits.clh}
    rust: decuda::bits::funnel_left
  __funnelshift_r:
    hip: __funnelshift_r
    sycl: {name: decuda::funnel_right, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_right($0, $1, $2 % 32)", include: decuda/bits.clh}
    rust: {call: "decuda::bits::funnel_right($0, $1, $2 % 32)"}
  __funnelshift_rc:
    hip: __funnelshift_rc
    sycl: {name: decuda::funnel_right_clamped, include: decuda/bits.h}
    opencl: {call: "decuda_funnel_right($0, $1, min($2, 32u))", include: decuda/bits.clh}
    rust: decuda::bits::funnel_right
  __mul24:
    hip: __mul24
    sycl: {name: decuda::multiply24, include: decuda/integers.h}
    opencl: {name: decuda_multiply24, include: decuda/integers.clh}
    rust: decuda::bits::mul24_i32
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
    hip: __sad
    sycl: {name: decuda::add_distance, include: decuda/integers.h}
    opencl: {call: "(decuda_distance($0, $1) + $2)", include: decuda/integers.clh}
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
    hip: __usad
    sycl: {name: decuda::unsigned_add_distance, include: decuda/integers.h}
    opencl: {call: "(abs_diff($0, $1) + $2)"}
    rust: {call: "$0.abs_diff($1).wrapping_add($2)"}
  # HIP's results have the other signedness, so that `__ffs(x) - 1 < 0` never holds.
  __ffs:
    hip: __builtin_ffs
    sycl: {name: decuda::first_set_bit, include: decuda/bits.h}
    opencl: {name: decuda_first_set_bit, include: decuda/bits.clh}
    rust: decuda::bits::first_set
  __ffsll:
    hip: __builtin_ffsll
    sycl: {name: decuda::first_set_bit64, include: decuda/bits.h}
    opencl: {name: decuda_first_set_bit64, include: decuda/bits.clh}
    rust: decuda::bits::first_set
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
    hip: {name: __umul24, call: "static_cast<unsigned int>(__umul24($0...))"}
    sycl: {name: decuda::unsigned_multiply24, include: decuda/integers.h}
    opencl: {name: decuda_unsigned_multiply24, include: decuda/integers.clh}
    rust: decuda::bits::mul24_u32
  mul24:
    hip: {name: mul24, cases: [{when: {params: int}, name: __mul24}]}
    sycl: {name: mul24, cases: [{when: {params: int}, name: decuda::multiply24, include: decuda/integers.h}]}
    opencl: {name: mul24, cases: [{when: {side: device}, name: decuda_multiply24, include: decuda/integers.clh}]}
    rust: decuda::bits::mul24_i32
  umul24:
    hip: {name: umul24, cases: [{when: {params: int}, call: "static_cast<unsigned int>(__umul24($0...))"}]}
    sycl:
      name: umul24
      cases:
        - {when: {params: int}, name: decuda::unsigned_multiply24, include: decuda/integers.h}
    opencl:
      name: umul24
      cases:
        - {when: {side: device}, name: decuda_unsigned_multiply24, include: decuda/integers.clh}
    rust: decuda::bits::mul24_u32
  # HIP's overflow, or return only 0 and 1.
  __rhadd:
    hip+sycl: {name: decuda::average_up, include: decuda/integers.h}
    opencl: rhadd
    rust: decuda::bits::average_up_i32
  __uhadd:
    hip+sycl: {name: decuda::unsigned_average_down, include: decuda/integers.h}
    opencl: hadd
    rust: decuda::bits::average_down_u32
  __urhadd:
    hip+sycl: {name: decuda::unsigned_average_up, include: decuda/integers.h}
    opencl: rhadd
    rust: decuda::bits::average_up_u32
  # HIP lacks these.
  __fns:
    hip: {name: decuda::nth_set_bit, include: decuda/integers.h}
    sycl: {name: decuda::nth_set_bit, include: decuda/bits.h}
    opencl: {name: decuda_nth_set_bit, include: decuda/bits.clh}
    rust: decuda::bits::nth_set
  __dp4a:
    hip: {name: decuda::dot4, include: decuda/integers.h}
    sycl: {name: decuda::dot4, include: decuda/dot_products.h}
    opencl:
      call: "($result)(decuda_sum4(convert_uint4(as_char4($0)) * convert_uint4(as_char4($1))) + (uint)$2)"
      include: decuda/integers.clh
      cases:
        - {when: {params: "^u"}, call: "($result)(decuda_sum4(convert_uint4(as_uchar4($0)) * convert_uint4(as_uchar4($1))) + (uint)$2)", include: decuda/integers.clh}
    rust:
      call: "decuda::simd::dot::<i8, i8>($0, $1, 0, $2) as i32"
      cases:
        - {when: {params: "unsigned int$"}, call: "decuda::simd::dot::<u8, u8>($0, $1, 0, $2)"}
  __dp2a_lo:
    hip: {name: decuda::dot2_low, include: decuda/integers.h}
    sycl: {name: decuda::dot2_low, include: decuda/dot_products.h}
    opencl:
      call: "($result)(decuda_sum2(convert_uint2(as_short2($0)) * convert_uint2(as_char4($1).lo)) + (uint)$2)"
      include: decuda/integers.clh
      cases:
        - {when: {params: "^u"}, call: "($result)(decuda_sum2(convert_uint2(as_ushort2($0)) * convert_uint2(as_uchar4($1).lo)) + (uint)$2)", include: decuda/integers.clh}
    rust:
      call: "decuda::simd::dot::<i16, i8>($0, $1, 0, $2) as i32"
      cases:
        - {when: {params: "unsigned int$"}, call: "decuda::simd::dot::<u16, u8>($0, $1, 0, $2)"}
  __dp2a_hi:
    hip: {name: decuda::dot2_high, include: decuda/integers.h}
    sycl: {name: decuda::dot2_high, include: decuda/dot_products.h}
    opencl:
      call: "($result)(decuda_sum2(convert_uint2(as_short2($0)) * convert_uint2(as_char4($1).hi)) + (uint)$2)"
      include: decuda/integers.clh
      cases:
        - {when: {params: "^u"}, call: "($result)(decuda_sum2(convert_uint2(as_ushort2($0)) * convert_uint2(as_uchar4($1).hi)) + (uint)$2)", include: decuda/integers.clh}
    rust:
      call: "decuda::simd::dot::<i16, i8>($0, $1, 2, $2) as i32"
      cases:
        - {when: {params: "unsigned int$"}, call: "decuda::simd::dot::<u16, u8>($0, $1, 2, $2)"}
  __nv_bswap16:
    hip: __builtin_bswap16
    sycl: {name: decuda::reverse_bytes16, include: decuda/bits.h}
    opencl: {name: __builtin_bswap16, cases: [{when: {side: device}, call: "as_ushort(as_uchar2($0).yx)"}]}
    rust: {call: "$0.swap_bytes()"}
  __nv_bswap32:
    hip: __builtin_bswap32
    sycl: {name: decuda::reverse_bytes, include: decuda/bits.h}
    opencl: {name: __builtin_bswap32, cases: [{when: {side: device}, call: "as_uint(as_uchar4($0).wzyx)"}]}
    rust: {call: "$0.swap_bytes()"}
  __nv_bswap64:
    hip: __builtin_bswap64
    sycl: {name: decuda::reverse_bytes64, include: decuda/bits.h}
    opencl: {name: __builtin_bswap64, cases: [{when: {side: device}, call: "as_ulong(as_uchar8($0).s76543210)"}]}
    rust: {call: "$0.swap_bytes()"}
