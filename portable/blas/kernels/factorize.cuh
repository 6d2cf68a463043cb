// LU and QR factorizations of one small matrix, by one thread.
#pragma once

#include "triangular.cuh"

namespace decuda {
namespace algebra {

template <class Kind>
__device__ void swap_rows(matrix a, int64_t columns, int64_t i, int64_t other) {
  for (int64_t j = 0; j < columns; ++j) {
    const typename Kind::value old = a.at<Kind>(i, j);
    a.put<Kind>(i, j, a.at<Kind>(other, j));
    a.put<Kind>(other, j, old);
  }
}

// The position, from 1, of the first zero on the diagonal, or else 0.
template <class Kind> __device__ int first_zero_pivot(matrix a, int n) {
  for (int i = 0; i < n; ++i)
    if (is_zero(a.at<Kind>(i, i)))
      return i + 1;
  return 0;
}

// Rows are swapped only if there is room for pivots, which count from 1.
template <class Kind> __device__ void factor_lu(matrix a, int n, int *pivots) {
  typedef typename Kind::value T;
  for (int l = 0; l < n; ++l) {
    if (pivots) {
      int chosen = l;
      for (int i = l + 1; i < n; ++i)
        if (magnitude(a.at<Kind>(i, l)) > magnitude(a.at<Kind>(chosen, l)))
          chosen = i;
      pivots[l] = chosen + 1;
      swap_rows<Kind>(a, n, l, chosen);
    }
    const T pivot = a.at<Kind>(l, l);
    if (is_zero(pivot))
      continue;
    for (int i = l + 1; i < n; ++i)
      a.put<Kind>(i, l, a.at<Kind>(i, l) / pivot);
    for (int j = l + 1; j < n; ++j)
      for (int i = l + 1; i < n; ++i)
        a.put<Kind>(i, j,
                    a.at<Kind>(i, j) - a.at<Kind>(i, l) * a.at<Kind>(l, j));
  }
}

template <class Kind>
__device__ void solve_lu(matrix factors, int n, const int *pivots,
                         bool is_transposed, matrix x) {
  for (int i = 0; pivots && !is_transposed && i < n; ++i)
    swap_rows<Kind>(x, 1, i, pivots[i] - 1);
  for (int pass = 0; pass < 2; ++pass) {
    const bool is_lower = (pass == 0) != is_transposed;
    structured factor = triangle(factors, n, is_lower);
    factor.has_unit_diagonal = is_lower;
    factor.is_transposed = is_transposed;
    substitute_column<Kind>(factor, n, x);
  }
  for (int i = n - 1; pivots && is_transposed && i >= 0; --i)
    swap_rows<Kind>(x, 1, i, pivots[i] - 1);
}

// Applies the adjoint of I - tau * v * v' to x. The first element of v is 1.
template <class Kind>
__device__ void reflect(matrix v, int size, typename Kind::value tau,
                        matrix x) {
  typename Kind::value along = x.at<Kind>(0);
  for (int i = 1; i < size; ++i)
    along = along + conjugate(v.at<Kind>(i)) * x.at<Kind>(i);
  along = along * conjugate(tau);
  x.put<Kind>(0, 0, x.at<Kind>(0) - along);
  for (int i = 1; i < size; ++i)
    x.put<Kind>(i, 0, x.at<Kind>(i) - along * v.at<Kind>(i));
}

// One step of QR: clears the first column below its top, leaves the
// reflector there as LAPACK does, and returns its tau.
template <class Kind>
__device__ typename Kind::value clear_first_column(matrix a, int m, int n) {
  typedef typename Kind::value T;
  const T top = a.at<Kind>(0);
  real_of<T> below = 0;
  for (int i = 1; i < m; ++i)
    below = hypot(below, modulus(a.at<Kind>(i)));
  if (below == 0 && imaginary_part(top) == 0)
    return number<T>(0);
  const T diagonal =
      number<T>(-copysign(hypot(below, modulus(top)), real_part(top)));
  const T tau = (diagonal - top) / diagonal;
  for (int i = 1; i < m; ++i)
    a.put<Kind>(i, 0, a.at<Kind>(i) / (top - diagonal));
  a.put<Kind>(0, 0, diagonal);
  for (int j = 1; j < n; ++j)
    reflect<Kind>(a, m, tau, a.from(0, j));
  return tau;
}

// Leaves the solutions in the first n rows of b, unless a pivot is zero.
template <class Kind>
__device__ int solve_least_squares(matrix a, int m, int n, matrix b,
                                   int columns) {
  for (int l = 0; l < n; ++l) {
    const typename Kind::value tau =
        clear_first_column<Kind>(a.from(l, l), m - l, n - l);
    for (int j = 0; j < columns; ++j)
      reflect<Kind>(a.from(l, l), m - l, tau, b.from(l, j));
  }
  const int zero_pivot = first_zero_pivot<Kind>(a, n);
  for (int j = 0; zero_pivot == 0 && j < columns; ++j)
    substitute_column<Kind>(triangle(a, n, false), n, b.from(0, j));
  return zero_pivot;
}

} // namespace algebra
} // namespace decuda
