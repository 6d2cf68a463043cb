// Prints how each of CUDA's number-like types can be constructed, assigned and
// converted, by whichever headers it is built with.
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <type_traits>
#include <utility>

using std::declval;

#define ABILITY(NAME, ...)                                                     \
  template <class A, class B, class = void> constexpr bool NAME = false;       \
  template <class A, class B>                                                  \
  constexpr bool NAME<A, B, std::void_t<decltype(__VA_ARGS__)>> = true;

ABILITY(constructs, A(declval<B>()))
ABILITY(constructs_in_braces, A{declval<B>()})
ABILITY(constructs_from_two, A{declval<B>(), declval<B>()})
ABILITY(assigns, declval<A &>() = declval<B>())
ABILITY(assigns_two, declval<A &>() = {declval<B>(), declval<B>()})
ABILITY(assigns_volatile, declval<volatile A &>() = declval<B>())
ABILITY(reads_volatile, declval<A &>() = declval<volatile B &>())

// clang-format off
#define TYPES(X) X(bool) X(char) X(signed char) X(unsigned char) X(short) \
  X(unsigned short) X(int) X(unsigned) X(long) X(unsigned long) X(long long) \
  X(unsigned long long) X(float) X(double) X(__half) X(__half2) X(__half_raw) \
  X(__half2_raw) X(__nv_bfloat16) X(__nv_bfloat162) X(__nv_bfloat16_raw) \
  X(__nv_bfloat162_raw) X(__nv_fp8_e4m3) X(__nv_fp8_e5m2) X(__nv_fp8x2_e4m3) \
  X(__nv_fp8x4_e4m3) X(dim3) X(uint3) X(float2) X(float4) X(int1) X(cudaExtent)
// clang-format on

template <class A, class B> void compare(const char *a, const char *b) {
#define SHOW(NAME)                                                             \
  if (NAME<A, B>)                                                              \
    std::printf("%s %s, %s\n", #NAME, a, b);
  SHOW(constructs)
  SHOW(constructs_in_braces)
  SHOW(constructs_from_two)
  SHOW(assigns)
  SHOW(assigns_two)
  SHOW(assigns_volatile)
  SHOW(reads_volatile)
  SHOW(std::is_convertible_v)
}

template <class A> void compare_with_all(const char *a) {
#define COLUMN(B) compare<A, B>(a, #B);
  TYPES(COLUMN)
}

int main() {
#define ROW(A) compare_with_all<A>(#A);
  TYPES(ROW)
}
