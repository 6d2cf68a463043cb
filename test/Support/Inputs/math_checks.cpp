// min, max and the math functions, against the C library and against the
// functions that they invert.
#include "bessel.h"
#include "complex_numbers.h"
#include "expect.h"
#include "math_constants.h"
#include "min_max.h"

#include <string>

using namespace decuda;

#define EXPECT_NEAR(actual, expected, tolerance)                               \
  EXPECT(std::fabs((actual) - (expected)) <=                                   \
             (tolerance) * std::fabs(expected),                                \
         true)

// Stands for threadIdx.x of ROCm 5.
struct coordinate {
  operator unsigned() const { return 7; }
};

struct box {
  int low, high;
};
box max(box a, box b) {
  return {maximum(a.low, b.low), maximum(a.high, b.high)};
}

namespace {

// EXPECT also demands that the types agree.
void check_min_max() {
  EXPECT(minimum(-1, 2u), 2u);
  EXPECT(maximum(1ull << 40, 3ll), 1ull << 40);
  EXPECT(minimum(short(-3), 'a'), -3);
  EXPECT(minimum(0.5f, 0.75), 0.5);
  EXPECT(minimum(NAN, 2.0f), 2.0f);
  EXPECT(maximum(2.0, double(NAN)), 2.0);
  EXPECT(minimum(coordinate(), -1), 7u);
  EXPECT(maximum(box{1, 9}, box{2, 3}).high, 9);
  EXPECT(minimum(std::string("b"), std::string("a"))[0], 'a');
  const int array[2] = {4, 5};
  EXPECT(*maximum(array, array + 1), 5);
}

void check_inverses() {
  for (double x = 1e-9; x < 26; x *= 1.07) {
    if (x < 1)
      EXPECT_NEAR(inverse_erf(std::erf(-x)), -x, 1e-15);
    if (x > 0.5) {
      EXPECT_NEAR(inverse_erfc(std::erfc(x)), x, 1e-15);
      EXPECT_NEAR(inverse_normal_cdf(normal_cdf(-x)), -x, 1e-15);
    }
  }
  EXPECT_NEAR(inverse_normal_cdf(0.975), 1.959963984540054, 1e-15);
  EXPECT(inverse_erf(-1.0f), -INFINITY);
  EXPECT(inverse_erfc(0), double(INFINITY));
  EXPECT(inverse_erf(1.5f), NAN);
  EXPECT(inverse_erfc(NAN), NAN);
  EXPECT(inverse_normal_cdf(0.5f), 0.0f);
}

void check_others() {
  for (double x = -4.05; x < 4; x += 0.1) {
    EXPECT_NEAR(sin_pi(x), std::sin(pi * x), 1e-13);
    EXPECT_NEAR(cos_pi(x), std::cos(pi * x), 1e-13);
  }
  EXPECT(sin_pi(-3), -0.0);
  EXPECT(cos_pi(1e15 + 0.5), 0.0);
  EXPECT_NEAR(scaled_erfc(60.0), std::exp(3600.0L) * std::erfc(60.0L), 1e-15);
  EXPECT(reciprocal_sqrt(0.25f), 2.0f);
  EXPECT(reciprocal_cbrt(-8), -0.5);
  EXPECT(power_of_ten<float>(3), 1000.0f);

  for (int order : {0, 1, 2, 5, 20, 100})
    for (double x : {-7.3, 0.0, 0.01, 1.0, 4.9, 19.5, 99.0, 300.0})
      EXPECT_NEAR(bessel_jn(order, x), ::jn(order, x), 1e-11);

  const float2 huge = make_float2(3e30f, 4e30f);
  EXPECT_NEAR(complex_abs(huge), 5e30f, 1e-6);
  EXPECT_NEAR(complex_div(huge, make_float2(0, 1e30f)).y, -3, 1e-6);
}

} // namespace

int main() {
  check_min_max();
  check_inverses();
  check_others();
  return finish();
}
