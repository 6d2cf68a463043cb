// The bits of a number, in a form whose order as an unsigned integer is the
// number's. Radix sorts take their digits from it.
#pragma once

#include <cuda_runtime.h>
#include <type_traits>

namespace decuda {
namespace parallel {

template <class Key> struct radix_word {
  typedef typename std::conditional<(sizeof(Key) > 4), unsigned long long,
                                    unsigned>::type type;
};

template <class Key>
__device__ typename radix_word<Key>::type radix_bits(Key key) {
  typedef typename radix_word<Key>::type Word;
  const Word top = Word(1) << (8 * sizeof(Key) - 1);
  const Word bits = Word(key) & (top | (top - 1));
  return std::is_signed<Key>::value ? bits ^ top : bits;
}

// The two zeros are equal, so they keep their order.
template <> __device__ inline unsigned radix_bits(float key) {
  const unsigned top = 1u << 31, bits = __float_as_uint(key);
  return bits > top ? ~bits : bits | top;
}

template <> __device__ inline unsigned long long radix_bits(double key) {
  const unsigned long long top = 1ull << 63, bits = __double_as_longlong(key);
  return bits > top ? ~bits : bits | top;
}

// Orders keys by the bits from `begin` up to `end`.
struct radix_order {
  int begin, end;
  bool descends;

  template <class Key>
  __device__ typename radix_word<Key>::type bits(const Key &key) const {
    typedef typename radix_word<Key>::type Word;
    if (end <= begin)
      return 0;
    const Word all = descends ? ~radix_bits(key) : radix_bits(key);
    return (all >> begin) & (~Word(0) >> (8 * sizeof(Word) - (end - begin)));
  }

  template <class Key>
  __device__ bool operator()(const Key &a, const Key &b) const {
    return bits(a) < bits(b);
  }
};

} // namespace parallel
} // namespace decuda
