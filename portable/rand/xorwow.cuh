// Marsaglia's XORWOW, cuRAND's default generator: a shift register and a
// counter. A subsequence has 2^67 numbers.
#pragma once

#include "uniform.cuh"
#include "xorwow_jumps.cuh"

struct curandStateXORWOW {
  unsigned d, v[5];
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
typedef curandStateXORWOW curandStateXORWOW_t;
typedef curandStateXORWOW curandState_t;
typedef curandStateXORWOW curandState;

namespace decuda {
namespace rng {

enum { xorwow_increment = 362437 };

__host__ __device__ inline void shift_register(unsigned *words) {
  const unsigned oldest = words[0] ^ (words[0] >> 2), newest = words[4];
  for (int i = 0; i < 4; ++i)
    words[i] = words[i + 1];
  words[4] = oldest ^ (oldest << 1) ^ newest ^ (newest << 4);
}

__host__ __device__ inline void jump_register(unsigned *words,
                                              XorwowJump jump) {
  unsigned moving[5] = {words[0], words[1], words[2], words[3], words[4]};
  unsigned sum[5] = {0, 0, 0, 0, 0};
  for (int power = 0; power < 160; ++power) {
    const unsigned present = unsigned(take_lowest(jump));
    for (int i = 0; i < 5; ++i)
      sum[i] ^= moving[i] & present;
    shift_register(moving);
  }
  for (int i = 0; i < 5; ++i)
    words[i] = sum[i];
}

} // namespace rng
} // namespace decuda

__host__ __device__ inline unsigned curand(curandStateXORWOW *state) {
  decuda::rng::shift_register(state->v);
  state->d += decuda::rng::xorwow_increment;
  return state->d + state->v[4];
}

__host__ __device__ inline void skipahead(unsigned long long count,
                                          curandStateXORWOW *state) {
  if (count == 0)
    return;
  decuda::rng::jump_register(state->v, decuda::rng::jump_of_steps(count));
  state->d += unsigned(count) * decuda::rng::xorwow_increment;
}

// The counter comes round to where it was.
__host__ __device__ inline void skipahead_sequence(unsigned long long count,
                                                   curandStateXORWOW *state) {
  decuda::rng::XorwowJump jump = {0, 0, 0};
  for (int bit = 0; count != 0; ++bit, count >>= 1) {
    jump = decuda::rng::jump_of_subsequences(bit, jump);
    if (count & 1)
      decuda::rng::jump_register(state->v, jump);
  }
}

__host__ __device__ inline void curand_init(unsigned long long seed,
                                            unsigned long long subsequence,
                                            unsigned long long offset,
                                            curandStateXORWOW *state) {
  // cuRAND stirs the halves of the seed into Marsaglia's starting values.
  const unsigned low = (unsigned(seed) ^ 0xaad26b49u) * 1099087573u;
  const unsigned high = (unsigned(seed >> 32) ^ 0xf7dcefddu) * 2591861531u;
  state->v[0] = low + 123456789u;
  state->v[1] = low ^ 362436069u;
  state->v[2] = high + 521288629u;
  state->v[3] = high ^ 88675123u;
  state->v[4] = low + 5783321u;
  state->d = low + high + 6615241u;
  decuda::rng::clear_spares(state);
  skipahead_sequence(subsequence, state);
  skipahead(offset, state);
}

__host__ __device__ inline float curand_uniform(curandStateXORWOW *state) {
  return decuda::rng::unit_float(curand(state));
}

__host__ __device__ inline double
curand_uniform_double(curandStateXORWOW *state) {
  return decuda::rng::fine_uniform(state);
}
