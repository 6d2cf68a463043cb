# 8-bit floating point. Only the storage types carry over.
schema: 1
family: fp8
headers:
  cuda_fp8.h: {hip: hip/hip_fp16.h, sycl: sycl/sycl.hpp}
macros:
  __CUDA_FP8_TYPES_EXIST__:
    hip: &fp8
      unsupported: "HIP has no FP8 before ROCm 6.2, whose formats are not CUDA's"
      hint: "See hip/hip_fp8.h of your ROCm for types of the same format, or use half precision"
    sycl: &sycl_fp8
      unsupported: "SYCL 2020 has no 8-bit floating-point types"
      hint: "Keep the bits in a uint8_t and convert them yourself, or use sycl::half"
types:
  __nv_fp8_storage_t:
    hip: {name: uint8_t, include: stdint.h}
    sycl: {name: uint8_t, include: stdint.h}
  __nv_fp8x2_storage_t:
    hip: {name: uint16_t, include: stdint.h}
    sycl: {name: uint16_t, include: stdint.h}
  __nv_fp8x4_storage_t:
    hip: {name: uint32_t, include: stdint.h}
    sycl: {name: uint32_t, include: stdint.h}
  __nv_saturation_t: {hip: *fp8, sycl: *sycl_fp8}
  __nv_fp8_interpretation_t: {hip: *fp8, sycl: *sycl_fp8}
  __nv_fp8_e4m3: {hip: *fp8, sycl: *sycl_fp8, members: [__x]}
  __nv_fp8_e5m2: {hip: *fp8, sycl: *sycl_fp8, members: [__x]}
  __nv_fp8x2_e4m3: {hip: *fp8, sycl: *sycl_fp8, members: [__x]}
  __nv_fp8x2_e5m2: {hip: *fp8, sycl: *sycl_fp8, members: [__x]}
  __nv_fp8x4_e4m3: {hip: *fp8, sycl: *sycl_fp8, members: [__x]}
  __nv_fp8x4_e5m2: {hip: *fp8, sycl: *sycl_fp8, members: [__x]}
constants:
  __NV_NOSAT: {hip: *fp8, sycl: *sycl_fp8}
  __NV_SATFINITE: {hip: *fp8, sycl: *sycl_fp8}
  __NV_E4M3: {hip: *fp8, sycl: *sycl_fp8}
  __NV_E5M2: {hip: *fp8, sycl: *sycl_fp8}
functions:
  __nv_cvt_double_to_fp8: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_double2_to_fp8x2: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_float_to_fp8: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_float2_to_fp8x2: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_halfraw_to_fp8: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_halfraw2_to_fp8x2: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_bfloat16raw_to_fp8: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_bfloat16raw2_to_fp8x2: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_fp8_to_halfraw: {hip: *fp8, sycl: *sycl_fp8}
  __nv_cvt_fp8x2_to_halfraw2: {hip: *fp8, sycl: *sycl_fp8}
