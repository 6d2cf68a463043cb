// Poisson draws. To give cuRAND's numbers, they use its three methods and
// change between them where it does.
#pragma once

#include "normal.cuh"

namespace decuda {
namespace rng {

// Knuth's method: how many uniform factors keep e^mean above 1.
template <class State>
__host__ __device__ unsigned count_factors(State *state, float mean) {
  unsigned count = 0;
  for (float product = expf(mean) * curand_uniform(state); product > 1;
       product *= curand_uniform(state))
    ++count;
  return count;
}

// The square of a logistic curve, which is close to the distribution function
// of the gamma distribution of some shape.
struct GammaCurve {
  float shape, slope, shift;

  __host__ __device__ float at(float x) const {
    const float root = 1 + expf(slope * (shape - x) - shift);
    return 1 / (root * root);
  }
  __host__ __device__ float inverse(float y) const {
    return shape - (shift + logf(1 / sqrtf(y) - 1)) / slope;
  }
};

// Proposes numbers from that curve until one is accepted.
template <class State>
__host__ __device__ unsigned draw_by_rejection(State *state, float mean) {
  const GammaCurve curve = {
      mean, 1.43248036f / sqrtf(mean - 0.124009793f) + 0.000253610749f,
      0.210967349f / sqrtf(mean - 1.97381164f) + 0.942017341f};
  while (true) {
    const float count = floorf(curve.inverse(curand_uniform(state)));
    const float envelope = 1.3f * (curve.at(count + 1) - curve.at(count));
    const float height = envelope * curand_uniform(state);
    if (envelope >= 1e-20f && count >= 0 &&
        height <
            expf(count * logf(mean) - mean - float(lgamma(double(count) + 1))))
      return unsigned(count);
  }
}

} // namespace rng
} // namespace decuda

template <class State>
__host__ __device__ unsigned curand_poisson(State *state, double mean) {
  if (mean < 64)
    return decuda::rng::count_factors(state, float(mean));
  if (mean <= 4000)
    return decuda::rng::draw_by_rejection(state, float(mean));
  return unsigned(sqrt(mean) * curand_normal_double(state) + mean + 0.5);
}
