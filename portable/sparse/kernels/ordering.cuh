// Puts the entries of a pattern in order.
#pragma once

#include "pattern.cuh"

namespace decuda {
namespace sparse {

// Replaces each number by the sum of those before it.
template <int = 0> void accumulate(job &work, int64_t *numbers, int64_t count) {
  const int64_t run = 1024, runs = parts_of(count, run);
  const int mark = work.blocks_in_use;
  int64_t *starts = nullptr;
  if (runs > 1) {
    starts = work.temporary<int64_t>(runs);
    work.for_each(runs, [=] __device__(int64_t thread) {
      int64_t total = 0;
      for (int64_t i = thread * run; i < lesser(count, (thread + 1) * run); ++i)
        total += numbers[i];
      starts[thread] = total;
    });
    accumulate(work, starts, runs);
  }
  work.for_each(runs, [=] __device__(int64_t thread) {
    int64_t total = starts ? starts[thread] : 0;
    for (int64_t i = thread * run; i < lesser(count, (thread + 1) * run); ++i) {
      const int64_t size = numbers[i];
      numbers[i] = total;
      total += size;
    }
  });
  work.blocks_in_use = mark;
}

// The offsets of rows whose sizes are size_of(row), and their total at the end.
template <class Size>
int64_t *offsets_for(job &work, int64_t rows, Size size_of) {
  int64_t *offsets = work.temporary<int64_t>(rows + 1);
  work.for_each(rows + 1, [=] __device__(int64_t row) {
    offsets[row] = row < rows ? size_of(row) : 0;
  });
  accumulate(work, offsets, rows + 1);
  return offsets;
}

inline int64_t total_of(job &work, const int64_t *offsets, int64_t rows) {
  int64_t total = 0;
  if (offsets)
    work.copy(&total, offsets + rows, sizeof total, cudaMemcpyDeviceToHost);
  return total;
}

template <int = 0>
void copy_indices(job &work, int64_t count, indices from, indices to) {
  work.for_each(count, [=] __device__(int64_t i) { to.put(i, from.at(i)); });
}

// Sets to[i] to from[order[i]].
template <int = 0>
void gather(job &work, int64_t count, raw_values from, indices order,
            raw_values to) {
  work.for_each(count,
                [=] __device__(int64_t i) { to.put(i, from, order.at(i)); });
}

template <int = 0> indices spelled_out(job &work, axis of, int64_t count) {
  if (!of.is_compressed)
    return of.stored;
  const indices each = wide(work.temporary<int64_t>(count));
  work.for_each(
      count, [=] __device__(int64_t entry) { each.put(entry, of.of(entry)); });
  return each;
}

// Entries with the same key keep their order.
inline __device__ bool precedes(indices keys, int64_t a, int64_t b) {
  return keys.at(a) != keys.at(b) ? keys.at(a) < keys.at(b) : a < b;
}

inline __device__ void sift_down(int64_t *heap, int64_t size, int64_t at,
                                 indices keys) {
  const int64_t item = heap[at];
  for (int64_t child = 2 * at + 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && precedes(keys, heap[child], heap[child + 1]))
      ++child;
    if (!precedes(keys, item, heap[child]))
      break;
    heap[at] = heap[child];
    at = child;
  }
  heap[at] = item;
}

inline __device__ void heap_sort(int64_t *items, int64_t size, indices keys) {
  int64_t sorted = 1;
  while (sorted < size && !precedes(keys, items[sorted], items[sorted - 1]))
    ++sorted;
  if (sorted >= size)
    return;
  for (int64_t at = size / 2 - 1; at >= 0; --at)
    sift_down(items, size, at, keys);
  for (int64_t last = size - 1; last > 0; --last) {
    const int64_t greatest = items[0];
    items[0] = items[last];
    items[last] = greatest;
    sift_down(items, last, 0, keys);
  }
}

// Counts the entries of each row, and deals them out in no certain order.
template <int = 0>
indices deal(job &work, axis rows, int64_t count, int64_t *entries) {
  unsigned *sizes = work.temporary<unsigned>(rows.size);
  work.clear(sizes, rows.size * sizeof(unsigned));
  int64_t *ranks = work.temporary<int64_t>(count);
  work.for_each(count, [=] __device__(int64_t entry) {
    ranks[entry] = atomicAdd(&sizes[rows.stored.at(entry)], 1u);
  });
  const int64_t *offsets =
      offsets_for(work, rows.size, [=] __device__(int64_t row) -> int64_t {
        return sizes[row];
      });
  work.for_each(count, [=] __device__(int64_t entry) {
    entries[offsets[rows.stored.at(entry)] + ranks[entry]] = entry;
  });
  return wide(offsets);
}

// With each row in the order of its columns.
template <int = 0> by_rows sorted_rows(job &work, pattern a) {
  int64_t *entries = work.temporary<int64_t>(a.count);
  by_rows made = {a.rows.stored, wide(entries),
                  spelled_out(work, a.columns, a.count)};
  if (a.rows.is_compressed)
    copy_indices(work, a.count, indices(), made.entries);
  else
    made.offsets = deal(work, a.rows, a.count, entries);
  const by_rows rows = made;
  work.for_each(a.count > 0 ? a.rows.size : 0, [=] __device__(int64_t row) {
    heap_sort(entries + rows.start(row), rows.end(row) - rows.start(row),
              rows.columns);
  });
  return rows;
}

// CSR as it is, and any other form through temporary memory.
template <int = 0> by_rows rows_of(job &work, pattern a) {
  const by_rows direct = {a.rows.stored, indices(), a.columns.stored};
  if (a.rows.is_compressed && direct.offsets.data)
    return direct;
  // An empty matrix may have no offsets.
  a.rows.is_compressed = false;
  return sorted_rows(work, a);
}

// Puts numbers in the order of the entries.
template <int = 0>
void reorder(job &work, int64_t count, int *numbers, indices entries) {
  if (!numbers)
    return;
  const int mark = work.blocks_in_use;
  int *old = work.temporary<int>(count);
  copy_indices(work, count, narrow(numbers), narrow(old));
  gather(work, count, raw(old, CUDA_R_32I), entries, raw(numbers, CUDA_R_32I));
  work.blocks_in_use = mark;
}

} // namespace sparse
} // namespace decuda
