// Recursion, up to a depth of DECUDA_RECURSION_LIMIT calls.
//
//   return n * decuda::recurse([&]() -> decltype(auto) { return f(n - 1); });
//
// SYCL 2020 has none, but the back ends of DPC++ have a stack. Its front end
// looks for cycles among the written calls, and a destructor's is not one.
#pragma once

#include "failed_call.h"
#include "work_item.h"

#include <sycl/ext/oneapi/work_group_static.hpp>

#include <new>

#ifndef DECUDA_RECURSION_LIMIT
#define DECUDA_RECURSION_LIMIT 128
#endif

namespace decuda {
namespace detail {

inline sycl::ext::oneapi::experimental::work_group_static<unsigned short[1024]>
    depths;

inline unsigned short &own_depth() {
  return depths[item().get_local_linear_id() % 1024];
}

// Above every limit. It stays, so that a failed recursion makes no more calls.
constexpr unsigned short overflowed = 0xffff;

template <class Call> struct call_at_exit {
  // Intel's CPU runtime would vectorize the recursion, and get it wrong.
  [[gnu::noinline, clang::optnone]] ~call_at_exit() { call(); }
  Call call;
};

template <class Call> void call_deeper(Call call) {
  ++own_depth();
  {
    const call_at_exit<Call> pending{call};
  }
  if (own_depth() != overflowed)
    --own_depth();
}

} // namespace detail

// Opens each kernel that may recurse.
inline void start_counting_depth() { detail::own_depth() = 0; }

template <class Call> auto recurse(Call call) -> decltype(call()) {
#ifdef __SYCL_DEVICE_ONLY__
  using result = decltype(call());
  if (detail::own_depth() >= DECUDA_RECURSION_LIMIT)
    return detail::failed_call<result>(
        std::exchange(detail::own_depth(), detail::overflowed) ==
                detail::overflowed
            ? nullptr
            : "the recursion is no deeper than DECUDA_RECURSION_LIMIT");
  if constexpr (std::is_void_v<result>) {
    detail::call_deeper([&] { call(); });
  } else {
    struct holder {
      result value;
    };
    union storage {
      storage() {}
      ~storage() { held.~holder(); }
      holder held;
    } made;
    detail::call_deeper([&] { ::new (&made.held) holder{call()}; });
    return static_cast<result &&>(made.held.value);
  }
#else
  return call();
#endif
}

} // namespace decuda
