// Half precision and bfloat16, against a search in the list of all their
// values.
#include "expect.h"
#include "half_atomics.h"
#include "half_comparisons.h"
#include "half_conversions.h"
#include "half_math.h"
#include "half_operators.h"

#include <algorithm>
#include <thread>
#include <vector>

using namespace decuda;

namespace {

class format {
  // The values that are not negative, by their bits. The last stands where the
  // next power of two would be, and means infinity.
  std::vector<long double> values;

public:
  explicit format(int fraction_bits) {
    const int one = 1 << fraction_bits, top = 0x7fff / one, bias = top / 2;
    for (int bits = 0; bits <= top * one; ++bits)
      values.push_back(
          std::ldexp(bits % one + (bits < one ? 0.0L : one),
                     std::max(bits / one, 1) - bias - fraction_bits));
  }

  float value(unsigned bits) const {
    const size_t index = bits & 0x7fff, infinity = values.size() - 1;
    const float size = index < infinity    ? float(values[index])
                       : index == infinity ? INFINITY
                                           : NAN;
    return bits & 0x8000 ? -size : size;
  }

  float round(long double x, rounding mode = to_nearest) const {
    if (!std::isfinite(x))
      return float(x);
    const long double size = std::fabs(x);
    const size_t below =
        std::upper_bound(values.begin(), values.end() - 1, size) -
        values.begin() - 1;
    const long double middle = (values[below] + values[below + 1]) / 2;
    const bool up =
        mode == to_nearest
            ? size > middle || (size == middle && below % 2)
            : size > values[below] && mode == (x < 0 ? downward : upward);
    return value(unsigned(below + up) | (std::signbit(x) ? 0x8000 : 0));
  }
};

const format halves(10), bfloats(7);

const format &format_of(__half) { return halves; }
const format &format_of(bfloat16) { return bfloats; }
template <class T> float value(T x) {
  return format_of(x).value(bits_as<uint16_t>(x));
}
template <class T> T random_half() {
  return bits_as<T>(
      uint16_t(random_bits() % 2 ? random_bits() : random_integer()));
}

// Every value, every tie, and their neighbours among the floats.
template <rounding Mode, class Convert>
void check_from_float(const format &target, Convert convert) {
  for (unsigned bits = 0; bits < 0x10000; ++bits) {
    const float exact = target.value(bits),
                tie = exact / 2 + target.value(bits + 1) / 2;
    for (float x : {exact, tie})
      for (float y : {std::nextafter(x, -INFINITY), x,
                      std::nextafter(x, INFINITY), random_real<float>()})
        EXPECT(value(convert(y)), target.round(y, Mode));
  }
}

template <rounding Mode> void check_conversions() {
  check_from_float<Mode>(halves, float_to_half<Mode>);
  check_from_float<Mode>(bfloats, float_to_bfloat16<Mode>);
  for (int round = 0; round < 50000; ++round) {
    const uint64_t n = random_integer();
    EXPECT(value(short_to_half<Mode>(n)), halves.round(short(n), Mode));
    EXPECT(value(int_to_half<Mode>(n)), halves.round(int(n), Mode));
    EXPECT(value(uint_to_bfloat16<Mode>(n)), bfloats.round(uint32_t(n), Mode));
    EXPECT(value(int64_to_bfloat16<Mode>(n)), bfloats.round(int64_t(n), Mode));
    EXPECT(value(uint64_to_bfloat16<Mode>(n)), bfloats.round(n, Mode));
  }
}

void check_every_value() {
  for (unsigned bits = 0; bits < 0x10000; ++bits) {
    const __half h = half_from_bits(bits);
    const float x = halves.value(bits), or_zero = x == x ? x : 0;
    EXPECT(half_to_float(h), x);
    EXPECT(bfloat16_to_float(bfloat16_from_bits(bits)), bfloats.value(bits));
    EXPECT(half_to_short<upward>(h),
           short(std::min(std::max(std::ceil(or_zero), -32768.f), 32767.f)));
    EXPECT(half_to_ushort(h),
           uint16_t(std::min(std::max(std::rint(or_zero), 0.f), 65535.f)));
    EXPECT(half_infinity_sign(h), (x == INFINITY) - (x == -INFINITY));
    EXPECT(value(half_sqrt(h)), halves.round(std::sqrt(x * 1.0L)));
    // Just above a tie, where rounding through float would go wrong.
    const double above = (0.5 * x + 0.5 * halves.value(bits + 1)) * (1 + 1e-12);
    EXPECT(value(double_to_half(above)), halves.round(above));
  }
}

template <class T> void check_arithmetic() {
  const T a = random_half<T>(), b = random_half<T>(), c = random_half<T>();
  const format &f = format_of(a);
  const long double x = value(a), y = value(b), z = value(c);
  EXPECT(value(half_add(a, b)), f.round(x + y));
  EXPECT(value(half_sub_rn(a, b)), f.round(x - y));
  EXPECT(value(half_mul(a, b)), f.round(x * y));
  EXPECT(value(half_div(a, b)), f.round(x / y));
  EXPECT(value(a - b), f.round(x - y));
  EXPECT(value(a * b), f.round(x * y));
  EXPECT(value(-a), float(-x));
  EXPECT(value(half_mul_sat(a, b)),
         x * y > 0 ? f.round(std::min(x * y, 1.0L)) : 0);
  if (x * y + z - z == x * y && x * y + z - x * y == z) // The sum is exact.
    EXPECT(value(half_fma(a, b, c)), f.round(x * y + z));
  if (x != y)
    EXPECT(value(half_max(a, b)), float(std::fmax(x, y)));
  EXPECT(half_is_nan(half_min_nan(a, b)), x != x || y != y);
  EXPECT(a <= b, x <= y);
  EXPECT(a != b, x != y);
  EXPECT(half_compare<if_less | if_greater>(a, b), x < y || x > y);
  EXPECT(half_compare<if_less | if_unordered>(a, b), !(x >= y));
}

void check_pairs() {
  __half2 pair = floats_to_half_pair(1, 2);
  high_half(pair) = float_to_half(-3);
  EXPECT(value(low_half(pair)), 1.0f);
  EXPECT(high_float(pair), -3.0f);
  EXPECT(low_float(swap_halves(pair * pair)), 9.0f);
  EXPECT(pair != floats_to_half_pair(1, 5), false);
  EXPECT(compare_halves_mask<if_less>(pair, floats_to_half_pair(0)),
         0xffff0000u);
  EXPECT(
      bits_as<unsigned>(compare_halves<if_less>(pair, floats_to_half_pair(0))),
      0x3c000000u);
  EXPECT(low_float(half_complex_fma(pair, pair, pair)), -7.0f);
  EXPECT(high_float(half_complex_fma(pair, pair, pair)), -9.0f);
  EXPECT(high_float(half_abs(floats_to_bfloat16_pair(1, -3))), 3.0f);
  EXPECT(value<__half>(raw_half{0x3c00}), 1.0f);
  EXPECT(value(half_max(half_from_bits(0x8000), half_from_bits(0))), 0.0f);
  // The product is a tie, which the tiny addend must break.
  EXPECT(
      value(half_fma(bfloat16(1.0625f), bfloat16(1.0625f), bfloat16(1e-30f))),
      1.1328125f);
}

// Neighbours share a word, and must not disturb each other.
void check_atomics() {
  alignas(4) __half sums[2] = {float_to_half(0), float_to_half(0)};
  std::vector<std::thread> threads;
  for (int t = 0; t < 4; ++t)
    threads.emplace_back([&sums, t] {
      for (int i = 0; i < 1000; ++i)
        atomic_add(&sums[t % 2], float_to_half(t % 2 ? -1 : 1));
    });
  for (std::thread &thread : threads)
    thread.join();
  EXPECT(value(atomic_add(&sums[0], float_to_half(1))), 2000.0f);
  EXPECT(value(sums[1]), -2000.0f);
}

} // namespace

int main() {
  check_conversions<to_nearest>();
  check_conversions<toward_zero>();
  check_conversions<upward>();
  check_conversions<downward>();
  check_every_value();
  for (int round = 0; round < 200000; ++round) {
    check_arithmetic<__half>();
    check_arithmetic<bfloat16>();
  }
  check_pairs();
  check_atomics();
  return finish();
}
