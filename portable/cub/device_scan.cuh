// Scans of a whole array.
#pragma once

#include "device_call.cuh"

namespace cub {
namespace inner {

// Small integers are added as int.
template <class In>
using widened =
    typename std::conditional<std::is_arithmetic<value_of<In>>::value,
                              std::common_type<value_of<In>, int>,
                              std::decay<value_of<In>>>::type::type;

} // namespace inner

struct DeviceScan {
  template <class In, class Out, class Op>
  static cudaError_t InclusiveScan(void *storage, size_t &bytes, In in, Out out,
                                   Op op, ptrdiff_t count,
                                   cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      thrust::inclusive_scan(inner::on_device{where}, in, in + count, out, op);
    });
  }

  template <class In, class Out, class Op, class T>
  static cudaError_t ExclusiveScan(void *storage, size_t &bytes, In in, Out out,
                                   Op op, T initial, ptrdiff_t count,
                                   cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      thrust::exclusive_scan(inner::on_device{where}, in, in + count, out,
                             inner::accumulator<T, In>(initial), op);
    });
  }

  template <class In, class Out>
  static cudaError_t InclusiveSum(void *storage, size_t &bytes, In in, Out out,
                                  ptrdiff_t count,
                                  cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      thrust::inclusive_scan(inner::on_device{where}, in, in + count, out,
                             inner::widened<In>(), Sum());
    });
  }

  template <class In, class Out>
  static cudaError_t ExclusiveSum(void *storage, size_t &bytes, In in, Out out,
                                  ptrdiff_t count,
                                  cudaStream_t stream = nullptr) {
    return ExclusiveScan(storage, bytes, in, out, Sum(), inner::widened<In>(),
                         count, stream);
  }

  template <class T>
  static cudaError_t InclusiveSum(void *storage, size_t &bytes, T *both,
                                  ptrdiff_t count,
                                  cudaStream_t stream = nullptr) {
    return InclusiveSum(storage, bytes, both, both, count, stream);
  }

  template <class T>
  static cudaError_t ExclusiveSum(void *storage, size_t &bytes, T *both,
                                  ptrdiff_t count,
                                  cudaStream_t stream = nullptr) {
    return ExclusiveSum(storage, bytes, both, both, count, stream);
  }

  template <class Keys, class In, class Out, class Op, class Equal = Equality>
  static cudaError_t InclusiveScanByKey(void *storage, size_t &bytes, Keys keys,
                                        In in, Out out, Op op, ptrdiff_t count,
                                        Equal equal = Equal(),
                                        cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      thrust::inclusive_scan_by_key(inner::on_device{where}, keys, keys + count,
                                    in, out, equal, op);
    });
  }

  template <class Keys, class In, class Out, class Op, class T,
            class Equal = Equality>
  static cudaError_t ExclusiveScanByKey(void *storage, size_t &bytes, Keys keys,
                                        In in, Out out, Op op, T initial,
                                        ptrdiff_t count, Equal equal = Equal(),
                                        cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      thrust::exclusive_scan_by_key(inner::on_device{where}, keys, keys + count,
                                    in, out, inner::accumulator<T, In>(initial),
                                    equal, op);
    });
  }

  template <class Keys, class In, class Out, class Equal = Equality>
  static cudaError_t InclusiveSumByKey(void *storage, size_t &bytes, Keys keys,
                                       In in, Out out, ptrdiff_t count,
                                       Equal equal = Equal(),
                                       cudaStream_t stream = nullptr) {
    return InclusiveScanByKey(storage, bytes, keys, in, out, Sum(), count,
                              equal, stream);
  }

  template <class Keys, class In, class Out, class Equal = Equality>
  static cudaError_t ExclusiveSumByKey(void *storage, size_t &bytes, Keys keys,
                                       In in, Out out, ptrdiff_t count,
                                       Equal equal = Equal(),
                                       cudaStream_t stream = nullptr) {
    return ExclusiveScanByKey(storage, bytes, keys, in, out, Sum(),
                              inner::widened<In>(), count, equal, stream);
  }
};

struct DeviceAdjacentDifference {
  template <class In, class Out, class Op = Difference>
  static cudaError_t SubtractLeftCopy(void *storage, size_t &bytes, In in,
                                      Out out, ptrdiff_t count, Op op = Op(),
                                      cudaStream_t stream = nullptr) {
    return inner::call(storage, bytes, stream, [=](cudaStream_t where) {
      thrust::adjacent_difference(inner::on_device{where}, in, in + count, out,
                                  op);
    });
  }

  template <class Both, class Op = Difference>
  static cudaError_t SubtractLeft(void *storage, size_t &bytes, Both both,
                                  ptrdiff_t count, Op op = Op(),
                                  cudaStream_t stream = nullptr) {
    return SubtractLeftCopy(storage, bytes, both, both, count, op, stream);
  }
};

} // namespace cub
