// For code in which idle work-items stay with the others up to a barrier or a
// sub-group operation, as SYCL demands and CUDA does not.
#pragma once

#include "warp_lanes.h"

namespace decuda {

inline bool any_in_block(bool condition) {
  return sycl::any_of_group(item().get_group(), condition);
}

inline bool any_in_warp(bool condition) {
  if constexpr (detail::warp_is_sub_group)
    return sycl::any_of_group(warp(), condition);
  else
    return detail::goes_on(active_mask(condition) != 0);
}

// The value, or for an idle work-item a zero of its type.
template <class Value, class... Parts>
auto when(bool active, Value value, Parts... parts) {
  return active ? value(parts...) : decltype(value(parts...))();
}

template <class T, class Value>
T assign_if(bool active, T &target, Value value) {
  if (active)
    target = value;
  return target;
}

namespace detail {

template <class Side> auto evaluate(bool active, Side side) {
  if constexpr (std::is_invocable_v<Side, bool>)
    return side(active);
  else
    return when(active, side);
}

} // namespace detail

// condition() ? first() : second(). Every work-item calls a side that takes a
// flag, and the flag says whether the side is that work-item's.
template <class Condition, class First, class Second>
auto either(bool active, Condition condition, First first, Second second) {
  const bool chosen = active && condition();
  const auto one = detail::evaluate(chosen, first);
  const auto other = detail::evaluate(active && !chosen, second);
  return chosen ? one : other;
}

} // namespace decuda
