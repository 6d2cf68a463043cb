// cuda::pipeline. A thread's own has nothing to wait for, since its copies are
// made at once. One that threads share has two barriers for each stage.
#pragma once

#include "barrier.cuh"

#ifdef __CUDACC__
namespace cuda {

enum class pipeline_role { producer, consumer };

namespace inner {

// Where a pipeline's numbers lie in its shared words.
enum {
  pipeline_users,
  pipeline_producers,
  pipeline_first_stage,
  stage_filled = 0,
  stage_emptied = 2,
  stage_words = 4
};

} // namespace inner

template <thread_scope Scope, uint8_t Stages> struct pipeline_shared_state {
  static_assert(Scope == thread_scope_block,
                "only the threads of one block can share a pipeline");
  unsigned words[inner::pipeline_first_stage + inner::stage_words * Stages];
};

template <thread_scope Scope> class pipeline {
public:
  __device__ pipeline(unsigned *words, unsigned stages)
      : words(words), stages(stages), head(0), tail(0) {}

  // In the first round there is no earlier use of the stage to wait for.
  __device__ void producer_acquire() {
    decuda::phases::await(stage(head) + inner::stage_emptied, head < stages,
                          decuda::phases::by_parity);
  }
  __device__ void producer_commit() {
    decuda::phases::arrive(stage(head) + inner::stage_filled);
    head = (head + 1) % (2 * stages);
  }
  __device__ void consumer_wait() {
    decuda::phases::await(stage(tail) + inner::stage_filled, tail >= stages,
                          decuda::phases::by_parity);
  }
  __device__ void consumer_release() {
    decuda::phases::arrive(stage(tail) + inner::stage_emptied);
    tail = (tail + 1) % (2 * stages);
  }
  __device__ bool quit() {
    return atomicSub(words + inner::pipeline_users, 1u) == 1;
  }

private:
  __device__ unsigned *stage(unsigned turn) const {
    return words + inner::pipeline_first_stage +
           turn % stages * inner::stage_words;
  }

  unsigned *words;
  unsigned stages;
  // They count through two rounds of the stages, to tell the phase's parity.
  unsigned head, tail;
};

template <> class pipeline<thread_scope_thread> {
public:
  __device__ void producer_acquire() {}
  __device__ void producer_commit() {}
  __device__ void consumer_wait() {}
  __device__ void consumer_release() {}
  __device__ bool quit() { return true; }
};

namespace inner {

template <class Group, thread_scope Scope, uint8_t Stages>
__device__ pipeline<Scope>
start_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
               unsigned producers, unsigned consumers) {
  if (group.thread_rank() == 0) {
    state->words[pipeline_users] = group.size();
    for (int i = 0; i < Stages; ++i) {
      unsigned *stage = state->words + pipeline_first_stage + i * stage_words;
      decuda::phases::start(stage + stage_filled, producers);
      decuda::phases::start(stage + stage_emptied, consumers);
    }
  }
  group.sync();
  return pipeline<Scope>(state->words, Stages);
}

} // namespace inner

__device__ inline pipeline<thread_scope_thread> make_pipeline() {
  return pipeline<thread_scope_thread>();
}

template <class Group, thread_scope Scope, uint8_t Stages>
__device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state) {
  return inner::start_pipeline(group, state, group.size(), group.size());
}

template <class Group, thread_scope Scope, uint8_t Stages>
__device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
              size_t producers) {
  return inner::start_pipeline(group, state, producers,
                               group.size() - producers);
}

template <class Group, thread_scope Scope, uint8_t Stages>
__device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
              pipeline_role role) {
  unsigned *producers = state->words + inner::pipeline_producers;
  if (group.thread_rank() == 0)
    *producers = 0;
  group.sync();
  if (role == pipeline_role::producer)
    atomicAdd(producers, 1u);
  group.sync();
  return cuda::make_pipeline(group, state, size_t(*producers));
}

template <uint8_t Prior>
__device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}

template <thread_scope Scope>
__device__ void pipeline_producer_commit(pipeline<thread_scope_thread> &,
                                         barrier<Scope> &) {}

} // namespace cuda
#endif
