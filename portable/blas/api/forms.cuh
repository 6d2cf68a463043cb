// Macros that give a routine its name in each precision.
#pragma once

#include <stdint.h>

namespace decuda {
namespace blas {

template <int Bits> struct integer_of {
  typedef int type;
};
template <> struct integer_of<64> {
  typedef int64_t type;
};

template <int Bits> using integer = typename integer_of<Bits>::type;

} // namespace blas
} // namespace decuda

// A template, so that a program compiles only the kernels that it may launch.
// Bits is the width of its sizes.
#define DECUDA_ROUTINE(name, parameters, ...)                                  \
  template <int Bits = 32> cublasStatus_t name parameters {                    \
    using namespace decuda::blas;                                              \
    return decuda::blas::__VA_ARGS__;                                          \
  }

// A form is a macro that takes a name, the type of sizes, and further types.
#define DECUDA_ONE(form, name, ...)                                            \
  form(name, decuda::blas::integer<Bits>, __VA_ARGS__)

// These give a form the element's type and its real type.
#define DECUDA_REAL(form, stem)                                                \
  DECUDA_ONE(form, cublasS##stem, float, float)                                \
  DECUDA_ONE(form, cublasD##stem, double, double)
#define DECUDA_COMPLEX(form, stem)                                             \
  DECUDA_ONE(form, cublasC##stem, cuComplex, float)                            \
  DECUDA_ONE(form, cublasZ##stem, cuDoubleComplex, double)
#define DECUDA_ALL(form, stem)                                                 \
  DECUDA_REAL(form, stem) DECUDA_COMPLEX(form, stem)
