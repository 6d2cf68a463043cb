// Thrust's function objects, tuples and placeholders.
#pragma once

#include "../libcu/functional.cuh"
#include "../libcu/tuple.cuh"

namespace thrust {

using ::cuda::maximum;
using ::cuda::minimum;
using ::cuda::std::bit_and;
using ::cuda::std::bit_or;
using ::cuda::std::bit_xor;
using ::cuda::std::divides;
using ::cuda::std::equal_to;
using ::cuda::std::get;
using ::cuda::std::greater;
using ::cuda::std::greater_equal;
using ::cuda::std::less;
using ::cuda::std::less_equal;
using ::cuda::std::logical_and;
using ::cuda::std::logical_not;
using ::cuda::std::logical_or;
using ::cuda::std::make_pair;
using ::cuda::std::make_tuple;
using ::cuda::std::max;
using ::cuda::std::min;
using ::cuda::std::minus;
using ::cuda::std::modulus;
using ::cuda::std::multiplies;
using ::cuda::std::negate;
using ::cuda::std::not_equal_to;
using ::cuda::std::not_fn;
using ::cuda::std::pair;
using ::cuda::std::plus;
using ::cuda::std::swap;
using ::cuda::std::tie;
using ::cuda::std::tuple;
using ::std::tuple_element;
using ::std::tuple_size;

template <class Argument, class Result> struct unary_function {
  typedef Argument argument_type;
  typedef Result result_type;
};

template <class First, class Second, class Result> struct binary_function {
  typedef First first_argument_type;
  typedef Second second_argument_type;
  typedef Result result_type;
};

template <class T = void> struct identity {
  __host__ __device__ T operator()(const T &value) const { return value; }
};
template <> struct identity<void> : ::cuda::std::identity {};

template <class T> struct square {
  __host__ __device__ T operator()(const T &value) const {
    return value * value;
  }
};

template <class A, class B> struct project1st {
  __host__ __device__ A operator()(const A &a, const B &) const { return a; }
};

template <class A, class B> struct project2nd {
  __host__ __device__ B operator()(const A &, const B &b) const { return b; }
};

template <class Predicate>
__host__ __device__ ::cuda::std::negation_of<Predicate> not1(Predicate holds) {
  return {holds};
}

template <class Predicate>
__host__ __device__ ::cuda::std::negation_of<Predicate> not2(Predicate holds) {
  return {holds};
}

// Calls a function with the parts of a tuple.
template <class Function> struct zip_function {
  Function function;

  __host__ __device__ zip_function(Function function) : function(function) {}

  template <class Tuple, size_t... Indices>
  static __host__ __device__ auto call(Function function, Tuple &all,
                                       ::cuda::inner::indices<Indices...>)
      -> decltype(function(thrust::get<Indices>(all)...)) {
    return function(thrust::get<Indices>(all)...);
  }

  template <class... Types,
            class Indices =
                typename ::cuda::inner::indices_below<sizeof...(Types)>::type>
  __host__ __device__ auto operator()(tuple<Types...> all) const
      -> decltype(call(std::declval<Function>(), all, Indices())) {
    return call(function, all, Indices());
  }
};

template <class Function>
__host__ __device__ zip_function<Function>
make_zip_function(Function function) {
  return function;
}

// `2 * _1 + _2` is a tree of expressions, which is called with the arguments.
namespace inner {

template <class Node> struct expression {
  Node node;

  template <class... Arguments>
  __host__ __device__ auto operator()(Arguments &&...arguments) const ->
      typename std::decay<
          decltype(std::declval<const Node &>()(arguments...))>::type {
    return node(arguments...);
  }
};

template <int Index> struct argument_node {
  template <class First, class... Rest>
  __host__ __device__ auto operator()(First &, Rest &...rest) const
      -> decltype(argument_node<Index - 1>()(rest...)) {
    return argument_node<Index - 1>()(rest...);
  }
};

template <> struct argument_node<0> {
  template <class First, class... Rest>
  __host__ __device__ First &operator()(First &first, Rest &...) const {
    return first;
  }
};

template <class T> struct constant_node {
  T value;

  template <class... Arguments>
  __host__ __device__ T operator()(Arguments &...) const {
    return value;
  }
};

#define DECUDA_UNARY_NODE(NAME, OPERATOR)                                      \
  template <class A> struct NAME {                                             \
    A a;                                                                       \
    template <class... Arguments>                                              \
    __host__ __device__ auto operator()(Arguments &...all) const               \
        -> decltype(OPERATOR std::declval<const A &>()(all...)) {              \
      return OPERATOR a(all...);                                               \
    }                                                                          \
  };                                                                           \
  template <class A>                                                           \
  __host__ __device__ expression<NAME<A>> operator OPERATOR(expression<A> a) { \
    return {{a.node}};                                                         \
  }

#define DECUDA_BINARY_NODE(NAME, OPERATOR)                                     \
  template <class A, class B> struct NAME {                                    \
    A a;                                                                       \
    B b;                                                                       \
    template <class... Arguments>                                              \
    __host__ __device__ auto operator()(Arguments &...all) const               \
        -> decltype(std::declval<const A &>()(all...)                          \
                        OPERATOR std::declval<const B &>()(all...)) {          \
      return a(all...) OPERATOR b(all...);                                     \
    }                                                                          \
  };                                                                           \
  template <class A, class B>                                                  \
  __host__ __device__ expression<NAME<A, B>> operator OPERATOR(                \
      expression<A> a, expression<B> b) {                                      \
    return {{a.node, b.node}};                                                 \
  }                                                                            \
  template <class A, class T>                                                  \
  __host__ __device__ expression<NAME<A, constant_node<T>>> operator OPERATOR( \
      expression<A> a, T b) {                                                  \
    return {{a.node, {b}}};                                                    \
  }                                                                            \
  template <class T, class B>                                                  \
  __host__ __device__ expression<NAME<constant_node<T>, B>> operator OPERATOR( \
      T a, expression<B> b) {                                                  \
    return {{{a}, b.node}};                                                    \
  }

DECUDA_UNARY_NODE(negate_node, -)
DECUDA_UNARY_NODE(not_node, !)
DECUDA_UNARY_NODE(complement_node, ~)
DECUDA_BINARY_NODE(add_node, +)
DECUDA_BINARY_NODE(subtract_node, -)
DECUDA_BINARY_NODE(multiply_node, *)
DECUDA_BINARY_NODE(divide_node, /)
DECUDA_BINARY_NODE(remainder_node, %)
DECUDA_BINARY_NODE(bit_and_node, &)
DECUDA_BINARY_NODE(bit_or_node, |)
DECUDA_BINARY_NODE(bit_xor_node, ^)
DECUDA_BINARY_NODE(shift_left_node, <<)
DECUDA_BINARY_NODE(shift_right_node, >>)
DECUDA_BINARY_NODE(equal_node, ==)
DECUDA_BINARY_NODE(unequal_node, !=)
DECUDA_BINARY_NODE(less_node, <)
DECUDA_BINARY_NODE(greater_node, >)
DECUDA_BINARY_NODE(at_most_node, <=)
DECUDA_BINARY_NODE(at_least_node, >=)
DECUDA_BINARY_NODE(and_node, &&)
DECUDA_BINARY_NODE(or_node, ||)
DECUDA_BINARY_NODE(add_to_node, +=)
DECUDA_BINARY_NODE(subtract_from_node, -=)
DECUDA_BINARY_NODE(multiply_by_node, *=)
DECUDA_BINARY_NODE(divide_by_node, /=)
#undef DECUDA_UNARY_NODE
#undef DECUDA_BINARY_NODE

} // namespace inner

namespace placeholders {

constexpr inner::expression<inner::argument_node<0>> _1 = {};
constexpr inner::expression<inner::argument_node<1>> _2 = {};
constexpr inner::expression<inner::argument_node<2>> _3 = {};

} // namespace placeholders
} // namespace thrust
