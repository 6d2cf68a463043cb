// Reductions of a whole array, and of each of its segments.
#pragma once

#include "device_call.cuh"

namespace cub {
namespace inner {

// What a sum is made in: the output's type, unless that is discarded.
template <class In, class Out>
using sum_type = typename std::conditional<
    std::is_same<value_of<Out>, thrust::inner::ignored>::value, value_of<In>,
    value_of<Out>>::type;

template <class In> using indexed_value = KeyValuePair<int, value_of<In>>;

// Each element with its index in its segment.
template <class In> struct indexed {
  In in;

  __device__ indexed_value<In> operator()(ptrdiff_t begin, ptrdiff_t i) const {
    return indexed_value<In>(int(i - begin), thrust::inner::value(in, i));
  }
  __device__ indexed_value<In> operator()(ptrdiff_t i) const {
    return (*this)(0, i);
  }
};

template <class In> struct unindexed {
  In in;

  __device__ value_of<In> operator()(ptrdiff_t, ptrdiff_t i) const {
    return thrust::inner::value(in, i);
  }
};

// For no elements, CUB gives the index 1 and the worst value.
template <class In, class Op>
indexed_value<In> find_extreme(cudaStream_t stream, In in, ptrdiff_t count,
                               Op op, value_of<In> worst) {
  return parallel::reduce(on_device{stream}, count, indexed<In>{in},
                          count == 0 ? indexed_value<In>(1, worst)
                                     : parallel::evaluate<indexed_value<In>>(
                                           on_device{stream}, indexed<In>{in}),
                          op);
}

// Each of a segment's 32 threads reduces every 32nd element.
template <class T, class Source, class Begins, class Ends, class Op>
struct segment_part_step {
  Source source;
  Begins begins;
  Ends ends;
  Op op;
  T *parts;

  __device__ void operator()(ptrdiff_t thread) {
    const ptrdiff_t begin = thrust::inner::value(begins, thread / 32);
    const ptrdiff_t end = thrust::inner::value(ends, thread / 32);
    ptrdiff_t i = begin + thread % 32;
    if (i >= end)
      return;
    T part = source(begin, i);
    for (i += 32; i < end; i += 32) {
      T next = source(begin, i);
      part = op(part, next);
    }
    parts[thread] = part;
  }
};

template <class T, class Out, class Begins, class Ends, class Op>
struct segment_total_step {
  const T *parts;
  Out out;
  Begins begins;
  Ends ends;
  Op op;
  T initial;
  bool is_only_for_empty;

  __device__ void operator()(ptrdiff_t segment) {
    const ptrdiff_t length = ptrdiff_t(thrust::inner::value(ends, segment)) -
                             ptrdiff_t(thrust::inner::value(begins, segment));
    T total = initial;
    for (int i = 0; i < 32 && i < length; ++i) {
      T part = parts[32 * segment + i];
      total = i == 0 && is_only_for_empty ? part : T(op(total, part));
    }
    thrust::inner::at(out, segment) = total;
  }
};

template <class T, class Source, class Out, class Begins, class Ends, class Op>
void reduce_segments(cudaStream_t stream, Source source, Out out,
                     ptrdiff_t count, Begins begins, Ends ends, Op op,
                     T initial, bool is_only_for_empty) {
  const on_device where = {stream};
  const parallel::buffer<parallel::device_system, T> parts(where, 32 * count);
  parallel::each(where, 32 * count,
                 segment_part_step<T, Source, Begins, Ends, Op>{
                     source, begins, ends, op, parts.elements});
  parallel::each(
      where, count,
      segment_total_step<T, Out, Begins, Ends, Op>{
          parts.elements, out, begins, ends, op, initial, is_only_for_empty});
}

} // namespace inner

struct DeviceReduce {
  template <class In, class Out, class Op, class T>
  static cudaError_t Reduce(void *storage, size_t &bytes, In in, Out out,
                            ptrdiff_t count, Op op, T initial,
                            cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, out,
                 thrust::reduce(inner::on_device{where}, in, in + count,
                                inner::accumulator<T, In>(initial), op));
    });
  }

  template <class In, class Out, class Op, class Function, class T>
  static cudaError_t TransformReduce(void *storage, size_t &bytes, In in,
                                     Out out, ptrdiff_t count, Op op,
                                     Function function, T initial,
                                     cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, out,
                 thrust::transform_reduce(inner::on_device{where}, in,
                                          in + count, function, initial, op));
    });
  }

  template <class In, class Out>
  static cudaError_t Sum(void *storage, size_t &bytes, In in, Out out,
                         ptrdiff_t count, cudaStream_t stream = nullptr) {
    return Reduce(storage, bytes, in, out, count, cub::Sum(),
                  inner::sum_type<In, Out>(), stream);
  }

  template <class In, class Out>
  static cudaError_t Min(void *storage, size_t &bytes, In in, Out out,
                         ptrdiff_t count, cudaStream_t stream = nullptr) {
    return Reduce(storage, bytes, in, out, count, cub::Min(),
                  std::numeric_limits<inner::value_of<In>>::max(), stream);
  }

  template <class In, class Out>
  static cudaError_t Max(void *storage, size_t &bytes, In in, Out out,
                         ptrdiff_t count, cudaStream_t stream = nullptr) {
    return Reduce(storage, bytes, in, out, count, cub::Max(),
                  std::numeric_limits<inner::value_of<In>>::lowest(), stream);
  }

  template <class In, class Out>
  static cudaError_t ArgMin(void *storage, size_t &bytes, In in, Out out,
                            ptrdiff_t count, cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(
          where, out,
          inner::find_extreme(where, in, count, cub::ArgMin(),
                              std::numeric_limits<inner::value_of<In>>::max()));
    });
  }

  template <class In, class Out>
  static cudaError_t ArgMax(void *storage, size_t &bytes, In in, Out out,
                            ptrdiff_t count, cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, out,
                 inner::find_extreme(
                     where, in, count, cub::ArgMax(),
                     std::numeric_limits<inner::value_of<In>>::lowest()));
    });
  }

  template <class Keys, class KeysOut, class In, class Out, class Runs,
            class Op>
  static cudaError_t ReduceByKey(void *storage, size_t &bytes, Keys keys,
                                 KeysOut keys_out, In in, Out out, Runs runs,
                                 Op op, ptrdiff_t count,
                                 cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, runs,
                 thrust::reduce_by_key(inner::on_device{where}, keys,
                                       keys + count, in, keys_out, out,
                                       Equality(), op)
                         .first -
                     keys_out);
    });
  }
};

