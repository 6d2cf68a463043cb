// Where a sparse matrix has its entries. Index types are told at run time, so
// that they add no kernels.
#pragma once

#include "../../blas/kernels/job.cuh"
#include "../../blas/kernels/matrix.cuh"

namespace decuda {
namespace sparse {

using namespace algebra;

// An array of indices, which are read and written as if they counted from 0.
// Without data, each is its own position.
struct indices {
  void *data;
  int base;
  bool is_wide;

  __host__ __device__ int64_t at(int64_t i) const {
    if (!data)
      return i;
    return (is_wide ? ((const int64_t *)data)[i] : ((const int *)data)[i]) -
           base;
  }

  __device__ void put(int64_t i, int64_t value) const {
    if (is_wide)
      ((int64_t *)data)[i] = value + base;
    else
      ((int *)data)[i] = (int)(value + base);
  }

  // In a sorted range, the first position whose index is not less than value.
  __device__ int64_t search(int64_t start, int64_t end, int64_t value) const {
    while (start < end) {
      const int64_t middle = start + (end - start) / 2;
      if (at(middle) < value)
        start = middle + 1;
      else
        end = middle;
    }
    return start;
  }

  indices from(int64_t i) const {
    indices rest = *this;
    rest.data = (char *)data + i * (is_wide ? 8 : 4);
    return rest;
  }
};

inline indices narrow(const void *data, int base = 0) {
  const indices made = {(void *)data, base, false};
  return made;
}

inline indices wide(const void *data) {
  const indices made = {(void *)data, 0, true};
  return made;
}

// The row, or the column, of each entry: either listed, or compressed into the
// offsets at which each of size rows starts.
struct axis {
  indices stored;
  int64_t size;
  bool is_compressed;

  __device__ int64_t of(int64_t entry) const {
    if (is_compressed)
      return stored.search(0, size, entry + 1) - 1;
    return stored.at(entry);
  }
};

inline axis listed(indices stored, int64_t size) {
  const axis made = {stored, size, false};
  return made;
}

inline axis compressed(indices offsets, int64_t size) {
  const axis made = {offsets, size, true};
  return made;
}

// A matrix in CSR, CSC or COO.
struct pattern {
  axis rows, columns;
  int64_t count;

  pattern transposed(bool is_wanted = true) const {
    const pattern other = {columns, rows, count};
    return is_wanted ? other : *this;
  }
};

// A pattern row by row. A row has a range of slots, and each slot an entry.
struct by_rows {
  indices offsets, entries, columns;

  __host__ __device__ int64_t start(int64_t row) const {
    return offsets.at(row);
  }
  __host__ __device__ int64_t end(int64_t row) const {
    return offsets.at(row + 1);
  }
  __host__ __device__ int64_t entry(int64_t slot) const {
    return entries.at(slot);
  }
  __host__ __device__ int64_t column(int64_t slot) const {
    return columns.at(entry(slot));
  }
};

// Elements that are only moved, or compared with zero.
struct raw_values {
  void *data;
  int size;
  // The bytes of each real or imaginary part; 0 for integers.
  int float_size;

  __device__ void put(int64_t i, raw_values from, int64_t at) const {
    if (size < 4)
      for (int byte = 0; byte < size; ++byte)
        ((char *)data)[i * size + byte] = ((char *)from.data)[at * size + byte];
    for (int word = 0; word < size / 4; ++word)
      ((int *)data)[i * (size / 4) + word] =
          ((int *)from.data)[at * (size / 4) + word];
  }

  __device__ void clear(int64_t i) const {
    for (int byte = 0; byte < size; ++byte)
      ((char *)data)[i * size + byte] = 0;
  }

  // Zero may have a sign, which is the top bit of a part's last byte.
  __device__ bool is_zero(int64_t i) const {
    int bits = 0;
    for (int byte = 0; byte < size; ++byte)
      bits |= ((unsigned char *)data)[i * size + byte] &
              (float_size != 0 && ((byte + 1) & (float_size - 1)) == 0 ? 0x7f
                                                                       : 0xff);
    return bits == 0;
  }
};

// Its size is 0 for a type that cuSPARSE does not take.
inline raw_values raw(const void *data, int type) {
  const bool is_complex = type == CUDA_C_16F || type == CUDA_C_16BF ||
                          type == CUDA_C_32F || type == CUDA_C_64F;
  const int part = type == CUDA_R_64F || type == CUDA_C_64F   ? 8
                   : type == CUDA_R_32F || type == CUDA_C_32F ? 4
                   : is_16_bit_float(type) || is_complex      ? 2
                                                              : 0;
  const int integer = type == CUDA_R_8I ? 1 : type == CUDA_R_32I ? 4 : 0;
  const raw_values made = {(void *)data, integer + (is_complex ? 2 : 1) * part,
                           part};
  return made;
}

} // namespace sparse
} // namespace decuda
