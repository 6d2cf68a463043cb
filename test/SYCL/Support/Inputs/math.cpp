// The math functions that SYCL lacks, against the host's C library.
#include "bessel.h"
#include "complex_numbers.h"
#include "error_functions.h"
#include "math_constants.h"
#include "min_max.h"
#include "samples.h"

#include <complex>

using namespace decuda;

static const auto units = triples(
    [] { return double(random_bits() % 1999999 + 1) / 1000000 - 1; }, 5000);
static const auto floats = triples(random_real<float>);

// Both sides are cut to whether they lie within the tolerance of each other.
template <class Device, class Host>
void compare_roughly(Device on_device, Host on_host, double tolerance,
                     const char *what, int line) {
  struct sample {
    triple<double> inputs;
    double expected;
  };
  std::vector<sample> samples;
  for (const triple<double> &each : units)
    samples.push_back({each, double(on_host(each))});
  compare(
      samples,
      [=](sample each) {
        const double excess =
            sycl::fabs(on_device(each.inputs) - each.expected) /
            sycl::fmax(sycl::fabs(each.expected), 1.0);
        return excess <= tolerance ? 0 : excess;
      },
      [](sample) { return 0.0; }, what, line);
}

#define NEAR(on_device, on_host, tolerance)                                    \
  compare_roughly(OF_TRIPLE(units, on_device), OF_TRIPLE(units, on_host),      \
                  tolerance, "the error of " #on_device, __LINE__)

template <class T> T sine_minus_cosine(T x, bool times_pi) {
  T sine, cosine;
  if (times_pi)
    sin_cos_pi(x, &sine, &cosine);
  else
    sin_cos(x, &sine, &cosine);
  return sine - cosine;
}

static void check_real_functions() {
  NEAR(sine_minus_cosine(a * 9, false), std::sin(a * 9) - std::cos(a * 9),
       1e-15);
  NEAR(sine_minus_cosine<float>(a, true), std::sin(a * pi) - std::cos(a * pi),
       1e-6);
  NEAR(sin_pi(a) - cos_pi(b), std::sin(a * pi) - std::cos(b * pi), 1e-15);
  NEAR(power_of_ten(a * 5), std::pow(10, a * 5), 1e-15);
  NEAR(reciprocal_sqrt(int(a * 9) + 10), 1 / std::sqrt(int(a * 9) + 10), 1e-15);
  NEAR(reciprocal_cbrt(a + 2), 1 / std::cbrt(a + 2), 1e-15);
  NEAR(euclidean_length<double>(a * 1e300, b * 1e300, c * 1e300) / 1e300,
       std::hypot(a, b, c), 1e-15);
  NEAR(reciprocal_length<float>(a + 2, b), 1 / std::hypot(a + 2, b), 1e-6);

  NEAR(sycl::erf(inverse_erf(a)), a, 1e-15);
  NEAR(inverse_erfc(sycl::erfc(a * 12 + 13)), a * 12 + 13, 1e-15);
  NEAR(inverse_normal_cdf(normal_cdf((a - 1) * 16)), (a - 1) * 16, 1e-15);
  NEAR(normal_cdf(a * 5), std::erfc(a * -5 / std::sqrt(2.0L)) / 2, 1e-15);
  NEAR(scaled_erfc((a + 1) * 32),
       std::exp(std::pow((a + 1) * 32, 2.0L)) * std::erfc((a + 1) * 32.0L),
       2e-15);

  NEAR(bessel_j0(a * 20), ::j0(a * 20), 1e-11);
  NEAR(bessel_j1<float>(a * 20), ::j1(a * 20), 1e-5);
  NEAR(bessel_y0(a * 9 + 10), ::y0(a * 9 + 10), 1e-11);
  NEAR(bessel_y1(a * 9 + 10), ::y1(a * 9 + 10), 1e-11);
  NEAR(bessel_jn(int(b * 9 + 9), a * 20), ::jn(int(b * 9 + 9), a * 20), 1e-11);
  NEAR(bessel_yn(3, a * 9 + 10), ::yn(3, a * 9 + 10), 1e-11);
  NEAR(bessel_i0(a * 9), bessel_i0(a * 9), 1e-13);
  NEAR(bessel_i1(a * 9), bessel_i1(a * 9), 1e-13);
}

int main() {
  check_real_functions();
  NEAR(complex_div(make_double2(a * 1e300, b * 1e300),
                   make_double2(2e300, c * 1e300))
           .y,
       (std::complex(a, b) / std::complex(2.0, c)).imag(), 1e-15);
  NEAR(
      complex_fma(make_double2(a, b), make_double2(b, c), make_double2(c, a)).x,
      (std::complex(a, b) * std::complex(b, c)).real() + c, 1e-15);
  COMPARE(units, nearest_integer<long>(int(a * 9) / 2.0),
          std::lrint(int(a * 9) / 2.0));
  COMPARE(units, rounded_integer<long long>(int(a * 9) / 2.0f),
          std::llround(int(a * 9) / 2.0));
  COMPARE(units, nearest_integer<long long>(a > 0 ? 1e30 : -1e30),
          a > 0 ? LLONG_MAX : LLONG_MIN);
  // Adding zero hides the sign of a zero, which either operand may give.
  COMPARE(floats, minimum(a, b) + 0, (a != a || b < a ? b : a) + 0);
  COMPARE(floats, maximum(a, double(b)) + 0, (a != a || b > a ? b : a) + 0.0);
  return finish();
}
