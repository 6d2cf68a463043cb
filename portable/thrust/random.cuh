// Thrust's default engine and its distributions. They give Thrust's numbers,
// which differ from those of the C++ library's.
#pragma once

#include <climits>
#include <cmath>
#include <cstdint>
#include <cuda_runtime.h>
#include <limits>

namespace thrust {
namespace random {

// A modulus of 0 stands for 2 to the power of T's width.
template <class T, T Multiplier, T Increment, T Modulus>
class linear_congruential_engine {
  static_assert(Modulus <= 0xffffffffu, "a product must fit in 64 bits");

public:
  typedef T result_type;

  static const T multiplier = Multiplier;
  static const T increment = Increment;
  static const T modulus = Modulus;
  static const T min = Increment == 0 ? 1 : 0;
  static const T max = Modulus - 1;
  static const T default_seed = 1;

  __host__ __device__ explicit linear_congruential_engine(T start = 1)
      : state(first_state(start)) {}

  __host__ __device__ void seed(T start = 1) { state = first_state(start); }
  __host__ __device__ T operator()() {
    state = step(state, Multiplier, Increment);
    return state;
  }

  // Two steps are one step with other constants, so it takes log(count) of
  // them.
  __host__ __device__ void discard(unsigned long long count) {
    for (T factor = Multiplier, term = Increment; count > 0; count /= 2) {
      if (count % 2)
        state = step(state, factor, term);
      term = step(term, factor, term);
      factor = step(factor, factor, 0);
    }
  }

private:
  static __host__ __device__ T step(T value, T factor, T term) {
    const uint64_t next = uint64_t(value) * factor + term;
    return T(Modulus == 0 ? next : next % (Modulus + (Modulus == 0)));
  }
  static __host__ __device__ T first_state(T start) {
    const T reduced = step(start, 1, 0);
    return reduced == 0 && step(Increment, 1, 0) == 0 ? 1 : reduced;
  }

  T state;
};

typedef linear_congruential_engine<uint32_t, 16807, 0, 2147483647> minstd_rand0;
typedef linear_congruential_engine<uint32_t, 48271, 0, 2147483647> minstd_rand;
typedef minstd_rand default_random_engine;

template <class T = double> class uniform_real_distribution {
public:
  typedef T result_type;

  __host__ __device__ explicit uniform_real_distribution(T low = 0, T high = 1)
      : low(low), high(high) {}

  __host__ __device__ T a() const { return low; }
  __host__ __device__ T b() const { return high; }
  __host__ __device__ void reset() {}

  template <class Engine>
  __host__ __device__ T operator()(Engine &engine) const {
    const T drawn = T(engine() - Engine::min);
    return drawn / (1 + T(Engine::max - Engine::min)) * (high - low) + low;
  }

private:
  T low, high;
};

template <class T = int> class uniform_int_distribution {
public:
  typedef T result_type;

  __host__ __device__ explicit uniform_int_distribution(
      T low = 0, T high = std::numeric_limits<T>::max())
      : low(low), high(high) {}

  __host__ __device__ T a() const { return low; }
  __host__ __device__ T b() const { return high; }
  __host__ __device__ void reset() {}

  template <class Engine>
  __host__ __device__ T operator()(Engine &engine) const {
    return T(
        uniform_real_distribution<>(double(low), double(high) + 1)(engine));
  }

private:
  T low, high;
};

#ifdef __CUDACC__
// It inverts the distribution, from the nearer end of the engine's range.
template <class T = double> class normal_distribution {
public:
  typedef T result_type;

  __host__ __device__ explicit normal_distribution(T centre = 0, T spread = 1)
      : centre(centre), spread(spread) {}

  __host__ __device__ T mean() const { return centre; }
  __host__ __device__ T stddev() const { return spread; }
  __host__ __device__ void reset() {}

  template <class Engine>
  __host__ __device__ T operator()(Engine &engine) const {
    typedef typename Engine::result_type Drawn;
    constexpr Drawn range = Engine::max - Engine::min;
    constexpr T unit = T(1.0 / range), root_of_two = T(1.4142135623730951);
    const Drawn drawn = engine() - Engine::min;
    const bool is_high = drawn > range / 2;
    const T tail = (is_high ? range - drawn : drawn) * unit + unit / 2;
    return centre +
           spread * (is_high ? root_of_two : -root_of_two) * erfcinv(2 * tail);
  }

private:
  T centre, spread;
};
#endif

} // namespace random

using namespace random;

} // namespace thrust
