# hipFFT has cuFFT's plans and layouts.
schema: 1
family: cuFFT

headers:
  cufft.h: {hip: {name: hipfft/hipfft.h, link: hipfft}, portable: fft/fft.cuh}
  cufftXt.h: {hip: {name: hipfft/hipfftXt.h, link: hipfft, include: hipfft/hipfft.h}, portable: fft/extended.cuh}

macros:
  _CUFFT_H_: {hip: {defined: HIPFFT_H_, name: HIPFFT_H_, always: true}}
  CUFFT_VERSION: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUFFT_VER_MAJOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUFFT_VER_MINOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUFFT_VER_PATCH: {hip: {defined: HIP_VERSION, name: "$value"}}

types:
  cufftComplex: {hip: hipfftComplex, members: [x, "y"]}
  cufftDoubleComplex: {hip: hipfftDoubleComplex, members: [x, "y"]}
  cufftDoubleReal: {hip: hipfftDoubleReal}
  cufftHandle: {hip: {name: hipfftHandle, values: pointers}}
  cufftReal: {hip: hipfftReal}
  cufftResult: {hip: hipfftResult}
  cufftResult_t: {hip: hipfftResult_t}
  cufftType: {hip: hipfftType}
  cufftType_t: {hip: hipfftType_t}

constants:
  CUFFT_SUCCESS: {hip: HIPFFT_SUCCESS}
  CUFFT_INVALID_PLAN: {hip: HIPFFT_INVALID_PLAN}
  CUFFT_ALLOC_FAILED: {hip: HIPFFT_ALLOC_FAILED}
  CUFFT_INVALID_TYPE: {hip: HIPFFT_INVALID_TYPE}
  CUFFT_INVALID_VALUE: {hip: HIPFFT_INVALID_VALUE}
  CUFFT_INTERNAL_ERROR: {hip: HIPFFT_INTERNAL_ERROR}
  CUFFT_EXEC_FAILED: {hip: HIPFFT_EXEC_FAILED}
  CUFFT_SETUP_FAILED: {hip: HIPFFT_SETUP_FAILED}
  CUFFT_INVALID_SIZE: {hip: HIPFFT_INVALID_SIZE}
  CUFFT_UNALIGNED_DATA: {hip: HIPFFT_UNALIGNED_DATA}
  CUFFT_INVALID_DEVICE: {hip: HIPFFT_INVALID_DEVICE}
  CUFFT_NO_WORKSPACE: {hip: HIPFFT_NO_WORKSPACE}
  CUFFT_NOT_IMPLEMENTED: {hip: HIPFFT_NOT_IMPLEMENTED}
  CUFFT_NOT_SUPPORTED: {hip: HIPFFT_NOT_SUPPORTED}
  CUFFT_R2C: {hip: HIPFFT_R2C}
  CUFFT_C2R: {hip: HIPFFT_C2R}
  CUFFT_C2C: {hip: HIPFFT_C2C}
  CUFFT_D2Z: {hip: HIPFFT_D2Z}
  CUFFT_Z2D: {hip: HIPFFT_Z2D}
  CUFFT_Z2Z: {hip: HIPFFT_Z2Z}
  CUFFT_FORWARD: {hip: HIPFFT_FORWARD}
  CUFFT_INVERSE: {hip: HIPFFT_BACKWARD}
  CUFFT_LICENSE_ERROR: {hip: {name: decuda::fft_license_error, include: decuda/fft.h}}
  CUFFT_MISSING_DEPENDENCY: {hip: {name: decuda::fft_missing_dependency, include: decuda/fft.h}}
  CUFFT_NVRTC_FAILURE: {hip: {name: decuda::fft_nvrtc_failure, include: decuda/fft.h}}
  CUFFT_NVJITLINK_FAILURE: {hip: {name: decuda::fft_nvjitlink_failure, include: decuda/fft.h}}
  CUFFT_NVSHMEM_FAILURE: {hip: {name: decuda::fft_nvshmem_failure, include: decuda/fft.h}}
  CUFFT_INCOMPLETE_PARAMETER_LIST: {hip: HIPFFT_INCOMPLETE_PARAMETER_LIST}
  CUFFT_PARSE_ERROR: {hip: HIPFFT_PARSE_ERROR}

functions:
  cufftCreate: {hip: hipfftCreate}
  cufftDestroy: {hip: hipfftDestroy}
  cufftEstimate1d: {hip: hipfftEstimate1d}
  cufftEstimate2d: {hip: hipfftEstimate2d}
  cufftEstimate3d: {hip: hipfftEstimate3d}
  cufftEstimateMany: {hip: hipfftEstimateMany}
  cufftExecC2C: {hip: hipfftExecC2C}
  cufftExecC2R: {hip: hipfftExecC2R}
  cufftExecD2Z: {hip: hipfftExecD2Z}
  cufftExecR2C: {hip: hipfftExecR2C}
  cufftExecZ2D: {hip: hipfftExecZ2D}
  cufftExecZ2Z: {hip: hipfftExecZ2Z}
  cufftGetSize: {hip: hipfftGetSize}
  cufftGetSize1d: {hip: hipfftGetSize1d}
  cufftGetSize2d: {hip: hipfftGetSize2d}
  cufftGetSize3d: {hip: hipfftGetSize3d}
  cufftGetSizeMany: {hip: hipfftGetSizeMany}
  cufftGetSizeMany64: {hip: {name: hipfftGetSizeMany64, since: "5.3"}}
  cufftGetVersion: {hip: {name: hipfftGetVersion, note: hipFFT numbers its versions in its own way}}
  cufftMakePlan1d: {hip: hipfftMakePlan1d}
  cufftMakePlan2d: {hip: hipfftMakePlan2d}
  cufftMakePlan3d: {hip: hipfftMakePlan3d}
  cufftMakePlanMany: {hip: hipfftMakePlanMany}
  cufftMakePlanMany64: {hip: {name: hipfftMakePlanMany64, since: "5.3"}}
  cufftPlan1d: {hip: hipfftPlan1d}
  cufftPlan2d: {hip: hipfftPlan2d}
  cufftPlan3d: {hip: hipfftPlan3d}
  cufftPlanMany: {hip: hipfftPlanMany}
  cufftSetAutoAllocation: {hip: hipfftSetAutoAllocation}
  cufftSetStream: {hip: hipfftSetStream}
  cufftSetWorkArea: {hip: hipfftSetWorkArea}
  cufftXtExec: {hip: {name: hipfftXtExec, since: "5.6"}}
  cufftXtGetSizeMany: {hip: {name: hipfftXtGetSizeMany, since: "5.6"}}
  cufftXtMakePlanMany: {hip: {name: hipfftXtMakePlanMany, since: "5.6"}}
