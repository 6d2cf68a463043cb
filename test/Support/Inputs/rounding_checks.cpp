// Directed arithmetic and conversions, against the CPU's rounding modes.
#include "directed_arithmetic.h"
#include "expect.h"

#include <cfenv>

using namespace decuda;

namespace {

// Volatile keeps the operation between the two changes of mode.
template <rounding Mode, class Operation>
auto on_cpu(Operation operation) -> decltype(operation()) {
  const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
  std::fesetround(modes[Mode]);
  const volatile auto result = operation();
  std::fesetround(FE_TONEAREST);
  return result;
}

#define CPU(expression) on_cpu<Mode>([&] { return expression; })

template <class Integer, rounding Mode, class T> Integer saturated(T value) {
  using Limits = std::numeric_limits<Integer>;
  if (value != value)
    return sizeof(T) + sizeof(Integer) > 8
               ? Integer(1ull << (8 * sizeof(Integer) - 1))
               : 0;
  const volatile long double x = value;
  return Integer(std::fmin(std::fmax(CPU(std::rint(x)), Limits::min() + 0.0L),
                           Limits::max() + 0.0L));
}

template <rounding Mode> void check_floats() {
  const volatile float a = random_real<float>(), b = random_real<float>();
  const volatile float c = random_bits() % 4 ? random_real<float>() : -a * b;
  EXPECT(float_add<Mode>(a, b), CPU(a + b));
  EXPECT(float_sub<Mode>(a, b), CPU(a - b));
  EXPECT(float_mul<Mode>(a, b), CPU(a * b));
  EXPECT(float_div<Mode>(a, b), CPU(a / b));
  EXPECT(float_rcp<Mode>(a), CPU(1 / a));
  EXPECT(float_sqrt<Mode>(a), CPU(std::sqrt(a)));
  EXPECT(float_fma<Mode>(a, b, c), CPU(std::fma(a, b, c)));
}

template <rounding Mode> void check_doubles() {
  const volatile double a = random_real<double>(), b = random_real<double>();
  const volatile double c = random_bits() % 4 ? random_real<double>() : -a * b;
  EXPECT(double_add<Mode>(a, b), CPU(a + b));
  EXPECT(double_sub<Mode>(a, b), CPU(a - b));
  EXPECT(double_mul<Mode>(a, b), CPU(a * b));
  EXPECT(double_div<Mode>(a, b), CPU(a / b));
  EXPECT(double_rcp<Mode>(a), CPU(1 / a));
  EXPECT(double_sqrt<Mode>(a), CPU(std::sqrt(a)));
  EXPECT(double_fma<Mode>(a, b, c), CPU(std::fma(a, b, c)));
}

template <rounding Mode> void check_conversions() {
  const float f = random_real<float>();
  const volatile double d = random_real<double>();
  EXPECT(double_to_float<Mode>(d), CPU(float(d)));
  EXPECT(float_to_int<Mode>(f), (saturated<int, Mode>(f)));
  EXPECT(float_to_uint<Mode>(f), (saturated<unsigned, Mode>(f)));
  EXPECT(float_to_int64<Mode>(f), (saturated<long long, Mode>(f)));
  EXPECT(float_to_uint64<Mode>(f), (saturated<unsigned long long, Mode>(f)));
  EXPECT(double_to_int<Mode>(d), (saturated<int, Mode>(d)));
  EXPECT(double_to_uint<Mode>(d), (saturated<unsigned, Mode>(d)));
  EXPECT(double_to_int64<Mode>(d), (saturated<long long, Mode>(d)));
  EXPECT(double_to_uint64<Mode>(d), (saturated<unsigned long long, Mode>(d)));

  // A long double holds any integer exactly.
  const uint64_t n = random_integer();
  const volatile long double i32 = int32_t(n), u32 = uint32_t(n),
                             i64 = int64_t(n), u64 = n;
  EXPECT(int_to_float<Mode>(n), CPU(float(i32)));
  EXPECT(uint_to_float<Mode>(n), CPU(float(u32)));
  EXPECT(int64_to_float<Mode>(n), CPU(float(i64)));
  EXPECT(uint64_to_float<Mode>(n), CPU(float(u64)));
  EXPECT(int64_to_double<Mode>(n), CPU(double(i64)));
  EXPECT(uint64_to_double<Mode>(n), CPU(double(u64)));
}

template <rounding Mode> void check_mode() {
  for (int round = 0; round < 50000; ++round) {
    check_floats<Mode>();
    check_doubles<Mode>();
    check_conversions<Mode>();
  }
}

// Other floats are these times a power of four, which changes no rounding.
void check_reciprocal_root() {
  for (float x = 1; x < 4; x = std::nextafter(x, 4.0f))
    EXPECT(frsqrt_rn(x), float(1 / std::sqrt(x + 0.0L)));
}

} // namespace

int main() {
  check_mode<to_nearest>();
  check_mode<toward_zero>();
  check_mode<upward>();
  check_mode<downward>();
  check_reciprocal_root();
  EXPECT(clamp_to_unit(NAN), 0.0f);
  EXPECT(clamp_to_unit(-0.0f), 0.0f);
  EXPECT(clamp_to_unit(0.25f), 0.25f);
  EXPECT(clamp_to_unit(INFINITY), 1.0f);
  return finish();
}
