// The routines that sort a matrix, or change its format.
#pragma once

#include "../kernels/ordering.cuh"
#include "descriptors.cuh"

namespace decuda {
namespace sparse {

inline cusparseStatus_t check_alike(cusparseHandle_t handle,
                                    cusparseConstSpMatDescr_t a,
                                    cusparseConstDnMatDescr_t dense) {
  if (!handle || !a || !dense || a->shape.rows.size != dense->rows ||
      a->shape.columns.size != dense->columns)
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (a->type != dense->type || raw(a->values, a->type).size == 0 ||
      a->batches != 1 || dense->batches != 1)
    return refuse("these types, or batches, in a conversion");
  return CUSPARSE_STATUS_SUCCESS;
}

template <int = 0>
cusparseStatus_t to_dense(cusparseHandle_t handle, cusparseConstSpMatDescr_t a,
                          cusparseConstDnMatDescr_t dense) {
  if (const cusparseStatus_t wrong = check_alike(handle, a, dense))
    return wrong;
  if (!has_arrays(a))
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  const pattern shape = a->shape;
  const matrix view = plain(dense).view;
  const raw_values from = raw(a->values, a->type), to = raw(view.data, a->type);
  const bool is_by_rows = dense->order == CUSPARSE_ORDER_ROW;
  const int64_t length = is_by_rows ? dense->columns : dense->rows;
  const int64_t leading = dense->leading;
  work.for_each(dense->rows * dense->columns, [=] __device__(int64_t i) {
    to.clear(i / length * leading + i % length);
  });
  work.for_each(shape.count, [=] __device__(int64_t entry) {
    to.put(view.place(shape.rows.of(entry), shape.columns.of(entry)), from,
           entry);
  });
  return status_of(work);
}

// The offsets that the rows of a dense matrix have without their zeros.
template <int = 0>
const int64_t *count_entries(job &work, int64_t m, int64_t n, matrix view) {
  const raw_values values = raw(view.data, view.type);
  return offsets_for(work, m, [=] __device__(int64_t i) -> int64_t {
    int64_t count = 0;
    for (int64_t j = 0; j < n; ++j)
      count += values.is_zero(view.place(i, j)) ? 0 : 1;
    return count;
  });
}

// Counts the entries, and if is_filled stores them too. CSC is the CSR of the
// transpose.
template <int = 0>
cusparseStatus_t from_dense(cusparseHandle_t handle,
                            cusparseConstDnMatDescr_t dense,
                            cusparseSpMatDescr_t a, bool is_filled) {
  if (const cusparseStatus_t wrong = check_alike(handle, a, dense))
    return wrong;
  job work(&handle->shared);
  const bool is_csc = a->shape.columns.is_compressed;
  const pattern shape = a->shape.transposed(is_csc);
  const matrix view = plain(dense).view.transposed(is_csc);
  const int64_t m = shape.rows.size, n = shape.columns.size;
  const int64_t *offsets = count_entries(work, m, n, view);
  const int64_t count = total_of(work, offsets, m);
  if (shape.rows.is_compressed && shape.rows.stored.data)
    copy_indices(work, m + 1, wide(offsets), shape.rows.stored);
  if (!is_filled)
    a->shape.count = count;
  if (!is_filled || work.result != done)
    return status_of(work);
  if (count != shape.count || !has_arrays(a))
    return CUSPARSE_STATUS_INVALID_VALUE;
  const raw_values from = raw(view.data, a->type), to = raw(a->values, a->type);
  work.for_each(m, [=] __device__(int64_t i) {
    int64_t entry = offsets[i];
    for (int64_t j = 0; j < n; ++j) {
      if (from.is_zero(view.place(i, j)))
        continue;
      if (!shape.rows.is_compressed)
        shape.rows.stored.put(entry, i);
      shape.columns.stored.put(entry, j);
      to.put(entry++, from, view.place(i, j));
    }
  });
  return status_of(work);
}

template <int = 0>
cusparseStatus_t count_nonzeros(cusparseHandle_t handle, int direction, int m,
                                int n, matrix view, int *sizes, int *total) {
  if (!handle || !is_either(direction) || m < 0 || n < 0 ||
      view.column_step < m || !total)
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  const bool is_by_columns = direction == CUSPARSE_DIRECTION_COLUMN;
  const int64_t lines = is_by_columns ? n : m;
  const int64_t *offsets = count_entries(work, lines, is_by_columns ? m : n,
                                         view.transposed(is_by_columns));
  int *sum = work.temporary<int>(1);
  work.for_each(lines + 1, [=] __device__(int64_t i) {
    if (i < lines)
      sizes[i] = (int)(offsets[i + 1] - offsets[i]);
    else
      *sum = (int)offsets[i];
  });
  work.deliver(total, sum, sizeof(int));
  return status_of(work);
}

template <int = 0>
cusparseStatus_t compress_rows(cusparseHandle_t handle, indices rows, int count,
                               int m, indices offsets) {
  if (!handle || count < 0 || m < 0 || !is_either(rows.base))
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  work.for_each(offsets.data ? (int64_t)m + 1 : 0, [=] __device__(int64_t row) {
    offsets.put(row, rows.search(0, count, row));
  });
  return status_of(work);
}

template <int = 0>
cusparseStatus_t list_rows(cusparseHandle_t handle, axis compact, int count,
                           indices rows) {
  if (!handle || count < 0 || compact.size < 0 || !is_either(rows.base))
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  work.for_each(count, [=] __device__(int64_t entry) {
    rows.put(entry, compact.of(entry));
  });
  return status_of(work);
}

inline cusparseStatus_t check_sizes(cusparseHandle_t handle, int m, int n,
                                    int count) {
  return check(handle && m >= 0 && n >= 0 && count >= 0);
}

// With values that have no data, only the pattern is transposed.
template <int = 0>
cusparseStatus_t transpose(cusparseHandle_t handle, pattern a,
                           raw_values values, indices offsets, indices rows,
                           raw_values to) {
  job work(&handle->shared);
  const by_rows columns = sorted_rows(work, a.transposed());
  if (offsets.data)
    copy_indices(work, a.columns.size + 1, columns.offsets, offsets);
  work.for_each(a.count, [=] __device__(int64_t slot) {
    rows.put(slot, columns.column(slot));
    if (to.data)
      to.put(slot, values, columns.entry(slot));
  });
  return status_of(work);
}

// Sorts by row and then by column, and moves the permutation along.
template <int = 0>
cusparseStatus_t sort_entries(cusparseHandle_t handle, axis rows, int n,
                              int count, int *columns, int *permutation) {
  if (!handle || rows.size < 0 || n < 0 || count < 0)
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  // The base of COO is not told, so there is room for either.
  rows.size += rows.is_compressed ? 0 : 1;
  const pattern a = {rows, listed(narrow(columns), n), count};
  const indices entries = sorted_rows(work, a).entries;
  if (!rows.is_compressed)
    reorder(work, count, (int *)rows.stored.data, entries);
  reorder(work, count, columns, entries);
  reorder(work, count, permutation, entries);
  return status_of(work);
}

} // namespace sparse
} // namespace decuda
