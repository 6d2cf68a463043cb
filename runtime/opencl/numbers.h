// The math functions beneath the headers that the targets share, for the host.
#pragma once

#include <cmath>

namespace decuda::detail::math {

using namespace std;

template <class T> void sin_cos(T x, T &sine, T &cosine) {
  sine = std::sin(x);
  cosine = std::cos(x);
}

// sin(pi * (x + quarters / 2)). The reduction is exact, and so are the zeros.
inline double sine_of_turn(double x, int quarters) {
  constexpr double pi = 3.141592653589793;
  int whole = 0;
  const double angle = pi * std::remquo(x, 0.5, &whole);
  const int quadrant = (whole + quarters) & 3;
  const double size = quadrant % 2 ? std::cos(angle) : std::sin(angle);
  return quadrant < 2 ? size : -size;
}

template <class T> T sinpi(T x) {
  const double result = sine_of_turn(x, 0);
  return result == 0 ? std::copysign(T(0), x) : T(result);
}

// The sum makes a zero positive.
template <class T> T cospi(T x) { return T(sine_of_turn(x, 1) + 0.0); }

template <class T> T exp10(T x) { return T(std::pow(10.0, double(x))); }

template <class T> T rsqrt(T x) { return T(1 / std::sqrt(double(x))); }

} // namespace decuda::detail::math
