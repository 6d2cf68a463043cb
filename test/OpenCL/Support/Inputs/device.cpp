// Runs the kernels of values.cl.in, warps.cl.in and sweeps.cl.in. The sweeps
// are compared with the processor's own rounding, and with the host's support
// code.
#include "expect.h"

#include "device.h"
#include "error_functions.h"
#include "fp8.h"
#include "half_arithmetic.h"
#include "half_conversions.h"
#include "launch.h"
#include "memory.h"

#include <cfenv>

using namespace decuda;

static program values(
#include "values.cl.inc"
);
static program warps(
#include "warps.cl.inc"
);
static program sweeps(
#include "sweeps.cl.inc"
);

template <class T> static T *zeros(size_t count) {
  T *memory = nullptr;
  EXPECT(malloc_managed(&memory, count * sizeof(T)) == success, true);
  EXPECT(set_memory(memory, 0, count * sizeof(T)) == success, true);
  return memory;
}

template <class... Arguments>
static void run(program &source, const char *name, dim3 grid, dim3 block,
                Arguments... arguments) {
  launch(grid, block, [&] { source.enqueue(name, arguments...); });
  synchronize_device();
  EXPECT(take_last_error() == success, true);
}

// The kernel sets a flag for each line that fails.
template <class... Arguments>
static void check(program &source, const char *name, dim3 grid, dim3 block,
                  Arguments... arguments) {
  int *const failed = zeros<int>(300);
  run(source, name, grid, block, failed, arguments...);
  for (int line = 0; line < 300; ++line)
    if (failed[line] && ++failures)
      std::printf("%s, line %d, block %ux%ux%u\n", name, line, block.x, block.y,
                  block.z);
}

template <class Operand, class Reference>
static void sweep(const char *name, Operand operand, Reference reference,
                  double tolerance = 0) {
  using T = decltype(operand(0));
  constexpr int rows = 8192, width = 32;
  T *const in = zeros<T>(3 * rows);
  double *const out = zeros<double>(width * rows);
  for (int i = 0; i < 3 * rows; ++i)
    in[i] = operand(i % 3);
  run(sweeps, name, rows / 2, 2, in, out);
  bool reported[width] = {};
  for (int row = 0; row < rows; ++row) {
    const T *const at = in + 3 * row;
    int column = 0;
    reference(at[0], at[1], at[2], [&](auto... results) {
      for (const double expected : {static_cast<double>(results)...}) {
        const double actual = out[row * width + column];
        const bool near = std::fabs(actual - expected) <
                          tolerance * (1 + std::fabs(expected));
        ++checks;
        if (!identical(actual, expected) && !near && ++failures &&
            !std::exchange(reported[column], true))
          std::printf("%s, result %d of %La, %La, %La is %a, not %a\n", name,
                      column, 1.0L * at[0], 1.0L * at[1], 1.0L * at[2], actual,
                      expected);
        ++column;
      }
    });
  }
}

