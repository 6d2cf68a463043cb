// Calls each function of cuRAND's device API, from several starting points.
#pragma once

#include <curand_kernel.h>

#include <cstdio>

constexpr int starts = 6;

struct Draws {
  // Integers and uniform numbers must be exact. The others go through functions
  // that targets round differently.
  unsigned long long integers, uniforms;
  double singles, doubles;

  __host__ __device__ void integer(unsigned value) {
    integers = integers * 1000003 + value;
  }
  __host__ __device__ void uniform(double value) {
    uniforms =
        uniforms * 1000003 + (unsigned long long)(value * 9007199254740992.);
  }
  __host__ __device__ void normal(float value) {
    singles = singles * 0.9 + value;
  }
  __host__ __device__ void normal(double value) {
    doubles = doubles * 0.9 + value;
  }
  template <class Vector> __host__ __device__ void normal2(Vector values) {
    normal(values.x);
    normal(values.y);
  }
  template <class Vector> __host__ __device__ void normal4(Vector values) {
    normal2(values);
    normal(values.z);
    normal(values.w);
  }
};

__host__ __device__ inline void draw_own(curandState_t *, Draws &) {}

__host__ __device__ inline void draw_own(curandStateMRG32k3a_t *state,
                                         Draws &seen) {
  skipahead_subsequence(123456789, state);
  seen.integer(curand(state));
}

__host__ __device__ inline void draw_own(curandStatePhilox4_32_10_t *state,
                                         Draws &seen) {
  const uint4 bits = curand4(state),
              block = curand_Philox4x32_10(bits, make_uint2(1, 2));
  seen.integer(bits.x ^ block.y);
  seen.integer(bits.w ^ block.z);
  const float4 four = curand_uniform4(state);
  seen.uniform(four.x);
  seen.uniform(four.w);
  seen.uniform(curand_uniform2_double(state).y);
  seen.uniform(curand_uniform4_double(state).z);
  seen.normal4(curand_normal4(state));
  seen.normal4(curand_normal4_double(state));
  seen.normal4(curand_log_normal4(state, 0.5f, 0.25f));
  seen.normal4(curand_log_normal4_double(state, 0.5, 0.25));
}

template <class State> __host__ __device__ Draws draw(int start, State *state) {
  const unsigned long long seeds[starts] = {
      0, 1234, 1234, ~0ull, 0x123456789abcdef, 7};
  // cuRAND's MRG32k3a has 2^51 subsequences.
  const unsigned long long subsequences[starts] = {
      0, 1, 0xffffff, 1000003, (1ull << 51) - 1, 0};
  const unsigned long long offsets[starts] = {0,    0,     1,
                                              1002, ~0ull, 0xfffffffffff};
  Draws seen = {0, 0, 0, 0};
  curand_init(seeds[start], subsequences[start], offsets[start], state);
  for (int round = 0; round < 3; ++round) {
    seen.integer(curand(state));
    seen.uniform(curand_uniform(state));
    seen.uniform(curand_uniform_double(state));
    // A spare number serves the next draw only if that is of its kind.
    for (int i = 0; i < 3; ++i) {
      seen.normal(curand_normal(state));
      seen.normal(curand_normal_double(state));
    }
    for (int i = 0; i <= round; ++i) {
      seen.normal(curand_log_normal(state, 0.5f, 0.25f));
      seen.normal(curand_log_normal_double(state, 0.5, 0.25));
    }
    seen.normal2(curand_normal2(state));
    seen.normal2(curand_normal2_double(state));
    seen.normal2(curand_log_normal2(state, 0.5f, 0.25f));
    seen.normal2(curand_log_normal2_double(state, 0.5, 0.25));
    seen.integer(curand_poisson(state, round == 0   ? 3.5
                                       : round == 1 ? 100
                                                    : 5000));
    draw_own(state, seen);
    skipahead(offsets[round + 2] + 2, state);
    seen.integer(curand(state));
    skipahead_sequence(seeds[round + 2], state);
  }
  seen.integer(curand(state));
  return seen;
}

inline void print(const char *generator, const Draws *seen) {
  for (int i = 0; i < starts; ++i)
    printf("%s %016llx %016llx %.2f %.10f\n", generator, seen[i].integers,
           seen[i].uniforms, seen[i].singles, seen[i].doubles);
}
