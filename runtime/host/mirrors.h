// Registered host memory, on a device that cannot reach it. Kernels get a
// mirror in device memory, which is filled before each launch and read back
// after it.
#pragma once

#include "allocation.h"

namespace decuda::detail {

struct mirror {
  char *host, *device;
  size_t bytes;
};

inline mirror mirror_of(uintptr_t start, const allocation &memory) {
  // The same alignment, so that a kernel's wide loads stay aligned.
  const auto block = reinterpret_cast<uintptr_t>(memory.block);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return {reinterpret_cast<char *>(start),
          static_cast<char *>(memory.block) +
              (start - block) % allocation_alignment,
          memory.bytes};
}

// Null if there is no room for a mirror.
inline void *address_for_kernels(runtime &state, void *pointer) {
  const auto found = locate(state, pointer);
  if (!found || found->owner.origin != allocation::registered ||
      backend::reaches_host_memory(state.current().device))
    return pointer;
  const uintptr_t start = reinterpret_cast<uintptr_t>(pointer) - found->offset;
  const std::lock_guard lock(state.mutex);
  allocation &memory = state.allocations.at(start);
  if (!memory.block)
    memory.block =
        state.platform.allocate(memory.bytes + allocation_alignment,
                                state.current().device, device_memory);
  state.has_mirrors = true;
  return memory.block ? mirror_of(start, memory).device + found->offset
                      : nullptr;
}

inline std::vector<mirror> all_mirrors(runtime &state) {
  std::vector<mirror> all;
  if (!state.has_mirrors)
    return all;
  const std::lock_guard lock(state.mutex);
  for (const auto &[start, memory] : state.allocations)
    if (memory.origin == allocation::registered && memory.block)
      all.push_back(mirror_of(start, memory));
  return all;
}

// Between launches only the host's memory counts, so copies go to that.
template <class T> T *behind_mirror(runtime &state, T *pointer) {
  for (const mirror &each : all_mirrors(state))
    if (const uintptr_t offset = reinterpret_cast<uintptr_t>(pointer) -
                                 reinterpret_cast<uintptr_t>(each.device);
        offset < each.bytes)
      return each.host + offset;
  return pointer;
}

// Calls launch. If there are mirrors, this waits for the kernel.
template <class F>
error with_mirrors(runtime &state, stream where, F &&launch) {
  const std::vector<mirror> all = all_mirrors(state);
  for (const mirror &each : all)
    run(state, where, false, [&](backend::command &command) {
      command.memcpy(each.device, each.host, each.bytes);
    });
  const error status = launch();
  for (const mirror &each : all)
    run(state, where, true, [&](backend::command &command) {
      command.memcpy(each.host, each.device, each.bytes);
    });
  return status;
}

} // namespace decuda::detail
