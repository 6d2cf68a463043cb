// Reductions and scans over a tile or a coalesced group.
#pragma once

#include "group_tile.h"

namespace decuda {
namespace groups {

class coalesced_group;

// Unlike their namesakes in std, less and greater return an operand.
#define DECUDA_OPERATOR(NAME, RESULT)                                          \
  template <class T> struct NAME {                                             \
    T operator()(T a, T b) const { return RESULT; }                            \
  };

DECUDA_OPERATOR(plus, a + b)
DECUDA_OPERATOR(less, b < a ? b : a)
DECUDA_OPERATOR(greater, a < b ? b : a)
DECUDA_OPERATOR(bit_and, (a & b))
DECUDA_OPERATOR(bit_or, a | b)
DECUDA_OPERATOR(bit_xor, a ^ b)

#undef DECUDA_OPERATOR

} // namespace groups

namespace detail {

// The operator of SYCL's group algorithms that does the same, if there is one.
template <class Op> struct sycl_operator {
  using type = void;
};
template <class T> struct sycl_operator<groups::plus<T>> {
  using type = sycl::plus<T>;
};
template <class T> struct sycl_operator<groups::less<T>> {
  using type = sycl::minimum<T>;
};
template <class T> struct sycl_operator<groups::greater<T>> {
  using type = sycl::maximum<T>;
};

template <class Op>
using sycl_operator_t = typename sycl_operator<std::decay_t<Op>>::type;

template <class Group, class T, class Op>
constexpr bool is_sub_group_algorithm =
    warp_is_sub_group &&
    std::is_base_of_v<groups::thread_block_tile<32>, Group> &&
    std::is_arithmetic_v<T> && !std::is_same_v<T, bool> &&
    !std::is_void_v<sycl_operator_t<Op>>;

template <class T, class Op>
using combined = std::decay_t<std::invoke_result_t<Op &, T &, T &>>;

// All lanes of a sub-group take as many steps, whatever their groups' sizes.
template <class Group> constexpr unsigned largest_size(const Group *) {
  return 32;
}
template <unsigned Size, class Parent>
constexpr unsigned
largest_size(const groups::thread_block_tile<Size, Parent> *) {
  return Size;
}

} // namespace detail

namespace groups {

template <class Group, class T, class Op = plus<T>>
auto inclusive_scan(const Group &group, T value, Op &&op = Op()) {
  using Result = detail::combined<T, Op>;
  Result result = value;
  if constexpr (detail::is_sub_group_algorithm<Group, Result, Op>) {
    return sycl::inclusive_scan_over_group(warp(), result,
                                           detail::sycl_operator_t<Op>());
  } else {
    for (unsigned delta = 1; delta < detail::largest_size(&group); delta *= 2) {
      Result below = group.shfl_up(result, delta);
      if (group.thread_rank() >= delta)
        result = op(below, result);
    }
    return result;
  }
}

// As in CUDA, the first thread gets a zero, whatever the operation.
template <class Group, class T, class Op = plus<T>>
auto exclusive_scan(const Group &group, T value, Op &&op = Op()) {
  const auto before =
      group.shfl_up(groups::inclusive_scan(group, value, op), 1);
  return group.thread_rank() == 0 ? detail::combined<T, Op>() : before;
}

// Every thread gets the result.
template <class Group, class T, class Op>
auto reduce(const Group &group, T value, Op &&op) {
  using Result = detail::combined<T, Op>;
  if constexpr (detail::is_sub_group_algorithm<Group, Result, Op>) {
    return sycl::reduce_over_group(warp(), Result(value),
                                   detail::sycl_operator_t<Op>());
  } else if constexpr (std::is_same_v<Group, coalesced_group>) {
    return group.shfl(groups::inclusive_scan(group, value, op),
                      group.size() - 1);
  } else {
    Result result = value;
    for (unsigned bit = Group::size() / 2; bit > 0; bit /= 2) {
      Result other = group.shfl_xor(result, bit);
      result = op(result, other);
    }
    return result;
  }
}

} // namespace groups
} // namespace decuda
