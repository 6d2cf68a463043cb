// The driver API's functions for contexts.
#pragma once

#include "context_stack.cuh"

enum CUctx_flags {
  CU_CTX_SCHED_AUTO = 0,
  CU_CTX_SCHED_SPIN = 1,
  CU_CTX_SCHED_YIELD = 2,
  CU_CTX_SCHED_BLOCKING_SYNC = 4,
  CU_CTX_BLOCKING_SYNC = 4,
  CU_CTX_SCHED_MASK = 7,
  CU_CTX_MAP_HOST = 8,
  CU_CTX_LMEM_RESIZE_TO_MAX = 0x10,
  CU_CTX_FLAGS_MASK = 0xff
};

enum CUlimit {
  CU_LIMIT_STACK_SIZE,
  CU_LIMIT_PRINTF_FIFO_SIZE,
  CU_LIMIT_MALLOC_HEAP_SIZE,
  CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH,
  CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT,
  CU_LIMIT_MAX_L2_FETCH_GRANULARITY,
  CU_LIMIT_PERSISTING_L2_CACHE_SIZE
};

enum CUfunc_cache {
  CU_FUNC_CACHE_PREFER_NONE,
  CU_FUNC_CACHE_PREFER_SHARED,
  CU_FUNC_CACHE_PREFER_L1,
  CU_FUNC_CACHE_PREFER_EQUAL
};

// The types that these point to are not declared, so they can only be null.
struct CUctxCreateParams {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
};

inline CUresult cuCtxPushCurrent(CUcontext context) {
  if (const CUresult failure = decuda::driver::check(context))
    return failure;
  decuda::driver::ContextStack *stack = decuda::driver::chosen_stack();
  stack->contexts.push_back(context);
  return decuda::driver::enter_top(stack);
}

inline CUresult cuCtxPopCurrent(CUcontext *popped) {
  const CUcontext top = decuda::driver::current_context();
  if (!top)
    return CUDA_ERROR_INVALID_CONTEXT;
  if (popped)
    *popped = top;
  decuda::driver::ContextStack *stack = decuda::driver::chosen_stack();
  if (!stack->contexts.empty())
    stack->contexts.pop_back();
  return decuda::driver::enter_top(stack);
}

inline CUresult cuCtxSetCurrent(CUcontext context) {
  if (const CUresult failure =
          context ? decuda::driver::check(context) : CUDA_SUCCESS)
    return failure;
  cuCtxPopCurrent(nullptr);
  return context ? cuCtxPushCurrent(context) : CUDA_SUCCESS;
}

inline CUresult cuCtxGetCurrent(CUcontext *context) {
  return decuda::driver::answer(context, decuda::driver::current_context());
}

inline CUresult cuCtxCreate(CUcontext *context, unsigned flags,
                            CUdevice device) {
  if (!context || flags > CU_CTX_FLAGS_MASK)
    return CUDA_ERROR_INVALID_VALUE;
  if (const CUresult failure = cuDeviceGet(&device, device))
    return failure;
  *context = new CUctx_st{device, flags, 1, false};
  return cuCtxPushCurrent(*context);
}

// The form that it has since CUDA 13.
inline CUresult cuCtxCreate(CUcontext *context, CUctxCreateParams *,
                            unsigned flags, CUdevice device) {
  return cuCtxCreate(context, flags, device);
}

inline CUresult cuCtxDestroy(CUcontext context) {
  if (!context)
    return CUDA_ERROR_INVALID_VALUE;
  if (context->is_primary || context->users == 0)
    return CUDA_ERROR_INVALID_CONTEXT;
  decuda::driver::run_on(context->device, [=] {
    const cudaError_t status = cudaDeviceSynchronize();
    decudaFreeContextMemory(context);
    return status;
  });
  context->users = 0;
  return decuda::driver::current_context() == context ? cuCtxPopCurrent(nullptr)
                                                      : CUDA_SUCCESS;
}

inline CUresult cuCtxGetDevice(CUdevice *device) {
  return decuda::driver::run([=] { return cudaGetDevice(device); });
}

