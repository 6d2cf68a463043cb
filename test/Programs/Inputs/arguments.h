// Seeded arguments with long runs of zeros and ones, which makes ties,
// subnormal numbers, infinities and NaNs common.
#pragma once

#include <cstdint>
#include <cstring>

constexpr unsigned rounds = 8192;
constexpr int calls = 160;

__host__ __device__ inline uint64_t mixed(uint64_t x) {
  x = (x ^ x >> 31) * 0x9e3779b97f4a7c15;
  x = (x ^ x >> 29) * 0xbf58476d1ce4e5b9;
  return x ^ x >> 32;
}

__host__ __device__ inline uint64_t drawn(uint64_t seed) {
  const uint64_t bits = mixed(seed), shape = mixed(bits);
  const uint64_t run = bits >> (shape >> 8 & 63) << (shape >> 16 & 63);
  return shape % 4 == 0 ? bits : shape % 4 == 1 ? ~run : run;
}

template <class To> __host__ __device__ To from_bits(uint64_t bits) {
  To result;
  memcpy(&result, &bits, sizeof result);
  return result;
}

struct Arguments {
  uint64_t u, v, w;
  // Any at all; then one of a middling size, and one between 0 and 1.
  float f, g, h, middling;
  double x, y, z, unit;

  __host__ __device__ explicit Arguments(unsigned round)
      : u(drawn(3 * round + 1)), v(round % 8 ? drawn(3 * round + 2) : u),
        w(drawn(3 * round + 3)), f(from_bits<float>(u)), g(from_bits<float>(v)),
        h(from_bits<float>(w)), middling(int16_t(mixed(v)) / 64.f),
        x(from_bits<double>(u)), y(from_bits<double>(v)),
        z(from_bits<double>(w)), unit((mixed(u) >> 11) / 9007199254740992.) {}
};

// NaNs differ in their bits, which CUDA does not promise.
__host__ __device__ inline uint64_t bits_of(double x) {
  uint64_t bits = 1;
  if (x == x)
    memcpy(&bits, &x, sizeof x);
  return bits;
}

__host__ __device__ inline uint64_t bits_of(float x) {
  return bits_of(double(x));
}

// The size shows that the result has CUDA's type.
template <class Integer> __host__ __device__ uint64_t bits_of(Integer x) {
  return uint64_t(x) * 16 + (uint64_t(x) >> 60) + sizeof x;
}

struct Digests {
  unsigned of_call[calls];
  int next;
};

#define DIGEST(value)                                                          \
  (all.of_call[all.next++] += unsigned(mixed(bits_of(value) + mixed(a.w + 1))))
