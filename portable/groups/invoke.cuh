// Calls a function in one thread of a cooperative group.
#pragma once

#include <type_traits>

namespace decuda {

template <class Group, class Function, class... Arguments>
__device__ void group_invoke_one(const Group &group, Function &&function,
                                 Arguments &&...arguments) {
  if (group.thread_rank() == 0)
    function(static_cast<Arguments &&>(arguments)...);
}

// Every thread gets the result.
template <class Group, class Function, class... Arguments>
__device__ auto group_invoke_one_broadcast(const Group &group,
                                           Function &&function,
                                           Arguments &&...arguments) ->
    typename std::decay<
        decltype(function(static_cast<Arguments &&>(arguments)...))>::type {
  typename std::decay<decltype(function(
      static_cast<Arguments &&>(arguments)...))>::type result = {};
  if (group.thread_rank() == 0)
    result = function(static_cast<Arguments &&>(arguments)...);
  return group.shfl(result, 0);
}

} // namespace decuda
