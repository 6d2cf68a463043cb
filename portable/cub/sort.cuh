// Stable sorts of a tile that is spread over a team's threads.
//
// The items stay with their threads while their ranks are worked out. Each
// round merges pairs of sorted runs: an item's new rank is its rank in its own
// run, plus the number of the other run's items that go before it.
#pragma once

#include "../parallel/radix_key.cuh"
#include "arrangements.cuh"

namespace cub {
namespace inner {

template <class Team, class Key, int Count, class Value> class tile_sort {
  enum { size = Team::size * Count };
  typedef decuda::parallel::radix_order by_bits;

public:
  struct TempStorage {
    alignas(Key) alignas(Value) unsigned char bytes
        [size * (sizeof(Key) > sizeof(Value) ? sizeof(Key) : sizeof(Value))];
  };

  __device__ tile_sort() : memory(own_storage<TempStorage>().bytes) {}
  __device__ explicit tile_sort(TempStorage &storage) : memory(storage.bytes) {}

#define DECUDA_RADIX_SORT(NAME, DESCENDS, RESULT)                              \
  __device__ void NAME(Key(&keys)[Count], int begin = 0,                       \
                       int end = 8 * sizeof(Key)) {                            \
    sort(RESULT, by_bits{begin, end, DESCENDS}, size, keys);                   \
  }                                                                            \
  __device__ void NAME(Key(&keys)[Count], Value(&values)[Count],               \
                       int begin = 0, int end = 8 * sizeof(Key)) {             \
    sort(RESULT, by_bits{begin, end, DESCENDS}, size, keys, values);           \
  }

  DECUDA_RADIX_SORT(Sort, false, in_blocks())
  DECUDA_RADIX_SORT(SortDescending, true, in_blocks())
  DECUDA_RADIX_SORT(SortBlockedToStriped, false, in_stripes())
  DECUDA_RADIX_SORT(SortDescendingBlockedToStriped, true, in_stripes())
#undef DECUDA_RADIX_SORT

  // The items from `valid` on stay at the end.
#define DECUDA_MERGE_SORT(NAME)                                                \
  template <class Less,                                                        \
            class = typename std::enable_if<std::is_class<Less>::value>::type> \
  __device__ void NAME(Key(&keys)[Count], Less less, int valid = size,         \
                       Key = Key()) {                                          \
    sort(in_blocks(), less, valid, keys);                                      \
  }                                                                            \
  template <class Less,                                                        \
            class = typename std::enable_if<std::is_class<Less>::value>::type> \
  __device__ void NAME(Key(&keys)[Count], Value(&values)[Count], Less less,    \
                       int valid = size, Key = Key()) {                        \
    sort(in_blocks(), less, valid, keys, values);                              \
  }

  DECUDA_MERGE_SORT(Sort)
  DECUDA_MERGE_SORT(StableSort)
#undef DECUDA_MERGE_SORT

private:
  static __device__ places in_blocks() { return blocked(Team::rank(), Count); }
  static __device__ places in_stripes() {
    return striped(Team::rank(), Team::size);
  }

  template <class Less>
  __device__ void sort(places result, Less less, int valid,
                       Key (&keys)[Count]) {
    int ranks[Count];
    rank(keys, less, valid, ranks);
    move(keys, ranks, result);
  }

  template <class Less>
  __device__ void sort(places result, Less less, int valid, Key (&keys)[Count],
                       Value (&values)[Count]) {
    int ranks[Count];
    rank(keys, less, valid, ranks);
    move(keys, ranks, result);
    Team::sync();
    move(values, ranks, result);
  }

  template <class Less>
  __device__ void rank(Key (&keys)[Count], Less &less, int valid,
                       int (&ranks)[Count]) {
    Key *const tile = reinterpret_cast<Key *>(memory);
    for (int i = 0; i < Count; ++i)
      ranks[i] = in_blocks().of(i);
    for (int run = 1; run < size; run *= 2) {
      for (int i = 0; i < Count; ++i)
        tile[ranks[i]] = keys[i];
      Team::sync();
      for (int i = 0; i < Count; ++i)
        if (ranks[i] < valid)
          ranks[i] = merged_rank(tile, valid < size ? valid : int(size), run,
                                 ranks[i], keys[i], less);
      Team::sync();
    }
  }

  template <class Less>
  static __device__ int merged_rank(const Key *tile, int valid, int run,
                                    int rank, const Key &key, Less &less) {
    const bool is_second = rank & run;
    const int other = (rank ^ run) & -run;
    int low = other, high = other + run < valid ? other + run : valid;
    while (low < high) {
      const int middle = (low + high) / 2;
      const Key rival = tile[middle];
      if (is_second ? !less(key, rival) : bool(less(rival, key)))
        low = middle + 1;
      else
        high = middle;
    }
    return (rank & ~run) + low - other;
  }

  template <class T>
  __device__ void move(T (&items)[Count], int (&ranks)[Count], places result) {
    T *const tile = reinterpret_cast<T *>(memory);
    for (int i = 0; i < Count; ++i)
      tile[ranks[i]] = items[i];
    Team::sync();
    inner::load(result, tile, items);
  }

  unsigned char *memory;
};

} // namespace inner

template <class Key, int X, int Count, class Value = NullType, int = 4,
          bool = true, int = 0, int = 0, int Y = 1, int Z = 1, int = 0>
using BlockRadixSort =
    inner::tile_sort<inner::block_team<X, Y, Z>, Key, Count, Value>;

template <class Key, int X, int Count, class Value = NullType, int Y = 1,
          int Z = 1>
using BlockMergeSort =
    inner::tile_sort<inner::block_team<X, Y, Z>, Key, Count, Value>;

template <class Key, int Count, int Size = 32, class Value = NullType, int = 0>
using WarpMergeSort =
    inner::tile_sort<inner::warp_team<Size>, Key, Count, Value>;

} // namespace cub
