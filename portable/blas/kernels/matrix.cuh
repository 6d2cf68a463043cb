// Views of vectors and matrices in device memory.
#pragma once

#include "elements.cuh"

namespace decuda {
namespace algebra {

// A batch of dense matrices. A vector is a matrix with one column.
struct matrix {
  void *data;
  int64_t origin, row_step, column_step, batch_step;
  // A cudaDataType, which only the narrow kinds heed.
  int type;
  // Whether data is an array of pointers, one to each matrix of the batch.
  bool is_table;
  bool is_conjugated;

  __host__ __device__ int64_t place(int64_t i, int64_t j) const {
    return origin + i * row_step + j * column_step;
  }

  // One matrix of the batch. Elements are reached only through this.
  __device__ matrix member(int64_t batch) const {
    matrix one = *this;
    if (is_table)
      one.data = ((void *const *)data)[batch];
    one.origin += batch * batch_step;
    return one;
  }

  template <class Kind>
  __device__ typename Kind::value at(int64_t i, int64_t j = 0) const {
    const typename Kind::value x = Kind::load(data, type, place(i, j));
    return is_conjugated ? conjugate(x) : x;
  }

  template <class Kind>
  __device__ void put(int64_t i, int64_t j, typename Kind::value x) const {
    Kind::store(data, type, place(i, j), x);
  }

  __host__ __device__ matrix from(int64_t i, int64_t j) const {
    matrix part = *this;
    part.origin = place(i, j);
    return part;
  }

  __host__ __device__ matrix transposed(bool is_wanted = true) const {
    matrix other = *this;
    other.row_step = is_wanted ? column_step : row_step;
    other.column_step = is_wanted ? row_step : column_step;
    return other;
  }

  __host__ __device__ matrix conjugated(bool is_wanted = true) const {
    matrix other = *this;
    other.is_conjugated = is_conjugated != is_wanted;
    return other;
  }

  matrix batched(int64_t step) const {
    matrix all = *this;
    all.batch_step = step;
    return all;
  }

  matrix table() const {
    matrix all = *this;
    all.is_table = true;
    return all;
  }
};

inline matrix by_columns(const void *data, int64_t leading,
                         int type = CUDA_R_32F) {
  const matrix made = {(void *)data, 0, 1, leading, 0, type, false, false};
  return made;
}

// With a negative step, a vector starts at its last element in memory.
inline matrix vector_of(const void *data, int64_t size, int64_t step,
                        int type = CUDA_R_32F) {
  matrix made = by_columns(data, 0, type);
  made.origin = step < 0 ? (1 - size) * step : 0;
  made.row_step = step;
  return made;
}

enum symmetry { no_symmetry, symmetric, hermitian };

// A band or a triangle, of which only that much is stored.
struct structured {
  matrix stored;
  // How many diagonals are stored below and above the main one.
  int64_t below, above;
  // In packed storage, how much longer each column is than the one before.
  int64_t growth;
  int mirror;
  bool has_unit_diagonal, is_transposed;

  __device__ bool holds(int64_t i, int64_t j) const {
    return i - j <= below && j - i <= above;
  }

  // The view in which column j is where dense storage would have it.
  __device__ matrix for_column(int64_t j) const {
    matrix moved = stored;
    moved.origin += growth * (j * (j - 1) / 2);
    return moved;
  }

  template <class Kind>
  __device__ typename Kind::value at(int64_t row, int64_t column) const {
    typedef typename Kind::value T;
    const bool is_mirrored = mirror != no_symmetry && !holds(row, column);
    const int64_t i = is_mirrored || is_transposed ? column : row;
    const int64_t j = is_mirrored || is_transposed ? row : column;
    if (!holds(i, j))
      return number<T>(0);
    if (i == j && has_unit_diagonal)
      return number<T>(1);
    const T x = for_column(j).at<Kind>(i, j);
    if (mirror == hermitian && i == j)
      return number<T>(real_part(x));
    return mirror == hermitian && is_mirrored ? conjugate(x) : x;
  }

  // How far a row reaches to each side of the diagonal.
  __host__ __device__ int64_t reach_left() const {
    return mirror != no_symmetry ? below + above
           : is_transposed       ? above
                                 : below;
  }
  __host__ __device__ int64_t reach_right() const {
    return below + above - (mirror != no_symmetry ? 0 : reach_left());
  }
};

inline __host__ __device__ structured within(matrix stored, int64_t below,
                                             int64_t above) {
  const structured made = {stored, below, above, 0, no_symmetry, false, false};
  return made;
}

// Each diagonal is a row of the storage.
inline structured banded(const void *data, int64_t leading, int64_t below,
                         int64_t above) {
  return within(by_columns(data, leading - 1).from(above, 0), below, above);
}

inline __host__ __device__ structured triangle(matrix stored, int64_t size,
                                               bool is_lower) {
  return within(stored, is_lower ? size : 0, is_lower ? 0 : size);
}

inline structured packed(const void *data, int64_t size, bool is_lower) {
  structured made =
      triangle(by_columns(data, is_lower ? size - 1 : 1), size, is_lower);
  made.growth = is_lower ? -1 : 1;
  return made;
}

} // namespace algebra
} // namespace decuda
