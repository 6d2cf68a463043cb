// Prints a digest of each function's results over the same seeded arguments.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <math_constants.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>

template <class To, class From> To bitsAs(From from) {
  To to{};
  std::memcpy(static_cast<void *>(&to), &from,
              sizeof to < sizeof from ? sizeof to : sizeof from);
  return to;
}

// NaNs differ in their bits, which CUDA does not promise.
template <class Number> uint64_t canonical(Number x) {
  return x != x ? 1 : bitsAs<uint64_t>(double(x));
}
uint64_t canonical(__half x) { return canonical(__half2float(x)); }
uint64_t canonical(__nv_bfloat16 x) { return canonical(__bfloat162float(x)); }
uint64_t canonical(__half2 x) { return canonical(x.x) * 3 + canonical(x.y); }
uint64_t canonical(__nv_bfloat162 x) {
  return canonical(x.x) * 3 + canonical(x.y);
}
uint64_t canonical(float2 x) { return canonical(x.x) * 3 + canonical(x.y); }

// Functions that are not exact agree in their leading bits.
float roughly(double x) { return float(x); }

std::mt19937_64 engine;
uint64_t u, v, w;
float f, g;
double unit;

uint64_t draw() {
  const uint64_t bits = engine(), right = engine() % 64, left = engine() % 48;
  return bits % 4 == 0   ? bits
         : bits % 4 == 1 ? ~(bits >> right << left)
                         : bits >> right << left;
}

void drawArguments() {
  u = draw();
  v = engine() % 8 ? draw() : u;
  w = draw();
  f = bitsAs<float>(u);
  g = float(int16_t(v)) / 64;
  unit = double(engine() >> 11) / 0x1p53;
}

// The text of a call changes in migration, so its place in the order names it.
int count;

template <class Function> void report(Function function) {
  engine.seed(1);
  uint64_t digest = 0;
  for (int round = 0; round < 20000; ++round) {
    drawArguments();
    digest = (digest ^ digest >> 29) * 0x9e3779b97f4a7c15 + function();
  }
  std::printf("%d: %llx\n", ++count, (unsigned long long)digest);
}

#define DIGEST(call) report([] { return canonical(call); })

template <class T> T a() { return bitsAs<T>(u); }
template <class T> T b() { return bitsAs<T>(v); }

template <class T, class Pair> void arithmetic() {
  DIGEST(__hadd(a<T>(), b<T>()));
  DIGEST(__hsub_rn(a<T>(), b<T>()));
  DIGEST(__hmul(a<T>(), b<T>()));
  DIGEST(__hdiv(a<T>(), b<T>()));
  DIGEST(__hadd_sat(a<T>(), b<T>()));
  DIGEST(__hmul_sat(a<T>(), b<T>()));
  DIGEST(__hmax(a<T>(), b<T>()));
  // On the host, CUDA's _nan functions of bfloat16 do not order the zeros.
  DIGEST(__habs(__hmin_nan(a<T>(), b<T>())));
  DIGEST(__heq(a<T>(), b<T>()));
  DIGEST(__hne(a<T>(), b<T>()));
  DIGEST(__hle(a<T>(), b<T>()));
  DIGEST(__hgt(a<T>(), b<T>()));
  DIGEST(__hneu(a<T>(), b<T>()));
  DIGEST(__hgeu(a<T>(), b<T>()));
  DIGEST(__hltu(a<T>(), b<T>()));
  DIGEST(__habs(a<T>()));
  DIGEST(__hneg(a<T>()));
  DIGEST(__hisinf(a<T>()));
  DIGEST(__hisnan(a<T>()));
  DIGEST(__hadd2(a<Pair>(), b<Pair>()));
  DIGEST(__hmul2_rn(a<Pair>(), b<Pair>()));
  DIGEST(__hsub2_sat(a<Pair>(), b<Pair>()));
  DIGEST(__h2div(a<Pair>(), b<Pair>()));
  DIGEST(__hmin2(a<Pair>(), b<Pair>()));
  DIGEST(__habs2(__hmax2_nan(a<Pair>(), b<Pair>())));
  DIGEST(__hne2(a<Pair>(), b<Pair>()));
  DIGEST(__hequ2(a<Pair>(), b<Pair>()));
  DIGEST(__hbge2(a<Pair>(), b<Pair>()));
  DIGEST(__hbneu2(a<Pair>(), b<Pair>()));
  DIGEST(__hlt2_mask(a<Pair>(), b<Pair>()));
  DIGEST(__hgtu2_mask(a<Pair>(), b<Pair>()));
  DIGEST(__hisnan2(a<Pair>()));
  DIGEST(__lowhigh2highlow(a<Pair>()));
  DIGEST(__high2float(a<Pair>()));
  DIGEST(a<T>() + b<T>());
  DIGEST(a<T>() / b<T>());
  DIGEST(a<T>() != b<T>());
  DIGEST(a<T>() <= b<T>());
  DIGEST(a<T>() > b<T>());
  DIGEST(a<Pair>() + b<Pair>());
  DIGEST(a<Pair>() / b<Pair>());
  DIGEST(a<Pair>() != b<Pair>());
  DIGEST(a<Pair>() <= b<Pair>());
  DIGEST(a<Pair>() > b<Pair>());
}

