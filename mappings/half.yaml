# Half precision: types, operators and conversions. ROCm 5 has most conversions
# on the device only.
schema: 1
family: half
defaults:
  source: half/conversions.cuh
headers:
  cuda_fp16.h: {hip: hip/hip_fp16.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
macros:
  __CUDA_FP16_TYPES_EXIST__:
    hip: {name: "1", defined: __HIP_PLATFORM_AMD__}
    sycl: {name: "1", defined: SYCL_LANGUAGE_VERSION}
    opencl: {name: "1", defined: CL_TARGET_OPENCL_VERSION}
    rust: ""
types:
  __half:
    hip: {name: __half, include: hip/hip_fp16.h}
    sycl: sycl::half
    opencl: &opencl_half
      name: decuda::half
      include: decuda/half.h
      cases:
        - {when: {side: device}, name: decuda_half, include: decuda/half.clh}
    rust: decuda::half::Half
  __half2:
    hip: {name: __half2, include: hip/hip_fp16.h}
    sycl+opencl: {name: decuda::half2, include: decuda/half.h}
    opencl: {cases: [{when: {side: device}, name: decuda_half2, include: decuda/half.clh}]}
    rust: decuda::half::Half2
  half:
    hip: {name: half, include: hip/hip_fp16.h}
    sycl: sycl::half
    opencl: *opencl_half
    rust: decuda::half::Half
  half2:
    hip: {name: half2, include: hip/hip_fp16.h}
    sycl+opencl: {name: decuda::half2, include: decuda/half.h}
    opencl: {cases: [{when: {side: device}, name: decuda_half2, include: decuda/half.clh}]}
    rust: decuda::half::Half2
  __nv_half:
    hip: {name: __half, include: hip/hip_fp16.h}
    sycl: sycl::half
    opencl: *opencl_half
    rust: decuda::half::Half
  nv_half:
    hip: {name: __half, include: hip/hip_fp16.h}
    sycl: sycl::half
    opencl: *opencl_half
    rust: decuda::half::Half
  __nv_half2:
    hip: {name: __half2, include: hip/hip_fp16.h}
    sycl+opencl: {name: decuda::half2, include: decuda/half.h}
    opencl: {cases: [{when: {side: device}, name: decuda_half2, include: decuda/half.clh}]}
    rust: decuda::half::Half2
  nv_half2:
    hip: {name: __half2, include: hip/hip_fp16.h}
    sycl+opencl: {name: decuda::half2, include: decuda/half.h}
    opencl: {cases: [{when: {side: device}, name: decuda_half2, include: decuda/half.clh}]}
    rust: decuda::half::Half2
  # Braces initialise HIP's raw types with a value, and CUDA's with bits.
  __half_raw:
    hip: {name: decuda::raw_half, include: decuda/half_storage.h}
    sycl+opencl: {name: decuda::raw_half, include: decuda/half.h}
    opencl: &opencl_half_raw {cases: [{when: {side: device}, name: decuda_raw_half, include: decuda/half.clh}]}
    rust: decuda::vector::Ushort1
    members: [x]
  __half2_raw:
    hip: {name: decuda::raw_half_pair, include: decuda/half_storage.h}
    sycl+opencl: {name: decuda::raw_half_pair, include: decuda/half.h}
    opencl: &opencl_half2_raw {cases: [{when: {side: device}, name: decuda_raw_half2, include: decuda/half.clh}]}
    rust: decuda::vector::Ushort2
    members: [x, y]
  __nv_half_raw:
    hip: {name: decuda::raw_half, include: decuda/half_storage.h}
    sycl+opencl: {name: decuda::raw_half, include: decuda/half.h}
    opencl: *opencl_half_raw
    rust: decuda::vector::Ushort1
    members: [x]
  __nv_half2_raw:
    hip: {name: decuda::raw_half_pair, include: decuda/half_storage.h}
    sycl+opencl: {name: decuda::raw_half_pair, include: decuda/half.h}
    opencl: *opencl_half2_raw
    rust: decuda::vector::Ushort2
    members: [x, y]
members:
  # In ROCm 5 these fields are the bits, not the numbers.
  __half2::x: {hip: {call: "decuda::low_half($this)", include: decuda/half_storage.h}, sycl+opencl+rust: x}
  __half2::y: {hip: {call: "decuda::high_half($this)", include: decuda/half_storage.h}, sycl+opencl+rust: y}
  "__half::operator=":
    hip+sycl: "operator="
    opencl:
      name: "operator="
      cases:
        - {when: {side: device, params: _raw}, call: "(*$this = decuda_half_from_raw_half($0))", include: decuda/half_conversions.clh}
        - {when: {side: device, params: double}, call: "(*$this = decuda_half_from_float(decuda_odd_float_from_double($0)))", include: decuda/half_conversions.clh}
        - {when: {side: device}, call: "(*$this = decuda_half_from_float($0))", include: decuda/half_conversions.clh}
    rust:
      call: "$this = decuda::half::Half::new($0)"
      cases:
        - {when: {params: _raw}, call: "$this = decuda::half::Half::from_raw($0)"}
  "__half::operator float":
    hip+sycl: "operator float"
    opencl:
      name: "operator float"
      cases:
        - {when: {side: device}, call: "decuda_float_from_half($this)", include: decuda/half.clh}
    rust: to_f32
  "__half::operator bool":
    hip+sycl: "operator bool"
    opencl: {name: "operator bool", cases: [{when: {side: device}, call: "(($this.bits & 0x7fff) != 0)"}]}
    rust: is_nonzero
  "__half::operator char":
    hip+sycl: "operator char"
    opencl:
      name: "operator char"
      cases:
        - &case_half_operator_char {when: {side: device}, call: "decuda_char_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__half::operator short":
    hip+sycl: "operator short"
    opencl:
      name: "operator short"
      cases:
        - {when: {side: device}, call: "decuda_short_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__half::operator int":
    hip+sycl: "operator int"
    opencl:
      name: "operator int"
      cases:
        - {when: {side: device}, call: "decuda_int_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__half::operator long":
    hip+sycl: "operator long"
    opencl:
      name: "operator long"
      cases:
        - &case_half_operator_long {when: {side: device}, call: "decuda_long_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_i64($this.to_f32())"}
  "__half::operator signed char":
    hip+sycl+opencl: "operator signed char"
    opencl: {cases: [*case_half_operator_char]}
    rust: {call: "$this.to_f32() as $result"}
  "__half::operator unsigned char":
    hip+sycl+opencl: "operator unsigned char"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uchar_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__half::operator unsigned short":
    hip+sycl+opencl: "operator unsigned short"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_ushort_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__half::operator unsigned int":
    hip+sycl+opencl: "operator unsigned int"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_uint_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "$this.to_f32() as $result"}
  "__half::operator unsigned long":
    hip+sycl+opencl: "operator unsigned long"
    opencl: &opencl_half_operator_unsigned_long
      cases:
        - &case_half_operator_unsigned_long {when: {side: device}, call: "decuda_ulong_from_float(decuda_float_from_half($this))", include: [decuda/conversions.clh, decuda/half.clh]}
    rust: {call: "decuda::rounding::to_u64($this.to_f32()) as usize"}
  "__half::operator long long":
    hip+sycl: "operator long long"
    opencl: {name: "operator long long", cases: [*case_half_operator_long]}
    rust: {call: "decuda::rounding::to_i64($this.to_f32())"}
  "__half::operator unsigned long long":
    hip+sycl+opencl: "operator unsigned long long"
    opencl: *opencl_half_operator_unsigned_long
    rust: {call: "decuda::rounding::to_u64($this.to_f32())"}
  "__half::operator __half_raw":
    hip+sycl+opencl: "operator __half_raw"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_raw_half_from_half($this)", include: decuda/half_conversions.clh}
    rust: to_raw
  "__half2::operator=":
    hip+sycl: "operator="
    opencl:
      name: "operator="
      cases:
        - {when: {side: device}, call: "(*$this = decuda_half2_from_raw_half2($0))", include: decuda/half_conversions.clh}
    rust: {call: "$this = decuda::half::Half2::from_raw($0)"}
  "__half2::operator __half2_raw":
    hip+sycl+opencl: "operator __half2_raw"
    opencl:
      cases:
        - {when: {side: device}, call: "decuda_raw_half2_from_half2($this)", include: decuda/half_conversions.clh}
    rust: to_raw
  __half::__half:
    opencl:
      call: "decuda_half_from_float($0)"
      include: decuda/half_conversions.clh
      cases:
        - {when: {params: _raw}, call: "decuda_half_from_raw_half($0)", include: decuda/half_conversions.clh}
        - {when: {params: bfloat16}, call: "decuda_half_from_float(decuda_float_from_$type0($0))", include: decuda/half_conversions.clh}
        - {when: {params: double}, call: "decuda_half_from_float(decuda_odd_float_from_double($0))", include: decuda/half_conversions.clh}
    rust:
      name: decuda::half::Half::new
      cases:
        - {when: {params: _raw}, name: decuda::half::Half::from_raw}
        - {when: {params: bfloat16}, call: "decuda::half::Half::new($0.to_f32())"}
  __half2::__half2:
    opencl:
      call: "decuda_make_half2($0, $1)"
      include: decuda/half.clh
      cases:
        - {when: {params: _raw}, call: "decuda_half2_from_raw_half2($0)", include: decuda/half_conversions.clh}
    rust: {name: decuda::half::Half2::new, cases: [{when: {params: _raw}, name: decuda::half::Half2::from_raw}]}
constants:
  CUDART_INF_FP16:
    hip+sycl+opencl: {name: "decuda::half_from_bits(0x7c00)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_half_from_bits(0x7c00)", include: decuda/half.clh}]}
    rust: decuda::half::Half::INFINITY
  CUDART_NAN_FP16:
    hip+sycl+opencl: {name: "decuda::half_from_bits(0x7fff)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_half_from_bits(0x7fff)", include: decuda/half.clh}]}
    rust: decuda::half::Half::NAN
  CUDART_MIN_DENORM_FP16:
    hip+sycl+opencl: {name: "decuda::half_from_bits(0x0001)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_half_from_bits(0x0001)", include: decuda/half.clh}]}
    rust: decuda::half::Half::MIN_SUBNORMAL
  CUDART_MAX_NORMAL_FP16:
    hip+sycl+opencl: {name: "decuda::half_from_bits(0x7bff)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_half_from_bits(0x7bff)", include: decuda/half.clh}]}
    rust: decuda::half::Half::MAX
  CUDART_NEG_ZERO_FP16:
    hip+sycl+opencl: {name: "decuda::half_from_bits(0x8000)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_half_from_bits(0x8000)", include: decuda/half.clh}]}
    rust: decuda::half::Half::NEG_ZERO
  CUDART_ZERO_FP16:
    hip+sycl+opencl: {name: "decuda::half_from_bits(0x0000)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_half_from_bits(0x0000)", include: decuda/half.clh}]}
    rust: decuda::half::Half::ZERO
  CUDART_ONE_FP16:
    hip+sycl+opencl: {name: "decuda::half_from_bits(0x3c00)", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: "decuda_half_from_bits(0x3c00)", include: decuda/half.clh}]}
    rust: decuda::half::Half::ONE
