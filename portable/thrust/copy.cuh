// Copies that may go between the host and the device.
#pragma once

#include "transform.cuh"

namespace thrust {
namespace inner {

template <class T>
void copy_bytes(T *to, const T *from, size_t count, cudaMemcpyKind direction) {
  if (count > 0)
    parallel::check(cudaMemcpy(to, from, count * sizeof(T), direction));
}

template <class In, class Out>
__host__ __device__ Out copy_between(in_sequence, in_sequence, In first,
                                     In last, Out out) {
  ptrdiff_t count = 0;
  for (; first != last; ++first)
    inner::at(out, count++) = value_of<In>(*first);
  return inner::after(out, count);
}

template <class In, class Out>
Out copy_between(on_device where, on_device, In first, In last, Out out) {
  return thrust::copy(where, first, last, out);
}

template <class T>
device_ptr<T> copy_between(on_device, on_device, device_ptr<const T> first,
                           device_ptr<const T> last, device_ptr<T> out) {
  inner::copy_bytes(out.get(), first.get(), last - first,
                    cudaMemcpyDeviceToDevice);
  return out + (last - first);
}

// Each side of a copy that crosses is made a plain array of T, unless it is
// one.

template <class T, class U>
typename std::enable_if<std::is_same<const T, const U>::value>::type
download(device_ptr<U> first, ptrdiff_t count, T *to, int) {
  inner::copy_bytes<T>(to, first.get(), count, cudaMemcpyDeviceToHost);
}

template <class T, class In>
void download(In first, ptrdiff_t count, T *to, long) {
  const parallel::buffer<device_system_tag, T> plain(on_device(), count);
  thrust::copy_n(on_device(), first, count, plain.elements);
  inner::copy_bytes<T>(to, plain.elements, count, cudaMemcpyDeviceToHost);
}

template <class In>
value_of<In> *copy_between(on_device, in_sequence, In first, In last,
                           value_of<In> *out) {
  inner::download(first, last - first, out, 0);
  return out + (last - first);
}

template <class In, class Out,
          class = typename std::enable_if<
              !std::is_same<Out, value_of<In> *>::value>::type>
Out copy_between(on_device, in_sequence host, In first, In last, Out out) {
  const parallel::buffer<host_system_tag, value_of<In>> plain(host,
                                                              last - first);
  inner::download(first, last - first, plain.elements, 0);
  return thrust::copy_n(host, plain.elements, last - first, out);
}

template <class T>
void upload(const T *first, ptrdiff_t count, device_ptr<T> out) {
  inner::copy_bytes(out.get(), first, count, cudaMemcpyHostToDevice);
}

template <class T, class Out>
void upload(const T *first, ptrdiff_t count, Out out) {
  const parallel::buffer<device_system_tag, T> plain(on_device(), count);
  inner::copy_bytes(plain.elements, first, count, cudaMemcpyHostToDevice);
  thrust::copy_n(on_device(), plain.elements, count, out);
}

template <class T, class Out>
Out copy_between(in_sequence, on_device, T *first, T *last, Out out) {
  inner::upload(first, last - first, out);
  return out + (last - first);
}

// A list's iterators cannot be subtracted.
template <class In>
auto length(const In &first, const In &last, int) -> decltype(last - first) {
  return last - first;
}
template <class In> ptrdiff_t length(In first, const In &last, long) {
  ptrdiff_t count = 0;
  for (; first != last; ++first)
    ++count;
  return count;
}

template <class In, class Out>
Out copy_between(in_sequence host, on_device, In first, In last, Out out) {
  const ptrdiff_t count = inner::length(first, last, 0);
  const parallel::buffer<host_system_tag, value_of<In>> plain(host, count);
  inner::copy_between(host, host, first, last, plain.elements);
  inner::upload(plain.elements, count, out);
  return out + count;
}

// An iterator that suits any system goes with the other one.
template <class Own, class Other>
using side_of = typename std::conditional<
    std::is_same<typename system_of<Own>::type, any_system_tag>::value,
    policy_for<Other>, policy_for<Own>>::type;

} // namespace inner

template <class In, class Out>
__host__ __device__ Out copy(In first, In last, Out out) {
  return inner::copy_between(inner::side_of<In, Out>(),
                             inner::side_of<Out, In>(), first, last, out);
}

template <class In, class Out>
__host__ __device__ Out copy_n(In first, ptrdiff_t count, Out out) {
  return thrust::copy(first, first + count, out);
}

template <class In, class Out>
Out uninitialized_copy(In first, In last, Out out) {
  return thrust::copy(first, last, out);
}

} // namespace thrust
