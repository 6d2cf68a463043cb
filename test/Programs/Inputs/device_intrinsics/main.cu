// Intrinsics on bits, lanes and 16-bit floats that CUDA has only for the device.
#include "../halves.h"

template <class T, class Pair>
__device__ void of_halves(const Arguments &a, Digests &all) {
  const T p = half_of<T>(a.u), q = half_of<T>(a.v), r = half_of<T>(a.w);
  DIGEST(__hfma(p, q, r));
  DIGEST(__hfma(p, q, __hneg(__hmul(p, q))));
  DIGEST(__hfma_sat(p, q, r));
  DIGEST(__hfma2_relu(Pair(p, q), Pair(q, r), Pair(r, p)));
  DIGEST(__hfma2(Pair(p, q), Pair(q, r), Pair(r, p)));
  DIGEST(__hcmadd(Pair(p, q), Pair(q, r), Pair(r, p)));
  DIGEST(hsqrt(p));
  DIGEST(hrcp(p));
  DIGEST(h2floor(Pair(p, q)));
  DIGEST(hrint(p));
}

__device__ void compute(const Arguments &a, Digests &all) {
  of_halves<half, half2>(a, all);
  of_halves<nv_bfloat16, nv_bfloat162>(a, all);
  DIGEST(__half2int_rn(half_of<half>(a.u)));
  DIGEST(__bfloat162uint_ru(half_of<nv_bfloat16>(a.u)));
  DIGEST(__saturatef(a.f));
  DIGEST(__hiloint2double(__double2loint(a.unit), __double2hiint(a.unit)));
  DIGEST(__brev(a.u));
  DIGEST(__brevll(a.u));
  DIGEST(__byte_perm(a.u, a.v, a.w & 0x7777));
  DIGEST(__funnelshift_l(a.u, a.v, a.w));
  DIGEST(__funnelshift_lc(a.u, a.v, a.w % 40));
  DIGEST(__funnelshift_r(a.u, a.v, a.w));
  DIGEST(__funnelshift_rc(a.u, a.v, a.w % 40));
  DIGEST(__ffs(a.u));
  DIGEST(__ffsll(a.u));
  DIGEST(__clz(a.u) + 64 * __popcll(a.v));
  DIGEST(__fns(a.u, a.v % 32, int(a.w % 9) - 4));
  DIGEST(__mul24(a.u, a.v));
  DIGEST(__umul24(a.u, a.v));
  DIGEST(__mulhi(a.u, a.v));
  DIGEST(__umul64hi(a.u, a.v));
  DIGEST(__sad(a.u, a.v, a.w));
  DIGEST(__usad(a.u, a.v, a.w));
  DIGEST(__hadd(int(a.u), int(a.v)));
  DIGEST(__rhadd(a.u, a.v));
  DIGEST(__uhadd(a.u, a.v));
  DIGEST(__urhadd(a.u, a.v));
  DIGEST(__dp4a(int(a.u), int(a.v), int(a.w)));
  DIGEST(__dp4a(make_uchar4(a.u, a.v, 255, 3), make_uchar4(a.w, 9, a.u, a.v), 7u));
  DIGEST(__dp2a_lo(unsigned(a.u), unsigned(a.v), unsigned(a.w)));
  DIGEST(__dp2a_hi(make_short2(a.u, a.v), make_char4(1, 2, a.w, a.u), -5));
  DIGEST(__vabs2(a.u));
  DIGEST(__vabsss4(a.u));
  DIGEST(__vneg4(a.u));
  DIGEST(__vnegss2(a.u));
  DIGEST(__vadd2(a.u, a.v));
  DIGEST(__vaddss4(a.u, a.v));
  DIGEST(__vsubus2(a.u, a.v));
  DIGEST(__vsub4(a.u, a.v));
  DIGEST(__vabsdiffs4(a.u, a.v));
  DIGEST(__vavgs2(a.u, a.v));
  DIGEST(__vavgu4(a.u, a.v));
  DIGEST(__vhaddu2(a.u, a.v));
  DIGEST(__vmaxs2(a.u, a.v));
  DIGEST(__vminu4(a.u, a.v));
  DIGEST(__vsads2(a.u, a.v));
  DIGEST(__vsadu4(a.u, a.v));
  DIGEST(__vcmpne4(a.u, a.v));
  DIGEST(__vcmpges2(a.u, a.v));
  DIGEST(__vcmpltu4(a.u, a.v));
  DIGEST(__vseteq2(a.u, a.v));
  DIGEST(__vsetles4(a.u, a.v));
  DIGEST(__vsetgtu2(a.u, a.v));
}

#include "../digest.h"
