// Describes a product of matrices, and what is done with its elements.
#pragma once

#include "job.cuh"
#include "matrix.cuh"

namespace decuda {
namespace algebra {

// A batch of products of an m by k matrix and a k by n one.
struct product {
  int64_t m, n, k, batches;
  matrix a, b;
};

enum region { everywhere, lower_triangle, upper_triangle };

// Stores alpha * sum + beta * c in d. What has a factor of zero may be NaN.
template <class Kind> struct blend {
  typedef typename Kind::value T;

  scalar<Kind> alpha, beta;
  matrix c, d;
  int part;
  bool has_real_diagonal;

  __device__ T value(int64_t batch, int64_t i, int64_t j, T sum) const {
    const T factor = alpha.get(), weight = beta.get();
    const T added = is_zero(factor) ? factor : factor * sum;
    if (is_zero(weight))
      return added;
    return added + weight * c.member(batch).template at<Kind>(i, j);
  }

  __device__ void operator()(int64_t batch, int64_t i, int64_t j, T sum) const {
    if ((part == lower_triangle && i < j) || (part == upper_triangle && i > j))
      return;
    const T x = value(batch, i, j, sum);
    d.member(batch).template put<Kind>(
        i, j, has_real_diagonal && i == j ? number<T>(real_part(x)) : x);
  }
};

template <class Kind>
blend<Kind> blend_into(matrix c, scalar<Kind> alpha, scalar<Kind> beta) {
  const blend<Kind> made = {alpha, beta, c, c, everywhere, false};
  return made;
}

} // namespace algebra
} // namespace decuda
