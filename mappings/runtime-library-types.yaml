# Types that the CUDA libraries share.
schema: 1
family: library-types
types:
  cudaDataType_t:
    hip: hipDataType
    sycl+opencl: {name: decuda::data_type, include: decuda/data_type.h}
    rust: decuda::data_type::DataType
  cudaDataType:
    hip: hipDataType
    sycl+opencl: {name: decuda::data_type, include: decuda/data_type.h}
    rust: decuda::data_type::DataType
  cudaEmulationStrategy_t:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: &sycl_cudaEmulationStrategy_t
      unsupported: "It configures or queries NVIDIA's math libraries"
      hint: "Remove it, or use the counterpart in oneMath"
    opencl: &opencl_cudaEmulationStrategy_t
      unsupported: "It configures or queries NVIDIA's math libraries"
      hint: "Remove it, or use the counterpart in CLBlast or VkFFT"
    rust: &rust_cudaEmulationStrategy_t
      unsupported: "It configures or queries NVIDIA's math libraries"
      hint: "Remove it with the calls to the library"
  cudaEmulationStrategy:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  cudaEmulationMantissaControl_t:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  cudaEmulationMantissaControl:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  cudaEmulationSpecialValuesSupport_t:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  cudaEmulationSpecialValuesSupport:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  libraryPropertyType_t:
    hip: &hip_libraryPropertyType_t
      unsupported: "It queries the version of one of NVIDIA's libraries"
      hint: "Use the version function of the ROCm library"
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  libraryPropertyType:
    hip: *hip_libraryPropertyType_t
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  cuuint32_t: {hip+sycl: uint32_t, opencl: {name: uint32_t, cases: [{when: {side: device}, name: uint}]}, rust: u32}
  cuuint64_t:
    hip+sycl: uint64_t
    opencl: {name: uint64_t, cases: [{when: {side: device}, name: ulong}]}
    rust: usize
  # They are the runtime's handles. DPC++ has typedefs of its own by these names.
  CUstream: {hip: hipStream_t, sycl+opencl: {name: decuda::stream, include: decuda/stream.h}, rust: decuda::stream::Stream}
  CUevent: {hip: hipEvent_t, sycl+opencl: {name: decuda::event, include: decuda/event.h}, rust: decuda::event::Event}
