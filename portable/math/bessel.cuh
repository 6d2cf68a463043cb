// Bessel functions. Near a zero their error is small only in absolute terms, as
// is CUDA's.
#pragma once

#include "real.cuh"

namespace decuda {
namespace inner {

template <class T> struct bessel_values {
  T j0, j1, y0, y1, jn;
};

// Hankel's expansion of order 0 or 1, for x above 25.
template <class T> __host__ __device__ void hankel(int order, T x, T &j, T &y) {
  T p = 1, q = 0, term = 1;
  for (int k = 1; k < 24; ++k) {
    term *= (4 * order - (2 * k - 1) * (2 * k - 1)) / (8 * k * x);
    if (k % 2 != 0)
      q += (k & 2) != 0 ? -term : term;
    else
      p += (k & 2) != 0 ? -term : term;
  }
  const T sum = sin(x) + cos(x), difference = sin(x) - cos(x);
  const T cosine = order ? difference : sum, sine = order ? -sum : difference;
  const T scale = T(0.5641895835477563) / sqrt(x);
  j = scale * (p * cosine - q * sine);
  y = scale * (p * sine + q * cosine);
}

// Miller's downward recurrence. Its terms also make up Neumann's series for Y.
template <class T> __host__ __device__ bessel_values<T> miller(int order, T x) {
  const T top = fmax(T(order), x);
  T above = 0, here = 1, wanted = 0, total = 0, even = 0, odd = 0;
  for (int k = int(top + 20 + sqrt(60 * top)); k > 0; --k) {
    const int m = k / 2;
    const T signed_term = m % 2 != 0 ? -here : here;
    if (k == order)
      wanted = here;
    if (k % 2 == 0) {
      total += 2 * here;
      even += signed_term / m;
    } else if (m > 0) {
      odd += signed_term * k / (T(m) * (m + 1));
    }
    // The terms so far shrink by x, where the next would grow by 1 / x.
    const T below = 2 * k * here - x * above;
    const T scale = 1 / fmax(fabs(below), fabs(x * here)), old = x * scale;
    above = here * old;
    here = below * scale;
    wanted *= old;
    total *= old;
    even *= old;
    odd *= old;
  }
  total += here;
  const T zeroth = here / total, first = above / total;
  const T two_over_pi = T(0.6366197723675814);
  const T logarithm = log(x) - T(0.11593151565841245);
  return {zeroth, first, two_over_pi * (logarithm * zeroth - 2 * even / total),
          two_over_pi * ((logarithm - 1) * first - zeroth / x - odd / total),
          order ? wanted / total : zeroth};
}

// From orders 0 and 1. Stable for Y, and for J up to the order x.
template <class T>
__host__ __device__ T raise_order(int order, T x, T here, T next) {
  for (int k = 1; k < order && !isinf(next); ++k) {
    const T after = 2 * k * next / x - here;
    here = next;
    next = after;
  }
  return order ? next : here;
}

template <class T> __host__ __device__ bessel_values<T> far_values(T x) {
  bessel_values<T> at = {};
  hankel(0, x, at.j0, at.y0);
  hankel(1, x, at.j1, at.y1);
  return at;
}

} // namespace inner

template <class T>
__host__ __device__ real<T> bessel_jn(int order, T argument) {
  const real<T> signed_x = argument, x = fabs(signed_x);
  if (order < 0 || x != x)
    return NAN;
  real<T> result = 0;
  if (x <= 25 || order > x) {
    result = inner::miller(order, x).jn;
  } else if (!isinf(x)) {
    const auto at = inner::far_values(x);
    result = inner::raise_order(order, x, at.j0, at.j1);
  }
  return order % 2 != 0 && signbit(signed_x) ? -result : result;
}

template <class T>
__host__ __device__ real<T> bessel_yn(int order, T argument) {
  const real<T> x = argument;
  if (order < 0 || !(x >= 0))
    return NAN;
  if (x == 0 || isinf(x))
    return x == 0 ? -INFINITY : 0;
  const auto at = x <= 25 ? inner::miller(0, x) : inner::far_values(x);
  return inner::raise_order(order, x, at.y0, at.y1);
}

template <int Order, class T> __host__ __device__ real<T> bessel_j(T x) {
  return bessel_jn(Order, x);
}

template <int Order, class T> __host__ __device__ real<T> bessel_y(T x) {
  return bessel_yn(Order, x);
}

// The power series of order 0 or 1, whose terms all have one sign.
template <int Order, class T> __host__ __device__ real<T> bessel_i(T argument) {
  const real<T> x = argument;
  real<T> term = Order ? x / 2 : 1, sum = term;
  for (int k = 1; fabs(term) > fabs(sum) * 1e-18f; ++k) {
    term *= x / (2 * k) * (x / (2 * (k + Order)));
    sum += term;
  }
  return x != x ? x : sum;
}

} // namespace decuda
