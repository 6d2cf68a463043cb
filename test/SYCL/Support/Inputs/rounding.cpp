// Directed and unfused arithmetic and conversions, against the host CPU's
// rounding modes.
#include "directed_arithmetic.h"
#include "samples.h"

#include <cfenv>

using namespace decuda;

template <class T> static auto reals() {
  auto result = triples(random_real<T>);
  // A sum that cancels shows whether the product was rounded.
  for (size_t at = 0; at < result.size(); at += 4)
    result[at].c = -result[at].a * result[at].b;
  return result;
}

static const auto floats = reals<float>();
static const auto doubles = reals<double>();
static const auto integers = triples(random_integer);

// Volatile keeps the operation between the two changes of mode.
template <rounding Mode, class T, class Operation>
auto on_cpu(const volatile T a, const volatile T b, const volatile T c,
            Operation operation) {
  const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
  std::fesetround(modes[Mode]);
  const volatile auto result = operation(triple<T>{a, b, c});
  std::fesetround(FE_TONEAREST);
  return result;
}

#define ROUNDED(samples, on_device, on_host)                                   \
  compare(                                                                     \
      samples, OF_TRIPLE(samples, on_device),                                  \
      [](auto each) {                                                          \
        return on_cpu<Mode>(each.a, each.b, each.c,                            \
                            OF_TRIPLE(samples, on_host));                      \
      },                                                                       \
      #on_device, __LINE__)

template <class Integer, class T> Integer saturated(T value) {
  using Limits = std::numeric_limits<Integer>;
  if (value != value)
    return sizeof(T) + sizeof(Integer) > 8
               ? Integer(1ull << (8 * sizeof(Integer) - 1))
               : 0;
  return Integer(std::clamp(std::rint(value) * 1.0L, (long double)Limits::min(),
                            (long double)Limits::max()));
}

template <rounding Mode> void check_mode() {
  ROUNDED(floats, float_add<Mode>(a, b), a + b);
  ROUNDED(floats, float_sub<Mode>(a, b), a - b);
  ROUNDED(floats, float_mul<Mode>(a, b), (a * b));
  ROUNDED(floats, float_div<Mode>(a, b), a / b);
  ROUNDED(floats, float_sqrt<Mode>(a), std::sqrt(a));
  ROUNDED(floats, float_fma<Mode>(a, b, c), std::fma(a, b, c));
  ROUNDED(doubles, double_add<Mode>(a, b), a + b);
  ROUNDED(doubles, double_mul<Mode>(a, b), (a * b));
  ROUNDED(doubles, double_div<Mode>(a, b), a / b);
  ROUNDED(doubles, double_sqrt<Mode>(a), std::sqrt(a));
  ROUNDED(doubles, double_fma<Mode>(a, b, c), std::fma(a, b, c));

  ROUNDED(doubles, double_to_float<Mode>(a), float(a));
  ROUNDED(floats, float_to_int<Mode>(a), saturated<int>(a));
  ROUNDED(floats, float_to_uint64<Mode>(a), saturated<unsigned long long>(a));
  ROUNDED(doubles, double_to_uint<Mode>(a), saturated<unsigned>(a));
  ROUNDED(doubles, double_to_int64<Mode>(a), saturated<long long>(a));
  ROUNDED(integers, int_to_float<Mode>(a), float(int(a)));
  ROUNDED(integers, int64_to_double<Mode>(a), double(int64_t(a)));
  ROUNDED(integers, uint64_to_float<Mode>(a), float(a));
}

template <class T> T stored(T x) {
  const volatile T result = x;
  return result;
}

int main() {
  check_mode<to_nearest>();
  check_mode<toward_zero>();
  check_mode<upward>();
  check_mode<downward>();
  COMPARE(floats, fadd_rn(fmul_rn(a, b), c), stored(a * b) + c);
  COMPARE(floats, fmul_rn(a, b) + c, stored(a * b) + c);
  COMPARE(floats, fsub_rn(c, -a * b), stored(a * b) + c);
  COMPARE(doubles, dadd_rn(dmul_rn(a, b), c), stored(a * b) + c);
  COMPARE(floats, fdiv_rn(a, b), a / b);
  COMPARE(floats, sqrtf(a), std::sqrt(a));
  COMPARE(floats, frsqrt_rn(a), float(1 / std::sqrt(a * 1.0L)));
  COMPARE(floats, clamp_to_unit(a), a > 0 ? std::fmin(a, 1.0f) : 0);
  COMPARE(doubles, double_from_words(high_word(a), low_word(a)), a);
  COMPARE(integers, high_word(sycl::bit_cast<double>(a)), int(a >> 32));
  return finish();
}
