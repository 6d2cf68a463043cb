// Buffers over shared virtual memory, since libraries take no pointers.
#pragma once

#include "tuned.h"

#include <map>

namespace decuda::tuned {

template <class T> T about(cl_command_queue queue, cl_command_queue_info what) {
  return backend::ask<T>(clGetCommandQueueInfo, queue, what);
}

struct place {
  cl_mem buffer;
  // In bytes.
  size_t offset, buffer_size;
};

class buffers {
public:
  explicit buffers(const loan &lent) : lent(lent) {}

  // The pointer must lead into one of the loan's blocks.
  place find(const void *pointer) {
    const auto offset_in = [&](const block &each) {
      return reinterpret_cast<uintptr_t>(pointer) -
             reinterpret_cast<uintptr_t>(each.start);
    };
    const block &home = *std::find_if(
        lent.blocks.begin(), lent.blocks.end(),
        [&](const block &each) { return offset_in(each) < each.bytes; });
    // A buffer shares a block's memory only if it begins where the block does.
    buffer &own = made[home.start];
    if (!own)
      own = buffer(backend::create(
          "clCreateBuffer", clCreateBuffer,
          about<cl_context>(lent.queue, CL_QUEUE_CONTEXT),
          CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, home.bytes, home.start));
    return {own, offset_in(home), home.bytes};
  }

private:
  // The driver keeps one until the commands that use it are done.
  using buffer = backend::handle<cl_mem, clRetainMemObject, clReleaseMemObject>;

  const loan &lent;
  std::map<char *, buffer> made;
};

} // namespace decuda::tuned
