// cuda::memcpy_async. Each thread copies its part at once, so the barrier or
// the pipeline only has to order the threads.
#pragma once

#include "../groups/copy.cuh"

#include <stddef.h>

namespace cuda {

enum class async_contract_fulfillment { none, async };

template <size_t Alignment> struct aligned_size_t {
  static constexpr size_t align = Alignment;
  size_t value;

  __host__ __device__ explicit constexpr aligned_size_t(size_t value)
      : value(value) {}
  __host__ __device__ constexpr operator size_t() const { return value; }
};

namespace inner {

struct this_thread {
  __device__ unsigned thread_rank() const { return 0; }
  __device__ unsigned size() const { return 1; }
};

template <class T> struct alignment_of {
  enum { value = alignof(T) };
};
template <> struct alignment_of<void> {
  enum { value = 1 };
};

template <class To, class From, class Size>
struct async_word
    : decuda::inner::copy_word<(int(alignment_of<To>::value) <
                                        int(alignment_of<From>::value)
                                    ? int(alignment_of<To>::value)
                                    : int(alignment_of<From>::value))> {};
template <class To, class From, size_t Alignment>
struct async_word<To, From, aligned_size_t<Alignment>>
    : decuda::inner::copy_word<Alignment> {};

} // namespace inner

template <class Group, class To, class From, class Size, class Waiter>
__device__ async_contract_fulfillment memcpy_async(const Group &group, To *to,
                                                   const From *from, Size size,
                                                   Waiter &) {
  typedef typename inner::async_word<To, From, Size>::type Word;
  decuda::group_memcpy_async(group, (Word *)to, (const Word *)from,
                             size_t(size));
  return async_contract_fulfillment::none;
}

template <class To, class From, class Size, class Waiter>
__device__ async_contract_fulfillment memcpy_async(To *to, const From *from,
                                                   Size size, Waiter &waiter) {
  return cuda::memcpy_async(inner::this_thread(), to, from, size, waiter);
}

} // namespace cuda
