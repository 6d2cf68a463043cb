// Atomic functions for the types that HIP lacks. They pass any other type on to
// HIP's function, or the program's own, so that templates can call them.
#pragma once

#include <hip/hip_runtime.h>

#include <stdint.h>
#include <type_traits>

namespace decuda {
namespace detail {

// Replaces *address by update(*address) and returns what it held, atomically
// for the whole system. The GPU swaps whole words only, so a 16-bit value is
// changed within the word around it.
template <class T, class Update>
__host__ __device__ inline T atomic_update(T *address, Update update) {
  static_assert(sizeof(T) == 2 || sizeof(T) == 4, "a halfword or a word");
  typedef uint32_t __attribute__((may_alias)) Word;
  const unsigned offset = reinterpret_cast<uintptr_t>(address) % 4;
  Word *word =
      reinterpret_cast<Word *>(reinterpret_cast<char *>(address) - offset);
  const uint32_t mask = (~0u >> (32 - 8 * sizeof(T))) << (8 * offset);
  uint32_t seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  for (;;) {
    uint32_t bits = seen >> (8 * offset);
    T before;
    __builtin_memcpy(static_cast<void *>(&before), &bits, sizeof(T));
    const T after = update(before);
    __builtin_memcpy(&bits, &after, sizeof(T));
    const uint32_t wanted = (seen & ~mask) | ((bits << (8 * offset)) & mask);
    if (__atomic_compare_exchange_n(word, &seen, wanted, true, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED))
      return before;
  }
}

// A parameter of this type takes no part in deduction.
template <class T> using operand = typename std::remove_cv<T>::type;

} // namespace detail

__host__ __device__ inline unsigned atomic_inc_system(unsigned *address,
                                                      unsigned limit) {
  return detail::atomic_update(
      address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

__host__ __device__ inline unsigned atomic_dec_system(unsigned *address,
                                                      unsigned limit) {
  return detail::atomic_update(address, [=](unsigned old) {
    return old == 0 || old > limit ? limit : old - 1;
  });
}

__host__ __device__ inline unsigned short atomic_cas(unsigned short *address,
                                                     unsigned short expected,
                                                     unsigned short value) {
  return detail::atomic_update(address, [=](unsigned short old) {
    return old == expected ? value : old;
  });
}

#ifdef __HIPCC__
template <class T>
__device__ inline T atomic_cas(T *address, detail::operand<T> expected,
                               detail::operand<T> value) {
  return atomicCAS(address, expected, value);
}

#define DECUDA_PASS_ON(NAME, HIP_NAME)                                         \
  template <class T>                                                           \
  __device__ inline T NAME(T *address, detail::operand<T> value) {             \
    return HIP_NAME(address, value);                                           \
  }

#define DECUDA_SIGNED_64(OPERATION, SUFFIX, HIP_NAME, SCOPE)                   \
  DECUDA_PASS_ON(atomic##OPERATION##SUFFIX, HIP_NAME##SUFFIX)                  \
  __device__ inline long long atomic##OPERATION##SUFFIX(long long *address,    \
                                                        long long value) {     \
    return __hip_atomic_fetch##OPERATION(address, value, __ATOMIC_RELAXED,     \
                                         __HIP_MEMORY_SCOPE_##SCOPE);          \
  }
#define DECUDA_SIGNED_64_SCOPES(OPERATION, HIP_NAME)                           \
  DECUDA_SIGNED_64(OPERATION, , HIP_NAME, AGENT)                               \
  DECUDA_SIGNED_64(OPERATION, _system, HIP_NAME, SYSTEM)

DECUDA_SIGNED_64_SCOPES(_min, atomicMin)
DECUDA_SIGNED_64_SCOPES(_max, atomicMax)
DECUDA_SIGNED_64_SCOPES(_and, atomicAnd)
DECUDA_SIGNED_64_SCOPES(_or, atomicOr)
DECUDA_SIGNED_64_SCOPES(_xor, atomicXor)

// As in CUDA, each element is atomic, and not the vector as a whole.
#define DECUDA_VECTOR_ADD(NAME, HIP_NAME)                                      \
  DECUDA_PASS_ON(NAME, HIP_NAME)                                               \
  __device__ inline float2 NAME(float2 *address, float2 value) {               \
    float *sums = reinterpret_cast<float *>(address);                          \
    return make_float2(HIP_NAME(sums, value.x), HIP_NAME(sums + 1, value.y));  \
  }                                                                            \
  __device__ inline float4 NAME(float4 *address, float4 value) {               \
    float *sums = reinterpret_cast<float *>(address);                          \
    return make_float4(HIP_NAME(sums, value.x), HIP_NAME(sums + 1, value.y),   \
                       HIP_NAME(sums + 2, value.z),                            \
                       HIP_NAME(sums + 3, value.w));                           \
  }

DECUDA_VECTOR_ADD(atomic_add, atomicAdd)
DECUDA_VECTOR_ADD(atomic_add_system, atomicAdd_system)

#undef DECUDA_VECTOR_ADD
#undef DECUDA_SIGNED_64_SCOPES
#undef DECUDA_SIGNED_64
#undef DECUDA_PASS_ON
#endif

} // namespace decuda
