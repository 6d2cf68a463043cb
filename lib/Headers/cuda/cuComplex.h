// Complex numbers in single and double precision.
#pragma once

#include "vector_types.h"
#include <math.h>

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define __DECUDA_COMPLEX(COMPLEX, REAL, SUFFIX)                                \
  __host__ __device__ COMPLEX make_##COMPLEX(REAL, REAL);                      \
  __host__ __device__ REAL cuCreal##SUFFIX(COMPLEX);                           \
  __host__ __device__ REAL cuCimag##SUFFIX(COMPLEX);                           \
  __host__ __device__ REAL cuCabs##SUFFIX(COMPLEX);                            \
  __host__ __device__ COMPLEX cuConj##SUFFIX(COMPLEX);                         \
  __host__ __device__ COMPLEX cuCadd##SUFFIX(COMPLEX, COMPLEX);                \
  __host__ __device__ COMPLEX cuCsub##SUFFIX(COMPLEX, COMPLEX);                \
  __host__ __device__ COMPLEX cuCmul##SUFFIX(COMPLEX, COMPLEX);                \
  __host__ __device__ COMPLEX cuCdiv##SUFFIX(COMPLEX, COMPLEX);                \
  __host__ __device__ COMPLEX cuCfma##SUFFIX(COMPLEX, COMPLEX, COMPLEX);

__DECUDA_COMPLEX(cuFloatComplex, float, f)
__DECUDA_COMPLEX(cuDoubleComplex, double, )

#undef __DECUDA_COMPLEX

__host__ __device__ cuComplex make_cuComplex(float, float);
__host__ __device__ cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex);
__host__ __device__ cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex);
