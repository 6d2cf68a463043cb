# Types that the CUDA libraries share.
schema: 1
family: library-types

types:
  cudaDataType_t: {hip: hipDataType}
  cudaDataType: {hip: hipDataType}
  cudaEmulationStrategy_t:
    hip: &emulation {unsupported: "It configures NVIDIA's math libraries", hint: "Remove it"}
  cudaEmulationStrategy: {hip: *emulation}
  cudaEmulationMantissaControl_t: {hip: *emulation}
  cudaEmulationMantissaControl: {hip: *emulation}
  cudaEmulationSpecialValuesSupport_t: {hip: *emulation}
  cudaEmulationSpecialValuesSupport: {hip: *emulation}
  libraryPropertyType_t:
    hip: &library_properties {unsupported: "It queries the version of one of NVIDIA's libraries", hint: "Use the version function of the ROCm library"}
  libraryPropertyType: {hip: *library_properties}
  cuuint32_t: {hip: uint32_t}
  cuuint64_t: {hip: uint64_t}

constants:
  CUDA_R_16F: {hip: HIP_R_16F}
  CUDA_C_16F: {hip: HIP_C_16F}
  CUDA_R_16BF: {hip: {name: HIP_R_16BF, since: "5.5"}}
  CUDA_C_16BF: {hip: {name: HIP_C_16BF, since: "5.5"}}
  CUDA_R_32F: {hip: HIP_R_32F}
  CUDA_C_32F: {hip: HIP_C_32F}
  CUDA_R_64F: {hip: HIP_R_64F}
  CUDA_C_64F: {hip: HIP_C_64F}
  CUDA_R_4I: {hip: {name: HIP_R_4I, since: "5.5"}}
  CUDA_C_4I: {hip: {name: HIP_C_4I, since: "5.5"}}
  CUDA_R_4U: {hip: {name: HIP_R_4U, since: "5.5"}}
  CUDA_C_4U: {hip: {name: HIP_C_4U, since: "5.5"}}
  CUDA_R_8I: {hip: {name: HIP_R_8I, since: "5.5"}}
  CUDA_C_8I: {hip: {name: HIP_C_8I, since: "5.5"}}
  CUDA_R_8U: {hip: {name: HIP_R_8U, since: "5.5"}}
  CUDA_C_8U: {hip: {name: HIP_C_8U, since: "5.5"}}
  CUDA_R_16I: {hip: {name: HIP_R_16I, since: "5.5"}}
  CUDA_C_16I: {hip: {name: HIP_C_16I, since: "5.5"}}
  CUDA_R_16U: {hip: {name: HIP_R_16U, since: "5.5"}}
  CUDA_C_16U: {hip: {name: HIP_C_16U, since: "5.5"}}
  CUDA_R_32I: {hip: {name: HIP_R_32I, since: "5.5"}}
  CUDA_C_32I: {hip: {name: HIP_C_32I, since: "5.5"}}
  CUDA_R_32U: {hip: {name: HIP_R_32U, since: "5.5"}}
  CUDA_C_32U: {hip: {name: HIP_C_32U, since: "5.5"}}
  CUDA_R_64I: {hip: {name: HIP_R_64I, since: "5.5"}}
  CUDA_C_64I: {hip: {name: HIP_C_64I, since: "5.5"}}
  CUDA_R_64U: {hip: {name: HIP_R_64U, since: "5.5"}}
  CUDA_C_64U: {hip: {name: HIP_C_64U, since: "5.5"}}
  CUDA_R_8F_E4M3: {hip: {name: HIP_R_8F_E4M3, since: "7.1"}}
  CUDA_R_8F_UE4M3: {hip: {name: HIP_R_8F_E4M3, since: "7.1"}}
  CUDA_R_8F_E5M2: {hip: {name: HIP_R_8F_E5M2, since: "7.1"}}
  CUDA_R_8F_UE8M0: {hip: {name: HIP_R_8F_UE8M0, since: "7.1"}}
  CUDA_R_6F_E2M3: {hip: {name: HIP_R_6F_E2M3, since: "7.1"}}
  CUDA_R_6F_E3M2: {hip: {name: HIP_R_6F_E3M2, since: "7.1"}}
  CUDA_R_4F_E2M1: {hip: {name: HIP_R_4F_E2M1, since: "7.1"}}
  CUDA_EMULATION_STRATEGY_DEFAULT: {hip: *emulation}
  CUDA_EMULATION_STRATEGY_PERFORMANT: {hip: *emulation}
  CUDA_EMULATION_STRATEGY_EAGER: {hip: *emulation}
  CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC: {hip: *emulation}
  CUDA_EMULATION_MANTISSA_CONTROL_FIXED: {hip: *emulation}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT: {hip: *emulation}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE: {hip: *emulation}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY: {hip: *emulation}
  CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN: {hip: *emulation}
  MAJOR_VERSION: {hip: *library_properties}
  MINOR_VERSION: {hip: *library_properties}
  PATCH_LEVEL: {hip: *library_properties}
