// A generator of cuRAND's host API, whose lanes are on the device or the host.
#pragma once

#include "lanes.cuh"
#include "types.cuh"

#include <stdlib.h>

struct curandGenerator_st {
  curandRngType type;
  curandOrdering ordering;
  bool is_on_host;
  cudaStream_t stream;
  unsigned long long seed;
  // As in cuRAND, each finished turn adds one. So a new seed does not go back
  // to the start of its numbers.
  unsigned long long offset;
  decuda::rng::Cursor cursor;
  // One for each lane that an ordering may have. They are set when first used.
  void *states;
  bool has_started;
};

namespace decuda {
namespace rng {

enum { block_size = 128 };

inline unsigned blocks_for(size_t threads) {
  return unsigned((threads + block_size - 1) / block_size);
}

// It is 0 for a type that is not known.
inline unsigned count_lanes(curandRngType type, curandOrdering ordering) {
  if (type == CURAND_RNG_PSEUDO_DEFAULT || type == CURAND_RNG_PSEUDO_XORWOW)
    return 4096;
  if (type == CURAND_RNG_PSEUDO_MRG32K3A)
    return ordering == CURAND_ORDERING_PSEUDO_LEGACY ? 4096 : 81920;
  return type == CURAND_RNG_PSEUDO_PHILOX4_32_10 ? 65536 : 0;
}

inline curandStatus create(curandGenerator_t *created, curandRngType type,
                           bool is_on_host) {
  const unsigned lanes = count_lanes(type, CURAND_ORDERING_PSEUDO_DEFAULT);
  if (lanes == 0)
    return CURAND_STATUS_TYPE_ERROR;
  if (!created)
    return CURAND_STATUS_NOT_INITIALIZED;
  const size_t bytes = lanes * (type == CURAND_RNG_PSEUDO_PHILOX4_32_10
                                    ? sizeof(curandStatePhilox4_32_10)
                                : type == CURAND_RNG_PSEUDO_MRG32K3A
                                    ? sizeof(curandStateMRG32k3a)
                                    : sizeof(curandStateXORWOW));
  void *states = nullptr;
  if (is_on_host)
    states = malloc(bytes);
  else if (cudaMalloc(&states, bytes) != cudaSuccess)
    states = nullptr;
  if (!states)
    return CURAND_STATUS_ALLOCATION_FAILED;
  curandGenerator_t generator = new curandGenerator_st();
  generator->type = type;
  generator->ordering = CURAND_ORDERING_PSEUDO_DEFAULT;
  generator->is_on_host = is_on_host;
  generator->states = states;
  *created = generator;
  return CURAND_STATUS_SUCCESS;
}

inline void destroy(curandGenerator_t generator) {
  if (generator->is_on_host)
    free(generator->states);
  else
    cudaFree(generator->states);
  delete generator;
}

template <class State>
void start_as(curandGenerator_t generator, unsigned words_per_turn) {
  State *states = static_cast<State *>(generator->states);
  generator->cursor.lanes = count_lanes(generator->type, generator->ordering);
  const Origin origin = {generator->seed, generator->offset / words_per_turn,
                         generator->cursor.lanes, words_per_turn};
  generator->cursor.lane = unsigned(origin.turns % origin.lanes);
  // cuRAND keeps its place in the very first group.
  if (generator->offset != 0)
    generator->cursor.given = unsigned(generator->offset % words_per_turn);
  if (generator->is_on_host) {
    for (unsigned lane = 0; lane < origin.lanes; ++lane)
      start_lane(states, origin, lane);
  } else {
    start_lanes<<<blocks_for(origin.lanes), block_size, 0, generator->stream>>>(
        states, origin);
  }
  generator->has_started = true;
}

template <class State, int Group, class Draw>
void fill(curandGenerator_t generator, const Draw &draw,
          typename Draw::Value *output, size_t count) {
  State *states = static_cast<State *>(generator->states);
  const Cursor cursor = generator->cursor;
  const size_t end = cursor.given + count, turns = (end + Group - 1) / Group;
  if (generator->is_on_host) {
    for (size_t turn = 0; turn < turns; ++turn)
      take_turn<Group>(states + (cursor.lane + turn) % cursor.lanes, draw, turn,
                       cursor.given, output, count);
  } else if (count > 0) {
    take_turns<Group>
        <<<blocks_for(turns < cursor.lanes ? turns : cursor.lanes), block_size,
           0, generator->stream>>>(states, draw, cursor, output, count);
  }
  generator->cursor.lane = unsigned((cursor.lane + end / Group) % cursor.lanes);
  generator->cursor.given = unsigned(end % Group);
  generator->offset += end / Group;
}

// The type is a parameter so that only a program which calls this has the
// kernels.
template <class Generator> void start(Generator generator) {
  if (generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10)
    start_as<curandStatePhilox4_32_10>(generator, 4);
  else if (generator->type == CURAND_RNG_PSEUDO_MRG32K3A)
    start_as<curandStateMRG32k3a>(generator, 1);
  else
    start_as<curandStateXORWOW>(generator, 1);
}

template <class Generator, class Draw>
curandStatus generate(Generator generator, const Draw &draw,
                      typename Draw::Value *output, size_t count) {
  if (!generator)
    return CURAND_STATUS_NOT_INITIALIZED;
  const bool is_philox = generator->type == CURAND_RNG_PSEUDO_PHILOX4_32_10;
  if (!is_philox && count % Draw::width != 0)
    return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
  if (!generator->has_started)
    start(generator);
  if (is_philox)
    fill<curandStatePhilox4_32_10, 4>(generator, draw, output, count);
  else if (generator->type == CURAND_RNG_PSEUDO_MRG32K3A)
    fill<curandStateMRG32k3a, Draw::width>(generator, draw, output, count);
  else
    fill<curandStateXORWOW, Draw::width>(generator, draw, output, count);
  return CURAND_STATUS_SUCCESS;
}

} // namespace rng
} // namespace decuda
