// The declarations that half precision and bfloat16 have in common. T is the
// scalar type, T2 the pair, and WORD is how function names spell the type.
#pragma once

#define __DECUDA_FLOAT16_NUMBER(T, NUMBER)                                     \
  __host__ __device__ T(NUMBER);                                               \
  __host__ __device__ operator NUMBER() const;
#define __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, NUMBER)                          \
  __DECUDA_FLOAT16_NUMBER(T, NUMBER)                                           \
  __host__ __device__ T &operator=(NUMBER);

#define __DECUDA_FLOAT16_RAW_MEMBERS(T)                                        \
  T() = default;                                                               \
  __host__ __device__ constexpr T(const T##_raw &raw) : __x(raw.x) {}          \
  template <class = void> __host__ __device__ T &operator=(const T##_raw &);   \
  __host__ __device__ volatile T &operator=(const T##_raw &) volatile;         \
  __host__ __device__ volatile T &operator=(                                   \
      const volatile T##_raw &) volatile;                                      \
  __host__ __device__ operator T##_raw() const;                                \
  __host__ __device__ operator T##_raw() const volatile;

#define __DECUDA_FLOAT16_NUMERIC_MEMBERS(T)                                    \
  __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, float)                                 \
  __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, short)                                 \
  __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, unsigned short)                        \
  __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, int)                                   \
  __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, unsigned int)                          \
  __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, long long)                             \
  __DECUDA_FLOAT16_ASSIGNABLE_NUMBER(T, unsigned long long)                    \
  __DECUDA_FLOAT16_NUMBER(T, long)                                             \
  __DECUDA_FLOAT16_NUMBER(T, unsigned long)                                    \
  __host__ __device__ T(double);                                               \
  __host__ __device__ T &operator=(double);                                    \
  __host__ __device__ operator char() const;                                   \
  __host__ __device__ operator signed char() const;                            \
  __host__ __device__ operator unsigned char() const;                          \
  __host__ __device__ constexpr operator bool() const {                        \
    return (__x & 0x7fff) != 0;                                                \
  }

