// Macros that give a routine its names: one for each precision and each width
// of integer.
#pragma once

// A template, so that a program compiles only the kernels that it may launch.
#define DECUDA_ROUTINE(name, parameters, ...)                                  \
  template <int = 0> cublasStatus_t name parameters {                          \
    using namespace decuda::blas;                                              \
    return decuda::blas::__VA_ARGS__;                                          \
  }

// A form is a macro that takes a name, an integer type and further arguments.
#define DECUDA_CLASSIC(form, name, ...)                                        \
  form(name, int, __VA_ARGS__) form(name##_v2, int, __VA_ARGS__)               \
      form(name##_64, int64_t, __VA_ARGS__)
#define DECUDA_EXTENSION(form, name, ...)                                      \
  form(name, int, __VA_ARGS__) form(name##_64, int64_t, __VA_ARGS__)
#define DECUDA_ONLY_INT(form, name, ...) form(name, int, __VA_ARGS__)

// These give a form the element's type and its real type.
#define DECUDA_REAL(widths, form, stem)                                        \
  widths(form, cublasS##stem, float, float)                                    \
      widths(form, cublasD##stem, double, double)
#define DECUDA_COMPLEX(widths, form, stem)                                     \
  widths(form, cublasC##stem, cuComplex, float)                                \
      widths(form, cublasZ##stem, cuDoubleComplex, double)
#define DECUDA_ALL(widths, form, stem)                                         \
  DECUDA_REAL(widths, form, stem) DECUDA_COMPLEX(widths, form, stem)