inline CUresult cuCtxGetFlags(unsigned *flags) {
  const CUcontext context = decuda::driver::working_context();
  return context ? decuda::driver::answer(flags, context->flags)
                 : CUDA_ERROR_INVALID_CONTEXT;
}

// That of CUDA 3.2, which every later release gives too.
inline CUresult cuCtxGetApiVersion(CUcontext, unsigned *version) {
  return decuda::driver::answer(version, 3020u);
}

inline CUresult cuCtxSynchronize() {
  return decuda::driver::run([] { return cudaDeviceSynchronize(); });
}

inline CUresult cuCtxSetLimit(CUlimit limit, size_t value) {
  return decuda::driver::run(
      [=] { return cudaDeviceSetLimit(cudaLimit(limit), value); });
}

inline CUresult cuCtxGetLimit(size_t *value, CUlimit limit) {
  return decuda::driver::run(
      [=] { return cudaDeviceGetLimit(value, cudaLimit(limit)); });
}

inline CUresult cuCtxSetCacheConfig(CUfunc_cache preference) {
  return decuda::driver::run(
      [=] { return cudaDeviceSetCacheConfig(cudaFuncCache(preference)); });
}

inline CUresult cuCtxGetCacheConfig(CUfunc_cache *preference) {
  cudaFuncCache own = cudaFuncCachePreferNone;
  if (const CUresult failure =
          decuda::driver::run([&] { return cudaDeviceGetCacheConfig(&own); }))
    return failure;
  return decuda::driver::answer(preference, CUfunc_cache(own));
}

inline CUresult cuCtxGetStreamPriorityRange(int *least, int *greatest) {
  return decuda::driver::run(
      [=] { return cudaDeviceGetStreamPriorityRange(least, greatest); });
}

inline CUresult cuCtxEnablePeerAccess(CUcontext peer, unsigned flags) {
  if (const CUresult failure = decuda::driver::check(peer))
    return failure;
  return decuda::driver::run(
      [=] { return cudaDeviceEnablePeerAccess(peer->device, flags); });
}

inline CUresult cuCtxDisablePeerAccess(CUcontext peer) {
  if (const CUresult failure = decuda::driver::check(peer))
    return failure;
  return decuda::driver::run(
      [=] { return cudaDeviceDisablePeerAccess(peer->device); });
}

inline CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  const CUcontext primary = decuda::driver::primary_context(device);
  if (!primary)
    return CUDA_ERROR_INVALID_DEVICE;
  if (context)
    __sync_fetch_and_add(&primary->users, 1);
  return decuda::driver::answer(context, primary);
}

inline CUresult cuDevicePrimaryCtxRelease(CUdevice device) {
  const CUcontext primary = decuda::driver::primary_context(device);
  if (!primary)
    return CUDA_ERROR_INVALID_DEVICE;
  if (__sync_fetch_and_sub(&primary->users, 1) > 0)
    return CUDA_SUCCESS;
  __sync_fetch_and_add(&primary->users, 1);
  return CUDA_ERROR_INVALID_CONTEXT;
}

inline CUresult cuDevicePrimaryCtxSetFlags(CUdevice device, unsigned flags) {
  const CUcontext primary = decuda::driver::primary_context(device);
  if (!primary)
    return CUDA_ERROR_INVALID_DEVICE;
  return flags > CU_CTX_FLAGS_MASK
             ? CUDA_ERROR_INVALID_VALUE
             : decuda::driver::answer(&primary->flags, flags);
}

inline CUresult cuDevicePrimaryCtxGetState(CUdevice device, unsigned *flags,
                                           int *is_active) {
  const CUcontext primary = decuda::driver::primary_context(device);
  if (!primary)
    return CUDA_ERROR_INVALID_DEVICE;
  if (const CUresult failure = decuda::driver::answer(flags, primary->flags))
    return failure;
  return decuda::driver::answer(is_active, int(primary->users > 0));
}

inline CUresult cuDevicePrimaryCtxReset(CUdevice device) {
  return decuda::driver::run_on(device, [] { return cudaDeviceReset(); });
}
