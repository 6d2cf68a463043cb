// Normal and log-normal draws, by the method of Box and Muller.
#pragma once

#include "mrg32k3a.cuh"
#include "philox.cuh"
#include "xorwow.cuh"

#include <math.h>

namespace decuda {
namespace rng {

// A uniform number with as many bits as the generator gives a double.
__host__ __device__ inline double finest_uniform(curandStateXORWOW *state) {
  return fine_uniform(state);
}

__host__ __device__ inline double
finest_uniform(curandStatePhilox4_32_10 *state) {
  return fine_uniform(state);
}

__host__ __device__ inline double finest_uniform(curandStateMRG32k3a *state) {
  return curand_uniform_double(state);
}

} // namespace rng
} // namespace decuda

template <class State> __host__ __device__ float2 curand_normal2(State *state) {
  const float radius = sqrtf(-2.f * logf(curand_uniform(state)));
  const float angle = curand_uniform(state) * 6.2831855f;
  return make_float2(radius * sinf(angle), radius * cosf(angle));
}

template <class State>
__host__ __device__ double2 curand_normal2_double(State *state) {
  const double radius = sqrt(-2. * log(decuda::rng::finest_uniform(state)));
  const double angle = decuda::rng::finest_uniform(state) * 6.283185307179586;
  return make_double2(radius * sin(angle), radius * cos(angle));
}

template <class State>
__host__ __device__ float2 curand_log_normal2(State *state, float mean,
                                              float deviation) {
  const float2 pair = curand_normal2(state);
  return make_float2(expf(mean + deviation * pair.x),
                     expf(mean + deviation * pair.y));
}

template <class State>
__host__ __device__ double2 curand_log_normal2_double(State *state, double mean,
                                                      double deviation) {
  const double2 pair = curand_normal2_double(state);
  return make_double2(exp(mean + deviation * pair.x),
                      exp(mean + deviation * pair.y));
}

namespace decuda {
namespace rng {

// Gives a pair's first number, and keeps the second for the next draw.
template <class State>
__host__ __device__ float keep_spare(State *state, int kind, float2 pair) {
  state->boxmuller_flag = kind;
  state->boxmuller_extra = pair.y;
  return pair.x;
}

template <class State>
__host__ __device__ double keep_spare(State *state, int kind, double2 pair) {
  state->boxmuller_flag_double = kind;
  state->boxmuller_extra_double = pair.y;
  return pair.x;
}

template <class State> __host__ __device__ float take_spare(State *state) {
  state->boxmuller_flag = no_spare;
  return state->boxmuller_extra;
}

template <class State>
__host__ __device__ double take_double_spare(State *state) {
  state->boxmuller_flag_double = no_spare;
  return state->boxmuller_extra_double;
}

} // namespace rng
} // namespace decuda

template <class State> __host__ __device__ float curand_normal(State *state) {
  if (state->boxmuller_flag == decuda::rng::normal_spare)
    return decuda::rng::take_spare(state);
  return decuda::rng::keep_spare(state, decuda::rng::normal_spare,
                                 curand_normal2(state));
}

template <class State>
__host__ __device__ double curand_normal_double(State *state) {
  if (state->boxmuller_flag_double == decuda::rng::normal_spare)
    return decuda::rng::take_double_spare(state);
  return decuda::rng::keep_spare(state, decuda::rng::normal_spare,
                                 curand_normal2_double(state));
}

template <class State>
__host__ __device__ float curand_log_normal(State *state, float mean,
                                            float deviation) {
  if (state->boxmuller_flag == decuda::rng::log_normal_spare)
    return decuda::rng::take_spare(state);
  return decuda::rng::keep_spare(state, decuda::rng::log_normal_spare,
                                 curand_log_normal2(state, mean, deviation));
}

template <class State>
__host__ __device__ double curand_log_normal_double(State *state, double mean,
                                                    double deviation) {
  if (state->boxmuller_flag_double == decuda::rng::log_normal_spare)
    return decuda::rng::take_double_spare(state);
  return decuda::rng::keep_spare(
      state, decuda::rng::log_normal_spare,
      curand_log_normal2_double(state, mean, deviation));
}

__host__ __device__ inline float4
curand_normal4(curandStatePhilox4_32_10 *state) {
  const float2 first = curand_normal2(state);
  const float2 second = curand_normal2(state);
  return make_float4(first.x, first.y, second.x, second.y);
}

__host__ __device__ inline double4
curand_normal4_double(curandStatePhilox4_32_10 *state) {
  const double2 first = curand_normal2_double(state);
  const double2 second = curand_normal2_double(state);
  return make_double4(first.x, first.y, second.x, second.y);
}

__host__ __device__ inline float4
curand_log_normal4(curandStatePhilox4_32_10 *state, float mean,
                   float deviation) {
  const float2 first = curand_log_normal2(state, mean, deviation);
  const float2 second = curand_log_normal2(state, mean, deviation);
  return make_float4(first.x, first.y, second.x, second.y);
}

__host__ __device__ inline double4
curand_log_normal4_double(curandStatePhilox4_32_10 *state, double mean,
                          double deviation) {
  const double2 first = curand_log_normal2_double(state, mean, deviation);
  const double2 second = curand_log_normal2_double(state, mean, deviation);
  return make_double4(first.x, first.y, second.x, second.y);
}
