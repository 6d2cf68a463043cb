// An order for work in which each row needs the rows that its triangle names.
#pragma once

#include "ordering.cuh"

#include <vector>

namespace decuda {
namespace sparse {

// A range of the order, whose rows either need none of each other or are taken
// in turn by one thread.
struct stage {
  int64_t start, end;
  bool is_serial;
};

struct schedule {
  // The rows, as int64_t in device memory. Null until the analysis.
  void *order;
  int64_t size;
  std::vector<stage> stages;

  schedule() : order(nullptr), size(0) {}
  schedule(const schedule &) = delete;
  ~schedule() {
    if (order)
      cudaFree(order);
  }
};

// For each row, the length of the longest chain of rows that it needs. The
// chains make this serial, so the host does it.
template <int = 0>
std::vector<int64_t> levels_of(job &work, int64_t m, int64_t count, by_rows a,
                               bool is_lower) {
  const int mark = work.blocks_in_use;
  std::vector<int64_t> both(m + 1 + count), levels(m);
  int64_t *listing = work.temporary<int64_t>(m + 1 + count);
  work.for_each(m + 1 + count, [=] __device__(int64_t i) {
    listing[i] = i <= m ? a.start(i) : a.column(i - m - 1);
  });
  work.copy(both.data(), listing, both.size() * sizeof(int64_t),
            cudaMemcpyDeviceToHost);
  work.blocks_in_use = mark;
  for (int64_t step = 0; step < m; ++step) {
    const int64_t row = is_lower ? step : m - 1 - step;
    for (int64_t slot = both[row]; slot < lesser(both[row + 1], count);
         ++slot) {
      const int64_t column = both[m + 1 + slot];
      if (is_lower ? column >= 0 && column < row : column > row && column < m)
        levels[row] = greater(levels[row], levels[column] + 1);
    }
  }
  return levels;
}

template <int = 0>
void plan(job &work, int64_t m, int64_t count, by_rows a, bool is_lower,
          schedule *made) {
  // A launch costs more than so many rows do in turn.
  const int64_t least_parallel = 64;
  const std::vector<int64_t> levels = levels_of(work, m, count, a, is_lower);
  std::vector<int64_t> next(m + 2), order(m + 1);
  for (int64_t row = 0; row < m; ++row)
    ++next[levels[row] + 1];
  made->stages.clear();
  for (int64_t level = 0; next[level + 1] > 0; ++level) {
    const int64_t size = next[level + 1];
    next[level + 1] += next[level];
    const stage one = {next[level], next[level + 1], size < least_parallel};
    if (one.is_serial && level > 0 && made->stages.back().is_serial)
      made->stages.back().end = one.end;
    else
      made->stages.push_back(one);
  }
  for (int64_t row = 0; row < m; ++row)
    order[next[levels[row]]++] = row;
  const size_t bytes = order.size() * sizeof(int64_t);
  made->size = m;
  work.reallocate(&made->order, bytes);
  work.copy(made->order, order.data(), bytes, cudaMemcpyHostToDevice);
}

// Runs body(row, j) for each j below n, after the rows that it needs.
template <class Body>
void follow(job &work, const schedule *steps, int64_t n, Body body) {
  const int64_t *order = (const int64_t *)steps->order;
  for (size_t s = 0; s < steps->stages.size(); ++s) {
    const stage one = steps->stages[s];
    const int64_t threads = one.is_serial ? 1 : one.end - one.start;
    work.for_each(threads * n, [=] __device__(int64_t thread) {
      for (int64_t i = one.start + thread % threads; i < one.end; i += threads)
        body(order[i], thread / threads);
    });
  }
}

} // namespace sparse
} // namespace decuda
