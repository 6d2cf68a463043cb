# bfloat16, which ROCm 5.2 lacks. The functions that it shares with half precision
# are in half.yaml and half-arithmetic.yaml.
schema: 1
family: bfloat16
headers:
  cuda_bf16.h: {hip: hip/hip_fp16.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
macros:
  __CUDA_BF16_TYPES_EXIST__:
    hip: {name: "1", defined: __HIP_PLATFORM_AMD__}
    sycl: {name: "1", defined: SYCL_LANGUAGE_VERSION}
    opencl: {name: "1", defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
types:
  __nv_bfloat16:
    hip+sycl+opencl: {name: decuda::bfloat16, include: decuda/bfloat16.h}
    opencl: &opencl_nv_bfloat16 {cases: [{when: {side: device}, name: decuda_bfloat16, include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16
  __nv_bfloat162:
    hip: {name: decuda::bfloat16_pair, include: decuda/bfloat16.h}
    sycl+opencl: {name: decuda::bfloat16x2, include: decuda/bfloat16.h}
    opencl: &opencl_nv_bfloat162 {cases: [{when: {side: device}, name: decuda_bfloat16x2, include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16x2
    members: [x, y]
  nv_bfloat16:
    hip+sycl+opencl: {name: decuda::bfloat16, include: decuda/bfloat16.h}
    opencl: *opencl_nv_bfloat16
    rust: decuda::half::Bfloat16
  nv_bfloat162:
    hip: {name: decuda::bfloat16_pair, include: decuda/bfloat16.h}
    sycl+opencl: {name: decuda::bfloat16x2, include: decuda/bfloat16.h}
    opencl: *opencl_nv_bfloat162
    rust: decuda::half::Bfloat16x2
  __nv_bfloat16_raw:
    hip+sycl+opencl: {name: decuda::raw_bfloat16, include: decuda/bfloat16.h}
    opencl: {cases: [{when: {side: device}, name: decuda_raw_bfloat16, include: decuda/half.clh}]}
    rust: decuda::vector::Ushort1
    members: [x]
  __nv_bfloat162_raw:
    hip+sycl+opencl: {name: decuda::raw_bfloat16_pair, include: decuda/bfloat16.h}
    opencl: {cases: [{when: {side: device}, name: decuda_raw_bfloat16x2, include: decuda/half.clh}]}
    rust: decuda::vector::Ushort2
    members: [x, y]
constants:
  CUDART_INF_BF16:
    hip+sycl+opencl: {name: "decuda::bfloat16_from_bits(0x7f80)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_bfloat16_from_bits(0x7f80)", include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16::INFINITY
  CUDART_NAN_BF16:
    hip+sycl+opencl: {name: "decuda::bfloat16_from_bits(0x7fff)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_bfloat16_from_bits(0x7fff)", include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16::NAN
  CUDART_MIN_DENORM_BF16:
    hip+sycl+opencl: {name: "decuda::bfloat16_from_bits(0x0001)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_bfloat16_from_bits(0x0001)", include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16::MIN_SUBNORMAL
  CUDART_MAX_NORMAL_BF16:
    hip+sycl+opencl: {name: "decuda::bfloat16_from_bits(0x7f7f)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_bfloat16_from_bits(0x7f7f)", include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16::MAX
  CUDART_NEG_ZERO_BF16:
    hip+sycl+opencl: {name: "decuda::bfloat16_from_bits(0x8000)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_bfloat16_from_bits(0x8000)", include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16::NEG_ZERO
  CUDART_ZERO_BF16:
    hip+sycl+opencl: {name: "decuda::bfloat16_from_bits(0x0000)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_bfloat16_from_bits(0x0000)", include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16::ZERO
  CUDART_ONE_BF16:
    hip+sycl+opencl: {name: "decuda::bfloat16_from_bits(0x3f80)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_bfloat16_from_bits(0x3f80)", include: decuda/half.clh}]}
    rust: decuda::half::Bfloat16::ONE
functions:
  __float2bfloat16:
    hip+sycl+opencl: {name: decuda::float_to_bfloat16, include: decuda/half_conversions.h}
    opencl: &opencl_float2bfloat16
      cases:
        - &case_float2bfloat16 {when: {side: device}, name: decuda_bfloat16_from_float, include: decuda/half.clh}
    rust: decuda::half::Bfloat16::new
  __float2bfloat16_rn:
    hip+sycl+opencl: {name: decuda::float_to_bfloat16, include: decuda/half_conversions.h}
    opencl: *opencl_float2bfloat16
    rust: decuda::half::Bfloat16::new
  __bfloat162float:
    hip+sycl+opencl: {name: decuda::bfloat16_to_float, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: decuda_float_from_bfloat16, include: decuda/half.clh}]}
    rust: {call: "$0.to_f32()"}
  __float2bfloat162_rn:
    hip+sycl+opencl: {name: decuda::floats_to_bfloat16_pair, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_bfloat16x2_from_float2((float2)($0))", include: decuda/half_conversions.clh}
    rust: decuda::half::Bfloat16x2::from_float
  __floats2bfloat162_rn:
    hip+sycl+opencl: {name: decuda::floats_to_bfloat16_pair, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_bfloat16x2_from_float2((float2)($0, $1))", include: decuda/half_conversions.clh}
    rust: decuda::half::Bfloat16x2::from_floats
  __float22bfloat162_rn:
    hip+sycl+opencl: {name: decuda::float2_to_bfloat16_pair, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_bfloat16x2_from_float2, include: decuda/half_conversions.clh}
    rust: decuda::half::Bfloat16x2::from_float2
  __bfloat1622float2:
    hip+sycl+opencl: {name: decuda::pair_to_float2, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_float2_from_bfloat16x2, include: decuda/half_conversions.clh}
    rust: {call: "$0.to_float2()"}
  make_bfloat162:
    hip+sycl+opencl: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
    opencl: &opencl_make_bfloat162
      cases:
        - {when: {side: device}, name: decuda_make_bfloat16x2, include: decuda/half.clh}
    rust: decuda::half::Bfloat16x2::new
  __halves2bfloat162:
    hip+sycl+opencl: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
    opencl: *opencl_make_bfloat162
    rust: decuda::half::Bfloat16x2::new
  __bfloat162bfloat162:
    hip+sycl+opencl: {name: decuda::make_bfloat16_pair, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, name: decuda_bfloat16x2_from_bfloat16, include: decuda/half_conversions.clh}
    rust: decuda::half::Bfloat16x2::splat
  __low2bfloat16:
    hip+sycl+opencl: {name: decuda::low_value, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "$0.x"}]}
    rust: {call: "$0.x"}
  __low2bfloat162:
    hip+sycl+opencl: {name: decuda::low_halves, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_bfloat16x2_from_bfloat16($0.x)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16x2::splat($0.x)"}
  __lows2bfloat162:
    hip+sycl+opencl: {name: decuda::low_halves, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "decuda_make_bfloat16x2($0.x, $1.x)", include: decuda/half.clh}]}
    rust: {call: "decuda::half::Bfloat16x2::new($0.x, $1.x)"}
  __high2bfloat16:
    hip+sycl+opencl: {name: decuda::high_value, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "$0.y"}]}
    rust: {call: "$0.y"}
  __high2bfloat162:
    hip+sycl+opencl: {name: decuda::high_halves, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_bfloat16x2_from_bfloat16($0.y)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16x2::splat($0.y)"}
  __highs2bfloat162:
    hip+sycl+opencl: {name: decuda::high_halves, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "decuda_make_bfloat16x2($0.y, $1.y)", include: decuda/half.clh}]}
    rust: {call: "decuda::half::Bfloat16x2::new($0.y, $1.y)"}
  __bfloat16_as_ushort:
    hip+sycl+opencl: {name: decuda::bfloat16_bits, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "$0.bits"}]}
    rust: {call: "$0.to_bits()"}
  __bfloat16_as_short:
    hip+sycl+opencl: {call: "static_cast<short>(decuda::bfloat16_bits($0))", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "(short)$0.bits"}]}
    rust: {call: "$0.to_bits() as i16"}
  __short_as_bfloat16:
    hip+sycl+opencl: {name: decuda::bfloat16_from_bits, include: decuda/half_conversions.h}
    opencl: &opencl_short_as_bfloat16
      cases:
        - &case_short_as_bfloat16 {when: {side: device}, name: decuda_bfloat16_from_bits, include: decuda/half.clh}
    rust: {call: "decuda::half::Bfloat16::from_bits($0 as u16)"}
  __ushort_as_bfloat16:
    hip+sycl+opencl: {name: decuda::bfloat16_from_bits, include: decuda/half_conversions.h}
    opencl: *opencl_short_as_bfloat16
    rust: decuda::half::Bfloat16::from_bits
  __double2bfloat16:
    hip+sycl+opencl: {name: decuda::double_to_bfloat16, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_bfloat16_from_float(decuda_odd_float_from_double($0))", include: decuda/half_conversions.clh}
    rust: decuda::half::Bfloat16::new
  __float2bfloat16_rz:
    hip+sycl+opencl: {name: "decuda::float_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_round_to_bfloat16($0, decuda_toward_zero)", include: decuda/half.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::TowardZero)"}
  __float2bfloat16_ru:
    hip+sycl+opencl: {name: "decuda::float_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_round_to_bfloat16($0, decuda_upward)", include: decuda/half.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Up)"}
  __float2bfloat16_rd:
    hip+sycl+opencl: {name: "decuda::float_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_round_to_bfloat16($0, decuda_downward)", include: decuda/half.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Down)"}
  __short2bfloat16_rn:
    hip+sycl+opencl: {name: decuda::short_to_bfloat16, include: decuda/half_conversions.h}
    opencl: &opencl_short2bfloat16_rn
      cases:
        - &case_short2bfloat16_rn {when: {side: device}, call: "decuda_bfloat16_from_float((float)$0)", include: decuda/half.clh}
    rust: decuda::half::Bfloat16::new
  __short2bfloat16_rz:
    hip+sycl+opencl: {name: "decuda::short_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl: &opencl_short2bfloat16_rz
      cases:
        - &case_short2bfloat16_rz {when: {side: device}, call: "decuda_round_to_bfloat16((float)$0, decuda_toward_zero)", include: decuda/half.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::TowardZero)"}
  __short2bfloat16_ru:
    hip+sycl+opencl: {name: "decuda::short_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    opencl: &opencl_short2bfloat16_ru
      cases:
        - &case_short2bfloat16_ru {when: {side: device}, call: "decuda_round_to_bfloat16((float)$0, decuda_upward)", include: decuda/half.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Up)"}
  __short2bfloat16_rd:
    hip+sycl+opencl: {name: "decuda::short_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    opencl: &opencl_short2bfloat16_rd
      cases:
        - &case_short2bfloat16_rd {when: {side: device}, call: "decuda_round_to_bfloat16((float)$0, decuda_downward)", include: decuda/half.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Down)"}
  __bfloat162short_rn:
    hip+sycl+opencl: {name: decuda::bfloat16_to_short, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_short_from_float(rint(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::rintf($0.to_f32()) as i16"}
  __bfloat162short_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_short<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_short_from_float(decuda_float_from_bfloat16($0))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$0.to_f32() as i16"}
  __bfloat162short_ru:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_short<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_short_from_float(ceil(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::ceilf($0.to_f32()) as i16"}
  __bfloat162short_rd:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_short<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_short_from_float(floor(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::floorf($0.to_f32()) as i16"}
  __ushort2bfloat16_rn:
    hip+sycl+opencl: {name: decuda::ushort_to_bfloat16, include: decuda/half_conversions.h}
    opencl: *opencl_short2bfloat16_rn
    rust: decuda::half::Bfloat16::new
  __ushort2bfloat16_rz:
    hip+sycl+opencl: {name: "decuda::ushort_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl: *opencl_short2bfloat16_rz
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::TowardZero)"}
  __ushort2bfloat16_ru:
    hip+sycl+opencl: {name: "decuda::ushort_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    opencl: *opencl_short2bfloat16_ru
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Up)"}
  __ushort2bfloat16_rd:
    hip+sycl+opencl: {name: "decuda::ushort_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    opencl: *opencl_short2bfloat16_rd
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Down)"}
  __bfloat162ushort_rn:
    hip+sycl+opencl: {name: decuda::bfloat16_to_ushort, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ushort_from_float(rint(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::rintf($0.to_f32()) as u16"}
  __bfloat162ushort_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_ushort<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ushort_from_float(trunc(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$0.to_f32() as u16"}
  __bfloat162ushort_ru:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_ushort<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ushort_from_float(ceil(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::ceilf($0.to_f32()) as u16"}
  __bfloat162ushort_rd:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_ushort<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ushort_from_float(floor(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::floorf($0.to_f32()) as u16"}
  __int2bfloat16_rn:
    hip+sycl+opencl: {name: decuda::int_to_bfloat16, include: decuda/half_conversions.h}
    opencl: &opencl_int2bfloat16_rn
      cases:
        - &case_int2bfloat16_rn {when: {side: device}, call: "decuda_bfloat16_from_float(decuda_odd_float_from_long($0))", include: decuda/half_conversions.clh}
    rust: decuda::half::Bfloat16::new
  __int2bfloat16_rz:
    hip+sycl+opencl: {name: "decuda::int_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl: &opencl_int2bfloat16_rz
      cases:
        - &case_int2bfloat16_rz {when: {side: device}, call: "decuda_round_to_bfloat16(decuda_odd_float_from_long($0), decuda_toward_zero)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::TowardZero)"}
  __int2bfloat16_ru:
    hip+sycl+opencl: {name: "decuda::int_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    opencl: &opencl_int2bfloat16_ru
      cases:
        - &case_int2bfloat16_ru {when: {side: device}, call: "decuda_round_to_bfloat16(decuda_odd_float_from_long($0), decuda_upward)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Up)"}
  __int2bfloat16_rd:
    hip+sycl+opencl: {name: "decuda::int_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    opencl: &opencl_int2bfloat16_rd
      cases:
        - &case_int2bfloat16_rd {when: {side: device}, call: "decuda_round_to_bfloat16(decuda_odd_float_from_long($0), decuda_downward)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Down)"}
  __bfloat162int_rn:
    hip+sycl+opencl: {name: decuda::bfloat16_to_int, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_int_from_float(rint(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::rintf($0.to_f32()) as i32"}
  __bfloat162int_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_int<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_int_from_float(decuda_float_from_bfloat16($0))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$0.to_f32() as i32"}
  __bfloat162int_ru:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_int<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_int_from_float(ceil(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::ceilf($0.to_f32()) as i32"}
  __bfloat162int_rd:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_int<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_int_from_float(floor(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::floorf($0.to_f32()) as i32"}
  __uint2bfloat16_rn:
    hip+sycl+opencl: {name: decuda::uint_to_bfloat16, include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_rn
    rust: decuda::half::Bfloat16::new
  __uint2bfloat16_rz:
    hip+sycl+opencl: {name: "decuda::uint_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_rz
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::TowardZero)"}
  __uint2bfloat16_ru:
    hip+sycl+opencl: {name: "decuda::uint_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_ru
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Up)"}
  __uint2bfloat16_rd:
    hip+sycl+opencl: {name: "decuda::uint_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_rd
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Down)"}
  __bfloat162uint_rn:
    hip+sycl+opencl: {name: decuda::bfloat16_to_uint, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uint_from_float(rint(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::rintf($0.to_f32()) as u32"}
  __bfloat162uint_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_uint<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uint_from_float(trunc(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$0.to_f32() as u32"}
  __bfloat162uint_ru:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_uint<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uint_from_float(ceil(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::ceilf($0.to_f32()) as u32"}
  __bfloat162uint_rd:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_uint<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uint_from_float(floor(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::math::floorf($0.to_f32()) as u32"}
  __ll2bfloat16_rn:
    hip+sycl+opencl: {name: decuda::int64_to_bfloat16, include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_rn
    rust: decuda::half::Bfloat16::new
  __ll2bfloat16_rz:
    hip+sycl+opencl: {name: "decuda::int64_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_rz
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::TowardZero)"}
  __ll2bfloat16_ru:
    hip+sycl+opencl: {name: "decuda::int64_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_ru
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Up)"}
  __ll2bfloat16_rd:
    hip+sycl+opencl: {name: "decuda::int64_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    opencl: *opencl_int2bfloat16_rd
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Down)"}
  __bfloat162ll_rn:
    hip+sycl+opencl: {name: decuda::bfloat16_to_int64, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_long_from_float(rint(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_i64(decuda::math::rintf($0.to_f32()))"}
  __bfloat162ll_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_int64<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_long_from_float(trunc(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_i64($0.to_f32())"}
  __bfloat162ll_ru:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_int64<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_long_from_float(ceil(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_i64(decuda::math::ceilf($0.to_f32()))"}
  __bfloat162ll_rd:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_int64<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_long_from_float(floor(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_i64(decuda::math::floorf($0.to_f32()))"}
  __ull2bfloat16_rn:
    hip+sycl+opencl: {name: decuda::uint64_to_bfloat16, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_bfloat16_from_float(decuda_odd_float_from_ulong($0))", include: decuda/half_conversions.clh}
    rust: decuda::half::Bfloat16::new
  __ull2bfloat16_rz:
    hip+sycl+opencl: {name: "decuda::uint64_to_bfloat16<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_round_to_bfloat16(decuda_odd_float_from_ulong($0), decuda_toward_zero)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::TowardZero)"}
  __ull2bfloat16_ru:
    hip+sycl+opencl: {name: "decuda::uint64_to_bfloat16<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_round_to_bfloat16(decuda_odd_float_from_ulong($0), decuda_upward)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Up)"}
  __ull2bfloat16_rd:
    hip+sycl+opencl: {name: "decuda::uint64_to_bfloat16<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_round_to_bfloat16(decuda_odd_float_from_ulong($0), decuda_downward)", include: decuda/half_conversions.clh}
    rust: {call: "decuda::half::Bfloat16::rounded($0, decuda::rounding::Down)"}
  __bfloat162ull_rn:
    hip+sycl+opencl: {name: decuda::bfloat16_to_uint64, include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ulong_from_float(rint(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_u64(decuda::math::rintf($0.to_f32()))"}
  __bfloat162ull_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_uint64<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ulong_from_float(trunc(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_u64($0.to_f32())"}
  __bfloat162ull_ru:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_uint64<decuda::upward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ulong_from_float(ceil(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_u64(decuda::math::ceilf($0.to_f32()))"}
  __bfloat162ull_rd:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_uint64<decuda::downward>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ulong_from_float(floor(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_u64(decuda::math::floorf($0.to_f32()))"}
  __bfloat162char_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_char<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_char_from_float(decuda_float_from_bfloat16($0))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$0.to_f32() as i8"}
  __bfloat162uchar_rz:
    hip+sycl+opencl: {name: "decuda::bfloat16_to_uchar<decuda::toward_zero>", include: decuda/half_conversions.h}
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uchar_from_float(trunc(decuda_float_from_bfloat16($0)))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$0.to_f32() as u8"}
members:
  "__nv_bfloat16::operator=":
    hip+sycl: "operator="
    opencl:
      name: "operator="
      cases:
        - {when: {side: device, params: _raw}, call: "(*$this = decuda_bfloat16_from_raw_bfloat16($0))", include: decuda/half_conversions.clh}
        - {when: {side: device, params: double}, call: "(*$this = decuda_bfloat16_from_float(decuda_odd_float_from_double($0)))", include: decuda/half_conversions.clh}
        - {when: {side: device, params: "unsigned long"}, call: "(*$this = decuda_bfloat16_from_float(decuda_odd_float_from_ulong($0)))", include: decuda/half_conversions.clh}
        - {when: {side: device, params: "int|long"}, call: "(*$this = decuda_bfloat16_from_float(decuda_odd_float_from_long($0)))", include: decuda/half_conversions.clh}
        - {when: {side: device}, call: "(*$this = decuda_bfloat16_from_float($0))", include: decuda/half_conversions.clh}
    rust:
      call: "$this = decuda::half::Bfloat16::new($0)"
      cases:
        - {when: {params: _raw}, call: "$this = decuda::half::Bfloat16::from_raw($0)"}
  "__nv_bfloat16::operator float":
    hip+sycl: "operator float"
    opencl:
      name: "operator float"
      cases:
        - {when: {side: device}, call: "decuda_float_from_bfloat16($this)", include: decuda/half.clh}
    rust: to_f32
  "__nv_bfloat16::operator bool":
    hip+sycl: "operator bool"
    opencl: {name: "operator bool", cases: [{when: {side: device}, call: "(($this.bits & 0x7fff) != 0)"}]}
    rust: is_nonzero
  "__nv_bfloat16::operator char":
    hip+sycl: "operator char"
    opencl:
      name: "operator char"
      cases:
        - &case_nv_bfloat16_operator_char {when: {side: device}, call: "decuda_char_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__nv_bfloat16::operator short":
    hip+sycl: "operator short"
    opencl:
      name: "operator short"
      cases:
        - {when: {side: device}, call: "decuda_short_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__nv_bfloat16::operator int":
    hip+sycl: "operator int"
    opencl:
      name: "operator int"
      cases:
        - {when: {side: device}, call: "decuda_int_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__nv_bfloat16::operator long":
    hip+sycl: "operator long"
    opencl:
      name: "operator long"
      cases:
        - &case_nv_bfloat16_operator_long {when: {side: device}, call: "decuda_long_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_i64($this.to_f32())"}
  "__nv_bfloat16::operator signed char":
    hip+sycl+opencl: "operator signed char"
    opencl: {cases: [*case_nv_bfloat16_operator_char]}
    rust: {call: "$this.to_f32() as $result"}
  "__nv_bfloat16::operator unsigned char":
    hip+sycl+opencl: "operator unsigned char"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uchar_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__nv_bfloat16::operator unsigned short":
    hip+sycl+opencl: "operator unsigned short"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ushort_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__nv_bfloat16::operator unsigned int":
    hip+sycl+opencl: "operator unsigned int"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uint_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__nv_bfloat16::operator unsigned long":
    hip+sycl+opencl: "operator unsigned long"
    opencl: &opencl_nv_bfloat16_operator_unsigned_long
      cases:
        - &case_nv_bfloat16_operator_unsigned_long {when: {side: device}, call: "decuda_ulong_from_float(decuda_float_from_bfloat16($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_u64($this.to_f32()) as usize"}
  "__nv_bfloat16::operator long long":
    hip+sycl: "operator long long"
    opencl: {name: "operator long long", cases: [*case_nv_bfloat16_operator_long]}
    rust: {call: "decuda::rounding::to_i64($this.to_f32())"}
  "__nv_bfloat16::operator unsigned long long":
    hip+sycl+opencl: "operator unsigned long long"
    opencl: *opencl_nv_bfloat16_operator_unsigned_long
    rust: {call: "decuda::rounding::to_u64($this.to_f32())"}
  "__nv_bfloat16::operator __nv_bfloat16_raw":
    hip+sycl+opencl: "operator __nv_bfloat16_raw"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_raw_bfloat16_from_bfloat16($this)", include: decuda/half_conversions.clh}
    rust: to_raw
  "__nv_bfloat162::operator=":
    hip+sycl: "operator="
    opencl:
      name: "operator="
      cases:
        - {when: {side: device}, call: "(*$this = decuda_bfloat16x2_from_raw_bfloat16x2($0))", include: decuda/half_conversions.clh}
    rust: {call: "$this = decuda::half::Bfloat16x2::from_raw($0)"}
  "__nv_bfloat162::operator __nv_bfloat162_raw":
    hip+sycl+opencl: "operator __nv_bfloat162_raw"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_raw_bfloat16x2_from_bfloat16x2($this)", include: decuda/half_conversions.clh}
    rust: to_raw
  __nv_bfloat16::__nv_bfloat16:
    opencl:
      call: "decuda_bfloat16_from_float($0)"
      include: decuda/half_conversions.clh
      cases:
        - {when: {params: _raw}, call: "decuda_bfloat16_from_raw_bfloat16($0)", include: decuda/half_conversions.clh}
        - {when: {params: __half}, call: "decuda_bfloat16_from_float(decuda_float_from_$type0($0))", include: decuda/half_conversions.clh}
        - {when: {params: double}, call: "decuda_bfloat16_from_float(decuda_odd_float_from_double($0))", include: decuda/half_conversions.clh}
        - {when: {params: "unsigned long"}, call: "decuda_bfloat16_from_float(decuda_odd_float_from_ulong($0))", include: decuda/half_conversions.clh}
        - {when: {params: "int|long"}, call: "decuda_bfloat16_from_float(decuda_odd_float_from_long($0))", include: decuda/half_conversions.clh}
    rust:
      name: decuda::half::Bfloat16::new
      cases:
        - {when: {params: _raw}, name: decuda::half::Bfloat16::from_raw}
        - {when: {params: __half}, call: "decuda::half::Bfloat16::new($0.to_f32())"}
  __nv_bfloat162::__nv_bfloat162:
    opencl:
      call: "decuda_make_bfloat16x2($0, $1)"
      include: decuda/half.clh
      cases:
        - {when: {params: _raw}, call: "decuda_bfloat16x2_from_raw_bfloat16x2($0)", include: decuda/half_conversions.clh}
    rust:
      name: decuda::half::Bfloat16x2::new
      cases:
        - {when: {params: _raw}, name: decuda::half::Bfloat16x2::from_raw}
