// A copy that the threads of a cooperative group share.
//
// AMD GPUs have no asynchronous copy to shared memory. Each thread copies its
// part at once, and waiting is the barrier that shows it the other parts.
#pragma once

#include "warp_lanes.h"

#ifdef DECUDA_HAS_WARP_FUNCTIONS

namespace decuda {
namespace detail {

template <class T>
struct copy_unit : std::integral_constant<size_t, alignof(T)> {};
template <> struct copy_unit<void> : std::integral_constant<size_t, 1> {};

} // namespace detail

template <class Group, class T>
__device__ inline void memcpy_async(const Group &group, T *to, const T *from,
                                    size_t bytes) {
  constexpr size_t unit = detail::copy_unit<T>::value;
  char *const target = reinterpret_cast<char *>(to);
  const char *const source = reinterpret_cast<const char *>(from);
  const size_t rank = group.thread_rank(), threads = group.size();
  const size_t whole = bytes / unit * unit;
  for (size_t i = rank * unit; i < whole; i += threads * unit)
    __builtin_memcpy(__builtin_assume_aligned(target + i, unit),
                     __builtin_assume_aligned(source + i, unit), unit);
  for (size_t i = whole + rank; i < bytes; i += threads)
    target[i] = source[i];
}

// Copies as many elements as both sides have.
template <class Group, class T>
__device__ inline void memcpy_async(const Group &group, T *to, size_t to_count,
                                    const T *from, size_t from_count) {
  const size_t count = to_count < from_count ? to_count : from_count;
  decuda::memcpy_async(group, to, from, count * sizeof(T));
}

template <class Group> __device__ inline void wait(const Group &group) {
  group.sync();
}

template <unsigned Pending, class Group>
__device__ inline void wait_prior(const Group &group) {
  group.sync();
}

} // namespace decuda

#endif
