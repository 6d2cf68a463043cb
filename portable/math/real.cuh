// The type in which a math function computes: float for a float, since some
// GPUs lack doubles, and double for anything else.
#pragma once

#include <math.h>

namespace decuda {
namespace inner {

template <class T> struct widest {
  typedef double type;
};
template <> struct widest<float> {
  typedef float type;
};

} // namespace inner

template <class T> using real = typename inner::widest<T>::type;

} // namespace decuda
