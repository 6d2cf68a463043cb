// PTX's integer instructions that CUDA has no function for.
#pragma once

#include <stdint.h>

#ifdef __CUDACC__
namespace decuda {
namespace ptx {

// An operand may be a pointer or an enum, which takes no plain integer.
template <class T, class Value> __device__ void set(T &operand, Value value) {
  operand = (T)value;
}

__device__ inline int saturate(long long x) {
  return x < INT32_MIN ? INT32_MIN : x > INT32_MAX ? INT32_MAX : int(x);
}

// A subtraction adds the complement, so its carry is set if it borrows nothing.
template <class T>
__device__ T add(T a, T b, unsigned carry_in, unsigned &carry_out) {
  const T partial = a + b, sum = partial + carry_in;
  carry_out = partial < a || sum < partial;
  return sum;
}

// Bit 4a + 2b + c of the table is the result for the bits a, b and c.
__device__ inline unsigned lop3(unsigned a, unsigned b, unsigned c,
                                unsigned table) {
  return (table & 0x01 ? ~a & ~b & ~c : 0) | (table & 0x02 ? ~a & ~b & c : 0) |
         (table & 0x04 ? ~a & b & ~c : 0) | (table & 0x08 ? ~a & b & c : 0) |
         (table & 0x10 ? a & ~b & ~c : 0) | (table & 0x20 ? a & ~b & c : 0) |
         (table & 0x40 ? a & b & ~c : 0) | (table & 0x80 ? a & b & c : 0);
}

// As __byte_perm, but a nibble's top bit fills its byte with the byte's sign.
__device__ inline unsigned prmt(unsigned low, unsigned high,
                                unsigned selector) {
  unsigned word = __byte_perm(low, high, selector & 0x7777);
  for (int i = 0; i < 4; ++i) {
    const unsigned byte = 0xffu << (8 * i & 31);
    if (selector & 8u << (4 * i & 31))
      word = word & byte & 0x80808080 ? word | byte : word & ~byte;
  }
  return word;
}

// The bytes of a are unsigned, and those of b signed.
__device__ inline int dp4a_mixed(unsigned a, int b, int sum) {
  unsigned total = sum;
  for (int i = 0; i < 4; ++i, a >>= 8, b >>= 8)
    total += int(a & 0xff) * (signed char)b;
  return total;
}

// The highest bit that differs from the sign, or all ones if there is none.
template <class T> __device__ unsigned bfind(T x) {
  const bool is_negative = x != 0 && !(x > 0);
  return 63 - __clzll(is_negative ? ~x : x);
}

// How far that bit must be shifted to become the top one.
template <class T> __device__ unsigned bfind_shiftamt(T x) {
  const unsigned position = bfind(x);
  return position == ~0u ? position : 8 * unsigned(sizeof x) - 1 - position;
}

// A start or a length in a T. For 32 bits, only its lowest byte counts.
template <class T> __device__ unsigned field_bound(unsigned number) {
  return sizeof(T) == 4 ? number & 0xff : ::min(number, 0xffu);
}

// A field of x, which is extended by its top bit if T is signed. It ends where
// x does.
template <class T> __device__ T bfe(T x, unsigned start, unsigned length) {
  const unsigned width = 8 * sizeof x;
  const bool is_signed = T(~T(0)) < T(1);
  start = field_bound<T>(start), length = field_bound<T>(length);
  if (length == 0 || (start >= width && !is_signed))
    return 0;
  if (start + length >= width)
    return x >> (::min(start, width - 1) & (width - 1));
  const unsigned above = (width - start - length) & (width - 1);
  return T(uint64_t(x) << (above & 63)) >> ((width - length) & (width - 1));
}

// x with the low bits of field in place of those from start on.
template <class T>
__device__ T bfi(T field, T x, unsigned start, unsigned length) {
  start = field_bound<T>(start), length = field_bound<T>(length);
  if (start >= 8 * sizeof x)
    return x;
  const uint64_t ones =
      length >= 64 ? ~uint64_t(0) : (uint64_t(1) << (length & 63)) - 1;
  const uint64_t mask = ones << (start & 63);
  return T((x & ~mask) | (uint64_t(field) << (start & 63) & mask));
}

} // namespace ptx
} // namespace decuda
#endif
