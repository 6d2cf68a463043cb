// The complex numbers of libcu++ and of Thrust.
#pragma once

#include <cmath>
#include <cuda_runtime.h>
#include <ostream>
#include <type_traits>

namespace cuda {
namespace std {

template <class T> struct alignas(2 * sizeof(T)) complex {
  typedef T value_type;

  __host__ __device__ complex(T real = 0, T imaginary = 0)
      : re(real), im(imaginary) {}
  template <class U>
  __host__ __device__ complex(const complex<U> &other)
      : re(T(other.real())), im(T(other.imag())) {}

  __host__ __device__ T real() const { return re; }
  __host__ __device__ T imag() const { return im; }
  __host__ __device__ void real(T value) { re = value; }
  __host__ __device__ void imag(T value) { im = value; }

#define DECUDA_UPDATE(UPDATE, OPERATOR)                                        \
  template <class U>                                                           \
  __host__ __device__ complex &operator UPDATE(const U &b) {                   \
    *this = *this OPERATOR b;                                                  \
    return *this;                                                              \
  }

  DECUDA_UPDATE(+=, +)
  DECUDA_UPDATE(-=, -)
  DECUDA_UPDATE(*=, *)
  DECUDA_UPDATE(/=, /)
#undef DECUDA_UPDATE

private:
  T re, im;
};

// The wider of two types of number, if both are.
template <class A, class B>
using complex_of = complex<typename ::std::enable_if<
    ::std::is_arithmetic<A>::value && ::std::is_arithmetic<B>::value,
    ::std::common_type<A, B>>::type::type>;

template <class A, class B>
__host__ __device__ complex_of<A, B> operator+(complex<A> a, complex<B> b) {
  return complex_of<A, B>(a.real() + b.real(), a.imag() + b.imag());
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator-(complex<A> a, complex<B> b) {
  return complex_of<A, B>(a.real() - b.real(), a.imag() - b.imag());
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator*(complex<A> a, complex<B> b) {
  return complex_of<A, B>(a.real() * b.real() - a.imag() * b.imag(),
                          a.real() * b.imag() + a.imag() * b.real());
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator*(complex<A> a, B b) {
  return complex_of<A, B>(a.real() * b, a.imag() * b);
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator/(complex<A> a, B b) {
  return complex_of<A, B>(a.real() / b, a.imag() / b);
}

template <class T> __host__ __device__ complex<T> conj(complex<T> z) {
  return complex<T>(z.real(), -z.imag());
}

template <class T> __host__ __device__ T norm(complex<T> z) {
  return z.real() * z.real() + z.imag() * z.imag();
}

// Both are scaled first, so that the divisor's norm does not overflow.
template <class A, class B>
__host__ __device__ complex_of<A, B> operator/(complex<A> a, complex<B> b) {
  const B scale = ::std::fabs(b.real()) + ::std::fabs(b.imag());
  return a / scale * conj(b / scale) / norm(b / scale);
}

template <class T> __host__ __device__ complex<T> operator+(complex<T> z) {
  return z;
}

template <class T> __host__ __device__ complex<T> operator-(complex<T> z) {
  return complex<T>(-z.real(), -z.imag());
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator+(complex<A> a, B b) {
  return complex_of<A, B>(a.real() + b, a.imag());
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator-(complex<A> a, B b) {
  return complex_of<A, B>(a.real() - b, a.imag());
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator+(A a, complex<B> b) {
  return b + a;
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator-(A a, complex<B> b) {
  return -b + a;
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator*(A a, complex<B> b) {
  return b * a;
}

template <class A, class B>
__host__ __device__ complex_of<A, B> operator/(A a, complex<B> b) {
  return complex_of<A, B>(a) / b;
}

template <class A, class B>
__host__ __device__ bool operator==(complex<A> a, complex<B> b) {
  return a.real() == b.real() && a.imag() == b.imag();
}

template <class A, class B>
__host__ __device__ bool operator!=(complex<A> a, complex<B> b) {
  return !(a == b);
}

template <class T> __host__ __device__ T real(complex<T> z) { return z.real(); }
template <class T> __host__ __device__ T imag(complex<T> z) { return z.imag(); }

template <class T> __host__ __device__ T abs(complex<T> z) {
  return ::std::hypot(z.real(), z.imag());
}

template <class T> __host__ __device__ T arg(complex<T> z) {
  return ::std::atan2(z.imag(), z.real());
}

template <class T> __host__ __device__ complex<T> polar(T size, T angle = 0) {
  return complex<T>(size * ::std::cos(angle), size * ::std::sin(angle));
}

template <class T> __host__ __device__ complex<T> exp(complex<T> z) {
  return polar<T>(::std::exp(z.real()), z.imag());
}

template <class T> __host__ __device__ complex<T> log(complex<T> z) {
  return complex<T>(::std::log(abs(z)), arg(z));
}

template <class A, class B>
__host__ __device__ auto pow(complex<A> z, B power) -> decltype(z * power) {
  typedef decltype(z * power) Result;
  return exp(log(Result(z)) * power);
}

template <class T> __host__ __device__ complex<T> sqrt(complex<T> z) {
  const T larger = ::std::sqrt(abs(z) / 2 + ::std::fabs(z.real()) / 2);
  const T smaller = larger == 0 ? 0 : ::std::fabs(z.imag()) / (2 * larger);
  return complex<T>(z.real() < 0 ? smaller : larger,
                    ::std::copysign(z.real() < 0 ? larger : smaller, z.imag()));
}

template <class T> __host__ __device__ complex<T> sinh(complex<T> z) {
  return complex<T>(::std::sinh(z.real()) * ::std::cos(z.imag()),
                    ::std::cosh(z.real()) * ::std::sin(z.imag()));
}

template <class T> __host__ __device__ complex<T> cosh(complex<T> z) {
  return complex<T>(::std::cosh(z.real()) * ::std::cos(z.imag()),
                    ::std::sinh(z.real()) * ::std::sin(z.imag()));
}

template <class T> __host__ __device__ complex<T> sin(complex<T> z) {
  const complex<T> turned = sinh(complex<T>(-z.imag(), z.real()));
  return complex<T>(turned.imag(), -turned.real());
}

template <class T> __host__ __device__ complex<T> cos(complex<T> z) {
  return cosh(complex<T>(-z.imag(), z.real()));
}

template <class T> __host__ __device__ complex<T> tan(complex<T> z) {
  return sin(z) / cos(z);
}

template <class T>
::std::ostream &operator<<(::std::ostream &stream, const complex<T> &z) {
  return stream << '(' << z.real() << ',' << z.imag() << ')';
}

} // namespace std
} // namespace cuda
