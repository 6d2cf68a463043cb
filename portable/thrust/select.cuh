// The algorithms that keep some elements, or part them from the others. All of
// them keep the elements' order.
#pragma once

#include "scan.cuh"
#include "transform.cuh"

namespace thrust {
namespace inner {

template <class Source, class Kept, class Others> struct deliver_to {
  Source source;
  Kept kept;
  Others others;

  __host__ __device__ void operator()(ptrdiff_t i, bool is_kept,
                                      ptrdiff_t place) {
    if (is_kept)
      inner::at(kept, place) = source(i);
    else
      inner::at(others, place) = source(i);
  }
};

template <class Source, class Kept> struct deliver_kept {
  Source source;
  Kept kept;

  __host__ __device__ void operator()(ptrdiff_t i, bool is_kept,
                                      ptrdiff_t place) {
    if (is_kept)
      inner::at(kept, place) = source(i);
  }
};

template <class S, class In, class Condition, class Out>
__host__ __device__ Out copy_where(policy<S> where, In first, ptrdiff_t count,
                                   Condition holds, Out out) {
  return inner::after(
      out, parallel::select(where, count, holds,
                            deliver_kept<values<In>, Out>{{first}, out}));
}

template <class S, class Iterator, class Condition>
__host__ __device__ Iterator keep_where(policy<S> where, Iterator first,
                                        ptrdiff_t count, Condition holds) {
  const parallel::snapshot<S, value_of<Iterator>, values<Iterator>> all(
      where, count, {first});
  return first + parallel::select(where, count, holds,
                                  deliver_kept<decltype(all.source), Iterator>{
                                      all.source, first});
}

template <class A, class B>
__host__ __device__ pair<A, B> unzipped(const zip_iterator<tuple<A, B>> &both) {
  const tuple<A, B> parts = both.get_iterator_tuple();
  return pair<A, B>(thrust::get<0>(parts), thrust::get<1>(parts));
}

} // namespace inner

template <class S, class In, class Stencil, class Out, class Predicate>
__host__ __device__ Out copy_if(inner::policy<S> where, In first, In last,
                                Stencil stencil, Out out, Predicate predicate) {
  return inner::copy_where(where, first, last - first,
                           inner::test(stencil, predicate), out);
}
template <class S, class In, class Out, class Predicate>
__host__ __device__ Out copy_if(inner::policy<S> where, In first, In last,
                                Out out, Predicate predicate) {
  return thrust::copy_if(where, first, last, first, out, predicate);
}
DECUDA_WITHOUT_POLICY(copy_if)

template <class S, class In, class Stencil, class Out, class Predicate>
__host__ __device__ Out remove_copy_if(inner::policy<S> where, In first,
                                       In last, Stencil stencil, Out out,
                                       Predicate predicate) {
  return inner::copy_where(where, first, last - first,
                           inner::test(stencil, predicate, false), out);
}
template <class S, class In, class Out, class Predicate>
__host__ __device__ Out remove_copy_if(inner::policy<S> where, In first,
                                       In last, Out out, Predicate predicate) {
  return thrust::remove_copy_if(where, first, last, first, out, predicate);
}
DECUDA_WITHOUT_POLICY(remove_copy_if)

template <class S, class In, class Out, class T>
__host__ __device__ Out remove_copy(inner::policy<S> where, In first, In last,
                                    Out out, T sought) {
  return thrust::remove_copy_if(where, first, last, out,
                                inner::equals<T>{sought});
}
DECUDA_WITHOUT_POLICY(remove_copy)

template <class S, class Iterator, class Stencil, class Predicate>
__host__ __device__ Iterator remove_if(inner::policy<S> where, Iterator first,
                                       Iterator last, Stencil stencil,
                                       Predicate predicate) {
  return inner::keep_where(where, first, last - first,
                           inner::test(stencil, predicate, false));
}
template <class S, class Iterator, class Predicate>
__host__ __device__ Iterator remove_if(inner::policy<S> where, Iterator first,
                                       Iterator last, Predicate predicate) {
  return thrust::remove_if(where, first, last, first, predicate);
}
DECUDA_WITHOUT_POLICY(remove_if)

template <class S, class Iterator, class T>
__host__ __device__ Iterator remove(inner::policy<S> where, Iterator first,
                                    Iterator last, T sought) {
  return thrust::remove_if(where, first, last, inner::equals<T>{sought});
}
DECUDA_WITHOUT_POLICY(remove)

template <class S, class Iterator, class Equal = equal_to<>>
__host__ __device__ Iterator unique(inner::policy<S> where, Iterator first,
                                    Iterator last, Equal equal = Equal()) {
  if (first == last)
    return last;
  return inner::keep_where(where, first, last - first,
                           inner::run_starts<S, Iterator, Equal>(first, equal));
}
DECUDA_WITHOUT_POLICY(unique)

template <class S, class In, class Out, class Equal = equal_to<>>
__host__ __device__ Out unique_copy(inner::policy<S> where, In first, In last,
                                    Out out, Equal equal = Equal()) {
  if (first == last)
    return out;
  return inner::copy_where(where, first, last - first,
                           inner::run_starts<S, In, Equal>(first, equal), out);
}
DECUDA_WITHOUT_POLICY(unique_copy)

template <class S, class In, class Equal = equal_to<>>
__host__ __device__ ptrdiff_t unique_count(inner::policy<S> where, In first,
                                           In last, Equal equal = Equal()) {
  if (first == last)
    return 0;
  return inner::parallel::reduce(where, last - first,
                                 inner::run_starts<S, In, Equal>(first, equal),
                                 ptrdiff_t(0), plus<ptrdiff_t>());
}
DECUDA_WITHOUT_POLICY(unique_count)

template <class S, class Keys, class Values, class Equal = equal_to<>>
__host__ __device__ pair<Keys, Values>
unique_by_key(inner::policy<S> where, Keys first, Keys last, Values values,
              Equal equal = Equal()) {
  if (first == last)
    return pair<Keys, Values>(first, values);
  return inner::unzipped(inner::keep_where(
      where, thrust::make_zip_iterator(first, values), last - first,
      inner::run_starts<S, Keys, Equal>(first, equal)));
}
DECUDA_WITHOUT_POLICY(unique_by_key)

template <class S, class Keys, class Values, class KeysOut, class Out,
          class Equal = equal_to<>>
__host__ __device__ pair<KeysOut, Out>
unique_by_key_copy(inner::policy<S> where, Keys first, Keys last, Values values,
                   KeysOut keys_out, Out out, Equal equal = Equal()) {
  if (first == last)
    return pair<KeysOut, Out>(keys_out, out);
  return inner::unzipped(inner::copy_where(
      where, thrust::make_zip_iterator(first, values), last - first,
      inner::run_starts<S, Keys, Equal>(first, equal),
      thrust::make_zip_iterator(keys_out, out)));
}
DECUDA_WITHOUT_POLICY(unique_by_key_copy)

#define DECUDA_PARTITIONS(IN_PLACE, COPY)                                      \
  template <class S, class In, class Stencil, class Kept, class Others,        \
            class Predicate>                                                   \
  __host__ __device__ pair<Kept, Others> COPY(                                 \
      inner::policy<S> where, In first, In last, Stencil stencil, Kept kept,   \
      Others others, Predicate predicate) {                                    \
    const ptrdiff_t count = inner::parallel::select(                           \
        where, last - first, inner::test(stencil, predicate),                  \
        inner::deliver_to<inner::values<In>, Kept, Others>{                    \
            {first}, kept, others});                                           \
    return pair<Kept, Others>(inner::after(kept, count),                       \
                              inner::after(others, last - first - count));     \
  }                                                                            \
  template <class S, class In, class Kept, class Others, class Predicate>      \
  __host__ __device__ pair<Kept, Others> COPY(                                 \
      inner::policy<S> where, In first, In last, Kept kept, Others others,     \
      Predicate predicate) {                                                   \
    return thrust::COPY(where, first, last, first, kept, others, predicate);   \
  }                                                                            \
  DECUDA_WITHOUT_POLICY(COPY)                                                  \
                                                                               \
  template <class S, class Iterator, class Stencil, class Predicate>           \
  Iterator IN_PLACE(inner::policy<S> where, Iterator first, Iterator last,     \
                    Stencil stencil, Predicate predicate) {                    \
    typedef inner::value_of<Iterator> T;                                       \
    const ptrdiff_t count = last - first;                                      \
    const inner::parallel::buffer<S, T> spare(where, 2 * count);               \
    T *const kept = spare.elements, *const others = kept + count;              \
    const pair<T *, T *> ends =                                                \
        thrust::COPY(where, first, last, stencil, kept, others, predicate);    \
    const Iterator middle = thrust::copy(where, kept, ends.first, first);      \
    thrust::copy(where, others, ends.second, middle);                          \
    return middle;                                                             \
  }                                                                            \
  template <class S, class Iterator, class Predicate>                          \
  Iterator IN_PLACE(inner::policy<S> where, Iterator first, Iterator last,     \
                    Predicate predicate) {                                     \
    return thrust::IN_PLACE(where, first, last, first, predicate);             \
  }                                                                            \
  DECUDA_WITHOUT_POLICY(IN_PLACE)

DECUDA_PARTITIONS(partition, partition_copy)
DECUDA_PARTITIONS(stable_partition, stable_partition_copy)
#undef DECUDA_PARTITIONS

} // namespace thrust
