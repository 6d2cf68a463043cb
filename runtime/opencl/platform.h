// The OpenCL context, its shared virtual memory, and waiting for its work.
#pragma once

#include "device_choice.h"

#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <thread>

namespace decuda::backend {

class command;

// A driver prints as a kernel runs, and CUDA at the next synchronisation. So a
// kernel that may print waits behind this gate until the host waits too.
class print_gate {
public:
  // A host that shares memory with the kernel may wait by watching that, and
  // never call. For it the gate opens by itself after a while.
  void expect_spinning_host() { may_spin = true; }

  marker pass(cl_context context) {
    // CUDA's queue of launches is no longer either.
    if (waiting >= 1024)
      open();
    const std::lock_guard lock(mutex);
    if (waiting++ == 0) {
      closed = marker(create("clCreateUserEvent", clCreateUserEvent, context));
      ++closings;
    }
    if (may_spin && !std::exchange(is_watched, true))
      std::thread([this] { open_when_forgotten(); }).detach();
    return closed;
  }

  void open() {
    const std::lock_guard lock(mutex);
    if (waiting.exchange(0) == 0)
      return;
    // Drivers write past the C library's buffer.
    std::fflush(stdout);
    check(clSetUserEventStatus(closed, CL_COMPLETE), "clSetUserEventStatus");
  }

private:
  void open_when_forgotten() {
    constexpr std::chrono::seconds patience(1);
    while (true) {
      const unsigned before = closings;
      std::this_thread::sleep_for(patience);
      if (closings == before)
        open();
    }
  }

  std::mutex mutex;
  std::atomic<bool> may_spin{false};
  bool is_watched = false;
  std::atomic<unsigned> closings{0};
  std::atomic<unsigned> waiting{0};
  marker closed;
};

class platform {
public:
  std::vector<device> devices;
  cl_context context = nullptr;

  error open() {
    devices = choose_devices();
    if (devices.empty())
      return error_no_device;
    context = create("clCreateContext", clCreateContext, nullptr,
                     static_cast<cl_uint>(devices.size()), devices.data(),
                     nullptr, nullptr);
    for (device each : devices) {
      if (!has_svm(each, CL_DEVICE_SVM_FINE_GRAIN_BUFFER))
        host_flags = 0;
      if (!has_svm(each, CL_DEVICE_SVM_ATOMICS))
        host_flags &= ~cl_svm_mem_flags{CL_MEM_SVM_ATOMICS};
    }
    service = make_queue(devices.front(), false);
    status = static_cast<cl_int *>(allocate(
        sizeof *status, nullptr, host_flags ? host_memory : device_memory));
    if (!status)
      return error_memory_allocation;
    const cl_int zero = 0;
    copy_now(status, &zero, sizeof zero);
    return success;
  }

  queue make_queue(device on, bool profiling) const {
    const cl_queue_properties properties[] = {CL_QUEUE_PROPERTIES,
                                              CL_QUEUE_PROFILING_ENABLE, 0};
    return queue(create("clCreateCommandQueueWithProperties",
                        clCreateCommandQueueWithProperties, context, on,
                        profiling ? properties : nullptr));
  }

  // SVM belongs to the context, so every device reaches it.
  void *allocate(size_t bytes, device, memory_type type) {
    const bool for_host = type != device_memory;
    void *const block = clSVMAlloc(
        context, CL_MEM_READ_WRITE | (for_host ? host_flags : 0), bytes, 0);
    if (!block)
      return nullptr;
    const std::lock_guard lock(mutex);
    blocks.push_back(block);
    ++generation;
    // The first block is our own, for the status.
    if (for_host && status)
      gate.expect_spinning_host();
    if (for_host && !host_flags) {
      map(service, block, bytes);
      mapped[static_cast<char *>(block)] = bytes;
    }
    return block;
  }

  void release(void *block) {
    const std::lock_guard lock(mutex);
    if (mapped.erase(static_cast<char *>(block))) {
      check(clEnqueueSVMUnmap(service, block, 0, nullptr, nullptr),
            "clEnqueueSVMUnmap");
      check(clFinish(service), "clFinish");
    }
    blocks.erase(std::find(blocks.begin(), blocks.end(), block));
    ++generation;
    clSVMFree(context, block);
  }

  // Waits for no stream, so no other command may be using the memory.
  void copy_now(void *to, const void *from, size_t bytes) const {
    check(clEnqueueSVMMemcpy(service, CL_TRUE, to, from, bytes, 0, nullptr,
                             nullptr),
          "clEnqueueSVMMemcpy");
  }

  template <class F> marker submit(const queue &to, F &&describe);

  // Not clFinish, which could wait for what another thread puts at the gate.
  void wait(const queue &all) {
    cl_event last = nullptr;
    check(clEnqueueMarkerWithWaitList(all, 0, nullptr, &last),
          "clEnqueueMarkerWithWaitList");
    wait(marker(last));
  }

  void wait(const marker &done) {
    gate.open();
    cl_event event = done;
    check(clWaitForEvents(1, &event), "clWaitForEvents");
    read_status();
  }

  bool is_complete(const marker &done) {
    gate.open();
    const auto state =
        ask<cl_int>(clGetEventInfo, done, CL_EVENT_COMMAND_EXECUTION_STATUS);
    if (state > CL_COMPLETE)
      return false;
    wait(done);
    return true;
  }

  // Where a kernel leaves the code of a failed assertion or a trap.
  cl_int *status_for_kernel() {
    status_in_use = true;
    return status;
  }

  // As in CUDA, every call fails once a wait has seen a kernel fail.
  error fault() const { return seen_fault; }

private:
  friend command;

  static void map(cl_command_queue on, void *block, size_t bytes) {
    check(clEnqueueSVMMap(on, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, block, bytes,
                          0, nullptr, nullptr),
          "clEnqueueSVMMap");
  }

  void read_status() {
    if (!status_in_use)
      return;
    cl_int code = 0;
    if (host_flags)
      code = *static_cast<volatile cl_int *>(status);
    else
      copy_now(&code, status, sizeof code);
    if (!code)
      return;
    const error before = seen_fault.exchange(
        code == error_assert ? error_assert : error_launch_failure);
    // The codes below zero are those of trap.clh.
    if (code < 0 && before == success)
      std::fputs(code == -1
                     ? "A kernel's recursion is more than 64 calls deep\n"
                     : "A kernel called a virtual function, or through "
                       "a pointer, that its file does not know\n",
                 stderr);
  }

  // Of memory that the host uses too; zero where it must be mapped instead.
  cl_svm_mem_flags host_flags =
      CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS;
  queue service;
  print_gate gate;
  cl_int *status = nullptr;
  std::atomic<bool> status_in_use{false};
  std::atomic<error> seen_fault{success};

  // Guards what follows.
  std::mutex mutex;
  std::vector<void *> blocks;
  // Counts the changes of `blocks`.
  unsigned long long generation = 0;
  std::map<char *, size_t> mapped;
};

} // namespace decuda::backend
