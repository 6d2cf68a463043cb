// The minima and maxima for dynamic programming, on the lanes of a word.
#pragma once

#include "lanes.cuh"

namespace decuda {

// What is taken of two lanes. A rectified result is never below zero.
enum extreme { least, most, least_rectified, most_rectified };

template <class Lane> using lanes_word = typename inner::lanes<Lane>::word;

template <class Lane, extreme Which>
__host__ __device__ lanes_word<Lane> lanes_extreme(lanes_word<Lane> a,
                                                   lanes_word<Lane> b) {
  const unsigned chosen = Which == most || Which == most_rectified
                              ? lanes_max<Lane>(a, b)
                              : lanes_min<Lane>(a, b);
  return Which == least || Which == most ? chosen : lanes_max<Lane>(chosen, 0);
}

template <class Lane, extreme Which>
__host__ __device__ lanes_word<Lane>
lanes_extreme(lanes_word<Lane> a, lanes_word<Lane> b, lanes_word<Lane> c) {
  return lanes_extreme<Lane, Which>(lanes_extreme<Lane, Which>(a, b), c);
}

// Of a + b, and c.
template <class Lane, extreme Which>
__host__ __device__ lanes_word<Lane>
lanes_sum_extreme(lanes_word<Lane> a, lanes_word<Lane> b, lanes_word<Lane> c) {
  return lanes_extreme<Lane, Which>(lanes_add<Lane>(a, b), c);
}

// These also tell, for each lane, whether the result is a's.
template <class Lane, extreme Which>
__host__ __device__ lanes_word<Lane>
lanes_extreme(lanes_word<Lane> a, lanes_word<Lane> b, bool *high, bool *low) {
  const lanes_word<Lane> chosen = lanes_extreme<Lane, Which>(a, b);
  const unsigned from_a = lanes_compare<Lane, lane_equal>(chosen, a);
  *high = from_a >> 31 != 0;
  *low = (from_a & 1) != 0;
  return chosen;
}

template <class Lane, extreme Which>
__host__ __device__ lanes_word<Lane>
lanes_extreme(lanes_word<Lane> a, lanes_word<Lane> b, bool *is_a) {
  const lanes_word<Lane> chosen = lanes_extreme<Lane, Which>(a, b);
  *is_a = chosen == a;
  return chosen;
}

} // namespace decuda
