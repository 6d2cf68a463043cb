# bfloat16, which ROCm 5.2 lacks. The functions that it shares with half precision
# are in half.yaml and half-arithmetic.yaml.
schema: 1
family: bfloat16
headers:
  cuda_bf16.h: {hip: hip/hip_fp16.h, sycl: sycl/sycl.hpp}
macros:
  __CUDA_BF16_TYPES_EXIST__:
    hip: {name: "1", defined: __HIP_PLATFORM_AMD__}
    sycl: {name: "1", defined: SYCL_LANGUAGE_VERSION}
types:
  __nv_bfloat16:
    hip: {name: decuda::bfloat16, include: decuda/bfloat16.h}
    sycl: {name: decuda::bfloat16, include: decuda/bfloat16.h}
    members: ["operator=", "operator float", "operator bool", "operator char", "operator short", "operator int", "operator long", "operator signed char", "operator unsigned char", "operator unsigned short", "operator unsigned int", "operator unsigned long", "operator long long", "operator unsigned long long", "operator __nv_bfloat16_raw"]
  __nv_bfloat162:
    hip: {name: decuda::bfloat16_pair, include: decuda/bfloat16.h}
    sycl: {name: decuda::bfloat16x2, include: decuda/bfloat16.h}
    members: [x, y, "operator=", "operator __nv_bfloat162_raw"]
  nv_bfloat16:
    hip: {name: decuda::bfloat16, include: decuda/bfloat16.h}
    sycl: {name: decuda::bfloat16, include: decuda/bfloat16.h}
  nv_bfloat162:
    hip: {name: decuda::bfloat16_pair, include: decuda/bfloat16.h}
    sycl: {name: decuda::bfloat16x2, include: decuda/bfloat16.h}
  __nv_bfloat16_raw:
    hip: {name: decuda::raw_bfloat16, include: decuda/bfloat16.h}
    sycl: {name: decuda::raw_bfloat16, include: decuda/bfloat16.h}
    members: [x]
  __nv_bfloat162_raw:
    hip: {name: decuda::raw_bfloat16_pair, include: decuda/bfloat16.h}
    sycl: {name: decuda::raw_bfloat16_pair, include: decuda/bfloat16.h}
    members: [x, y]
