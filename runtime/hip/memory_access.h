// Loads and stores for which CUDA has cache hints, and tests of where a pointer
// points.
#pragma once

#include <hip/hip_runtime.h>

#include <stdint.h>
#include <type_traits>

namespace decuda {
namespace detail {

// The widest integer that a T can be moved in.
template <class T>
using access_unit = typename std::conditional<
    alignof(T) >= 8, uint64_t,
    typename std::conditional<
        alignof(T) == 4, uint32_t,
        typename std::conditional<alignof(T) == 2, uint16_t,
                                  uint8_t>::type>::type>::type;

template <class T> struct access_units {
  typedef access_unit<T> __attribute__((may_alias)) unit;
  static constexpr int count = sizeof(T) / sizeof(unit);
  unit units[count];
};

} // namespace detail

template <class T> __host__ __device__ inline T load(const T *address) {
  return *address;
}

template <class T>
__host__ __device__ inline void store(T *address,
                                      typename std::remove_cv<T>::type value) {
  *address = value;
}

// Volatile accesses bypass the cache of the compute unit, so they see and are
// seen by other blocks.
template <class T>
__host__ __device__ inline T load_uncached(const T *address) {
  using Units = detail::access_units<T>;
  Units copy;
  for (int i = 0; i < Units::count; ++i)
    copy.units[i] =
        reinterpret_cast<const volatile typename Units::unit *>(address)[i];
  T value;
  __builtin_memcpy(static_cast<void *>(&value), &copy, sizeof value);
  return value;
}

template <class T>
__host__ __device__ inline void
store_uncached(T *address, typename std::remove_cv<T>::type value) {
  using Units = detail::access_units<T>;
  Units copy;
  __builtin_memcpy(&copy, &value, sizeof value);
  for (int i = 0; i < Units::count; ++i)
    reinterpret_cast<volatile typename Units::unit *>(address)[i] =
        copy.units[i];
}

#ifdef __HIPCC__
#ifdef __HIP_DEVICE_COMPILE__
#define DECUDA_POINTS_INTO(SPACE, ADDRESS)                                     \
  __builtin_amdgcn_is_##SPACE(                                                 \
      (const __attribute__((address_space(0))) void *)(ADDRESS))
#else
#define DECUDA_POINTS_INTO(SPACE, ADDRESS) ((void)(ADDRESS), false)
#endif

__device__ inline unsigned is_shared_memory(const void *address) {
  return DECUDA_POINTS_INTO(shared, address);
}

__device__ inline unsigned is_local_memory(const void *address) {
  return DECUDA_POINTS_INTO(private, address);
}

#undef DECUDA_POINTS_INTO

// A pointer into the local data share has 32 bits, as PTX's offsets do.
using shared_pointer = __attribute__((address_space(3))) void *;

__device__ inline size_t shared_offset(const void *address) {
  return (size_t)(shared_pointer)address;
}

__device__ inline void *shared_address(size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return (void *)(shared_pointer)offset;
}

// AMD GPUs keep __constant__ variables in global memory too.
__device__ inline unsigned is_global_memory(const void *address) {
  return !is_shared_memory(address) && !is_local_memory(address);
}
#endif

} // namespace decuda
