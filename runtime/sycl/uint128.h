// An unsigned integer of 128 bits, which SYCL devices lack.
#pragma once

#include <sycl/sycl.hpp>

#include <stdint.h>

namespace decuda::detail {

struct uint128 {
  uint64_t high = 0, low = 0;

  friend bool operator==(uint128 a, uint128 b) {
    return a.high == b.high && a.low == b.low;
  }
  friend bool operator!=(uint128 a, uint128 b) { return !(a == b); }
  friend bool operator>(uint128 a, uint128 b) {
    return a.high != b.high ? a.high > b.high : a.low > b.low;
  }
  friend uint128 operator+(uint128 a, uint128 b) {
    return {a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
  }
  friend uint128 operator-(uint128 a, uint128 b) {
    return {a.high - b.high - (a.low < b.low), a.low - b.low};
  }
  friend uint128 operator<<(uint128 a, int count) {
    if (count >= 64)
      return {a.low << (count - 64), 0};
    return {a.high << count | a.low >> 1 >> (63 - count), a.low << count};
  }
  friend uint128 operator>>(uint128 a, int count) {
    if (count >= 64)
      return {0, a.high >> (count - 64)};
    return {a.high >> count, a.low >> count | a.high << 1 << (63 - count)};
  }
};

inline uint128 full_product(uint64_t a, uint64_t b) {
  return {sycl::mul_hi(a, b), a * b};
}

inline int leading_zeros(uint128 x) {
  return int(x.high ? sycl::clz(x.high) : 64 + sycl::clz(x.low));
}

} // namespace decuda::detail
