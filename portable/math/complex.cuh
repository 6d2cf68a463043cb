// Complex numbers as vectors of two, with the real part in x. C programs use
// them too, so this file is C as well as C++, and has no templates.
#pragma once

#include <cuComplex.h>
#include <math.h>

static inline __host__ __device__ cuFloatComplex decuda_complexf(float x,
                                                                 float y) {
  const cuFloatComplex z = {x, y};
  return z;
}

static inline __host__ __device__ float decuda_crealf(cuFloatComplex z) {
  return z.x;
}

static inline __host__ __device__ float decuda_cimagf(cuFloatComplex z) {
  return z.y;
}

static inline __host__ __device__ float decuda_cabsf(cuFloatComplex z) {
  return hypotf(z.x, z.y);
}

static inline __host__ __device__ cuFloatComplex
decuda_conjf(cuFloatComplex z) {
  return decuda_complexf(z.x, -z.y);
}

static inline __host__ __device__ cuFloatComplex
decuda_caddf(cuFloatComplex a, cuFloatComplex b) {
  return decuda_complexf(a.x + b.x, a.y + b.y);
}

static inline __host__ __device__ cuFloatComplex
decuda_csubf(cuFloatComplex a, cuFloatComplex b) {
  return decuda_complexf(a.x - b.x, a.y - b.y);
}

static inline __host__ __device__ cuFloatComplex
decuda_cmulf(cuFloatComplex a, cuFloatComplex b) {
  return decuda_complexf(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

static inline __host__ __device__ cuFloatComplex
decuda_cfmaf(cuFloatComplex a, cuFloatComplex b, cuFloatComplex c) {
  return decuda_complexf(a.x * b.x + c.x - a.y * b.y,
                         a.x * b.y + c.y + a.y * b.x);
}

// Scaling keeps the squares of the parts from overflow and underflow.
static inline __host__ __device__ cuFloatComplex
decuda_cdivf(cuFloatComplex a, cuFloatComplex b) {
  const float scale = 1 / (fabsf(b.x) + fabsf(b.y));
  const float ax = a.x * scale, ay = a.y * scale;
  const float bx = b.x * scale, by = b.y * scale;
  const float inverse_norm = 1 / (bx * bx + by * by);
  return decuda_complexf((ax * bx + ay * by) * inverse_norm,
                         (ay * bx - ax * by) * inverse_norm);
}

static inline __host__ __device__ cuDoubleComplex decuda_complex(double x,
                                                                 double y) {
  const cuDoubleComplex z = {x, y};
  return z;
}

static inline __host__ __device__ double decuda_creal(cuDoubleComplex z) {
  return z.x;
}

static inline __host__ __device__ double decuda_cimag(cuDoubleComplex z) {
  return z.y;
}

static inline __host__ __device__ double decuda_cabs(cuDoubleComplex z) {
  return hypot(z.x, z.y);
}

static inline __host__ __device__ cuDoubleComplex
decuda_conj(cuDoubleComplex z) {
  return decuda_complex(z.x, -z.y);
}

static inline __host__ __device__ cuDoubleComplex
decuda_cadd(cuDoubleComplex a, cuDoubleComplex b) {
  return decuda_complex(a.x + b.x, a.y + b.y);
}

static inline __host__ __device__ cuDoubleComplex
decuda_csub(cuDoubleComplex a, cuDoubleComplex b) {
  return decuda_complex(a.x - b.x, a.y - b.y);
}

static inline __host__ __device__ cuDoubleComplex
decuda_cmul(cuDoubleComplex a, cuDoubleComplex b) {
  return decuda_complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

static inline __host__ __device__ cuDoubleComplex
decuda_cfma(cuDoubleComplex a, cuDoubleComplex b, cuDoubleComplex c) {
  return decuda_complex(a.x * b.x + c.x - a.y * b.y,
                        a.x * b.y + c.y + a.y * b.x);
}

// Scaling keeps the squares of the parts from overflow and underflow.
static inline __host__ __device__ cuDoubleComplex
decuda_cdiv(cuDoubleComplex a, cuDoubleComplex b) {
  const double scale = 1 / (fabs(b.x) + fabs(b.y));
  const double ax = a.x * scale, ay = a.y * scale;
  const double bx = b.x * scale, by = b.y * scale;
  const double inverse_norm = 1 / (bx * bx + by * by);
  return decuda_complex((ax * bx + ay * by) * inverse_norm,
                        (ay * bx - ax * by) * inverse_norm);
}

static inline __host__ __device__ cuDoubleComplex
decuda_cwiden(cuFloatComplex z) {
  return decuda_complex(z.x, z.y);
}

static inline __host__ __device__ cuFloatComplex
decuda_cnarrow(cuDoubleComplex z) {
  return decuda_complexf((float)z.x, (float)z.y);
}
