// Scans, and the algorithms that work on runs of equal keys.
#pragma once

#include "../parallel/scan.cuh"
#include "reduce.cuh"

namespace thrust {
namespace inner {

// Whether a run of equal keys starts at an index.
template <class System, class Keys, class Equal> struct run_starts {
  Keys keys;
  Equal equal;

  __host__ __device__ run_starts(Keys keys, Equal equal)
      : keys(keys), equal(equal) {}
  __host__ __device__ bool operator()(ptrdiff_t i) {
    if (i == 0)
      return true;
    value_of<Keys> before = inner::at(keys, i - 1), own = inner::at(keys, i);
    return !equal(before, own);
  }
};

// A sequence asks once for each index, and may have overwritten the key before.
template <class Keys, class Equal>
struct run_starts<host_system_tag, Keys, Equal> {
  Keys keys;
  Equal equal;
  value_of<Keys> before;

  __host__ __device__ run_starts(Keys keys, Equal equal)
      : keys(keys), equal(equal), before(inner::value(keys, 0)) {}
  __host__ __device__ bool operator()(ptrdiff_t i) {
    value_of<Keys> own = inner::at(keys, i);
    const bool starts = i == 0 || !equal(before, own);
    before = own;
    return starts;
  }
};

template <class T, class Out> struct inclusive_sink {
  Out out;

  __host__ __device__ void operator()(ptrdiff_t i, const T &, const T &,
                                      const T &sum) {
    inner::at(out, i) = sum;
  }
};

template <class T, class Out> struct exclusive_sink {
  Out out;
  T initial;

  __host__ __device__ void operator()(ptrdiff_t i, const T &, const T &before,
                                      const T &) {
    inner::at(out, i) = i == 0 ? T(initial) : T(before);
  }
};

// The initial value goes into the first one.
template <class T, class Source, class Op> struct seeded {
  Source source;
  Op op;
  T initial;

  __host__ __device__ T operator()(ptrdiff_t i) {
    T own = source(i);
    return i == 0 ? T(op(initial, own)) : own;
  }
};

template <class T, class S, class Source, class Op, class Out>
__host__ __device__ Out scan_inclusive(policy<S> where, ptrdiff_t count,
                                       Source source, Op op, Out out) {
  if (count > 0)
    parallel::scan<T>(where, count, source, op, inclusive_sink<T, Out>{out});
  return inner::after(out, count);
}

template <class T, class S, class Source, class Op, class Out>
__host__ __device__ Out scan_exclusive(policy<S> where, ptrdiff_t count,
                                       Source source, Op op, Out out,
                                       T initial) {
  if (count > 0)
    parallel::scan<T>(where, count, seeded<T, Source, Op>{source, op, initial},
                      op, exclusive_sink<T, Out>{out, initial});
  return inner::after(out, count);
}

// The sum of the last run in a part of a range, and how many runs start there.
template <class T> struct run_sum {
  T sum;
  ptrdiff_t starts;
};

template <class T, class Op> struct within_runs {
  Op op;

  __host__ __device__ run_sum<T> operator()(run_sum<T> a, run_sum<T> b) {
    return {b.starts > 0 ? b.sum : T(op(a.sum, b.sum)), a.starts + b.starts};
  }
};

// First makes the value with which a run starts.
template <class T, class Starts, class In, class First> struct run_values {
  Starts starts;
  In in;
  First first;

  __host__ __device__ run_sum<T> operator()(ptrdiff_t i) {
    T own = inner::value(in, i);
    if (starts(i))
      return {first(own), 1};
    return {own, 0};
  }
};

template <class T, class Op> struct after_initial {
  T initial;
  Op op;

  __host__ __device__ T operator()(T &own) { return op(initial, own); }
};

// The result is the number of runs.
template <class T, class S, class Keys, class Equal, class In, class First,
          class Op, class Sink>
__host__ __device__ ptrdiff_t scan_runs(policy<S> where, ptrdiff_t count,
                                        Keys keys, Equal equal, In in,
                                        First first, Op op, Sink sink) {
  if (count <= 0)
    return 0;
  typedef run_starts<S, Keys, Equal> Starts;
  const parallel::snapshot<S, bool, Starts> starts(where, count,
                                                   Starts(keys, equal));
  return parallel::scan<run_sum<T>>(
             where, count,
             run_values<T, decltype(starts.source), In, First>{starts.source,
                                                               in, first},
             within_runs<T, Op>{op}, sink)
      .starts;
}

template <class T, class Out> struct inclusive_run_sink {
  Out out;

  __host__ __device__ void operator()(ptrdiff_t i, const run_sum<T> &,
                                      const run_sum<T> &,
                                      const run_sum<T> &all) {
    inner::at(out, i) = all.sum;
  }
};

template <class T, class Out> struct exclusive_run_sink {
  Out out;
  T initial;

  __host__ __device__ void operator()(ptrdiff_t i, const run_sum<T> &own,
                                      const run_sum<T> &before,
                                      const run_sum<T> &) {
    inner::at(out, i) = own.starts > 0 ? T(initial) : T(before.sum);
  }
};

template <class T, class Keys, class KeysOut, class Out> struct run_total_sink {
  Keys keys;
  KeysOut keys_out;
  Out out;
  ptrdiff_t count;

  __host__ __device__ void operator()(ptrdiff_t i, const run_sum<T> &own,
                                      const run_sum<T> &before,
                                      const run_sum<T> &all) {
    if (own.starts > 0)
      inner::at(keys_out, all.starts - 1) = inner::value(keys, i);
    if (own.starts > 0 && i > 0)
      inner::at(out, all.starts - 2) = before.sum;
    if (i == count - 1)
      inner::at(out, all.starts - 1) = all.sum;
  }
};

// A scan's way of passing on the element before.
template <class T> struct the_later {
  __host__ __device__ T operator()(const T &, const T &later) const {
    return later;
  }
};

template <class T, class Out, class Op> struct difference_sink {
  Out out;
  Op op;

  __host__ __device__ void operator()(ptrdiff_t i, T own, T before, const T &) {
    if (i == 0)
      inner::at(out, i) = own;
    else
      inner::at(out, i) = op(own, before);
  }
};

} // namespace inner

template <class S, class In, class Out, class Op = plus<>>
__host__ __device__ Out inclusive_scan(inner::policy<S> where, In first,
                                       In last, Out out, Op op = Op()) {
  return inner::scan_inclusive<inner::value_of<In>>(
      where, last - first, inner::values<In>{first}, op, out);
}
template <class S, class In, class Out, class T, class Op>
__host__ __device__ Out inclusive_scan(inner::policy<S> where, In first,
                                       In last, Out out, T initial, Op op) {
  return inner::scan_inclusive<T>(
      where, last - first,
      inner::seeded<T, inner::values<In>, Op>{{first}, op, initial}, op, out);
}
DECUDA_WITHOUT_POLICY(inclusive_scan)

template <class S, class In, class Out, class T = inner::value_of<In>,
          class Op = plus<>>
__host__ __device__ Out exclusive_scan(inner::policy<S> where, In first,
                                       In last, Out out, T initial = T(),
                                       Op op = Op()) {
  return inner::scan_exclusive(where, last - first, inner::values<In>{first},
                               op, out, initial);
}
DECUDA_WITHOUT_POLICY(exclusive_scan)

template <class S, class In, class Out, class Function, class Op>
__host__ __device__ Out transform_inclusive_scan(inner::policy<S> where,
                                                 In first, In last, Out out,
                                                 Function function, Op op) {
  return thrust::inclusive_scan(
      where, thrust::make_transform_iterator(first, function),
      thrust::make_transform_iterator(last, function), out, op);
}
DECUDA_WITHOUT_POLICY(transform_inclusive_scan)

template <class S, class In, class Out, class Function, class T, class Op>
__host__ __device__ Out transform_exclusive_scan(inner::policy<S> where,
                                                 In first, In last, Out out,
                                                 Function function, T initial,
                                                 Op op) {
  return inner::scan_exclusive(
      where, last - first,
      inner::transformed_values<T, In, Function>{first, function}, op, out,
      initial);
}
DECUDA_WITHOUT_POLICY(transform_exclusive_scan)

template <class S, class Keys, class In, class Out, class Equal = equal_to<>,
          class Op = plus<>>
__host__ __device__ Out inclusive_scan_by_key(inner::policy<S> where,
                                              Keys first, Keys last, In in,
                                              Out out, Equal equal = Equal(),
                                              Op op = Op()) {
  typedef inner::value_of<In> T;
  inner::scan_runs<T>(where, last - first, first, equal, in, identity<T>(), op,
                      inner::inclusive_run_sink<T, Out>{out});
  return inner::after(out, last - first);
}
DECUDA_WITHOUT_POLICY(inclusive_scan_by_key)

template <class S, class Keys, class In, class Out,
          class T = inner::value_of<In>, class Equal = equal_to<>,
          class Op = plus<>>
__host__ __device__ Out exclusive_scan_by_key(inner::policy<S> where,
                                              Keys first, Keys last, In in,
                                              Out out, T initial = T(),
                                              Equal equal = Equal(),
                                              Op op = Op()) {
  inner::scan_runs<T>(where, last - first, first, equal, in,
                      inner::after_initial<T, Op>{initial, op}, op,
                      inner::exclusive_run_sink<T, Out>{out, initial});
  return inner::after(out, last - first);
}
DECUDA_WITHOUT_POLICY(exclusive_scan_by_key)

template <class S, class Keys, class In, class KeysOut, class Out,
          class Equal = equal_to<>, class Op = plus<>>
__host__ __device__ pair<KeysOut, Out>
reduce_by_key(inner::policy<S> where, Keys first, Keys last, In in,
              KeysOut keys_out, Out out, Equal equal = Equal(), Op op = Op()) {
  typedef inner::value_of<In> T;
  const ptrdiff_t runs = inner::scan_runs<T>(
      where, last - first, first, equal, in, identity<T>(), op,
      inner::run_total_sink<T, Keys, KeysOut, Out>{first, keys_out, out,
                                                   last - first});
  return pair<KeysOut, Out>(inner::after(keys_out, runs),
                            inner::after(out, runs));
}
DECUDA_WITHOUT_POLICY(reduce_by_key)

template <class S, class In, class Out, class Op = minus<>>
__host__ __device__ Out adjacent_difference(inner::policy<S> where, In first,
                                            In last, Out out, Op op = Op()) {
  typedef inner::value_of<In> T;
  if (first != last)
    inner::parallel::scan<T>(where, last - first, inner::values<In>{first},
                             inner::the_later<T>(),
                             inner::difference_sink<T, Out, Op>{out, op});
  return inner::after(out, last - first);
}
DECUDA_WITHOUT_POLICY(adjacent_difference)

} // namespace thrust
