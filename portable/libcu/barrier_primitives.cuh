// Takes the place of cuda_awbarrier.h: the barrier that CUDA had before
// libcu++'s, as functions and as a class.
//
// A loop that polls would let no other thread run, so each test waits.
#pragma once

#include <stdint.h>

typedef uint64_t __mbarrier_t;
typedef uint64_t __mbarrier_token_t;

#ifdef __CUDACC__
#include "phases.cuh"

__host__ __device__ inline uint32_t __mbarrier_maximum_count() {
  return (1 << 14) - 1;
}

__device__ inline void __mbarrier_init(__mbarrier_t *gate, uint32_t expected) {
  decuda::phases::start((unsigned *)gate, expected);
}

__device__ inline void __mbarrier_inval(__mbarrier_t *) {}

__device__ inline __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *gate) {
  return decuda::phases::arrive((unsigned *)gate);
}

__device__ inline __mbarrier_token_t
__mbarrier_arrive_and_drop(__mbarrier_t *gate) {
  decuda::phases::drop((unsigned *)gate);
  return __mbarrier_arrive(gate);
}

__device__ inline uint32_t
__mbarrier_token_pending_count(__mbarrier_token_t token) {
  return uint32_t(token >> 32);
}

__device__ inline bool __mbarrier_test_wait(__mbarrier_t *gate,
                                            __mbarrier_token_t token) {
  decuda::phases::await((unsigned *)gate, unsigned(token),
                        decuda::phases::by_number);
  return true;
}

__device__ inline bool __mbarrier_test_wait_parity(__mbarrier_t *gate,
                                                   bool parity) {
  decuda::phases::await((unsigned *)gate, parity, decuda::phases::by_parity);
  return true;
}

__device__ inline bool __mbarrier_try_wait(__mbarrier_t *gate,
                                           __mbarrier_token_t token, uint32_t) {
  return __mbarrier_test_wait(gate, token);
}

__device__ inline bool __mbarrier_try_wait_parity(__mbarrier_t *gate,
                                                  bool parity, uint32_t) {
  return __mbarrier_test_wait_parity(gate, parity);
}

namespace nvcuda {
namespace experimental {

struct awbarrier {
  struct arrival_token {
    __mbarrier_token_t bits;

    __device__ uint32_t pending_count() const {
      return __mbarrier_token_pending_count(bits);
    }
  };

  static __host__ __device__ constexpr uint32_t max() { return (1 << 14) - 1; }

  __device__ arrival_token arrive() {
    return arrival_token{__mbarrier_arrive(&gate)};
  }
  __device__ arrival_token arrive_and_drop() {
    return arrival_token{__mbarrier_arrive_and_drop(&gate)};
  }
  __device__ void wait(arrival_token token) {
    __mbarrier_test_wait(&gate, token.bits);
  }
  __device__ void arrive_and_wait() {
    const arrival_token token = arrive();
    wait(token);
  }
  __device__ bool try_wait(arrival_token token, uint32_t) {
    return __mbarrier_test_wait(&gate, token.bits);
  }
  __device__ bool try_wait_parity(bool parity, uint32_t) {
    return __mbarrier_test_wait_parity(&gate, parity);
  }
  __device__ bool timed_wait(arrival_token token, uint32_t) {
    return __mbarrier_test_wait(&gate, token.bits);
  }
  __device__ bool timed_wait_parity(bool parity, uint32_t) {
    return __mbarrier_test_wait_parity(&gate, parity);
  }

  __mbarrier_t gate;
};

__device__ inline void init(awbarrier *barrier, uint32_t expected) {
  __mbarrier_init(&barrier->gate, expected);
}

__device__ inline void inval(awbarrier *) {}

} // namespace experimental
} // namespace nvcuda
#endif
