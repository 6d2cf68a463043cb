// Pointers and references to device memory, which the host may follow too.
#pragma once

#include "iterator_core.cuh"

#include <ostream>

namespace thrust {

template <class T> struct device_ptr;

template <class T> struct device_reference {
  typedef typename std::remove_const<T>::type value_type;

  T *address;

  __host__ __device__ explicit device_reference(const device_ptr<T> &at)
      : address(at.get()) {}
  device_reference(const device_reference &) = default;
  template <class U>
  __host__ __device__ device_reference(const device_reference<U> &other)
      : address(other.address) {}

  __host__ __device__ operator value_type() const {
#ifdef __CUDA_ARCH__
    return *address;
#else
    return decuda::parallel::fetch<value_type>(address, nullptr);
#endif
  }

  __host__ __device__ device_reference
  operator=(const value_type &value) const {
#ifdef __CUDA_ARCH__
    *address = value;
#else
    decuda::parallel::check(
        cudaMemcpy(address, &value, sizeof(T), cudaMemcpyHostToDevice));
#endif
    return *this;
  }
  __host__ __device__ device_reference
  operator=(const device_reference &other) const {
    const value_type value = other;
    return *this = value;
  }
  template <class U>
  __host__ __device__ device_reference
  operator=(const device_reference<U> &other) const {
    const typename device_reference<U>::value_type value = other;
    return *this = value_type(value);
  }

  __host__ __device__ device_ptr<T> operator&() const {
    return device_ptr<T>(address);
  }

#define DECUDA_UPDATE(OPERATOR)                                                \
  __host__ __device__ device_reference operator OPERATOR(                      \
      const value_type &operand) const {                                       \
    value_type value = *this;                                                  \
    value OPERATOR operand;                                                    \
    return *this = value;                                                      \
  }

  DECUDA_UPDATE(+=)
  DECUDA_UPDATE(-=)
  DECUDA_UPDATE(*=)
  DECUDA_UPDATE(/=)
  DECUDA_UPDATE(%=)
  DECUDA_UPDATE(&=)
  DECUDA_UPDATE(|=)
  DECUDA_UPDATE(^=)
  DECUDA_UPDATE(<<=)
  DECUDA_UPDATE(>>=)
#undef DECUDA_UPDATE

  __host__ __device__ device_reference operator++() const { return *this += 1; }
  __host__ __device__ device_reference operator--() const { return *this -= 1; }
  __host__ __device__ value_type operator++(int) const {
    const value_type earlier = *this;
    *this += 1;
    return earlier;
  }
  __host__ __device__ value_type operator--(int) const {
    const value_type earlier = *this;
    *this -= 1;
    return earlier;
  }
};

template <class T>
__host__ __device__ void swap(device_reference<T> a, device_reference<T> b) {
  const T earlier = a;
  a = b;
  b = earlier;
}

template <class T>
std::ostream &operator<<(std::ostream &stream, const device_reference<T> &at) {
  const typename device_reference<T>::value_type value = at;
  return stream << value;
}

template <class T>
struct device_ptr
    : inner::iterator_types<typename std::remove_const<T>::type,
                            device_reference<T>, device_system_tag> {
  typedef T element_type;

  T *address;

  __host__ __device__ device_ptr(std::nullptr_t = nullptr) : address(nullptr) {}
  template <class U>
  __host__ __device__ explicit device_ptr(U *address) : address(address) {}
  template <class U, class = typename std::enable_if<
                         std::is_convertible<U *, T *>::value>::type>
  __host__ __device__ device_ptr(const device_ptr<U> &other)
      : address(other.address) {}

  __host__ __device__ T *get() const { return address; }
  __host__ __device__ T *operator->() const { return address; }
  __host__ __device__ device_ptr base() const { return *this; }
  __host__ __device__ explicit operator bool() const {
    return address != nullptr;
  }
  __host__ __device__ bool operator==(std::nullptr_t) const { return !address; }
  __host__ __device__ bool operator!=(std::nullptr_t) const {
    return address != nullptr;
  }

  __host__ __device__ device_reference<T> operator[](ptrdiff_t i) const {
    return device_reference<T>(device_ptr(address + i));
  }
  __host__ __device__ void advance(ptrdiff_t steps) { address += steps; }
  template <class U>
  __host__ __device__ ptrdiff_t
  distance_from(const device_ptr<U> &other) const {
    return address - other.address;
  }
};

template <class T>
__host__ __device__ device_ptr<T> device_pointer_cast(T *at) {
  return device_ptr<T>(at);
}
template <class T>
__host__ __device__ device_ptr<T> device_pointer_cast(const device_ptr<T> &at) {
  return at;
}

template <class T> __host__ __device__ T *raw_pointer_cast(T *at) { return at; }
template <class T>
__host__ __device__ T *raw_pointer_cast(const device_ptr<T> &at) {
  return at.address;
}

template <class T> __host__ __device__ T &raw_reference_cast(T &plain) {
  return plain;
}
template <class T>
__host__ __device__ T &raw_reference_cast(device_reference<T> at) {
  return *at.address;
}

template <class T> device_ptr<T> device_malloc(size_t count) {
  T *address = nullptr;
  decuda::parallel::check(cudaMalloc(&address, count * sizeof(T)));
  return device_ptr<T>(address);
}

template <class T> void device_free(device_ptr<T> at) { cudaFree(at.address); }

} // namespace thrust
