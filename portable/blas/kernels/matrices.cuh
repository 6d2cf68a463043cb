// Operations that visit each element of a matrix once.
#pragma once

#include "multiply.cuh"

namespace decuda {
namespace algebra {

// Stores alpha * a + beta * b in c. A term whose factor is zero is not read.
template <class Kind>
void add_matrices(job &work, int64_t m, int64_t n, int64_t batches,
                  scalar<Kind> alpha, matrix a, scalar<Kind> beta, matrix b,
                  matrix c) {
  typedef typename Kind::value T;
  // A run along a row keeps a transposed matrix's cache lines in use.
  const int64_t run = 16, runs = parts_of(n, run);
  work.for_each(m * runs * batches, [=] __device__(int64_t thread) {
    const int64_t i = thread % m, start = thread / m % runs * run;
    const int64_t batch = thread / (m * runs);
    const T of_a = alpha.get(), of_b = beta.get();
    for (int64_t j = start; j < lesser(start + run, n); ++j) {
      T sum = number<T>(0);
      if (!is_zero(of_a))
        sum = of_a * a.member(batch).template at<Kind>(i, j);
      if (!is_zero(of_b))
        sum = sum + of_b * b.member(batch).template at<Kind>(i, j);
      c.member(batch).template put<Kind>(i, j, sum);
    }
  });
}

// Stores a in c, with each element times the one of factors in its place.
template <class Kind>
void multiply_elements(job &work, int64_t m, int64_t n, matrix a,
                       matrix factors, matrix c) {
  work.for_each(m * n, [=] __device__(int64_t thread) {
    const int64_t i = thread % m, j = thread / m;
    c.put<Kind>(i, j, a.at<Kind>(i, j) * factors.at<Kind>(i, j));
  });
}

// A dense copy, in temporary memory.
template <class Kind>
matrix expand(job &work, int64_t m, int64_t n, structured a) {
  const matrix dense =
      by_columns(work.temporary<typename Kind::value>(m * n), m);
  work.for_each(m * n, [=] __device__(int64_t thread) {
    const int64_t i = thread % m, j = thread / m;
    dense.put<Kind>(i, j, a.at<Kind>(i, j));
  });
  return dense;
}

template <class Kind>
void copy_triangle(job &work, int64_t n, structured from, structured to) {
  work.for_each(n * n, [=] __device__(int64_t thread) {
    const int64_t i = thread % n, j = thread / n;
    if (to.holds(i, j))
      to.for_column(j).put<Kind>(i, j, from.at<Kind>(i, j));
  });
}

template <class Kind>
void multiply_vector(job &work, int64_t m, int64_t n, structured a, matrix x,
                     blend<Kind> store) {
  typedef typename Kind::value T;
  work.for_each(m, [=] __device__(int64_t i) {
    const int64_t end = lesser(n, i + a.reach_right() + 1);
    T sum = number<T>(0);
    for (int64_t j = greater(0, i - a.reach_left()); j < end; ++j)
      sum = sum + a.at<Kind>(i, j) * x.at<Kind>(j);
    store(0, i, 0, sum);
  });
}

// Adds alpha * x * y' to a, and with is_paired the mirror image of that too.
template <class Kind>
void add_outer_product(job &work, int64_t m, int64_t n, scalar<Kind> alpha,
                       matrix x, matrix y, bool is_paired, structured a) {
  typedef typename Kind::value T;
  work.for_each(m * n, [=] __device__(int64_t thread) {
    const int64_t i = thread % m, j = thread / m;
    const T factor = alpha.get();
    if (!a.holds(i, j) || is_zero(factor))
      return;
    const matrix target = a.for_column(j);
    T sum = target.at<Kind>(i, j) + factor * x.at<Kind>(i) * y.at<Kind>(j);
    if (is_paired) {
      const T mirrored = factor * x.at<Kind>(j) * y.at<Kind>(i);
      sum = sum + (a.mirror == hermitian ? conjugate(mirrored) : mirrored);
    }
    if (a.mirror == hermitian && i == j)
      sum = number<T>(real_part(sum));
    target.put<Kind>(i, j, sum);
  });
}

} // namespace algebra
} // namespace decuda
