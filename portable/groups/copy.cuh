// A copy that the threads of a cooperative group share. Each thread copies its
// part at once, and waiting is the barrier that shows it the other parts.
#pragma once

#include <stddef.h>

namespace decuda {
namespace inner {

// The word in which memory of this alignment is copied.
template <size_t Alignment> struct copy_word {
  typedef unsigned type;
};
template <> struct copy_word<2> {
  typedef unsigned short type;
};
template <> struct copy_word<1> {
  typedef unsigned char type;
};

template <class T> struct copy_word_of : copy_word<alignof(T)> {};
template <> struct copy_word_of<void> : copy_word<1> {};

} // namespace inner

template <class Group, class T, class Size>
__device__ void group_memcpy_async(const Group &group, T *to, const T *from,
                                   const Size &size) {
  typedef typename inner::copy_word_of<T>::type Word;
  const size_t bytes = size, words = bytes / sizeof(Word);
  const size_t rank = group.thread_rank(), threads = group.size();
  for (size_t i = rank; i < words; i += threads)
    ((Word *)to)[i] = ((const Word *)from)[i];
  for (size_t i = words * sizeof(Word) + rank; i < bytes; i += threads)
    ((char *)to)[i] = ((const char *)from)[i];
}

// Copies as many elements as both sides have.
template <class Group, class T, class ToCount, class FromCount>
__device__ void group_memcpy_async(const Group &group, T *to,
                                   const ToCount &to_count, const T *from,
                                   const FromCount &from_count) {
  const size_t room = to_count, count = from_count;
  group_memcpy_async(group, to, from,
                     (room < count ? room : count) * sizeof(T));
}

template <class Group> __device__ void group_wait(const Group &group) {
  group.sync();
}

template <unsigned Pending, class Group>
__device__ void group_wait_prior(const Group &group) {
  group.sync();
}

} // namespace decuda
