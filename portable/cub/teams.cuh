// The threads that call a collective together: a block, or a logical warp.
#pragma once

#include "utilities.cuh"

#include <string.h>

namespace cub {

__device__ inline int RowMajorTid(int size_x, int size_y, int size_z) {
  return (size_z == 1 ? 0 : threadIdx.z * size_x * size_y) +
         (size_y == 1 ? 0 : threadIdx.y * size_x) + threadIdx.x;
}

__device__ inline unsigned LaneId() {
  return RowMajorTid(blockDim.x, blockDim.y, blockDim.z) % 32;
}

__device__ inline unsigned WarpId() {
  return RowMajorTid(blockDim.x, blockDim.y, blockDim.z) / 32;
}

namespace inner {

__device__ constexpr unsigned first_lanes(int count) {
  return count >= 32 ? ~0u : (1u << (count & 31)) - 1;
}

template <int X, int Y, int Z> struct block_team {
  enum { size = X * Y * Z, warps = (size + 31) / 32 };

  static __device__ int rank() { return RowMajorTid(X, Y, Z); }
  static __device__ void sync() { __syncthreads(); }
  // The last warp may be short.
  static __device__ unsigned lanes() {
    return size % 32 == 0 ? ~0u : first_lanes(size - rank() / 32 * 32);
  }
};

// A warp holds several of them if their size is a power of two, and else one.
template <int Size> struct warp_team {
  enum { size = Size, stride = Size & (Size - 1) ? 32 : Size };

  static __device__ int rank() { return LaneId() % stride; }
  static __device__ int first_lane() { return LaneId() / stride * stride; }
  static __device__ void sync() { __syncwarp(lanes()); }
  static __device__ unsigned lanes() {
    return Size == 32 ? ~0u : first_lanes(Size) << (first_lane() & 31);
  }
};

// Shared memory for Count elements.
template <class T, int Count> struct storage {
  alignas(T) unsigned char bytes[Count * sizeof(T)];

  __device__ T *elements() { return reinterpret_cast<T *>(bytes); }
};

// The memory of a collective that is given none.
template <class Storage> __device__ Storage &own_storage() {
  __shared__ Storage own;
  return own;
}

template <class T>
__device__ T shuffle(unsigned lanes, T value, int lane, std::true_type) {
  return __shfl_sync(lanes, value, lane);
}

template <class T>
__device__ T shuffle(unsigned lanes, T value, int lane, std::false_type) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  memcpy(words, &value, sizeof(T));
  for (unsigned i = 0; i < sizeof words / 4; ++i)
    words[i] = __shfl_sync(lanes, words[i], lane);
  memcpy(&value, words, sizeof(T));
  return value;
}

// The value of another lane, of any type.
template <class T>
__device__ T shuffle(unsigned lanes, const T &value, int lane) {
  return inner::shuffle(lanes, value, lane,
                        typename std::is_arithmetic<T>::type());
}

// Combines the caller's value with those of the `following` lanes after it.
template <int Size, class T, class Op>
__device__ T reduce_lanes(unsigned lanes, int lane, int following, T value,
                          Op &op) {
  for (int step = 1; step < Size; step *= 2) {
    const bool has_more = step <= following;
    const T next = inner::shuffle(lanes, value, has_more ? lane + step : lane);
    if (has_more)
      value = op(value, next);
  }
  return value;
}

// Combines the values of the `preceding` lanes with the caller's.
template <int Size, class T, class Op>
__device__ T scan_lanes(unsigned lanes, int lane, int preceding, T value,
                        Op &op) {
  for (int step = 1; step < Size; step *= 2) {
    const bool has_more = step <= preceding;
    const T next = inner::shuffle(lanes, value, has_more ? lane - step : lane);
    if (has_more)
      value = op(next, value);
  }
  return value;
}

// A thread's items are an array, or a single value.
template <class T> struct item_count : std::integral_constant<int, 1> {};
template <class T, size_t Count>
struct item_count<T[Count]> : std::integral_constant<int, Count> {};

template <class T> __device__ T &item(T &single, int) { return single; }
template <class T, size_t Count> __device__ T &item(T (&items)[Count], int i) {
  return items[i];
}

template <class T, class Items, class Op>
__device__ T reduce_items(const Items &items, Op &op) {
  T total = inner::item(items, 0);
  for (int i = 1; i < item_count<Items>::value; ++i)
    total = op(total, T(inner::item(items, i)));
  return total;
}

} // namespace inner

template <int Size, class T>
__device__ T ShuffleIndex(T value, int source, unsigned lanes) {
  return inner::shuffle(lanes, value,
                        inner::warp_team<Size>::first_lane() + source % Size);
}

template <int Size, class T>
__device__ T ShuffleUp(T value, int distance, int first, unsigned lanes) {
  const bool is_within = inner::warp_team<Size>::rank() - distance >= first;
  return inner::shuffle(lanes, value, LaneId() - (is_within ? distance : 0));
}

template <int Size, class T>
__device__ T ShuffleDown(T value, int distance, int last, unsigned lanes) {
  const bool is_within = inner::warp_team<Size>::rank() + distance <= last;
  return inner::shuffle(lanes, value, LaneId() + (is_within ? distance : 0));
}

} // namespace cub
