# Complex numbers.
schema: 1
family: complex
defaults:
  source: math/complex.cuh
headers:
  cuComplex.h: {hip: hip/hip_complex.h, sycl+opencl+rust: ""}
types:
  cuComplex:
    hip: hipComplex
    sycl+opencl: {name: decuda::float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: float2}]}
    rust: decuda::vector::Float2
    members: [x, y]
  cuFloatComplex:
    hip: hipFloatComplex
    sycl+opencl: {name: decuda::float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: float2}]}
    rust: decuda::vector::Float2
    members: [x, y]
  cuDoubleComplex:
    hip: hipDoubleComplex
    sycl+opencl: {name: decuda::double2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, name: double2}]}
    rust: decuda::vector::Double2
    members: [x, y]
functions:
  make_cuComplex:
    hip: make_hipComplex
    sycl+opencl: {name: decuda::make_float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(float2)($0, $1)"}]}
    rust: decuda::vector::Float2::new
  make_cuFloatComplex:
    hip: make_hipFloatComplex
    sycl+opencl: {name: decuda::make_float2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(float2)($0, $1)"}]}
    rust: decuda::vector::Float2::new
  make_cuDoubleComplex:
    hip: make_hipDoubleComplex
    sycl+opencl: {name: decuda::make_double2, include: decuda/vectors.h}
    opencl: {cases: [{when: {side: device}, call: "(double2)($0, $1)"}]}
    rust: decuda::vector::Double2::new
  cuCadd: {portable: decuda_cadd, hip: hipCadd, opencl: {cases: [{when: {side: device}, call: "($0 + $1)"}]}}
  cuCaddf: {portable: decuda_caddf, hip: hipCaddf, opencl: {cases: [{when: {side: device}, call: "($0 + $1)"}]}}
  cuCfma: {portable: decuda_cfma, hip: hipCfma}
  cuCfmaf: {portable: decuda_cfmaf, hip: hipCfmaf}
  cuCimag:
    portable: decuda_cimag
    hip: hipCimag
    opencl: {cases: [{when: {side: device}, call: "$0.y"}]}
    rust: {call: "$0.y"}
  cuCimagf:
    portable: decuda_cimagf
    hip: hipCimagf
    opencl: {cases: [{when: {side: device}, call: "$0.y"}]}
    rust: {call: "$0.y"}
  cuCmul: {portable: decuda_cmul, hip: hipCmul}
  cuCmulf: {portable: decuda_cmulf, hip: hipCmulf}
  cuConj: {portable: decuda_conj, hip: hipConj}
  cuConjf: {portable: decuda_conjf, hip: hipConjf}
  cuCreal:
    portable: decuda_creal
    hip: hipCreal
    opencl: {cases: [{when: {side: device}, call: "$0.x"}]}
    rust: {call: "$0.x"}
  cuCrealf:
    portable: decuda_crealf
    hip: hipCrealf
    opencl: {cases: [{when: {side: device}, call: "$0.x"}]}
    rust: {call: "$0.x"}
  cuCsub: {portable: decuda_csub, hip: hipCsub, opencl: {cases: [{when: {side: device}, call: "($0 - $1)"}]}}
  cuCsubf: {portable: decuda_csubf, hip: hipCsubf, opencl: {cases: [{when: {side: device}, call: "($0 - $1)"}]}}
  cuComplexDoubleToFloat: {portable: decuda_cnarrow, hip: hipComplexDoubleToFloat}
  cuComplexFloatToDouble: {portable: decuda_cwiden, hip: hipComplexFloatToDouble}
  # HIP squares the parts without scaling them, which overflows and underflows.
  cuCabs: {portable: decuda_cabs}
  cuCabsf: {portable: decuda_cabsf}
  cuCdiv: {portable: decuda_cdiv}
  cuCdivf: {portable: decuda_cdivf}
