// Products of sparse and dense matrices.
#pragma once

#include "../../blas/kernels/multiply.cuh"
#include "ordering.cuh"

namespace decuda {
namespace sparse {

// The m by n product of a and b.
template <class Kind>
void multiply_dense(job &work, int64_t m, int64_t n, by_rows a, matrix values,
                    matrix b, blend<Kind> store) {
  typedef typename Kind::value T;
  const bool is_down_first = store.d.row_step == 1;
  work.for_each(m * n, [=] __device__(int64_t thread) {
    const int64_t i = is_down_first ? thread % m : thread / n;
    const int64_t j = is_down_first ? thread / m : thread % n;
    const int64_t end = a.end(i);
    T sum = number<T>(0);
    for (int64_t slot = a.start(i); slot < end; ++slot)
      sum =
          sum + values.at<Kind>(a.entry(slot)) * b.at<Kind>(a.column(slot), j);
    store(0, i, j, sum);
  });
}

// The product of dense a and b, only where c has entries.
template <class Kind>
void multiply_sampled(job &work, int64_t k, matrix a, matrix b, pattern c,
                      blend<Kind> store) {
  typedef typename Kind::value T;
  work.for_each(c.count, [=] __device__(int64_t entry) {
    const int64_t i = c.rows.of(entry), j = c.columns.of(entry);
    T sum = number<T>(0);
    for (int64_t l = 0; l < k; ++l)
      sum = sum + a.at<Kind>(i, l) * b.at<Kind>(l, j);
    store(0, entry, 0, sum);
  });
}

// The pattern of a product of sparse matrices, in CSR, in memory of its own.
struct product_pattern {
  void *offsets, *columns;
  int64_t count, terms;
};

// Where each row's terms start, if all rows' terms are listed.
template <int = 0>
const int64_t *count_terms(job &work, int64_t m, by_rows a, by_rows b) {
  return offsets_for(work, m, [=] __device__(int64_t row) -> int64_t {
    int64_t count = 0;
    for (int64_t slot = a.start(row); slot < a.end(row); ++slot)
      count += b.end(a.column(slot)) - b.start(a.column(slot));
    return count;
  });
}

// Lists the columns of each row's terms, sorts them, and keeps one of each.
template <int = 0>
void find_product_pattern(job &work, int64_t m, by_rows a, by_rows b,
                          product_pattern *c) {
  const int64_t *starts = count_terms(work, m, a, b);
  c->terms = total_of(work, starts, m);
  int64_t *terms = work.temporary<int64_t>(c->terms);
  const int64_t *offsets =
      offsets_for(work, m, [=] __device__(int64_t row) -> int64_t {
        int64_t *own = terms + starts[row];
        int64_t count = 0, kept = 0;
        for (int64_t slot = a.start(row); slot < a.end(row); ++slot)
          for (int64_t other = b.start(a.column(slot));
               other < b.end(a.column(slot)); ++other)
            own[count++] = b.column(other);
        indices themselves = a.columns;
        themselves.data = nullptr;
        heap_sort(own, count, themselves);
        for (int64_t i = 0; i < count; ++i)
          if (kept == 0 || own[i] != own[kept - 1])
            own[kept++] = own[i];
        return kept;
      });
  c->count = total_of(work, offsets, m);
  work.reallocate(&c->offsets, (m + 1) * sizeof(int64_t));
  work.reallocate(&c->columns, (c->count + 1) * sizeof(int64_t));
  copy_indices(work, m + 1, wide(offsets), wide(c->offsets));
  int64_t *columns = (int64_t *)c->columns;
  work.for_each(m, [=] __device__(int64_t row) {
    for (int64_t i = 0; i < offsets[row + 1] - offsets[row]; ++i)
      columns[offsets[row] + i] = terms[starts[row] + i];
  });
}

template <class Kind>
void multiply_sparse(job &work, int64_t m, by_rows a, matrix a_values,
                     by_rows b, matrix b_values, product_pattern c,
                     blend<Kind> store) {
  typedef typename Kind::value T;
  T *sums = work.temporary<T>(c.count);
  work.clear(sums, c.count * sizeof(T));
  const indices offsets = wide(c.offsets), columns = wide(c.columns);
  work.for_each(m, [=] __device__(int64_t row) {
    const int64_t start = offsets.at(row), end = offsets.at(row + 1);
    for (int64_t slot = a.start(row); slot < a.end(row); ++slot) {
      const T factor = a_values.at<Kind>(a.entry(slot));
      for (int64_t other = b.start(a.column(slot));
           other < b.end(a.column(slot)); ++other) {
        const int64_t at = columns.search(start, end, b.column(other));
        sums[at] = sums[at] + factor * b_values.at<Kind>(b.entry(other));
      }
    }
    for (int64_t entry = start; entry < end; ++entry)
      store(0, entry, 0, sums[entry]);
  });
}

} // namespace sparse
} // namespace decuda
