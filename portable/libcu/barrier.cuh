// cuda::barrier, for the threads of a block.
#pragma once

#include "atomic.cuh"

#ifdef __CUDACC__
#include "memcpy_async.cuh"
#include "phases.cuh"

#include <stddef.h>
#include <stdint.h>

namespace cuda {
namespace inner {

template <class Completion> struct barrier_state {
  alignas(8) unsigned words[2];
  Completion complete;

  __device__ void set_completion(Completion completion) {
    complete = completion;
  }
  __device__ uint64_t arrive(unsigned arrivals) {
    return decuda::phases::arrive(words, arrivals, complete);
  }
};

// It has the size of CUDA's.
template <> struct barrier_state<decuda::phases::no_completion> {
  alignas(8) unsigned words[2];

  __device__ void set_completion(decuda::phases::no_completion) {}
  __device__ uint64_t arrive(unsigned arrivals) {
    decuda::phases::no_completion nothing;
    return decuda::phases::arrive(words, arrivals, nothing);
  }
};

} // namespace inner

template <thread_scope Scope, class Completion = decuda::phases::no_completion>
struct barrier {
  static_assert(Scope == thread_scope_block,
                "only the threads of one block can share a barrier");
  typedef uint64_t arrival_token;

  barrier() = default;
  __device__ explicit barrier(ptrdiff_t expected) {
    decuda::phases::start(state.words, expected);
  }
  __device__ barrier(ptrdiff_t expected, Completion completion)
      : state{{unsigned(expected), unsigned(expected)}, completion} {}

  static __host__ __device__ constexpr ptrdiff_t max() {
    return decuda::phases::most_arrivals;
  }

  __device__ arrival_token arrive(ptrdiff_t arrivals = 1) {
    return state.arrive(arrivals);
  }
  __device__ void arrive_and_drop() {
    decuda::phases::drop(state.words);
    state.arrive(1);
  }
  __device__ void wait(arrival_token token) const {
    decuda::phases::await(state.words, unsigned(token),
                          decuda::phases::by_number);
  }
  __device__ void wait_parity(bool parity) const {
    decuda::phases::await(state.words, parity, decuda::phases::by_parity);
  }
  __device__ void arrive_and_wait() {
    const arrival_token token = arrive();
    wait(token);
  }

  inner::barrier_state<Completion> state;
};

template <thread_scope Scope, class Completion>
__device__ void init(barrier<Scope, Completion> *gate, ptrdiff_t expected) {
  decuda::phases::start(gate->state.words, expected);
}

template <thread_scope Scope, class Completion>
__device__ void init(barrier<Scope, Completion> *gate, ptrdiff_t expected,
                     Completion completion) {
  gate->state.set_completion(completion);
  decuda::phases::start(gate->state.words, expected);
}

} // namespace cuda
#endif
