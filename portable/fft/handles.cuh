// The handles that stand for plans.
#pragma once

#include "plan.cuh"

#include <pthread.h>
#include <vector>

namespace decuda {
namespace fft {

// A cufftHandle is an int, so all units of a program share this list. A handle
// is its plan's place, counted from 1, and is not used again.
class Handles {
public:
  Handles() { pthread_mutex_init(&mutex, nullptr); }

  cufftHandle add(Plan *plan) {
    pthread_mutex_lock(&mutex);
    plans.push_back(plan);
    const cufftHandle handle = cufftHandle(plans.size());
    pthread_mutex_unlock(&mutex);
    return handle;
  }

  Plan *find(cufftHandle handle) {
    pthread_mutex_lock(&mutex);
    Plan *plan = handle < 1 || size_t(handle) > plans.size()
                     ? nullptr
                     : plans[handle - 1];
    pthread_mutex_unlock(&mutex);
    return plan;
  }

  void remove(cufftHandle handle) {
    pthread_mutex_lock(&mutex);
    plans[handle - 1] = nullptr;
    pthread_mutex_unlock(&mutex);
  }

private:
  // The Rust target has no std::mutex.
  pthread_mutex_t mutex;
  std::vector<Plan *> plans;
};

inline Handles &handles() {
  // It is never destroyed, since a program's destructors may still use it.
  static Handles *const all = new Handles;
  return *all;
}

inline cufftHandle create_plan() { return handles().add(new Plan()); }

inline Plan *find_plan(cufftHandle handle) { return handles().find(handle); }

} // namespace fft
} // namespace decuda
