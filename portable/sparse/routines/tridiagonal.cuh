// Solves tridiagonal systems, with a thread for each.
#pragma once

#include "descriptors.cuh"

namespace decuda {
namespace sparse {

// Elimination with row swaps. Row i of the upper factor goes to elements 3 * i
// to 3 * i + 2 of kept.
template <class Kind>
__device__ void eliminate(int64_t m, matrix below, matrix middle, matrix above,
                          matrix x, matrix kept) {
  typedef typename Kind::value T;
  const T zero = number<T>(0);
  T first = middle.at<Kind>(0), second = above.at<Kind>(0);
  T side = x.at<Kind>(0);
  for (int64_t i = 0; i + 1 < m; ++i) {
    const T left = below.at<Kind>(i + 1), centre = middle.at<Kind>(i + 1);
    const T right = i + 2 < m ? above.at<Kind>(i + 1) : zero;
    const T next_side = x.at<Kind>(i + 1);
    const bool swaps = magnitude(left) > magnitude(first);
    const T factor = swaps ? first / left : left / first;
    kept.put<Kind>(3 * i, 0, swaps ? left : first);
    kept.put<Kind>(3 * i + 1, 0, swaps ? centre : second);
    kept.put<Kind>(3 * i + 2, 0, swaps ? right : zero);
    x.put<Kind>(i, 0, swaps ? next_side : side);
    first = swaps ? second - factor * centre : centre - factor * second;
    second = swaps ? zero - factor * right : right;
    side = swaps ? side - factor * next_side : next_side - factor * side;
  }
  T later = side / first, latest = zero;
  x.put<Kind>(m - 1, 0, later);
  for (int64_t i = m - 2; i >= 0; --i) {
    const T solved = (x.at<Kind>(i) - kept.at<Kind>(3 * i + 1) * later -
                      kept.at<Kind>(3 * i + 2) * latest) /
                     kept.at<Kind>(3 * i);
    x.put<Kind>(i, 0, solved);
    latest = later;
    later = solved;
  }
}

// System j has its diagonals at j * diagonal_step, and its side at j * x_step.
template <class Kind>
cusparseStatus_t gtsv(cusparseHandle_t handle, int m, int systems,
                      const void *below, const void *middle, const void *above,
                      int diagonal_step, void *x, int x_step) {
  if (!handle || m < 3 || systems < 0 || x_step < m)
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  const matrix lower = by_columns(below, diagonal_step);
  const matrix diagonal = by_columns(middle, diagonal_step);
  const matrix upper = by_columns(above, diagonal_step);
  const matrix sides = by_columns(x, x_step);
  const matrix kept =
      by_columns(work.temporary<typename Kind::value>((int64_t)3 * m * systems),
                 systems)
          .transposed();
  work.for_each(systems, [=] __device__(int64_t j) {
    eliminate<Kind>(m, lower.from(0, j), diagonal.from(0, j), upper.from(0, j),
                    sides.from(0, j), kept.from(0, j));
  });
  return status_of(work);
}

} // namespace sparse
} // namespace decuda
