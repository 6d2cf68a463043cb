// Sorts of a whole array, and of each of its segments. All are stable.
#pragma once

#include "device_call.cuh"

namespace cub {
namespace inner {

using thrust::inner::no_values;

// The segments of a sort that has none.
struct whole {};

template <class Begins, class Ends> struct segments {
  ptrdiff_t count;
  Begins begins;
  Ends ends;
  ptrdiff_t *groups;

  // Each element's group is twice the start of its segment.
  __device__ void operator()(ptrdiff_t thread) const {
    const ptrdiff_t begin = thrust::inner::value(begins, thread / 32);
    const ptrdiff_t end = thrust::inner::value(ends, thread / 32);
    for (ptrdiff_t i = begin + thread % 32; i < end; i += 32)
      groups[i] = 2 * begin;
  }
};

template <class Keys, class Less> struct within_groups {
  const ptrdiff_t *groups;
  Keys keys;
  Less less;

  __device__ bool operator()(ptrdiff_t a, ptrdiff_t b) const {
    return groups[a] != groups[b] ? groups[a] < groups[b]
                                  : less(keys[a], keys[b]);
  }
};

struct is_even {
  __device__ bool operator()(ptrdiff_t group) const { return group % 2 == 0; }
};

template <class Key, class In, class Out>
void sort_parts(on_device where, ptrdiff_t count, const Key *keys,
                Key *keys_out, In in, Out out, parallel::radix_order order,
                whole) {
  thrust::inner::sort_into(where, count, keys, in, keys_out, out, order);
}

inline void gather_sorted(on_device, ptrdiff_t, const ptrdiff_t *,
                          const ptrdiff_t *, no_values, no_values) {}

template <class T>
void gather_sorted(on_device where, ptrdiff_t count, const ptrdiff_t *order,
                   const ptrdiff_t *groups, const T *in, T *out) {
  thrust::gather_if(where, order, order + count, groups, in, out, is_even());
}

// All indices are sorted by group and then by key. An element outside the
// segments has an odd group of its own, and is not written.
template <class Key, class In, class Out, class Begins, class Ends>
void sort_parts(on_device where, ptrdiff_t count, const Key *keys,
                Key *keys_out, In in, Out out, parallel::radix_order less,
                segments<Begins, Ends> parts) {
  const parallel::buffer<parallel::device_system, ptrdiff_t> both(where,
                                                                  2 * count);
  ptrdiff_t *const groups = both.elements, *const order = groups + count;
  thrust::sequence(where, groups, groups + count, ptrdiff_t(1), ptrdiff_t(2));
  parts.groups = groups;
  parallel::each(where, 32 * parts.count, parts);
  thrust::sequence(where, order, order + count, ptrdiff_t(0), ptrdiff_t(1));
  thrust::sort(
      where, order, order + count,
      within_groups<const Key *, parallel::radix_order>{groups, keys, less});
  inner::gather_sorted(where, count, order, groups, keys, keys_out);
  inner::gather_sorted(where, count, order, groups, in, out);
}

template <class Key, class In, class Out, class Parts>
cudaError_t sort(void *storage, size_t &bytes, cudaStream_t stream,
                 ptrdiff_t count, const Key *keys, Key *keys_out, In in,
                 Out out, parallel::radix_order order, Parts parts) {
  static_assert(std::is_arithmetic<Key>::value,
                "the keys must be plain numbers");
  return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
    inner::sort_parts(on_device{where}, count, keys, keys_out, in, out, order,
                      parts);
  });
}

// The result is in the other buffer, which then becomes the current one.
template <class T>
const T *before_sort(const void *storage, DoubleBuffer<T> &both) {
  both.selector ^= storage != nullptr;
  return both.Alternate();
}

} // namespace inner

// The four forms of a sort: of keys and of pairs, between arrays and in a
// DoubleBuffer. Each class gives what differs in the macros that follow.
#define DECUDA_SORTS(KEYS, PAIRS, DESCENDS)                                    \
  template <class Key DECUDA_MORE_TYPES>                                       \
  static cudaError_t KEYS(void *storage, size_t &bytes, const Key *keys,       \
                          Key *keys_out, ptrdiff_t count DECUDA_MORE,          \
                          cudaStream_t stream = nullptr) {                     \
    return inner::sort(storage, bytes, stream, count, keys, keys_out,          \
                       inner::no_values(), inner::no_values(),                 \
                       DECUDA_ORDER(DESCENDS), DECUDA_PARTS);                  \
  }                                                                            \
  template <class Key, class T DECUDA_MORE_TYPES>                              \
  static cudaError_t PAIRS(void *storage, size_t &bytes, const Key *keys,      \
                           Key *keys_out, const T *in, T *out,                 \
                           ptrdiff_t count DECUDA_MORE,                        \
                           cudaStream_t stream = nullptr) {                    \
    return inner::sort(storage, bytes, stream, count, keys, keys_out, in, out, \
                       DECUDA_ORDER(DESCENDS), DECUDA_PARTS);                  \
  }                                                                            \
  template <class Key DECUDA_MORE_TYPES>                                       \
  static cudaError_t KEYS(                                                     \
      void *storage, size_t &bytes, DoubleBuffer<Key> &keys,                   \
      ptrdiff_t count DECUDA_MORE, cudaStream_t stream = nullptr) {            \
    const Key *unsorted = inner::before_sort(storage, keys);                   \
    return inner::sort(storage, bytes, stream, count, unsorted,                \
                       keys.Current(), inner::no_values(), inner::no_values(), \
                       DECUDA_ORDER(DESCENDS), DECUDA_PARTS);                  \
  }                                                                            \
  template <class Key, class T DECUDA_MORE_TYPES>                              \
  static cudaError_t PAIRS(void *storage, size_t &bytes,                       \
                           DoubleBuffer<Key> &keys, DoubleBuffer<T> &values,   \
                           ptrdiff_t count DECUDA_MORE,                        \
                           cudaStream_t stream = nullptr) {                    \
    const Key *unsorted = inner::before_sort(storage, keys);                   \
    const T *in = inner::before_sort(storage, values);                         \
    return inner::sort(storage, bytes, stream, count, unsorted,                \
                       keys.Current(), in, values.Current(),                   \
                       DECUDA_ORDER(DESCENDS), DECUDA_PARTS);                  \
  }

