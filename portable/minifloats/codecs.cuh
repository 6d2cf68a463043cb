// The formats of 8, 6 and 4 bits. A codec rounds a float or a double to the
// bits of one, and reads them as a float, which is exact. The numbers of a pair
// or a four lie `stride` bits apart.
#pragma once

#include "../numbers/rounding.cuh"

#include <cuda_runtime.h>

enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };
enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 };
enum __nv_fp4_interpretation_t { __NV_E2M1 };

namespace decuda {
namespace minifloats {

__host__ __device__ inline float float_of_bits(uint32_t bits) {
  return __builtin_bit_cast(float, bits);
}

// The fields of a format with a sign, and with subnormal numbers.
struct fields {
  int exponent_bits, fraction_bits;

  __host__ __device__ int bias() const {
    return (1 << (exponent_bits - 1)) - 1;
  }
  __host__ __device__ unsigned sign() const {
    return 1u << (exponent_bits + fraction_bits);
  }

  __host__ __device__ float finite_value(unsigned bits) const {
    const unsigned size = bits & (sign() - 1), hidden = 1u << fraction_bits;
    const unsigned exponent = size < hidden ? 1 : size >> fraction_bits;
    const float value =
        float(size - (exponent - 1) * hidden) *
        float_of_bits((127 + exponent - bias() - fraction_bits) << 23);
    return bits & sign() ? -value : value;
  }

  // For a format that has neither infinity nor NaN.
  template <class T>
  __host__ __device__ unsigned saturated(T x, cudaRoundMode mode) const {
    const unsigned largest = sign() - 1;
    if (x != x)
      return largest;
    const unsigned size =
        inner::narrowed(mode == cudaRoundZero ? toward_zero : to_nearest, x,
                        fraction_bits, bias(), largest);
    return (inner::is_negative(x) ? sign() : 0) |
           (size > largest ? largest : size);
  }
};

struct fp8 {
  enum { stride = 8 };
  bool is_e4m3, saturates;

  __host__ __device__ explicit fp8(int format, int saturation = __NV_SATFINITE)
      : is_e4m3(format == __NV_E4M3), saturates(saturation == __NV_SATFINITE) {}

  template <class T> __host__ __device__ unsigned encode(T x) const {
    const unsigned sign = inner::is_negative(x) ? 0x80 : 0;
    // CUDA keeps the sign and the payload of a double's NaN, but not of a
    // float's.
    if (x != x) {
      const bool has_payload =
          (inner::bits_of(x) >> (inner::layout<T>::fraction_bits - 2) & 1) != 0;
      return sizeof(T) == 4 ? 0x7f
                            : sign | (is_e4m3 || has_payload ? 0x7f : 0x7e);
    }
    // E4M3 has no infinity, and overflows to NaN.
    const unsigned largest = is_e4m3 ? 0x7e : 0x7b;
    const unsigned size = inner::narrowed(to_nearest, x, is_e4m3 ? 3 : 2,
                                          is_e4m3 ? 7 : 15, largest);
    return sign | (size > largest && saturates ? largest : size);
  }

  __host__ __device__ float decode(unsigned bits) const {
    const unsigned size = bits & 0x7f;
    if (size > (is_e4m3 ? 0x7eu : 0x7cu))
      return float_of_bits(0x7fffffff);
    if (size == 0x7c && !is_e4m3)
      return float_of_bits((bits & 0x80) << 24 | 0x7f800000);
    return fields{is_e4m3 ? 4 : 5, is_e4m3 ? 3 : 2}.finite_value(bits);
  }
};

struct fp6 {
  enum { stride = 8 };
  fields layout;
  cudaRoundMode mode;

  __host__ __device__ explicit fp6(int format,
                                   cudaRoundMode mode = cudaRoundNearest)
      : layout{format == __NV_E2M3 ? 2 : 3, format == __NV_E2M3 ? 3 : 2},
        mode(mode) {}

  template <class T> __host__ __device__ unsigned encode(T x) const {
    return layout.saturated(x, mode);
  }
  __host__ __device__ float decode(unsigned bits) const {
    return layout.finite_value(bits);
  }
};

struct fp4 {
  enum { stride = 4 };
  cudaRoundMode mode;

  __host__ __device__ explicit fp4(int, cudaRoundMode mode = cudaRoundNearest)
      : mode(mode) {}

  template <class T> __host__ __device__ unsigned encode(T x) const {
    return fields{2, 1}.saturated(x, mode);
  }
  __host__ __device__ float decode(unsigned bits) const {
    return fields{2, 1}.finite_value(bits);
  }
};

// A power of two from 2^-127 on, or NaN. It has no sign and no zero.
struct e8m0 {
  enum { stride = 8 };
  bool saturates, rounds_up;

  __host__ __device__ explicit e8m0(int saturation,
                                    cudaRoundMode mode = cudaRoundPosInf)
      : saturates(saturation == __NV_SATFINITE),
        rounds_up(mode == cudaRoundPosInf) {}

  __host__ __device__ unsigned encode(float x) const {
    const uint32_t size = inner::bits_of(x) & 0x7fffffff;
    if (size > 0x7f800000)
      return 0xff;
    const unsigned exponent =
        (rounds_up && size > 0x400000 ? size + 0x7fffff : size) >> 23;
    return exponent == 0xff && saturates ? 0xfe : exponent;
  }
  __host__ __device__ unsigned encode(double x) const {
    const float nearest = float(x);
    return encode(
        inner::round_to_odd(nearest, inner::three_way(x, double(nearest))));
  }

  __host__ __device__ float decode(unsigned bits) const {
    const uint32_t exponent = bits & 0xff;
    return float_of_bits(exponent == 0xff ? 0x7fff0000
                         : exponent == 0  ? 0x400000
                                          : exponent << 23);
  }
};

} // namespace minifloats
} // namespace decuda
