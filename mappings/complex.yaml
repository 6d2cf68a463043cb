# Complex numbers.
schema: 1
family: complex
headers:
  cuComplex.h: {hip: hip/hip_complex.h, sycl: ""}
types:
  cuComplex:
    hip: hipComplex
    sycl: {name: decuda::float2, include: decuda/vectors.h}
    members: [x, y]
  cuFloatComplex:
    hip: hipFloatComplex
    sycl: {name: decuda::float2, include: decuda/vectors.h}
    members: [x, y]
  cuDoubleComplex:
    hip: hipDoubleComplex
    sycl: {name: decuda::double2, include: decuda/vectors.h}
    members: [x, y]
functions:
  make_cuComplex:
    hip: make_hipComplex
    sycl: {name: decuda::make_float2, include: decuda/vectors.h}
  make_cuFloatComplex:
    hip: make_hipFloatComplex
    sycl: {name: decuda::make_float2, include: decuda/vectors.h}
  make_cuDoubleComplex:
    hip: make_hipDoubleComplex
    sycl: {name: decuda::make_double2, include: decuda/vectors.h}
  cuCadd: {hip: hipCadd, sycl: {name: decuda::complex_add, include: decuda/complex_numbers.h}}
  cuCaddf: {hip: hipCaddf, sycl: {name: decuda::complex_add, include: decuda/complex_numbers.h}}
  cuCfma: {hip: hipCfma, sycl: {name: decuda::complex_fma, include: decuda/complex_numbers.h}}
  cuCfmaf: {hip: hipCfmaf, sycl: {name: decuda::complex_fma, include: decuda/complex_numbers.h}}
  cuCimag: {hip: hipCimag, sycl: {name: decuda::complex_imag, include: decuda/complex_numbers.h}}
  cuCimagf: {hip: hipCimagf, sycl: {name: decuda::complex_imag, include: decuda/complex_numbers.h}}
  cuCmul: {hip: hipCmul, sycl: {name: decuda::complex_mul, include: decuda/complex_numbers.h}}
  cuCmulf: {hip: hipCmulf, sycl: {name: decuda::complex_mul, include: decuda/complex_numbers.h}}
  cuConj: {hip: hipConj, sycl: {name: decuda::complex_conj, include: decuda/complex_numbers.h}}
  cuConjf: {hip: hipConjf, sycl: {name: decuda::complex_conj, include: decuda/complex_numbers.h}}
  cuCreal: {hip: hipCreal, sycl: {name: decuda::complex_real, include: decuda/complex_numbers.h}}
  cuCrealf: {hip: hipCrealf, sycl: {name: decuda::complex_real, include: decuda/complex_numbers.h}}
  cuCsub: {hip: hipCsub, sycl: {name: decuda::complex_sub, include: decuda/complex_numbers.h}}
  cuCsubf: {hip: hipCsubf, sycl: {name: decuda::complex_sub, include: decuda/complex_numbers.h}}
  cuComplexDoubleToFloat:
    hip: hipComplexDoubleToFloat
    sycl: {name: decuda::complex_to_float, include: decuda/complex_numbers.h}
  cuComplexFloatToDouble:
    hip: hipComplexFloatToDouble
    sycl: {name: decuda::complex_to_double, include: decuda/complex_numbers.h}

  # HIP squares the parts without scaling them, which overflows and underflows.
  cuCabs:
    hip: {name: decuda::complex_abs, include: decuda/complex_numbers.h}
    sycl: {name: decuda::complex_abs, include: decuda/complex_numbers.h}
  cuCabsf:
    hip: {name: decuda::complex_abs, include: decuda/complex_numbers.h}
    sycl: {name: decuda::complex_abs, include: decuda/complex_numbers.h}
  cuCdiv:
    hip: {name: decuda::complex_div, include: decuda/complex_numbers.h}
    sycl: {name: decuda::complex_div, include: decuda/complex_numbers.h}
  cuCdivf:
    hip: {name: decuda::complex_div, include: decuda/complex_numbers.h}
    sycl: {name: decuda::complex_div, include: decuda/complex_numbers.h}
