// From random bits to numbers above 0 and up to 1, rounded as cuRAND does.
#pragma once

#include <cuda_runtime.h>

namespace decuda {
namespace rng {

__host__ __device__ inline float unit_float(unsigned bits) {
  return (float(bits) + 0.5f) * (1.f / 4294967296.f);
}

__host__ __device__ inline double unit_double(unsigned low, unsigned high) {
  const unsigned long long bits = low ^ ((unsigned long long)high << 21);
  return (double(bits) + 0.5) * (1. / 9007199254740992.);
}

// With 53 bits, from two of the generator's words.
template <class State> __host__ __device__ double fine_uniform(State *state) {
  const unsigned low = curand(state);
  return unit_double(low, curand(state));
}

// A normal draw makes two numbers, and the state keeps the second. Its flags
// say for which distribution.
enum { no_spare, normal_spare, log_normal_spare };

template <class State> __host__ __device__ void clear_spares(State *state) {
  state->boxmuller_flag = no_spare;
  state->boxmuller_flag_double = no_spare;
  state->boxmuller_extra = 0;
  state->boxmuller_extra_double = 0;
}

} // namespace rng
} // namespace decuda
