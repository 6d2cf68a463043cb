// The sum of two matrices in CSR whose rows are sorted.
#pragma once

#include "../kernels/ordering.cuh"
#include "descriptors.cuh"

namespace decuda {
namespace sparse {

// Walks along one row of two matrices, to each column that either has.
struct row_union {
  int64_t in_a, in_b, column;
  bool has_a, has_b;

  __device__ bool next(by_rows a, by_rows b, int64_t row) {
    in_a += has_a ? 1 : 0;
    in_b += has_b ? 1 : 0;
    const int64_t of_a = in_a < a.end(row) ? a.column(in_a) : INT64_MAX;
    const int64_t of_b = in_b < b.end(row) ? b.column(in_b) : INT64_MAX;
    column = lesser(of_a, of_b);
    has_a = of_a == column;
    has_b = of_b == column;
    return column != INT64_MAX;
  }
};

inline __device__ row_union union_of(by_rows a, by_rows b, int64_t row) {
  const row_union made = {a.start(row), b.start(row), 0, false, false};
  return made;
}

inline cusparseStatus_t check_sum(cusparseHandle_t handle, int m, int n,
                                  described_csr a, described_csr b,
                                  described_csr c) {
  if (!handle || m < 0 || n < 0)
    return CUSPARSE_STATUS_INVALID_VALUE;
  if (const cusparseStatus_t wrong = check_general(a.description))
    return wrong;
  if (const cusparseStatus_t wrong = check_general(b.description))
    return wrong;
  return check_general(c.description);
}

template <int = 0>
cusparseStatus_t count_sum(cusparseHandle_t handle, int m, int n,
                           described_csr first, described_csr second,
                           described_csr c, int *total) {
  if (const cusparseStatus_t wrong = check_sum(handle, m, n, first, second, c))
    return wrong;
  job work(&handle->shared);
  const by_rows a = first.rows(), b = second.rows();
  const int64_t *offsets =
      offsets_for(work, m, [=] __device__(int64_t row) -> int64_t {
        row_union walk = union_of(a, b, row);
        int64_t count = 0;
        while (walk.next(a, b, row))
          ++count;
        return count;
      });
  copy_indices(work, (int64_t)m + 1, wide(offsets), c.rows().offsets);
  int *count = work.temporary<int>(1);
  copy_indices(work, 1, wide(offsets).from(m), narrow(count));
  if (total)
    work.deliver(total, count, sizeof(int));
  return status_of(work);
}

template <class Kind>
cusparseStatus_t add_csr(cusparseHandle_t handle, int m, int n,
                         const void *alpha, described_csr first,
                         const void *a_values, const void *beta,
                         described_csr second, const void *b_values,
                         described_csr sum, void *values) {
  typedef typename Kind::value T;
  if (const cusparseStatus_t wrong =
          check_sum(handle, m, n, first, second, sum))
    return wrong;
  if (!alpha || !beta)
    return CUSPARSE_STATUS_INVALID_VALUE;
  job work(&handle->shared);
  const by_rows a = first.rows(), b = second.rows(), c = sum.rows();
  const scalar<Kind> of_a = work.scalar_at<Kind>(alpha);
  const scalar<Kind> of_b = work.scalar_at<Kind>(beta);
  work.for_each(m, [=] __device__(int64_t row) {
    row_union walk = union_of(a, b, row);
    for (int64_t entry = c.start(row); walk.next(a, b, row); ++entry) {
      T x = number<T>(0);
      if (walk.has_a)
        x = of_a.get() * ((const T *)a_values)[walk.in_a];
      if (walk.has_b)
        x = x + of_b.get() * ((const T *)b_values)[walk.in_b];
      c.columns.put(entry, walk.column);
      ((T *)values)[entry] = x;
    }
  });
  return status_of(work);
}

} // namespace sparse
} // namespace decuda