#define DECUDA_BITS , int first_bit = 0, int end_bit = 8 * sizeof(Key)
#define DECUDA_SEGMENTS , ptrdiff_t segments, Begins begins, Ends ends

#define DECUDA_MORE_TYPES
#define DECUDA_MORE DECUDA_BITS
#define DECUDA_ORDER(DESCENDS)                                                 \
  inner::parallel::radix_order { first_bit, end_bit, DESCENDS }
#define DECUDA_PARTS inner::whole()

struct DeviceRadixSort {
  DECUDA_SORTS(SortKeys, SortPairs, false)
  DECUDA_SORTS(SortKeysDescending, SortPairsDescending, true)
};

#undef DECUDA_MORE_TYPES
#undef DECUDA_MORE
#undef DECUDA_PARTS
#define DECUDA_MORE_TYPES , class Begins, class Ends
#define DECUDA_MORE DECUDA_SEGMENTS DECUDA_BITS
#define DECUDA_PARTS                                                           \
  inner::segments<Begins, Ends> { segments, begins, ends, nullptr }

struct DeviceSegmentedRadixSort {
  DECUDA_SORTS(SortKeys, SortPairs, false)
  DECUDA_SORTS(SortKeysDescending, SortPairsDescending, true)
};

#undef DECUDA_MORE
#undef DECUDA_ORDER
#define DECUDA_MORE DECUDA_SEGMENTS
#define DECUDA_ORDER(DESCENDS)                                                 \
  inner::parallel::radix_order { 0, 8 * sizeof(Key), DESCENDS }

struct DeviceSegmentedSort {
  DECUDA_SORTS(SortKeys, SortPairs, false)
  DECUDA_SORTS(SortKeysDescending, SortPairsDescending, true)
  DECUDA_SORTS(StableSortKeys, StableSortPairs, false)
  DECUDA_SORTS(StableSortKeysDescending, StableSortPairsDescending, true)
};

#undef DECUDA_SORTS
#undef DECUDA_BITS
#undef DECUDA_SEGMENTS
#undef DECUDA_MORE_TYPES
#undef DECUDA_MORE
#undef DECUDA_ORDER
#undef DECUDA_PARTS

struct DeviceMergeSort {
  template <class Keys, class In, class KeysOut, class Out, class Less>
  static cudaError_t SortPairsCopy(void *storage, size_t &bytes, Keys keys,
                                   In in, KeysOut keys_out, Out out,
                                   ptrdiff_t count, Less less,
                                   cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      thrust::inner::sort_into(inner::on_device{where}, count, keys, in,
                               keys_out, out, less);
    });
  }

#define DECUDA_MERGE_SORTS(KEYS, KEYS_COPY, PAIRS)                             \
  template <class Keys, class KeysOut, class Less>                             \
  static cudaError_t KEYS_COPY(void *storage, size_t &bytes, Keys keys,        \
                               KeysOut keys_out, ptrdiff_t count, Less less,   \
                               cudaStream_t stream = nullptr) {                \
    return SortPairsCopy(storage, bytes, keys, inner::no_values(), keys_out,   \
                         inner::no_values(), count, less, stream);             \
  }                                                                            \
  template <class Keys, class Less>                                            \
  static cudaError_t KEYS(void *storage, size_t &bytes, Keys keys,             \
                          ptrdiff_t count, Less less,                          \
                          cudaStream_t stream = nullptr) {                     \
    return KEYS_COPY(storage, bytes, keys, keys, count, less, stream);         \
  }                                                                            \
  template <class Keys, class Values, class Less>                              \
  static cudaError_t PAIRS(void *storage, size_t &bytes, Keys keys,            \
                           Values values, ptrdiff_t count, Less less,          \
                           cudaStream_t stream = nullptr) {                    \
    return SortPairsCopy(storage, bytes, keys, values, keys, values, count,    \
                         less, stream);                                        \
  }

  DECUDA_MERGE_SORTS(SortKeys, SortKeysCopy, SortPairs)
  DECUDA_MERGE_SORTS(StableSortKeys, StableSortKeysCopy, StableSortPairs)
#undef DECUDA_MERGE_SORTS
};

} // namespace cub