struct DeviceSegmentedReduce {
  template <class In, class Out, class Begins, class Ends, class Op, class T>
  static cudaError_t Reduce(void *storage, size_t &bytes, In in, Out out,
                            ptrdiff_t count, Begins begins, Ends ends, Op op,
                            T initial, cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::reduce_segments<inner::accumulator<T, In>>(
          where, inner::unindexed<In>{in}, out, count, begins, ends, op,
          initial, false);
    });
  }

  template <class In, class Out, class Begins, class Ends>
  static cudaError_t Sum(void *storage, size_t &bytes, In in, Out out,
                         ptrdiff_t count, Begins begins, Ends ends,
                         cudaStream_t stream = nullptr) {
    return Reduce(storage, bytes, in, out, count, begins, ends, cub::Sum(),
                  inner::sum_type<In, Out>(), stream);
  }

  template <class In, class Out, class Begins, class Ends>
  static cudaError_t Min(void *storage, size_t &bytes, In in, Out out,
                         ptrdiff_t count, Begins begins, Ends ends,
                         cudaStream_t stream = nullptr) {
    return Reduce(storage, bytes, in, out, count, begins, ends, cub::Min(),
                  std::numeric_limits<inner::value_of<In>>::max(), stream);
  }

  template <class In, class Out, class Begins, class Ends>
  static cudaError_t Max(void *storage, size_t &bytes, In in, Out out,
                         ptrdiff_t count, Begins begins, Ends ends,
                         cudaStream_t stream = nullptr) {
    return Reduce(storage, bytes, in, out, count, begins, ends, cub::Max(),
                  std::numeric_limits<inner::value_of<In>>::lowest(), stream);
  }

  template <class In, class Out, class Begins, class Ends>
  static cudaError_t ArgMin(void *storage, size_t &bytes, In in, Out out,
                            ptrdiff_t count, Begins begins, Ends ends,
                            cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::reduce_segments(
          where, inner::indexed<In>{in}, out, count, begins, ends,
          cub::ArgMin(),
          inner::indexed_value<In>(
              1, std::numeric_limits<inner::value_of<In>>::max()),
          true);
    });
  }

  template <class In, class Out, class Begins, class Ends>
  static cudaError_t ArgMax(void *storage, size_t &bytes, In in, Out out,
                            ptrdiff_t count, Begins begins, Ends ends,
                            cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::reduce_segments(
          where, inner::indexed<In>{in}, out, count, begins, ends,
          cub::ArgMax(),
          inner::indexed_value<In>(
              1, std::numeric_limits<inner::value_of<In>>::lowest()),
          true);
    });
  }
};

} // namespace cub
