// PTX's mma, by shuffles and without matrix hardware.
//
// A warp computes 8 by 8 sums. Lanes 4r to 4r + 3 hold row r of the first
// factor and column r of the second, a register each, and two neighbours each
// of row r of the sums.
#pragma once

#include "halves.cuh"
#include "lanes.cuh"

#ifdef __CUDACC__
namespace decuda {
namespace ptx {

// Each adds to sum the products of the numbers that two registers hold.
struct f16 {
  static __device__ float dot(unsigned a, unsigned b, float sum) {
    sum = fmaf(from_f16(a), from_f16(b), sum);
    return fmaf(from_f16(a >> 16), from_f16(b >> 16), sum);
  }
};

struct bf16 {
  static __device__ float dot(unsigned a, unsigned b, float sum) {
    sum = fmaf(from_bf16(a), from_bf16(b), sum);
    return fmaf(from_bf16(a >> 16), from_bf16(b >> 16), sum);
  }
};

// The hardware ignores a float's lowest 13 bits.
struct tf32 {
  static __device__ float dot(unsigned a, unsigned b, float sum) {
    return fmaf(__uint_as_float(a & 0xffffe000),
                __uint_as_float(b & 0xffffe000), sum);
  }
};

struct f64 {
  template <class Real> static __device__ Real dot(Real a, Real b, Real sum) {
    return ::fma(a, b, sum);
  }
};

template <class A, class B> struct bytes {
  static __device__ int dot(unsigned a, unsigned b, int sum) {
    unsigned total = sum;
    for (int i = 0; i < 4; ++i, a >>= 8, b >>= 8)
      total += int(A(a)) * int(B(b));
    return total;
  }
};

using s8 = bytes<signed char, signed char>;
using u8 = bytes<unsigned char, unsigned char>;
using s8_u8 = bytes<signed char, unsigned char>;
using u8_s8 = bytes<unsigned char, signed char>;

template <class Numbers, class Register, class Sum>
__device__ void mma(Register a, Register b, Sum &left, Sum &right) {
  const int row = laneid() / 4, column = laneid() % 4 * 2;
  for (int part = 0; part < 4; ++part) {
    const Register of_row = __shfl_sync(~0u, a, 4 * row + part);
    const Register of_left = __shfl_sync(~0u, b, 4 * column + part);
    const Register of_right = __shfl_sync(~0u, b, 4 * column + 4 + part);
    left = Numbers::dot(of_row, of_left, left);
    right = Numbers::dot(of_row, of_right, right);
  }
}

} // namespace ptx
} // namespace decuda
#endif
