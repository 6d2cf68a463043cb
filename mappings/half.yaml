# Half precision: types, operators and conversions. ROCm 5 has most conversions
# on the device only.
schema: 1
family: half
headers:
  cuda_fp16.h: {hip: hip/hip_fp16.h, sycl: sycl/sycl.hpp}
macros:
  __CUDA_FP16_TYPES_EXIST__:
    hip: {name: "1", defined: __HIP_PLATFORM_AMD__}
    sycl: {name: "1", defined: SYCL_LANGUAGE_VERSION}
types:
  __half:
    hip: {name: __half, include: hip/hip_fp16.h}
    sycl: sycl::half
    members: ["operator=", "operator float", "operator bool", "operator char", "operator short", "operator int", "operator long", "operator signed char", "operator unsigned char", "operator unsigned short", "operator unsigned int", "operator unsigned long", "operator long long", "operator unsigned long long", "operator __half_raw"]
  __half2:
    hip: {name: __half2, include: hip/hip_fp16.h}
    sycl: {name: decuda::half2, include: decuda/half.h}
    members: ["operator=", "operator __half2_raw"]
  half: {hip: {name: half, include: hip/hip_fp16.h}, sycl: sycl::half}
  half2:
    hip: {name: half2, include: hip/hip_fp16.h}
    sycl: {name: decuda::half2, include: decuda/half.h}
  __nv_half: {hip: {name: __half, include: hip/hip_fp16.h}, sycl: sycl::half}
  nv_half: {hip: {name: __half, include: hip/hip_fp16.h}, sycl: sycl::half}
  __nv_half2:
    hip: {name: __half2, include: hip/hip_fp16.h}
    sycl: {name: decuda::half2, include: decuda/half.h}
  nv_half2:
    hip: {name: __half2, include: hip/hip_fp16.h}
    sycl: {name: decuda::half2, include: decuda/half.h}

  # Braces initialise HIP's raw types with a value, and CUDA's with bits.
  __half_raw:
    hip: {name: decuda::raw_half, include: decuda/half_storage.h}
    sycl: {name: decuda::raw_half, include: decuda/half.h}
    members: [x]
  __half2_raw:
    hip: {name: decuda::raw_half_pair, include: decuda/half_storage.h}
    sycl: {name: decuda::raw_half_pair, include: decuda/half.h}
    members: [x, y]
  __nv_half_raw:
    hip: {name: decuda::raw_half, include: decuda/half_storage.h}
    sycl: {name: decuda::raw_half, include: decuda/half.h}
    members: [x]
  __nv_half2_raw:
    hip: {name: decuda::raw_half_pair, include: decuda/half_storage.h}
    sycl: {name: decuda::raw_half_pair, include: decuda/half.h}
    members: [x, y]
members:
  # In ROCm 5 these fields are the bits, not the numbers.
  __half2::x: {hip: {call: "decuda::low_half($this)", include: decuda/half_storage.h}, sycl: x}
  __half2::y: {hip: {call: "decuda::high_half($this)", include: decuda/half_storage.h}, sycl: "y"}
constants:
  CUDART_INF_FP16:
    hip: {name: "decuda::half_from_bits(0x7c00)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_from_bits(0x7c00)", include: decuda/half_conversions.h}
  CUDART_NAN_FP16:
    hip: {name: "decuda::half_from_bits(0x7fff)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_from_bits(0x7fff)", include: decuda/half_conversions.h}
  CUDART_MIN_DENORM_FP16:
    hip: {name: "decuda::half_from_bits(0x0001)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_from_bits(0x0001)", include: decuda/half_conversions.h}
  CUDART_MAX_NORMAL_FP16:
    hip: {name: "decuda::half_from_bits(0x7bff)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_from_bits(0x7bff)", include: decuda/half_conversions.h}
  CUDART_NEG_ZERO_FP16:
    hip: {name: "decuda::half_from_bits(0x8000)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_from_bits(0x8000)", include: decuda/half_conversions.h}
  CUDART_ZERO_FP16:
    hip: {name: "decuda::half_from_bits(0x0000)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_from_bits(0x0000)", include: decuda/half_conversions.h}
  CUDART_ONE_FP16:
    hip: {name: "decuda::half_from_bits(0x3c00)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_from_bits(0x3c00)", include: decuda/half_conversions.h}
