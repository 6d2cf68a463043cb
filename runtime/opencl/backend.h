// The commands beneath runtime.h, in OpenCL.
#pragma once

#include "platform.h"

#include <cstdint>
#include <thread>

namespace decuda::backend {

// It costs little, and a queue cannot be replaced while it waits at the gate.
inline constexpr bool always_profiles = true;

// Takes any number of dependencies, and then one thing to do.
class command {
public:
  command(platform &on, cl_command_queue to) : owner(on), target(to) {}

  void depends_on(const marker &other) {
    held.push_back(other);
    awaited.push_back(other);
  }

  void memcpy(void *to, const void *from, size_t bytes) {
    const std::array<const void *, 2> used = {to, from};
    with_unmapped(&used, [&] {
      enqueue("clEnqueueSVMMemcpy", clEnqueueSVMMemcpy, CL_FALSE, to, from,
              bytes);
    });
  }

  void memset(void *to, int value, size_t bytes) {
    const auto byte = static_cast<unsigned char>(value);
    const std::array<const void *, 1> used = {to};
    with_unmapped(&used, [&] {
      enqueue("clEnqueueSVMMemFill", clEnqueueSVMMemFill, to, &byte, 1, bytes);
    });
  }

  void mark() {
    enqueue("clEnqueueMarkerWithWaitList", clEnqueueMarkerWithWaitList);
  }

  // In a thread of its own, since an event's callback must not block.
  template <class F> void host_task(F task) {
    mark();
    const marker ready = done;
    const marker finished(
        create("clCreateUserEvent", clCreateUserEvent, owner.context));
    depends_on(finished);
    enqueue("clEnqueueBarrierWithWaitList", clEnqueueBarrierWithWaitList);
    // The program may wait for the task by means of its own.
    owner.gate.open();
    std::thread([=] {
      cl_event event = ready;
      if (clWaitForEvents(1, &event) == CL_SUCCESS)
        task();
      clSetUserEventStatus(finished, CL_COMPLETE);
    }).detach();
  }

  // `named` is the generation of the allocations that the kernel was told of.
  // `reached` has an address in each one that it uses, or is null if unknown.
  void run(cl_kernel kernel, unsigned long long &named,
           const size_t (&global)[3], const size_t (&local)[3], bool may_print,
           const std::vector<void *> *reached) {
    if (may_print)
      depends_on(owner.gate.pass(owner.context));
    with_unmapped(reached, [&] {
      // A kernel may reach any of them through a pointer that lies in memory.
      if (named != owner.generation)
        check(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS,
                                  owner.blocks.size() * sizeof(void *),
                                  owner.blocks.data()),
              "clSetKernelExecInfo");
      named = owner.generation;
      enqueue("clEnqueueNDRangeKernel", clEnqueueNDRangeKernel, kernel, 3,
              nullptr, global, local);
    });
  }

  // Coarse-grained memory is mapped except while a command uses it, and the
  // host waits meanwhile. Null stands for all of that memory.
  template <class Pointers, class F>
  void with_unmapped(const Pointers *pointers, F &&body) {
    const std::lock_guard lock(owner.mutex);
    std::vector<std::pair<char *, size_t>> used;
    for (const auto &block : owner.mapped)
      if (!pointers ||
          std::any_of(pointers->begin(), pointers->end(), [&](const void *at) {
            return reinterpret_cast<uintptr_t>(at) -
                       reinterpret_cast<uintptr_t>(block.first) <
                   block.second;
          }))
        used.emplace_back(block);
    if (!used.empty())
      owner.gate.open();
    for (const auto &block : used)
      enqueue("clEnqueueSVMUnmap", clEnqueueSVMUnmap, block.first);
    const auto map_again = [&] {
      for (const auto &block : used)
        platform::map(target, block.first, block.second);
    };
    try {
      body();
    } catch (const failure &) {
      map_again();
      throw;
    }
    map_again();
  }

  // Other queues may wait only for a command that has been flushed.
  marker finish() {
    if (!done)
      mark();
    check(clFlush(target), "clFlush");
    return done;
  }

private:
  template <class F, class... Arguments>
  void enqueue(const char *call, F function, Arguments... arguments) {
    cl_event event = nullptr;
    check(function(target, arguments..., static_cast<cl_uint>(awaited.size()),
                   awaited.empty() ? nullptr : awaited.data(), &event),
          call);
    done = marker(event);
  }

  platform &owner;
  cl_command_queue target;
  std::vector<marker> held;
  std::vector<cl_event> awaited;
  marker done;
};

template <class F> marker platform::submit(const queue &to, F &&describe) {
  command next(*this, to);
  describe(next);
  return next.finish();
}

// Runs a library's calls, which enqueue commands that use this memory.
template <class Pointers, class F>
void lend_memory(platform &on, const queue &to, const Pointers &pointers,
                 F &&calls) {
  command(on, to).with_unmapped(&pointers, calls);
}

inline void do_nothing(command &next) { next.mark(); }

// A hint that few drivers take, and that OpenCL 2.0 lacks.
inline void prefetch(command &next, const void *, size_t) { next.mark(); }

// In nanoseconds.
inline uint64_t end_time(const marker &done) {
  return ask<cl_ulong>(clGetEventProfilingInfo, done, CL_PROFILING_COMMAND_END);
}

} // namespace decuda::backend