#define __DECUDA_FLOAT16_PAIR_MEMBERS(T, T2)                                   \
  T x, y;                                                                      \
  T2() = default;                                                              \
  __host__ __device__ constexpr T2(const T &low, const T &high)                \
      : x(low), y(high) {}                                                     \
  __host__ __device__ T2(const T2##_raw &);                                    \
  template <class = void> __host__ __device__ T2 &operator=(const T2##_raw &); \
  __host__ __device__ operator T2##_raw() const;

#define __DECUDA_FLOAT16_ARITHMETIC_OPERATOR(T, OPERATOR)                      \
  __host__ __device__ T operator OPERATOR(const T &, const T &);               \
  __host__ __device__ T &operator OPERATOR## = (T &, const T &);

#define __DECUDA_FLOAT16_OPERATORS(T)                                          \
  __DECUDA_FLOAT16_ARITHMETIC_OPERATOR(T, +)                                   \
  __DECUDA_FLOAT16_ARITHMETIC_OPERATOR(T, -)                                   \
  __DECUDA_FLOAT16_ARITHMETIC_OPERATOR(T, *)                                   \
  __DECUDA_FLOAT16_ARITHMETIC_OPERATOR(T, /)                                   \
  __host__ __device__ T operator+(const T &);                                  \
  __host__ __device__ T operator-(const T &);                                  \
  __host__ __device__ T &operator++(T &);                                      \
  __host__ __device__ T &operator--(T &);                                      \
  __host__ __device__ T operator++(T &, int);                                  \
  __host__ __device__ T operator--(T &, int);                                  \
  __host__ __device__ bool operator==(const T &, const T &);                   \
  __host__ __device__ bool operator!=(const T &, const T &);                   \
  __host__ __device__ bool operator<(const T &, const T &);                    \
  __host__ __device__ bool operator<=(const T &, const T &);                   \
  __host__ __device__ bool operator>(const T &, const T &);                    \
  __host__ __device__ bool operator>=(const T &, const T &);

#define __DECUDA_FLOAT16_ROUNDED(RESULT, STEM, PARAMETER)                      \
  __host__ __device__ RESULT STEM##_rn(PARAMETER);                             \
  __host__ __device__ RESULT STEM##_rz(PARAMETER);                             \
  __host__ __device__ RESULT STEM##_ru(PARAMETER);                             \
  __host__ __device__ RESULT STEM##_rd(PARAMETER);
#define __DECUDA_FLOAT16_INTEGER(T, WORD, INTEGER, INTEGER_WORD)               \
  __DECUDA_FLOAT16_ROUNDED(T, __##INTEGER_WORD##2##WORD, INTEGER)              \
  __DECUDA_FLOAT16_ROUNDED(INTEGER, __##WORD##2##INTEGER_WORD, T)

#define __DECUDA_FLOAT16_CONVERSIONS(T, T2, WORD)                              \
  __DECUDA_FLOAT16_ROUNDED(T, __float2##WORD, float)                           \
  __DECUDA_FLOAT16_INTEGER(T, WORD, short, short)                              \
  __DECUDA_FLOAT16_INTEGER(T, WORD, unsigned short, ushort)                    \
  __DECUDA_FLOAT16_INTEGER(T, WORD, int, int)                                  \
  __DECUDA_FLOAT16_INTEGER(T, WORD, unsigned int, uint)                        \
  __DECUDA_FLOAT16_INTEGER(T, WORD, long long, ll)                             \
  __DECUDA_FLOAT16_INTEGER(T, WORD, unsigned long long, ull)                   \
  __host__ __device__ T __float2##WORD(float);                                 \
  __host__ __device__ T __double2##WORD(double);                               \
  __host__ __device__ float __##WORD##2float(T);                               \
  __host__ __device__ signed char __##WORD##2char_rz(T);                       \
  __host__ __device__ unsigned char __##WORD##2uchar_rz(T);                    \
  __host__ __device__ short __##WORD##_as_short(T);                            \
  __host__ __device__ unsigned short __##WORD##_as_ushort(T);                  \
  __host__ __device__ T __short_as_##WORD(short);                              \
  __host__ __device__ T __ushort_as_##WORD(unsigned short);                    \
  __host__ __device__ T2 __float2##WORD##2_rn(float);                          \
  __host__ __device__ T2 __floats2##WORD##2_rn(float, float);                  \
  __host__ __device__ T2 __float22##WORD##2_rn(float2);                        \
  __host__ __device__ float2 __##WORD##22float2(T2);                           \
  __host__ __device__ float __low2float(T2);                                   \
  __host__ __device__ float __high2float(T2);                                  \
  __host__ __device__ T __low2##WORD(T2);                                      \
  __host__ __device__ T __high2##WORD(T2);                                     \
  __host__ __device__ T2 make_##WORD##2(T, T);                                 \
  __host__ __device__ T2 __halves2##WORD##2(T, T);                             \
  __host__ __device__ T2 __##WORD##2##WORD##2(T);                              \
  __host__ __device__ T2 __low2##WORD##2(T2);                                  \
  __host__ __device__ T2 __high2##WORD##2(T2);                                 \
  __host__ __device__ T2 __lows2##WORD##2(T2, T2);                             \
  __host__ __device__ T2 __highs2##WORD##2(T2, T2);                            \
  __host__ __device__ T2 __lowhigh2highlow(T2);

#define __DECUDA_FLOAT16_BINARY(T, T2, STEM, SUFFIX)                           \
  __host__ __device__ T __h##STEM##SUFFIX(T, T);                               \
  __host__ __device__ T2 __h##STEM##2##SUFFIX(T2, T2);
#define __DECUDA_FLOAT16_BASIC(T, T2, STEM)                                    \
  __DECUDA_FLOAT16_BINARY(T, T2, STEM, )                                       \
  __DECUDA_FLOAT16_BINARY(T, T2, STEM, _rn)                                    \
  __DECUDA_FLOAT16_BINARY(T, T2, STEM, _sat)
#define __DECUDA_FLOAT16_COMPARISON(T, T2, STEM)                               \
  __host__ __device__ bool __h##STEM(T, T);                                    \
  __host__ __device__ T2 __h##STEM##2(T2, T2);                                 \
  __host__ __device__ bool __hb##STEM##2(T2, T2);                              \
  __host__ __device__ unsigned int __h##STEM##2_mask(T2, T2);
#define __DECUDA_FLOAT16_RELATION(T, T2, STEM)                                 \
  __DECUDA_FLOAT16_COMPARISON(T, T2, STEM)                                     \
  __DECUDA_FLOAT16_COMPARISON(T, T2, STEM##u)

#define __DECUDA_FLOAT16_ARITHMETIC(T, T2)                                     \
  __DECUDA_FLOAT16_BASIC(T, T2, add)                                           \
  __DECUDA_FLOAT16_BASIC(T, T2, sub)                                           \
  __DECUDA_FLOAT16_BASIC(T, T2, mul)                                           \
  __DECUDA_FLOAT16_BINARY(T, T2, max, )                                        \
  __DECUDA_FLOAT16_BINARY(T, T2, max, _nan)                                    \
  __DECUDA_FLOAT16_BINARY(T, T2, min, )                                        \
  __DECUDA_FLOAT16_BINARY(T, T2, min, _nan)                                    \
  __DECUDA_FLOAT16_RELATION(T, T2, eq)                                         \
  __DECUDA_FLOAT16_RELATION(T, T2, ne)                                         \
  __DECUDA_FLOAT16_RELATION(T, T2, lt)                                         \
  __DECUDA_FLOAT16_RELATION(T, T2, le)                                         \
  __DECUDA_FLOAT16_RELATION(T, T2, gt)                                         \
  __DECUDA_FLOAT16_RELATION(T, T2, ge)                                         \
  __host__ __device__ T __hdiv(T, T);                                          \
  __host__ __device__ T2 __h2div(T2, T2);                                      \
  __host__ __device__ T __habs(T);                                             \
  __host__ __device__ T2 __habs2(T2);                                          \
  __host__ __device__ T __hneg(T);                                             \
  __host__ __device__ T2 __hneg2(T2);                                          \
  __host__ __device__ int __hisinf(T);                                         \
  __host__ __device__ bool __hisnan(T);                                        \
  __host__ __device__ T2 __hisnan2(T2);

#define __DECUDA_FLOAT16_MATH(T, T2, STEM)                                     \
  __device__ T h##STEM(T);                                                     \
  __device__ T2 h2##STEM(T2);
#define __DECUDA_FLOAT16_FMA(T, T2, SUFFIX)                                    \
  __device__ T __hfma##SUFFIX(T, T, T);                                        \
  __device__ T2 __hfma2##SUFFIX(T2, T2, T2);

// atomicAdd is a template, because programs for older GPUs define it.
#define __DECUDA_FLOAT16_MEMORY(T)                                             \
  __device__ T __ldg(const T *);                                               \
  __device__ T __ldca(const T *);                                              \
  __device__ T __ldcg(const T *);                                              \
  __device__ T __ldcs(const T *);                                              \
  __device__ T __ldcv(const T *);                                              \
  __device__ T __ldlu(const T *);                                              \
  __device__ void __stcg(T *, T);                                              \
  __device__ void __stcs(T *, T);                                              \
  __device__ void __stwb(T *, T);                                              \
  __device__ void __stwt(T *, T);                                              \
  template <class = void> __device__ T atomicAdd(T *, T);

#define __DECUDA_FLOAT16_SHUFFLES(T)                                           \
  __device__ T __shfl_sync(unsigned int, T, int, int = 32);                    \
  __device__ T __shfl_xor_sync(unsigned int, T, int, int = 32);                \
  __device__ T __shfl_up_sync(unsigned int, T, unsigned int, int = 32);        \
  __device__ T __shfl_down_sync(unsigned int, T, unsigned int, int = 32);

#define __DECUDA_FLOAT16_DEVICE_FUNCTIONS(T, T2)                               \
  __DECUDA_FLOAT16_MATH(T, T2, ceil)                                           \
  __DECUDA_FLOAT16_MATH(T, T2, cos)                                            \
  __DECUDA_FLOAT16_MATH(T, T2, exp)                                            \
  __DECUDA_FLOAT16_MATH(T, T2, exp10)                                          \
  __DECUDA_FLOAT16_MATH(T, T2, exp2)                                           \
  __DECUDA_FLOAT16_MATH(T, T2, floor)                                          \
  __DECUDA_FLOAT16_MATH(T, T2, log)                                            \
  __DECUDA_FLOAT16_MATH(T, T2, log10)                                          \
  __DECUDA_FLOAT16_MATH(T, T2, log2)                                           \
  __DECUDA_FLOAT16_MATH(T, T2, rcp)                                            \
  __DECUDA_FLOAT16_MATH(T, T2, rint)                                           \
  __DECUDA_FLOAT16_MATH(T, T2, rsqrt)                                          \
  __DECUDA_FLOAT16_MATH(T, T2, sin)                                            \
  __DECUDA_FLOAT16_MATH(T, T2, sqrt)                                           \
  __DECUDA_FLOAT16_MATH(T, T2, tanh)                                           \
  __DECUDA_FLOAT16_MATH(T, T2, tanh_approx)                                    \
  __DECUDA_FLOAT16_MATH(T, T2, trunc)                                          \
  __DECUDA_FLOAT16_FMA(T, T2, )                                                \
  __DECUDA_FLOAT16_FMA(T, T2, _relu)                                           \
  __DECUDA_FLOAT16_FMA(T, T2, _sat)                                            \
  __DECUDA_FLOAT16_MEMORY(T)                                                   \
  __DECUDA_FLOAT16_MEMORY(T2)                                                  \
  __DECUDA_FLOAT16_SHUFFLES(T)                                                 \
  __DECUDA_FLOAT16_SHUFFLES(T2)                                                \
  __device__ T2 __hcmadd(T2, T2, T2);
