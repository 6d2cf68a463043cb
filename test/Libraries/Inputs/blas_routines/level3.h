// Tests of the routines for several matrices, and of the factorizations.
#pragma once

#include "level2.h"

// The first shape has ragged tiles, and the second long sums for few elements.
template <class P, class Call> bool gemm(Call call) {
  typedef typename P::T T;
  bool is_right = true;
  for (int variant = 0; variant < 6; ++variant) {
    const int op_a = variant % 3, op_b = variant / 2;
    const bool is_thin = variant == 2, has_beta = variant != 3;
    const int m = is_thin ? 3 : 75, n = is_thin ? 2 : 19, k = is_thin ? 300 : 6;
    const Matrix a = sample(m, k, 1, P::type()), b = sample(k, n, 2, P::type());
    const Matrix c = sample(m, n, 3, P::type());
    const Stored as(P::type(), applied(op_a, a)),
        bs(P::type(), applied(op_b, b));
    const Stored cs(P::type(), has_beta ? c : filled(m, n, Number(NAN)));
    Scalar alpha(P::type(), 2, -1), beta(P::type(), has_beta, 3 * has_beta);
    is_right &= call(operation(op_a), operation(op_b), m, n, k, alpha.as<T>(),
                     as.as<T>(), as.leading, bs.as<T>(), bs.leading,
                     beta.as<T>(), cs.as<T>(), cs.leading) &&
                cs.holds(alpha.value() * (a * b) + beta.value() * c);
  }
  return is_right;
}

template <class P, bool IsListed, class Call> bool gemm_batched(Call call) {
  typedef typename P::T T;
  const int m = 21, n = 18, k = 5;
  const Matrix a = sample(k, 3 * m, 1, P::type());
  const Matrix b = sample(k, 3 * n, 2, P::type());
  Matrix c = sample(m, 3 * n, 3, P::type());
  const Batch as(P::type(), a), bs(P::type(), b), cs(P::type(), c);
  Scalar alpha(P::type(), 2, -1), beta(P::type(), -1, 3);
  for (int i = 0; i < 3; ++i)
    set_member(c, i,
               alpha.value() * (applied(1, member(a, i)) * member(b, i)) +
                   beta.value() * member(c, i));
  if constexpr (IsListed)
    return call(CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, alpha.as<T>(),
                as.listed<T>(), k + 2, bs.listed<T>(), k + 2, beta.as<T>(),
                cs.listed<T>(), m + 2, 3) &&
           cs.all.holds(c);
  else
    return call(CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, alpha.as<T>(),
                as.all.as<T>(), k + 2, as.step, bs.all.as<T>(), k + 2, bs.step,
                beta.as<T>(), cs.all.as<T>(), m + 2, cs.step, 3) &&
           cs.all.holds(c);
}

inline cublasSideMode_t side_mode(bool is_left) {
  return is_left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
}

template <class P, int Mirror, class Call> bool symm(Call call) {
  typedef typename P::T T;
  Scalar alpha(P::type(), 2, -1), beta(P::type(), -1, 3);
  bool is_right = true;
  for (int left = 0; left < 2; ++left) {
    const Half half(dense, left);
    const int m = left ? order : 15, n = left ? 15 : order;
    const Matrix a = half.mirrored(Mirror, P::type());
    const Matrix b = sample(m, n, 1, P::type()), c = sample(m, n, 2, P::type());
    const Stored as(P::type(), a, half.places, order + 2);
    const Stored bs(P::type(), b), cs(P::type(), c);
    is_right &=
        call(side_mode(left), fill_mode(left), m, n, alpha.as<T>(), as.as<T>(),
             as.leading, bs.as<T>(), m + 2, beta.as<T>(), cs.as<T>(), m + 2) &&
        cs.holds(alpha.value() * (left ? a * b : b * a) + beta.value() * c);
  }
  return is_right;
}

// Both work in place.
template <class P, bool IsSolve, class Call> bool trmm(Call call) {
  typedef typename P::T T;
  Scalar alpha(P::type(), 2, -1);
  bool is_right = true;
  for (int variant = 0; variant < 12; ++variant) {
    const Half half(dense, variant % 2);
    const bool is_left = variant / 2 % 2, is_unit = variant % 3 == 0;
    const int m = is_left ? order : 3, n = is_left ? 3 : order;
    const Matrix a = half.triangle(P::type()), x = sample(m, n, 1, P::type());
    const Matrix used =
        applied(variant / 4, is_unit ? with_diagonal(a, Number(1)) : a);
    const Matrix y = is_left ? used * x : x * used;
    const Stored as(P::type(), a, half.places, order + 2);
    const Stored bs(P::type(), IsSolve ? y : x);
    if constexpr (IsSolve)
      is_right &=
          call(side_mode(is_left), fill_mode(half.is_lower),
               operation(variant / 4), diagonal_type(is_unit), m, n,
               alpha.as<T>(), as.as<T>(), as.leading, bs.as<T>(), m + 2);
    else
      is_right &= call(side_mode(is_left), fill_mode(half.is_lower),
                       operation(variant / 4), diagonal_type(is_unit), m, n,
                       alpha.as<T>(), as.as<T>(), as.leading, bs.as<T>(), m + 2,
                       bs.as<T>(), m + 2);
    is_right &= bs.holds(alpha.value() * (IsSolve ? x : y));
  }
  return is_right;
}

