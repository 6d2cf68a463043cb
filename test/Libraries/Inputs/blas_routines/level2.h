// Tests of the routines for a matrix and vectors.
#pragma once

#include "../blas_reference/blas.h"

// More than one block of a triangular solve.
const int order = 70;

// One half of a matrix of that order.
struct Half {
  bool is_lower;
  int width, below, above;
  Places places;

  Half(Storage storage, bool is_lower)
      : is_lower(is_lower), width(storage == band ? 3 : order),
        below(is_lower ? width : 0), above(is_lower ? 0 : width),
        places(places_of(storage, order, order, below, above)) {}

  // Symmetric for a mirror of 1, and Hermitian for 2.
  Matrix mirrored(int mirror, cudaDataType type) const {
    const Matrix a = banded(sample(order, order, 3, type), width, width);
    return a + applied(mirror, a);
  }
  Matrix triangle(cudaDataType type) const {
    return with_diagonal(
        Number(0.03125) * banded(sample(order, order, 3, type), below, above),
        Number(2, is_complex(type) ? 1 : 0));
  }
};

template <class P, Storage Form, class Call> bool gemv(Call call) {
  typedef typename P::T T;
  const int m = 150, n = 9;
  const int below = Form == band ? 4 : m, above = Form == band ? 2 : n;
  const Matrix a = banded(sample(m, n, 3, P::type()), below, above);
  const Stored as(P::type(), a, places_of(Form, m, n, below, above), m + 2);
  Scalar alpha(P::type(), 2, -1), beta(P::type(), -1, 3);
  bool is_right = true;
  for (int op = 0; op < 3; ++op) {
    const Matrix x = sample(op ? m : n, 1, 1, P::type());
    const Matrix y = sample(op ? n : m, 1, 2, P::type());
    const Stored xs(P::type(), x, -2), ys(P::type(), y, 3);
    if constexpr (Form == band)
      is_right &=
          call(operation(op), m, n, below, above, alpha.as<T>(), as.as<T>(),
               as.leading, xs.as<T>(), -2, beta.as<T>(), ys.as<T>(), 3);
    else
      is_right &= call(operation(op), m, n, alpha.as<T>(), as.as<T>(),
                       as.leading, xs.as<T>(), -2, beta.as<T>(), ys.as<T>(), 3);
    is_right &=
        ys.holds(alpha.value() * (applied(op, a) * x) + beta.value() * y);
  }
  return is_right;
}

template <class P, bool IsListed, class Call> bool gemv_batched(Call call) {
  typedef typename P::T T;
  const Matrix a = sample(5, 4 * 3, 3, P::type()),
               x = sample(4, 3, 1, P::type());
  Matrix y = sample(5, 3, 2, P::type());
  const Batch as(P::type(), a), xs(P::type(), x), ys(P::type(), y);
  Scalar alpha(P::type(), 2, -1), beta(P::type(), -1, 3);
  for (int i = 0; i < 3; ++i)
    set_member(y, i,
               alpha.value() * (member(a, i) * member(x, i)) +
                   beta.value() * member(y, i));
  if constexpr (IsListed)
    return call(CUBLAS_OP_N, 5, 4, alpha.as<T>(), as.listed<T>(), 7,
                xs.listed<T>(), 1, beta.as<T>(), ys.listed<T>(), 1, 3) &&
           ys.all.holds(y);
  else
    return call(CUBLAS_OP_N, 5, 4, alpha.as<T>(), as.all.as<T>(), 7, as.step,
                xs.all.as<T>(), 1, xs.step, beta.as<T>(), ys.all.as<T>(), 1,
                ys.step, 3) &&
           ys.all.holds(y);
}

template <class P, Storage Form, int Mirror, class Call> bool symv(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(order, 1, 1, P::type());
  const Matrix y = sample(order, 1, 2, P::type());
  Scalar alpha(P::type(), 2, -1), beta(P::type(), -1, 3);
  bool is_right = true;
  for (int lower = 0; lower < 2; ++lower) {
    const Half half(Form, lower);
    const Matrix a = half.mirrored(Mirror, P::type());
    const Stored as(P::type(), a, half.places, order + 2);
    const Stored xs(P::type(), x, -2), ys(P::type(), y, 3);
    if constexpr (Form == band)
      is_right &=
          call(fill_mode(lower), order, half.width, alpha.as<T>(), as.as<T>(),
               as.leading, xs.as<T>(), -2, beta.as<T>(), ys.as<T>(), 3);
    else if constexpr (Form == packed)
      is_right &= call(fill_mode(lower), order, alpha.as<T>(), as.as<T>(),
                       xs.as<T>(), -2, beta.as<T>(), ys.as<T>(), 3);
    else
      is_right &= call(fill_mode(lower), order, alpha.as<T>(), as.as<T>(),
                       as.leading, xs.as<T>(), -2, beta.as<T>(), ys.as<T>(), 3);
    is_right &= ys.holds(alpha.value() * (a * x) + beta.value() * y);
  }
  return is_right;
}