functions:
  # ROCm 5 has no operators on the host, and answers <=, >= and a pair's != by
  # negating another comparison.
  "operator+":
    hip:
      name: "operator+"
      cases:
        - {when: {params: __half, side: host}, name: "operator+", include: decuda/half_operators.h}
    sycl: "operator+"
    opencl:
      name: "operator+"
      cases:
        - {when: {side: device, params: "^[^,]*$"}, call: "$0"}
        - {when: {side: device}, call: "decuda_$type0_add($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 + $1", cases: [{when: {params: "^[^,]*$"}, call: "$0"}]}
  "operator-":
    hip:
      name: operator-
      cases:
        - {when: {params: __half, side: host}, name: operator-, include: decuda/half_operators.h}
    sycl: operator-
    opencl:
      name: operator-
      cases:
        - {when: {side: device, params: "^[^,]*$"}, call: "decuda_$type0_neg($0)", include: decuda/half_arithmetic.clh}
        - {when: {side: device}, call: "decuda_$type0_sub($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 - $1", cases: [{when: {params: "^[^,]*$"}, call: "-$0"}]}
  "operator*":
    hip:
      name: "operator*"
      cases:
        - {when: {params: __half, side: host}, name: "operator*", include: decuda/half_operators.h}
    sycl: "operator*"
    opencl:
      name: "operator*"
      cases:
        - {when: {side: device}, call: "decuda_$type0_mul($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 * $1"}
  operator/:
    hip:
      name: operator/
      cases:
        - {when: {params: __half, side: host}, name: operator/, include: decuda/half_operators.h}
    sycl: operator/
    opencl:
      name: operator/
      cases:
        - {when: {side: device}, call: "decuda_$type0_div($0, $1)", include: decuda/half_arithmetic.clh}
    rust: {call: "$0 / $1"}
  "operator+=":
    hip:
      name: "operator+="
      cases:
        - {when: {params: __half, side: host}, name: "operator+=", include: decuda/half_operators.h}
    sycl: "operator+="
    opencl:
      name: "operator+="
      cases:
        - {when: {side: device}, call: "decuda_$type0_add_to_$space0($0, $1)", include: decuda/half_assignments.clh}
    rust: {call: "$0 += $1"}
  "operator-=":
    hip:
      name: "operator-="
      cases:
        - {when: {params: __half, side: host}, name: "operator-=", include: decuda/half_operators.h}
    sycl: "operator-="
    opencl:
      name: "operator-="
      cases:
        - {when: {side: device}, call: "decuda_$type0_sub_to_$space0($0, $1)", include: decuda/half_assignments.clh}
    rust: {call: "$0 -= $1"}
  "operator*=":
    hip:
      name: "operator*="
      cases:
        - {when: {params: __half, side: host}, name: "operator*=", include: decuda/half_operators.h}
    sycl: "operator*="
    opencl:
      name: "operator*="
      cases:
        - {when: {side: device}, call: "decuda_$type0_mul_to_$space0($0, $1)", include: decuda/half_assignments.clh}
    rust: {call: "$0 *= $1"}
  "operator/=":
    hip:
      name: "operator/="
      cases:
        - {when: {params: __half, side: host}, name: "operator/=", include: decuda/half_operators.h}
    sycl: "operator/="
    opencl:
      name: "operator/="
      cases:
        - {when: {side: device}, call: "decuda_$type0_div_to_$space0($0, $1)", include: decuda/half_assignments.clh}
    rust: {call: "$0 /= $1"}
  "operator++":
    hip:
      name: "operator++"
      cases:
        - {when: {params: __half, side: host}, name: "operator++", include: decuda/half_operators.h}
    sycl: "operator++"
    opencl:
      name: "operator++"
      cases:
        - {when: {side: device, params: ", int$"}, call: "decuda_$type0_step_$space0($0, 1, true)", include: decuda/half_assignments.clh}
        - {when: {side: device}, call: "decuda_$type0_step_$space0($0, 1, false)", include: decuda/half_assignments.clh}
    rust: {call: "$0 += $type0::ONE", cases: [{when: {params: ", int$"}, call: "$0.post_add($type0::ONE)"}]}
  "operator--":
    hip:
      name: operator--
      cases:
        - {when: {params: __half, side: host}, name: operator--, include: decuda/half_operators.h}
    sycl: operator--
    opencl:
      name: operator--
      cases:
        - {when: {side: device, params: ", int$"}, call: "decuda_$type0_step_$space0($0, -1, true)", include: decuda/half_assignments.clh}
        - {when: {side: device}, call: "decuda_$type0_step_$space0($0, -1, false)", include: decuda/half_assignments.clh}
    rust: {call: "$0 -= $type0::ONE", cases: [{when: {params: ", int$"}, call: "$0.post_add(-$type0::ONE)"}]}
  "operator==":
    hip:
      name: "operator=="
      cases:
        - {when: {params: __half, side: host}, name: "operator==", include: decuda/half_operators.h}
    sycl: "operator=="
    opencl:
      name: "operator=="
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 == $1", cases: [{when: {params: "(half|bfloat16)2"}, call: "$0.both(PartialEq::eq, $1)"}]}
  "operator!=":
    hip:
      name: "operator!="
      cases:
        - {when: {params: __half, side: host}, name: "operator!=", include: decuda/half_operators.h}
        - {when: {params: __half2}, name: "operator!=", include: decuda/half_operators.h}
    sycl: "operator!="
    opencl:
      name: "operator!="
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_greater | decuda_if_unordered)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 != $1", cases: [{when: {params: "(half|bfloat16)2"}, call: "$0.both(PartialEq::ne, $1)"}]}
  "operator<":
    hip:
      name: "operator<"
      cases:
        - {when: {params: __half, side: host}, name: "operator<", include: decuda/half_operators.h}
    sycl: "operator<"
    opencl:
      name: "operator<"
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 < $1", cases: [{when: {params: "(half|bfloat16)2"}, call: "$0.both(PartialOrd::lt, $1)"}]}
  "operator>":
    hip:
      name: "operator>"
      cases:
        - {when: {params: __half, side: host}, name: "operator>", include: decuda/half_operators.h}
    sycl: "operator>"
    opencl:
      name: "operator>"
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 > $1", cases: [{when: {params: "(half|bfloat16)2"}, call: "$0.both(PartialOrd::gt, $1)"}]}
  "operator<=":
    hip: {name: "operator<=", cases: [{when: {params: __half}, name: "operator<=", include: decuda/half_operators.h}]}
    sycl: "operator<="
    opencl:
      name: "operator<="
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_less | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 <= $1", cases: [{when: {params: "(half|bfloat16)2"}, call: "$0.both(PartialOrd::le, $1)"}]}
  "operator>=":
    hip: {name: "operator>=", cases: [{when: {params: __half}, name: "operator>=", include: decuda/half_operators.h}]}
    sycl: "operator>="
    opencl:
      name: "operator>="
      cases:
        - {when: {side: device}, call: "decuda_$type0_compare($0, $1, decuda_if_greater | decuda_if_equal)", include: decuda/half_comparisons.clh}
    rust: {call: "$0 >= $1", cases: [{when: {params: "(half|bfloat16)2"}, call: "$0.both(PartialOrd::ge, $1)"}]}
  # Conversions.
  # On the host, DPC++'s sycl::half truncates subnormal numbers.
  __float2half:
    hip: __float2half
    sycl: &sycl_float2half
      name: decuda::float_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device, args: 1}, call: "static_cast<sycl::half>($0)"}
    opencl: &opencl_float2half
      name: decuda::float_to_half
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: decuda_half_from_float, include: decuda/half.clh}
    rust: decuda::half::Half::new
  __float2half_rn:
    hip: __float2half_rn
    sycl: *sycl_float2half
    opencl: *opencl_float2half
    rust: decuda::half::Half::new
  __half2float:
    hip: __half2float
    sycl+opencl: {name: decuda::half_to_float, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, name: decuda_float_from_half, include: decuda/half.clh}]}
    rust: {call: "$0.to_f32()"}
  __float2half2_rn: {portable: {name: decuda::floats_to_half_pair, source: half/pairs.cuh}, hip: __float2half2_rn}
  __floats2half2_rn: {portable: {name: decuda::floats_to_half_pair, source: half/pairs.cuh}, hip: __floats2half2_rn}
  __float22half2_rn:
    portable: {name: decuda::floats_to_half_pair, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __float22half2_rn}]}
  __half22float2:
    portable: {name: decuda::pair_to_float2, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __half22float2}]}
  make_half2:
    portable: {name: decuda::make_half_pair, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: make_half2}]}
  __halves2half2:
    portable: {name: decuda::make_half_pair, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __halves2half2}]}
  __half2half2:
    portable: {name: decuda::make_half_pair, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __half2half2}]}
  __low2half:
    portable: {name: decuda::low_value, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __low2half}]}
    opencl: {cases: [{when: {side: device}, call: "$0.x"}]}
    rust: {call: "$0.x"}
  __low2half2:
    portable: {name: decuda::low_halves, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __low2half2}]}
  __lows2half2:
    portable: {name: decuda::low_halves, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __lows2half2}]}
  __high2half:
    portable: {name: decuda::high_value, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __high2half}]}
    opencl: {cases: [{when: {side: device}, call: "$0.y"}]}
    rust: {call: "$0.y"}
  __high2half2:
    portable: {name: decuda::high_halves, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __high2half2}]}
  __highs2half2:
    portable: {name: decuda::high_halves, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device}, name: __highs2half2}]}
  __half_as_ushort:
    hip:
      name: decuda::half_bits
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __half_as_ushort}
    sycl+opencl: {name: decuda::half_bits, include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "$0.bits"}]}
    rust: {call: "$0.to_bits()"}
  __half_as_short:
    hip:
      call: "static_cast<short>(decuda::half_bits($0))"
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __half_as_short}
    sycl+opencl: {call: "static_cast<short>(decuda::half_bits($0))", include: decuda/half_conversions.h}
    opencl: {cases: [{when: {side: device}, call: "(short)$0.bits"}]}
    rust: {call: "$0.to_bits() as i16"}
  __short_as_half:
    hip:
      name: decuda::half_from_bits
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __short_as_half}
    sycl+opencl: {name: decuda::half_from_bits, include: decuda/half_conversions.h}
    opencl: &opencl_short_as_half
      cases:
        - {when: {side: device}, name: decuda_half_from_bits, include: decuda/half.clh}
    rust: {call: "decuda::half::Half::from_bits($0 as u16)"}
  __ushort_as_half:
    hip:
      name: decuda::half_from_bits
      include: decuda/half_conversions.h
      cases:
        - {when: {side: device}, name: __ushort_as_half}
    sycl+opencl: {name: decuda::half_from_bits, include: decuda/half_conversions.h}
    opencl: *opencl_short_as_half
    rust: decuda::half::Half::from_bits
  # ROCm 5 ignores the rounding suffix, and does not saturate.
  __double2half: {portable: "decuda::half_from<double>"}
  __float2half_rz: {portable: "decuda::half_from<float, decuda::toward_zero>"}
  __float2half_ru: {portable: "decuda::half_from<float, decuda::upward>"}
  __float2half_rd: {portable: "decuda::half_from<float, decuda::downward>"}
  __short2half_rn:
    portable: "decuda::half_from<short>"
    hip: {cases: [{when: {side: device}, name: __short2half_rn}]}
  __short2half_rz: {portable: "decuda::half_from<short, decuda::toward_zero>"}
  __short2half_ru: {portable: "decuda::half_from<short, decuda::upward>"}
  __short2half_rd: {portable: "decuda::half_from<short, decuda::downward>"}
  __half2short_rn: {portable: "decuda::half_to<short>"}
  __half2short_rz: {portable: "decuda::half_to<short, decuda::toward_zero>"}
  __half2short_ru: {portable: "decuda::half_to<short, decuda::upward>"}
  __half2short_rd: {portable: "decuda::half_to<short, decuda::downward>"}
  __ushort2half_rn:
    portable: "decuda::half_from<unsigned short>"
    hip: {cases: [{when: {side: device}, name: __ushort2half_rn}]}
  __ushort2half_rz: {portable: "decuda::half_from<unsigned short, decuda::toward_zero>"}
  __ushort2half_ru: {portable: "decuda::half_from<unsigned short, decuda::upward>"}
  __ushort2half_rd: {portable: "decuda::half_from<unsigned short, decuda::downward>"}
  __half2ushort_rn: {portable: "decuda::half_to<unsigned short>"}
  __half2ushort_rz: {portable: "decuda::half_to<unsigned short, decuda::toward_zero>"}
  __half2ushort_ru: {portable: "decuda::half_to<unsigned short, decuda::upward>"}
  __half2ushort_rd: {portable: "decuda::half_to<unsigned short, decuda::downward>"}
  __int2half_rn: {portable: "decuda::half_from<int>", hip: {cases: [{when: {side: device}, name: __int2half_rn}]}}
  __int2half_rz: {portable: "decuda::half_from<int, decuda::toward_zero>"}
  __int2half_ru: {portable: "decuda::half_from<int, decuda::upward>"}
  __int2half_rd: {portable: "decuda::half_from<int, decuda::downward>"}
  __half2int_rn: {portable: "decuda::half_to<int>"}
  __half2int_rz: {portable: "decuda::half_to<int, decuda::toward_zero>"}
  __half2int_ru: {portable: "decuda::half_to<int, decuda::upward>"}
  __half2int_rd: {portable: "decuda::half_to<int, decuda::downward>"}
  __uint2half_rn:
    portable: "decuda::half_from<unsigned>"
    hip: {cases: [{when: {side: device}, name: __uint2half_rn}]}
  __uint2half_rz: {portable: "decuda::half_from<unsigned, decuda::toward_zero>"}
  __uint2half_ru: {portable: "decuda::half_from<unsigned, decuda::upward>"}
  __uint2half_rd: {portable: "decuda::half_from<unsigned, decuda::downward>"}
  __half2uint_rn: {portable: "decuda::half_to<unsigned>"}
  __half2uint_rz: {portable: "decuda::half_to<unsigned, decuda::toward_zero>"}
  __half2uint_ru: {portable: "decuda::half_to<unsigned, decuda::upward>"}
  __half2uint_rd: {portable: "decuda::half_to<unsigned, decuda::downward>"}
  __ll2half_rn: {portable: "decuda::half_from<long long>", hip: {cases: [{when: {side: device}, name: __ll2half_rn}]}}
  __ll2half_rz: {portable: "decuda::half_from<long long, decuda::toward_zero>"}
  __ll2half_ru: {portable: "decuda::half_from<long long, decuda::upward>"}
  __ll2half_rd: {portable: "decuda::half_from<long long, decuda::downward>"}
  __half2ll_rn: {portable: "decuda::half_to<long long>"}
  __half2ll_rz: {portable: "decuda::half_to<long long, decuda::toward_zero>"}
  __half2ll_ru: {portable: "decuda::half_to<long long, decuda::upward>"}
  __half2ll_rd: {portable: "decuda::half_to<long long, decuda::downward>"}
  __ull2half_rn:
    portable: "decuda::half_from<unsigned long long>"
    hip: {cases: [{when: {side: device}, name: __ull2half_rn}]}
  __ull2half_rz: {portable: "decuda::half_from<unsigned long long, decuda::toward_zero>"}
  __ull2half_ru: {portable: "decuda::half_from<unsigned long long, decuda::upward>"}
  __ull2half_rd: {portable: "decuda::half_from<unsigned long long, decuda::downward>"}
  __half2ull_rn: {portable: "decuda::half_to<unsigned long long>"}
  __half2ull_rz: {portable: "decuda::half_to<unsigned long long, decuda::toward_zero>"}
  __half2ull_ru: {portable: "decuda::half_to<unsigned long long, decuda::upward>"}
  __half2ull_rd: {portable: "decuda::half_to<unsigned long long, decuda::downward>"}
  __half2char_rz: {portable: "decuda::half_to<signed char, decuda::toward_zero>"}
  __half2uchar_rz: {portable: "decuda::half_to<unsigned char, decuda::toward_zero>"}
  __low2float:
    portable: {name: decuda::low_float, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __low2float}]}
  __high2float:
    portable: {name: decuda::high_float, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __high2float}]}
  __lowhigh2highlow:
    portable: {name: decuda::swap_halves, source: half/pairs.cuh}
    hip: {cases: [{when: {side: device, params: "^__half"}, name: __lowhigh2highlow}]}
