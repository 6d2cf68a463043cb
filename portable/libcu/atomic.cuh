// libcu++'s atomics, for values of 32 and 64 bits.
//
// The operations themselves are relaxed. Any other order has a fence on each
// side of them.
#pragma once

#include "functional.cuh"
#include "types.cuh"

#include <string.h>

namespace cuda {

enum thread_scope {
  thread_scope_system = 0,
  thread_scope_device = 1,
  thread_scope_block = 2,
  thread_scope_thread = 10
};

namespace std {

enum memory_order {
  memory_order_relaxed,
  memory_order_consume,
  memory_order_acquire,
  memory_order_release,
  memory_order_acq_rel,
  memory_order_seq_cst
};

} // namespace std

using std::memory_order;
using std::memory_order_acq_rel;
using std::memory_order_acquire;
using std::memory_order_consume;
using std::memory_order_relaxed;
using std::memory_order_release;
using std::memory_order_seq_cst;

__host__ __device__ inline void
atomic_thread_fence(memory_order order,
                    thread_scope scope = thread_scope_system) {
  if (order == memory_order_relaxed)
    return;
#ifdef __CUDA_ARCH__
  if (scope == thread_scope_system)
    __threadfence_system();
  else
    __threadfence();
#else
  __sync_synchronize();
#endif
}

namespace inner {

template <class To, class From> __host__ __device__ To same_bits(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

template <thread_scope Scope, class Word>
__host__ __device__ Word swap_if_equal(Word *at, Word expected, Word desired) {
#ifdef __CUDA_ARCH__
  return Scope == thread_scope_system ? atomicCAS_system(at, expected, desired)
                                      : atomicCAS(at, expected, desired);
#else
  return __sync_val_compare_and_swap(at, expected, desired);
#endif
}

template <thread_scope Scope, class Word>
__host__ __device__ Word add_to(Word *at, Word more) {
#ifdef __CUDA_ARCH__
  return Scope == thread_scope_system ? atomicAdd_system(at, more)
                                      : atomicAdd(at, more);
#else
  return __sync_fetch_and_add(at, more);
#endif
}

struct second_operand {
  template <class T> __host__ __device__ T operator()(T, T second) const {
    return second;
  }
};

// Holder is the value itself, or a pointer to it.
template <class T, thread_scope Scope, class Holder> class atomic_cell {
  static_assert((sizeof(T) == 4 || sizeof(T) == 8) &&
                    !std::is_pointer<T>::value,
                "only a number of 32 or 64 bits is atomic");
  typedef std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long> Word;

public:
  atomic_cell() = default;
  __host__ __device__ constexpr atomic_cell(Holder held) : held(held) {}

  __host__ __device__ T load(memory_order order = memory_order_seq_cst) const {
    atomic_thread_fence(order, Scope);
    const Word seen = inner::add_to<Scope>(word(), Word(0));
    atomic_thread_fence(order, Scope);
    return same_bits<T>(seen);
  }
  __host__ __device__ operator T() const { return load(); }

  __host__ __device__ bool
  compare_exchange_strong(T &expected, T desired,
                          memory_order order = memory_order_seq_cst,
                          memory_order = memory_order_seq_cst) const {
    const Word wanted = same_bits<Word>(expected);
    atomic_thread_fence(order, Scope);
    const Word seen =
        inner::swap_if_equal<Scope>(word(), wanted, same_bits<Word>(desired));
    atomic_thread_fence(order, Scope);
    expected = same_bits<T>(seen);
    return seen == wanted;
  }
  __host__ __device__ bool
  compare_exchange_weak(T &expected, T desired,
                        memory_order order = memory_order_seq_cst,
                        memory_order = memory_order_seq_cst) const {
    return compare_exchange_strong(expected, desired, order);
  }

#define DECUDA_FETCH(NAME, RESULT)                                             \
  __host__ __device__ T NAME(T operand, memory_order order =                   \
                                            memory_order_seq_cst) const {      \
    return RESULT;                                                             \
  }

  DECUDA_FETCH(fetch_add,
               add(operand, order, typename std::is_integral<T>::type()))
  DECUDA_FETCH(fetch_sub, fetch_add(T(0) - operand, order))
  DECUDA_FETCH(fetch_and, update(std::bit_and<T>(), operand, order))
  DECUDA_FETCH(fetch_or, update(std::bit_or<T>(), operand, order))
  DECUDA_FETCH(fetch_xor, update(std::bit_xor<T>(), operand, order))
  DECUDA_FETCH(fetch_min, update(minimum<T>(), operand, order))
  DECUDA_FETCH(fetch_max, update(maximum<T>(), operand, order))
  DECUDA_FETCH(exchange, update(second_operand(), operand, order))
#undef DECUDA_FETCH

  __host__ __device__ void
  store(T value, memory_order order = memory_order_seq_cst) const {
    exchange(value, order);
  }

  __host__ __device__ T operator++(int) const { return fetch_add(1); }
  __host__ __device__ T operator--(int) const { return fetch_sub(1); }
  __host__ __device__ T operator++() const { return fetch_add(1) + 1; }
  __host__ __device__ T operator--() const { return fetch_sub(1) - 1; }
  __host__ __device__ T operator+=(T b) const { return fetch_add(b) + b; }
  __host__ __device__ T operator-=(T b) const { return fetch_sub(b) - b; }
  __host__ __device__ T operator&=(T b) const { return fetch_and(b) & b; }
  __host__ __device__ T operator|=(T b) const { return fetch_or(b) | b; }
  __host__ __device__ T operator^=(T b) const { return fetch_xor(b) ^ b; }

private:
  static __host__ __device__ T *address_of(T &own) { return &own; }
  static __host__ __device__ T *address_of(T *other) { return other; }
  __host__ __device__ Word *word() const { return (Word *)address_of(held); }

  template <class Op>
  __host__ __device__ T update(Op op, T operand, memory_order order) const {
    T seen = same_bits<T>(*(volatile Word *)word());
    while (!compare_exchange_strong(seen, op(seen, operand), order))
      ;
    return seen;
  }

  __host__ __device__ T add(T more, memory_order order, std::false_type) const {
    return update(std::plus<T>(), more, order);
  }
  __host__ __device__ T add(T more, memory_order order, std::true_type) const {
    atomic_thread_fence(order, Scope);
    const Word before = inner::add_to<Scope>(word(), Word(more));
    atomic_thread_fence(order, Scope);
    return T(before);
  }

  mutable Holder held;
};

} // namespace inner

template <class T, thread_scope Scope = thread_scope_system>
struct atomic : inner::atomic_cell<T, Scope, T> {
  atomic() = default;
  __host__ __device__ constexpr atomic(T value) : atomic::atomic_cell(value) {}
  __host__ __device__ T operator=(T value) {
    this->store(value);
    return value;
  }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : inner::atomic_cell<T, Scope, T *> {
  __host__ __device__ explicit atomic_ref(T &value)
      : atomic_ref::atomic_cell(&value) {}
  __host__ __device__ T operator=(T value) const {
    this->store(value);
    return value;
  }
};

namespace std {

template <class T> using atomic = cuda::atomic<T>;
template <class T> using atomic_ref = cuda::atomic_ref<T>;
using cuda::atomic_thread_fence;

} // namespace std
} // namespace cuda
