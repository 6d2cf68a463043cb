// What the host API fills memory with. A draw gives `width` values at once.
#pragma once

#include "normal.cuh"

namespace decuda {
namespace rng {

struct Bits {
  typedef unsigned Value;
  enum { width = 1 };

  template <class State>
  __host__ __device__ void operator()(State *state, unsigned *values) const {
    values[0] = curand(state);
  }
};

template <class Real> struct Uniform {
  typedef Real Value;
  enum { width = 1 };

  template <class State>
  __host__ __device__ void operator()(State *state, float *values) const {
    values[0] = curand_uniform(state);
  }
  template <class State>
  __host__ __device__ void operator()(State *state, double *values) const {
    values[0] = finest_uniform(state);
  }
};

template <class Real> struct Normal {
  typedef Real Value;
  enum { width = 2 };

  Real mean, deviation;

  template <class State>
  __host__ __device__ void operator()(State *state, float *values) const {
    const float2 pair = curand_normal2(state);
    values[0] = mean + deviation * pair.x;
    values[1] = mean + deviation * pair.y;
  }
  template <class State>
  __host__ __device__ void operator()(State *state, double *values) const {
    const double2 pair = curand_normal2_double(state);
    values[0] = mean + deviation * pair.x;
    values[1] = mean + deviation * pair.y;
  }
};

template <class Real> struct LogNormal {
  typedef Real Value;
  enum { width = 2 };

  Real mean, deviation;

  template <class State>
  __host__ __device__ void operator()(State *state, float *values) const {
    const float2 pair = curand_log_normal2(state, mean, deviation);
    values[0] = pair.x;
    values[1] = pair.y;
  }
  template <class State>
  __host__ __device__ void operator()(State *state, double *values) const {
    const double2 pair = curand_log_normal2_double(state, mean, deviation);
    values[0] = pair.x;
    values[1] = pair.y;
  }
};

} // namespace rng
} // namespace decuda
