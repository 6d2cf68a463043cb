// Solves triangular systems in place.
#pragma once

#include "multiply.cuh"

namespace decuda {
namespace algebra {

template <class Kind>
__device__ void substitute_column(structured a, int64_t size, matrix x) {
  const bool is_lower = a.reach_right() == 0;
  for (int64_t step = 0; step < size; ++step) {
    const int64_t i = is_lower ? step : size - 1 - step;
    const int64_t start = is_lower ? greater(0, i - a.reach_left()) : i + 1;
    const int64_t end = is_lower ? i : lesser(size, i + a.reach_right() + 1);
    typename Kind::value rest = x.at<Kind>(i);
    for (int64_t j = start; j < end; ++j)
      rest = rest - a.at<Kind>(i, j) * x.at<Kind>(j);
    x.put<Kind>(i, 0, rest / a.at<Kind>(i, i));
  }
}

// With a thread for each of the n columns of b.
template <class Kind>
void substitute(job &work, int64_t m, int64_t n, int64_t batches, structured a,
                matrix b) {
  work.for_each(n * batches, [=] __device__(int64_t thread) {
    structured one = a;
    one.stored = a.stored.member(thread / n);
    substitute_column<Kind>(one, m, b.member(thread / n).from(0, thread % n));
  });
}

// For a triangle in dense storage. Blocks on the diagonal are substituted, and
// the rest of the work is products.
template <class Kind>
void solve_triangular(job &work, int64_t m, int64_t n, int64_t batches,
                      structured a, matrix b) {
  const int64_t block = 64;
  const bool is_lower = a.reach_right() == 0;
  for (int64_t solved = 0; solved < m; solved += block) {
    const int64_t size = lesser(block, m - solved), left = m - solved - size;
    const int64_t first = is_lower ? solved : left;
    const int64_t first_left = is_lower ? solved + size : 0;
    structured corner = a;
    corner.stored = a.stored.from(first, first);
    substitute<Kind>(work, size, n, batches, corner, b.from(first, 0));
    const matrix beside =
        a.stored.transposed(a.is_transposed).from(first_left, first);
    const product known = {left, n, size, batches, beside, b.from(first, 0)};
    multiply<Kind>(work, known,
                   blend_into(b.from(first_left, 0), constant<Kind>(-1),
                              constant<Kind>(1)));
  }
}

} // namespace algebra
} // namespace decuda
