# bfloat16, which ROCm 5.2 lacks. The functions that it shares with half precision
# are in half.yaml and half-arithmetic.yaml.
schema: 1
family: bfloat16
defaults:
  source: half/conversions.cuh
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
  __float2bfloat162_rn: {portable: {name: decuda::floats_to_bfloat16_pair, source: half/pairs.cuh}}
  __floats2bfloat162_rn: {portable: {name: decuda::floats_to_bfloat16_pair, source: half/pairs.cuh}}
  __float22bfloat162_rn: {portable: {name: decuda::floats_to_bfloat16_pair, source: half/pairs.cuh}}
  __bfloat1622float2: {portable: {name: decuda::pair_to_float2, source: half/pairs.cuh}}
  make_bfloat162: {portable: {name: decuda::make_bfloat16_pair, source: half/pairs.cuh}}
  __halves2bfloat162: {portable: {name: decuda::make_bfloat16_pair, source: half/pairs.cuh}}
  __bfloat162bfloat162: {portable: {name: decuda::make_bfloat16_pair, source: half/pairs.cuh}}
  __low2bfloat16:
    portable: {name: decuda::low_value, source: half/pairs.cuh}
    opencl: {cases: [{when: {side: device}, call: "$0.x"}]}
    rust: {call: "$0.x"}
  __low2bfloat162: {portable: {name: decuda::low_halves, source: half/pairs.cuh}}
  __lows2bfloat162: {portable: {name: decuda::low_halves, source: half/pairs.cuh}}
  __high2bfloat16:
    portable: {name: decuda::high_value, source: half/pairs.cuh}
    opencl: {cases: [{when: {side: device}, call: "$0.y"}]}
    rust: {call: "$0.y"}
  __high2bfloat162: {portable: {name: decuda::high_halves, source: half/pairs.cuh}}
  __highs2bfloat162: {portable: {name: decuda::high_halves, source: half/pairs.cuh}}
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
  __double2bfloat16: {portable: "decuda::bfloat16_from<double>"}
  __float2bfloat16_rz: {portable: "decuda::bfloat16_from<float, decuda::toward_zero>"}
  __float2bfloat16_ru: {portable: "decuda::bfloat16_from<float, decuda::upward>"}
  __float2bfloat16_rd: {portable: "decuda::bfloat16_from<float, decuda::downward>"}
  __short2bfloat16_rn: {portable: "decuda::bfloat16_from<short>"}
  __short2bfloat16_rz: {portable: "decuda::bfloat16_from<short, decuda::toward_zero>"}
  __short2bfloat16_ru: {portable: "decuda::bfloat16_from<short, decuda::upward>"}
  __short2bfloat16_rd: {portable: "decuda::bfloat16_from<short, decuda::downward>"}
  __bfloat162short_rn: {portable: "decuda::bfloat16_to<short>"}
  __bfloat162short_rz: {portable: "decuda::bfloat16_to<short, decuda::toward_zero>"}
  __bfloat162short_ru: {portable: "decuda::bfloat16_to<short, decuda::upward>"}
  __bfloat162short_rd: {portable: "decuda::bfloat16_to<short, decuda::downward>"}
  __ushort2bfloat16_rn: {portable: "decuda::bfloat16_from<unsigned short>"}
  __ushort2bfloat16_rz: {portable: "decuda::bfloat16_from<unsigned short, decuda::toward_zero>"}
  __ushort2bfloat16_ru: {portable: "decuda::bfloat16_from<unsigned short, decuda::upward>"}
  __ushort2bfloat16_rd: {portable: "decuda::bfloat16_from<unsigned short, decuda::downward>"}
  __bfloat162ushort_rn: {portable: "decuda::bfloat16_to<unsigned short>"}
  __bfloat162ushort_rz: {portable: "decuda::bfloat16_to<unsigned short, decuda::toward_zero>"}
  __bfloat162ushort_ru: {portable: "decuda::bfloat16_to<unsigned short, decuda::upward>"}
  __bfloat162ushort_rd: {portable: "decuda::bfloat16_to<unsigned short, decuda::downward>"}
  __int2bfloat16_rn: {portable: "decuda::bfloat16_from<int>"}
  __int2bfloat16_rz: {portable: "decuda::bfloat16_from<int, decuda::toward_zero>"}
  __int2bfloat16_ru: {portable: "decuda::bfloat16_from<int, decuda::upward>"}
  __int2bfloat16_rd: {portable: "decuda::bfloat16_from<int, decuda::downward>"}
  __bfloat162int_rn: {portable: "decuda::bfloat16_to<int>"}
  __bfloat162int_rz: {portable: "decuda::bfloat16_to<int, decuda::toward_zero>"}
  __bfloat162int_ru: {portable: "decuda::bfloat16_to<int, decuda::upward>"}
  __bfloat162int_rd: {portable: "decuda::bfloat16_to<int, decuda::downward>"}
  __uint2bfloat16_rn: {portable: "decuda::bfloat16_from<unsigned>"}
  __uint2bfloat16_rz: {portable: "decuda::bfloat16_from<unsigned, decuda::toward_zero>"}
  __uint2bfloat16_ru: {portable: "decuda::bfloat16_from<unsigned, decuda::upward>"}
  __uint2bfloat16_rd: {portable: "decuda::bfloat16_from<unsigned, decuda::downward>"}
  __bfloat162uint_rn: {portable: "decuda::bfloat16_to<unsigned>"}
  __bfloat162uint_rz: {portable: "decuda::bfloat16_to<unsigned, decuda::toward_zero>"}
  __bfloat162uint_ru: {portable: "decuda::bfloat16_to<unsigned, decuda::upward>"}
  __bfloat162uint_rd: {portable: "decuda::bfloat16_to<unsigned, decuda::downward>"}
  __ll2bfloat16_rn: {portable: "decuda::bfloat16_from<long long>"}
  __ll2bfloat16_rz: {portable: "decuda::bfloat16_from<long long, decuda::toward_zero>"}
  __ll2bfloat16_ru: {portable: "decuda::bfloat16_from<long long, decuda::upward>"}
  __ll2bfloat16_rd: {portable: "decuda::bfloat16_from<long long, decuda::downward>"}
  __bfloat162ll_rn: {portable: "decuda::bfloat16_to<long long>"}
  __bfloat162ll_rz: {portable: "decuda::bfloat16_to<long long, decuda::toward_zero>"}
  __bfloat162ll_ru: {portable: "decuda::bfloat16_to<long long, decuda::upward>"}
  __bfloat162ll_rd: {portable: "decuda::bfloat16_to<long long, decuda::downward>"}
  __ull2bfloat16_rn: {portable: "decuda::bfloat16_from<unsigned long long>"}
  __ull2bfloat16_rz: {portable: "decuda::bfloat16_from<unsigned long long, decuda::toward_zero>"}
  __ull2bfloat16_ru: {portable: "decuda::bfloat16_from<unsigned long long, decuda::upward>"}
  __ull2bfloat16_rd: {portable: "decuda::bfloat16_from<unsigned long long, decuda::downward>"}
  __bfloat162ull_rn: {portable: "decuda::bfloat16_to<unsigned long long>"}
  __bfloat162ull_rz: {portable: "decuda::bfloat16_to<unsigned long long, decuda::toward_zero>"}
  __bfloat162ull_ru: {portable: "decuda::bfloat16_to<unsigned long long, decuda::upward>"}
  __bfloat162ull_rd: {portable: "decuda::bfloat16_to<unsigned long long, decuda::downward>"}
  __bfloat162char_rz: {portable: "decuda::bfloat16_to<signed char, decuda::toward_zero>"}
  __bfloat162uchar_rz: {portable: "decuda::bfloat16_to<unsigned char, decuda::toward_zero>"}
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
