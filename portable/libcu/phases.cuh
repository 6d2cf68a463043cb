// The state of a barrier at which a block's threads arrive and wait apart.
//
// It has two words. The first counts the arrivals that the phase still needs.
// The second has the arrivals of a whole phase, and above them its number.
#pragma once

#include <assert.h>
#include <decuda_threads.h>

namespace decuda {
namespace phases {

enum { count_bits = 20, most_arrivals = (1 << count_bits) - 1 };

// The bits of a phase's number that a wait compares.
enum { by_parity = 1, by_number = (1 << (32 - count_bits)) - 1 };

struct no_completion {
  __device__ void operator()() const {}
};

// Programs let several threads do this at once.
__device__ inline void start(unsigned *words, unsigned arrivals) {
  atomicExch(words, arrivals);
  atomicExch(words + 1, arrivals);
}

__device__ inline unsigned current(const unsigned *words) {
  return ((const volatile unsigned *)words)[1] >> count_bits;
}

// Gives the phase in its low half, and in its high half the arrivals that the
// phase needed before these.
template <class Completion>
__device__ unsigned long long arrive(unsigned *words, unsigned arrivals,
                                     Completion &complete) {
  const unsigned phase = current(words);
  __threadfence_block();
  const unsigned needed = atomicSub(words, arrivals);
  if (needed == arrivals) {
    __threadfence_block();
    complete();
    atomicAdd(words, atomicAdd(words + 1, 0u) & most_arrivals);
    __threadfence_block();
    atomicAdd(words + 1, 1u << count_bits);
  }
  return (unsigned long long)needed << 32 | phase;
}

__device__ inline unsigned long long arrive(unsigned *words) {
  no_completion nothing;
  return arrive(words, 1, nothing);
}

// The later phases need one arrival less.
__device__ inline void drop(unsigned *words) { atomicSub(words + 1, 1u); }

// Waits until the phase's number differs from `phase` in a bit of `mask`.
__device__ inline void await(const unsigned *words, unsigned phase,
                             unsigned mask) {
  decudaMeet();
  bool is_over = ((current(words) ^ phase) & mask) != 0;
  while (!is_over && decudaYield())
    is_over = ((current(words) ^ phase) & mask) != 0;
  if (!is_over) {
    assert(is_over && "threads wait for others that cannot run meanwhile");
    __trap();
  }
  __threadfence_block();
}

} // namespace phases
} // namespace decuda
