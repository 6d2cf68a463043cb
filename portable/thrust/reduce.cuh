// The algorithms that give one value, or one place, for a range.
#pragma once

#include "../parallel/reduce.cuh"
#include "elements.cuh"

namespace thrust {
namespace inner {

template <class T, class In, class Function> struct transformed_values {
  In in;
  Function function;

  __host__ __device__ T operator()(ptrdiff_t i) {
    auto &&element = inner::at(in, i);
    return function(element);
  }
};

template <class T, class A, class B, class Function> struct combined_values {
  A a;
  B b;
  Function function;

  __host__ __device__ T operator()(ptrdiff_t i) {
    value_of<A> first = inner::at(a, i);
    value_of<B> second = inner::at(b, i);
    return function(first, second);
  }
};

// Of two indices, the one with the better element. Of equals it is the lower.
template <class In, class Less> struct better_index {
  In in;
  Less less;
  bool wants_largest;

  __host__ __device__ ptrdiff_t operator()(ptrdiff_t a, ptrdiff_t b) {
    const ptrdiff_t low = a < b ? a : b, high = a < b ? b : a;
    value_of<In> early = inner::at(in, low), late = inner::at(in, high);
    return (wants_largest ? less(early, late) : less(late, early)) ? high : low;
  }
};

template <class S, class In, class Less>
__host__ __device__ In extreme(policy<S> where, In first, In last, Less less,
                               bool wants_largest) {
  const values<counting_iterator<ptrdiff_t>> indices = {
      counting_iterator<ptrdiff_t>(0)};
  return first +
         parallel::reduce(where, last - first, indices, ptrdiff_t(0),
                          better_index<In, Less>{first, less, wants_largest});
}

} // namespace inner

template <class S, class In, class T = inner::value_of<In>, class Op = plus<T>>
__host__ __device__ T reduce(inner::policy<S> where, In first, In last,
                             T initial = T(), Op op = Op()) {
  return inner::parallel::reduce(where, last - first, inner::values<In>{first},
                                 initial, op);
}
DECUDA_WITHOUT_POLICY(reduce)

template <class S, class In, class Function, class T, class Op>
__host__ __device__ T transform_reduce(inner::policy<S> where, In first,
                                       In last, Function function, T initial,
                                       Op op) {
  return inner::parallel::reduce(
      where, last - first,
      inner::transformed_values<T, In, Function>{first, function}, initial, op);
}
DECUDA_WITHOUT_POLICY(transform_reduce)

template <class S, class A, class B, class T, class Add = plus<T>,
          class Multiply = multiplies<T>>
__host__ __device__ T inner_product(inner::policy<S> where, A first, A last,
                                    B second, T initial, Add add = Add(),
                                    Multiply multiply = Multiply()) {
  return inner::parallel::reduce(
      where, last - first,
      inner::combined_values<T, A, B, Multiply>{first, second, multiply},
      initial, add);
}
DECUDA_WITHOUT_POLICY(inner_product)

template <class S, class In, class Predicate>
__host__ __device__ ptrdiff_t count_if(inner::policy<S> where, In first,
                                       In last, Predicate predicate) {
  return inner::parallel::reduce(where, last - first,
                                 inner::test(first, predicate), ptrdiff_t(0),
                                 plus<ptrdiff_t>());
}
DECUDA_WITHOUT_POLICY(count_if)

template <class S, class In, class T>
__host__ __device__ ptrdiff_t count(inner::policy<S> where, In first, In last,
                                    T sought) {
  return thrust::count_if(where, first, last, inner::equals<T>{sought});
}
DECUDA_WITHOUT_POLICY(count)

template <class S, class In, class Less = less<>>
__host__ __device__ In min_element(inner::policy<S> where, In first, In last,
                                   Less less = Less()) {
  return inner::extreme(where, first, last, less, false);
}
DECUDA_WITHOUT_POLICY(min_element)

template <class S, class In, class Less = less<>>
__host__ __device__ In max_element(inner::policy<S> where, In first, In last,
                                   Less less = Less()) {
  return inner::extreme(where, first, last, less, true);
}
DECUDA_WITHOUT_POLICY(max_element)

template <class S, class In, class Less = less<>>
__host__ __device__ pair<In, In>
minmax_element(inner::policy<S> where, In first, In last, Less less = Less()) {
  return pair<In, In>(inner::extreme(where, first, last, less, false),
                      inner::extreme(where, first, last, less, true));
}
DECUDA_WITHOUT_POLICY(minmax_element)

template <class S, class In, class Predicate>
__host__ __device__ In find_if(inner::policy<S> where, In first, In last,
                               Predicate predicate) {
  return first + inner::parallel::find(where, last - first,
                                       inner::test(first, predicate));
}
DECUDA_WITHOUT_POLICY(find_if)

template <class S, class In, class Predicate>
__host__ __device__ In find_if_not(inner::policy<S> where, In first, In last,
                                   Predicate predicate) {
  return first + inner::parallel::find(where, last - first,
                                       inner::test(first, predicate, false));
}
DECUDA_WITHOUT_POLICY(find_if_not)

template <class S, class In, class T>
__host__ __device__ In find(inner::policy<S> where, In first, In last,
                            T sought) {
  return thrust::find_if(where, first, last, inner::equals<T>{sought});
}
DECUDA_WITHOUT_POLICY(find)

template <class S, class In, class Predicate>
__host__ __device__ bool all_of(inner::policy<S> where, In first, In last,
                                Predicate predicate) {
  return thrust::find_if_not(where, first, last, predicate) == last;
}
DECUDA_WITHOUT_POLICY(all_of)

template <class S, class In, class Predicate>
__host__ __device__ bool none_of(inner::policy<S> where, In first, In last,
                                 Predicate predicate) {
  return thrust::find_if(where, first, last, predicate) == last;
}
DECUDA_WITHOUT_POLICY(none_of)

template <class S, class In, class Predicate>
__host__ __device__ bool any_of(inner::policy<S> where, In first, In last,
                                Predicate predicate) {
  return !thrust::none_of(where, first, last, predicate);
}
DECUDA_WITHOUT_POLICY(any_of)

template <class S, class In, class Predicate>
__host__ __device__ In partition_point(inner::policy<S> where, In first,
                                       In last, Predicate predicate) {
  return thrust::find_if_not(where, first, last, predicate);
}
DECUDA_WITHOUT_POLICY(partition_point)

template <class S, class In, class Predicate>
__host__ __device__ bool is_partitioned(inner::policy<S> where, In first,
                                        In last, Predicate predicate) {
  return thrust::none_of(where,
                         thrust::find_if_not(where, first, last, predicate),
                         last, predicate);
}
DECUDA_WITHOUT_POLICY(is_partitioned)

template <class S, class A, class B, class Equal = equal_to<>>
__host__ __device__ pair<A, B> mismatch(inner::policy<S> where, A first, A last,
                                        B second, Equal equal = Equal()) {
  typedef ::cuda::std::negation_of<Equal> Differ;
  const ptrdiff_t place = inner::parallel::find(
      where, last - first,
      inner::combined_values<bool, A, B, Differ>{first, second, {equal}});
  return pair<A, B>(first + place, second + place);
}
DECUDA_WITHOUT_POLICY(mismatch)

template <class S, class A, class B, class Equal = equal_to<>>
__host__ __device__ bool equal(inner::policy<S> where, A first, A last,
                               B second, Equal equal = Equal()) {
  return thrust::mismatch(where, first, last, second, equal).first == last;
}
DECUDA_WITHOUT_POLICY(equal)

template <class S, class In, class Less = less<>>
__host__ __device__ In is_sorted_until(inner::policy<S> where, In first,
                                       In last, Less less = Less()) {
  if (first == last)
    return last;
  return first + 1 +
         inner::parallel::find(where, last - first - 1,
                               inner::combined_values<bool, In, In, Less>{
                                   first + 1, first, less});
}
DECUDA_WITHOUT_POLICY(is_sorted_until)

template <class S, class In, class Less = less<>>
__host__ __device__ bool is_sorted(inner::policy<S> where, In first, In last,
                                   Less less = Less()) {
  return thrust::is_sorted_until(where, first, last, less) == last;
}
DECUDA_WITHOUT_POLICY(is_sorted)

} // namespace thrust