template <class P, class Call> bool trsm_batched(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(order, 3 * 2, 1, P::type());
  Matrix a(order, 3 * order), b = x;
  for (int i = 0; i < 3; ++i) {
    set_member(a, i, Number(i + 1) * Half(dense, false).triangle(P::type()));
    set_member(b, i, member(a, i) * member(x, i));
  }
  const Batch as(P::type(), a), bs(P::type(), b);
  Scalar alpha(P::type(), 2, -1);
  return call(CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N,
              CUBLAS_DIAG_NON_UNIT, order, 2, alpha.as<T>(), as.listed<T>(),
              order + 2, bs.listed<T>(), order + 2, 3) &&
         bs.all.holds(alpha.value() * x);
}

// Terms is 0 for a with itself, 1 for a with b, and 2 for both ways.
template <class P, int Mirror, int Terms, class Call> bool syrk(Call call) {
  typedef typename P::T T;
  constexpr bool is_real = Mirror == 2 && Terms == 0;
  typedef std::conditional_t<is_real, typename P::Real, T> Factor;
  typedef std::conditional_t<Mirror == 2, typename P::Real, T> Weight;
  Scalar alpha(is_real ? P::real_type() : P::type(), 2, Terms == 1 ? 0 : -1);
  Scalar beta(Mirror == 2 ? P::real_type() : P::type(), -1, 3);
  const Matrix a = sample(order, 5, 1, P::type());
  const Matrix b =
      Terms == 2 ? sample(order, 5, 2, P::type()) : Number(Terms + 1) * a;
  const Matrix added = alpha.value() * (a * applied(Mirror, b));
  bool is_right = true;
  for (int lower = 0; lower < 2; ++lower) {
    const Half half(dense, lower);
    const int op = lower * Mirror;
    const Matrix c = half.mirrored(Mirror, P::type());
    const Stored as(P::type(), applied(op, a)), bs(P::type(), applied(op, b));
    const Stored cs(P::type(), c, half.places, order + 2);
    if constexpr (Terms == 0)
      is_right &= call(fill_mode(lower), operation(op), order, 5,
                       alpha.as<Factor>(), as.as<T>(), as.leading,
                       beta.as<Weight>(), cs.as<T>(), cs.leading);
    else
      is_right &= call(fill_mode(lower), operation(op), order, 5,
                       alpha.as<Factor>(), as.as<T>(), as.leading, bs.as<T>(),
                       bs.leading, beta.as<Weight>(), cs.as<T>(), cs.leading);
    is_right &= cs.holds(beta.value() * c +
                         (Terms == 2 ? added + applied(Mirror, added) : added));
  }
  return is_right;
}

template <class P, class Call> bool geam(Call call) {
  typedef typename P::T T;
  const Matrix a = sample(9, 35, 1, P::type()), b = sample(35, 9, 2, P::type());
  const Stored as(P::type(), a), bs(P::type(), b);
  Scalar alpha(P::type(), 2, -1), beta(P::type(), -1, 3);
  return call(CUBLAS_OP_N, CUBLAS_OP_C, 9, 35, alpha.as<T>(), as.as<T>(), 11,
              beta.as<T>(), bs.as<T>(), 37, as.as<T>(), 11) &&
         as.holds(alpha.value() * a + beta.value() * applied(2, b));
}

template <class P, class Call> bool dgmm(Call call) {
  typedef typename P::T T;
  const Matrix a = sample(9, 7, 1, P::type());
  bool is_right = true;
  for (int left = 0; left < 2; ++left) {
    const Matrix x = sample(left ? 9 : 7, 1, 2, P::type());
    const Matrix diagonal = banded(x * filled(1, x.rows, Number(1)), 0, 0);
    const Stored as(P::type(), a), xs(P::type(), x, -2), cs(P::type(), a);
    is_right &= call(side_mode(left), 9, 7, as.as<T>(), 11, xs.as<T>(), -2,
                     cs.as<T>(), 11) &&
                cs.holds(left ? diagonal * a : a * diagonal);
  }
  return is_right;
}

