// Sorts. All of them are stable.
#pragma once

#include "../parallel/merge.cuh"
#include "elements.cuh"

#ifdef __CUDACC__
#include "../parallel/radix_sort.cuh"
#endif

namespace thrust {
namespace inner {

// Stands for the values of a sort that has only keys.
struct no_values {};

// What is sorted: a copy of a key, with its value.
template <class Keys, class Values> struct entry {
  value_of<Keys> key;
  value_of<Values> value;

  static __host__ __device__ entry read(const Keys &keys, const Values &values,
                                        ptrdiff_t i) {
    return {inner::value(keys, i), inner::value(values, i)};
  }
  template <class KeysOut, class Out>
  __host__ __device__ void write(const KeysOut &keys, const Out &values,
                                 ptrdiff_t i) const {
    inner::at(keys, i) = key;
    inner::at(values, i) = value;
  }
};

template <class Keys> struct entry<Keys, no_values> {
  value_of<Keys> key;

  static __host__ __device__ entry read(const Keys &keys, no_values,
                                        ptrdiff_t i) {
    return {inner::value(keys, i)};
  }
  template <class KeysOut>
  __host__ __device__ void write(const KeysOut &keys, no_values,
                                 ptrdiff_t i) const {
    inner::at(keys, i) = key;
  }
};

template <class Keys, class Values> struct entries_of {
  Keys keys;
  Values values;

  __host__ __device__ entry<Keys, Values> operator()(ptrdiff_t i) const {
    return entry<Keys, Values>::read(keys, values, i);
  }
};

template <class Entry, class Keys, class Values> struct write_entry_step {
  const Entry *entries;
  Keys keys;
  Values values;

  __host__ __device__ void operator()(ptrdiff_t i) const {
    entries[i].write(keys, values, i);
  }
};

template <class Less> struct by_key {
  Less less;

  template <class Entry>
  __host__ __device__ bool operator()(Entry &a, Entry &b) {
    return less(a.key, b.key);
  }
};

template <class S, class Entry, class Less>
Entry *sort_entries(policy<S> where, ptrdiff_t count, Entry *entries,
                    Less less) {
  return parallel::merge_sort(where, count, entries, entries + count,
                              by_key<Less>{less});
}

#ifdef __CUDACC__
// Numbers in their natural order are sorted by their bits.

template <class Entry>
Entry *sort_entries(on_device where, ptrdiff_t count, Entry *entries,
                    parallel::radix_order order) {
  return parallel::radix_sort(where, count, entries, entries + count, order);
}

template <class Entry, class T, class Key = decltype(Entry::key)>
using if_number = typename std::enable_if<std::is_arithmetic<Key>::value &&
                                              (std::is_void<T>::value ||
                                               std::is_same<T, Key>::value),
                                          Entry *>::type;

template <class Entry, class T>
if_number<Entry, T> sort_entries(on_device where, ptrdiff_t count,
                                 Entry *entries, less<T>) {
  return inner::sort_entries(
      where, count, entries,
      parallel::radix_order{0, 8 * sizeof entries->key, false});
}

template <class Entry, class T>
if_number<Entry, T> sort_entries(on_device where, ptrdiff_t count,
                                 Entry *entries, greater<T>) {
  return inner::sort_entries(
      where, count, entries,
      parallel::radix_order{0, 8 * sizeof entries->key, true});
}
#endif

// The output may be the input.
template <class S, class Keys, class Values, class KeysOut, class Out,
          class Less>
void sort_into(policy<S> where, ptrdiff_t count, Keys keys, Values values,
               KeysOut keys_out, Out out, Less less) {
  if (count <= 0)
    return;
  typedef entry<Keys, Values> Entry;
  const parallel::buffer<S, Entry> entries(where, 2 * count);
  parallel::store(where, count, entries_of<Keys, Values>{keys, values},
                  entries.elements);
  const Entry *sorted =
      inner::sort_entries(where, count, entries.elements, less);
  parallel::each(where, count,
                 write_entry_step<Entry, KeysOut, Out>{sorted, keys_out, out});
  parallel::wait(where);
}

template <class Keys, class Values, class Less>
void sort(on_device where, ptrdiff_t count, Keys keys, Values values,
          Less less) {
  inner::sort_into(where, count, keys, values, keys, values, less);
}

template <class Keys, class Values, class Less>
__host__ __device__ void sort(in_sequence where, ptrdiff_t count, Keys keys,
                              Values values, Less less) {
#ifdef __CUDA_ARCH__
  // A kernel's thread has no memory to spare, and few elements.
  typedef entry<Keys, Values> Entry;
  for (ptrdiff_t i = 1; i < count; ++i) {
    Entry next = Entry::read(keys, values, i);
    ptrdiff_t place = i;
    for (; place > 0; --place) {
      Entry before = Entry::read(keys, values, place - 1);
      if (!less(next.key, before.key))
        break;
      before.write(keys, values, place);
    }
    next.write(keys, values, place);
  }
#else
  inner::sort_into(where, count, keys, values, keys, values, less);
#endif
}

} // namespace inner

#define DECUDA_SORTS(KEYS, PAIRS)                                              \
  template <class S, class Keys, class Less = less<>>                          \
  __host__ __device__ void KEYS(inner::policy<S> where, Keys first, Keys last, \
                                Less less = Less()) {                          \
    inner::sort(where, last - first, first, inner::no_values(), less);         \
  }                                                                            \
  DECUDA_WITHOUT_POLICY(KEYS)                                                  \
                                                                               \
  template <class S, class Keys, class Values, class Less = less<>>            \
  __host__ __device__ void PAIRS(inner::policy<S> where, Keys first,           \
                                 Keys last, Values values,                     \
                                 Less less = Less()) {                         \
    inner::sort(where, last - first, first, values, less);                     \
  }                                                                            \
  DECUDA_WITHOUT_POLICY(PAIRS)

DECUDA_SORTS(sort, sort_by_key)
DECUDA_SORTS(stable_sort, stable_sort_by_key)
#undef DECUDA_SORTS

} // namespace thrust
