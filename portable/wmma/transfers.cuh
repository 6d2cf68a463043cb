// Loads and stores of fragments. On NVIDIA's GPUs each is one instruction of
// the whole warp, so here the lanes wait for each other before and after it.
// They stay functions for the compiler's sake, as the products do.
#pragma once

#include "fragments.cuh"

#include <stddef.h>

namespace nvcuda {
namespace wmma {
namespace inner {

template <class Share>
__device__ size_t offset_of(int index, unsigned stride, layout_t layout) {
  const size_t row = Share::row(lane(), index);
  const size_t column = Share::column(lane(), index);
  return layout == mem_row_major ? row * stride + column
                                 : column * stride + row;
}

} // namespace inner

template <class Use, int M, int N, int K, class T, class Layout>
__device__ __noinline__ void
load_matrix_sync(fragment<Use, M, N, K, T, Layout> &matrix,
                 const typename inner::element<T>::loaded *from,
                 unsigned stride) {
  typedef inner::share<Use, M, N, K, T> Share;
  typedef typename Share::stored Stored;
  const bool is_by_lines =
      bool(Share::is_a) == std::is_same<Layout, row_major>::value;
  const size_t leading = stride / inner::element<T>::packing;
  const int lane = inner::lane();
  __syncwarp();
  for (int line = 0; line < Share::lines; ++line)
    for (int step = 0; step < Share::steps; ++step) {
      const size_t across = line * 8 + lane / 4;
      const size_t along = Share::depth(lane % 4, step);
      matrix.x[Share::index(line, step)] = static_cast<const Stored *>(
          from)[is_by_lines ? across * leading + along
                            : along * leading + across];
    }
  for (int i = Share::distinct; i < Share::size; ++i)
    matrix.x[i] = matrix.x[i - Share::distinct];
  __syncwarp();
}

template <int M, int N, int K, class T>
__device__ __noinline__ void
load_matrix_sync(fragment<accumulator, M, N, K, T> &matrix,
                 const typename inner::element<T>::loaded *from,
                 unsigned stride, layout_t layout) {
  typedef inner::share<accumulator, M, N, K, T> Share;
  __syncwarp();
  for (int i = 0; i < Share::size; ++i)
    matrix.x[i] = from[inner::offset_of<Share>(i, stride, layout)];
  __syncwarp();
}

template <int M, int N, int K, class T>
__device__ __noinline__ void
store_matrix_sync(typename inner::element<T>::stored *to,
                  const fragment<accumulator, M, N, K, T> &matrix,
                  unsigned stride, layout_t layout) {
  typedef inner::share<accumulator, M, N, K, T> Share;
  __syncwarp();
  for (int i = 0; i < Share::size; ++i)
    to[inner::offset_of<Share>(i, stride, layout)] = matrix.x[i];
  __syncwarp();
}

} // namespace wmma
} // namespace nvcuda
