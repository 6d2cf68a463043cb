// Atomic operations on a plain pointer to global or local memory. Each is
// relaxed, as CUDA's are, and returns the value that it replaced.
#pragma once

#include <sycl/sycl.hpp>

#include <stdint.h>
#include <type_traits>

namespace decuda {

template <sycl::memory_scope Scope = sycl::memory_scope::system, class T>
auto atomic_at(T *address) {
  using Value = std::remove_cv_t<T>;
  return sycl::atomic_ref<Value, sycl::memory_order::relaxed, Scope>(
      *const_cast<Value *>(address));
}

namespace detail {

// The pointer alone decides the type; the other arguments convert to it.
template <class T> using operand = std::common_type_t<T>;

// Replaces the value with `function` of it. sycl::atomic_ref has no types of 8
// or 16 bits, so those go through the word around them.
template <sycl::memory_scope Scope, class T, class Function>
T atomic_update(T *address, Function function) {
  using Word = std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>;
  using Bits =
      std::conditional_t<sizeof(T) == 1, uint8_t,
                         std::conditional_t<sizeof(T) == 2, uint16_t, Word>>;
  const unsigned offset = reinterpret_cast<uintptr_t>(address) % 4;
  const unsigned shift = sizeof(T) < 4 ? 8 * offset : 0;
  const auto word = atomic_at<Scope>(
      reinterpret_cast<Word *>(reinterpret_cast<char *>(address) - shift / 8));
  const Word others = ~(Word(Bits(~0ull)) << shift);
  for (Word seen = word.load();;) {
    const T before = sycl::bit_cast<T>(Bits(seen >> shift));
    const Word after = sycl::bit_cast<Bits>(T(function(before)));
    if (word.compare_exchange_weak(seen, (seen & others) | after << shift))
      return before;
  }
}

} // namespace detail

template <sycl::memory_scope Scope = sycl::memory_scope::device, class T>
T atomic_add(T *address, detail::operand<T> value) {
  if constexpr (std::is_arithmetic_v<T> && sizeof(T) >= 4) {
    return atomic_at<Scope>(address).fetch_add(value);
  } else if constexpr (sizeof(T) <= 4) { // A small number, or a pair of them.
    return detail::atomic_update<Scope>(
        address, [=](T before) { return before + value; });
  } else { // A vector of floats, each of which is atomic on its own.
    static_assert(std::is_same_v<decltype(value.x), float>);
    float *const sums = reinterpret_cast<float *>(address);
    float *const terms = reinterpret_cast<float *>(&value);
    for (unsigned i = 0; i < sizeof(T) / sizeof(float); ++i)
      terms[i] = atomic_at<Scope>(sums + i).fetch_add(terms[i]);
    return value;
  }
}

#define DECUDA_ATOMIC(NAME, METHOD)                                            \
  template <sycl::memory_scope Scope = sycl::memory_scope::device, class T>    \
  T NAME(T *address, detail::operand<T> value) {                               \
    return atomic_at<Scope>(address).METHOD(value);                            \
  }

DECUDA_ATOMIC(atomic_sub, fetch_sub)
DECUDA_ATOMIC(atomic_min, fetch_min)
DECUDA_ATOMIC(atomic_max, fetch_max)
DECUDA_ATOMIC(atomic_and, fetch_and)
DECUDA_ATOMIC(atomic_or, fetch_or)
DECUDA_ATOMIC(atomic_xor, fetch_xor)
DECUDA_ATOMIC(atomic_exchange, exchange)

#undef DECUDA_ATOMIC

template <sycl::memory_scope Scope = sycl::memory_scope::device, class T>
T atomic_cas(T *address, detail::operand<T> expected,
             detail::operand<T> desired) {
  if constexpr (sizeof(T) == 2) {
    return detail::atomic_update<Scope>(address, [=](T before) {
      return before == expected ? desired : before;
    });
  } else {
    atomic_at<Scope>(address).compare_exchange_strong(expected, desired);
    return expected;
  }
}

// Counts from 0 up to `last`, and starts again.
template <sycl::memory_scope Scope = sycl::memory_scope::device>
unsigned atomic_inc(unsigned *address, unsigned last) {
  if (last == ~0u)
    return atomic_at<Scope>(address).fetch_add(1);
  return detail::atomic_update<Scope>(address, [=](unsigned before) {
    return before >= last ? 0 : before + 1;
  });
}

// Counts from `last` down to 0, and starts again.
template <sycl::memory_scope Scope = sycl::memory_scope::device>
unsigned atomic_dec(unsigned *address, unsigned last) {
  return detail::atomic_update<Scope>(address, [=](unsigned before) {
    return before == 0 || before > last ? last : before - 1;
  });
}

} // namespace decuda
