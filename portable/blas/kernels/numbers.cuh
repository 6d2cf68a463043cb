// Arithmetic that reads the same for real and for complex numbers.
#pragma once

#include <cuComplex.h>
#include <math.h>
#include <stdint.h>

namespace decuda {
namespace algebra {

// Not cuComplex, for which programs define operators of their own.
template <class Real> struct complex {
  Real re, im;
};

template <class T> struct traits {
  typedef T real;
  static const bool is_complex = false;
  static __host__ __device__ T make(T re, T) { return re; }
};

template <class Real> struct traits<complex<Real>> {
  typedef Real real;
  static const bool is_complex = true;
  static __host__ __device__ complex<Real> make(Real re, Real im) {
    const complex<Real> z = {re, im};
    return z;
  }
};

template <class T> using real_of = typename traits<T>::real;

template <class T> __host__ __device__ T number(real_of<T> re) {
  return traits<T>::make(re, 0);
}

template <class T> __host__ __device__ T real_part(T x) { return x; }
template <class T> __host__ __device__ T real_part(complex<T> z) {
  return z.re;
}

template <class T> __host__ __device__ T imaginary_part(T) { return 0; }
template <class T> __host__ __device__ T imaginary_part(complex<T> z) {
  return z.im;
}

template <class T> __host__ __device__ T conjugate(T x) {
  return traits<T>::make(real_part(x), -imaginary_part(x));
}

template <class T> __host__ __device__ bool is_zero(T x) {
  return real_part(x) == 0 && imaginary_part(x) == 0;
}

template <class T> __host__ __device__ T scaled(T x, real_of<T> factor) {
  return traits<T>::make(real_part(x) * factor, imaginary_part(x) * factor);
}

// What BLAS compares and sums in place of the modulus.
template <class T> __host__ __device__ real_of<T> magnitude(T x) {
  return fabs(real_part(x)) + fabs(imaginary_part(x));
}

template <class T> __host__ __device__ real_of<T> modulus(T x) {
  return hypot(real_part(x), imaginary_part(x));
}

template <class T> __host__ __device__ complex<T> operator-(complex<T> z) {
  return traits<complex<T>>::make(-z.re, -z.im);
}

template <class T>
__host__ __device__ complex<T> operator+(complex<T> a, complex<T> b) {
  return traits<complex<T>>::make(a.re + b.re, a.im + b.im);
}

template <class T>
__host__ __device__ complex<T> operator-(complex<T> a, complex<T> b) {
  return traits<complex<T>>::make(a.re - b.re, a.im - b.im);
}

template <class T>
__host__ __device__ complex<T> operator*(complex<T> a, complex<T> b) {
  return traits<complex<T>>::make(a.re * b.re - a.im * b.im,
                                  a.re * b.im + a.im * b.re);
}

// Scaling keeps the squares of the parts from overflow and underflow.
template <class T>
__host__ __device__ complex<T> operator/(complex<T> a, complex<T> b) {
  const T scale = 1 / magnitude(b);
  const complex<T> unit = scaled(b, scale);
  return scaled(scaled(a, scale) * conjugate(unit),
                1 / (unit.re * unit.re + unit.im * unit.im));
}

inline __host__ __device__ int64_t lesser(int64_t a, int64_t b) {
  return a < b ? a : b;
}

inline __host__ __device__ int64_t greater(int64_t a, int64_t b) {
  return a > b ? a : b;
}

inline __host__ __device__ int64_t parts_of(int64_t count, int64_t part_size) {
  return (count + part_size - 1) / part_size;
}

} // namespace algebra
} // namespace decuda
