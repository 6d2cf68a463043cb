// Half precision and bfloat16, against rounding in long double.
#include "half_arithmetic.h"
#include "half_comparisons.h"
#include "half_conversions.h"
#include "half_math.h"
#include "samples.h"

using namespace decuda;

static_assert(sizeof(half2) == 4 && alignof(half2) == 4);
static_assert(sizeof(bfloat16) == 2 && alignof(bfloat16x2) == 4);
static_assert(std::is_trivial_v<half2> && std::is_trivial_v<bfloat16x2>);

template <class T> constexpr int digits = std::is_same_v<T, bfloat16> ? 8 : 11;
template <class T> constexpr int bias = std::is_same_v<T, bfloat16> ? 127 : 15;

template <class T> float nearest(long double x, rounding mode = to_nearest) {
  if (!std::isfinite(x) || x == 0)
    return float(x);
  const long double step =
      std::ldexp(1.0L, std::max(std::ilogb(x), 1 - bias<T>) + 1 - digits<T>);
  const long double size = std::fabs(x) / step;
  const bool outward = mode == (x < 0 ? downward : upward);
  const long double result = step * (mode == to_nearest ? std::rint(size)
                                     : outward          ? std::ceil(size)
                                                        : std::floor(size));
  const long double largest =
      std::ldexp(2 - std::ldexp(1.0L, 1 - digits<T>), bias<T>);
  const long double overflow =
      mode == to_nearest || outward ? INFINITY : largest;
  return float(std::copysign(result > largest ? overflow : result, x));
}

template <class T> long double value(unsigned bits) {
  const int one = 1 << (digits<T> - 1), exponent = (bits & 0x7fff) / one;
  const long double size =
      exponent > 2 * bias<T>
          ? (bits % one ? NAN : INFINITY)
          : std::ldexp(bits % one + (exponent ? one : 0.0L),
                       std::max(exponent, 1) - bias<T> + 1 - digits<T>);
  return bits & 0x8000 ? -size : size;
}

template <class T> T as(unsigned bits) {
  return sycl::bit_cast<T>(uint16_t(bits));
}

// Each holds the bits of three numbers; `a` takes every value.
static const auto patterns = [] {
  auto result = triples(
      [] {
        return unsigned(random_bits() % 2 ? random_bits() : random_integer()) &
               0xffff;
      },
      0x10000);
  for (unsigned bits = 0; bits < 0x10000; ++bits)
    result[bits].a = bits;
  return result;
}();

// Every tie between two numbers, its neighbours, and numbers at random.
template <class T, class Wide> auto ties() {
  auto result = triples(random_real<Wide>);
  for (unsigned bits = 0; bits < 0xffff; ++bits) {
    const Wide tie = Wide((value<T>(bits) + value<T>(bits + 1)) / 2);
    for (Wide x :
         {std::nextafter(tie, Wide(0)), tie, std::nextafter(tie, 2 * tie)})
      result.push_back({x, 0, 0});
  }
  return result;
}

static const auto half_ties = ties<sycl::half, float>();
static const auto bfloat16_ties = ties<bfloat16, float>();
static const auto integers = triples(random_integer);

template <rounding Mode> void check_conversions() {
  COMPARE(half_ties, float(float_to_half<Mode>(a)),
          nearest<sycl::half>(a, Mode));
  COMPARE(bfloat16_ties, float(float_to_bfloat16<Mode>(a)),
          nearest<bfloat16>(a, Mode));
  COMPARE(integers, float(int_to_half<Mode>(a)),
          nearest<sycl::half>(int(a), Mode));
  COMPARE(integers, float(uint64_to_bfloat16<Mode>(a)),
          nearest<bfloat16>(a, Mode));
}

// What the sum loses can still break a tie.
template <class T> float fused(long double a, long double b, long double c) {
  const long double product = a * b, sum = product + c;
  const long double lost = std::fabs(product) > std::fabs(c)
                               ? c - (sum - product)
                               : product - (sum - c);
  return nearest<T>(std::isnormal(lost) ? std::nextafter(sum, lost * INFINITY)
                                        : sum);
}

#define A as<T>(a)
#define B as<T>(b)
#define X value<T>(a)
#define Y value<T>(b)

template <class T> void check_arithmetic() {
  COMPARE(patterns, float(A), float(X));
  COMPARE(patterns, float(half_add(A, B)), nearest<T>(X + Y));
  COMPARE(patterns, float(half_sub_rn(A, B)), nearest<T>(X - Y));
  COMPARE(patterns, float(half_div(A, B)), nearest<T>(X / Y));
  COMPARE(patterns, float(A * B), nearest<T>(X * Y));
  COMPARE(patterns, float(half_mul_sat(A, B)),
          X * Y > 0 ? nearest<T>(std::min(X * Y, 1.0L)) : 0);
  COMPARE(patterns, float(half_fma(A, B, as<T>(c))),
          fused<T>(X, Y, value<T>(c)));
  COMPARE(patterns, float(half_max(A, B)) + 0, float(std::fmax(X, Y)) + 0);
  COMPARE(patterns, half_is_nan(half_min_nan(A, B)), std::isunordered(X, Y));
  COMPARE(patterns, float(half_sqrt(A)), nearest<T>(std::sqrt(X)));
  COMPARE(patterns, float(half_rint(A)), float(std::rint(X)));
  COMPARE(patterns, half_infinity_sign(A), (X == INFINITY) - (X == -INFINITY));
  COMPARE(patterns, A <= B, X <= Y);
  COMPARE(patterns, half_compare<if_less | if_unordered>(A, B), !(X >= Y));

  using Pair = half_types::half_pair<T>;
  COMPARE(patterns, high_float(Pair(B, A) - Pair(A, B)), nearest<T>(X - Y));
  COMPARE(patterns, low_float(swap_halves(half_mul(Pair(B, A), Pair(A, A)))),
          nearest<T>(X * X));
  COMPARE(patterns, Pair(A, A) != Pair(B, A), X != Y && X != X);
  COMPARE(patterns, compare_halves_mask<if_less>(Pair(A, B), Pair(B, A)),
          X < Y   ? 0xffffu
          : Y < X ? 0xffff0000u
                  : 0);
}

int main() {
  using T = sycl::half;
  check_conversions<to_nearest>();
  check_conversions<toward_zero>();
  check_conversions<upward>();
  check_conversions<downward>();
  check_arithmetic<T>();
  check_arithmetic<bfloat16>();
  const auto wide_ties = ties<T, double>();
  COMPARE(wide_ties, float(double_to_half(a)), nearest<T>(a));
  COMPARE(patterns, half_to_short<upward>(A),
          short(X == X ? std::clamp(std::ceil(X), -32768.0L, 32767.0L) : 0));
  COMPARE(patterns, float(T(raw_half(a))), float(X));
  // The host converts with code of its own.
  for (const auto &each : half_ties)
    EXPECT(half_to_float(float_to_half(each.a)), nearest<T>(each.a));
  return finish();
}