// The operands are volatile, so that this is not computed before the mode is
// set.
#define ROUNDED(MODE, ...)                                                     \
  [&] {                                                                        \
    std::fesetround(FE_##MODE);                                                \
    const volatile auto result = __VA_ARGS__;                                  \
    std::fesetround(FE_TONEAREST);                                             \
    return result;                                                             \
  }()

static void sweep_floats() {
  sweep(
      "float_sweep", [](int) { return random_real<float>(); },
      [](volatile float a, volatile float b, volatile float c, auto put) {
        const volatile float product = a * b;
        const half h = a;
        put(a / b, std::sqrt(a));
        put(ROUNDED(TOWARDZERO, a + b), ROUNDED(DOWNWARD, a - b),
            ROUNDED(UPWARD, a * b), ROUNDED(DOWNWARD, a / b),
            ROUNDED(UPWARD, std::sqrt(a)));
        put(ROUNDED(DOWNWARD, std::fma(a, b, c)),
            ROUNDED(UPWARD, std::fma(a, b, -product)));
        put(float_to_int(a), float_to_int<downward>(a),
            float_to_uint<upward>(a), float_to_uint<toward_zero>(a),
            float_to_int64<upward>(a), float_to_uint64(a));
        put(half_bits(h), half_bits(float_to_half<toward_zero>(a)),
            half_bits(float_to_half<upward>(a)),
            half_bits(float_to_half<downward>(a)));
        put(bfloat16_bits(a), bfloat16_bits(float_to_bfloat16<toward_zero>(a)),
            bfloat16_bits(float_to_bfloat16<downward>(a)));
        put(float(half_from_bits(bits_as<uint32_t>(a) >> 13)),
            half_to_short(h));
        put(half_bits(half_fma(h, half(b), half(c))));
        put(float_to_fp8(a, saturate_finite, e4m3),
            float_to_fp8(a, no_saturation, e5m2));
      });
}

static void sweep_doubles() {
  sweep(
      "double_sweep", [](int) { return random_real<double>(); },
      [](volatile double a, volatile double b, volatile double c, auto put) {
        const volatile double product = a * b;
        put(ROUNDED(DOWNWARD, a + b), ROUNDED(TOWARDZERO, a * b),
            ROUNDED(UPWARD, a / b), ROUNDED(DOWNWARD, std::sqrt(a)),
            ROUNDED(UPWARD, std::fma(a, b, c)),
            ROUNDED(DOWNWARD, std::fma(a, b, -product)));
        put(ROUNDED(TOWARDZERO, float(a)), ROUNDED(UPWARD, float(a)),
            ROUNDED(DOWNWARD, float(a)));
        put(double_to_int(a), double_to_uint<downward>(a),
            double_to_int64<toward_zero>(a), double_to_uint64<upward>(a));
        put(half_bits(a), bfloat16_bits(a),
            double_to_fp8(a, no_saturation, e5m2));
      });
}

static void sweep_integers() {
  sweep(
      "integer_sweep", [](int) { return static_cast<long>(random_integer()); },
      [](long a, long, long, auto put) {
        put(int_to_float<toward_zero>(a), int_to_float<downward>(a),
            uint_to_float<upward>(a), uint_to_float<toward_zero>(a));
        put(float(a), int64_to_float<upward>(a), uint64_to_float<downward>(a),
            int64_to_double<toward_zero>(a), uint64_to_double<upward>(a));
        put(half_bits(int_to_half<downward>(a)),
            bfloat16_bits(int64_to_bfloat16<upward>(a)),
            bfloat16_bits(uint64_to_bfloat16(a)));
      });
}

static void sweep_bessel() {
  sweep(
      "bessel_sweep",
      [](int position) {
        return position ? double(random_bits() % 40)
                        : std::ldexp(double(random_bits() % 4096),
                                     int(random_bits() % 24) - 26);
      },
      [](double x, double order, double, auto put) {
        put(::j0(x), ::j1(-x), ::y0(x), ::y1(x), ::jn(int(order), x),
            ::yn(int(order), x));
      },
      1e-12);
}

static void check_host_numbers() {
  half x = 2049;
  x += half(bfloat16(2.5f));
  EXPECT(int(x++), 2050);
  EXPECT(raw_half(x).x, static_cast<unsigned short>(0x6802));
  EXPECT(float(half(raw_half{1})), 0x1p-24f);
  EXPECT(sin_pi(-3.0), -0.0);
  EXPECT(sin_pi(-0.5f), -1.0f);
  EXPECT(cos_pi(1.5), 0.0);
  EXPECT(cos_pi(1e15 + 1), -1.0);
  EXPECT(reciprocal_sqrt<float>(4), 0.5f);
  EXPECT(power_of_ten(3), 1000.0);
  EXPECT(inverse_erf(0.9f), 1.1630871f);
}

int main() {
  check_host_numbers();
  for (const char *name : {"integers", "reals", "halves"})
    check(values, name, 1, 1, 0);
  check(values, "atomics", 2, 64, zeros<uint64_t>(8));
  for (const char *name : {"shuffles", "votes", "groups"}) {
    check(warps, name, 2, {5, 5, 3});
    if (current_limits().has_sub_groups_of_32)
      check(warps, name, 2, {32, 3});
  }
  sweep_floats();
  sweep_doubles();
  sweep_integers();
  sweep_bessel();
  return finish();
}
