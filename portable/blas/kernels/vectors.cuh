// Operations on vectors.
#pragma once

#include "reduce.cuh"

namespace decuda {
namespace algebra {

template <class Kind>
void scale(job &work, int64_t n, scalar<Kind> alpha, matrix x) {
  work.for_each(n, [=] __device__(int64_t i) {
    x.put<Kind>(i, 0, alpha.get() * x.at<Kind>(i));
  });
}

template <class Kind>
void add_multiple(job &work, int64_t n, scalar<Kind> alpha, matrix x,
                  matrix y) {
  work.for_each(n, [=] __device__(int64_t i) {
    const typename Kind::value factor = alpha.get();
    if (!is_zero(factor))
      y.put<Kind>(i, 0, factor * x.at<Kind>(i) + y.at<Kind>(i));
  });
}

template <class Kind> void copy(job &work, int64_t n, matrix x, matrix y) {
  work.for_each(
      n, [=] __device__(int64_t i) { y.put<Kind>(i, 0, x.at<Kind>(i)); });
}

template <class Kind> void exchange(job &work, int64_t n, matrix x, matrix y) {
  work.for_each(n, [=] __device__(int64_t i) {
    const typename Kind::value old = x.at<Kind>(i);
    x.put<Kind>(i, 0, y.at<Kind>(i));
    y.put<Kind>(i, 0, old);
  });
}

template <class Kind>
void dot_product(job &work, int64_t n, matrix x, matrix y, void *result,
                 int type) {
  typedef sum<typename Kind::value> total;
  const auto term = [=] __device__(int64_t i) -> total {
    const total product = {x.at<Kind>(i) * y.at<Kind>(i)};
    return product;
  };
  add_up<Kind>(work, n, term, result, type);
}

template <class Kind>
void sum_magnitudes(job &work, int64_t n, matrix x, void *result) {
  typedef sum<real_of<typename Kind::value>> total;
  const auto term = [=] __device__(int64_t i) -> total {
    const total size = {magnitude(x.at<Kind>(i))};
    return size;
  };
  add_up<typename Kind::real_kind>(work, n, term, result, x.type);
}

template <class Kind>
void length(job &work, int64_t n, matrix x, void *result) {
  typedef typename Kind::value T;
  typedef squares<real_of<T>> total;
  const auto term = [=] __device__(int64_t i) -> total {
    const T element = x.at<Kind>(i);
    total parts = total();
    parts.include(real_part(element));
    if (traits<T>::is_complex)
      parts.include(imaginary_part(element));
    return parts;
  };
  const auto finish = [=] __device__(total all, void *to) {
    Kind::real_kind::store(to, x.type, 0, all.root());
  };
  reduce<total>(work, n, term, finish, result,
                size_of<typename Kind::real_kind>(x.type));
}

// The position, from 1, of the first element of greatest or least magnitude.
template <class Kind, class Index>
void find_extreme(job &work, int64_t n, matrix x, bool is_least,
                  Index *result) {
  typedef real_of<typename Kind::value> real;
  const auto term = [=] __device__(int64_t i) -> best<real> {
    const real size = magnitude(x.at<Kind>(i));
    // A NaN would hide every later element of its lane.
    const bool is_passed_over = size != size && i != 0;
    const best<real> one = {is_least ? -size : size,
                            is_passed_over ? 0 : i + 1};
    return one;
  };
  const auto finish = [=] __device__(best<real> all, void *to) {
    *(Index *)to = (Index)all.position;
  };
  reduce<best<real>>(work, n, term, finish, result, sizeof(Index));
}

} // namespace algebra
} // namespace decuda
