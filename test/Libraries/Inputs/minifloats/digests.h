// Digests of the conversions of the small floats. NVIDIA's headers give those
// of expected.txt.
#pragma once

#include <cuda_fp4.h>
#include <cuda_fp8.h>
#include <stdio.h>
#include <string.h>

const int kinds = 8, cases = 4096;

__host__ __device__ inline unsigned mix(unsigned digest, unsigned value) {
  return (digest ^ digest >> 15) * 2654435761u + value;
}

__host__ __device__ inline unsigned mix(unsigned digest, float value) {
  unsigned bits;
  memcpy(&bits, &value, sizeof bits);
  return mix(digest, value != value ? 1u : bits);
}

template <class T, class Pair, class Four>
__host__ __device__ unsigned of_classes(unsigned i, float x, double wide) {
  const __half h = __ushort_as_half(i * 16 + i % 3);
  const __nv_bfloat16 b = __ushort_as_bfloat16(i * 16 + i % 3);
  unsigned digest =
      T(x).__x | T(wide).__x << 8 | T(h).__x << 16 | unsigned(T(b).__x) << 24;
  digest = mix(digest, unsigned(T(int(i) - 500).__x |
                                T((1ull << i % 64) + i / 64 % 2).__x << 8));
  T number;
  number.__x = i;
  digest = mix(mix(digest, float(number)), float(double(number) / 3 > 1));
  digest = mix(digest, unsigned(__half_as_ushort(__half(number))));
  digest = mix(digest, unsigned(__bfloat16_as_ushort(__nv_bfloat16(number))));
  digest = mix(mix(digest, unsigned(int(number))),
               unsigned((unsigned char)number + 256 * bool(number)));
  const Pair pair(make_float2(x, -3 * x));
  const Four four(__halves2half2(h, __float2half(1.5f)), __half2(pair));
  const float2 two = float2(pair);
  const float4 all = float4(four);
  digest = mix(mix(mix(digest, unsigned(pair.__x)), unsigned(four.__x)),
               unsigned(Four(all).__x));
  return mix(mix(mix(mix(digest, two.x), two.y), all.x), all.w);
}

// The floats have every sign and exponent, and lie at and beside the ties.
__host__ __device__ inline void digest_case(unsigned i, unsigned *digests) {
  const unsigned bits =
      i % 2 ? (i / 2 << 21) + i / 2 % 3
            : (i / 2 % 2 << 31) + (108u << 23) + (i / 4 << 18) + i % 3 - 1;
  float x;
  memcpy(&x, &bits, sizeof x);
  const bool is_plain = (bits & 0x7f800000) != 0 && x == x;
  const double wide = is_plain ? x * (1 + (int(i % 5) - 2) * 1e-12) : 0;
  digests[0] =
      of_classes<__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3>(i, x, wide);
  digests[1] =
      of_classes<__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2>(i, x, wide);
  digests[2] =
      of_classes<__nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0>(i, x, wide);
  digests[3] =
      of_classes<__nv_fp6_e2m3, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3>(i, x, wide);
  digests[4] =
      of_classes<__nv_fp6_e3m2, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2>(i, x, wide);
  digests[5] =
      of_classes<__nv_fp4_e2m1, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1>(i, x, wide);
  __nv_bfloat162_raw bfloats;
  bfloats.x = bits >> 16;
  bfloats.y = i * 16;
  const __half2_raw halves = __nv_cvt_fp8x2_to_halfraw2(i * 17, __NV_E5M2);
  digests[6] = mix(
      mix(__nv_cvt_bfloat16raw2_to_fp8x2(bfloats, __NV_NOSAT, __NV_E5M2),
          unsigned(__nv_cvt_halfraw2_to_fp8x2(halves, __NV_NOSAT, __NV_E4M3))),
      unsigned(__nv_cvt_fp4_to_halfraw(i, __NV_E2M1).x));
  digests[7] =
      mix(mix(__nv_cvt_float_to_fp4(x, __NV_E2M1, cudaRoundZero),
              unsigned(__nv_cvt_double2_to_fp6x2(make_double2(wide, -wide),
                                                 __NV_E3M2, cudaRoundZero))),
          unsigned(__nv_cvt_e8m0x2_to_bf162raw(
                       __nv_cvt_bfloat162raw_to_e8m0x2(bfloats, __NV_NOSAT,
                                                       cudaRoundZero))
                       .x));
}

inline void print_digests(const unsigned *all) {
  for (int kind = 0; kind < kinds; ++kind) {
    unsigned digest = 0;
    for (int i = 0; i < cases; ++i)
      digest = mix(digest, all[i * kinds + kind]);
    printf("%08x%c", digest, kind + 1 < kinds ? ' ' : '\n');
  }
}

inline void print_host_digests() {
  static unsigned all[cases * kinds];
  for (int i = 0; i < cases; ++i)
    digest_case(i, all + i * kinds);
  print_digests(all);
}
