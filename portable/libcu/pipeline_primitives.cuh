// Takes the place of cuda_pipeline.h: the pipeline that CUDA had before
// libcu++'s. A copy is made at once, so a thread never waits for its own.
#pragma once

#include "barrier_primitives.cuh"

#include <stddef.h>

#ifdef __CUDACC__
// The last `zeros` bytes are filled and not read.
__device__ inline void __pipeline_memcpy_async(void *to, const void *from,
                                               size_t size, size_t zeros = 0) {
  const size_t words = (size - zeros) / 4;
  for (size_t i = 0; i < words; ++i)
    ((unsigned *)to)[i] = ((const unsigned *)from)[i];
  for (size_t i = 4 * words; i < size; ++i)
    ((char *)to)[i] = i < size - zeros ? ((const char *)from)[i] : 0;
}

__device__ inline void __pipeline_commit() {}
__device__ inline void __pipeline_wait_prior(size_t) {}
__device__ inline void __pipeline_arrive_on(__mbarrier_t *) {}

namespace nvcuda {
namespace experimental {

class pipeline {
public:
  __device__ pipeline() : batches(0) {}

  __device__ size_t commit() { return batches++; }
  __device__ void commit_and_wait() { ++batches; }
  __device__ void wait(size_t) {}
  template <unsigned Prior> __device__ void wait_prior() {}
  template <class Barrier> __device__ void arrive_on(Barrier &) {}

private:
  size_t batches;
};

template <size_t Count, class T>
__device__ auto segment(T *at) -> T (*)[Count] {
  return (T(*)[Count])at;
}

template <class T>
__device__ void memcpy_async(T &to, const T &from, pipeline &) {
  to = from;
}

template <class T, size_t Room, size_t Count>
__device__ void memcpy_async(T (*to)[Room], const T (*from)[Count],
                             pipeline &) {
  __pipeline_memcpy_async(to, from, Room * sizeof(T),
                          (Room - Count) * sizeof(T));
}

} // namespace experimental
} // namespace nvcuda
#endif
