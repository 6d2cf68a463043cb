// What the tests of cuBLAS share.
#pragma once

#include "reference.h"

#include <cublas_v2.h>

template <class Element, class Part, cudaDataType Code, cudaDataType PartCode>
struct Precision {
  typedef Element T;
  typedef Part Real;
  static cudaDataType type() { return Code; }
  static cudaDataType real_type() { return PartCode; }
};

typedef Precision<__half, __half, CUDA_R_16F, CUDA_R_16F> H;
typedef Precision<float, float, CUDA_R_32F, CUDA_R_32F> S;
typedef Precision<double, double, CUDA_R_64F, CUDA_R_64F> D;
typedef Precision<cuComplex, float, CUDA_C_32F, CUDA_R_32F> C;
typedef Precision<cuDoubleComplex, double, CUDA_C_64F, CUDA_R_64F> Z;

// Gives a test the routine, with the handle bound.
#define CHECK(routine, ...)                                                    \
  report(#routine, __VA_ARGS__([=](auto... arguments) {                        \
           return routine(handle, arguments...) == CUBLAS_STATUS_SUCCESS;      \
         }))

inline cublasOperation_t operation(int op) {
  return op == 0 ? CUBLAS_OP_N : op == 1 ? CUBLAS_OP_T : CUBLAS_OP_C;
}

inline cublasFillMode_t fill_mode(bool is_lower) {
  return is_lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
}

enum Storage { dense, band, packed };

// The places of a band, or of a triangle.
inline Places places_of(Storage storage, int m, int n, int below, int above) {
  Places places;
  int next = 0;
  for (int j = 0; j < n; ++j)
    for (int i = 0; i < m; ++i)
      places.push_back(i - j > below || j - i > above ? -1
                       : storage == packed            ? next++
                       : storage == band ? above + i - j + j * (m + 2)
                                         : i + j * (m + 2));
  return places;
}

// Matrices of one size, side by side in memory and with a table of pointers.
struct Batch {
  enum { count = 3 };

  Stored all;
  long long step;
  void *table;

  Batch(cudaDataType type, const Matrix &side_by_side)
      : all(type, side_by_side),
        step((long long)all.leading * (side_by_side.columns / count)),
        table(nullptr) {
    void *pointers[count];
    for (int i = 0; i < count; ++i)
      pointers[i] = all.as<char>() + i * step * size_of(type);
    cudaMalloc(&table, sizeof pointers);
    cudaMemcpy(table, pointers, sizeof pointers, cudaMemcpyHostToDevice);
  }
  ~Batch() { cudaFree(table); }

  template <class T> T **listed() const { return (T **)table; }
};

inline Matrix member(const Matrix &all, int batch) {
  Matrix one(all.rows, all.columns / Batch::count);
  for (size_t i = 0; i < one.all.size(); ++i)
    one.all[i] = all.all[batch * one.all.size() + i];
  return one;
}

inline void set_member(Matrix &all, int batch, const Matrix &one) {
  for (size_t i = 0; i < one.all.size(); ++i)
    all.all[batch * one.all.size() + i] = one.all[i];
}

// Far from singular, yet in need of pivoting.
inline Matrix solvable(int m, int n, cudaDataType type) {
  Matrix all = sample(m, n * Batch::count, 5, type);
  for (int j = 0; j < all.columns; ++j)
    all((j % n + 1 + j / n) % n, j) = Number(25);
  return all;
}
