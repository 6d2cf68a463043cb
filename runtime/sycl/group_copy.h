// A copy that the threads of a group share. Each thread copies its part at
// once, and waiting is the barrier that shows it the other parts.
#pragma once

#include <cstring>
#include <type_traits>

namespace decuda::groups {

template <class Group, class T>
void memcpy_async(const Group &group, T *to, const T *from, size_t bytes) {
  constexpr size_t unit =
      alignof(std::conditional_t<std::is_void_v<T>, char, T>);
  char *const target = reinterpret_cast<char *>(to);
  const char *const source = reinterpret_cast<const char *>(from);
  const size_t rank = group.thread_rank(), threads = group.size();
  const size_t whole = bytes / unit * unit;
  for (size_t i = rank * unit; i < whole; i += threads * unit)
    std::memcpy(target + i, source + i, unit);
  for (size_t i = whole + rank; i < bytes; i += threads)
    target[i] = source[i];
}

// Copies as many elements as both sides have.
template <class Group, class T>
void memcpy_async(const Group &group, T *to, size_t to_count, const T *from,
                  size_t from_count) {
  const size_t count = to_count < from_count ? to_count : from_count;
  groups::memcpy_async(group, to, from, count * sizeof(T));
}

template <class Group> void wait(const Group &group) { group.sync(); }

template <unsigned Pending, class Group> void wait_prior(const Group &group) {
  group.sync();
}

} // namespace decuda::groups
