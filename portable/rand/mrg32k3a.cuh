// L'Ecuyer's MRG32k3a: the difference of two linear recurrences of order three.
// A subsequence has 2^76 numbers, and a sequence 2^127.
#pragma once

#include "uniform.cuh"

struct curandStateMRG32k3a {
  unsigned s1[3], s2[3];
  int boxmuller_flag, boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};
typedef curandStateMRG32k3a curandStateMRG32k3a_t;

namespace decuda {
namespace rng {

// n steps of a recurrence, as x^n modulo its characteristic polynomial.
struct MrgJump {
  unsigned constant, linear, square;
};

// The next term is Older * terms[0] + Middle * terms[1] + Newer * terms[2].
template <unsigned Modulus, int Older, int Middle, int Newer>
struct Recurrence {
  static __host__ __device__ unsigned multiply_add(unsigned a, unsigned b,
                                                   unsigned addend) {
    return unsigned(((unsigned long long)a * b + addend) % Modulus);
  }

  // Older is negative, so it multiplies the opposite of its term.
  static __host__ __device__ unsigned step(unsigned *terms) {
    const unsigned next =
        unsigned(((unsigned long long)(Modulus - terms[0]) * -Older +
                  (unsigned long long)terms[1] * Middle +
                  (unsigned long long)terms[2] * Newer) %
                 Modulus);
    terms[0] = terms[1];
    terms[1] = terms[2];
    terms[2] = next;
    return next;
  }

  // sum * x + jump * factor, one step of Horner's rule.
  static __host__ __device__ MrgJump shift_add(MrgJump sum, MrgJump jump,
                                               unsigned factor) {
    const MrgJump result = {
        multiply_add(jump.constant, factor,
                     multiply_add(Modulus - sum.square, -Older, 0)),
        multiply_add(jump.linear, factor,
                     multiply_add(sum.square, Middle, sum.constant)),
        multiply_add(jump.square, factor,
                     multiply_add(sum.square, Newer, sum.linear))};
    return result;
  }

  static __host__ __device__ MrgJump twice(MrgJump jump) {
    MrgJump sum = {0, 0, 0};
    sum = shift_add(sum, jump, jump.square);
    sum = shift_add(sum, jump, jump.linear);
    return shift_add(sum, jump, jump.constant);
  }

  static __host__ __device__ void apply(unsigned *terms, MrgJump jump) {
    unsigned moving[3] = {terms[0], terms[1], terms[2]};
    for (int i = 0; i < 3; ++i) {
      terms[i] =
          multiply_add(jump.square, moving[2],
                       multiply_add(jump.linear, moving[1],
                                    multiply_add(jump.constant, moving[0], 0)));
      step(moving);
    }
  }

  // Makes count * 2^doublings such jumps.
  static __host__ __device__ void
  skip(unsigned *terms, MrgJump jump, unsigned long long count, int doublings) {
    for (int i = 0; i < doublings; ++i)
      jump = twice(jump);
    for (; count != 0; count >>= 1) {
      if (count & 1)
        apply(terms, jump);
      jump = twice(jump);
    }
  }
};

typedef Recurrence<4294967087u, -810728, 1403580, 0> FirstRecurrence;
typedef Recurrence<4294944443u, -1370589, 0, 527612> SecondRecurrence;

__host__ __device__ inline void skip_subsequences(curandStateMRG32k3a *state,
                                                  unsigned long long count,
                                                  int doublings) {
  // Each is twice() applied 76 times to x.
  const MrgJump first = {82758667u, 1871391091u, 4127413238u};
  const MrgJump second = {1511326704u, 3759209742u, 1610795712u};
  FirstRecurrence::skip(state->s1, first, count, doublings);
  SecondRecurrence::skip(state->s2, second, count, doublings);
}

// From 1 to the first modulus.
__host__ __device__ inline unsigned
next_difference(curandStateMRG32k3a *state) {
  const unsigned first = FirstRecurrence::step(state->s1);
  const unsigned second = SecondRecurrence::step(state->s2);
  return first - second + (first > second ? 0u : 4294967087u);
}

} // namespace rng
} // namespace decuda

__host__ __device__ inline unsigned curand(curandStateMRG32k3a *state) {
  // cuRAND stretches the number to 32 bits, and the largest just overflows.
  const double wide = decuda::rng::next_difference(state) * 1.000000048662;
  return wide < 4294967296. ? unsigned(wide) : 4294967295u;
}

__host__ __device__ inline void skipahead(unsigned long long count,
                                          curandStateMRG32k3a *state) {
  const decuda::rng::MrgJump one_step = {0, 1, 0};
  decuda::rng::FirstRecurrence::skip(state->s1, one_step, count, 0);
  decuda::rng::SecondRecurrence::skip(state->s2, one_step, count, 0);
}

__host__ __device__ inline void
skipahead_subsequence(unsigned long long count, curandStateMRG32k3a *state) {
  decuda::rng::skip_subsequences(state, count, 0);
}

__host__ __device__ inline void skipahead_sequence(unsigned long long count,
                                                   curandStateMRG32k3a *state) {
  decuda::rng::skip_subsequences(state, count, 127 - 76);
}

__host__ __device__ inline void curand_init(unsigned long long seed,
                                            unsigned long long subsequence,
                                            unsigned long long offset,
                                            curandStateMRG32k3a *state) {
  // The seed's halves take turns to scale L'Ecuyer's starting value.
  const unsigned low = seed == 0 ? 1u : unsigned(seed) ^ 0x55555555u;
  const unsigned high = seed == 0 ? 1u : unsigned(seed >> 32) ^ 0xaaaaaaaau;
  for (int i = 0; i < 3; ++i) {
    state->s1[i] = decuda::rng::FirstRecurrence::multiply_add(
        i == 1 ? high : low, 12345, 0);
    state->s2[i] = decuda::rng::SecondRecurrence::multiply_add(
        i == 1 ? low : high, 12345, 0);
  }
  decuda::rng::clear_spares(state);
  skipahead_subsequence(subsequence, state);
  skipahead(offset, state);
}

__host__ __device__ inline double
curand_uniform_double(curandStateMRG32k3a *state) {
  return decuda::rng::next_difference(state) * 2.3283065498378288e-10;
}

__host__ __device__ inline float curand_uniform(curandStateMRG32k3a *state) {
  return float(curand_uniform_double(state));
}
