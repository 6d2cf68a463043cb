// The handles that stand for plans.
#pragma once

#include "plan.cuh"

#include <threads.h>

namespace decuda {
namespace fft {

// A cufftHandle is an int, so all units of a program share a list of the plans.
// Handles count from 1, and are not used again.
class Handles {
public:
  Handles() : newest(nullptr), last_handle(0) { mtx_init(&mutex, mtx_plain); }

  cufftHandle create() {
    Entry *entry = new Entry();
    mtx_lock(&mutex);
    entry->handle = ++last_handle;
    entry->older = newest;
    newest = entry;
    mtx_unlock(&mutex);
    return entry->handle;
  }

  Plan *find(cufftHandle handle) {
    mtx_lock(&mutex);
    Entry *entry = *link_to(handle);
    mtx_unlock(&mutex);
    return entry ? &entry->plan : nullptr;
  }

  void remove(cufftHandle handle) {
    mtx_lock(&mutex);
    Entry **link = link_to(handle);
    Entry *entry = *link;
    *link = entry->older;
    mtx_unlock(&mutex);
    delete entry;
  }

private:
  struct Entry {
    cufftHandle handle;
    Plan plan;
    Entry *older;
  };

  Entry **link_to(cufftHandle handle) {
    Entry **link = &newest;
    while (*link && (*link)->handle != handle)
      link = &(*link)->older;
    return link;
  }

  // The Rust target has no std::mutex.
  mtx_t mutex;
  Entry *newest;
  cufftHandle last_handle;
};

inline Handles &handles() {
  // It is never destroyed, since a program's destructors may still use it.
  static Handles *const all = new Handles;
  return *all;
}

inline Plan *find_plan(cufftHandle handle) { return handles().find(handle); }

} // namespace fft
} // namespace decuda
