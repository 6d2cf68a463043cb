// The handle, and what the routines share to check and convert arguments.
#pragma once

#include "../api/types.cuh"
#include "../kernels/job.cuh"
#include "../kernels/matrix.cuh"

#include <stdio.h>

struct cublasContext {
  decuda::algebra::context shared;
  // Kept to be read back: results are always reproducible, and never less
  // precise than their type.
  cublasMath_t math;
  cublasAtomicsMode_t atomics;
};

typedef cublasContext *cublasHandle_t;

namespace decuda {
namespace blas {

using namespace algebra;

inline cublasStatus_t status_of(const job &work) {
  return work.result == done            ? CUBLAS_STATUS_SUCCESS
         : work.result == out_of_memory ? CUBLAS_STATUS_ALLOC_FAILED
                                        : CUBLAS_STATUS_EXECUTION_FAILED;
}

inline cublasStatus_t check(cublasHandle_t handle, bool are_arguments_valid) {
  return !handle               ? CUBLAS_STATUS_NOT_INITIALIZED
         : are_arguments_valid ? CUBLAS_STATUS_SUCCESS
                               : CUBLAS_STATUS_INVALID_VALUE;
}

// NVIDIA's library may take what we refuse, so a program that does not look at
// the status must still be told.
inline cublasStatus_t refuse(const char *what) {
  fprintf(stderr, "decuda: the portable cuBLAS does not support %s\n", what);
  return CUBLAS_STATUS_NOT_SUPPORTED;
}

inline bool is_operation(int op) { return op >= 0 && op <= CUBLAS_OP_C; }

// For fill modes, sides, diagonals and pointer modes.
inline bool is_either(int choice) { return choice == 0 || choice == 1; }

inline bool spans(int64_t leading, int64_t rows) {
  return leading >= greater(rows, 1);
}

// Whether a matrix can be stored so, if op makes it rows by columns.
inline bool spans(int64_t leading, int op, int64_t rows, int64_t columns) {
  return is_operation(op) && rows >= 0 && columns >= 0 &&
         spans(leading, op == CUBLAS_OP_N ? rows : columns);
}

inline matrix apply(int op, matrix a) {
  return a.transposed(op != CUBLAS_OP_N).conjugated(op == CUBLAS_OP_C);
}

inline structured apply(int op, structured a) {
  a.is_transposed = op != CUBLAS_OP_N;
  a.stored = a.stored.conjugated(op == CUBLAS_OP_C);
  return a;
}

// A matrix as a call gives it.
struct operand {
  const void *data;
  int64_t leading, batch_step;
  int type;
  bool is_table;

  matrix finish(matrix view) const {
    return (is_table ? view.table() : view).batched(batch_step);
  }
  matrix view() const { return finish(by_columns(data, leading, type)); }
  // With leading as the step.
  matrix vector(int64_t size) const {
    return finish(vector_of(data, size, leading, type));
  }
};

inline operand strided(const void *data, int64_t leading, int64_t batch_step,
                       int type = CUDA_R_32F) {
  const operand made = {data, leading, batch_step, type, false};
  return made;
}

inline operand single(const void *data, int64_t leading,
                      int type = CUDA_R_32F) {
  return strided(data, leading, 0, type);
}

inline operand listed(const void *pointers, int64_t leading,
                      int type = CUDA_R_32F) {
  const operand made = {pointers, leading, 0, type, true};
  return made;
}

// One half of a square matrix, as a call gives it.
struct stored_half {
  structured view;
  int64_t size;
  bool is_valid;
};

inline stored_half in_full(int fill, int64_t n, operand a) {
  const stored_half made = {
      triangle(a.view(), n, fill == CUBLAS_FILL_MODE_LOWER), n,
      is_either(fill) && n >= 0 && spans(a.leading, n)};
  return made;
}

inline stored_half in_full(int fill, int64_t n, const void *a, int64_t lda) {
  return in_full(fill, n, single(a, lda));
}

inline stored_half in_band(int fill, int64_t n, int64_t k, const void *a,
                           int64_t lda) {
  const bool is_lower = fill == CUBLAS_FILL_MODE_LOWER;
  const stored_half made = {banded(a, lda, is_lower ? k : 0, is_lower ? 0 : k),
                            n, is_either(fill) && n >= 0 && k >= 0 && lda > k};
  return made;
}

inline stored_half in_pack(int fill, int64_t n, const void *a) {
  const stored_half made = {packed(a, n, fill == CUBLAS_FILL_MODE_LOWER), n,
                            is_either(fill) && n >= 0};
  return made;
}

inline stored_half mirrored(symmetry mirror, stored_half a) {
  a.view.mirror = mirror;
  return a;
}

inline stored_half triangular(int op, int diagonal, stored_half a) {
  a.view = apply(op, a.view);
  a.view.has_unit_diagonal = diagonal == CUBLAS_DIAG_UNIT;
  a.is_valid = a.is_valid && is_operation(op) && is_either(diagonal);
  return a;
}

} // namespace blas
} // namespace decuda
