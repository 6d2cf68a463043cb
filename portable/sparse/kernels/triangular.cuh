// Triangular solves, and the incomplete factorizations that give the triangles.
#pragma once

#include "schedule.cuh"

namespace decuda {
namespace sparse {

// Solves a * x = alpha * b. Entries outside the triangle are passed over.
template <class Kind>
void solve(job &work, const schedule *steps, int64_t n, by_rows a,
           matrix values, bool is_lower, bool has_unit_diagonal,
           scalar<Kind> alpha, matrix b, matrix x) {
  typedef typename Kind::value T;
  follow(work, steps, n, [=] __device__(int64_t row, int64_t j) {
    T rest = alpha.get() * b.at<Kind>(row, j), diagonal = number<T>(0);
    for (int64_t slot = a.start(row); slot < a.end(row); ++slot) {
      const int64_t column = a.column(slot);
      if (column == row)
        diagonal = values.at<Kind>(a.entry(slot));
      else if ((column < row) == is_lower)
        rest = rest - values.at<Kind>(a.entry(slot)) * x.at<Kind>(column, j);
    }
    x.put<Kind>(row, j, has_unit_diagonal ? rest : rest / diagonal);
  });
}

// In CSR with sorted rows, the entry at a place, or -1.
inline __device__ int64_t find_entry(by_rows a, int64_t row, int64_t column) {
  const int64_t at = a.columns.search(a.start(row), a.end(row), column);
  return at < a.end(row) && a.column(at) == column ? at : -1;
}

// Lowers first_zero to the first row that has no diagonal entry.
template <int = 0>
void find_missing_pivot(job &work, int64_t m, by_rows a, int *first_zero) {
  work.for_each(m, [=] __device__(int64_t row) {
    if (find_entry(a, row, row) < 0)
      atomicMin(first_zero, (int)row);
  });
}

// L, less its unit diagonal, and U take the place of the values.
template <class T>
void factor_incomplete_lu(job &work, const schedule *steps, by_rows a,
                          T *values, int *first_zero) {
  follow(work, steps, 1, [=] __device__(int64_t row, int64_t) {
    for (int64_t at = a.start(row); at < a.end(row) && a.column(at) < row;
         ++at) {
      const int64_t earlier = a.column(at);
      const int64_t pivot = find_entry(a, earlier, earlier);
      if (pivot < 0 || is_zero(values[pivot]))
        break;
      values[at] = values[at] / values[pivot];
      for (int64_t from = pivot + 1; from < a.end(earlier); ++from) {
        const int64_t to = find_entry(a, row, a.column(from));
        if (to >= 0)
          values[to] = values[to] - values[at] * values[from];
      }
    }
    const int64_t own = find_entry(a, row, row);
    if (own < 0 || is_zero(values[own]))
      atomicMin(first_zero, (int)row);
  });
}

// L takes the place of the lower triangle.
template <class T>
void factor_incomplete_cholesky(job &work, const schedule *steps, by_rows a,
                                T *values, int *first_zero) {
  follow(work, steps, 1, [=] __device__(int64_t row, int64_t) {
    for (int64_t at = a.start(row); at < a.end(row) && a.column(at) <= row;
         ++at) {
      const int64_t other = a.column(at);
      T rest = values[at];
      for (int64_t own = a.start(row); own < at; ++own) {
        const int64_t match = find_entry(a, other, a.column(own));
        if (match >= 0)
          rest = rest - values[own] * conjugate(values[match]);
      }
      const int64_t pivot = find_entry(a, other, other);
      if (other == row) {
        if (!(real_part(rest) > 0))
          atomicMin(first_zero, (int)row);
        values[at] = number<T>(sqrt(fabs(real_part(rest))));
      } else if (pivot >= 0 && !is_zero(values[pivot])) {
        values[at] = rest / values[pivot];
      }
    }
  });
}

} // namespace sparse
} // namespace decuda
