// Vectors in the host's, the device's and managed memory.
#pragma once

#include "copy.cuh"
#include "reduce.cuh"

#include <initializer_list>
#include <vector>

namespace thrust {

template <class T> struct device_allocator {
  typedef T value_type;
  typedef device_ptr<T> pointer;
  typedef size_t size_type;

  device_ptr<T> allocate(size_t count) { return device_malloc<T>(count); }
  void deallocate(device_ptr<T> first, size_t) { device_free(first); }
};

template <class T> using device_malloc_allocator = device_allocator<T>;

template <class T> struct universal_allocator : device_allocator<T> {
  device_ptr<T> allocate(size_t count) {
    T *address = nullptr;
    decuda::parallel::check(cudaMallocManaged(&address, count * sizeof(T)));
    return device_ptr<T>(address);
  }
};

namespace inner {

template <class T> struct host_allocator {
  T *allocate(size_t count) { return parallel::allocate_on_host<T>(count); }
  void deallocate(T *first, size_t) { ::free(first); }
};

// An element on the device is only its bytes.
template <class T> void begin_life(device_ptr<T>, size_t) {}
template <class T> void end_life(device_ptr<T>, size_t) {}
template <class T> void begin_life(T *first, size_t count) {
  parallel::construct(first, count);
}
template <class T> void end_life(T *first, size_t count) {
  parallel::destroy(first, count);
}

template <class T, class Allocator, class Pointer, class ConstPointer>
class vector {
  template <class Iterator>
  using if_range = typename std::enable_if<
      !std::is_arithmetic<Iterator>::value &&
      !std::is_convertible<Iterator, size_t>::value>::type;

public:
  typedef T value_type;
  typedef Allocator allocator_type;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;
  typedef Pointer pointer;
  typedef Pointer iterator;
  typedef ConstPointer const_pointer;
  typedef ConstPointer const_iterator;
  typedef typename iterator_reference<Pointer>::type reference;
  typedef typename iterator_reference<ConstPointer>::type const_reference;
  typedef thrust::reverse_iterator<Pointer> reverse_iterator;
  typedef thrust::reverse_iterator<ConstPointer> const_reverse_iterator;

  vector() {}
  explicit vector(size_t count, const T &value = T()) { resize(count, value); }
  template <class In, class = if_range<In>> vector(In first, In last) {
    assign(first, last);
  }
  vector(std::initializer_list<T> all) { assign(all.begin(), all.end()); }
  vector(const vector &other) { assign(other.begin(), other.end()); }
  vector(vector &&other) { swap(other); }
  template <class... Types> vector(const vector<Types...> &other) {
    assign(other.begin(), other.end());
  }
  template <class U> vector(const std::vector<U> &other) { *this = other; }
  ~vector() {
    clear();
    release();
  }

  vector &operator=(const vector &other) {
    if (this != &other)
      assign(other.begin(), other.end());
    return *this;
  }
  vector &operator=(vector &&other) {
    clear();
    swap(other);
    return *this;
  }
  template <class... Types> vector &operator=(const vector<Types...> &other) {
    assign(other.begin(), other.end());
    return *this;
  }
  template <class U> vector &operator=(const std::vector<U> &other) {
    assign(other.begin(), other.end());
    return *this;
  }

  size_t size() const { return used; }
  size_t capacity() const { return room; }
  bool empty() const { return used == 0; }

  Pointer data() { return Pointer(elements); }
  Pointer begin() { return data(); }
  Pointer end() { return data() + used; }
  ConstPointer data() const { return ConstPointer(elements); }
  ConstPointer begin() const { return data(); }
  ConstPointer end() const { return data() + used; }
  ConstPointer cbegin() const { return begin(); }
  ConstPointer cend() const { return end(); }
  reverse_iterator rbegin() { return reverse_iterator(end()); }
  reverse_iterator rend() { return reverse_iterator(begin()); }
  const_reverse_iterator rbegin() const {
    return const_reverse_iterator(end());
  }
  const_reverse_iterator rend() const {
    return const_reverse_iterator(begin());
  }

