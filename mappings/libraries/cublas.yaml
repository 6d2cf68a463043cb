# hipBLAS takes HIP's complex and data types with the macros that the generated
# build defines.
schema: 1
family: cuBLAS

headers:
  cublas_v2.h: {hip: &header {name: hipblas/hipblas.h, include: hip/hip_complex.h, link: hipblas}, portable: blas/cublas.cuh}
  cublas_api.h: {hip: *header, portable: blas/cublas.cuh}
  cublas.h:
    hip:
      unsupported: "hipBLAS has only the interface of cublas_v2.h"
      hint: "Give each call a handle, and pass its scalars by address"
  cublasLt.h: {hip: {name: hipblaslt/hipblaslt.h, since: "6.0", link: [hipblas, hipblaslt]}, portable: blas/cublas_lt.cuh}

macros:
  CUBLAS_API_H_: {hip: {defined: HIPBLAS_H, name: HIPBLAS_H, always: true}}
  CUBLAS_V2_H_: {hip: {defined: HIPBLAS_H, name: HIPBLAS_H, always: true}}
  CUBLAS_VERSION: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUBLAS_VER_MAJOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUBLAS_VER_MINOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUBLAS_VER_PATCH: {hip: {defined: HIP_VERSION, name: "$value"}}

types:
  cublasAtomicsMode_t: {hip: hipblasAtomicsMode_t}
  cublasComputeType_t: {hip: {name: hipblasComputeType_t, since: "6.0", values: renumbered}}
  cublasDiagType_t: {hip: {name: hipblasDiagType_t, values: renumbered}}
  cublasFillMode_t: {hip: {name: hipblasFillMode_t, values: renumbered}}
  cublasGemmAlgo_t: {hip: {name: hipblasGemmAlgo_t, values: renumbered}}
  cublasHandle_t: {hip: hipblasHandle_t}
  cublasMath_t: {hip: {name: decuda::math_mode, include: decuda/blas.h}}
  cublasOperation_t: {hip: {name: hipblasOperation_t, values: renumbered}}
  cublasPointerMode_t: {hip: hipblasPointerMode_t}
  cublasSideMode_t: {hip: {name: hipblasSideMode_t, values: renumbered}}
  cublasStatus_t: {hip: hipblasStatus_t}
  cublasDataType_t: {hip: hipDataType}

constants:
  CUBLAS_STATUS_SUCCESS: {hip: HIPBLAS_STATUS_SUCCESS}
  CUBLAS_STATUS_NOT_INITIALIZED: {hip: HIPBLAS_STATUS_NOT_INITIALIZED}
  CUBLAS_STATUS_ALLOC_FAILED: {hip: HIPBLAS_STATUS_ALLOC_FAILED}
  CUBLAS_STATUS_INVALID_VALUE: {hip: HIPBLAS_STATUS_INVALID_VALUE}
  CUBLAS_STATUS_ARCH_MISMATCH: {hip: HIPBLAS_STATUS_ARCH_MISMATCH}
  CUBLAS_STATUS_MAPPING_ERROR: {hip: HIPBLAS_STATUS_MAPPING_ERROR}
  CUBLAS_STATUS_EXECUTION_FAILED: {hip: HIPBLAS_STATUS_EXECUTION_FAILED}
  CUBLAS_STATUS_INTERNAL_ERROR: {hip: HIPBLAS_STATUS_INTERNAL_ERROR}
  CUBLAS_STATUS_NOT_SUPPORTED: {hip: HIPBLAS_STATUS_NOT_SUPPORTED}
  CUBLAS_FILL_MODE_LOWER: {hip: HIPBLAS_FILL_MODE_LOWER}
  CUBLAS_FILL_MODE_UPPER: {hip: HIPBLAS_FILL_MODE_UPPER}
  CUBLAS_FILL_MODE_FULL: {hip: HIPBLAS_FILL_MODE_FULL}
  CUBLAS_DIAG_NON_UNIT: {hip: HIPBLAS_DIAG_NON_UNIT}
  CUBLAS_DIAG_UNIT: {hip: HIPBLAS_DIAG_UNIT}
  CUBLAS_SIDE_LEFT: {hip: HIPBLAS_SIDE_LEFT}
  CUBLAS_SIDE_RIGHT: {hip: HIPBLAS_SIDE_RIGHT}
  CUBLAS_OP_N: {hip: HIPBLAS_OP_N}
  CUBLAS_OP_T: {hip: HIPBLAS_OP_T}
  CUBLAS_OP_C: {hip: HIPBLAS_OP_C}
  CUBLAS_OP_HERMITAN: {hip: HIPBLAS_OP_C}
  CUBLAS_POINTER_MODE_HOST: {hip: HIPBLAS_POINTER_MODE_HOST}
  CUBLAS_POINTER_MODE_DEVICE: {hip: HIPBLAS_POINTER_MODE_DEVICE}
  CUBLAS_ATOMICS_NOT_ALLOWED: {hip: HIPBLAS_ATOMICS_NOT_ALLOWED}
  CUBLAS_ATOMICS_ALLOWED: {hip: HIPBLAS_ATOMICS_ALLOWED}
  CUBLAS_GEMM_DEFAULT: {hip: HIPBLAS_GEMM_DEFAULT}
  CUBLAS_DEFAULT_MATH: {hip: {name: decuda::default_math, include: decuda/blas.h}}
  CUBLAS_TENSOR_OP_MATH: {hip: {name: decuda::tensor_op_math, include: decuda/blas.h}}
  CUBLAS_PEDANTIC_MATH: {hip: {name: decuda::pedantic_math, include: decuda/blas.h}}
  CUBLAS_TF32_TENSOR_OP_MATH: {hip: {name: decuda::tf32_tensor_op_math, include: decuda/blas.h}}
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: {hip: {name: decuda::full_precision_reduction, include: decuda/blas.h}}
  CUBLAS_COMPUTE_16F: {hip: {name: HIPBLAS_COMPUTE_16F, since: "6.0"}}
  CUBLAS_COMPUTE_16F_PEDANTIC: {hip: {name: HIPBLAS_COMPUTE_16F_PEDANTIC, since: "6.0"}}
  CUBLAS_COMPUTE_32F: {hip: {name: HIPBLAS_COMPUTE_32F, since: "6.0"}}
  CUBLAS_COMPUTE_32F_PEDANTIC: {hip: {name: HIPBLAS_COMPUTE_32F_PEDANTIC, since: "6.0"}}
  CUBLAS_COMPUTE_32F_FAST_16F: {hip: {name: HIPBLAS_COMPUTE_32F_FAST_16F, since: "6.0"}}
  CUBLAS_COMPUTE_32F_FAST_16BF: {hip: {name: HIPBLAS_COMPUTE_32F_FAST_16BF, since: "6.0"}}
  CUBLAS_COMPUTE_32F_FAST_TF32: {hip: {name: HIPBLAS_COMPUTE_32F_FAST_TF32, since: "6.0"}}
  CUBLAS_COMPUTE_64F: {hip: {name: HIPBLAS_COMPUTE_64F, since: "6.0"}}
  CUBLAS_COMPUTE_64F_PEDANTIC: {hip: {name: HIPBLAS_COMPUTE_64F_PEDANTIC, since: "6.0"}}
  CUBLAS_COMPUTE_32I: {hip: {name: HIPBLAS_COMPUTE_32I, since: "6.0"}}
  CUBLAS_COMPUTE_32I_PEDANTIC: {hip: {name: HIPBLAS_COMPUTE_32I_PEDANTIC, since: "6.0"}}
  CUBLAS_STATUS_LICENSE_ERROR: {hip: HIPBLAS_STATUS_UNKNOWN}
  CUBLAS_GEMM_DFALT: {hip: HIPBLAS_GEMM_DEFAULT}
  CUBLAS_GEMM_DEFAULT_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT}
  CUBLAS_GEMM_DFALT_TENSOR_OP: {hip: HIPBLAS_GEMM_DEFAULT}

