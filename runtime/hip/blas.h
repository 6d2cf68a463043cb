// What cuBLAS may do faster on tensor cores, hipBLAS does at full precision.
// It refuses to be asked, so the wish is dropped here.
#pragma once

// A build that turns off the code which uses it needs no hipBLAS.
#if __has_include(<hipblas/hipblas.h>)
#include <hip/library_types.h>
#include <hipblas/hipblas.h>

namespace decuda {

enum math_mode {
  default_math = 0,
  tensor_op_math = 1,
  pedantic_math = 2,
  tf32_tensor_op_math = 3,
  full_precision_reduction = 16,
};

inline hipblasStatus_t set_math_mode(hipblasHandle_t, math_mode) {
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t get_math_mode(hipblasHandle_t, math_mode *mode) {
  *mode = default_math;
  return HIPBLAS_STATUS_SUCCESS;
}

// hipBLAS allocates its own.
inline hipblasStatus_t set_workspace(hipblasHandle_t, void *, size_t) {
  return HIPBLAS_STATUS_SUCCESS;
}

#if hipblasVersionMajor >= 2
inline hipblasComputeType_t compute_type(hipblasComputeType_t wanted) {
  switch (wanted) {
  case HIPBLAS_COMPUTE_16F:
  case HIPBLAS_COMPUTE_16F_PEDANTIC:
    return HIPBLAS_COMPUTE_16F;
  case HIPBLAS_COMPUTE_64F:
  case HIPBLAS_COMPUTE_64F_PEDANTIC:
    return HIPBLAS_COMPUTE_64F;
  case HIPBLAS_COMPUTE_32I:
  case HIPBLAS_COMPUTE_32I_PEDANTIC:
    return HIPBLAS_COMPUTE_32I;
  default:
    return HIPBLAS_COMPUTE_32F;
  }
}

// Before CUDA 11, a data type said how to compute.
inline hipblasComputeType_t compute_type(hipDataType wanted) {
  switch (wanted) {
  case HIP_R_16F:
    return HIPBLAS_COMPUTE_16F;
  case HIP_R_64F:
  case HIP_C_64F:
    return HIPBLAS_COMPUTE_64F;
  case HIP_R_32I:
    return HIPBLAS_COMPUTE_32I;
  default:
    return HIPBLAS_COMPUTE_32F;
  }
}
#endif

} // namespace decuda

#endif
