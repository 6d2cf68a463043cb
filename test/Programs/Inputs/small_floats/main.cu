// The functions of 16-bit floats, of complex numbers and for dynamic
// programming that CUDA has for the host too.
#include "../halves.h"

#include <cuComplex.h>

template <class T, class Pair>
__host__ __device__ void arithmetic(const Arguments &a, Digests &all) {
  const T p = half_of<T>(a.u), q = half_of<T>(a.v);
  const Pair r(p, half_of<T>(a.u >> 16)), s(q, half_of<T>(a.v >> 16));
  DIGEST(__hadd(p, q));
  DIGEST(__hsub_rn(p, q));
  DIGEST(__hmul(p, q));
  DIGEST(__hdiv(p, q));
  DIGEST(__hadd_sat(p, q));
  DIGEST(__hmul_sat(p, q));
  DIGEST(__hmax(p, q));
  // On the host, CUDA's _nan functions of bfloat16 do not order the zeros.
  DIGEST(__habs(__hmin_nan(p, q)));
  DIGEST(__heq(p, q));
  DIGEST(__hne(p, q));
  DIGEST(__hle(p, q));
  DIGEST(__hgeu(p, q));
  DIGEST(__hneg(p));
  DIGEST(__hisinf(p));
  DIGEST(__hisnan(p));
  DIGEST(__hadd2(r, s));
  DIGEST(__hsub2_sat(r, s));
  DIGEST(__h2div(r, s));
  DIGEST(__hmin2(r, s));
  DIGEST(__habs2(__hmax2_nan(r, s)));
  DIGEST(__hequ2(r, s));
  DIGEST(__hbge2(r, s));
  DIGEST(__hgtu2_mask(r, s));
  DIGEST(__hisnan2(r));
  DIGEST(__lowhigh2highlow(r));
  DIGEST(__high2float(r));
  // On the host, DPC++'s operators and constructors truncate subnormal results.
  DIGEST(p - q);
  DIGEST(p <= q);
  DIGEST(r + s);
  DIGEST(-r);
  DIGEST(r != s);
  DIGEST(r > s);
  DIGEST(T(fabsf(a.unit * a.f) < 0x1p-13f ? 0 : a.unit * a.f));
}

__host__ __device__ void conversions(const Arguments &a, Digests &all) {
  const half p = half_of<half>(a.u);
  const nv_bfloat16 q = half_of<nv_bfloat16>(a.u);
  DIGEST(__float2half(a.f));
  DIGEST(__float2half_rz(a.f));
  DIGEST(__float2half_ru(a.f));
  DIGEST(__float2half_rd(a.middling * float(a.unit)));
  DIGEST(__double2half(a.middling * a.unit));
  DIGEST(__double2half(a.x));
  DIGEST(__short2half_rn(a.u));
  DIGEST(__int2half_rd(a.u));
  DIGEST(__ushort2half_ru(a.u));
  DIGEST(__ull2half_rz(a.u));
  DIGEST(__half2char_rz(p));
  DIGEST(__half2ushort_rz(p));
  DIGEST(__half2int_rz(p));
  DIGEST(__half2ull_rz(p));
  DIGEST(__half22float2(__floats2half2_rn(a.f, a.g)).y);
  DIGEST(__highs2half2(__half2half2(p), __float2half2_rn(a.middling)));
  DIGEST(__float2bfloat16(a.f));
  DIGEST(__float2bfloat16_rz(a.f));
  DIGEST(__float2bfloat16_rd(a.f));
  DIGEST(__double2bfloat16(a.x));
  DIGEST(__uint2bfloat16_rn(a.u));
  DIGEST(__ll2bfloat16_rn(a.u));
  DIGEST(__bfloat162uchar_rz(q));
  DIGEST(__bfloat162short_rz(q));
  DIGEST(__bfloat162ll_rz(q));
  DIGEST(__bfloat1622float2(__floats2bfloat162_rn(a.f, a.g)).x);
  DIGEST(int(q));
  DIGEST(nv_bfloat16(int(a.u)));
  DIGEST(nv_bfloat16((unsigned long long)a.u));
}

__host__ __device__ void compute(const Arguments &a, Digests &all) {
  arithmetic<half, half2>(a, all);
  arithmetic<nv_bfloat16, nv_bfloat162>(a, all);
  conversions(a, all);
  bool high, low;
  DIGEST(__vimax3_s32(a.u, a.v, a.w));
  DIGEST(__vimin3_u16x2(a.u, a.v, a.w));
  DIGEST(__vimax3_s16x2_relu(a.u, a.v, a.w));
  DIGEST(__viaddmax_u32(a.u, a.v, a.w));
  DIGEST(__viaddmin_s16x2(a.u, a.v, a.w));
  DIGEST(__viaddmin_s32_relu(a.u >> 34, a.v >> 34, a.w));
  DIGEST(__vimin_s16x2_relu(a.u, a.v));
  DIGEST(__vibmax_s16x2(a.u, a.v, &high, &low));
  DIGEST(2 * high + low);
  DIGEST(__vibmin_u32(a.u, a.v, &high));
  DIGEST(high);
  // Small whole numbers, so that no product is rounded.
  const cuComplex c = make_cuComplex(int8_t(a.u), int8_t(a.v));
  DIGEST(cuCimagf(cuCfmaf(c, cuConjf(cuCaddf(c, make_cuComplex(1, 2))), c)));
  DIGEST(cuCreal(cuCdiv(cuComplexFloatToDouble(c), make_cuDoubleComplex(2, 2))));
  DIGEST(cuCabsf(cuCsubf(cuCmulf(c, make_cuComplex(0, 0)), make_cuComplex(3, 4))));
}

#define ALSO_ON_HOST
#include "../digest.h"