constants:
  CUDART_INF_BF16:
    hip: {name: "decuda::bfloat16_from_bits(0x7f80)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_from_bits(0x7f80)", include: decuda/half_conversions.h}
  CUDART_NAN_BF16:
    hip: {name: "decuda::bfloat16_from_bits(0x7fff)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_from_bits(0x7fff)", include: decuda/half_conversions.h}
  CUDART_MIN_DENORM_BF16:
    hip: {name: "decuda::bfloat16_from_bits(0x0001)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_from_bits(0x0001)", include: decuda/half_conversions.h}
  CUDART_MAX_NORMAL_BF16:
    hip: {name: "decuda::bfloat16_from_bits(0x7f7f)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_from_bits(0x7f7f)", include: decuda/half_conversions.h}
  CUDART_NEG_ZERO_BF16:
    hip: {name: "decuda::bfloat16_from_bits(0x8000)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_from_bits(0x8000)", include: decuda/half_conversions.h}
  CUDART_ZERO_BF16:
    hip: {name: "decuda::bfloat16_from_bits(0x0000)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_from_bits(0x0000)", include: decuda/half_conversions.h}
  CUDART_ONE_BF16:
    hip: {name: "decuda::bfloat16_from_bits(0x3f80)", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_from_bits(0x3f80)", include: decuda/half_conversions.h}
functions:
  __float2bfloat16:
    hip: {name: decuda::float_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::float_to_bfloat16, include: decuda/half_conversions.h}
  __float2bfloat16_rn:
    hip: {name: decuda::float_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::float_to_bfloat16, include: decuda/half_conversions.h}
  __bfloat162float:
    hip: {name: decuda::bfloat16_to_float, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_to_float, include: decuda/half_conversions.h}
  __float2bfloat162_rn:
    hip: {name: decuda::floats_to_bfloat16_pair, include: decuda/half_conversions.h}
    sycl: {name: decuda::floats_to_bfloat16_pair, include: decuda/half_conversions.h}
  __floats2bfloat162_rn:
    hip: {name: decuda::floats_to_bfloat16_pair, include: decuda/half_conversions.h}
    sycl: {name: decuda::floats_to_bfloat16_pair, include: decuda/half_conversions.h}
  __float22bfloat162_rn:
    hip: {name: decuda::float2_to_bfloat16_pair, include: decuda/half_conversions.h}
    sycl: {name: decuda::float2_to_bfloat16_pair, include: decuda/half_conversions.h}
  __bfloat1622float2:
    hip: {name: decuda::pair_to_float2, include: decuda/half_conversions.h}
    sycl: {name: decuda::pair_to_float2, include: decuda/half_conversions.h}
  make_bfloat162:
    hip: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
    sycl: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
  __halves2bfloat162:
    hip: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
    sycl: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
  __bfloat162bfloat162:
    hip: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
    sycl: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
  __low2bfloat16:
    hip: {name: decuda::low_value, include: decuda/half_conversions.h}
    sycl: {name: decuda::low_value, include: decuda/half_conversions.h}
  __low2bfloat162:
    hip: {name: decuda::low_halves, include: decuda/half_conversions.h}
    sycl: {name: decuda::low_halves, include: decuda/half_conversions.h}
  __lows2bfloat162:
    hip: {name: decuda::low_halves, include: decuda/half_conversions.h}
    sycl: {name: decuda::low_halves, include: decuda/half_conversions.h}
  __high2bfloat16:
    hip: {name: decuda::high_value, include: decuda/half_conversions.h}
    sycl: {name: decuda::high_value, include: decuda/half_conversions.h}
  __high2bfloat162:
    hip: {name: decuda::high_halves, include: decuda/half_conversions.h}
    sycl: {name: decuda::high_halves, include: decuda/half_conversions.h}
  __highs2bfloat162:
    hip: {name: decuda::high_halves, include: decuda/half_conversions.h}
    sycl: {name: decuda::high_halves, include: decuda/half_conversions.h}
  __bfloat16_as_ushort:
    hip: {name: decuda::bfloat16_bits, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_bits, include: decuda/half_conversions.h}
  __bfloat16_as_short:
    hip:
      call: "static_cast<short>(decuda::bfloat16_bits($0))"
      include: decuda/half_conversions.h
    sycl:
      call: "static_cast<short>(decuda::bfloat16_bits($0))"
      include: decuda/half_conversions.h
  __short_as_bfloat16:
    hip: {name: decuda::bfloat16_from_bits, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_from_bits, include: decuda/half_conversions.h}
  __ushort_as_bfloat16:
    hip: {name: decuda::bfloat16_from_bits, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_from_bits, include: decuda/half_conversions.h}
  __double2bfloat16:
    hip: {name: decuda::double_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::double_to_bfloat16, include: decuda/half_conversions.h}
  __float2bfloat16_rz:
    hip:
      name: "decuda::float_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::float_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __float2bfloat16_ru:
    hip: {name: "decuda::float_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::float_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
  __float2bfloat16_rd:
    hip: {name: "decuda::float_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::float_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
  __short2bfloat16_rn:
    hip: {name: decuda::short_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::short_to_bfloat16, include: decuda/half_conversions.h}
  __short2bfloat16_rz:
    hip:
      name: "decuda::short_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::short_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __short2bfloat16_ru:
    hip: {name: "decuda::short_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::short_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
  __short2bfloat16_rd:
    hip: {name: "decuda::short_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::short_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
  __bfloat162short_rn:
    hip: {name: decuda::bfloat16_to_short, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_to_short, include: decuda/half_conversions.h}
  __bfloat162short_rz:
    hip:
      name: "decuda::bfloat16_to_short<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::bfloat16_to_short<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __bfloat162short_ru:
    hip: {name: "decuda::bfloat16_to_short<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_short<decuda::upward>", include: decuda/half_conversions.h}
  __bfloat162short_rd:
    hip: {name: "decuda::bfloat16_to_short<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_short<decuda::downward>", include: decuda/half_conversions.h}
  __ushort2bfloat16_rn:
    hip: {name: decuda::ushort_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::ushort_to_bfloat16, include: decuda/half_conversions.h}
  __ushort2bfloat16_rz:
    hip:
      name: "decuda::ushort_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::ushort_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __ushort2bfloat16_ru:
    hip: {name: "decuda::ushort_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::ushort_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
  __ushort2bfloat16_rd:
    hip: {name: "decuda::ushort_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::ushort_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
  __bfloat162ushort_rn:
    hip: {name: decuda::bfloat16_to_ushort, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_to_ushort, include: decuda/half_conversions.h}
  __bfloat162ushort_rz:
    hip:
      name: "decuda::bfloat16_to_ushort<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::bfloat16_to_ushort<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __bfloat162ushort_ru:
    hip: {name: "decuda::bfloat16_to_ushort<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_ushort<decuda::upward>", include: decuda/half_conversions.h}
  __bfloat162ushort_rd:
    hip: {name: "decuda::bfloat16_to_ushort<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_ushort<decuda::downward>", include: decuda/half_conversions.h}
  __int2bfloat16_rn:
    hip: {name: decuda::int_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::int_to_bfloat16, include: decuda/half_conversions.h}
  __int2bfloat16_rz:
    hip: {name: "decuda::int_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
  __int2bfloat16_ru:
    hip: {name: "decuda::int_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
  __int2bfloat16_rd:
    hip: {name: "decuda::int_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
  __bfloat162int_rn:
    hip: {name: decuda::bfloat16_to_int, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_to_int, include: decuda/half_conversions.h}
  __bfloat162int_rz:
    hip: {name: "decuda::bfloat16_to_int<decuda::toward_zero>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_int<decuda::toward_zero>", include: decuda/half_conversions.h}
  __bfloat162int_ru:
    hip: {name: "decuda::bfloat16_to_int<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_int<decuda::upward>", include: decuda/half_conversions.h}
  __bfloat162int_rd:
    hip: {name: "decuda::bfloat16_to_int<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_int<decuda::downward>", include: decuda/half_conversions.h}
  __uint2bfloat16_rn:
    hip: {name: decuda::uint_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::uint_to_bfloat16, include: decuda/half_conversions.h}
  __uint2bfloat16_rz:
    hip:
      name: "decuda::uint_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::uint_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __uint2bfloat16_ru:
    hip: {name: "decuda::uint_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
  __uint2bfloat16_rd:
    hip: {name: "decuda::uint_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
  __bfloat162uint_rn:
    hip: {name: decuda::bfloat16_to_uint, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_to_uint, include: decuda/half_conversions.h}
  __bfloat162uint_rz:
    hip:
      name: "decuda::bfloat16_to_uint<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::bfloat16_to_uint<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __bfloat162uint_ru:
    hip: {name: "decuda::bfloat16_to_uint<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_uint<decuda::upward>", include: decuda/half_conversions.h}
  __bfloat162uint_rd:
    hip: {name: "decuda::bfloat16_to_uint<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_uint<decuda::downward>", include: decuda/half_conversions.h}
  __ll2bfloat16_rn:
    hip: {name: decuda::int64_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::int64_to_bfloat16, include: decuda/half_conversions.h}
  __ll2bfloat16_rz:
    hip:
      name: "decuda::int64_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::int64_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __ll2bfloat16_ru:
    hip: {name: "decuda::int64_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int64_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
  __ll2bfloat16_rd:
    hip: {name: "decuda::int64_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::int64_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
  __bfloat162ll_rn:
    hip: {name: decuda::bfloat16_to_int64, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_to_int64, include: decuda/half_conversions.h}
  __bfloat162ll_rz:
    hip:
      name: "decuda::bfloat16_to_int64<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::bfloat16_to_int64<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __bfloat162ll_ru:
    hip: {name: "decuda::bfloat16_to_int64<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_int64<decuda::upward>", include: decuda/half_conversions.h}
  __bfloat162ll_rd:
    hip: {name: "decuda::bfloat16_to_int64<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_int64<decuda::downward>", include: decuda/half_conversions.h}
  __ull2bfloat16_rn:
    hip: {name: decuda::uint64_to_bfloat16, include: decuda/half_conversions.h}
    sycl: {name: decuda::uint64_to_bfloat16, include: decuda/half_conversions.h}
  __ull2bfloat16_rz:
    hip:
      name: "decuda::uint64_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::uint64_to_bfloat16<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __ull2bfloat16_ru:
    hip: {name: "decuda::uint64_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint64_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
  __ull2bfloat16_rd:
    hip: {name: "decuda::uint64_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::uint64_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
  __bfloat162ull_rn:
    hip: {name: decuda::bfloat16_to_uint64, include: decuda/half_conversions.h}
    sycl: {name: decuda::bfloat16_to_uint64, include: decuda/half_conversions.h}
  __bfloat162ull_rz:
    hip:
      name: "decuda::bfloat16_to_uint64<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::bfloat16_to_uint64<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __bfloat162ull_ru:
    hip: {name: "decuda::bfloat16_to_uint64<decuda::upward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_uint64<decuda::upward>", include: decuda/half_conversions.h}
  __bfloat162ull_rd:
    hip: {name: "decuda::bfloat16_to_uint64<decuda::downward>", include: decuda/half_conversions.h}
    sycl: {name: "decuda::bfloat16_to_uint64<decuda::downward>", include: decuda/half_conversions.h}
  __bfloat162char_rz:
    hip:
      name: "decuda::bfloat16_to_char<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::bfloat16_to_char<decuda::toward_zero>"
      include: decuda/half_conversions.h
  __bfloat162uchar_rz:
    hip:
      name: "decuda::bfloat16_to_uchar<decuda::toward_zero>"
      include: decuda/half_conversions.h
    sycl:
      name: "decuda::bfloat16_to_uchar<decuda::toward_zero>"
      include: decuda/half_conversions.h