functions:
  cublasAxpyEx: {hip: {name: hipblasAxpyEx, since: "6.0"}}
  cublasAxpyEx_64: {hip: {name: hipblasAxpyEx_64, since: "6.2"}}
  cublasCaxpy: {hip: hipblasCaxpy}
  cublasCaxpy_64: {hip: {name: hipblasCaxpy_64, since: "6.1"}}
  cublasCaxpy_v2: {hip: hipblasCaxpy}
  cublasCcopy: {hip: hipblasCcopy}
  cublasCcopy_64: {hip: {name: hipblasCcopy_64, since: "6.1"}}
  cublasCcopy_v2: {hip: hipblasCcopy}
  cublasCdgmm: {hip: hipblasCdgmm}
  cublasCdotc: {hip: hipblasCdotc}
  cublasCdotc_64: {hip: {name: hipblasCdotc_64, since: "6.1"}}
  cublasCdotc_v2: {hip: hipblasCdotc}
  cublasCdotu: {hip: hipblasCdotu}
  cublasCdotu_64: {hip: {name: hipblasCdotu_64, since: "6.1"}}
  cublasCdotu_v2: {hip: hipblasCdotu}
  cublasCgbmv: {hip: hipblasCgbmv}
  cublasCgbmv_64: {hip: {name: hipblasCgbmv_64, since: "6.2"}}
  cublasCgbmv_v2: {hip: hipblasCgbmv}
  cublasCgeam: {hip: hipblasCgeam}
  cublasCgelsBatched: {hip: {name: hipblasCgelsBatched, since: "5.4"}}
  cublasCgemm: {hip: hipblasCgemm}
  cublasCgemm3m: {hip: hipblasCgemm}
  cublasCgemmBatched: {hip: hipblasCgemmBatched}
  cublasCgemmStridedBatched: {hip: hipblasCgemmStridedBatched}
  cublasCgemm_v2: {hip: hipblasCgemm}
  cublasCgemv: {hip: hipblasCgemv}
  cublasCgemvBatched: {hip: hipblasCgemvBatched}
  cublasCgemvBatched_64: {hip: {name: hipblasCgemvBatched_64, since: "6.2"}}
  cublasCgemvStridedBatched: {hip: hipblasCgemvStridedBatched}
  cublasCgemvStridedBatched_64: {hip: {name: hipblasCgemvStridedBatched_64, since: "6.2"}}
  cublasCgemv_64: {hip: {name: hipblasCgemv_64, since: "6.2"}}
  cublasCgemv_v2: {hip: hipblasCgemv}
  cublasCgeqrfBatched: {hip: hipblasCgeqrfBatched}
  cublasCgerc: {hip: hipblasCgerc}
  cublasCgerc_64: {hip: {name: hipblasCgerc_64, since: "6.2"}}
  cublasCgerc_v2: {hip: hipblasCgerc}
  cublasCgeru: {hip: hipblasCgeru}
  cublasCgeru_64: {hip: {name: hipblasCgeru_64, since: "6.2"}}
  cublasCgeru_v2: {hip: hipblasCgeru}
  cublasCgetrfBatched: {hip: hipblasCgetrfBatched}
  cublasCgetriBatched: {hip: {call: "hipblasCgetriBatched($0, $1, (hipComplex **)($2), $3, (int *)($4), $5...)"}}
  cublasCgetrsBatched: {hip: {call: "hipblasCgetrsBatched($0, $1, $2, $3, (hipComplex **)($4), $5...)"}}
  cublasChbmv: {hip: hipblasChbmv}
  cublasChbmv_64: {hip: {name: hipblasChbmv_64, since: "6.2"}}
  cublasChbmv_v2: {hip: hipblasChbmv}
  cublasChemm: {hip: hipblasChemm}
  cublasChemm_v2: {hip: hipblasChemm}
  cublasChemv: {hip: hipblasChemv}
  cublasChemv_64: {hip: {name: hipblasChemv_64, since: "6.2"}}
  cublasChemv_v2: {hip: hipblasChemv}
  cublasCher: {hip: hipblasCher}
  cublasCher2: {hip: hipblasCher2}
  cublasCher2_64: {hip: {name: hipblasCher2_64, since: "6.2"}}
  cublasCher2_v2: {hip: hipblasCher2}
  cublasCher2k: {hip: hipblasCher2k}
  cublasCher2k_v2: {hip: hipblasCher2k}
  cublasCher_64: {hip: {name: hipblasCher_64, since: "6.2"}}
  cublasCher_v2: {hip: hipblasCher}
  cublasCherk: {hip: hipblasCherk}
  cublasCherk_v2: {hip: hipblasCherk}
  cublasCherkx: {hip: hipblasCherkx}
  cublasChpmv: {hip: hipblasChpmv}
  cublasChpmv_64: {hip: {name: hipblasChpmv_64, since: "6.2"}}
  cublasChpmv_v2: {hip: hipblasChpmv}
  cublasChpr: {hip: hipblasChpr}
  cublasChpr2: {hip: hipblasChpr2}
  cublasChpr2_64: {hip: {name: hipblasChpr2_64, since: "6.2"}}
  cublasChpr2_v2: {hip: hipblasChpr2}
  cublasChpr_64: {hip: {name: hipblasChpr_64, since: "6.2"}}
  cublasChpr_v2: {hip: hipblasChpr}
  cublasCreate: {hip: hipblasCreate}
  cublasCreate_v2: {hip: hipblasCreate}
  cublasCrot: {hip: hipblasCrot}
  cublasCrot_64: {hip: {name: hipblasCrot_64, since: "6.1"}}
  cublasCrot_v2: {hip: hipblasCrot}
  cublasCrotg: {hip: hipblasCrotg}
  cublasCrotg_v2: {hip: hipblasCrotg}
  cublasCscal: {hip: hipblasCscal}
  cublasCscal_64: {hip: {name: hipblasCscal_64, since: "6.1"}}
  cublasCscal_v2: {hip: hipblasCscal}
  cublasCsrot: {hip: hipblasCsrot}
  cublasCsrot_64: {hip: {name: hipblasCsrot_64, since: "6.1"}}
  cublasCsrot_v2: {hip: hipblasCsrot}
  cublasCsscal: {hip: hipblasCsscal}
  cublasCsscal_64: {hip: {name: hipblasCsscal_64, since: "6.1"}}
  cublasCsscal_v2: {hip: hipblasCsscal}
  cublasCswap: {hip: hipblasCswap}
  cublasCswap_64: {hip: {name: hipblasCswap_64, since: "6.1"}}
  cublasCswap_v2: {hip: hipblasCswap}
  cublasCsymm: {hip: hipblasCsymm}
  cublasCsymm_v2: {hip: hipblasCsymm}
  cublasCsymv: {hip: hipblasCsymv}
  cublasCsymv_64: {hip: {name: hipblasCsymv_64, since: "6.2"}}
  cublasCsymv_v2: {hip: hipblasCsymv}
  cublasCsyr: {hip: hipblasCsyr}
  cublasCsyr2: {hip: hipblasCsyr2}
  cublasCsyr2_64: {hip: {name: hipblasCsyr2_64, since: "6.2"}}
  cublasCsyr2_v2: {hip: hipblasCsyr2}
  cublasCsyr2k: {hip: hipblasCsyr2k}
  cublasCsyr2k_v2: {hip: hipblasCsyr2k}
  cublasCsyr_64: {hip: {name: hipblasCsyr_64, since: "6.2"}}
  cublasCsyr_v2: {hip: hipblasCsyr}
  cublasCsyrk: {hip: hipblasCsyrk}
  cublasCsyrk_v2: {hip: hipblasCsyrk}
  cublasCsyrkx: {hip: hipblasCsyrkx}
  cublasCtbmv: {hip: hipblasCtbmv}
  cublasCtbmv_64: {hip: {name: hipblasCtbmv_64, since: "6.2"}}
  cublasCtbmv_v2: {hip: hipblasCtbmv}
  cublasCtbsv: {hip: hipblasCtbsv}
  cublasCtbsv_64: {hip: {name: hipblasCtbsv_64, since: "6.2"}}
  cublasCtbsv_v2: {hip: hipblasCtbsv}
  cublasCtpmv: {hip: hipblasCtpmv}
  cublasCtpmv_64: {hip: {name: hipblasCtpmv_64, since: "6.2"}}
  cublasCtpmv_v2: {hip: hipblasCtpmv}
  cublasCtpsv: {hip: hipblasCtpsv}
  cublasCtpsv_64: {hip: {name: hipblasCtpsv_64, since: "6.2"}}
  cublasCtpsv_v2: {hip: hipblasCtpsv}
  cublasCtrmm: {hip: {name: hipblasCtrmm, since: "6.0"}}
  cublasCtrmm_v2: {hip: {name: hipblasCtrmm, since: "6.0"}}
  cublasCtrmv: {hip: hipblasCtrmv}
  cublasCtrmv_64: {hip: {name: hipblasCtrmv_64, since: "6.2"}}
  cublasCtrmv_v2: {hip: hipblasCtrmv}
  cublasCtrsm: {hip: {name: hipblasCtrsm, since: "5.6"}}
  cublasCtrsmBatched: {hip: {name: hipblasCtrsmBatched, since: "5.6"}}
  cublasCtrsm_v2: {hip: {name: hipblasCtrsm, since: "5.6"}}
  cublasCtrsv: {hip: hipblasCtrsv}
  cublasCtrsv_64: {hip: {name: hipblasCtrsv_64, since: "6.2"}}
  cublasCtrsv_v2: {hip: hipblasCtrsv}
  cublasDasum: {hip: hipblasDasum}
  cublasDasum_64: {hip: {name: hipblasDasum_64, since: "6.1"}}
  cublasDasum_v2: {hip: hipblasDasum}
  cublasDaxpy: {hip: hipblasDaxpy}
  cublasDaxpy_64: {hip: {name: hipblasDaxpy_64, since: "6.1"}}
  cublasDaxpy_v2: {hip: hipblasDaxpy}
  cublasDcopy: {hip: hipblasDcopy}
  cublasDcopy_64: {hip: {name: hipblasDcopy_64, since: "6.1"}}
  cublasDcopy_v2: {hip: hipblasDcopy}
  cublasDdgmm: {hip: hipblasDdgmm}
  cublasDdot: {hip: hipblasDdot}
  cublasDdot_64: {hip: {name: hipblasDdot_64, since: "6.1"}}
  cublasDdot_v2: {hip: hipblasDdot}
  cublasDestroy: {hip: hipblasDestroy}
  cublasDestroy_v2: {hip: hipblasDestroy}
  cublasDgbmv: {hip: hipblasDgbmv}
  cublasDgbmv_64: {hip: {name: hipblasDgbmv_64, since: "6.2"}}
  cublasDgbmv_v2: {hip: hipblasDgbmv}
  cublasDgeam: {hip: hipblasDgeam}
  cublasDgelsBatched: {hip: {name: hipblasDgelsBatched, since: "5.4"}}
  cublasDgemm: {hip: hipblasDgemm}
  cublasDgemmBatched: {hip: hipblasDgemmBatched}
  cublasDgemmStridedBatched: {hip: hipblasDgemmStridedBatched}
  cublasDgemm_v2: {hip: hipblasDgemm}
  cublasDgemv: {hip: hipblasDgemv}
  cublasDgemvBatched: {hip: hipblasDgemvBatched}
  cublasDgemvBatched_64: {hip: {name: hipblasDgemvBatched_64, since: "6.2"}}
  cublasDgemvStridedBatched: {hip: hipblasDgemvStridedBatched}
  cublasDgemvStridedBatched_64: {hip: {name: hipblasDgemvStridedBatched_64, since: "6.2"}}
  cublasDgemv_64: {hip: {name: hipblasDgemv_64, since: "6.2"}}
  cublasDgemv_v2: {hip: hipblasDgemv}
  cublasDgeqrfBatched: {hip: hipblasDgeqrfBatched}
  cublasDger: {hip: hipblasDger}
  cublasDger_64: {hip: {name: hipblasDger_64, since: "6.2"}}
  cublasDger_v2: {hip: hipblasDger}
  cublasDgetrfBatched: {hip: hipblasDgetrfBatched}
  cublasDgetriBatched: {hip: {call: "hipblasDgetriBatched($0, $1, (double **)($2), $3, (int *)($4), $5...)"}}
  cublasDgetrsBatched: {hip: {call: "hipblasDgetrsBatched($0, $1, $2, $3, (double **)($4), $5...)"}}
  cublasDnrm2: {hip: hipblasDnrm2}
  cublasDnrm2_64: {hip: {name: hipblasDnrm2_64, since: "6.1"}}
  cublasDnrm2_v2: {hip: hipblasDnrm2}
  cublasDotEx: {hip: {name: hipblasDotEx, since: "6.0"}}
  cublasDotEx_64: {hip: {name: hipblasDotEx_64, since: "6.2"}}
  cublasDotcEx: {hip: {name: hipblasDotcEx, since: "6.0"}}
  cublasDotcEx_64: {hip: {name: hipblasDotcEx_64, since: "6.2"}}
  cublasDrot: {hip: hipblasDrot}
  cublasDrot_64: {hip: {name: hipblasDrot_64, since: "6.1"}}
  cublasDrot_v2: {hip: hipblasDrot}
  cublasDrotg: {hip: hipblasDrotg}
  cublasDrotg_v2: {hip: hipblasDrotg}
  cublasDrotm: {hip: hipblasDrotm}
  cublasDrotm_64: {hip: {name: hipblasDrotm_64, since: "6.1"}}
  cublasDrotm_v2: {hip: hipblasDrotm}
  cublasDrotmg: {hip: hipblasDrotmg}
  cublasDrotmg_v2: {hip: hipblasDrotmg}
  cublasDsbmv: {hip: hipblasDsbmv}
  cublasDsbmv_64: {hip: {name: hipblasDsbmv_64, since: "6.2"}}
  cublasDsbmv_v2: {hip: hipblasDsbmv}
  cublasDscal: {hip: hipblasDscal}
  cublasDscal_64: {hip: {name: hipblasDscal_64, since: "6.1"}}
  cublasDscal_v2: {hip: hipblasDscal}
  cublasDspmv: {hip: hipblasDspmv}
  cublasDspmv_64: {hip: {name: hipblasDspmv_64, since: "6.2"}}
  cublasDspmv_v2: {hip: hipblasDspmv}
  cublasDspr: {hip: hipblasDspr}
  cublasDspr2: {hip: hipblasDspr2}
  cublasDspr2_64: {hip: {name: hipblasDspr2_64, since: "6.2"}}
  cublasDspr2_v2: {hip: hipblasDspr2}
  cublasDspr_64: {hip: {name: hipblasDspr_64, since: "6.2"}}
  cublasDspr_v2: {hip: hipblasDspr}
  cublasDswap: {hip: hipblasDswap}
  cublasDswap_64: {hip: {name: hipblasDswap_64, since: "6.1"}}
  cublasDswap_v2: {hip: hipblasDswap}
  cublasDsymm: {hip: hipblasDsymm}
  cublasDsymm_v2: {hip: hipblasDsymm}
  cublasDsymv: {hip: hipblasDsymv}
  cublasDsymv_64: {hip: {name: hipblasDsymv_64, since: "6.2"}}
  cublasDsymv_v2: {hip: hipblasDsymv}
  cublasDsyr: {hip: hipblasDsyr}
  cublasDsyr2: {hip: hipblasDsyr2}
  cublasDsyr2_64: {hip: {name: hipblasDsyr2_64, since: "6.2"}}
  cublasDsyr2_v2: {hip: hipblasDsyr2}
  cublasDsyr2k: {hip: hipblasDsyr2k}
  cublasDsyr2k_v2: {hip: hipblasDsyr2k}
  cublasDsyr_64: {hip: {name: hipblasDsyr_64, since: "6.2"}}
  cublasDsyr_v2: {hip: hipblasDsyr}
  cublasDsyrk: {hip: hipblasDsyrk}
  cublasDsyrk_v2: {hip: hipblasDsyrk}
  cublasDsyrkx: {hip: hipblasDsyrkx}
  cublasDtbmv: {hip: hipblasDtbmv}
  cublasDtbmv_64: {hip: {name: hipblasDtbmv_64, since: "6.2"}}
  cublasDtbmv_v2: {hip: hipblasDtbmv}
  cublasDtbsv: {hip: hipblasDtbsv}
  cublasDtbsv_64: {hip: {name: hipblasDtbsv_64, since: "6.2"}}
  cublasDtbsv_v2: {hip: hipblasDtbsv}
  cublasDtpmv: {hip: hipblasDtpmv}
  cublasDtpmv_64: {hip: {name: hipblasDtpmv_64, since: "6.2"}}
  cublasDtpmv_v2: {hip: hipblasDtpmv}
  cublasDtpsv: {hip: hipblasDtpsv}
  cublasDtpsv_64: {hip: {name: hipblasDtpsv_64, since: "6.2"}}
  cublasDtpsv_v2: {hip: hipblasDtpsv}
  cublasDtrmm: {hip: {name: hipblasDtrmm, since: "6.0"}}
  cublasDtrmm_v2: {hip: {name: hipblasDtrmm, since: "6.0"}}
  cublasDtrmv: {hip: hipblasDtrmv}
  cublasDtrmv_64: {hip: {name: hipblasDtrmv_64, since: "6.2"}}
  cublasDtrmv_v2: {hip: hipblasDtrmv}
  cublasDtrsm: {hip: {name: hipblasDtrsm, since: "5.6"}}
  cublasDtrsmBatched: {hip: {name: hipblasDtrsmBatched, since: "5.6"}}
  cublasDtrsm_v2: {hip: {name: hipblasDtrsm, since: "5.6"}}
  cublasDtrsv: {hip: hipblasDtrsv}
  cublasDtrsv_64: {hip: {name: hipblasDtrsv_64, since: "6.2"}}
  cublasDtrsv_v2: {hip: hipblasDtrsv}
  cublasDzasum: {hip: hipblasDzasum}
  cublasDzasum_64: {hip: {name: hipblasDzasum_64, since: "6.1"}}
  cublasDzasum_v2: {hip: hipblasDzasum}
  cublasDznrm2: {hip: hipblasDznrm2}
  cublasDznrm2_64: {hip: {name: hipblasDznrm2_64, since: "6.1"}}
  cublasDznrm2_v2: {hip: hipblasDznrm2}
  cublasGemmBatchedEx:
    hip:
      call: "hipblasGemmBatchedEx($0, $1, $2, $3, $4, $5, $6, (const void **)($7), $8, $9, (const void **)($10), $11, $12, $13, (void **)($14), $15, $16, $17, decuda::compute_type($18), $19)"
      since: "6.0"
      include: decuda/blas.h
      cases:
        - {when: {arg8: "^CUDA_R_8I$", arg15: "^CUDA_R_32F$"}, name: hipblasGemmBatchedEx, <<: &int8 {caveat: "hipBLAS multiplies 8-bit integers only into 32-bit integers", hint: "Take the result as CUDA_R_32I, and convert it"}}
  cublasGemmEx:
    hip:
      call: "hipblasGemmEx($0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, decuda::compute_type($17), $18)"
      since: "6.0"
      include: decuda/blas.h
      cases:
        - {when: {arg8: "^CUDA_R_8I$", arg15: "^CUDA_R_32F$"}, name: hipblasGemmEx, <<: *int8}
        - {when: {arg17: "^CUBLAS_COMPUTE_[0-9]+[FI]$"}, name: hipblasGemmEx, since: "6.0"}
  cublasGemmStridedBatchedEx:
    hip:
      call: "hipblasGemmStridedBatchedEx($0, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, decuda::compute_type($21), $22)"
      since: "6.0"
      include: decuda/blas.h
      cases:
        - {when: {arg8: "^CUDA_R_8I$", arg17: "^CUDA_R_32F$"}, name: hipblasGemmStridedBatchedEx, <<: *int8}
        - {when: {arg21: "^CUBLAS_COMPUTE_[0-9]+[FI]$"}, name: hipblasGemmStridedBatchedEx, since: "6.0"}
  cublasGetAtomicsMode: {hip: hipblasGetAtomicsMode}
  cublasGetMathMode: {hip: {name: decuda::get_math_mode, include: decuda/blas.h}}
  cublasGetMatrix: {hip: hipblasGetMatrix}
  cublasGetMatrixAsync: {hip: hipblasGetMatrixAsync}
  cublasGetPointerMode: {hip: hipblasGetPointerMode}
  cublasGetPointerMode_v2: {hip: hipblasGetPointerMode}
  cublasGetStatusName: {hip: hipblasStatusToString}
  cublasGetStatusString: {hip: hipblasStatusToString}
  cublasGetStream: {hip: hipblasGetStream}
  cublasGetStream_v2: {hip: hipblasGetStream}
  cublasGetVector: {hip: hipblasGetVector}
  cublasGetVectorAsync: {hip: hipblasGetVectorAsync}
  cublasHgemm: {hip: {name: decuda::half_gemm, include: decuda/half_gemm.h}}
  cublasHgemmBatched: {hip: {name: decuda::half_gemm_batched, include: decuda/half_gemm.h}}
  cublasHgemmStridedBatched: {hip: {name: decuda::half_gemm_strided_batched, include: decuda/half_gemm.h}}
  cublasIcamax: {hip: hipblasIcamax}
  cublasIcamax_64: {hip: {name: hipblasIcamax_64, since: "6.1"}}
  cublasIcamax_v2: {hip: hipblasIcamax}
  cublasIcamin: {hip: hipblasIcamin}
  cublasIcamin_64: {hip: {name: hipblasIcamin_64, since: "6.1"}}
  cublasIcamin_v2: {hip: hipblasIcamin}
  cublasIdamax: {hip: hipblasIdamax}
  cublasIdamax_64: {hip: {name: hipblasIdamax_64, since: "6.1"}}
  cublasIdamax_v2: {hip: hipblasIdamax}
  cublasIdamin: {hip: hipblasIdamin}
  cublasIdamin_64: {hip: {name: hipblasIdamin_64, since: "6.1"}}
  cublasIdamin_v2: {hip: hipblasIdamin}
  cublasIsamax: {hip: hipblasIsamax}
  cublasIsamax_64: {hip: {name: hipblasIsamax_64, since: "6.1"}}
  cublasIsamax_v2: {hip: hipblasIsamax}
  cublasIsamin: {hip: hipblasIsamin}
  cublasIsamin_64: {hip: {name: hipblasIsamin_64, since: "6.1"}}
  cublasIsamin_v2: {hip: hipblasIsamin}
  cublasIzamax: {hip: hipblasIzamax}
  cublasIzamax_64: {hip: {name: hipblasIzamax_64, since: "6.1"}}
  cublasIzamax_v2: {hip: hipblasIzamax}
  cublasIzamin: {hip: hipblasIzamin}
  cublasIzamin_64: {hip: {name: hipblasIzamin_64, since: "6.1"}}
  cublasIzamin_v2: {hip: hipblasIzamin}
  cublasNrm2Ex: {hip: {name: hipblasNrm2Ex, since: "6.0"}}
  cublasNrm2Ex_64: {hip: {name: hipblasNrm2Ex_64, since: "6.2"}}
  cublasRotEx: {hip: {name: hipblasRotEx, since: "6.0"}}
  cublasRotEx_64: {hip: {name: hipblasRotEx_64, since: "6.2"}}
  cublasSasum: {hip: hipblasSasum}
  cublasSasum_64: {hip: {name: hipblasSasum_64, since: "6.1"}}
  cublasSasum_v2: {hip: hipblasSasum}
  cublasSaxpy: {hip: hipblasSaxpy}
  cublasSaxpy_64: {hip: {name: hipblasSaxpy_64, since: "6.1"}}
  cublasSaxpy_v2: {hip: hipblasSaxpy}
  cublasScalEx: {hip: {name: hipblasScalEx, since: "6.0"}}
  cublasScalEx_64: {hip: {name: hipblasScalEx_64, since: "6.2"}}
  cublasScasum: {hip: hipblasScasum}
  cublasScasum_64: {hip: {name: hipblasScasum_64, since: "6.1"}}
  cublasScasum_v2: {hip: hipblasScasum}
  cublasScnrm2: {hip: hipblasScnrm2}
  cublasScnrm2_64: {hip: {name: hipblasScnrm2_64, since: "6.1"}}
  cublasScnrm2_v2: {hip: hipblasScnrm2}
  cublasScopy: {hip: hipblasScopy}
  cublasScopy_64: {hip: {name: hipblasScopy_64, since: "6.1"}}
  cublasScopy_v2: {hip: hipblasScopy}
  cublasSdgmm: {hip: hipblasSdgmm}
  cublasSdot: {hip: hipblasSdot}
  cublasSdot_64: {hip: {name: hipblasSdot_64, since: "6.1"}}
  cublasSdot_v2: {hip: hipblasSdot}
  cublasSetAtomicsMode: {hip: hipblasSetAtomicsMode}
  cublasSetMathMode: {hip: {name: decuda::set_math_mode, include: decuda/blas.h}}
  cublasSetMatrix: {hip: hipblasSetMatrix}
  cublasSetMatrixAsync: {hip: hipblasSetMatrixAsync}
  cublasSetPointerMode: {hip: hipblasSetPointerMode}
  cublasSetPointerMode_v2: {hip: hipblasSetPointerMode}
  cublasSetStream: {hip: hipblasSetStream}
  cublasSetStream_v2: {hip: hipblasSetStream}
  cublasSetVector: {hip: hipblasSetVector}
  cublasSetVectorAsync: {hip: hipblasSetVectorAsync}
  cublasSetWorkspace: {hip: {name: decuda::set_workspace, include: decuda/blas.h}}
  cublasSetWorkspace_v2: {hip: {name: decuda::set_workspace, include: decuda/blas.h}}
  cublasSgbmv: {hip: hipblasSgbmv}
  cublasSgbmv_64: {hip: {name: hipblasSgbmv_64, since: "6.2"}}
  cublasSgbmv_v2: {hip: hipblasSgbmv}
  cublasSgeam: {hip: hipblasSgeam}
  cublasSgelsBatched: {hip: {name: hipblasSgelsBatched, since: "5.4"}}
  cublasSgemm: {hip: hipblasSgemm}
  cublasSgemmBatched: {hip: hipblasSgemmBatched}
  cublasSgemmEx:
    hip:
      call: "hipblasGemmEx($0..., HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)"
      since: "6.0"
      cases:
        - {when: {arg8: "^CUDA_R_8I$"}, name: hipblasGemmEx, <<: *int8}
  cublasSgemmStridedBatched: {hip: hipblasSgemmStridedBatched}
  cublasSgemm_v2: {hip: hipblasSgemm}
  cublasSgemv: {hip: hipblasSgemv}
  cublasSgemvBatched: {hip: hipblasSgemvBatched}
  cublasSgemvBatched_64: {hip: {name: hipblasSgemvBatched_64, since: "6.2"}}
  cublasSgemvStridedBatched: {hip: hipblasSgemvStridedBatched}
  cublasSgemvStridedBatched_64: {hip: {name: hipblasSgemvStridedBatched_64, since: "6.2"}}
  cublasSgemv_64: {hip: {name: hipblasSgemv_64, since: "6.2"}}
  cublasSgemv_v2: {hip: hipblasSgemv}
  cublasSgeqrfBatched: {hip: hipblasSgeqrfBatched}
  cublasSger: {hip: hipblasSger}
  cublasSger_64: {hip: {name: hipblasSger_64, since: "6.2"}}
  cublasSger_v2: {hip: hipblasSger}
  cublasSgetrfBatched: {hip: hipblasSgetrfBatched}
  cublasSgetriBatched: {hip: {call: "hipblasSgetriBatched($0, $1, (float **)($2), $3, (int *)($4), $5...)"}}
  cublasSgetrsBatched: {hip: {call: "hipblasSgetrsBatched($0, $1, $2, $3, (float **)($4), $5...)"}}
  cublasSnrm2: {hip: hipblasSnrm2}
  cublasSnrm2_64: {hip: {name: hipblasSnrm2_64, since: "6.1"}}
  cublasSnrm2_v2: {hip: hipblasSnrm2}
  cublasSrot: {hip: hipblasSrot}
  cublasSrot_64: {hip: {name: hipblasSrot_64, since: "6.1"}}
  cublasSrot_v2: {hip: hipblasSrot}
  cublasSrotg: {hip: hipblasSrotg}
  cublasSrotg_v2: {hip: hipblasSrotg}
  cublasSrotm: {hip: hipblasSrotm}
  cublasSrotm_64: {hip: {name: hipblasSrotm_64, since: "6.1"}}
  cublasSrotm_v2: {hip: hipblasSrotm}
  cublasSrotmg: {hip: hipblasSrotmg}
  cublasSrotmg_v2: {hip: hipblasSrotmg}
  cublasSsbmv: {hip: hipblasSsbmv}
  cublasSsbmv_64: {hip: {name: hipblasSsbmv_64, since: "6.2"}}
  cublasSsbmv_v2: {hip: hipblasSsbmv}
  cublasSscal: {hip: hipblasSscal}
  cublasSscal_64: {hip: {name: hipblasSscal_64, since: "6.1"}}
  cublasSscal_v2: {hip: hipblasSscal}
  cublasSspmv: {hip: hipblasSspmv}
  cublasSspmv_64: {hip: {name: hipblasSspmv_64, since: "6.2"}}
  cublasSspmv_v2: {hip: hipblasSspmv}
  cublasSspr: {hip: hipblasSspr}
  cublasSspr2: {hip: hipblasSspr2}
  cublasSspr2_64: {hip: {name: hipblasSspr2_64, since: "6.2"}}
  cublasSspr2_v2: {hip: hipblasSspr2}
  cublasSspr_64: {hip: {name: hipblasSspr_64, since: "6.2"}}
  cublasSspr_v2: {hip: hipblasSspr}
  cublasSswap: {hip: hipblasSswap}
  cublasSswap_64: {hip: {name: hipblasSswap_64, since: "6.1"}}
  cublasSswap_v2: {hip: hipblasSswap}
  cublasSsymm: {hip: hipblasSsymm}
  cublasSsymm_v2: {hip: hipblasSsymm}
  cublasSsymv: {hip: hipblasSsymv}
  cublasSsymv_64: {hip: {name: hipblasSsymv_64, since: "6.2"}}
  cublasSsymv_v2: {hip: hipblasSsymv}
  cublasSsyr: {hip: hipblasSsyr}
  cublasSsyr2: {hip: hipblasSsyr2}
  cublasSsyr2_64: {hip: {name: hipblasSsyr2_64, since: "6.2"}}
  cublasSsyr2_v2: {hip: hipblasSsyr2}
  cublasSsyr2k: {hip: hipblasSsyr2k}
  cublasSsyr2k_v2: {hip: hipblasSsyr2k}
  cublasSsyr_64: {hip: {name: hipblasSsyr_64, since: "6.2"}}
  cublasSsyr_v2: {hip: hipblasSsyr}
  cublasSsyrk: {hip: hipblasSsyrk}
  cublasSsyrk_v2: {hip: hipblasSsyrk}
  cublasSsyrkx: {hip: hipblasSsyrkx}
  cublasStbmv: {hip: hipblasStbmv}
  cublasStbmv_64: {hip: {name: hipblasStbmv_64, since: "6.2"}}
  cublasStbmv_v2: {hip: hipblasStbmv}
  cublasStbsv: {hip: hipblasStbsv}
  cublasStbsv_64: {hip: {name: hipblasStbsv_64, since: "6.2"}}
  cublasStbsv_v2: {hip: hipblasStbsv}
  cublasStpmv: {hip: hipblasStpmv}
  cublasStpmv_64: {hip: {name: hipblasStpmv_64, since: "6.2"}}
  cublasStpmv_v2: {hip: hipblasStpmv}
  cublasStpsv: {hip: hipblasStpsv}
  cublasStpsv_64: {hip: {name: hipblasStpsv_64, since: "6.2"}}
  cublasStpsv_v2: {hip: hipblasStpsv}
  cublasStrmm: {hip: {name: hipblasStrmm, since: "6.0"}}
  cublasStrmm_v2: {hip: {name: hipblasStrmm, since: "6.0"}}
  cublasStrmv: {hip: hipblasStrmv}
  cublasStrmv_64: {hip: {name: hipblasStrmv_64, since: "6.2"}}
  cublasStrmv_v2: {hip: hipblasStrmv}
  cublasStrsm: {hip: {name: hipblasStrsm, since: "5.6"}}
  cublasStrsmBatched: {hip: {name: hipblasStrsmBatched, since: "5.6"}}
  cublasStrsm_v2: {hip: {name: hipblasStrsm, since: "5.6"}}
  cublasStrsv: {hip: hipblasStrsv}
  cublasStrsv_64: {hip: {name: hipblasStrsv_64, since: "6.2"}}
  cublasStrsv_v2: {hip: hipblasStrsv}
  cublasZaxpy: {hip: hipblasZaxpy}
  cublasZaxpy_64: {hip: {name: hipblasZaxpy_64, since: "6.1"}}
  cublasZaxpy_v2: {hip: hipblasZaxpy}
  cublasZcopy: {hip: hipblasZcopy}
  cublasZcopy_64: {hip: {name: hipblasZcopy_64, since: "6.1"}}
  cublasZcopy_v2: {hip: hipblasZcopy}
  cublasZdgmm: {hip: hipblasZdgmm}
  cublasZdotc: {hip: hipblasZdotc}
  cublasZdotc_64: {hip: {name: hipblasZdotc_64, since: "6.1"}}
  cublasZdotc_v2: {hip: hipblasZdotc}
  cublasZdotu: {hip: hipblasZdotu}
  cublasZdotu_64: {hip: {name: hipblasZdotu_64, since: "6.1"}}
  cublasZdotu_v2: {hip: hipblasZdotu}
  cublasZdrot: {hip: hipblasZdrot}
  cublasZdrot_64: {hip: {name: hipblasZdrot_64, since: "6.1"}}
  cublasZdrot_v2: {hip: hipblasZdrot}
  cublasZdscal: {hip: hipblasZdscal}
  cublasZdscal_64: {hip: {name: hipblasZdscal_64, since: "6.1"}}
  cublasZdscal_v2: {hip: hipblasZdscal}
  cublasZgbmv: {hip: hipblasZgbmv}
  cublasZgbmv_64: {hip: {name: hipblasZgbmv_64, since: "6.2"}}
  cublasZgbmv_v2: {hip: hipblasZgbmv}
  cublasZgeam: {hip: hipblasZgeam}
  cublasZgelsBatched: {hip: {name: hipblasZgelsBatched, since: "5.4"}}
  cublasZgemm: {hip: hipblasZgemm}
  cublasZgemm3m: {hip: hipblasZgemm}
  cublasZgemmBatched: {hip: hipblasZgemmBatched}
  cublasZgemmStridedBatched: {hip: hipblasZgemmStridedBatched}
  cublasZgemm_v2: {hip: hipblasZgemm}
  cublasZgemv: {hip: hipblasZgemv}
  cublasZgemvBatched: {hip: hipblasZgemvBatched}
  cublasZgemvBatched_64: {hip: {name: hipblasZgemvBatched_64, since: "6.2"}}
  cublasZgemvStridedBatched: {hip: hipblasZgemvStridedBatched}
  cublasZgemvStridedBatched_64: {hip: {name: hipblasZgemvStridedBatched_64, since: "6.2"}}
  cublasZgemv_64: {hip: {name: hipblasZgemv_64, since: "6.2"}}
  cublasZgemv_v2: {hip: hipblasZgemv}
  cublasZgeqrfBatched: {hip: hipblasZgeqrfBatched}
  cublasZgerc: {hip: hipblasZgerc}
  cublasZgerc_64: {hip: {name: hipblasZgerc_64, since: "6.2"}}
  cublasZgerc_v2: {hip: hipblasZgerc}
  cublasZgeru: {hip: hipblasZgeru}
  cublasZgeru_64: {hip: {name: hipblasZgeru_64, since: "6.2"}}
  cublasZgeru_v2: {hip: hipblasZgeru}
  cublasZgetrfBatched: {hip: hipblasZgetrfBatched}
  cublasZgetriBatched: {hip: {call: "hipblasZgetriBatched($0, $1, (hipDoubleComplex **)($2), $3, (int *)($4), $5...)"}}
  cublasZgetrsBatched: {hip: {call: "hipblasZgetrsBatched($0, $1, $2, $3, (hipDoubleComplex **)($4), $5...)"}}
  cublasZhbmv: {hip: hipblasZhbmv}
  cublasZhbmv_64: {hip: {name: hipblasZhbmv_64, since: "6.2"}}
  cublasZhbmv_v2: {hip: hipblasZhbmv}
  cublasZhemm: {hip: hipblasZhemm}
  cublasZhemm_v2: {hip: hipblasZhemm}
  cublasZhemv: {hip: hipblasZhemv}
  cublasZhemv_64: {hip: {name: hipblasZhemv_64, since: "6.2"}}
  cublasZhemv_v2: {hip: hipblasZhemv}
  cublasZher: {hip: hipblasZher}
  cublasZher2: {hip: hipblasZher2}
  cublasZher2_64: {hip: {name: hipblasZher2_64, since: "6.2"}}
  cublasZher2_v2: {hip: hipblasZher2}
  cublasZher2k: {hip: hipblasZher2k}
  cublasZher2k_v2: {hip: hipblasZher2k}
  cublasZher_64: {hip: {name: hipblasZher_64, since: "6.2"}}
  cublasZher_v2: {hip: hipblasZher}
  cublasZherk: {hip: hipblasZherk}
  cublasZherk_v2: {hip: hipblasZherk}
  cublasZherkx: {hip: hipblasZherkx}
  cublasZhpmv: {hip: hipblasZhpmv}
  cublasZhpmv_64: {hip: {name: hipblasZhpmv_64, since: "6.2"}}
  cublasZhpmv_v2: {hip: hipblasZhpmv}
  cublasZhpr: {hip: hipblasZhpr}
  cublasZhpr2: {hip: hipblasZhpr2}
  cublasZhpr2_64: {hip: {name: hipblasZhpr2_64, since: "6.2"}}
  cublasZhpr2_v2: {hip: hipblasZhpr2}
  cublasZhpr_64: {hip: {name: hipblasZhpr_64, since: "6.2"}}
  cublasZhpr_v2: {hip: hipblasZhpr}
  cublasZrot: {hip: hipblasZrot}
  cublasZrot_64: {hip: {name: hipblasZrot_64, since: "6.1"}}
  cublasZrot_v2: {hip: hipblasZrot}
  cublasZrotg: {hip: hipblasZrotg}
  cublasZrotg_v2: {hip: hipblasZrotg}
  cublasZscal: {hip: hipblasZscal}
  cublasZscal_64: {hip: {name: hipblasZscal_64, since: "6.1"}}
  cublasZscal_v2: {hip: hipblasZscal}
  cublasZswap: {hip: hipblasZswap}
  cublasZswap_64: {hip: {name: hipblasZswap_64, since: "6.1"}}
  cublasZswap_v2: {hip: hipblasZswap}
  cublasZsymm: {hip: hipblasZsymm}
  cublasZsymm_v2: {hip: hipblasZsymm}
  cublasZsymv: {hip: hipblasZsymv}
  cublasZsymv_64: {hip: {name: hipblasZsymv_64, since: "6.2"}}
  cublasZsymv_v2: {hip: hipblasZsymv}
  cublasZsyr: {hip: hipblasZsyr}
  cublasZsyr2: {hip: hipblasZsyr2}
  cublasZsyr2_64: {hip: {name: hipblasZsyr2_64, since: "6.2"}}
  cublasZsyr2_v2: {hip: hipblasZsyr2}
  cublasZsyr2k: {hip: hipblasZsyr2k}
  cublasZsyr2k_v2: {hip: hipblasZsyr2k}
  cublasZsyr_64: {hip: {name: hipblasZsyr_64, since: "6.2"}}
  cublasZsyr_v2: {hip: hipblasZsyr}
  cublasZsyrk: {hip: hipblasZsyrk}
  cublasZsyrk_v2: {hip: hipblasZsyrk}
  cublasZsyrkx: {hip: hipblasZsyrkx}
  cublasZtbmv: {hip: hipblasZtbmv}
  cublasZtbmv_64: {hip: {name: hipblasZtbmv_64, since: "6.2"}}
  cublasZtbmv_v2: {hip: hipblasZtbmv}
  cublasZtbsv: {hip: hipblasZtbsv}
  cublasZtbsv_64: {hip: {name: hipblasZtbsv_64, since: "6.2"}}
  cublasZtbsv_v2: {hip: hipblasZtbsv}
  cublasZtpmv: {hip: hipblasZtpmv}
  cublasZtpmv_64: {hip: {name: hipblasZtpmv_64, since: "6.2"}}
  cublasZtpmv_v2: {hip: hipblasZtpmv}
  cublasZtpsv: {hip: hipblasZtpsv}
  cublasZtpsv_64: {hip: {name: hipblasZtpsv_64, since: "6.2"}}
  cublasZtpsv_v2: {hip: hipblasZtpsv}
  cublasZtrmm: {hip: {name: hipblasZtrmm, since: "6.0"}}
  cublasZtrmm_v2: {hip: {name: hipblasZtrmm, since: "6.0"}}
  cublasZtrmv: {hip: hipblasZtrmv}
  cublasZtrmv_64: {hip: {name: hipblasZtrmv_64, since: "6.2"}}
  cublasZtrmv_v2: {hip: hipblasZtrmv}
  cublasZtrsm: {hip: {name: hipblasZtrsm, since: "5.6"}}
  cublasZtrsmBatched: {hip: {name: hipblasZtrsmBatched, since: "5.6"}}
  cublasZtrsm_v2: {hip: {name: hipblasZtrsm, since: "5.6"}}
  cublasZtrsv: {hip: hipblasZtrsv}
  cublasZtrsv_64: {hip: {name: hipblasZtrsv_64, since: "6.2"}}
  cublasZtrsv_v2: {hip: hipblasZtrsv}
