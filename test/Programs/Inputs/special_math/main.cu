// Special functions, against the C library's or against what they invert.
#include <cmath>
#include <cstdio>

constexpr int points = 200, functions = 16;

// It names the C library's function, which the device may lack.
template <class T> __host__ __device__ T on_either_side(T x) { return j1(x); }

template <class T> __global__ void evaluate(T *results) {
  T *out = results + threadIdx.x * functions;
  const T p = (threadIdx.x + T(0.5)) / points, x = 40 * p;
  const T parts[] = {x, 1, p};
  out[0] = erfinv(2 * p - 1);
  out[1] = erfcinv(p * p * p);
  out[2] = normcdfinv(p);
  out[3] = normcdf(4 - x / 4);
  out[4] = erfcx(x / 2);
  out[5] = j0(x);
  out[6] = on_either_side(x);
  out[7] = jn(7, x);
  out[8] = y0(x);
  out[9] = yn(3, x + 2);
  out[10] = cyl_bessel_i1(x / 4);
  sincospi(x - 20, out + 11, out + 12);
  out[13] = rcbrt(x) * rsqrt(x) * exp10(p);
  if constexpr (sizeof(T) == 4)
    out[14] = norm3df(x, 1, p), out[15] = rnormf(3, parts);
  else
    out[14] = norm3d(x, 1, p), out[15] = rnorm(3, parts);
}

double series_of_i1(double x) {
  double sum = 0;
  for (int k = 0; k < 40; ++k)
    sum += pow(x / 2, 2 * k + 1) / tgamma(k + 1.) / tgamma(k + 2.);
  return sum;
}

template <class T> void check(const char *name, double tolerance) {
  T *results;
  cudaMallocManaged(&results, points * functions * sizeof(T));
  evaluate<<<1, points>>>(results);
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int point = 0; point < points; ++point) {
    const T *out = results + point * functions;
    const T own_p = (point + T(0.5)) / points, own_x = 40 * own_p;
    const double p = own_p, x = own_x, angle = M_PI * (own_x - 20);
    const double errors[functions] = {
        erf(double(out[0])) - (2 * p - 1),
        (erfc(double(out[1])) / (p * p * p) - 1) / 8,
        erfc(-out[2] / M_SQRT2) / 2 - p,
        (out[3] / erfc((own_x / 4 - 4) / M_SQRT2) * 2 - 1) / 8,
        (out[4] / (exp(x * x / 4) * erfc(x / 2)) - 1) / 8,
        out[5] - j0(x),
        out[6] - j1(x),
        out[7] - jn(7, x),
        out[8] - y0(x),
        out[9] - yn(3, double(own_x + 2)),
        out[10] / series_of_i1(x / 4) - 1,
        out[11] - sin(angle),
        out[12] - cos(angle),
        out[13] * cbrt(x) * sqrt(x) / pow(10, p) - 1,
        out[14] / sqrt(x * x + 1 + p * p) - 1,
        out[15] * sqrt(x * x + 1 + p * p) - 1};
    for (int each = 0; each < functions; ++each)
      if (!(fabs(errors[each]) < tolerance) && ++wrong < 10)
        printf("function %d at %g is off by %g\n", each, x, errors[each]);
  }
  printf("%s: %d wrong\n", name, wrong);
}

int main() {
  check<float>("float", 2.2e-6);
  check<double>("double", 2e-14);
  printf("%.9f %.9f %.9f %g %g\n", erfinv(0.5), normcdfinv(0.975), rcbrt(27.),
         sinpi(-3.), cospi(0.5));
}
