// What PTX does with a float's bits.
#pragma once

#ifdef __CUDACC__
namespace decuda {
namespace ptx {

// A subnormal number becomes a zero of its sign.
__device__ inline float ftz(float x) {
  const unsigned bits = __float_as_uint(x);
  return bits & 0x7f800000 ? x : __uint_as_float(bits & 0x80000000);
}

// Rounds to 10 bits of fraction, with ties away from zero.
__device__ inline unsigned to_tf32(float x) {
  const unsigned bits = __float_as_uint(x);
  return x != x ? 0x7fffe000 : (bits + 0x1000) & 0xffffe000;
}

} // namespace ptx
} // namespace decuda
#endif
