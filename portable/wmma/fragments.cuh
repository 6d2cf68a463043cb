// How the lanes of a warp share a matrix. It is the layout of PTX's mma.sync.
//
// A line is a row of A or a column of B. Each four lanes have one line of every
// eight, and each of them a quarter of it. Of each 8 by 8 tile of an
// accumulator, four lanes have a row, and each of them two of its elements.
#pragma once

#include "elements.cuh"

#include <type_traits>

namespace nvcuda {
namespace wmma {

struct matrix_a {};
struct matrix_b {};
struct accumulator {};
struct row_major {};
struct col_major {};
enum layout_t { mem_row_major, mem_col_major };

namespace inner {

__device__ inline int lane() {
  return ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) %
         32;
}

// A lane's share of A or B. Sizes and places count stored values.
template <class Use, int M, int N, int K, class T> struct share {
  typedef typename element<T>::stored stored;
  enum {
    is_a = std::is_same<Use, matrix_a>::value,
    lines = (is_a ? M : N) / 8,
    steps = K / element<T>::packing / 4,
    // The neighbours in a line that fill a register of 32 bits.
    run = sizeof(stored) < 4 ? 4 / sizeof(stored) : 1,
    distinct = lines * steps,
    // Since Volta, a fragment of halves repeats its values until it has 16.
    size = std::is_same<T, __half>::value ? 16 : distinct
  };

  static __device__ int index(int line, int step) {
    return is_a ? (step / run * lines + line) * run + step % run
                : line * steps + step;
  }
  static __device__ int depth(int quarter, int step) {
    return (step / run * 4 + quarter) * run + step % run;
  }
};

template <int M, int N, int K, class T> struct share<accumulator, M, N, K, T> {
  enum { size = M * N / 32 };

  static __device__ int row(int lane, int index) {
    return index / 2 % (M / 8) * 8 + lane / 4;
  }
  static __device__ int column(int lane, int index) {
    return index / 2 / (M / 8) * 8 + lane % 4 * 2 + index % 2;
  }
};

} // namespace inner

template <class Use, int M, int N, int K, class T, class Layout = void>
struct alignas(8) fragment {
  typedef T element_type;
  typedef typename inner::element<T>::stored storage_element_type;
  enum {
    num_storage_elements = inner::share<Use, M, N, K, T>::size,
    num_elements = num_storage_elements * inner::element<T>::packing
  };

  storage_element_type x[num_storage_elements];
};

template <class Use, int M, int N, int K, class T, class Layout>
__device__ void fill_fragment(fragment<Use, M, N, K, T, Layout> &matrix,
                              typename inner::element<T>::stored value) {
  for (int i = 0; i < inner::share<Use, M, N, K, T>::size; ++i)
    matrix.x[i] = inner::element<T>::filled(value);
}

} // namespace wmma
} // namespace nvcuda
