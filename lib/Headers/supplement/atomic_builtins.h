// The atomics with a memory order and a scope that are built into nvcc.
#pragma once

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

#define __DECUDA_BUILTIN(RESULT, NAME, ...)                                    \
  __device__ RESULT __nv_atomic##NAME(__VA_ARGS__, int order,                  \
                                      int scope = __NV_THREAD_SCOPE_SYSTEM);
#define __DECUDA_UPDATE(NAME)                                                  \
  template <class T, class V>                                                  \
  __DECUDA_BUILTIN(T, _fetch##NAME, T *, V)                                    \
  template <class T, class V>                                                  \
  __DECUDA_BUILTIN(void, NAME, T *, V)

// clang-format off
__DECUDA_UPDATE(_add)
__DECUDA_UPDATE(_sub)
__DECUDA_UPDATE(_and)
__DECUDA_UPDATE(_or)
__DECUDA_UPDATE(_xor)
__DECUDA_UPDATE(_min)
__DECUDA_UPDATE(_max)

template <class T> __DECUDA_BUILTIN(T, _load_n, T *)
template <class T, class V> __DECUDA_BUILTIN(void, _load, T *, V *result)
template <class T, class V> __DECUDA_BUILTIN(void, _store_n, T *, V)
template <class T, class V> __DECUDA_BUILTIN(void, _store, T *, V *)
template <class T, class V> __DECUDA_BUILTIN(T, _exchange_n, T *, V)
template <class T> __DECUDA_BUILTIN(void, _exchange, T *, T *, T *result)
template <class T, class V>
__DECUDA_BUILTIN(bool, _compare_exchange_n, T *, T *, V, bool weak, int success)
template <class T>
__DECUDA_BUILTIN(bool, _compare_exchange, T *, T *, T *, bool weak, int success)

#undef __DECUDA_UPDATE
#undef __DECUDA_BUILTIN

__device__ void __nv_atomic_thread_fence(int order,
                                         int scope = __NV_THREAD_SCOPE_SYSTEM);
// clang-format on