constants:
  CUDA_R_16F:
    hip: HIP_R_16F
    sycl+opencl: {name: decuda::real_16f, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_16F
  CUDA_C_16F:
    hip: HIP_C_16F
    sycl+opencl: {name: decuda::complex_16f, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_16F
  CUDA_R_16BF:
    hip: {name: HIP_R_16BF, since: "5.5"}
    sycl+opencl: {name: decuda::real_16bf, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_16BF
  CUDA_C_16BF:
    hip: {name: HIP_C_16BF, since: "5.5"}
    sycl+opencl: {name: decuda::complex_16bf, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_16BF
  CUDA_R_32F:
    hip: HIP_R_32F
    sycl+opencl: {name: decuda::real_32f, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_32F
  CUDA_C_32F:
    hip: HIP_C_32F
    sycl+opencl: {name: decuda::complex_32f, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_32F
  CUDA_R_64F:
    hip: HIP_R_64F
    sycl+opencl: {name: decuda::real_64f, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_64F
  CUDA_C_64F:
    hip: HIP_C_64F
    sycl+opencl: {name: decuda::complex_64f, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_64F
  CUDA_R_4I:
    hip: {name: HIP_R_4I, since: "5.5"}
    sycl+opencl: {name: decuda::real_4i, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_4I
  CUDA_C_4I:
    hip: {name: HIP_C_4I, since: "5.5"}
    sycl+opencl: {name: decuda::complex_4i, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_4I
  CUDA_R_4U:
    hip: {name: HIP_R_4U, since: "5.5"}
    sycl+opencl: {name: decuda::real_4u, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_4U
  CUDA_C_4U:
    hip: {name: HIP_C_4U, since: "5.5"}
    sycl+opencl: {name: decuda::complex_4u, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_4U
  CUDA_R_8I:
    hip: {name: HIP_R_8I, since: "5.5"}
    sycl+opencl: {name: decuda::real_8i, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_8I
  CUDA_C_8I:
    hip: {name: HIP_C_8I, since: "5.5"}
    sycl+opencl: {name: decuda::complex_8i, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_8I
  CUDA_R_8U:
    hip: {name: HIP_R_8U, since: "5.5"}
    sycl+opencl: {name: decuda::real_8u, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_8U
  CUDA_C_8U:
    hip: {name: HIP_C_8U, since: "5.5"}
    sycl+opencl: {name: decuda::complex_8u, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_8U
  CUDA_R_16I:
    hip: {name: HIP_R_16I, since: "5.5"}
    sycl+opencl: {name: decuda::real_16i, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_16I
  CUDA_C_16I:
    hip: {name: HIP_C_16I, since: "5.5"}
    sycl+opencl: {name: decuda::complex_16i, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_16I
  CUDA_R_16U:
    hip: {name: HIP_R_16U, since: "5.5"}
    sycl+opencl: {name: decuda::real_16u, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_16U
  CUDA_C_16U:
    hip: {name: HIP_C_16U, since: "5.5"}
    sycl+opencl: {name: decuda::complex_16u, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_16U
  CUDA_R_32I:
    hip: {name: HIP_R_32I, since: "5.5"}
    sycl+opencl: {name: decuda::real_32i, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_32I
  CUDA_C_32I:
    hip: {name: HIP_C_32I, since: "5.5"}
    sycl+opencl: {name: decuda::complex_32i, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_32I
  CUDA_R_32U:
    hip: {name: HIP_R_32U, since: "5.5"}
    sycl+opencl: {name: decuda::real_32u, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_32U
  CUDA_C_32U:
    hip: {name: HIP_C_32U, since: "5.5"}
    sycl+opencl: {name: decuda::complex_32u, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_32U
  CUDA_R_64I:
    hip: {name: HIP_R_64I, since: "5.5"}
    sycl+opencl: {name: decuda::real_64i, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_64I
  CUDA_C_64I:
    hip: {name: HIP_C_64I, since: "5.5"}
    sycl+opencl: {name: decuda::complex_64i, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_64I
  CUDA_R_64U:
    hip: {name: HIP_R_64U, since: "5.5"}
    sycl+opencl: {name: decuda::real_64u, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_64U
  CUDA_C_64U:
    hip: {name: HIP_C_64U, since: "5.5"}
    sycl+opencl: {name: decuda::complex_64u, include: decuda/data_type.h}
    rust: decuda::data_type::COMPLEX_64U
  CUDA_R_8F_E4M3:
    hip: {name: HIP_R_8F_E4M3, since: "7.1"}
    sycl+opencl: {name: decuda::real_8f_e4m3, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_8F_E4M3
  CUDA_R_8F_UE4M3:
    hip: {name: HIP_R_8F_E4M3, since: "7.1"}
    sycl+opencl: {name: decuda::real_8f_ue4m3, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_8F_UE4M3
  CUDA_R_8F_E5M2:
    hip: {name: HIP_R_8F_E5M2, since: "7.1"}
    sycl+opencl: {name: decuda::real_8f_e5m2, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_8F_E5M2
  CUDA_R_8F_UE8M0:
    hip: {name: HIP_R_8F_UE8M0, since: "7.1"}
    sycl+opencl: {name: decuda::real_8f_ue8m0, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_8F_UE8M0
  CUDA_R_6F_E2M3:
    hip: {name: HIP_R_6F_E2M3, since: "7.1"}
    sycl+opencl: {name: decuda::real_6f_e2m3, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_6F_E2M3
  CUDA_R_6F_E3M2:
    hip: {name: HIP_R_6F_E3M2, since: "7.1"}
    sycl+opencl: {name: decuda::real_6f_e3m2, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_6F_E3M2
  CUDA_R_4F_E2M1:
    hip: {name: HIP_R_4F_E2M1, since: "7.1"}
    sycl+opencl: {name: decuda::real_4f_e2m1, include: decuda/data_type.h}
    rust: decuda::data_type::REAL_4F_E2M1
  CUDA_EMULATION_STRATEGY_DEFAULT:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_STRATEGY_PERFORMANT:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_STRATEGY_EAGER:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_MANTISSA_CONTROL_FIXED:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN:
    hip: {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  MAJOR_VERSION:
    hip: *hip_libraryPropertyType_t
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  MINOR_VERSION:
    hip: *hip_libraryPropertyType_t
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
  PATCH_LEVEL:
    hip: *hip_libraryPropertyType_t
    sycl: *sycl_cudaEmulationStrategy_t
    opencl: *opencl_cudaEmulationStrategy_t
    rust: *rust_cudaEmulationStrategy_t
