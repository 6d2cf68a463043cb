// A context names a device, and owns what is allocated under it. All those of
// one device share its streams. Each thread has a stack of them, whose top is
// on the runtime's current device.
#pragma once

#include "devices.cuh"

#include <decuda_threads.h>
#include <vector>

struct CUctx_st {
  CUdevice device;
  unsigned flags;
  // For a primary context, how often it is retained. Else 1 until it is
  // destroyed. The struct itself stays, so that a late use gets an error.
  int users;
  bool is_primary;
};
typedef CUctx_st *CUcontext;

namespace decuda {
namespace driver {

struct ContextStack {
  std::vector<CUcontext> contexts;
  // Until the thread chooses, it has the context that the runtime would bind.
  bool has_chosen;
};

inline ContextStack *own_stack() {
  void **slot = decudaContextSlot();
  if (!*slot)
    *slot = new ContextStack();
  return static_cast<ContextStack *>(*slot);
}

inline std::vector<CUcontext> *make_primaries() {
  std::vector<CUcontext> *primaries = new std::vector<CUcontext>;
  int count = 0;
  cuDeviceGetCount(&count);
  for (int device = 0; device < count; ++device)
    primaries->push_back(new CUctx_st{device, 0, 0, true});
  return primaries;
}

// Null if there is no such device.
inline CUcontext primary_context(CUdevice device) {
  // They are never destroyed, since a program's destructors may still use them.
  static const std::vector<CUcontext> *const all = make_primaries();
  return size_t(device) < all->size() ? (*all)[device] : nullptr;
}

inline CUresult check(CUcontext context) {
  return !context ? CUDA_ERROR_INVALID_CONTEXT
         : !context->is_primary && context->users == 0
             ? CUDA_ERROR_CONTEXT_IS_DESTROYED
             : CUDA_SUCCESS;
}

// The one in which this thread's work runs. cudaSetDevice may have changed it.
inline CUcontext working_context() {
  int device = 0;
  run([&] { return cudaGetDevice(&device); });
  const ContextStack *stack = own_stack();
  return !stack->contexts.empty() && stack->contexts.back()->device == device
             ? stack->contexts.back()
             : primary_context(device);
}

inline CUcontext current_context() {
  const ContextStack *stack = own_stack();
  return stack->has_chosen && stack->contexts.empty() ? nullptr
                                                      : working_context();
}

// The stack, for a thread that is about to change it.
inline ContextStack *chosen_stack() {
  ContextStack *stack = own_stack();
  const CUcontext working = working_context();
  if (!stack->contexts.empty())
    stack->contexts.back() = working;
  // Only cudaSetDevice can have led to another device than the first.
  else if (!stack->has_chosen && working && working->device != 0)
    stack->contexts.push_back(working);
  stack->has_chosen = true;
  return stack;
}

inline CUresult enter_top(const ContextStack *stack) {
  decudaSwapAllocatingContext(nullptr);
  if (stack->contexts.empty())
    return CUDA_SUCCESS;
  const CUcontext top = stack->contexts.back();
  const CUresult result = run([=] { return cudaSetDevice(top->device); });
  if (!top->is_primary)
    decudaSwapAllocatingContext(top);
  return result;
}

// Makes a call of the runtime on a device that may not be the current one.
template <class Call> CUresult run_on(CUdevice device, Call call) {
  int current = 0;
  void *const context = decudaSwapAllocatingContext(nullptr);
  CUresult result = run([&] {
    cudaGetDevice(&current);
    return cudaSetDevice(device);
  });
  if (result == CUDA_SUCCESS) {
    result = run(call);
    cudaSetDevice(current);
  }
  decudaSwapAllocatingContext(context);
  return result;
}

} // namespace driver
} // namespace decuda