  reference operator[](size_t i) { return data()[i]; }
  reference front() { return data()[0]; }
  reference back() { return data()[used - 1]; }
  const_reference operator[](size_t i) const { return data()[i]; }
  const_reference front() const { return data()[0]; }
  const_reference back() const { return data()[used - 1]; }

  void reserve(size_t count) {
    if (count > room)
      move_to(count);
  }
  void shrink_to_fit() {
    if (used < room)
      move_to(used);
  }
  void clear() { set_size(0); }
  void pop_back() { set_size(used - 1); }

  void resize(size_t count, T value = T()) {
    const size_t before = used;
    set_size(count);
    if (count > before)
      thrust::fill_n(data() + before, count - before, value);
  }

  void push_back(T value) {
    set_size(used + 1);
    back() = value;
  }

  void assign(size_t count, T value) {
    clear();
    resize(count, value);
  }
  template <class In, class = if_range<In>> void assign(In first, In last) {
    const size_t count = inner::length(first, last, 0);
    if (count > room)
      clear();
    set_size(count);
    thrust::copy(first, last, data());
  }

  template <class In, class = if_range<In>>
  void insert(ConstPointer place, In first, In last) {
    const ptrdiff_t offset = place - cbegin();
    const vector added(first, last), tail(place, cend());
    set_size(used + added.used);
    thrust::copy(tail.begin(), tail.end(),
                 thrust::copy(added.begin(), added.end(), data() + offset));
  }
  void insert(ConstPointer place, size_t count, const T &value) {
    const constant_iterator<T> first(value);
    insert(place, first, first + count);
  }
  Pointer insert(ConstPointer place, const T &value) {
    const ptrdiff_t offset = place - cbegin();
    insert(place, &value, &value + 1);
    return data() + offset;
  }

  Pointer erase(ConstPointer first, ConstPointer last) {
    const ptrdiff_t offset = first - cbegin();
    const vector tail(last, cend());
    thrust::copy(tail.begin(), tail.end(), data() + offset);
    set_size(offset + tail.used);
    return data() + offset;
  }
  Pointer erase(ConstPointer place) { return erase(place, place + 1); }

  void swap(vector &other) {
    thrust::swap(elements, other.elements);
    thrust::swap(used, other.used);
    thrust::swap(room, other.room);
  }

private:
  // Elements that it adds have no value yet.
  void set_size(size_t count) {
    if (count > room)
      move_to(count > 2 * used ? count : 2 * used);
    if (count > used)
      inner::begin_life(data() + used, count - used);
    else if (count < used)
      inner::end_life(data() + count, used - count);
    used = count;
  }

  void move_to(size_t count) {
    T *const moved = count > 0
                         ? thrust::raw_pointer_cast(Allocator().allocate(count))
                         : nullptr;
    if (used > 0) {
      inner::begin_life(Pointer(moved), used);
      thrust::copy(cbegin(), cend(), Pointer(moved));
      inner::end_life(data(), used);
    }
    release();
    elements = moved;
    room = count;
  }

  void release() {
    typedef decltype(Allocator().allocate(0)) Allocated;
    if (elements)
      Allocator().deallocate(Allocated(elements), room);
  }

  T *elements = nullptr;
  size_t used = 0, room = 0;
};

template <class... Types> void swap(vector<Types...> &a, vector<Types...> &b) {
  a.swap(b);
}

template <class... Types>
bool operator==(const vector<Types...> &a, const vector<Types...> &b) {
  return a.size() == b.size() && thrust::equal(a.begin(), a.end(), b.begin());
}

template <class... A, class... B>
bool operator==(const vector<A...> &a, const vector<B...> &b) {
  return a == vector<A...>(b);
}

template <class... A, class... B>
bool operator!=(const vector<A...> &a, const vector<B...> &b) {
  return !(a == b);
}

} // namespace inner

using inner::swap;

template <class T, class Allocator = inner::host_allocator<T>>
using host_vector = inner::vector<T, Allocator, T *, const T *>;

template <class T, class Allocator = device_allocator<T>>
using device_vector =
    inner::vector<T, Allocator, device_ptr<T>, device_ptr<const T>>;

template <class T>
using universal_vector = device_vector<T, universal_allocator<T>>;

} // namespace thrust
