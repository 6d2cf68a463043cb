// A vector in device memory, with iterators and algorithms.
#pragma once

#include "algorithms.cuh"

#include <cuda_runtime.h>

namespace house {

// Stands for an element in device memory.
template <class T> class reference {
public:
  explicit reference(T *address) : address(address) {}

  operator T() const {
    T value;
    cudaMemcpy(&value, address, sizeof(T), cudaMemcpyDeviceToHost);
    return value;
  }
  reference &operator=(const T &value) {
    cudaMemcpy(address, &value, sizeof(T), cudaMemcpyHostToDevice);
    return *this;
  }
  reference &operator+=(const T &value) { return *this = T(*this) + value; }

private:
  T *address;
};

template <class T> struct iterator {
  T *address;

  __host__ __device__ T &at(int index) const { return address[index]; }
  int operator-(const iterator &other) const { return address - other.address; }
};

template <class A, class B> struct pair {
  A first;
  B second;
};

template <class A, class B> struct zip_iterator {
  iterator<A> first;
  iterator<B> second;

  __host__ __device__ pair<A &, B &> at(int index) const {
    return {first.at(index), second.at(index)};
  }
  int operator-(const zip_iterator &other) const { return first - other.first; }
};

template <class A, class B>
zip_iterator<A, B> zip(iterator<A> first, iterator<B> second) {
  return {first, second};
}

template <class T> class device_vector {
public:
  device_vector(int count, T value) : count(count) {
    cudaMalloc(&elements, count * sizeof(T));
    for_each(begin(), end(), assign<T>{value});
  }
  device_vector(const device_vector &) = delete;
  ~device_vector() { cudaFree(elements); }

  reference<T> operator[](int index) { return reference<T>(elements + index); }
  iterator<T> begin() { return {elements}; }
  iterator<T> end() { return {elements + count}; }

private:
  T *elements = nullptr;
  int count;
};

} // namespace house
