// The launches and the temporary memory of one call of a library.
//
// No kernel has a barrier. Devices that are CPUs run such kernels as plain
// loops, and old releases of PoCL optimise the rest of the file too.
#pragma once

#include "elements.cuh"

#include <cuda_runtime.h>
#include <stddef.h>

namespace decuda {
namespace algebra {

template <class Body> __global__ void run_each(int64_t count, Body body) {
  const int64_t i = (int64_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    body(i);
}

// Device memory that a handle keeps from one call to the next.
struct workspace {
  enum { most_blocks = 16 };

  void *blocks[most_blocks];
  size_t sizes[most_blocks];
  // The next call may be on another stream.
  cudaEvent_t last_use;
};

inline void discard(workspace *old) {
  if (!old)
    return;
  for (int i = 0; i < workspace::most_blocks; ++i)
    if (old->blocks[i])
      cudaFree(old->blocks[i]);
  if (old->last_use)
    cudaEventDestroy(old->last_use);
  delete old;
}

// What every library's handle holds.
struct context {
  cudaStream_t stream;
  bool has_device_scalars;
  // Null while a call has it, so threads may share the handle.
  workspace *idle;
};

enum outcome { done, out_of_memory, failed };

// After a failure it does nothing more, so a routine asks only at its end.
class job {
public:
  explicit job(context *owner)
      : stream(owner->stream), has_device_scalars(owner->has_device_scalars),
        blocks_in_use(0), result(done), owner(owner), space(nullptr) {}
  job(const job &) = delete;

  ~job() {
    if (!space)
      return;
    if (is_captured()) {
      for (int i = 0; i < workspace::most_blocks; ++i)
        cudaFreeAsync(space->blocks[i], stream);
      delete space;
      return;
    }
    cudaEventRecord(space->last_use, stream);
    if (!__sync_bool_compare_and_swap(&owner->idle, (workspace *)nullptr,
                                      space))
      discard(space);
  }

  // Runs body(0) to body(count - 1) on the device, in any order.
  template <class Body> void for_each(int64_t count, Body body) {
    // Some drivers compile a kernel anew for each size of block.
    const int block_size = 128;
    if (count <= 0 || result != done)
      return;
    const cudaError_t earlier = cudaPeekAtLastError();
    run_each<<<(unsigned)parts_of(count, block_size), block_size, 0, stream>>>(
        count, body);
    if (cudaPeekAtLastError() != earlier)
      check(cudaGetLastError());
  }

  // Memory that lasts until the job ends, or blocks_in_use is set back.
  template <class T> T *temporary(int64_t count) {
    return (T *)next_block(sizeof(T) * (size_t)greater(count, 1));
  }

  template <class Kind>
  scalar<Kind> scalar_at(const void *address, int type = CUDA_R_32F,
                         bool is_real = false) const {
    scalar<Kind> made = constant<Kind>(0);
    made.type = type;
    made.is_real = is_real;
    if (has_device_scalars)
      made.on_device = address;
    else
      made.known = made.load(address);
    return made;
  }

  // Copies between the host and the device, and waits.
  void copy(void *to, const void *from, size_t bytes, cudaMemcpyKind way) {
    if (result != done || bytes == 0)
      return;
    check(cudaMemcpyAsync(to, from, bytes, way, stream));
    check(cudaStreamSynchronize(stream));
  }

  // Hands a result in device memory over, as the pointer mode says.
  void deliver(void *to, const void *from, size_t bytes) {
    if (!has_device_scalars)
      copy(to, from, bytes, cudaMemcpyDeviceToHost);
    else if (result == done)
      check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, stream));
  }

  void clear(void *data, size_t bytes) {
    if (result == done && bytes != 0)
      check(cudaMemsetAsync(data, 0, bytes, stream));
  }

  // Replaces memory that outlives the job.
  void reallocate(void **data, size_t bytes) {
    if (*data)
      cudaFree(*data);
    *data = nullptr;
    if (result == done)
      check(cudaMalloc(data, bytes));
  }

  cudaStream_t stream;
  bool has_device_scalars;
  int blocks_in_use;
  outcome result;

private:
  void check(cudaError_t error) {
    if (error != cudaSuccess && result == done)
      result = error == cudaErrorMemoryAllocation ? out_of_memory : failed;
  }

  // A graph has memory of its own, since it may run at any time.
  bool is_captured() const { return !space->last_use; }

  void take_workspace() {
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    check(cudaStreamIsCapturing(stream, &capture));
    if (capture != cudaStreamCaptureStatusNone) {
      space = new workspace();
      return;
    }
    space = __sync_lock_test_and_set(&owner->idle, space);
    if (space) {
      check(cudaStreamWaitEvent(stream, space->last_use, 0));
      return;
    }
    space = new workspace();
    check(cudaEventCreateWithFlags(&space->last_use, cudaEventDisableTiming));
  }

  void *next_block(size_t bytes) {
    if (!space)
      take_workspace();
    if (blocks_in_use == workspace::most_blocks)
      result = out_of_memory;
    if (result != done)
      return nullptr;
    const int next = blocks_in_use++;
    if (space->sizes[next] < bytes) {
      if (is_captured()) {
        cudaFreeAsync(space->blocks[next], stream);
        check(cudaMallocAsync(&space->blocks[next], bytes, stream));
      } else {
        reallocate(&space->blocks[next], bytes);
      }
      space->sizes[next] = result == done ? bytes : 0;
    }
    return space->blocks[next];
  }

  context *owner;
  workspace *space;
};

} // namespace algebra
} // namespace decuda
