// Arithmetic and conversions with a rounding mode. rounding-reference.test
// computes the same with the CPU's own modes.
#include "../arguments.h"

__device__ void compute(const Arguments &a, Digests &all) {
  DIGEST(__fadd_rz(a.f, a.g));
  DIGEST(__fadd_ru(a.f, a.middling));
  DIGEST(__fsub_rd(a.f, a.g));
  DIGEST(__fmul_rz(a.f, a.g));
  DIGEST(__fmul_rd(a.f, a.middling));
  DIGEST(__fdiv_ru(a.f, a.g));
  DIGEST(__frcp_rd(a.f));
  DIGEST(__fsqrt_ru(a.f));
  DIGEST(__fmaf_rd(a.f, a.g, a.h));
  DIGEST(__fmaf_ru(a.f, a.middling, -__fmul_rn(a.f, a.middling)));
  DIGEST(__frsqrt_rn(a.f));
  DIGEST(__dadd_rd(a.x, a.y));
  DIGEST(__dsub_rz(a.unit, a.y));
  DIGEST(__dmul_ru(a.x, a.y));
  DIGEST(__ddiv_rz(a.x, a.y));
  DIGEST(__drcp_ru(a.x));
  DIGEST(__dsqrt_rd(a.x));
  DIGEST(__fma_rz(a.x, a.y, a.z));
  DIGEST(__fma_rd(a.x, a.unit, -__dmul_rn(a.x, a.unit)));
  DIGEST(__double2float_rz(a.x));
  DIGEST(__double2float_ru(a.unit * a.f));
  DIGEST(__int2float_rd(a.u));
  DIGEST(__uint2float_ru(a.u));
  DIGEST(__ll2float_rz(a.u));
  DIGEST(__ull2float_rd(a.u));
  DIGEST(__ll2double_ru(a.u));
  DIGEST(__ull2double_rz(a.u));
  DIGEST(__float2int_rn(a.middling));
  DIGEST(__float2int_ru(a.f));
  DIGEST(__float2uint_rd(a.f));
  DIGEST(__float2ll_rz(a.f));
  DIGEST(__float2ull_ru(a.f));
  DIGEST(__double2int_rd(a.x));
  DIGEST(__double2uint_rn(a.unit * a.f));
  DIGEST(__double2ll_ru(a.x));
  DIGEST(__double2ull_rz(a.x));
}

#include "../digest.h"
