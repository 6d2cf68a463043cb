// Tests of the routines for vectors. The length needs two rounds of reduction.
#pragma once

#include "../blas_reference/blas.h"

const int length = 20001;

template <class P, bool IsReal = false, class Call> bool scal(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(300, 1, 1, P::type());
  const Stored xs(P::type(), x, 2);
  Scalar alpha(IsReal ? P::real_type() : P::type(), 2, -1);
  typedef std::conditional_t<IsReal, typename P::Real, T> Factor;
  return call(300, alpha.as<Factor>(), xs.as<T>(), 2) &&
         xs.holds(alpha.value() * x);
}

template <class P, class Call> bool axpy(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(300, 1, 1, P::type()),
               y = sample(300, 1, 2, P::type());
  const Stored xs(P::type(), x, -2), ys(P::type(), y, 3);
  Scalar alpha(P::type(), 2, -1);
  return call(300, alpha.as<T>(), xs.as<T>(), -2, ys.as<T>(), 3) &&
         ys.holds(alpha.value() * x + y);
}

template <class P, bool IsSwap, class Call> bool copy(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(300, 1, 1, P::type()),
               y = sample(300, 1, 2, P::type());
  const Stored xs(P::type(), x, 2), ys(P::type(), y, -1);
  return call(300, xs.as<T>(), 2, ys.as<T>(), -1) && ys.holds(x) &&
         xs.holds(IsSwap ? y : x);
}

template <class P, int Op, class Call> bool dot(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(length, 1, 1, P::type());
  const Matrix y = sample(length, 1, 2, P::type());
  const Stored xs(P::type(), x, -1), ys(P::type(), y, 2);
  Scalar result(P::type(), 7), empty(P::type(), 7);
  return call(length, xs.as<T>(), -1, ys.as<T>(), 2, result.as<T>()) &&
         call(0, xs.as<T>(), -1, ys.as<T>(), 2, empty.as<T>()) &&
         result.value() == (applied(Op, x) * y).all[0] &&
         empty.value() == Number(0);
}

// The squares of the elements overflow at one scale, and vanish at another.
template <class P, class Call> bool nrm2(Call call) {
  const double extreme = P::real_type() == CUDA_R_32F ? 1e30 : 1e300;
  const Matrix x = sample(length, 1, 1, P::type());
  const Number wanted(std::sqrt((applied(2, x) * x).all[0].real()));
  bool is_right = true;
  for (int power = -1; power <= 1; ++power) {
    const double scale = std::pow(extreme, power);
    const Stored xs(P::type(), Number(scale) * x, 2);
    Scalar result(P::real_type(), 7);
    is_right &=
        call(length, xs.as<typename P::T>(), 2,
             result.as<typename P::Real>()) &&
        is_near(P::type(), Number(result.value().real() / scale), wanted);
  }
  return is_right;
}

inline double magnitude(Number x) {
  return std::fabs(x.real()) + std::fabs(x.imag());
}

template <class P, class Call> bool asum(Call call) {
  const Matrix x = sample(length, 1, 1, P::type());
  const Stored xs(P::type(), x, 2);
  double wanted = 0;
  for (int i = 0; i < length; ++i)
    wanted += magnitude(x.all[i]);
  Scalar result(P::real_type(), 7);
  return call(length, xs.as<typename P::T>(), 2,
              result.as<typename P::Real>()) &&
         result.value() == Number(wanted);
}

// Of two equal extremes, the first counts.
template <class P, bool IsLeast, class Call> bool extreme(Call call) {
  Matrix x = sample(length, 1, 1, P::type()) + filled(length, 1, Number(9));
  x.all[4127] = x.all[4128] = x.all[19000] = Number(IsLeast ? -1 : -50);
  const Stored xs(P::type(), x, 2);
  int position = -1, of_none = -1;
  return call(length, xs.as<typename P::T>(), 2, &position) &&
         call(length, xs.as<typename P::T>(), -2, &of_none) &&
         position == 4128 && of_none == 0;
}

template <class P, bool IsReal = false, class Call> bool rot(Call call) {
  typedef typename P::T T;
  typedef std::conditional_t<IsReal, typename P::Real, T> Sine;
  const Matrix x = sample(300, 1, 1, P::type()),
               y = sample(300, 1, 2, P::type());
  const Stored xs(P::type(), x, 2), ys(P::type(), y, -1);
  Scalar c(P::real_type(), 0.5), s(IsReal ? P::real_type() : P::type(), 2, 1);
  return call(300, xs.as<T>(), 2, ys.as<T>(), -1, c.as<typename P::Real>(),
              s.as<Sine>()) &&
         xs.holds(c.value() * x + s.value() * y) &&
         ys.holds(c.value() * y + -std::conj(s.value()) * x);
}

template <class P, class Call> bool rotg(Call call) {
  typedef typename P::T T;
  Scalar a(P::type(), 3, 1), b(P::type(), -4, 2);
  Scalar c(P::real_type(), 0), s(P::type(), 0);
  const Number x = a.value(), y = b.value();
  return call(a.as<T>(), b.as<T>(), c.as<typename P::Real>(), s.as<T>()) &&
         is_near(P::type(), c.value() * x + s.value() * y, a.value()) &&
         is_near(P::type(), c.value() * y, std::conj(s.value()) * x) &&
         is_near(P::type(), Number(std::norm(c.value()) + std::norm(s.value())),
                 Number(1));
}

template <class T> Matrix modified_rotation(const T *parameters) {
  const T flag = parameters[0];
  Matrix h(2, 2);
  h(0, 0) = Number(flag == 0 || flag == -2 ? 1 : parameters[1]);
  h(1, 0) = Number(flag == -2 ? 0 : flag == 1 ? -1 : parameters[2]);
  h(0, 1) = Number(flag == -2 ? 0 : flag == 1 ? 1 : parameters[3]);
  h(1, 1) = Number(flag == 0 || flag == -2 ? 1 : parameters[4]);
  return h;
}

template <class P, class Call> bool rotm(Call call) {
  typedef typename P::T T;
  const Matrix both = sample(2, 50, 1, P::type());
  bool is_right = true;
  for (int flag = -2; flag <= 1; ++flag) {
    const T parameters[] = {(T)flag, 2, 3, 4, 5};
    const Stored rows(P::type(), both);
    is_right &= call(50, rows.as<T>(), rows.leading, rows.as<T>() + 1,
                     rows.leading, &parameters[0]) &&
                rows.holds(modified_rotation(&parameters[0]) * both);
  }
  return is_right;
}

// The rotation clears y, and keeps the weighted length.
template <class P, class Call> bool rotmg(Call call) {
  typedef typename P::T T;
  const T weights[] = {9, (T)0.25, (T)1e9};
  bool is_right = true;
  for (int i = 0; i < 3; ++i) {
    T d1 = weights[i], d2 = 2, x = 3, y = 4, parameters[5] = {};
    is_right &= call(&d1, &d2, &x, &y, &parameters[0]);
    const Matrix h = modified_rotation(&parameters[0]);
    is_right &=
        is_near(P::type(), h(0, 0) * 3.0 + h(0, 1) * 4.0, Number(x)) &&
        is_near(P::type(), h(1, 0) * 3.0, h(1, 1) * -4.0) &&
        is_near(P::type(), Number(d1 * x * x), Number(weights[i] * 9.0 + 32)) &&
        d1 < 4096 * 4096;
  }
  return is_right;
}
