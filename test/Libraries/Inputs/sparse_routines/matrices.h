// Sparse matrices on the device, made from plain ones.
#pragma once

#include "../blas_reference/reference.h"

#include <cusparse.h>

#include <cstdlib>

inline void must(cusparseStatus_t status) {
  if (status == CUSPARSE_STATUS_SUCCESS)
    return;
  puts(cusparseGetErrorString(status));
  exit(1);
}

// About one element in eight is not zero, and row 1 is empty.
inline Matrix scattered(int m, int n, unsigned seed, cudaDataType type) {
  Matrix a = sample(m, n, seed, type);
  const Matrix chance = sample(m, n, seed + 100, CUDA_R_32F);
  for (int i = 0; i < m * n; ++i)
    if (chance.all[i] != Number(0) || i % m == 1)
      a.all[i] = Number(0);
  return a;
}

inline cusparseOperation_t operation(int op) {
  return op == 0   ? CUSPARSE_OPERATION_NON_TRANSPOSE
         : op == 1 ? CUSPARSE_OPERATION_TRANSPOSE
                   : CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
}

typedef std::vector<int> Numbers;

struct Indices {
  bool is_wide;
  size_t size;
  void *data;

  explicit Indices(const Numbers &numbers, bool is_wide = false)
      : is_wide(is_wide), size(numbers.size()), data(nullptr) {
    Numbers words;
    for (size_t i = 0; i < size; ++i) {
      words.push_back(numbers[i]);
      if (is_wide)
        words.push_back(0);
    }
    cudaMalloc(&data, words.size() * sizeof(int));
    cudaMemcpy(data, words.data(), words.size() * sizeof(int),
               cudaMemcpyHostToDevice);
  }
  Indices(const Indices &) = delete;
  ~Indices() { cudaFree(data); }

  int *ints() const { return (int *)data; }
  Numbers read() const {
    const size_t step = is_wide ? 2 : 1;
    Numbers words(size * step), numbers;
    cudaMemcpy(words.data(), data, words.size() * sizeof(int),
               cudaMemcpyDeviceToHost);
    for (size_t i = 0; i < size; ++i)
      numbers.push_back(words[i * step]);
    return numbers;
  }
};

enum Format { csr, csc, coo };

// The arrays of a format. The first is the offsets, or the rows of COO.
struct Arrays {
  Numbers first, second;
  Matrix values;

  // With the entries where shape is not zero.
  Arrays(const Matrix &a, const Matrix &shape, Format format, int base)
      : values(0, 1) {
    const Matrix lines = applied(format == csc, a),
                 kept = applied(format == csc, shape);
    for (int i = 0; i <= lines.rows; ++i) {
      if (format != coo)
        first.push_back(values.rows + base);
      for (int j = 0; i < lines.rows && j < lines.columns; ++j) {
        if (kept(i, j) == Number(0))
          continue;
        if (format == coo)
          first.push_back(i + base);
        second.push_back(j + base);
        values.all.push_back(lines(i, j));
        ++values.rows;
      }
    }
  }
};

struct Sparse {
  Format format;
  int base, count;
  Indices first, second;
  Stored values;
  cusparseSpMatDescr_t descriptor;

  Sparse(cudaDataType type, int m, int n, const Arrays &arrays, Format format,
         int base, bool is_wide)
      : format(format), base(base), count(arrays.values.rows),
        first(arrays.first, is_wide), second(arrays.second, is_wide),
        values(type, arrays.values) {
    const cusparseIndexType_t index =
        is_wide ? CUSPARSE_INDEX_64I : CUSPARSE_INDEX_32I;
    if (format == csr)
      must(cusparseCreateCsr(&descriptor, m, n, count, first.data, second.data,
                             values.data, index, index, index_base(), type));
    else if (format == csc)
      must(cusparseCreateCsc(&descriptor, m, n, count, first.data, second.data,
                             values.data, index, index, index_base(), type));
    else
      must(cusparseCreateCoo(&descriptor, m, n, count, first.data, second.data,
                             values.data, index, index_base(), type));
  }
  Sparse(cudaDataType type, const Matrix &a, Format format = csr, int base = 0,
         bool is_wide = false)
      : Sparse(type, a.rows, a.columns, Arrays(a, a, format, base), format,
               base, is_wide) {}
  ~Sparse() { cusparseDestroySpMat(descriptor); }

  cusparseIndexBase_t index_base() const {
    return base ? CUSPARSE_INDEX_BASE_ONE : CUSPARSE_INDEX_BASE_ZERO;
  }
  bool holds(const Matrix &a, const Matrix &shape) const {
    const Arrays wanted(a, shape, format, base);
    return first.read() == wanted.first && second.read() == wanted.second &&
           values.holds(wanted.values);
  }
  void wipe() const {
    const size_t index_size = first.is_wide ? 8 : 4;
    cudaMemset(first.data, 0, first.size * index_size);
    cudaMemset(second.data, 0, second.size * index_size);
    cudaMemset(values.data, 0, count * size_of(values.type));
  }
};

struct Dense {
  Stored values;
  cusparseDnMatDescr_t descriptor;

  Dense(cudaDataType type, const Matrix &a, bool is_by_rows)
      : values(type, a,
               is_by_rows ? spaced(a.rows, a.columns, a.columns + 2, 1)
                          : spaced(a.rows, a.columns, 1, a.rows + 2),
               (is_by_rows ? a.columns : a.rows) + 2) {
    must(cusparseCreateDnMat(
        &descriptor, a.rows, a.columns, values.leading, values.data, type,
        is_by_rows ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
  }
  ~Dense() { cusparseDestroyDnMat(descriptor); }
};

struct Vector {
  Stored values;
  cusparseDnVecDescr_t descriptor;

  Vector(cudaDataType type, const Matrix &x) : values(type, x) {
    must(cusparseCreateDnVec(&descriptor, x.rows, values.data, type));
  }
  ~Vector() { cusparseDestroyDnVec(descriptor); }
};

// The memory that a routine asks for.
struct Buffer {
  size_t bytes;
  void *data;

  Buffer() : bytes(0), data(nullptr) {}
  ~Buffer() { cudaFree(data); }
  void *allocated() {
    if (!data)
      cudaMalloc(&data, bytes);
    return data;
  }
};

inline cusparseMatDescr_t general_from_one() {
  cusparseMatDescr_t description;
  must(cusparseCreateMatDescr(&description));
  must(cusparseSetMatType(description, CUSPARSE_MATRIX_TYPE_GENERAL));
  must(cusparseSetMatIndexBase(description, CUSPARSE_INDEX_BASE_ONE));
  return description;
}
