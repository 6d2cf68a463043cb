// Loads, stores and exchanges of a tile that is spread over a team's threads.
//
// With 2 items each, thread t of 64 holds the elements 2t and 2t + 1 if the
// tile is blocked, and t and t + 64 if it is striped. In a warp-striped one,
// each warp has a striped tile of its own.
#pragma once

#include "teams.cuh"

namespace cub {
namespace inner {

// The places of one thread's items.
struct places {
  int first, step;

  __device__ int of(int item) const { return first + item * step; }
};

__device__ inline places blocked(int rank, int items) {
  return {rank * items, 1};
}
__device__ inline places striped(int rank, int threads) {
  return {rank, threads};
}
__device__ inline places warp_striped(int rank, int items, int lanes = 32) {
  return {rank / lanes * lanes * items + rank % lanes, lanes};
}

template <class Iterator, class T, int Count>
__device__ void load(places own, Iterator tile, T (&items)[Count],
                     int valid = INT_MAX) {
  for (int i = 0; i < Count; ++i)
    if (own.of(i) < valid)
      items[i] = tile[own.of(i)];
}

template <class Iterator, class T, int Count, class Default>
__device__ void load(places own, Iterator tile, T (&items)[Count], int valid,
                     Default beyond) {
  for (int i = 0; i < Count; ++i)
    items[i] = beyond;
  inner::load(own, tile, items, valid);
}

template <class Iterator, class T, int Count>
__device__ void store(places own, Iterator tile, T (&items)[Count],
                      int valid = INT_MAX) {
  for (int i = 0; i < Count; ++i)
    if (own.of(i) < valid)
      tile[own.of(i)] = items[i];
}

// Each thread reaches its own items, so none of these needs shared memory.
template <class Team, int Count, bool IsStriped> struct tile_access {
  struct TempStorage {};

  tile_access() = default;
  __device__ explicit tile_access(TempStorage &) {}

  template <class Iterator, class T, class... Limits>
  __device__ void Load(Iterator tile, T (&items)[Count], Limits... limits) {
    inner::load(own(), tile, items, limits...);
  }
  template <class Iterator, class T>
  __device__ void Store(Iterator tile, T (&items)[Count], int valid = INT_MAX) {
    inner::store(own(), tile, items, valid);
  }

  static __device__ places own() {
    return IsStriped ? striped(Team::rank(), Team::size)
                     : blocked(Team::rank(), Count);
  }
};

template <class Team, class T, int Count> class tile_exchange {
public:
  struct TempStorage : storage<T, Team::size * Count> {};

  __device__ tile_exchange() : tile(own_storage<TempStorage>().elements()) {}
  __device__ explicit tile_exchange(TempStorage &memory)
      : tile(memory.elements()) {}

  // Each takes the input and the output, or one array for both.
#define DECUDA_REARRANGE(NAME, FROM, TO)                                       \
  template <class Out>                                                         \
  __device__ void NAME(const T(&in)[Count], Out(&out)[Count]) {                \
    inner::store(FROM, tile, in);                                              \
    Team::sync();                                                              \
    inner::load(TO, tile, out);                                                \
  }                                                                            \
  __device__ void NAME(T(&items)[Count]) { NAME(items, items); }

  DECUDA_REARRANGE(StripedToBlocked, in_stripes(), in_blocks())
  DECUDA_REARRANGE(BlockedToStriped, in_blocks(), in_stripes())
  DECUDA_REARRANGE(WarpStripedToBlocked, in_warp_stripes(), in_blocks())
  DECUDA_REARRANGE(BlockedToWarpStriped, in_blocks(), in_warp_stripes())
#undef DECUDA_REARRANGE

#define DECUDA_SCATTER(NAME, TO)                                               \
  template <class Out, class Rank>                                             \
  __device__ void NAME(const T(&in)[Count], Out(&out)[Count],                  \
                       const Rank(&ranks)[Count]) {                            \
    for (int i = 0; i < Count; ++i)                                            \
      if (int(ranks[i]) >= 0)                                                  \
        tile[ranks[i]] = in[i];                                                \
    Team::sync();                                                              \
    inner::load(TO, tile, out);                                                \
  }                                                                            \
  template <class Rank>                                                        \
  __device__ void NAME(T(&items)[Count], const Rank(&ranks)[Count]) {          \
    NAME(items, items, ranks);                                                 \
  }

  DECUDA_SCATTER(ScatterToBlocked, in_blocks())
  DECUDA_SCATTER(ScatterToStriped, in_stripes())
  DECUDA_SCATTER(ScatterToStripedGuarded, in_stripes())
#undef DECUDA_SCATTER

private:
  static __device__ places in_blocks() { return blocked(Team::rank(), Count); }
  static __device__ places in_stripes() {
    return striped(Team::rank(), Team::size);
  }
  static __device__ places in_warp_stripes() {
    return warp_striped(Team::rank(), Count, Team::size < 32 ? Team::size : 32);
  }

  T *tile;
};

} // namespace inner

// What follows the items is the number of valid ones, and for a load the value
// of the others.
#define DECUDA_DIRECT(NAME, ACTION, PLACES)                                    \
  template <int Threads = 0, class Iterator, class T, int Count,               \
            class... Limits>                                                   \
  __device__ void NAME(int rank, Iterator tile, T(&items)[Count],              \
                       Limits... limits) {                                     \
    inner::ACTION(inner::PLACES, tile, items, limits...);                      \
  }

DECUDA_DIRECT(LoadDirectBlocked, load, blocked(rank, Count))
DECUDA_DIRECT(LoadDirectBlockedVectorized, load, blocked(rank, Count))
DECUDA_DIRECT(LoadDirectStriped, load, striped(rank, Threads))
DECUDA_DIRECT(LoadDirectWarpStriped, load, warp_striped(rank, Count))
DECUDA_DIRECT(StoreDirectBlocked, store, blocked(rank, Count))
DECUDA_DIRECT(StoreDirectBlockedVectorized, store, blocked(rank, Count))
DECUDA_DIRECT(StoreDirectStriped, store, striped(rank, Threads))
DECUDA_DIRECT(StoreDirectWarpStriped, store, warp_striped(rank, Count))
#undef DECUDA_DIRECT

enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT,
  BLOCK_LOAD_STRIPED,
  BLOCK_LOAD_VECTORIZE,
  BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};

enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_STRIPED,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};

enum WarpLoadAlgorithm {
  WARP_LOAD_DIRECT,
  WARP_LOAD_STRIPED,
  WARP_LOAD_VECTORIZE,
  WARP_LOAD_TRANSPOSE
};

enum WarpStoreAlgorithm {
  WARP_STORE_DIRECT,
  WARP_STORE_STRIPED,
  WARP_STORE_VECTORIZE,
  WARP_STORE_TRANSPOSE
};

template <class T, int X, int Count, BlockLoadAlgorithm How = BLOCK_LOAD_DIRECT,
          int Y = 1, int Z = 1, int = 0>
using BlockLoad = inner::tile_access<inner::block_team<X, Y, Z>, Count,
                                     How == BLOCK_LOAD_STRIPED>;

template <class T, int X, int Count,
          BlockStoreAlgorithm How = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1,
          int = 0>
using BlockStore = inner::tile_access<inner::block_team<X, Y, Z>, Count,
                                      How == BLOCK_STORE_STRIPED>;

template <class T, int Count, WarpLoadAlgorithm How = WARP_LOAD_DIRECT,
          int Size = 32, int = 0>
using WarpLoad =
    inner::tile_access<inner::warp_team<Size>, Count, How == WARP_LOAD_STRIPED>;

template <class T, int Count, WarpStoreAlgorithm How = WARP_STORE_DIRECT,
          int Size = 32, int = 0>
using WarpStore = inner::tile_access<inner::warp_team<Size>, Count,
                                     How == WARP_STORE_STRIPED>;

template <class T, int X, int Count, bool = false, int Y = 1, int Z = 1,
          int = 0>
using BlockExchange =
    inner::tile_exchange<inner::block_team<X, Y, Z>, T, Count>;

template <class T, int Count, int Size = 32, int = 0>
using WarpExchange = inner::tile_exchange<inner::warp_team<Size>, T, Count>;

} // namespace cub
