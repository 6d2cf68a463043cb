#pragma once

#include "products.h"

#include <cufftXt.h>

struct Shape {
  int x, y, z, batch;

  int points() const { return x * y * z; }
  int count() const { return points() * batch; }

  cufftHandle plan(cufftType type) const {
    int lengths[3] = {x, y, z};
    cufftHandle made;
    cufftPlanMany(&made, 3, lengths, nullptr, 1, 0, nullptr, 1, 0, type, batch);
    return made;
  }
};

// Forward into other memory, and then back in place on another stream.
template <class Real> bool is_c2c_right(cudaStream_t stream, Shape shape) {
  const int reals = 2 * shape.count(), points = shape.points();
  const cufftHandle plan =
      shape.plan(sizeof(Real) == 4 ? CUFFT_C2C : CUFFT_Z2Z);
  const double tolerance = (sizeof(Real) == 4 ? 1e-5 : 1e-13) * points;
  Real *data = filled<Real>(2 * reals + 6), *in = data + 2,
       *out = in + reals + 4;
  cufftSetStream(plan, stream);
  bool right = cufftXtExec(plan, in, out, CUFFT_FORWARD) == CUFFT_SUCCESS;
  cudaStreamSynchronize(nullptr);
  for (int place = 0; place < shape.count(); place += shape.count() / 97) {
    const int at = place % points, first = 2 + 2 * (place - at);
    double re = 0, im = 0;
    for (int p = 0; p < points; ++p) {
      const int x = p / shape.z / shape.y * (at / shape.z / shape.y) % shape.x;
      const int y = p / shape.z % shape.y * (at / shape.z % shape.y) % shape.y;
      const int z = p % shape.z * (at % shape.z) % shape.z;
      const double angle =
          -2 * M_PI *
          (double(x) / shape.x + double(y) / shape.y + double(z) / shape.z);
      const double u = entry(first + 2 * p), v = entry(first + 2 * p + 1);
      re += u * cos(angle) - v * sin(angle);
      im += u * sin(angle) + v * cos(angle);
    }
    right = right && fabs(out[2 * place] - re) < tolerance &&
            fabs(out[2 * place + 1] - im) < tolerance;
  }
  cufftSetStream(plan, nullptr);
  right = cufftXtExec(plan, out, out, CUFFT_INVERSE) == CUFFT_SUCCESS && right;
  cudaStreamSynchronize(stream);
  for (int i = 0; i < reals; ++i)
    right = right && in[i] == entry(2 + i) &&
            fabs(out[i] - points * in[i]) < tolerance;
  cufftDestroy(plan);
  cudaFree(data);
  return right;
}

inline bool is_round_trip_right(cudaStream_t stream, Shape shape) {
  const int count = shape.count();
  const cufftHandle there = shape.plan(CUFFT_R2C), back = shape.plan(CUFFT_C2R);
  float *data = filled<float>(4 * count);
  cufftComplex *spectrum = (cufftComplex *)(data + 2 * count);
  cufftSetStream(there, stream);
  bool right = cufftExecR2C(there, data, spectrum) == CUFFT_SUCCESS &&
               cufftExecC2R(back, spectrum, data + count) == CUFFT_SUCCESS;
  cudaStreamSynchronize(nullptr);
  for (int i = 0; i < count; ++i)
    right = right && fabs(data[count + i] / shape.points() - entry(i)) < 1e-4;
  cufftDestroy(there);
  cufftDestroy(back);
  cudaFree(data);
  return right;
}
