// What hipSPARSE lacks in ROCm 5, or has renamed since.
#pragma once

// A build that turns off the code which uses it needs no hipSPARSE.
#if __has_include(<hipsparse/hipsparse.h>)
#include <hipsparse/hipsparse.h>

namespace decuda {

constexpr hipsparseOrder_t column_major = hipsparseOrder_t(1);

inline const char *sparse_status_name(hipsparseStatus_t status) {
  switch (status) {
#define DECUDA_STATUS(name)                                                    \
  case HIPSPARSE_STATUS_##name:                                                \
    return "HIPSPARSE_STATUS_" #name
    DECUDA_STATUS(SUCCESS);
    DECUDA_STATUS(NOT_INITIALIZED);
    DECUDA_STATUS(ALLOC_FAILED);
    DECUDA_STATUS(INVALID_VALUE);
    DECUDA_STATUS(ARCH_MISMATCH);
    DECUDA_STATUS(MAPPING_ERROR);
    DECUDA_STATUS(EXECUTION_FAILED);
    DECUDA_STATUS(INTERNAL_ERROR);
    DECUDA_STATUS(MATRIX_TYPE_NOT_SUPPORTED);
    DECUDA_STATUS(ZERO_PIVOT);
    DECUDA_STATUS(NOT_SUPPORTED);
    DECUDA_STATUS(INSUFFICIENT_RESOURCES);
#undef DECUDA_STATUS
  }
  return "unrecognized error code";
}

} // namespace decuda

#endif
