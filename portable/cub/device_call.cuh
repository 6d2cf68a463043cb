// What CUB's device-wide algorithms share. They are Thrust's beneath, so they
// allocate their own memory, and return when their work is done.
#pragma once

#include "../thrust/thrust.cuh"
#include "utilities.cuh"

#include <decuda_capture.h>

namespace cub {

template <class T, class = ptrdiff_t>
using CountingInputIterator = thrust::counting_iterator<T>;
template <class T, class = ptrdiff_t>
using ConstantInputIterator = thrust::constant_iterator<T>;
template <class = ptrdiff_t>
using DiscardOutputIterator = thrust::discard_iterator<>;
template <class T, class Function, class Base, class = ptrdiff_t>
using TransformInputIterator = thrust::transform_iterator<Function, Base, T>;

namespace inner {

namespace parallel = decuda::parallel;
using parallel::on_device;
using thrust::inner::value_of;

// The type in which an initial value and the inputs are combined.
template <class Initial, class In, class Value = value_of<In>>
using accumulator = typename std::conditional<
    std::is_arithmetic<Initial>::value && std::is_arithmetic<Value>::value,
    std::common_type<Initial, Value>, std::decay<Initial>>::type::type;

template <class Work> void run_kept(void *work, cudaStream_t stream) {
  (*static_cast<Work *>(work))(stream);
}

template <class Work> void release_kept(void *work) {
  delete static_cast<Work *>(work);
}

// A first call, without storage, only asks how much the algorithm needs.
// Programs expect that to be more than none.
template <class Work>
cudaError_t call(const void *storage, size_t &bytes, cudaStream_t stream,
                 Work work) {
  if (!storage) {
    bytes = 1;
    return cudaSuccess;
  }
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  if (const cudaError_t status = cudaStreamIsCapturing(stream, &capture))
    return status;
  if (capture != cudaStreamCaptureStatusNone)
    return decudaCaptureCall(stream, run_kept<Work>, release_kept<Work>,
                             new Work(work));
  work(stream);
  return cudaSuccess;
}

template <class Out, class T>
void put(cudaStream_t stream, Out out, const T &value) {
  thrust::fill_n(on_device{stream}, out, 1, value);
}

} // namespace inner
} // namespace cub
