# 8-bit floating point. The storage types, and rounding to them, carry over.
schema: 1
family: fp8
defaults:
  source: numbers/fp8.cuh
  hip:
    unsupported: "HIP has no FP8 before ROCm 6.2, whose formats are not CUDA's"
    hint: "See hip/hip_fp8.h of your ROCm for types of the same format, or use half precision"
  sycl:
    unsupported: "SYCL 2020 has no 8-bit floating-point types"
    hint: "Keep the bits in a uint8_t and convert them yourself, or use sycl::half"
  opencl:
    unsupported: "OpenCL has no 8-bit floating-point types"
    hint: "Keep the bits in a uchar and convert them yourself, or use half precision"
  rust:
    unsupported: "Of the 8-bit floats, only the conversions from one float or double are migrated"
    hint: "Keep the bits in an unsigned char, or use __half"
headers:
  cuda_fp8.h: {hip: hip/hip_fp16.h, sycl: sycl/sycl.hpp, opencl: CL/cl.h, rust: ""}
macros:
  __CUDA_FP8_TYPES_EXIST__: {rust: ""}
types:
  __nv_fp8_storage_t:
    hip+sycl+opencl: {name: uint8_t, include: stdint.h}
    opencl: {cases: [{when: {side: device}, name: uchar}]}
    rust: u8
  __nv_fp8x2_storage_t:
    hip+sycl+opencl: {name: uint16_t, include: stdint.h}
    opencl: {cases: [{when: {side: device}, name: ushort}]}
    rust: u16
  __nv_fp8x4_storage_t:
    hip+sycl+opencl: {name: uint32_t, include: stdint.h}
    opencl: {cases: [{when: {side: device}, name: uint}]}
    rust: u32
  __nv_saturation_t:
    hip+sycl+opencl: {name: decuda::saturation, include: decuda/fp8.h}
    opencl: {cases: [{when: {side: device}, name: decuda_saturation, include: decuda/fp8.clh}]}
    rust: u32
  __nv_fp8_interpretation_t:
    hip+sycl+opencl: {name: decuda::fp8_format, include: decuda/fp8.h}
    opencl: {cases: [{when: {side: device}, name: decuda_fp8_format, include: decuda/fp8.clh}]}
    rust: u32
  __nv_fp8_e4m3: {members: [__x]}
  __nv_fp8_e5m2: {members: [__x]}
  __nv_fp8x2_e4m3: {members: [__x]}
  __nv_fp8x2_e5m2: {members: [__x]}
  __nv_fp8x4_e4m3: {members: [__x]}
  __nv_fp8x4_e5m2: {members: [__x]}
constants:
  __NV_NOSAT:
    hip+sycl+opencl: {name: decuda::no_saturation, include: decuda/fp8.h}
    opencl: {cases: [{when: {side: device}, name: decuda_no_saturation, include: decuda/fp8.clh}]}
    rust: decuda::minifloat::NO_SATURATION
  __NV_SATFINITE:
    hip+sycl+opencl: {name: decuda::saturate_finite, include: decuda/fp8.h}
    opencl: {cases: [{when: {side: device}, name: decuda_saturate_finite, include: decuda/fp8.clh}]}
    rust: decuda::minifloat::SATURATE_FINITE
  __NV_E4M3:
    hip+sycl+opencl: {name: decuda::e4m3, include: decuda/fp8.h}
    opencl: {cases: [{when: {side: device}, name: decuda_e4m3, include: decuda/fp8.clh}]}
    rust: decuda::minifloat::E4M3
  __NV_E5M2:
    hip+sycl+opencl: {name: decuda::e5m2, include: decuda/fp8.h}
    opencl: {cases: [{when: {side: device}, name: decuda_e5m2, include: decuda/fp8.clh}]}
    rust: decuda::minifloat::E5M2
functions:
  __nv_cvt_double_to_fp8: {portable: "decuda::to_fp8<double>"}
  __nv_cvt_double2_to_fp8x2: {}
  __nv_cvt_float_to_fp8: {portable: "decuda::to_fp8<float>"}
  __nv_cvt_float2_to_fp8x2: {}
  __nv_cvt_halfraw_to_fp8: {}
  __nv_cvt_halfraw2_to_fp8x2: {}
  __nv_cvt_bfloat16raw_to_fp8: {}
  __nv_cvt_bfloat16raw2_to_fp8x2: {}
  __nv_cvt_fp8_to_halfraw: {}
  __nv_cvt_fp8x2_to_halfraw2: {}
