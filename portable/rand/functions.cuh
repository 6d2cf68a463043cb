// cuRAND's host API, which gives the numbers that CUDA does, in the same order.
// Functions that launch kernels are templates, so that a program has only the
// kernels that it uses.
#pragma once

#include "generator.cuh"
#include "types.cuh"

inline curandStatus_t curandCreateGenerator(curandGenerator_t *generator,
                                            curandRngType_t type) {
  return decuda::rng::create(generator, type, false);
}

inline curandStatus_t curandCreateGeneratorHost(curandGenerator_t *generator,
                                                curandRngType_t type) {
  return decuda::rng::create(generator, type, true);
}

inline curandStatus_t curandDestroyGenerator(curandGenerator_t generator) {
  if (!generator)
    return CURAND_STATUS_NOT_INITIALIZED;
  decuda::rng::destroy(generator);
  return CURAND_STATUS_SUCCESS;
}

inline curandStatus_t curandGetVersion(int *version) {
  *version = CURAND_VERSION;
  return CURAND_STATUS_SUCCESS;
}

inline curandStatus_t curandSetStream(curandGenerator_t generator,
                                      cudaStream_t stream) {
  if (!generator)
    return CURAND_STATUS_NOT_INITIALIZED;
  generator->stream = stream;
  return CURAND_STATUS_SUCCESS;
}

inline curandStatus_t
curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator,
                                   unsigned long long seed) {
  if (!generator)
    return CURAND_STATUS_NOT_INITIALIZED;
  if (seed != generator->seed)
    generator->has_started = false;
  generator->seed = seed;
  return CURAND_STATUS_SUCCESS;
}

inline curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator,
                                               unsigned long long offset) {
  if (!generator)
    return CURAND_STATUS_NOT_INITIALIZED;
  generator->offset = offset;
  generator->cursor.given = 0;
  generator->has_started = false;
  return CURAND_STATUS_SUCCESS;
}

// The dynamic ordering depends on the GPU in cuRAND, so the default one serves.
inline curandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator,
                                                 curandOrdering_t ordering) {
  if (!generator)
    return CURAND_STATUS_NOT_INITIALIZED;
  if (ordering != CURAND_ORDERING_PSEUDO_BEST &&
      ordering != CURAND_ORDERING_PSEUDO_DEFAULT &&
      ordering != CURAND_ORDERING_PSEUDO_LEGACY &&
      (ordering != CURAND_ORDERING_PSEUDO_DYNAMIC || generator->is_on_host))
    return CURAND_STATUS_OUT_OF_RANGE;
  if (ordering != generator->ordering)
    generator->has_started = false;
  generator->ordering = ordering;
  return CURAND_STATUS_SUCCESS;
}

template <class Generator = curandGenerator_t>
curandStatus_t curandGenerateSeeds(curandGenerator_t generator) {
  if (!generator)
    return CURAND_STATUS_NOT_INITIALIZED;
  decuda::rng::start(Generator(generator));
  return CURAND_STATUS_SUCCESS;
}

template <class Draw = decuda::rng::Bits>
curandStatus_t curandGenerate(curandGenerator_t generator, unsigned *output,
                              size_t count) {
  return decuda::rng::generate(generator, Draw(), output, count);
}

template <class Draw = decuda::rng::Uniform<float>>
curandStatus_t curandGenerateUniform(curandGenerator_t generator, float *output,
                                     size_t count) {
  return decuda::rng::generate(generator, Draw(), output, count);
}

template <class Draw = decuda::rng::Uniform<double>>
curandStatus_t curandGenerateUniformDouble(curandGenerator_t generator,
                                           double *output, size_t count) {
  return decuda::rng::generate(generator, Draw(), output, count);
}

template <class Draw = decuda::rng::Normal<float>>
curandStatus_t curandGenerateNormal(curandGenerator_t generator, float *output,
                                    size_t count, float mean, float deviation) {
  return decuda::rng::generate(generator, Draw{mean, deviation}, output, count);
}

template <class Draw = decuda::rng::Normal<double>>
curandStatus_t curandGenerateNormalDouble(curandGenerator_t generator,
                                          double *output, size_t count,
                                          double mean, double deviation) {
  return decuda::rng::generate(generator, Draw{mean, deviation}, output, count);
}

template <class Draw = decuda::rng::LogNormal<float>>
curandStatus_t curandGenerateLogNormal(curandGenerator_t generator,
                                       float *output, size_t count, float mean,
                                       float deviation) {
  return decuda::rng::generate(generator, Draw{mean, deviation}, output, count);
}

template <class Draw = decuda::rng::LogNormal<double>>
curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t generator,
                                             double *output, size_t count,
                                             double mean, double deviation) {
  return decuda::rng::generate(generator, Draw{mean, deviation}, output, count);
}
