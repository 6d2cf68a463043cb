// What a layer of a neural network does to the elements of a product.
#pragma once

#include "multiply.cuh"

namespace decuda {
namespace algebra {

enum activation { no_activation, rectifier, gelu, gelu_gradient };

// GELU is taken by its approximation with tanh.
inline __device__ float gelu_curve(float x) {
  return tanhf(0.7978845608f * x * (1 + 0.044715f * x * x));
}

inline __device__ float gelu_slope(float x) {
  const float curve = gelu_curve(x);
  const float inner = 0.7978845608f * (1 + 0.134145f * x * x);
  return (1 + curve + x * (1 - curve * curve) * inner) / 2;
}

inline __device__ float activate(int function, float x, float input) {
  if (function == rectifier)
    return x < 0 ? 0 : x;
  if (function == gelu)
    return x * (1 + gelu_curve(x)) / 2;
  return function == gelu_gradient ? x * gelu_slope(input) : x;
}

// Blends a sum with c, adds a bias, and stores its activation in d. A matrix
// without data is not used.
struct epilogue {
  blend<any_float> first;
  matrix bias;
  // What GELU is applied to: stored on the way forward, read on the way back.
  matrix inputs;
  matrix d;
  int function;

  __device__ void operator()(int64_t batch, int64_t i, int64_t j,
                             float sum) const {
    float x = first.value(batch, i, j, sum), input = 0;
    if (bias.data)
      x += bias.member(batch).at<any_float>(i);
    if (function == gelu_gradient)
      input = inputs.member(batch).at<any_float>(i, j);
    else if (inputs.data)
      inputs.member(batch).put<any_float>(i, j, x);
    d.member(batch).put<any_float>(i, j, activate(function, x, input));
  }
};

// The gradient of a bias.
template <class Kind>
void sum_rows(job &work, int64_t m, int64_t n, int64_t batches, matrix a,
              matrix sums) {
  work.for_each(m * batches, [=] __device__(int64_t thread) {
    const matrix one = a.member(thread / m);
    typename Kind::value sum = 0;
    for (int64_t j = 0; j < n; ++j)
      sum += one.at<Kind>(thread % m, j);
    sums.member(thread / m).template put<Kind>(thread % m, 0, sum);
  });
}

} // namespace algebra
} // namespace decuda
