// The order in which cuRAND's host API lays out numbers. A generator has many
// lanes, each on the subsequence of its number, and they take turns to give a
// group of values. The turns go on from one call to the next.
#pragma once

#include "draws.cuh"

namespace decuda {
namespace rng {

struct Cursor {
  unsigned lanes;
  // Whose turn it is, and how many values of its group are given already.
  unsigned lane, given;
};

// Where the lanes start.
struct Origin {
  unsigned long long seed;
  // How many turns have gone by, and how many words of a lane each took.
  unsigned long long turns;
  unsigned lanes, words_per_turn;
};

template <class State>
__host__ __device__ void start_lane(State *states, Origin origin,
                                    unsigned lane) {
  const unsigned long long own_turns =
      origin.turns / origin.lanes +
      (lane < origin.turns % origin.lanes ? 1 : 0);
  State state;
  curand_init(origin.seed, lane, own_turns * origin.words_per_turn, &state);
  states[lane] = state;
}

template <class State>
__global__ void start_lanes(State *states, Origin origin) {
  const unsigned lane = blockIdx.x * blockDim.x + threadIdx.x;
  if (lane < origin.lanes)
    start_lane(states, origin, lane);
}

// A group that does not fit leaves the state as it was, so that the next call
// draws it again and gives the rest.
template <int Group, class State, class Draw>
__host__ __device__ void take_turn(State *state, const Draw &draw, size_t turn,
                                   unsigned given, typename Draw::Value *output,
                                   size_t count) {
  State next = *state;
  typename Draw::Value values[Group];
  for (int i = 0; i < Group; i += Draw::width)
    draw(&next, values + i);
  for (int i = 0; i < Group; ++i) {
    const size_t place = turn * Group + i;
    if (place >= given && place - given < count)
      output[place - given] = values[i];
  }
  if ((turn + 1) * Group <= count + given)
    *state = next;
}

template <int Group, class State, class Draw>
__global__ void take_turns(State *states, Draw draw, Cursor cursor,
                           typename Draw::Value *output, size_t count) {
  const unsigned first_turn = blockIdx.x * blockDim.x + threadIdx.x;
  if (first_turn >= cursor.lanes)
    return;
  const unsigned lane = (cursor.lane + first_turn) % cursor.lanes;
  State state = states[lane];
  for (size_t turn = first_turn; turn * Group < count + cursor.given;
       turn += cursor.lanes)
    take_turn<Group>(&state, draw, turn, cursor.given, output, count);
  states[lane] = state;
}

} // namespace rng
} // namespace decuda
