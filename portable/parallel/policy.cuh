// Where an algorithm runs, and the two things that every one is built from: a
// loop over indices, and memory for its own use.
//
// A step of an algorithm is a function object that is called with an index. On
// the device each index has a thread, and no thread waits for another. So an
// element may be of any type, and a CPU runs the kernels as plain loops.
#pragma once

#include "errors.cuh"

#include <cstddef>
#include <cstdlib>
#include <type_traits>

namespace decuda {
namespace parallel {

struct host_system {};
struct device_system {};

// One thread does all the work, be it the host's or a kernel's.
template <class System> struct policy {};

template <> struct policy<device_system> {
  cudaStream_t stream;

  policy on(cudaStream_t other) const { return {other}; }
  // An allocator for temporary memory only makes a program faster.
  template <class Allocator> policy operator()(Allocator &&) const {
    return *this;
  }
};

typedef policy<host_system> in_sequence;
typedef policy<device_system> on_device;

template <class Step>
__host__ __device__ void each(in_sequence, ptrdiff_t count, Step step) {
  for (ptrdiff_t i = 0; i < count; ++i)
    step(i);
}

#ifdef __CUDACC__
template <class Step> __global__ void run_step(ptrdiff_t count, Step step) {
  const ptrdiff_t i = ptrdiff_t(blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < count)
    step(i);
}

template <class Step> void each(on_device where, ptrdiff_t count, Step step) {
  if (count <= 0)
    return;
  // An earlier error is the program's own, and is left for it.
  const bool had_error = cudaPeekAtLastError() != cudaSuccess;
  const unsigned blocks = unsigned((count + 127) / 128);
  run_step<<<blocks, 128, 0, where.stream>>>(count, step);
  if (!had_error)
    check(cudaPeekAtLastError());
}
#endif

__host__ __device__ inline void wait(in_sequence) {}
inline void wait(on_device where) {
  // A program may capture what it runs with par_nosync.
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  check(cudaStreamIsCapturing(where.stream, &capture));
  if (capture == cudaStreamCaptureStatusNone)
    check(cudaStreamSynchronize(where.stream));
}

// Only an element with a destructor needs more than its bytes.
template <class T> void construct(T *, size_t, std::true_type) {}
template <class T> void construct(T *first, size_t count, std::false_type) {
  for (size_t i = 0; i < count; ++i)
    new (first + i) T();
}
template <class T> void construct(T *first, size_t count) {
  parallel::construct(first, count,
                      typename std::is_trivially_destructible<T>::type());
}

template <class T> void destroy(T *, size_t, std::true_type) {}
template <class T> void destroy(T *first, size_t count, std::false_type) {
  for (size_t i = 0; i < count; ++i)
    first[i].~T();
}
template <class T> void destroy(T *first, size_t count) {
  parallel::destroy(first, count,
                    typename std::is_trivially_destructible<T>::type());
}

template <class T> T *allocate_on_host(size_t count) {
  const size_t alignment = alignof(T) < 16 ? 16 : alignof(T);
  void *address = nullptr;
  if (posix_memalign(&address, alignment, count * sizeof(T)) != 0)
    throw std::bad_alloc();
  return static_cast<T *>(address);
}

template <class System, class T> struct buffer {
  T *elements;
  size_t count;

  buffer(in_sequence, size_t count)
      : elements(allocate_on_host<T>(count)), count(count) {
    parallel::construct(elements, count);
  }
  buffer(const buffer &) = delete;
  ~buffer() {
    parallel::destroy(elements, count);
    ::free(elements);
  }
};

template <class T> struct buffer<device_system, T> {
  T *elements;
  cudaStream_t stream;

  buffer(on_device where, size_t count)
      : elements(nullptr), stream(where.stream) {
    check(cudaMalloc(&elements, count * sizeof(T)));
  }
  buffer(const buffer &) = delete;
  ~buffer() {
    cudaStreamSynchronize(stream);
    cudaFree(elements);
  }
};

// Reads device memory. T need not have a default constructor.
template <class T> T fetch(const T *address, cudaStream_t stream) {
  alignas(T) unsigned char bytes[sizeof(T)];
  check(cudaMemcpyAsync(bytes, address, sizeof(T), cudaMemcpyDeviceToHost,
                        stream));
  check(cudaStreamSynchronize(stream));
  return *reinterpret_cast<T *>(bytes);
}

// A source gives a value for an index.
template <class T> struct stored {
  const T *elements;

  __host__ __device__ T operator()(ptrdiff_t i) const { return elements[i]; }
};

template <class Source, class T> struct store_step {
  Source source;
  T *elements;

  __host__ __device__ void operator()(ptrdiff_t i) { elements[i] = source(i); }
};

template <class System, class Source, class T>
void store(policy<System> where, ptrdiff_t count, Source source, T *elements) {
  parallel::each(where, count, store_step<Source, T>{source, elements});
}

// The source's first value.
template <class T, class Source>
__host__ __device__ T evaluate(in_sequence, Source source) {
  return source(0);
}

template <class T, class Source> T evaluate(on_device where, Source source) {
  const buffer<device_system, T> result(where, 1);
  parallel::store(where, 1, source, result.elements);
  return parallel::fetch(result.elements, where.stream);
}

// A source that does not change when what it reads is overwritten. A sequence
// reads each index before it writes there, so it needs no copy.
template <class System, class T, class Source> struct snapshot {
  Source source;

  __host__ __device__ snapshot(in_sequence, ptrdiff_t, Source source)
      : source(source) {}
};

template <class T, class Source> struct snapshot<device_system, T, Source> {
  buffer<device_system, T> copy;
  stored<T> source;

  snapshot(on_device where, ptrdiff_t count, Source original)
      : copy(where, count), source{nullptr} {
    source.elements = copy.elements;
    parallel::store(where, count, original, copy.elements);
  }
};

} // namespace parallel
} // namespace decuda
