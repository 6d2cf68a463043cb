// The algorithms on sorted ranges: searches, merges and set operations.
#pragma once

#include "../parallel/merge.cuh"
#include "select.cuh"

namespace thrust {
namespace inner {

template <class In, class T, class Less>
__host__ __device__ ptrdiff_t lower_place(const In &first, ptrdiff_t count,
                                          T &sought, Less &less) {
  ptrdiff_t low = 0;
  while (low < count) {
    const ptrdiff_t middle = low + (count - low) / 2;
    value_of<In> element = inner::at(first, middle);
    if (less(element, sought))
      low = middle + 1;
    else
      count = middle;
  }
  return low;
}

template <class In, class T, class Less>
__host__ __device__ ptrdiff_t upper_place(const In &first, ptrdiff_t count,
                                          T &sought, Less &less) {
  ptrdiff_t low = 0;
  while (low < count) {
    const ptrdiff_t middle = low + (count - low) / 2;
    value_of<In> element = inner::at(first, middle);
    if (less(sought, element))
      count = middle;
    else
      low = middle + 1;
  }
  return low;
}

template <class In, class T, class Less>
__host__ __device__ bool is_among(const In &first, ptrdiff_t count, T &sought,
                                  Less &less) {
  const ptrdiff_t place = inner::lower_place(first, count, sought, less);
  if (place == count)
    return false;
  value_of<In> element = inner::at(first, place);
  return !less(sought, element);
}

template <class A, class B, class Out, class Less> struct merge_inputs {
  A a;
  B b;
  Out out;
  Less less;
  ptrdiff_t first, second;

  __host__ __device__ bool goes_before(ptrdiff_t of_b, ptrdiff_t of_a) {
    value_of<B> later = inner::at(b, of_b);
    value_of<A> earlier = inner::at(a, of_a);
    return less(later, earlier);
  }
  __host__ __device__ void take(ptrdiff_t place, bool is_second, ptrdiff_t i) {
    if (is_second)
      inner::at(out, place) = inner::value(b, i);
    else
      inner::at(out, place) = inner::value(a, i);
  }
};

// Of k equal elements in one range, the first m are matched if the other range
// has m of them. A set operation keeps or drops each of these kinds.
enum { matched_first = 1, unmatched_first = 2, unmatched_second = 4 };

// Notes where each element of the merged ranges comes from. The second range's
// indices follow the first's.
template <class Inputs> struct merge_order {
  Inputs ranges;
  ptrdiff_t first, second;
  ptrdiff_t *indices;

  __host__ __device__ bool goes_before(ptrdiff_t of_b, ptrdiff_t of_a) {
    return ranges.goes_before(of_b, of_a);
  }
  __host__ __device__ void take(ptrdiff_t place, bool is_second, ptrdiff_t i) {
    indices[place] = is_second ? first + i : i;
  }
};

template <class Inputs> struct is_kept {
  Inputs ranges;
  const ptrdiff_t *indices;
  int kinds;

  template <class Own, class Other>
  __host__ __device__ bool is_matched(const Own &own, ptrdiff_t i,
                                      const Other &other, ptrdiff_t others) {
    value_of<Own> element = inner::at(own, i);
    const ptrdiff_t partner =
        inner::lower_place(other, others, element, ranges.less) + i -
        inner::lower_place(own, i, element, ranges.less);
    if (partner >= others)
      return false;
    value_of<Other> rival = inner::at(other, partner);
    return !ranges.less(element, rival);
  }

  __host__ __device__ bool operator()(ptrdiff_t place) {
    const ptrdiff_t i = indices[place];
    if (i >= ranges.first)
      return kinds & unmatched_second &&
             !is_matched(ranges.b, i - ranges.first, ranges.a, ranges.first);
    return kinds &
           (is_matched(ranges.a, i, ranges.b, ranges.second) ? matched_first
                                                             : unmatched_first);
  }
};

template <class Inputs> struct deliver_merged {
  Inputs inputs;
  const ptrdiff_t *indices;

  __host__ __device__ void operator()(ptrdiff_t i, bool is_kept,
                                      ptrdiff_t place) {
    const bool is_second = indices[i] >= inputs.first;
    if (is_kept)
      inputs.take(place, is_second,
                  indices[i] - (is_second ? inputs.first : 0));
  }
};

template <class S, class A, class B, class Out, class Less>
Out combine_sets(policy<S> where, A a, ptrdiff_t first, B b, ptrdiff_t second,
                 Out out, Less less, int kept) {
  typedef merge_inputs<A, B, Out, Less> Inputs;
  const Inputs ranges = {a, b, out, less, first, second};
  const parallel::buffer<S, ptrdiff_t> order(where, first + second);
  parallel::merge(where,
                  merge_order<Inputs>{ranges, first, second, order.elements});
  return inner::after(
      out, parallel::select(where, first + second,
                            is_kept<Inputs>{ranges, order.elements, kept},
                            deliver_merged<Inputs>{ranges, order.elements}));
}

// Orders keys that are zipped with their values.
template <class Less> struct by_first {
  Less less;

  template <class A, class B> __host__ __device__ bool operator()(A &a, B &b) {
    return less(thrust::get<0>(a), thrust::get<0>(b));
  }
};

} // namespace inner

// Each has a form for one value, and one for a range of them.
#define DECUDA_SEARCH(NAME, FIND, RESULT, ANSWER)                              \
  namespace inner {                                                            \
  template <class In, class Less> struct NAME##_of {                           \
    In first;                                                                  \
    ptrdiff_t count;                                                           \
    Less less;                                                                 \
    template <class T> __host__ __device__ ptrdiff_t operator()(T sought) {    \
      return inner::FIND(first, count, sought, less);                          \
    }                                                                          \
  };                                                                           \
  }                                                                            \
  template <class S, class In, class T, class Less = less<>>                   \
  __host__ __device__ RESULT NAME(inner::policy<S> where, In first, In last,   \
                                  T sought, Less less = Less()) {              \
    const ptrdiff_t found = inner::parallel::evaluate<ptrdiff_t>(              \
        where, inner::transformed_values<ptrdiff_t, constant_iterator<T>,      \
                                         inner::NAME##_of<In, Less>>{          \
                   sought, {first, last - first, less}});                      \
    return ANSWER;                                                             \
  }                                                                            \
  template <class S, class In, class Sought, class Out, class Less = less<>>   \
  __host__ __device__ Out NAME(inner::policy<S> where, In first, In last,      \
                               Sought first_sought, Sought last_sought,        \
                               Out out, Less less = Less()) {                  \
    typedef transform_iterator<identity<inner::value_of<Sought>>, Sought>      \
        Values;                                                                \
    return thrust::transform(                                                  \
        where, Values(first_sought), Values(last_sought), out,                 \
        inner::NAME##_of<In, Less>{first, last - first, less});                \
  }                                                                            \
  DECUDA_WITHOUT_POLICY(NAME)

DECUDA_SEARCH(lower_bound, lower_place, In, first + found)
DECUDA_SEARCH(upper_bound, upper_place, In, first + found)
DECUDA_SEARCH(binary_search, is_among, bool, found != 0)
#undef DECUDA_SEARCH

template <class S, class In, class T, class Less = less<>>
__host__ __device__ pair<In, In> equal_range(inner::policy<S> where, In first,
                                             In last, T sought,
                                             Less less = Less()) {
  return pair<In, In>(thrust::lower_bound(where, first, last, sought, less),
                      thrust::upper_bound(where, first, last, sought, less));
}
DECUDA_WITHOUT_POLICY(equal_range)

template <class S, class A, class B, class Out, class Less = less<>>
__host__ __device__ Out merge(inner::policy<S> where, A a, A a_end, B b,
                              B b_end, Out out, Less less = Less()) {
  inner::parallel::merge(where, inner::merge_inputs<A, B, Out, Less>{
                                    a, b, out, less, a_end - a, b_end - b});
  inner::parallel::wait(where);
  return inner::after(out, (a_end - a) + (b_end - b));
}
DECUDA_WITHOUT_POLICY(merge)

#define DECUDA_SET_OPERATION(NAME, KEPT)                                       \
  template <class S, class A, class B, class Out, class Less = less<>>         \
  Out NAME(inner::policy<S> where, A a, A a_end, B b, B b_end, Out out,        \
           Less less = Less()) {                                               \
    return inner::combine_sets(where, a, a_end - a, b, b_end - b, out, less,   \
                               KEPT);                                          \
  }                                                                            \
  DECUDA_WITHOUT_POLICY(NAME)

DECUDA_SET_OPERATION(set_intersection, inner::matched_first)
DECUDA_SET_OPERATION(set_difference, inner::unmatched_first)
DECUDA_SET_OPERATION(set_symmetric_difference,
                     inner::unmatched_first | inner::unmatched_second)
DECUDA_SET_OPERATION(set_union, inner::matched_first | inner::unmatched_first |
                                    inner::unmatched_second)
#undef DECUDA_SET_OPERATION

#define DECUDA_BY_KEY(NAME, PLAIN)                                             \
  template <class S, class A, class B, class ValuesA, class ValuesB,           \
            class KeysOut, class Out, class Less = less<>>                     \
  pair<KeysOut, Out> NAME(inner::policy<S> where, A a, A a_end, B b, B b_end,  \
                          ValuesA a_values, ValuesB b_values,                  \
                          KeysOut keys_out, Out out, Less less = Less()) {     \
    const auto first = thrust::make_zip_iterator(a, a_values);                 \
    const auto second = thrust::make_zip_iterator(b, b_values);                \
    return inner::unzipped(thrust::PLAIN(                                      \
        where, first, first + (a_end - a), second, second + (b_end - b),       \
        thrust::make_zip_iterator(keys_out, out),                              \
        inner::by_first<Less>{less}));                                         \
  }                                                                            \
  DECUDA_WITHOUT_POLICY(NAME)

DECUDA_BY_KEY(merge_by_key, merge)
DECUDA_BY_KEY(set_difference_by_key, set_difference)
DECUDA_BY_KEY(set_symmetric_difference_by_key, set_symmetric_difference)
DECUDA_BY_KEY(set_union_by_key, set_union)
#undef DECUDA_BY_KEY

// The second range has no values, and none of its elements is kept.
template <class S, class A, class B, class Values, class KeysOut, class Out,
          class Less = less<>>
pair<KeysOut, Out> set_intersection_by_key(inner::policy<S> where, A a, A a_end,
                                           B b, B b_end, Values values,
                                           KeysOut keys_out, Out out,
                                           Less less = Less()) {
  return inner::unzipped(inner::combine_sets(
      where, thrust::make_zip_iterator(a, values), a_end - a,
      thrust::make_zip_iterator(b,
                                constant_iterator<inner::value_of<Values>>()),
      b_end - b, thrust::make_zip_iterator(keys_out, out),
      inner::by_first<Less>{less}, inner::matched_first));
}
DECUDA_WITHOUT_POLICY(set_intersection_by_key)

} // namespace thrust
