// The handle and the descriptors, and what the routines share to check them.
#pragma once

#include "../api/types.cuh"
#include "../kernels/pattern.cuh"

#include <stdio.h>

struct cusparseContext {
  decuda::algebra::context shared;
};

struct cusparseMatDescr {
  cusparseMatrixType_t type;
  cusparseFillMode_t fill;
  cusparseDiagType_t diagonal;
  cusparseIndexBase_t base;
};

struct cusparseDnVecDescr {
  int64_t size;
  void *values;
  cudaDataType type;
};

struct cusparseSpVecDescr {
  int64_t size, count;
  decuda::sparse::indices positions;
  void *values;
  cudaDataType type;
};

struct cusparseDnMatDescr {
  int64_t rows, columns, leading;
  void *values;
  cudaDataType type;
  cusparseOrder_t order;
  int batches;
  int64_t batch_step;
};

struct cusparseSpMatDescr {
  decuda::sparse::pattern shape;
  void *values;
  cudaDataType type;
  cusparseFillMode_t fill;
  cusparseDiagType_t diagonal;
  int batches;
  int64_t offsets_step, entries_step;
};

typedef cusparseContext *cusparseHandle_t;
typedef cusparseMatDescr *cusparseMatDescr_t;
typedef cusparseDnVecDescr *cusparseDnVecDescr_t;
typedef cusparseSpVecDescr *cusparseSpVecDescr_t;
typedef cusparseDnMatDescr *cusparseDnMatDescr_t;
typedef cusparseSpMatDescr *cusparseSpMatDescr_t;
typedef const cusparseDnVecDescr *cusparseConstDnVecDescr_t;
typedef const cusparseSpVecDescr *cusparseConstSpVecDescr_t;
typedef const cusparseDnMatDescr *cusparseConstDnMatDescr_t;
typedef const cusparseSpMatDescr *cusparseConstSpMatDescr_t;

namespace decuda {
namespace sparse {

inline cusparseStatus_t status_of(const job &work) {
  return work.result == done            ? CUSPARSE_STATUS_SUCCESS
         : work.result == out_of_memory ? CUSPARSE_STATUS_ALLOC_FAILED
                                        : CUSPARSE_STATUS_EXECUTION_FAILED;
}

inline cusparseStatus_t check(bool are_arguments_valid) {
  return are_arguments_valid ? CUSPARSE_STATUS_SUCCESS
                             : CUSPARSE_STATUS_INVALID_VALUE;
}

// NVIDIA's library may take what we refuse, so a program that does not look at
// the status must still be told.
inline cusparseStatus_t refuse(const char *what) {
  fprintf(stderr, "decuda: the portable cuSPARSE does not support %s\n", what);
  return CUSPARSE_STATUS_NOT_SUPPORTED;
}

// The handle has its own memory. Callers get a size all the same, since some
// routines tell a query from the real call by a null buffer.
template <class Size>
cusparseStatus_t ask_for_buffer(cusparseStatus_t so_far, Size *bytes) {
  if (bytes)
    *bytes = 128;
  return so_far ? so_far : check(bytes != nullptr);
}

inline bool is_either(int choice) { return choice == 0 || choice == 1; }

inline bool is_operation(int op) {
  return op >= 0 && op <= CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
}

// An operand after its operation.
struct dense_operand {
  int64_t rows, columns;
  matrix view;
  int batches;

  matrix in_batch(int batch) const {
    matrix one = view;
    one.origin += batches == 1 ? 0 : batch * view.batch_step;
    return one;
  }
};

struct sparse_operand {
  pattern shape;
  matrix values;
};

inline dense_operand apply(int op, cusparseConstDnMatDescr_t a) {
  const bool is_plain = op == CUSPARSE_OPERATION_NON_TRANSPOSE;
  const dense_operand made = {
      is_plain ? a->rows : a->columns, is_plain ? a->columns : a->rows,
      by_columns(a->values, a->leading, a->type)
          .transposed(is_plain == (a->order == CUSPARSE_ORDER_ROW))
          .conjugated(op == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
          .batched(a->batch_step),
      a->batches};
  return made;
}

inline dense_operand plain(cusparseConstDnMatDescr_t a) {
  return apply(CUSPARSE_OPERATION_NON_TRANSPOSE, a);
}

inline dense_operand plain(cusparseConstDnVecDescr_t x) {
  const dense_operand made = {x->size, 1, by_columns(x->values, 0, x->type), 1};
  return made;
}

inline axis axis_in_batch(axis of, cusparseConstSpMatDescr_t a, int batch) {
  of.stored = of.stored.from(
      batch * (of.is_compressed ? a->offsets_step : a->entries_step));
  return of;
}

inline sparse_operand apply(int op, cusparseConstSpMatDescr_t a,
                            int batch = 0) {
  const int own = a->batches == 1 ? 0 : batch;
  const pattern shape = {axis_in_batch(a->shape.rows, a, own),
                         axis_in_batch(a->shape.columns, a, own),
                         a->shape.count};
  const sparse_operand made = {
      shape.transposed(op != CUSPARSE_OPERATION_NON_TRANSPOSE),
      by_columns(a->values, 0, a->type)
          .from(own * a->entries_step, 0)
          .conjugated(op == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE)};
  return made;
}

inline sparse_operand plain(cusparseConstSpMatDescr_t a, int batch = 0) {
  return apply(CUSPARSE_OPERATION_NON_TRANSPOSE, a, batch);
}

inline bool is_csr(cusparseConstSpMatDescr_t a) {
  return a->shape.rows.is_compressed;
}

// Whether arrays that may be given late are there by now.
inline bool has_arrays(cusparseConstSpMatDescr_t a) {
  return a->shape.count == 0 || (a->values && a->shape.rows.stored.data &&
                                 a->shape.columns.stored.data);
}

// Whether products of two inputs are summed in compute, and stored as output.
inline bool computes(int compute, int first, int second, int output) {
  if (first != second)
    return false;
  if (compute == CUDA_R_32F && (is_16_bit_float(first) || first == CUDA_R_8I))
    return output == compute || (output == first && first != CUDA_R_8I);
  return (is_full_precision(compute) || is_16_bit_float(compute)) &&
         first == compute && output == compute;
}

// A matrix as the older routines take it.
struct described_csr {
  const cusparseMatDescr *description;
  const int *offsets, *columns;

  by_rows rows() const {
    const by_rows made = {narrow(offsets, description->base), indices(),
                          narrow(columns, description->base)};
    return made;
  }
};

inline described_csr described(const cusparseMatDescr *description,
                               const int *offsets, const int *columns) {
  const described_csr made = {description, offsets, columns};
  return made;
}

inline cusparseStatus_t check_general(const cusparseMatDescr *description) {
  return !description ? CUSPARSE_STATUS_INVALID_VALUE
         : description->type == CUSPARSE_MATRIX_TYPE_GENERAL
             ? CUSPARSE_STATUS_SUCCESS
             : CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
}

} // namespace sparse
} // namespace decuda
