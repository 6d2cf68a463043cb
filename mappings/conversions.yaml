# Conversions with a rounding mode, and reinterpreting casts.
schema: 1
family: intrinsics
defaults:
  source: numbers/conversions.cuh
functions:
  __float_as_int:
    hip: __float_as_int
    sycl: {call: "sycl::bit_cast<int>(float($0))"}
    opencl: {call: "as_int($0)"}
    rust: {call: "$0.to_bits() as i32"}
  __float_as_uint:
    hip: __float_as_uint
    sycl: {call: "sycl::bit_cast<unsigned>(float($0))"}
    opencl: {call: "as_uint($0)"}
    rust: {call: "$0.to_bits()"}
  __int_as_float:
    hip: __int_as_float
    sycl: {call: "sycl::bit_cast<float>(int($0))"}
    opencl: {call: "as_float($0)"}
    rust: {call: "f32::from_bits($0 as u32)"}
  __uint_as_float:
    hip: __uint_as_float
    sycl: {call: "sycl::bit_cast<float>(unsigned($0))"}
    opencl: {call: "as_float($0)"}
    rust: f32::from_bits
  __double_as_longlong:
    hip: __double_as_longlong
    sycl: {call: "sycl::bit_cast<long long>(double($0))"}
    opencl: {call: "as_long($0)"}
    rust: {call: "$0.to_bits() as i64"}
  __longlong_as_double:
    hip: __longlong_as_double
    sycl: {call: "sycl::bit_cast<double>(static_cast<long long>($0))"}
    opencl: {call: "as_double($0)"}
    rust: {call: "f64::from_bits($0 as u64)"}
  __double2hiint:
    portable: decuda::high_word
    hip: __double2hiint
    opencl: {call: "(int)(as_long($0) >> 32)"}
    rust: {call: "($0.to_bits() >> 32) as i32"}
  __double2loint:
    portable: decuda::low_word
    hip: __double2loint
    opencl: {call: "(int)as_long($0)"}
    rust: {call: "$0.to_bits() as i32"}
  __hiloint2double:
    portable: decuda::double_from_words
    hip: __hiloint2double
    opencl: {call: "as_double(upsample($0, (uint)$1))"}
  __int2double_rn:
    hip: __int2double_rn
    sycl: {call: "static_cast<double>(int($0))"}
    opencl: convert_double_rte
    rust: {call: "$0 as f64"}
  float_as_int:
    hip: {name: float_as_int, cases: [{when: {params: "float|int"}, name: __float_as_int}]}
    sycl: {name: float_as_int, cases: [{when: {params: "float|int"}, call: "sycl::bit_cast<int>(float($0))"}]}
    opencl: {name: float_as_int, cases: [{when: {side: device}, call: "as_int($0)"}]}
    rust: {call: "$0.to_bits() as i32"}
  float_as_uint:
    hip: {name: float_as_uint, cases: [{when: {params: "float|int"}, name: __float_as_uint}]}
    sycl: {name: float_as_uint, cases: [{when: {params: "float|int"}, call: "sycl::bit_cast<unsigned>(float($0))"}]}
    opencl: {name: float_as_uint, cases: [{when: {side: device}, call: "as_uint($0)"}]}
    rust: {call: "$0.to_bits()"}
  int_as_float:
    hip: {name: int_as_float, cases: [{when: {params: "float|int"}, name: __int_as_float}]}
    sycl: {name: int_as_float, cases: [{when: {params: "float|int"}, call: "sycl::bit_cast<float>(int($0))"}]}
    opencl: {name: int_as_float, cases: [{when: {side: device}, call: "as_float($0)"}]}
    rust: {call: "f32::from_bits($0 as u32)"}
  uint_as_float:
    hip: {name: uint_as_float, cases: [{when: {params: "float|int"}, name: __uint_as_float}]}
    sycl: {name: uint_as_float, cases: [{when: {params: "float|int"}, call: "sycl::bit_cast<float>(unsigned($0))"}]}
    opencl: {name: uint_as_float, cases: [{when: {side: device}, call: "as_float($0)"}]}
    rust: f32::from_bits
  # ROCm 5's takes an int.
  __uint2double_rn:
    hip: {call: "static_cast<double>(static_cast<unsigned int>($0))"}
    sycl: {call: "static_cast<double>(unsigned($0))"}
    opencl: convert_double_rte
    rust: {call: "$0 as f64"}
  # CUDA saturates; HIP's plain casts are undefined out of range.
  __float2int_rn:
    portable: "decuda::float_to<int>"
    opencl: {call: "decuda_int_from_float(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::math::rintf($0) as i32"}
  __float2int_rz:
    portable: "decuda::float_to<int, decuda::toward_zero>"
    opencl: {call: "decuda_int_from_float($0)", include: decuda/conversions.clh}
    rust: {call: "$0 as i32"}
  __float2int_ru:
    portable: "decuda::float_to<int, decuda::upward>"
    opencl: {call: "decuda_int_from_float(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::math::ceilf($0) as i32"}
  __float2int_rd:
    portable: "decuda::float_to<int, decuda::downward>"
    opencl: {call: "decuda_int_from_float(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::math::floorf($0) as i32"}
  __float2uint_rn:
    portable: "decuda::float_to<unsigned>"
    opencl: {call: "decuda_uint_from_float(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::math::rintf($0) as u32"}
  __float2uint_rz:
    portable: "decuda::float_to<unsigned, decuda::toward_zero>"
    opencl: {call: "decuda_uint_from_float(trunc($0))", include: decuda/conversions.clh}
    rust: {call: "$0 as u32"}
  __float2uint_ru:
    portable: "decuda::float_to<unsigned, decuda::upward>"
    opencl: {call: "decuda_uint_from_float(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::math::ceilf($0) as u32"}
  __float2uint_rd:
    portable: "decuda::float_to<unsigned, decuda::downward>"
    opencl: {call: "decuda_uint_from_float(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::math::floorf($0) as u32"}
  __float2ll_rn:
    portable: "decuda::float_to<long long>"
    opencl: {call: "decuda_long_from_float(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64(decuda::math::rintf($0))"}
  __float2ll_rz:
    portable: "decuda::float_to<long long, decuda::toward_zero>"
    opencl: {call: "decuda_long_from_float(trunc($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64($0)"}
  __float2ll_ru:
    portable: "decuda::float_to<long long, decuda::upward>"
    opencl: {call: "decuda_long_from_float(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64(decuda::math::ceilf($0))"}
  __float2ll_rd:
    portable: "decuda::float_to<long long, decuda::downward>"
    opencl: {call: "decuda_long_from_float(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64(decuda::math::floorf($0))"}
  __float2ull_rn:
    portable: "decuda::float_to<unsigned long long>"
    opencl: {call: "decuda_ulong_from_float(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64(decuda::math::rintf($0))"}
  __float2ull_rz:
    portable: "decuda::float_to<unsigned long long, decuda::toward_zero>"
    opencl: {call: "decuda_ulong_from_float(trunc($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64($0)"}
  __float2ull_ru:
    portable: "decuda::float_to<unsigned long long, decuda::upward>"
    opencl: {call: "decuda_ulong_from_float(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64(decuda::math::ceilf($0))"}
  __float2ull_rd:
    portable: "decuda::float_to<unsigned long long, decuda::downward>"
    opencl: {call: "decuda_ulong_from_float(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64(decuda::math::floorf($0))"}
  __double2int_rn:
    portable: "decuda::double_to<int>"
    opencl: {call: "decuda_int_from_double(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i32(decuda::math::rint($0))"}
  __double2int_rz:
    portable: "decuda::double_to<int, decuda::toward_zero>"
    opencl: {call: "decuda_int_from_double(trunc($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i32($0)"}
  __double2int_ru:
    portable: "decuda::double_to<int, decuda::upward>"
    opencl: {call: "decuda_int_from_double(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i32(decuda::math::ceil($0))"}
  __double2int_rd:
    portable: "decuda::double_to<int, decuda::downward>"
    opencl: {call: "decuda_int_from_double(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i32(decuda::math::floor($0))"}
  __double2uint_rn:
    portable: "decuda::double_to<unsigned>"
    opencl: {call: "decuda_uint_from_double(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u32(decuda::math::rint($0))"}
  __double2uint_rz:
    portable: "decuda::double_to<unsigned, decuda::toward_zero>"
    opencl: {call: "decuda_uint_from_double(trunc($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u32($0)"}
  __double2uint_ru:
    portable: "decuda::double_to<unsigned, decuda::upward>"
    opencl: {call: "decuda_uint_from_double(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u32(decuda::math::ceil($0))"}
  __double2uint_rd:
    portable: "decuda::double_to<unsigned, decuda::downward>"
    opencl: {call: "decuda_uint_from_double(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u32(decuda::math::floor($0))"}
  __double2ll_rn:
    portable: "decuda::double_to<long long>"
    opencl: {call: "decuda_long_from_double(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64(decuda::math::rint($0))"}
  __double2ll_rz:
    portable: "decuda::double_to<long long, decuda::toward_zero>"
    opencl: {call: "decuda_long_from_double(trunc($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64($0)"}
  __double2ll_ru:
    portable: "decuda::double_to<long long, decuda::upward>"
    opencl: {call: "decuda_long_from_double(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64(decuda::math::ceil($0))"}
  __double2ll_rd:
    portable: "decuda::double_to<long long, decuda::downward>"
    opencl: {call: "decuda_long_from_double(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_i64(decuda::math::floor($0))"}
  __double2ull_rn:
    portable: "decuda::double_to<unsigned long long>"
    opencl: {call: "decuda_ulong_from_double(rint($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64(decuda::math::rint($0))"}
  __double2ull_rz:
    portable: "decuda::double_to<unsigned long long, decuda::toward_zero>"
    opencl: {call: "decuda_ulong_from_double(trunc($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64($0)"}
  __double2ull_ru:
    portable: "decuda::double_to<unsigned long long, decuda::upward>"
    opencl: {call: "decuda_ulong_from_double(ceil($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64(decuda::math::ceil($0))"}
  __double2ull_rd:
    portable: "decuda::double_to<unsigned long long, decuda::downward>"
    opencl: {call: "decuda_ulong_from_double(floor($0))", include: decuda/conversions.clh}
    rust: {call: "decuda::rounding::to_u64(decuda::math::floor($0))"}
  # HIP rounds these to nearest, whatever their suffix.
  __double2float_rn:
    hip: __double2float_rn
    sycl: {call: "static_cast<float>(double($0))"}
    opencl: convert_float_rte
    rust: {call: "$0 as f32"}
  __double2float_rz: {portable: "decuda::double_to_float<decuda::toward_zero>", opencl: convert_float_rtz}
  __double2float_ru: {portable: "decuda::double_to_float<decuda::upward>", opencl: convert_float_rtp}
  __double2float_rd: {portable: "decuda::double_to_float<decuda::downward>", opencl: convert_float_rtn}
  __int2float_rn:
    hip: __int2float_rn
    sycl: {call: "static_cast<float>(int($0))"}
    opencl: convert_float_rte
    rust: {call: "$0 as f32"}
  __int2float_rz: {portable: "decuda::float_from<int, decuda::toward_zero>", opencl: convert_float_rtz}
  __int2float_ru: {portable: "decuda::float_from<int, decuda::upward>", opencl: convert_float_rtp}
  __int2float_rd: {portable: "decuda::float_from<int, decuda::downward>", opencl: convert_float_rtn}
  __uint2float_rn:
    hip: __uint2float_rn
    sycl: {call: "static_cast<float>(unsigned($0))"}
    opencl: convert_float_rte
    rust: {call: "$0 as f32"}
  __uint2float_rz: {portable: "decuda::float_from<unsigned, decuda::toward_zero>", opencl: convert_float_rtz}
  __uint2float_ru: {portable: "decuda::float_from<unsigned, decuda::upward>", opencl: convert_float_rtp}
  __uint2float_rd: {portable: "decuda::float_from<unsigned, decuda::downward>", opencl: convert_float_rtn}
  __ll2float_rn:
    hip: __ll2float_rn
    sycl: {call: "static_cast<float>(static_cast<long long>($0))"}
    opencl: convert_float_rte
    rust: {call: "$0 as f32"}
  __ll2float_rz: {portable: "decuda::float_from<long long, decuda::toward_zero>", opencl: convert_float_rtz}
  __ll2float_ru: {portable: "decuda::float_from<long long, decuda::upward>", opencl: convert_float_rtp}
  __ll2float_rd: {portable: "decuda::float_from<long long, decuda::downward>", opencl: convert_float_rtn}
  __ull2float_rn:
    hip: __ull2float_rn
    sycl: {call: "static_cast<float>(static_cast<unsigned long long>($0))"}
    opencl: convert_float_rte
    rust: {call: "$0 as f32"}
  __ull2float_rz: {portable: "decuda::float_from<unsigned long long, decuda::toward_zero>", opencl: convert_float_rtz}
  __ull2float_ru: {portable: "decuda::float_from<unsigned long long, decuda::upward>", opencl: convert_float_rtp}
  __ull2float_rd: {portable: "decuda::float_from<unsigned long long, decuda::downward>", opencl: convert_float_rtn}
  __ll2double_rn:
    hip: __ll2double_rn
    sycl: {call: "static_cast<double>(static_cast<long long>($0))"}
    opencl: convert_double_rte
    rust: {call: "$0 as f64"}
  __ll2double_rz: {portable: "decuda::double_from<long long, decuda::toward_zero>", opencl: convert_double_rtz}
  __ll2double_ru: {portable: "decuda::double_from<long long, decuda::upward>", opencl: convert_double_rtp}
  __ll2double_rd: {portable: "decuda::double_from<long long, decuda::downward>", opencl: convert_double_rtn}
  __ull2double_rn:
    hip: __ull2double_rn
    sycl: {call: "static_cast<double>(static_cast<unsigned long long>($0))"}
    opencl: convert_double_rte
    rust: {call: "$0 as f64"}
  __ull2double_rz:
    portable: "decuda::double_from<unsigned long long, decuda::toward_zero>"
    opencl: convert_double_rtz
  __ull2double_ru: {portable: "decuda::double_from<unsigned long long, decuda::upward>", opencl: convert_double_rtp}
  __ull2double_rd: {portable: "decuda::double_from<unsigned long long, decuda::downward>", opencl: convert_double_rtn}
