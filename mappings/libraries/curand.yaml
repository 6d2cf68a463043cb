# hipRAND has cuRAND's generators and distributions, but seeds them otherwise. So
# HIP takes it only for what the portable code lacks.
schema: 1
family: cuRAND

headers:
  curand.h: {portable: rand/host.cuh, hip: {name: hiprand/hiprand.h, link: hiprand, fallback: true}}
  curand_kernel.h: &device {portable: rand/device.cuh, hip: {name: hiprand/hiprand_kernel.h, link: hiprand, fallback: true}}
  curand_normal.h: *device
  curand_uniform.h: *device
  curand_lognormal.h: *device
  curand_poisson.h: *device
  curand_philox4x32_x.h: *device

macros:
  CURAND_H_: {hip: {defined: HIPRAND_H_, name: HIPRAND_H_, always: true}}
  CURAND_VERSION: {hip: {defined: HIP_VERSION, name: "$value"}}
  CURAND_VER_MAJOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CURAND_VER_MINOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CURAND_VER_PATCH: {hip: {defined: HIP_VERSION, name: "$value"}}

types:
  curandDirectionVectorSet: {hip: {name: hiprandDirectionVectorSet, since: "6.0"}}
  curandDirectionVectorSet_t: {hip: {name: hiprandDirectionVectorSet_t, since: "6.0"}}
  curandGenerator_t: {hip: hiprandGenerator_t}
  curandOrdering: {hip: {name: hiprandOrdering, since: "6.2"}}
  curandOrdering_t: {hip: {name: hiprandOrdering_t, since: "6.2"}}
  curandRngType: {hip: {name: hiprandRngType, values: renumbered}}
  curandRngType_t: {hip: {name: hiprandRngType_t, values: renumbered}}
  curandStatus: {hip: hiprandStatus}
  curandStatus_t: {hip: hiprandStatus_t}
  curandDiscreteDistribution_t: {hip: hiprandDiscreteDistribution_t}
  curandDirectionVectors32_t: {hip: {name: hiprandDirectionVectors32_t, since: "6.0"}}
  curandDirectionVectors64_t: {hip: {name: hiprandDirectionVectors64_t, since: "6.0"}}
  curandState: {hip: hiprandState}
  curandState_t: {hip: hiprandState_t}
  curandStateXORWOW: {hip: hiprandState}
  curandStateXORWOW_t: {hip: hiprandState_t}
  curandStatePhilox4_32_10: {hip: hiprandStatePhilox4_32_10}
  curandStatePhilox4_32_10_t: {hip: hiprandStatePhilox4_32_10_t}
  curandStateMRG32k3a: {hip: hiprandStateMRG32k3a}
  curandStateMRG32k3a_t: {hip: hiprandStateMRG32k3a_t}
  curandStateSobol32: {hip: hiprandStateSobol32}
  curandStateSobol32_t: {hip: hiprandStateSobol32_t}

constants:
  CURAND_STATUS_SUCCESS: {hip: HIPRAND_STATUS_SUCCESS}
  CURAND_STATUS_VERSION_MISMATCH: {hip: HIPRAND_STATUS_VERSION_MISMATCH}
  CURAND_STATUS_NOT_INITIALIZED: {hip: HIPRAND_STATUS_NOT_INITIALIZED}
  CURAND_STATUS_ALLOCATION_FAILED: {hip: HIPRAND_STATUS_ALLOCATION_FAILED}
  CURAND_STATUS_TYPE_ERROR: {hip: HIPRAND_STATUS_TYPE_ERROR}
  CURAND_STATUS_OUT_OF_RANGE: {hip: HIPRAND_STATUS_OUT_OF_RANGE}
  CURAND_STATUS_LENGTH_NOT_MULTIPLE: {hip: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE}
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: {hip: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED}
  CURAND_STATUS_LAUNCH_FAILURE: {hip: HIPRAND_STATUS_LAUNCH_FAILURE}
  CURAND_STATUS_PREEXISTING_FAILURE: {hip: HIPRAND_STATUS_PREEXISTING_FAILURE}
  CURAND_STATUS_INITIALIZATION_FAILED: {hip: HIPRAND_STATUS_INITIALIZATION_FAILED}
  CURAND_STATUS_ARCH_MISMATCH: {hip: HIPRAND_STATUS_ARCH_MISMATCH}
  CURAND_STATUS_INTERNAL_ERROR: {hip: HIPRAND_STATUS_INTERNAL_ERROR}
  CURAND_RNG_TEST: {hip: HIPRAND_RNG_TEST}
  CURAND_RNG_PSEUDO_DEFAULT: {hip: HIPRAND_RNG_PSEUDO_DEFAULT}
  CURAND_RNG_PSEUDO_XORWOW: {hip: HIPRAND_RNG_PSEUDO_XORWOW}
  CURAND_RNG_PSEUDO_MRG32K3A: {hip: HIPRAND_RNG_PSEUDO_MRG32K3A}
  CURAND_RNG_PSEUDO_MTGP32: {hip: HIPRAND_RNG_PSEUDO_MTGP32}
  CURAND_RNG_PSEUDO_MT19937: {hip: HIPRAND_RNG_PSEUDO_MT19937}
  CURAND_RNG_PSEUDO_PHILOX4_32_10: {hip: HIPRAND_RNG_PSEUDO_PHILOX4_32_10}
  CURAND_RNG_QUASI_DEFAULT: {hip: HIPRAND_RNG_QUASI_DEFAULT}
  CURAND_RNG_QUASI_SOBOL32: {hip: HIPRAND_RNG_QUASI_SOBOL32}
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: {hip: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32}
  CURAND_RNG_QUASI_SOBOL64: {hip: HIPRAND_RNG_QUASI_SOBOL64}
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: {hip: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64}
  CURAND_ORDERING_PSEUDO_BEST: {hip: {name: HIPRAND_ORDERING_PSEUDO_BEST, since: "6.2"}}
  CURAND_ORDERING_PSEUDO_DEFAULT: {hip: {name: HIPRAND_ORDERING_PSEUDO_DEFAULT, since: "6.2"}}
  CURAND_ORDERING_PSEUDO_SEEDED: {hip: {name: HIPRAND_ORDERING_PSEUDO_SEEDED, since: "6.2"}}
  CURAND_ORDERING_PSEUDO_LEGACY: {hip: {name: HIPRAND_ORDERING_PSEUDO_LEGACY, since: "6.2"}}
  CURAND_ORDERING_PSEUDO_DYNAMIC: {hip: {name: HIPRAND_ORDERING_PSEUDO_DYNAMIC, since: "6.2"}}
  CURAND_ORDERING_QUASI_DEFAULT: {hip: {name: HIPRAND_ORDERING_QUASI_DEFAULT, since: "6.2"}}
  CURAND_DIRECTION_VECTORS_32_JOEKUO6: {hip: {name: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6, since: "6.0"}}
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: {hip: {name: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6, since: "6.0"}}
  CURAND_DIRECTION_VECTORS_64_JOEKUO6: {hip: {name: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6, since: "6.0"}}
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: {hip: {name: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6, since: "6.0"}}

