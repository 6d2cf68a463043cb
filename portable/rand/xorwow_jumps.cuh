// How far a XORWOW generator jumps, as a polynomial over the field of two
// elements. A step is linear in the 160 bits of the register, so n steps equal
// x^n, modulo the step's characteristic polynomial, with the step put in for x.
#pragma once

#include <cuda_runtime.h>

namespace decuda {
namespace rng {

// The coefficients of x^0 to x^159, from the lowest bit of low on.
struct XorwowJump {
  unsigned long long low, middle, high;
};

// One step more.
__host__ __device__ inline XorwowJump extend(XorwowJump jump) {
  // The characteristic polynomial says what x^160 is in lower powers.
  const unsigned long long overflow = 0 - (jump.high >> 31);
  const XorwowJump longer = {
      (jump.low << 1) ^ (overflow & 0x0861003000060001),
      (jump.middle << 1 | jump.low >> 63) ^ (overflow & 0x0f3c003500062121),
      (jump.high << 1 | jump.middle >> 63) ^ (overflow & 0x100000f0e)};
  return longer;
}

// Removes the coefficient of x^0, and gives it in every bit.
__host__ __device__ inline unsigned long long take_lowest(XorwowJump &jump) {
  const unsigned long long lowest = 0 - (jump.low & 1);
  jump.low = jump.low >> 1 | jump.middle << 63;
  jump.middle = jump.middle >> 1 | jump.high << 63;
  jump.high >>= 1;
  return lowest;
}

__host__ __device__ inline XorwowJump twice(XorwowJump jump) {
  XorwowJump square = {0, 0, 0};
  XorwowJump factor = jump;
  for (int power = 0; power < 160; ++power) {
    const unsigned long long present = take_lowest(factor);
    square.low ^= jump.low & present;
    square.middle ^= jump.middle & present;
    square.high ^= jump.high & present;
    jump = extend(jump);
  }
  return square;
}

__host__ __device__ inline XorwowJump jump_of_steps(unsigned long long steps) {
  // A power below x^64 is a single bit.
  int doublings = 0;
  while (steps >> doublings >= 64)
    ++doublings;
  XorwowJump jump = {1ull << (steps >> doublings), 0, 0};
  for (int bit = doublings - 1; bit >= 0; --bit) {
    jump = twice(jump);
    if (steps >> bit & 1)
      jump = extend(jump);
  }
  return jump;
}

// The jump over 2^exponent subsequences, given that over half as many.
__host__ __device__ inline XorwowJump jump_of_subsequences(int exponent,
                                                           XorwowJump half) {
  // The first is twice() applied 67 times to x, and each is twice() the one
  // before. They spare that work to the first 16 million threads.
  const unsigned long long first[24][3] = {
      {0x77bbc24826294934, 0x930052d41a87dad0, 0x947e6dd2},
      {0x95e20ba65f39c379, 0x1244ce5e20e9ff72, 0xe8fd228f},
      {0x37c549e0a7474d19, 0x24c43924140877d2, 0xcd52ebec},
      {0xb1c96c24e0360ec5, 0x666ff5dcdbb91766, 0xf19a7e52},
      {0x35aa698afcc8f692, 0x448304b004ebbf85, 0x082f3fd5},
      {0xe851cf9848c289bd, 0xfd70752a845ad581, 0x2c3e63f6},
      {0x77859d31e502f5b3, 0xea09047a97e1cbb3, 0x61d5f37e},
      {0x5a8655a9b89326d0, 0x02102162fb6e98f5, 0x7e6fcf6f},
      {0xc6df3330b3a15db4, 0xf1e4b2211a8be751, 0x6bb61c05},
      {0x361e4422133de1d0, 0xd9719f45c6131fcf, 0x9658a164},
      {0xf897421819e2bee8, 0xa25703364e65536a, 0xe9b88082},
      {0x2a21ce847863644b, 0xed01ce0e112e86f1, 0xba143e84},
      {0xd10112790e2cae2e, 0x2bf650ba58923768, 0xc985bcda},
      {0x6596b510213a286a, 0x38a135476fc10eae, 0x11c7749e},
      {0xa45b4452146281e7, 0x74a0ac94afa8c695, 0x4b250e0a},
      {0x790f3b4c2306bc52, 0xbc81d7c02fe473b9, 0x093efe98},
      {0xf391431589658c8b, 0x3c5fadb6a73fe84b, 0xadba8dd6},
      {0x09caf5ed09e49814, 0x1b9981c16b2460d9, 0x2d1fefc3},
      {0x9bb13c5582161afc, 0x306d90b9fd20d7fb, 0x92bf386f},
      {0x0e08186496d32350, 0xe7faecf569faa798, 0xf1f951be},
      {0x71da97053e9058c1, 0x73456536e2cb1f2b, 0xbd6501b6},
      {0xbfdd1b5d990ffc6e, 0xe972936ac83e520b, 0xac79abb9},
      {0xb06d01a2b1321eb5, 0x8fb5996251532012, 0x141d3b0b},
      {0xd8a3d6013257dfe1, 0x845f36e43a58c735, 0x0112c611},
  };
  if (exponent >= 24)
    return twice(half);
  const XorwowJump jump = {first[exponent][0], first[exponent][1],
                           first[exponent][2]};
  return jump;
}

} // namespace rng
} // namespace decuda