inline cublasDiagType_t diagonal_type(bool is_unit) {
  return is_unit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
}

template <class P, Storage Form, bool IsSolve, class Call>
bool trmv(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(order, 1, 1, P::type());
  bool is_right = true;
  for (int variant = 0; variant < 6; ++variant) {
    const Half half(Form, variant % 2);
    const bool is_unit = variant == 1 || variant == 2;
    const Matrix a = half.triangle(P::type());
    const Matrix y =
        applied(variant / 2, is_unit ? with_diagonal(a, Number(1)) : a) * x;
    const Stored as(P::type(), a, half.places, order + 2);
    const Stored xs(P::type(), IsSolve ? y : x, -2);
    const cublasFillMode_t fill = fill_mode(half.is_lower);
    const cublasOperation_t op = operation(variant / 2);
    const cublasDiagType_t diagonal = diagonal_type(is_unit);
    if constexpr (Form == band)
      is_right &= call(fill, op, diagonal, order, half.width, as.as<T>(),
                       as.leading, xs.as<T>(), -2);
    else if constexpr (Form == packed)
      is_right &= call(fill, op, diagonal, order, as.as<T>(), xs.as<T>(), -2);
    else
      is_right &= call(fill, op, diagonal, order, as.as<T>(), as.leading,
                       xs.as<T>(), -2);
    is_right &= xs.holds(IsSolve ? x : y);
  }
  return is_right;
}

template <class P, int Op, class Call> bool ger(Call call) {
  typedef typename P::T T;
  const Matrix x = sample(20, 1, 1, P::type()), y = sample(9, 1, 2, P::type());
  const Matrix a = sample(20, 9, 3, P::type());
  const Stored as(P::type(), a), xs(P::type(), x, -2), ys(P::type(), y, 3);
  Scalar alpha(P::type(), 2, -1);
  return call(20, 9, alpha.as<T>(), xs.as<T>(), -2, ys.as<T>(), 3, as.as<T>(),
              as.leading) &&
         as.holds(a + alpha.value() * (x * applied(Op, y)));
}

template <class P, Storage Form, int Mirror, int Rank, class Call>
bool syr(Call call) {
  typedef typename P::T T;
  constexpr bool is_real = Mirror == 2 && Rank == 1;
  typedef std::conditional_t<is_real, typename P::Real, T> Factor;
  const Matrix x = sample(order, 1, 1, P::type());
  const Matrix y = sample(order, 1, Rank, P::type());
  const Stored xs(P::type(), x, -2), ys(P::type(), y, 3);
  Scalar alpha(is_real ? P::real_type() : P::type(), 2, -1);
  const Matrix added = alpha.value() * (x * applied(Mirror, y));
  bool is_right = true;
  for (int lower = 0; lower < 2; ++lower) {
    const Half half(Form, lower);
    const Matrix a = half.mirrored(Mirror, P::type());
    const Stored as(P::type(), a, half.places, order + 2);
    const cublasFillMode_t fill = fill_mode(lower);
    Factor *factor = alpha.as<Factor>();
    if constexpr (Rank == 1 && Form == packed)
      is_right &= call(fill, order, factor, xs.as<T>(), -2, as.as<T>());
    else if constexpr (Rank == 1)
      is_right &=
          call(fill, order, factor, xs.as<T>(), -2, as.as<T>(), as.leading);
    else if constexpr (Form == packed)
      is_right &=
          call(fill, order, factor, xs.as<T>(), -2, ys.as<T>(), 3, as.as<T>());
    else
      is_right &= call(fill, order, factor, xs.as<T>(), -2, ys.as<T>(), 3,
                       as.as<T>(), as.leading);
    is_right &=
        as.holds(Rank == 1 ? a + added : a + added + applied(Mirror, added));
  }
  return is_right;
}