functions:
  curandCreateGenerator:
    hip:
      name: hiprandCreateGenerator
      <<: &sequence {caveat: "hipRAND gives other numbers than cuRAND from the same seed", hint: "Check that nothing depends on the exact sequence, such as a stored result"}
  curandCreateGeneratorHost: {hip: {name: hiprandCreateGeneratorHost, since: "6.2", <<: *sequence}}
  curandCreatePoissonDistribution: {hip: hiprandCreatePoissonDistribution}
  curandDestroyDistribution: {hip: hiprandDestroyDistribution}
  curandDestroyGenerator: {hip: hiprandDestroyGenerator}
  curandGenerate: {hip: hiprandGenerate}
  curandGenerateLogNormal: {hip: hiprandGenerateLogNormal}
  curandGenerateLogNormalDouble: {hip: hiprandGenerateLogNormalDouble}
  curandGenerateLongLong: {hip: {name: hiprandGenerateLongLong, since: "5.5"}}
  curandGenerateNormal: {hip: hiprandGenerateNormal}
  curandGenerateNormalDouble: {hip: hiprandGenerateNormalDouble}
  curandGeneratePoisson: {hip: hiprandGeneratePoisson}
  curandGenerateSeeds: {hip: hiprandGenerateSeeds}
  curandGenerateUniform: {hip: hiprandGenerateUniform}
  curandGenerateUniformDouble: {hip: hiprandGenerateUniformDouble}
  curandGetDirectionVectors32: {hip: {name: hiprandGetDirectionVectors32, since: "6.0"}}
  curandGetDirectionVectors64: {hip: {name: hiprandGetDirectionVectors64, since: "6.0"}}
  curandGetVersion: {hip: {name: hiprandGetVersion, note: hipRAND numbers its versions in its own way}}
  curandSetGeneratorOffset: {hip: hiprandSetGeneratorOffset}
  curandSetGeneratorOrdering: {hip: {name: hiprandSetGeneratorOrdering, since: "6.2"}}
  curandSetPseudoRandomGeneratorSeed: {hip: hiprandSetPseudoRandomGeneratorSeed}
  curandSetQuasiRandomGeneratorDimensions: {hip: hiprandSetQuasiRandomGeneratorDimensions}
  curandSetStream: {hip: hiprandSetStream}
  curand_init: {hip: {name: hiprand_init, <<: *sequence}}
  curand: {hip: hiprand}
  curand4: {hip: hiprand4}
  curand_discrete: {hip: hiprand_discrete}
  curand_discrete4: {hip: hiprand_discrete4}
  curand_log_normal: {hip: hiprand_log_normal}
  curand_log_normal2: {hip: hiprand_log_normal2}
  curand_log_normal2_double: {hip: hiprand_log_normal2_double}
  curand_log_normal4: {hip: hiprand_log_normal4}
  curand_log_normal4_double: {hip: hiprand_log_normal4_double}
  curand_log_normal_double: {hip: hiprand_log_normal_double}
  curand_normal: {hip: hiprand_normal}
  curand_normal2: {hip: hiprand_normal2}
  curand_normal2_double: {hip: hiprand_normal2_double}
  curand_normal4: {hip: hiprand_normal4}
  curand_normal4_double: {hip: hiprand_normal4_double}
  curand_normal_double: {hip: hiprand_normal_double}
  curand_poisson: {hip: hiprand_poisson}
  curand_poisson4: {hip: hiprand_poisson4}
  curand_uniform: {hip: hiprand_uniform}
  curand_uniform2_double: {hip: hiprand_uniform2_double}
  curand_uniform4: {hip: hiprand_uniform4}
  curand_uniform4_double: {hip: hiprand_uniform4_double}
  curand_uniform_double: {hip: hiprand_uniform_double}
  skipahead: {hip: skipahead}
  skipahead_sequence: {hip: skipahead_sequence}
  skipahead_subsequence: {hip: skipahead_subsequence}
