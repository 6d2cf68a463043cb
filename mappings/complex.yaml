# Complex numbers.
schema: 1
family: complex
headers:
  cuComplex.h: {hip: hip/hip_complex.h}
types:
  cuComplex: {hip: hipComplex, members: [x, y]}
  cuFloatComplex: {hip: hipFloatComplex, members: [x, y]}
  cuDoubleComplex: {hip: hipDoubleComplex, members: [x, y]}
functions:
  make_cuComplex: {hip: make_hipComplex}
  make_cuFloatComplex: {hip: make_hipFloatComplex}
  make_cuDoubleComplex: {hip: make_hipDoubleComplex}
  cuCadd: {hip: hipCadd}
  cuCaddf: {hip: hipCaddf}
  cuCfma: {hip: hipCfma}
  cuCfmaf: {hip: hipCfmaf}
  cuCimag: {hip: hipCimag}
  cuCimagf: {hip: hipCimagf}
  cuCmul: {hip: hipCmul}
  cuCmulf: {hip: hipCmulf}
  cuConj: {hip: hipConj}
  cuConjf: {hip: hipConjf}
  cuCreal: {hip: hipCreal}
  cuCrealf: {hip: hipCrealf}
  cuCsub: {hip: hipCsub}
  cuCsubf: {hip: hipCsubf}
  cuComplexDoubleToFloat: {hip: hipComplexDoubleToFloat}
  cuComplexFloatToDouble: {hip: hipComplexFloatToDouble}

  # HIP squares the parts without scaling them, which overflows and underflows.
  cuCabs: {hip: {name: decuda::complex_abs, include: decuda/complex_numbers.h}}
  cuCabsf: {hip: {name: decuda::complex_abs, include: decuda/complex_numbers.h}}
  cuCdiv: {hip: {name: decuda::complex_div, include: decuda/complex_numbers.h}}
  cuCdivf: {hip: {name: decuda::complex_div, include: decuda/complex_numbers.h}}