// Undoes the factorization: multiplies L by U, and swaps the rows back.
inline Matrix restored(const Matrix &factors, const Matrix &pivots, int batch) {
  const int n = factors.rows;
  Matrix a =
      with_diagonal(banded(factors, n, 0), Number(1)) * banded(factors, 0, n);
  for (int i = n - 1; i >= 0; --i)
    for (int j = 0; j < n; ++j) {
      const int other = (int)pivots.all[batch * n + i].real() - 1;
      const Number old = a(i, j);
      a(i, j) = a(other, j);
      a(other, j) = old;
    }
  return a;
}

// The last matrix is singular.
template <class P, class Call> bool getrf(Call call) {
  Matrix a = solvable(6, 6, P::type());
  for (int i = 0; i < 6; ++i)
    a(i, 15) = Number(0);
  const Batch as(P::type(), a);
  const Stored pivots(CUDA_R_32I, Matrix(18, 1));
  const Stored infos(CUDA_R_32I, filled(3, 1, Number(-1)));
  Matrix wanted(3, 1);
  wanted.all[2] = Number(4);
  bool is_right = call(6, as.listed<typename P::T>(), 8, pivots.as<int>(),
                       infos.as<int>(), 3) &&
                  infos.holds(wanted) && pivots.read().all[0] == Number(2);
  for (int i = 0; is_right && i < 3; ++i)
    is_right =
        is_near(P::type(), restored(member(as.all.read(), i), pivots.read(), i),
                member(a, i));
  return is_right;
}

// HIP's calls have casts, which need the arguments spelled out.
inline bool getrs(cublasHandle_t handle, bool is_inverse) {
  typedef Z::T T;
  Matrix all = Number(0.125) * sample(4, 12, 1, Z::type()), pivots(12, 1);
  for (int j = 0; j < 12; ++j) {
    all(j % 4, j) = Number(2 + j);
    pivots.all[j] = Number(j % 4 == 1 ? 3 : 4);
  }
  const Batch as(Z::type(), all);
  const Stored swaps(CUDA_R_32I, pivots), infos(CUDA_R_32I, pivots);
  bool is_right = true;
  for (int op = 0; op < (is_inverse ? 1 : 3); ++op) {
    const Matrix b = sample(4, 12, 2, Z::type());
    const Batch bs(Z::type(), b);
    int info = 0;
    if (is_inverse)
      is_right &=
          !cublasZgetriBatched(handle, 4, as.listed<T>(), 6, swaps.as<int>(),
                               bs.listed<T>(), 6, infos.as<int>(), 3);
    else
      is_right &=
          !cublasZgetrsBatched(handle, operation(op), 4, 4, as.listed<T>(), 6,
                               swaps.as<int>(), bs.listed<T>(), 6, &info, 3);
    for (int i = 0; i < 3; ++i)
      is_right &= is_near(Z::type(),
                          applied(op, restored(member(all, i), pivots, i)) *
                              member(bs.all.read(), i),
                          is_inverse ? with_diagonal(Matrix(4, 4), Number(1))
                                     : member(b, i));
  }
  return is_right;
}

// The reflectors, applied to R, give the matrix back.
template <class P, class Call> bool geqrf(Call call) {
  typedef typename P::T T;
  const Matrix a = solvable(6, 4, P::type());
  const Batch as(P::type(), a), taus(P::type(), Matrix(4, 3));
  int info = -1;
  bool is_right = call(6, 4, as.listed<T>(), 8, taus.listed<T>(), &info, 3);
  for (int i = 0; i < 3; ++i) {
    const Matrix factors = member(as.all.read(), i), tau = taus.all.read();
    Matrix product = banded(factors, 0, 4);
    for (int l = 3; l >= 0; --l) {
      Matrix v(6, 1);
      for (int row = l; row < 6; ++row)
        v.all[row] = row == l ? Number(1) : factors(row, l);
      product = product + -tau(l, i) * (v * (applied(2, v) * product));
    }
    is_right &= is_near(P::type(), product, member(a, i));
  }
  return is_right && info == 0;
}

// The solution meets the normal equations.
template <class P, class Call> bool gels(Call call) {
  typedef typename P::T T;
  const Matrix a = solvable(6, 4, P::type()), b = sample(6, 6, 1, P::type());
  const Batch as(P::type(), a), bs(P::type(), b);
  const Stored infos(CUDA_R_32I, filled(3, 1, Number(-1)));
  int info = -1;
  bool is_right = call(CUBLAS_OP_N, 6, 4, 2, as.listed<T>(), 8, bs.listed<T>(),
                       8, &info, infos.as<int>(), 3);
  for (int i = 0; i < 3; ++i) {
    const Matrix x =
        with_diagonal(Matrix(4, 6), Number(1)) * member(bs.all.read(), i);
    const Matrix adjoint = applied(2, member(a, i));
    is_right &= is_near(P::type(), adjoint * (member(a, i) * x),
                        adjoint * member(b, i));
  }
  return is_right && info == 0 && infos.holds(Matrix(3, 1));
}
