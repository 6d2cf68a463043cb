// new, delete, malloc and free: on the device's heap in a kernel, and on the
// host's elsewhere.
//
//   Node *node = new (decuda::heap) Node(1);
//   decuda::destroy(node);
#pragma once

#include "dispatch.h"

#include <cstdlib>
#include <new>

namespace decuda {

// Of portable/heap/heap.h.
inline void *heap_allocate(size_t bytes);
inline void heap_free(void *start);

inline void *allocate_bytes(size_t bytes) {
#ifdef __SYCL_DEVICE_ONLY__
  return heap_allocate(bytes);
#else
  return std::malloc(bytes);
#endif
}

inline void free_bytes(const volatile void *start) {
#ifdef __SYCL_DEVICE_ONLY__
  heap_free(const_cast<void *>(start));
#else
  std::free(const_cast<void *>(start));
#endif
}

inline constexpr struct heap_place {
} heap;

template <class T> void destroy(T *object) {
#ifdef __SYCL_DEVICE_ONLY__
  if (!object)
    return;
  if constexpr (std::has_virtual_destructor_v<T>)
    dispatch(object, [](auto *whole) -> void {
      using own = std::remove_cv_t<std::remove_pointer_t<decltype(whole)>>;
      whole->own::~own();
    });
  else if constexpr (std::is_class_v<T> || std::is_union_v<T>)
    object->T::~T();
  free_bytes(object);
#else
  // The program's own compiler has said what there is to say about the type.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdelete-non-virtual-dtor"
#pragma clang diagnostic ignored "-Wdelete-incomplete"
  delete object;
#pragma clang diagnostic pop
#endif
}

template <class T> void destroy_array(T *array) {
#ifdef __SYCL_DEVICE_ONLY__
  using element = std::remove_all_extents_t<T>;
  if constexpr (std::is_void_v<T> || std::is_trivially_destructible_v<T>) {
    free_bytes(array);
  } else if (array) {
    // The compiler has put the number of elements before them.
    const auto *count = reinterpret_cast<const size_t *>(array) - 1;
    for (size_t index = *count; index-- > 0;)
      reinterpret_cast<element *>(array)[index].~element();
    free_bytes(reinterpret_cast<const char *>(array) -
               std::max(sizeof(size_t), alignof(T)));
  }
#else
  delete[] array;
#endif
}

} // namespace decuda

// As in CUDA, `new` gives null in a kernel when the heap is full.
#ifdef __SYCL_DEVICE_ONLY__
inline void *operator new(size_t bytes, decuda::heap_place) noexcept {
  return decuda::heap_allocate(bytes);
}
inline void *operator new[](size_t bytes, decuda::heap_place) noexcept {
  return decuda::heap_allocate(bytes);
}
#else
inline void *operator new(size_t bytes, decuda::heap_place) {
  return operator new(bytes);
}
inline void *operator new[](size_t bytes, decuda::heap_place) {
  return operator new[](bytes);
}
#endif
