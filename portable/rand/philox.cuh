// Philox4x32-10 of Salmon, Moraes, Dror and Shaw, which enciphers a counter of
// 128 bits into four numbers. The counter's upper half is the subsequence.
#pragma once

#include "uniform.cuh"

struct curandStatePhilox4_32_10 {
  uint4 ctr, output;
  uint2 key;
  // How many numbers of output have been drawn.
  unsigned STATE;
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

__host__ __device__ inline uint4 curand_Philox4x32_10(uint4 block, uint2 key) {
  for (int pass = 0; pass < 10; ++pass) {
    const unsigned long long left = block.x * 0xd2511f53ull;
    const unsigned long long right = block.z * 0xcd9e8d57ull;
    block = make_uint4(unsigned(right >> 32) ^ block.y ^ key.x, unsigned(right),
                       unsigned(left >> 32) ^ block.w ^ key.y, unsigned(left));
    key.x += 0x9e3779b9u;
    key.y += 0xbb67ae85u;
  }
  return block;
}

namespace decuda {
namespace rng {

__host__ __device__ inline void advance_counter(curandStatePhilox4_32_10 *state,
                                                unsigned long long subsequences,
                                                unsigned long long blocks) {
  const uint4 old = state->ctr;
  const unsigned long long low =
      ((unsigned long long)old.y << 32 | old.x) + blocks;
  const unsigned long long high = ((unsigned long long)old.w << 32 | old.z) +
                                  subsequences + (low < blocks ? 1 : 0);
  state->ctr = make_uint4(unsigned(low), unsigned(low >> 32), unsigned(high),
                          unsigned(high >> 32));
  state->output = curand_Philox4x32_10(state->ctr, state->key);
}

// The word at this index of eight.
__host__ __device__ inline unsigned word_at(unsigned index, uint4 first,
                                            uint4 second) {
  const uint4 block = index < 4 ? first : second;
  return index & 2 ? (index & 1 ? block.w : block.z)
                   : (index & 1 ? block.y : block.x);
}

} // namespace rng
} // namespace decuda

__host__ __device__ inline unsigned curand(curandStatePhilox4_32_10 *state) {
  const unsigned word =
      decuda::rng::word_at(state->STATE, state->output, state->output);
  state->STATE = (state->STATE + 1) % 4;
  if (state->STATE == 0)
    decuda::rng::advance_counter(state, 0, 1);
  return word;
}

__host__ __device__ inline uint4 curand4(curandStatePhilox4_32_10 *state) {
  const uint4 old = state->output;
  const unsigned drawn = state->STATE;
  decuda::rng::advance_counter(state, 0, 1);
  return make_uint4(decuda::rng::word_at(drawn, old, state->output),
                    decuda::rng::word_at(drawn + 1, old, state->output),
                    decuda::rng::word_at(drawn + 2, old, state->output),
                    decuda::rng::word_at(drawn + 3, old, state->output));
}

__host__ __device__ inline void skipahead(unsigned long long count,
                                          curandStatePhilox4_32_10 *state) {
  const unsigned drawn = state->STATE + unsigned(count % 4);
  state->STATE = drawn % 4;
  decuda::rng::advance_counter(state, 0, count / 4 + drawn / 4);
}

__host__ __device__ inline void
skipahead_sequence(unsigned long long count, curandStatePhilox4_32_10 *state) {
  decuda::rng::advance_counter(state, count, 0);
}

__host__ __device__ inline void curand_init(unsigned long long seed,
                                            unsigned long long subsequence,
                                            unsigned long long offset,
                                            curandStatePhilox4_32_10 *state) {
  state->key = make_uint2(unsigned(seed), unsigned(seed >> 32));
  state->ctr = make_uint4(0, 0, 0, 0);
  state->STATE = unsigned(offset % 4);
  decuda::rng::clear_spares(state);
  decuda::rng::advance_counter(state, subsequence, offset / 4);
}

__host__ __device__ inline float
curand_uniform(curandStatePhilox4_32_10 *state) {
  return decuda::rng::unit_float(curand(state));
}

__host__ __device__ inline float4
curand_uniform4(curandStatePhilox4_32_10 *state) {
  const uint4 bits = curand4(state);
  return make_float4(
      decuda::rng::unit_float(bits.x), decuda::rng::unit_float(bits.y),
      decuda::rng::unit_float(bits.z), decuda::rng::unit_float(bits.w));
}

// Unlike the forms for two and four, this takes a single word in cuRAND.
__host__ __device__ inline double
curand_uniform_double(curandStatePhilox4_32_10 *state) {
  return (double(curand(state)) + 1) * (1. / 4294967296.);
}

__host__ __device__ inline double2
curand_uniform2_double(curandStatePhilox4_32_10 *state) {
  const uint4 bits = curand4(state);
  return make_double2(decuda::rng::unit_double(bits.x, bits.y),
                      decuda::rng::unit_double(bits.z, bits.w));
}

__host__ __device__ inline double4
curand_uniform4_double(curandStatePhilox4_32_10 *state) {
  const double2 first = curand_uniform2_double(state);
  const double2 second = curand_uniform2_double(state);
  return make_double4(first.x, first.y, second.x, second.y);
}
