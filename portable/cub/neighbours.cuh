// Collectives that compare each item of a blocked tile with the one beside it.
#pragma once

#include "teams.cuh"

namespace cub {
namespace inner {

template <class Team, class T> class tile_neighbours {
public:
  // Each thread's first item, and then each one's last.
  struct TempStorage : storage<T, 2 * Team::size> {};

  __device__ tile_neighbours() : ends(own_storage<TempStorage>().elements()) {}
  __device__ explicit tile_neighbours(TempStorage &memory)
      : ends(memory.elements()) {}

  // An item at the tile's edge is flagged, unless it is given a neighbour.
  template <int Count, class Flag, class Op>
  __device__ void FlagHeads(Flag (&heads)[Count], T (&in)[Count], Op differ) {
    FlagHeads(heads, in, differ, in[0]);
    if (Team::rank() == 0)
      heads[0] = 1;
  }
  template <int Count, class Flag, class Op>
  __device__ void FlagHeads(Flag (&heads)[Count], T (&in)[Count], Op differ,
                            T before_tile) {
    T before = left_of(in, before_tile);
    for (int i = 0; i < Count; ++i)
      heads[i] = differ(i == 0 ? before : in[i - 1], in[i]);
  }
  template <int Count, class Flag, class Op>
  __device__ void FlagTails(Flag (&tails)[Count], T (&in)[Count], Op differ) {
    FlagTails(tails, in, differ, in[Count - 1]);
    if (Team::rank() == Team::size - 1)
      tails[Count - 1] = 1;
  }
  template <int Count, class Flag, class Op>
  __device__ void FlagTails(Flag (&tails)[Count], T (&in)[Count], Op differ,
                            T after_tile) {
    T after = right_of(in, after_tile);
    for (int i = 0; i < Count; ++i)
      tails[i] = differ(in[i], i == Count - 1 ? after : in[i + 1]);
  }
  template <int Count, class Flag, class Op>
  __device__ void FlagHeadsAndTails(Flag (&heads)[Count], Flag (&tails)[Count],
                                    T (&in)[Count], Op differ) {
    FlagHeads(heads, in, differ);
    FlagTails(tails, in, differ);
  }

  // An item without a neighbour is copied. The output may be the input.
  template <int Count, class Out, class Op>
  __device__ void SubtractLeft(T (&in)[Count], Out (&out)[Count], Op minus) {
    subtract_left(in, out, minus, 1, Team::size * Count, in[0]);
  }
  template <int Count, class Out, class Op>
  __device__ void SubtractLeft(T (&in)[Count], Out (&out)[Count], Op minus,
                               T before_tile) {
    subtract_left(in, out, minus, 0, Team::size * Count, before_tile);
  }
  template <int Count, class Out, class Op>
  __device__ void SubtractLeftPartialTile(T (&in)[Count], Out (&out)[Count],
                                          Op minus, int valid) {
    subtract_left(in, out, minus, 1, valid, in[0]);
  }
  template <int Count, class Out, class Op>
  __device__ void SubtractRight(T (&in)[Count], Out (&out)[Count], Op minus) {
    subtract_right(in, out, minus, Team::size * Count - 1, in[0]);
  }
  template <int Count, class Out, class Op>
  __device__ void SubtractRight(T (&in)[Count], Out (&out)[Count], Op minus,
                                T after_tile) {
    subtract_right(in, out, minus, Team::size * Count, after_tile);
  }
  template <int Count, class Out, class Op>
  __device__ void SubtractRightPartialTile(T (&in)[Count], Out (&out)[Count],
                                           Op minus, int valid) {
    subtract_right(in, out, minus, valid - 1, in[0]);
  }

private:
  template <int Count> __device__ T left_of(T (&in)[Count], T before_tile) {
    const int rank = Team::rank();
    ends[Team::size + rank] = in[Count - 1];
    Team::sync();
    if (rank == 0)
      return before_tile;
    return ends[Team::size + rank - 1];
  }

  template <int Count> __device__ T right_of(T (&in)[Count], T after_tile) {
    const int rank = Team::rank();
    ends[rank] = in[0];
    Team::sync();
    if (rank == Team::size - 1)
      return after_tile;
    return ends[rank + 1];
  }

  template <int Count, class Out, class Op>
  __device__ void subtract_left(T (&in)[Count], Out (&out)[Count], Op &minus,
                                int begin, int end, T before_tile) {
    T before = left_of(in, before_tile);
    for (int i = Count - 1; i >= 0; --i) {
      const int place = Team::rank() * Count + i;
      if (place >= begin && place < end)
        out[i] = minus(in[i], i == 0 ? before : in[i - 1]);
      else
        out[i] = in[i];
    }
  }

  template <int Count, class Out, class Op>
  __device__ void subtract_right(T (&in)[Count], Out (&out)[Count], Op &minus,
                                 int end, T after_tile) {
    T after = right_of(in, after_tile);
    for (int i = 0; i < Count; ++i) {
      if (Team::rank() * Count + i < end)
        out[i] = minus(in[i], i == Count - 1 ? after : in[i + 1]);
      else
        out[i] = in[i];
    }
  }

  T *ends;
};

} // namespace inner

template <class T, int X, int Y = 1, int Z = 1, int = 0>
using BlockDiscontinuity =
    inner::tile_neighbours<inner::block_team<X, Y, Z>, T>;

template <class T, int X, int Y = 1, int Z = 1, int = 0>
using BlockAdjacentDifference =
    inner::tile_neighbours<inner::block_team<X, Y, Z>, T>;

} // namespace cub
