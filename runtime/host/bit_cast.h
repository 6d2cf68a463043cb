// std::bit_cast for C++11, and for types whose copy constructor is not trivial.
#pragma once

#ifdef __HIP__
#pragma clang force_cuda_host_device begin
#endif

namespace decuda {
namespace detail {

template <class To, class From> To bit_cast(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes must agree");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

} // namespace detail
} // namespace decuda

#ifdef __HIP__
#pragma clang force_cuda_host_device end
#endif
