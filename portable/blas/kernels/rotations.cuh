// Givens rotations, plain and modified: how to find one, and how to apply it.
#pragma once

#include "job.cuh"
#include "matrix.cuh"

namespace decuda {
namespace algebra {

template <class Kind>
void rotate(job &work, int64_t n, matrix x, matrix y, scalar<Kind> cosine,
            scalar<Kind> sine) {
  typedef typename Kind::value T;
  work.for_each(n, [=] __device__(int64_t i) {
    const T c = cosine.get(), s = sine.get();
    const T first = x.at<Kind>(i), second = y.at<Kind>(i);
    x.put<Kind>(i, 0, c * first + s * second);
    y.put<Kind>(i, 0, c * second - conjugate(s) * first);
  });
}

// Leaves in b a number from which the cosine and the sine can be had again.
template <class Real>
__host__ __device__ void find_rotation(Real *a, Real *b, Real *c, Real *s) {
  const bool is_a_greater = fabs(*a) > fabs(*b);
  const Real r = copysign(hypot(*a, *b), is_a_greater ? *a : *b);
  *c = r == 0 ? 1 : *a / r;
  *s = r == 0 ? 0 : *b / r;
  *a = r;
  *b = r == 0 || is_a_greater ? *s : *c != 0 ? 1 / *c : 1;
}

template <class Real>
__host__ __device__ void find_rotation(complex<Real> *a, complex<Real> *b,
                                       Real *c, complex<Real> *s) {
  if (is_zero(*a)) {
    *c = 0;
    *s = number<complex<Real>>(1);
    *a = *b;
    return;
  }
  const Real size = modulus(*a), r = hypot(size, modulus(*b));
  const complex<Real> phase = scaled(*a, 1 / size);
  *c = size / r;
  *s = phase * scaled(conjugate(*b), 1 / r);
  *a = scaled(phase, r);
}

// The flag says which elements are implied: the diagonal's ones for 0, the
// others for 1, none for -1 and all for -2.
template <class Real> struct modified_rotation {
  Real flag, h11, h21, h12, h22;

  __host__ __device__ void spell_out() {
    if (flag == 0) {
      h11 = 1;
      h22 = 1;
    } else if (flag == 1) {
      h21 = -1;
      h12 = 1;
    }
    flag = -1;
  }
};

template <class Real>
void rotate_modified(job &work, int64_t n, Real *x, int64_t x_step, Real *y,
                     int64_t y_step, const Real *parameters) {
  typedef modified_rotation<Real> rotation;
  const matrix xs = vector_of(x, n, x_step), ys = vector_of(y, n, y_step);
  const rotation *on_device = nullptr;
  rotation known = rotation();
  if (work.has_device_scalars)
    on_device = (const rotation *)parameters;
  else
    known = *(const rotation *)parameters;
  work.for_each(n, [=] __device__(int64_t i) {
    rotation h = known;
    if (on_device)
      h = *on_device;
    if (h.flag == -2)
      return;
    h.spell_out();
    const Real first = xs.at<exact<Real>>(i), second = ys.at<exact<Real>>(i);
    xs.put<exact<Real>>(i, 0, h.h11 * first + h.h12 * second);
    ys.put<exact<Real>>(i, 0, h.h21 * first + h.h22 * second);
  });
}

// The power of 4096 whose square brings a weight between 4096^-2 and 4096^2.
template <class Real> __host__ __device__ Real rescale(Real *weight) {
  const Real base = 4096, square = base * base;
  Real factor = 1;
  while (*weight != 0 && !isinf(*weight) &&
         (fabs(*weight) <= 1 / square || fabs(*weight) >= square)) {
    const Real step = fabs(*weight) < 1 ? 1 / base : base;
    *weight /= step * step;
    factor *= step;
  }
  return factor;
}

template <class Real>
__host__ __device__ void find_modified_rotation(Real *d1, Real *d2, Real *x1,
                                                Real y1, Real *parameters) {
  const Real p1 = *d1 * *x1, p2 = *d2 * y1, q1 = p1 * *x1, q2 = p2 * y1;
  if (*d1 >= 0 && p2 == 0) {
    parameters[0] = -2;
    return;
  }
  modified_rotation<Real> h = {-1, 0, 0, 0, 0};
  Real first = 0, second = 0, x = 0;
  if (*d1 >= 0 && fabs(q1) > fabs(q2)) {
    h.flag = 0;
    h.h21 = -y1 / *x1;
    h.h12 = p2 / p1;
    const Real u = 1 - h.h12 * h.h21;
    first = *d1 / u;
    second = *d2 / u;
    x = *x1 * u;
  } else if (*d1 >= 0 && q2 >= 0) {
    h.flag = 1;
    h.h11 = p1 / p2;
    h.h22 = *x1 / y1;
    const Real u = 1 + h.h11 * h.h22;
    first = *d2 / u;
    second = *d1 / u;
    x = y1 * u;
  }
  const Real upper = rescale(&first), lower = rescale(&second);
  if (upper != 1 || lower != 1)
    h.spell_out();
  *d1 = first;
  *d2 = second;
  *x1 = x * upper;
  parameters[0] = h.flag;
  if (h.flag != 0) {
    parameters[1] = h.h11 * upper;
    parameters[4] = h.h22 * lower;
  }
  if (h.flag != 1) {
    parameters[2] = h.h21 * lower;
    parameters[3] = h.h12 * upper;
  }
}

} // namespace algebra
} // namespace decuda
