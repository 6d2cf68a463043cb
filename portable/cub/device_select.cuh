// Selections, partitions and runs of a whole array.
#pragma once

#include "device_call.cuh"

namespace cub {
namespace inner {

template <class Starts, class Lengths> struct deliver_long_run {
  const ptrdiff_t *all_starts, *all_lengths;
  Starts starts;
  Lengths lengths;

  __device__ void operator()(ptrdiff_t run, bool is_long,
                             ptrdiff_t place) const {
    if (is_long) {
      thrust::inner::at(starts, place) = all_starts[run];
      thrust::inner::at(lengths, place) = all_lengths[run];
    }
  }
};

struct exceeds_one {
  __device__ bool operator()(ptrdiff_t length) const { return length > 1; }
};

template <class In, class Starts, class Lengths>
ptrdiff_t find_long_runs(on_device where, In in, Starts starts, Lengths lengths,
                         ptrdiff_t count) {
  const parallel::buffer<parallel::device_system, ptrdiff_t> all(where,
                                                                 2 * count);
  ptrdiff_t *const all_starts = all.elements, *const all_lengths =
                                                  all_starts + count;
  const ptrdiff_t runs =
      thrust::reduce_by_key(where, in, in + count,
                            thrust::constant_iterator<ptrdiff_t>(1),
                            thrust::discard_iterator<>(), all_lengths)
          .second -
      all_lengths;
  thrust::exclusive_scan(where, all_lengths, all_lengths + runs, all_starts);
  return parallel::select(where, runs,
                          thrust::inner::test(all_lengths, exceeds_one()),
                          deliver_long_run<Starts, Lengths>{
                              all_starts, all_lengths, starts, lengths});
}

} // namespace inner

struct DeviceSelect {
  template <class In, class Flags, class Out, class Count, class Predicate>
  static cudaError_t FlaggedIf(void *storage, size_t &bytes, In in, Flags flags,
                               Out out, Count selected, ptrdiff_t count,
                               Predicate predicate,
                               cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, selected,
                 thrust::copy_if(inner::on_device{where}, in, in + count, flags,
                                 out, predicate) -
                     out);
    });
  }

  template <class In, class Flags, class Out, class Count>
  static cudaError_t Flagged(void *storage, size_t &bytes, In in, Flags flags,
                             Out out, Count selected, ptrdiff_t count,
                             cudaStream_t stream = nullptr) {
    return FlaggedIf(storage, bytes, in, flags, out, selected, count,
                     thrust::identity<>(), stream);
  }

  template <class In, class Out, class Count, class Predicate>
  static cudaError_t If(void *storage, size_t &bytes, In in, Out out,
                        Count selected, ptrdiff_t count, Predicate predicate,
                        cudaStream_t stream = nullptr) {
    return FlaggedIf(storage, bytes, in, in, out, selected, count, predicate,
                     stream);
  }

  template <class In, class Out, class Count>
  static cudaError_t Unique(void *storage, size_t &bytes, In in, Out out,
                            Count selected, ptrdiff_t count,
                            cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(
          where, selected,
          thrust::unique_copy(inner::on_device{where}, in, in + count, out) -
              out);
    });
  }

  template <class Keys, class In, class KeysOut, class Out, class Count>
  static cudaError_t UniqueByKey(void *storage, size_t &bytes, Keys keys, In in,
                                 KeysOut keys_out, Out out, Count selected,
                                 ptrdiff_t count,
                                 cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, selected,
                 thrust::unique_by_key_copy(inner::on_device{where}, keys,
                                            keys + count, in, keys_out, out)
                         .first -
                     keys_out);
    });
  }
};

// The others fill the output from its end.
struct DevicePartition {
  template <class In, class Flags, class Out, class Count>
  static cudaError_t Flagged(void *storage, size_t &bytes, In in, Flags flags,
                             Out out, Count selected, ptrdiff_t count,
                             cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, selected,
                 thrust::partition_copy(
                     inner::on_device{where}, in, in + count, flags, out,
                     thrust::make_reverse_iterator(out + count),
                     thrust::identity<>())
                         .first -
                     out);
    });
  }

  template <class In, class Out, class Count, class Predicate>
  static cudaError_t If(void *storage, size_t &bytes, In in, Out out,
                        Count selected, ptrdiff_t count, Predicate predicate,
                        cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, selected,
                 thrust::partition_copy(
                     inner::on_device{where}, in, in + count, out,
                     thrust::make_reverse_iterator(out + count), predicate)
                         .first -
                     out);
    });
  }
};

struct DeviceRunLengthEncode {
  template <class In, class Out, class Lengths, class Count>
  static cudaError_t Encode(void *storage, size_t &bytes, In in, Out out,
                            Lengths lengths, Count runs, ptrdiff_t count,
                            cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, runs,
                 thrust::reduce_by_key(inner::on_device{where}, in, in + count,
                                       thrust::constant_iterator<ptrdiff_t>(1),
                                       out, lengths)
                         .first -
                     out);
    });
  }

  template <class In, class Starts, class Lengths, class Count>
  static cudaError_t NonTrivialRuns(void *storage, size_t &bytes, In in,
                                    Starts starts, Lengths lengths, Count runs,
                                    ptrdiff_t count,
                                    cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      inner::put(where, runs,
                 inner::find_long_runs(inner::on_device{where}, in, starts,
                                       lengths, count));
    });
  }
};

} // namespace cub