void conversions() {
  DIGEST(__float2half(f));
  DIGEST(__float2half_rz(f));
  DIGEST(__float2half_ru(f));
  DIGEST(__float2half_rd(f));
  DIGEST(__double2half(g * unit));
  DIGEST(__short2half_rn(u));
  DIGEST(__uint2half_rn(u));
  DIGEST(__ll2half_rn(u));
  DIGEST(__ull2half_rn(u));
  DIGEST(__half2char_rz(a<half>()));
  DIGEST(__half2uchar_rz(a<half>()));
  DIGEST(__half2short_rz(a<half>()));
  DIGEST(__half2ushort_rz(a<half>()));
  DIGEST(__half2int_rz(a<half>()));
  DIGEST(__half2uint_rz(a<half>()));
  DIGEST(__half2ll_rz(a<half>()));
  DIGEST(__half2ull_rz(a<half>()));
  DIGEST(__half22float2(__floats2half2_rn(f, g)));
  DIGEST(__highs2half2(a<half2>(), b<half2>()));
  DIGEST(__float2bfloat16(f));
  DIGEST(__float2bfloat16_rz(f));
  DIGEST(__float2bfloat16_ru(f));
  DIGEST(__float2bfloat16_rd(f));
  DIGEST(__double2bfloat16(g * unit));
  DIGEST(__short2bfloat16_rn(u));
  DIGEST(__uint2bfloat16_rn(u));
  DIGEST(__ll2bfloat16_rn(u));
  DIGEST(__ull2bfloat16_rn(u));
  DIGEST(__bfloat162char_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat162uchar_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat162short_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat162ushort_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat162int_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat162uint_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat162ll_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat162ull_rz(a<nv_bfloat16>()));
  DIGEST(__bfloat1622float2(__floats2bfloat162_rn(f, g)));
  DIGEST(__highs2bfloat162(a<nv_bfloat162>(), b<nv_bfloat162>()));
  DIGEST(__int2half_rd(u));
  DIGEST(__ull2half_rz(u));
  DIGEST(__ushort2half_ru(u));
  DIGEST(int(a<nv_bfloat16>()));
  DIGEST(nv_bfloat16(int(u)));
}

void integers() {
  DIGEST(__vimax3_s32(u, v, w));
  DIGEST(__vimin3_u16x2(u, v, w));
  DIGEST(__vimax3_s16x2_relu(u, v, w));
  DIGEST(__viaddmax_u32(u, v, w));
  DIGEST(__viaddmin_s16x2(u, v, w));
  DIGEST(__viaddmax_u16x2(u, v, w));
  DIGEST(__viaddmin_s32_relu(u, v, w));
  DIGEST(__vimin_s16x2_relu(u, v));
  DIGEST(min(int(u), unsigned(v)));
  DIGEST(max(u, v));
  DIGEST(llmin(u, v));
  DIGEST(max(g, unit));
}

void math() {
  DIGEST(roughly(erfinv(unit)));
  DIGEST(roughly(erfcinv(2 * unit)));
  DIGEST(roughly(normcdfinv(unit)));
  DIGEST(roughly(normcdf(g / 32.0)));
  DIGEST(roughly(erfcx(g + unit)));
  DIGEST(roughly(sinpi(g * unit)));
  DIGEST(roughly(cospi(g * unit)));
  DIGEST(roughly(rsqrt(unit)));
  DIGEST(roughly(rcbrt(g + unit)));
  DIGEST(cuCdivf(make_cuComplex(g, 1e30f), make_cuComplex(3e30f, g)));
  DIGEST(cuCmulf(make_cuComplex(g, 2), cuConjf(make_cuComplex(3, g))));
}

int main() {
  conversions();
  arithmetic<half, half2>();
  arithmetic<nv_bfloat16, nv_bfloat162>();
  integers();
  math();
  std::printf("%a %a %a %a\n", CUDART_PI_F, CUDART_LN2, CUDART_PIO2_LO,
              CUDART_NORM_HUGE_F);
}
