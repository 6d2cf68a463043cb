# Conversions with a rounding mode, and reinterpreting casts.
schema: 1
family: intrinsics
functions:
  __float_as_int: {hip: __float_as_int, sycl: {call: "sycl::bit_cast<int>(float($0))"}, opencl: {call: "as_int($0)"}}
  __float_as_uint: {hip: __float_as_uint, sycl: {call: "sycl::bit_cast<unsigned>(float($0))"}, opencl: {call: "as_uint($0)"}}
  __int_as_float: {hip: __int_as_float, sycl: {call: "sycl::bit_cast<float>(int($0))"}, opencl: {call: "as_float($0)"}}
  __uint_as_float: {hip: __uint_as_float, sycl: {call: "sycl::bit_cast<float>(unsigned($0))"}, opencl: {call: "as_float($0)"}}
  __double_as_longlong:
    hip: __double_as_longlong
    sycl: {call: "sycl::bit_cast<long long>(double($0))"}
    opencl: {call: "as_long($0)"}
  __longlong_as_double:
    hip: __longlong_as_double
    sycl: {call: "sycl::bit_cast<double>(static_cast<long long>($0))"}
    opencl: {call: "as_double($0)"}
  __double2hiint:
    hip: __double2hiint
    sycl: {name: decuda::high_word, include: decuda/conversions.h}
    opencl: {call: "(int)(as_long($0) >> 32)"}
  __double2loint:
    hip: __double2loint
    sycl: {name: decuda::low_word, include: decuda/conversions.h}
    opencl: {call: "(int)as_long($0)"}
  __hiloint2double:
    hip: __hiloint2double
    sycl: {name: decuda::double_from_words, include: decuda/conversions.h}
    opencl: {call: "as_double(upsample($0, (uint)$1))"}
  __int2double_rn: {hip: __int2double_rn, sycl: {call: "static_cast<double>(int($0))"}, opencl: convert_double_rte}
  float_as_int:
    hip:
      name: float_as_int
      cases:
        - {when: {params: "float|int"}, name: __float_as_int}
    sycl:
      name: float_as_int
      cases:
        - {when: {params: "float|int"}, call: "sycl::bit_cast<int>(float($0))"}
    opencl: {name: float_as_int, cases: [{when: {side: device}, call: "as_int($0)"}]}
  float_as_uint:
    hip:
      name: float_as_uint
      cases:
        - {when: {params: "float|int"}, name: __float_as_uint}
    sycl:
      name: float_as_uint
      cases:
        - {when: {params: "float|int"}, call: "sycl::bit_cast<unsigned>(float($0))"}
    opencl: {name: float_as_uint, cases: [{when: {side: device}, call: "as_uint($0)"}]}
  int_as_float:
    hip:
      name: int_as_float
      cases:
        - {when: {params: "float|int"}, name: __int_as_float}
    sycl:
      name: int_as_float
      cases:
        - {when: {params: "float|int"}, call: "sycl::bit_cast<float>(int($0))"}
    opencl: {name: int_as_float, cases: [{when: {side: device}, call: "as_float($0)"}]}
  uint_as_float:
    hip:
      name: uint_as_float
      cases:
        - {when: {params: "float|int"}, name: __uint_as_float}
    sycl:
      name: uint_as_float
      cases:
        - {when: {params: "float|int"}, call: "sycl::bit_cast<float>(unsigned($0))"}
    opencl: {name: uint_as_float, cases: [{when: {side: device}, call: "as_float($0)"}]}

  # ROCm 5's takes an int.
  __uint2double_rn:
    hip: {call: "static_cast<double>(static_cast<unsigned int>($0))"}
    sycl: {call: "static_cast<double>(unsigned($0))"}
    opencl: convert_double_rte

  # CUDA saturates; HIP's plain casts are undefined out of range.
  __float2int_rn:
    hip: {name: decuda::float_to_int, include: decuda/conversions.h}
    sycl: {name: decuda::float_to_int, include: decuda/conversions.h}
    opencl: {call: "convert_int_sat_rte($0)"}
  __float2int_rz:
    hip: {name: "decuda::float_to_int<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_int<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "convert_int_sat_rtz($0)"}
  __float2int_ru:
    hip: {name: "decuda::float_to_int<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_int<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "convert_int_sat_rtp($0)"}
  __float2int_rd:
    hip: {name: "decuda::float_to_int<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_int<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "convert_int_sat_rtn($0)"}
  __float2uint_rn:
    hip: {name: decuda::float_to_uint, include: decuda/conversions.h}
    sycl: {name: decuda::float_to_uint, include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_float(rint($0))", include: decuda/conversions.clh}
  __float2uint_rz:
    hip: {name: "decuda::float_to_uint<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_uint<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_float(trunc($0))", include: decuda/conversions.clh}
  __float2uint_ru:
    hip: {name: "decuda::float_to_uint<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_uint<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_float(ceil($0))", include: decuda/conversions.clh}
  __float2uint_rd:
    hip: {name: "decuda::float_to_uint<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_uint<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_float(floor($0))", include: decuda/conversions.clh}
  __float2ll_rn:
    hip: {name: decuda::float_to_int64, include: decuda/conversions.h}
    sycl: {name: decuda::float_to_int64, include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_float(rint($0))", include: decuda/conversions.clh}
  __float2ll_rz:
    hip: {name: "decuda::float_to_int64<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_int64<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_float(trunc($0))", include: decuda/conversions.clh}
  __float2ll_ru:
    hip: {name: "decuda::float_to_int64<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_int64<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_float(ceil($0))", include: decuda/conversions.clh}
  __float2ll_rd:
    hip: {name: "decuda::float_to_int64<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_int64<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_float(floor($0))", include: decuda/conversions.clh}
  __float2ull_rn:
    hip: {name: decuda::float_to_uint64, include: decuda/conversions.h}
    sycl: {name: decuda::float_to_uint64, include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_float(rint($0))", include: decuda/conversions.clh}
  __float2ull_rz:
    hip: {name: "decuda::float_to_uint64<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_uint64<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_float(trunc($0))", include: decuda/conversions.clh}
  __float2ull_ru:
    hip: {name: "decuda::float_to_uint64<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_uint64<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_float(ceil($0))", include: decuda/conversions.clh}
  __float2ull_rd:
    hip: {name: "decuda::float_to_uint64<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::float_to_uint64<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_float(floor($0))", include: decuda/conversions.clh}
  __double2int_rn:
    hip: {name: decuda::double_to_int, include: decuda/conversions.h}
    sycl: {name: decuda::double_to_int, include: decuda/conversions.h}
    opencl: {call: "decuda_int_from_whole_double(rint($0))", include: decuda/conversions.clh}
  __double2int_rz:
    hip: {name: "decuda::double_to_int<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_int<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "decuda_int_from_whole_double(trunc($0))", include: decuda/conversions.clh}
  __double2int_ru:
    hip: {name: "decuda::double_to_int<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_int<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "decuda_int_from_whole_double(ceil($0))", include: decuda/conversions.clh}
  __double2int_rd:
    hip: {name: "decuda::double_to_int<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_int<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "decuda_int_from_whole_double(floor($0))", include: decuda/conversions.clh}
  __double2uint_rn:
    hip: {name: decuda::double_to_uint, include: decuda/conversions.h}
    sycl: {name: decuda::double_to_uint, include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_double(rint($0))", include: decuda/conversions.clh}
  __double2uint_rz:
    hip: {name: "decuda::double_to_uint<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_uint<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_double(trunc($0))", include: decuda/conversions.clh}
  __double2uint_ru:
    hip: {name: "decuda::double_to_uint<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_uint<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_double(ceil($0))", include: decuda/conversions.clh}
  __double2uint_rd:
    hip: {name: "decuda::double_to_uint<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_uint<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "decuda_uint_from_whole_double(floor($0))", include: decuda/conversions.clh}
  __double2ll_rn:
    hip: {name: decuda::double_to_int64, include: decuda/conversions.h}
    sycl: {name: decuda::double_to_int64, include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_double(rint($0))", include: decuda/conversions.clh}
  __double2ll_rz:
    hip: {name: "decuda::double_to_int64<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_int64<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_double(trunc($0))", include: decuda/conversions.clh}
  __double2ll_ru:
    hip: {name: "decuda::double_to_int64<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_int64<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_double(ceil($0))", include: decuda/conversions.clh}
  __double2ll_rd:
    hip: {name: "decuda::double_to_int64<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_int64<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "decuda_long_from_whole_double(floor($0))", include: decuda/conversions.clh}
  __double2ull_rn:
    hip: {name: decuda::double_to_uint64, include: decuda/conversions.h}
    sycl: {name: decuda::double_to_uint64, include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_double(rint($0))", include: decuda/conversions.clh}
  __double2ull_rz:
    hip: {name: "decuda::double_to_uint64<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_uint64<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_double(trunc($0))", include: decuda/conversions.clh}
  __double2ull_ru:
    hip: {name: "decuda::double_to_uint64<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_uint64<decuda::upward>", include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_double(ceil($0))", include: decuda/conversions.clh}
  __double2ull_rd:
    hip: {name: "decuda::double_to_uint64<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_uint64<decuda::downward>", include: decuda/conversions.h}
    opencl: {call: "decuda_ulong_from_whole_double(floor($0))", include: decuda/conversions.clh}

  # HIP rounds these to nearest, whatever their suffix.
  __double2float_rn: {hip: __double2float_rn, sycl: {call: "static_cast<float>(double($0))"}, opencl: convert_float_rte}
  __double2float_rz:
    hip: {name: "decuda::double_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: convert_float_rtz
  __double2float_ru:
    hip: {name: "decuda::double_to_float<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_float<decuda::upward>", include: decuda/conversions.h}
    opencl: convert_float_rtp
  __double2float_rd:
    hip: {name: "decuda::double_to_float<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::double_to_float<decuda::downward>", include: decuda/conversions.h}
    opencl: convert_float_rtn
  __int2float_rn: {hip: __int2float_rn, sycl: {call: "static_cast<float>(int($0))"}, opencl: convert_float_rte}
  __int2float_rz:
    hip: {name: "decuda::int_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::int_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: convert_float_rtz
  __int2float_ru:
    hip: {name: "decuda::int_to_float<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::int_to_float<decuda::upward>", include: decuda/conversions.h}
    opencl: convert_float_rtp
  __int2float_rd:
    hip: {name: "decuda::int_to_float<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::int_to_float<decuda::downward>", include: decuda/conversions.h}
    opencl: convert_float_rtn
  __uint2float_rn: {hip: __uint2float_rn, sycl: {call: "static_cast<float>(unsigned($0))"}, opencl: convert_float_rte}
  __uint2float_rz:
    hip: {name: "decuda::uint_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: convert_float_rtz
  __uint2float_ru:
    hip: {name: "decuda::uint_to_float<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint_to_float<decuda::upward>", include: decuda/conversions.h}
    opencl: convert_float_rtp
  __uint2float_rd:
    hip: {name: "decuda::uint_to_float<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint_to_float<decuda::downward>", include: decuda/conversions.h}
    opencl: convert_float_rtn
  __ll2float_rn:
    hip: __ll2float_rn
    sycl: {name: decuda::int64_to_float, include: decuda/conversions.h}
    opencl: convert_float_rte
  __ll2float_rz:
    hip: {name: "decuda::int64_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::int64_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: convert_float_rtz
  __ll2float_ru:
    hip: {name: "decuda::int64_to_float<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::int64_to_float<decuda::upward>", include: decuda/conversions.h}
    opencl: convert_float_rtp
  __ll2float_rd:
    hip: {name: "decuda::int64_to_float<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::int64_to_float<decuda::downward>", include: decuda/conversions.h}
    opencl: convert_float_rtn
  __ull2float_rn:
    hip: __ull2float_rn
    sycl: {name: decuda::uint64_to_float, include: decuda/conversions.h}
    opencl: convert_float_rte
  __ull2float_rz:
    hip: {name: "decuda::uint64_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint64_to_float<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: convert_float_rtz
  __ull2float_ru:
    hip: {name: "decuda::uint64_to_float<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint64_to_float<decuda::upward>", include: decuda/conversions.h}
    opencl: convert_float_rtp
  __ull2float_rd:
    hip: {name: "decuda::uint64_to_float<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint64_to_float<decuda::downward>", include: decuda/conversions.h}
    opencl: convert_float_rtn
  __ll2double_rn:
    hip: __ll2double_rn
    sycl: {name: decuda::int64_to_double, include: decuda/conversions.h}
    opencl: convert_double_rte
  __ll2double_rz:
    hip: {name: "decuda::int64_to_double<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::int64_to_double<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: convert_double_rtz
  __ll2double_ru:
    hip: {name: "decuda::int64_to_double<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::int64_to_double<decuda::upward>", include: decuda/conversions.h}
    opencl: convert_double_rtp
  __ll2double_rd:
    hip: {name: "decuda::int64_to_double<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::int64_to_double<decuda::downward>", include: decuda/conversions.h}
    opencl: convert_double_rtn
  __ull2double_rn:
    hip: __ull2double_rn
    sycl: {name: decuda::uint64_to_double, include: decuda/conversions.h}
    opencl: convert_double_rte
  __ull2double_rz:
    hip: {name: "decuda::uint64_to_double<decuda::toward_zero>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint64_to_double<decuda::toward_zero>", include: decuda/conversions.h}
    opencl: convert_double_rtz
  __ull2double_ru:
    hip: {name: "decuda::uint64_to_double<decuda::upward>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint64_to_double<decuda::upward>", include: decuda/conversions.h}
    opencl: convert_double_rtp
  __ull2double_rd:
    hip: {name: "decuda::uint64_to_double<decuda::downward>", include: decuda/conversions.h}
    sycl: {name: "decuda::uint64_to_double<decuda::downward>", include: decuda/conversions.h}
    opencl: convert_double_rtn