functions:
  # ROCm 5 has no operators on the host, and answers <=, >= and a pair's != by
  # negating another comparison.
  "operator+":
    hip:
      name: "operator+"
      cases:
        - {when: {params: __half, side: host}, name: "operator+", include: decuda/half_operators.h}
    sycl: "operator+"
  "operator-":
    hip:
      name: "operator-"
      cases:
        - {when: {params: __half, side: host}, name: "operator-", include: decuda/half_operators.h}
    sycl: "operator-"
  "operator*":
    hip:
      name: "operator*"
      cases:
        - {when: {params: __half, side: host}, name: "operator*", include: decuda/half_operators.h}
    sycl: "operator*"
  operator/:
    hip:
      name: operator/
      cases:
        - {when: {params: __half, side: host}, name: operator/, include: decuda/half_operators.h}
    sycl: operator/
  "operator+=":
    hip:
      name: "operator+="
      cases:
        - {when: {params: __half, side: host}, name: "operator+=", include: decuda/half_operators.h}
    sycl: "operator+="
  "operator-=":
    hip:
      name: "operator-="
      cases:
        - {when: {params: __half, side: host}, name: "operator-=", include: decuda/half_operators.h}
    sycl: "operator-="
  "operator*=":
    hip:
      name: "operator*="
      cases:
        - {when: {params: __half, side: host}, name: "operator*=", include: decuda/half_operators.h}
    sycl: "operator*="
  "operator/=":
    hip:
      name: "operator/="
      cases:
        - {when: {params: __half, side: host}, name: "operator/=", include: decuda/half_operators.h}
    sycl: "operator/="
  "operator++":
    hip:
      name: "operator++"
      cases:
        - {when: {params: __half, side: host}, name: "operator++", include: decuda/half_operators.h}
    sycl: "operator++"
  "operator--":
    hip:
      name: "operator--"
      cases:
        - {when: {params: __half, side: host}, name: "operator--", include: decuda/half_operators.h}
    sycl: "operator--"
  "operator==":
    hip:
      name: "operator=="
      cases:
        - {when: {params: __half, side: host}, name: "operator==", include: decuda/half_operators.h}
    sycl: "operator=="
  "operator!=":
    hip:
      name: "operator!="
      cases:
        - {when: {params: __half, side: host}, name: "operator!=", include: decuda/half_operators.h}
        - {when: {params: __half2}, name: "operator!=", include: decuda/half_operators.h}
    sycl: "operator!="
  "operator<":
    hip:
      name: "operator<"
      cases:
        - {when: {params: __half, side: host}, name: "operator<", include: decuda/half_operators.h}
    sycl: "operator<"
  "operator>":
    hip:
      name: "operator>"
      cases:
        - {when: {params: __half, side: host}, name: "operator>", include: decuda/half_operators.h}
    sycl: "operator>"
  "operator<=":
    hip:
      name: "operator<="
      cases:
        - {when: {params: __half}, name: "operator<=", include: decuda/half_operators.h}
    sycl: "operator<="
  "operator>=":
    hip:
      name: "operator>="
      cases:
        - {when: {params: __half}, name: "operator>=", include: decuda/half_operators.h}
    sycl: "operator>="

  # Conversions.
  __float2half:
    hip: __float2half
    # On the host, DPC++'s sycl::half truncates subnormal numbers.
    sycl: &sycl_to_half
      name: decuda::float_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device, args: 1}, call: "static_cast<sycl::half>($0)"}
  __float2half_rn:
    hip: __float2half_rn
    sycl: *sycl_to_half
  __half2float:
    hip: __half2float
    sycl: {name: decuda::half_to_float, include: decuda/half_conversions.h}
  __float2half2_rn:
    hip: __float2half2_rn
    sycl: {name: decuda::floats_to_half_pair, include: decuda/half_conversions.h}
  __floats2half2_rn:
    hip: __floats2half2_rn
    sycl: {name: decuda::floats_to_half_pair, include: decuda/half_conversions.h}
  __float22half2_rn:
    hip:
      name: decuda::float2_to_half_pair
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __float22half2_rn}
    sycl: {name: decuda::float2_to_half_pair, include: decuda/half_conversions.h}
  __half22float2:
    hip:
      name: decuda::pair_to_float2
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __half22float2}
    sycl: {name: decuda::pair_to_float2, include: decuda/half_conversions.h}
  make_half2:
    hip:
      name: decuda::make_half_pair
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: make_half2}
    sycl: {name: decuda::make_half_pair, include: decuda/half_conversions.h}
  __halves2half2:
    hip:
      name: decuda::make_half_pair
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __halves2half2}
    sycl: {name: decuda::make_half_pair, include: decuda/half_conversions.h}
  __half2half2:
    hip:
      name: decuda::make_half_pair
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __half2half2}
    sycl: {name: decuda::make_half_pair, include: decuda/half_conversions.h}
  __low2half:
    hip:
      name: decuda::low_value
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __low2half}
    sycl: {name: decuda::low_value, include: decuda/half_conversions.h}
  __low2half2:
    hip:
      name: decuda::low_halves
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __low2half2}
    sycl: {name: decuda::low_halves, include: decuda/half_conversions.h}
  __lows2half2:
    hip:
      name: decuda::low_halves
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __lows2half2}
    sycl: {name: decuda::low_halves, include: decuda/half_conversions.h}
  __high2half:
    hip:
      name: decuda::high_value
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __high2half}
    sycl: {name: decuda::high_value, include: decuda/half_conversions.h}
  __high2half2:
    hip:
      name: decuda::high_halves
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __high2half2}
    sycl: {name: decuda::high_halves, include: decuda/half_conversions.h}
  __highs2half2:
    hip:
      name: decuda::high_halves
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __highs2half2}
    sycl: {name: decuda::high_halves, include: decuda/half_conversions.h}
  __half_as_ushort:
    hip:
      name: decuda::half_bits
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __half_as_ushort}
    sycl: {name: decuda::half_bits, include: decuda/half_conversions.h}
  __half_as_short:
    hip:
      call: "static_cast<short>(decuda::half_bits($0))"
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __half_as_short}
    sycl: {call: "static_cast<short>(decuda::half_bits($0))", include: decuda/half_conversions.h}
  __short_as_half:
    hip:
      name: decuda::half_from_bits
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __short_as_half}
    sycl: {name: decuda::half_from_bits, include: decuda/half_conversions.h}
  __ushort_as_half:
    hip:
      name: decuda::half_from_bits
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __ushort_as_half}
    sycl: {name: decuda::half_from_bits, include: decuda/half_conversions.h}

  # ROCm 5 ignores the rounding suffix, and does not saturate.
  __double2half:
    hip: {name: decuda::double_to_half, include: decuda/half_conversions.h}
    sycl: {name: decuda::double_to_half, include: decuda/half_conversions.h}
  __float2half_rz:
    hip: {name: "decuda::float_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::float_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
  __float2half_ru:
    hip: {name: "decuda::float_to_half<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::float_to_half<decuda::upward>", include: decuda/half_conversions.h}
  __float2half_rd:
    hip: {name: "decuda::float_to_half<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::float_to_half<decuda::downward>", include: decuda/half_conversions.h}
  __short2half_rn:
    hip:
      name: decuda::short_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __short2half_rn}
    sycl: {name: decuda::short_to_half, include: decuda/half_conversions.h}
  __short2half_rz:
    hip: {name: "decuda::short_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::short_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
  __short2half_ru:
    hip: {name: "decuda::short_to_half<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::short_to_half<decuda::upward>", include: decuda/half_conversions.h}
  __short2half_rd:
    hip: {name: "decuda::short_to_half<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::short_to_half<decuda::downward>", include: decuda/half_conversions.h}
  __half2short_rn:
    hip: {name: decuda::half_to_short, include: decuda/half_conversions.h}
    sycl: {name: decuda::half_to_short, include: decuda/half_conversions.h}
  __half2short_rz:
    hip: {name: "decuda::half_to_short<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_short<decuda::toward_zero>", include: decuda/half_conversions.h}
  __half2short_ru:
    hip: {name: "decuda::half_to_short<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_short<decuda::upward>", include: decuda/half_conversions.h}
  __half2short_rd:
    hip: {name: "decuda::half_to_short<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_short<decuda::downward>", include: decuda/half_conversions.h}
  __ushort2half_rn:
    hip:
      name: decuda::ushort_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __ushort2half_rn}
    sycl: {name: decuda::ushort_to_half, include: decuda/half_conversions.h}
  __ushort2half_rz:
    hip: {name: "decuda::ushort_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::ushort_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
  __ushort2half_ru:
    hip: {name: "decuda::ushort_to_half<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::ushort_to_half<decuda::upward>", include: decuda/half_conversions.h}
  __ushort2half_rd:
    hip: {name: "decuda::ushort_to_half<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::ushort_to_half<decuda::downward>", include: decuda/half_conversions.h}
  __half2ushort_rn:
    hip: {name: decuda::half_to_ushort, include: decuda/half_conversions.h}
    sycl: {name: decuda::half_to_ushort, include: decuda/half_conversions.h}
  __half2ushort_rz:
    hip: {name: "decuda::half_to_ushort<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_ushort<decuda::toward_zero>", include: decuda/half_conversions.h}
  __half2ushort_ru:
    hip: {name: "decuda::half_to_ushort<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_ushort<decuda::upward>", include: decuda/half_conversions.h}
  __half2ushort_rd:
    hip: {name: "decuda::half_to_ushort<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_ushort<decuda::downward>", include: decuda/half_conversions.h}
  __int2half_rn:
    hip:
      name: decuda::int_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __int2half_rn}
    sycl: {name: decuda::int_to_half, include: decuda/half_conversions.h}
  __int2half_rz:
    hip: {name: "decuda::int_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
  __int2half_ru:
    hip: {name: "decuda::int_to_half<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int_to_half<decuda::upward>", include: decuda/half_conversions.h}
  __int2half_rd:
    hip: {name: "decuda::int_to_half<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int_to_half<decuda::downward>", include: decuda/half_conversions.h}
  __half2int_rn:
    hip: {name: decuda::half_to_int, include: decuda/half_conversions.h}
    sycl: {name: decuda::half_to_int, include: decuda/half_conversions.h}
  __half2int_rz:
    hip: {name: "decuda::half_to_int<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_int<decuda::toward_zero>", include: decuda/half_conversions.h}
  __half2int_ru:
    hip: {name: "decuda::half_to_int<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_int<decuda::upward>", include: decuda/half_conversions.h}
  __half2int_rd:
    hip: {name: "decuda::half_to_int<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_int<decuda::downward>", include: decuda/half_conversions.h}
  __uint2half_rn:
    hip:
      name: decuda::uint_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __uint2half_rn}
    sycl: {name: decuda::uint_to_half, include: decuda/half_conversions.h}
  __uint2half_rz:
    hip: {name: "decuda::uint_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
  __uint2half_ru:
    hip: {name: "decuda::uint_to_half<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint_to_half<decuda::upward>", include: decuda/half_conversions.h}
  __uint2half_rd:
    hip: {name: "decuda::uint_to_half<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint_to_half<decuda::downward>", include: decuda/half_conversions.h}
  __half2uint_rn:
    hip: {name: decuda::half_to_uint, include: decuda/half_conversions.h}
    sycl: {name: decuda::half_to_uint, include: decuda/half_conversions.h}
  __half2uint_rz:
    hip: {name: "decuda::half_to_uint<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_uint<decuda::toward_zero>", include: decuda/half_conversions.h}
  __half2uint_ru:
    hip: {name: "decuda::half_to_uint<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_uint<decuda::upward>", include: decuda/half_conversions.h}
  __half2uint_rd:
    hip: {name: "decuda::half_to_uint<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_uint<decuda::downward>", include: decuda/half_conversions.h}
  __ll2half_rn:
    hip:
      name: decuda::int64_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __ll2half_rn}
    sycl: {name: decuda::int64_to_half, include: decuda/half_conversions.h}
  __ll2half_rz:
    hip: {name: "decuda::int64_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int64_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
  __ll2half_ru:
    hip: {name: "decuda::int64_to_half<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int64_to_half<decuda::upward>", include: decuda/half_conversions.h}
  __ll2half_rd:
    hip: {name: "decuda::int64_to_half<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int64_to_half<decuda::downward>", include: decuda/half_conversions.h}
  __half2ll_rn:
    hip: {name: decuda::half_to_int64, include: decuda/half_conversions.h}
    sycl: {name: decuda::half_to_int64, include: decuda/half_conversions.h}
  __half2ll_rz:
    hip: {name: "decuda::half_to_int64<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_int64<decuda::toward_zero>", include: decuda/half_conversions.h}
  __half2ll_ru:
    hip: {name: "decuda::half_to_int64<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_int64<decuda::upward>", include: decuda/half_conversions.h}
  __half2ll_rd:
    hip: {name: "decuda::half_to_int64<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_int64<decuda::downward>", include: decuda/half_conversions.h}
  __ull2half_rn:
    hip:
      name: decuda::uint64_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __ull2half_rn}
    sycl: {name: decuda::uint64_to_half, include: decuda/half_conversions.h}
  __ull2half_rz:
    hip: {name: "decuda::uint64_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint64_to_half<decuda::toward_zero>", include: decuda/half_conversions.h}
  __ull2half_ru:
    hip: {name: "decuda::uint64_to_half<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint64_to_half<decuda::upward>", include: decuda/half_conversions.h}
  __ull2half_rd:
    hip: {name: "decuda::uint64_to_half<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint64_to_half<decuda::downward>", include: decuda/half_conversions.h}
  __half2ull_rn:
    hip: {name: decuda::half_to_uint64, include: decuda/half_conversions.h}
    sycl: {name: decuda::half_to_uint64, include: decuda/half_conversions.h}
  __half2ull_rz:
    hip: {name: "decuda::half_to_uint64<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_uint64<decuda::toward_zero>", include: decuda/half_conversions.h}
  __half2ull_ru:
    hip: {name: "decuda::half_to_uint64<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_uint64<decuda::upward>", include: decuda/half_conversions.h}
  __half2ull_rd:
    hip: {name: "decuda::half_to_uint64<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_uint64<decuda::downward>", include: decuda/half_conversions.h}
  __half2char_rz:
    hip: {name: "decuda::half_to_char<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_char<decuda::toward_zero>", include: decuda/half_conversions.h}
  __half2uchar_rz:
    hip: {name: "decuda::half_to_uchar<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::half_to_uchar<decuda::toward_zero>", include: decuda/half_conversions.h}
  __low2float:
    hip:
      name: decuda::low_float
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __low2float}
    sycl: {name: decuda::low_float, include: decuda/half_conversions.h}
  __high2float:
    hip:
      name: decuda::high_float
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __high2float}
    sycl: {name: decuda::high_float, include: decuda/half_conversions.h}
  __lowhigh2highlow:
    hip:
      name: decuda::swap_halves
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device, params: "^__half"}, name: __lowhigh2highlow}
    sycl: {name: decuda::swap_halves, include: decuda/half_conversions.h}
