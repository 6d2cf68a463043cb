// Tests of the triangular solves and the incomplete factorizations.
#pragma once

#include "matrices.h"

// Its first levels have many rows, and its last few.
inline Matrix dominant(cudaDataType type) {
  const int n = 220;
  Matrix a = banded(scattered(n, n, 1, type), 5, 5);
  a(n - 1, 0) = Number(1);
  a(0, n - 1) = Number(1);
  return with_diagonal(a, Number(32));
}

// The matrix has both triangles, and is told which to use.
inline bool solves(cusparseHandle_t handle, cudaDataType type, int columns) {
  const Matrix a = Number(0.125) * dominant(type),
               x = sample(a.rows, columns, 2, type);
  Scalar alpha(type, 2, -1);
  bool is_right = true;
  for (int variant = 0; variant < 6; ++variant) {
    const bool is_lower = variant % 2, is_unit = variant == 1 || variant == 2;
    const Sparse as(type, a, variant == 3 ? coo : csr, is_lower, is_unit);
    cusparseFillMode_t fill =
        is_lower ? CUSPARSE_FILL_MODE_LOWER : CUSPARSE_FILL_MODE_UPPER;
    cusparseDiagType_t diagonal =
        is_unit ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
    must(cusparseSpMatSetAttribute(as.descriptor, CUSPARSE_SPMAT_FILL_MODE,
                                   &fill, sizeof fill));
    must(cusparseSpMatSetAttribute(as.descriptor, CUSPARSE_SPMAT_DIAG_TYPE,
                                   &diagonal, sizeof diagonal));
    const Matrix half = banded(a, is_lower ? a.rows : 0, is_lower ? 0 : a.rows);
    const Matrix b =
        applied(variant / 2, is_unit ? with_diagonal(half, Number(1)) : half) *
        x;
    const cusparseOperation_t op = operation(variant / 2),
                              op_b = operation(is_unit);
    Buffer buffer;
    if (columns == 1) {
      const Vector bs(type, b), xs(type, b);
      const cusparseSpSVAlg_t how = CUSPARSE_SPSV_ALG_DEFAULT;
      cusparseSpSVDescr_t state;
      must(cusparseSpSV_createDescr(&state));
      must(cusparseSpSV_bufferSize(handle, op, alpha.bytes, as.descriptor,
                                   bs.descriptor, xs.descriptor, type, how,
                                   state, &buffer.bytes));
      must(cusparseSpSV_analysis(handle, op, alpha.bytes, as.descriptor,
                                 bs.descriptor, xs.descriptor, type, how, state,
                                 buffer.allocated()));
      must(cusparseSpSV_solve(handle, op, alpha.bytes, as.descriptor,
                              bs.descriptor, xs.descriptor, type, how, state));
      is_right &= xs.values.holds(alpha.value() * x);
      cusparseSpSV_destroyDescr(state);
    } else {
      const Dense bs(type, applied(is_unit, b), is_lower),
          xs(type, b, is_lower);
      const cusparseSpSMAlg_t how = CUSPARSE_SPSM_ALG_DEFAULT;
      cusparseSpSMDescr_t state;
      must(cusparseSpSM_createDescr(&state));
      must(cusparseSpSM_bufferSize(handle, op, op_b, alpha.bytes, as.descriptor,
                                   bs.descriptor, xs.descriptor, type, how,
                                   state, &buffer.bytes));
      must(cusparseSpSM_analysis(handle, op, op_b, alpha.bytes, as.descriptor,
                                 bs.descriptor, xs.descriptor, type, how, state,
                                 buffer.allocated()));
      must(cusparseSpSM_solve(handle, op, op_b, alpha.bytes, as.descriptor,
                              bs.descriptor, xs.descriptor, type, how, state));
      is_right &= xs.values.holds(alpha.value() * x);
      cusparseSpSM_destroyDescr(state);
    }
  }
  return is_right;
}

// Gaussian elimination that drops what falls outside the pattern.
inline Matrix incomplete_lu(const Matrix &shape) {
  Matrix a = shape;
  for (int l = 0; l < a.rows; ++l)
    for (int i = l + 1; i < a.rows; ++i) {
      if (shape(i, l) == Number(0))
        continue;
      a(i, l) /= a(l, l);
      for (int j = l + 1; j < a.rows; ++j)
        if (shape(i, j) != Number(0))
          a(i, j) -= a(i, l) * a(l, j);
    }
  return a;
}

// The position of the zero pivot; or -1 if there is none, and -2 for wrong
// factors.
inline int csrilu02(cusparseHandle_t handle, const Matrix &a) {
  const Sparse as(CUDA_R_64F, a, csr, 1);
  const cusparseMatDescr_t description = general_from_one();
  const cusparseSolvePolicy_t policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
  double *values = as.values.as<double>();
  csrilu02Info_t info;
  int bytes = 0, position = 0;
  Buffer buffer;
  must(cusparseCreateCsrilu02Info(&info));
  must(cusparseDcsrilu02_bufferSize(handle, a.rows, as.count, description,
                                    values, as.first.ints(), as.second.ints(),
                                    info, &bytes));
  buffer.bytes = bytes;
  must(cusparseDcsrilu02_analysis(handle, a.rows, as.count, description, values,
                                  as.first.ints(), as.second.ints(), info,
                                  policy, buffer.allocated()));
  must(cusparseDcsrilu02(handle, a.rows, as.count, description, values,
                         as.first.ints(), as.second.ints(), info, policy,
                         buffer.data));
  const bool is_singular =
      cusparseXcsrilu02_zeroPivot(handle, info, &position) ==
      CUSPARSE_STATUS_ZERO_PIVOT;
  cusparseDestroyCsrilu02Info(info);
  cusparseDestroyMatDescr(description);
  return is_singular || as.holds(incomplete_lu(a), a) ? position : -2;
}

// For a Hermitian matrix, L is that of LU with the diagonal's roots.
inline bool csric02(cusparseHandle_t handle) {
  const Matrix half = dominant(CUDA_C_64F), a = half + applied(2, half);
  const Matrix lu = incomplete_lu(a);
  Matrix wanted = a;
  for (int j = 0; j < a.rows; ++j)
    for (int i = j; i < a.rows; ++i)
      wanted(i, j) =
          (i == j ? Number(1) : lu(i, j)) * std::sqrt(lu(j, j).real());
  const Sparse as(CUDA_C_64F, a, csr, 1);
  const cusparseMatDescr_t description = general_from_one();
  const cusparseSolvePolicy_t policy = CUSPARSE_SOLVE_POLICY_NO_LEVEL;
  cuDoubleComplex *values = as.values.as<cuDoubleComplex>();
  csric02Info_t info;
  int bytes = 0, position = 0;
  Buffer buffer;
  must(cusparseCreateCsric02Info(&info));
  must(cusparseZcsric02_bufferSize(handle, a.rows, as.count, description,
                                   values, as.first.ints(), as.second.ints(),
                                   info, &bytes));
  buffer.bytes = bytes;
  must(cusparseZcsric02_analysis(handle, a.rows, as.count, description, values,
                                 as.first.ints(), as.second.ints(), info,
                                 policy, buffer.allocated()));
  must(cusparseZcsric02(handle, a.rows, as.count, description, values,
                        as.first.ints(), as.second.ints(), info, policy,
                        buffer.data));
  must(cusparseXcsric02_zeroPivot(handle, info, &position));
  cusparseDestroyCsric02Info(info);
  cusparseDestroyMatDescr(description);
  return position == -1 && as.holds(wanted, a);
}

// Three systems, of which the rows with a zero on the diagonal must be swapped.
inline bool gtsv(cusparseHandle_t handle, bool is_batch) {
  const int m = 9;
  const cudaDataType type = CUDA_R_64F;
  const Matrix x = sample(m, 3, 1, type);
  Matrix below(m, 3), middle(m, 3), above(m, 3), b(m, 3);
  for (int j = 0; j < 3; ++j)
    for (int i = 0; i < m; ++i) {
      below(i, j) = Number(i == 0 ? 0 : 1 + i % 2);
      middle(i, j) = Number(is_batch ? 5 + j : i % 4 == 0 && i < m - 1 ? 0 : 3);
      above(i, j) = Number(i == m - 1 ? 0 : -1);
      b(i, j) = below(i, j) * x((i + m - 1) % m, j) + middle(i, j) * x(i, j) +
                above(i, j) * x((i + 1) % m, j);
    }
  const Stored lower(type, below), diagonal(type, middle), upper(type, above),
      bs(type, b);
  const double *dl = lower.as<double>(), *d = diagonal.as<double>(),
               *du = upper.as<double>();
  Buffer buffer;
  if (is_batch) {
    must(cusparseDgtsv2StridedBatch_bufferSizeExt(
        handle, m, dl, d, du, bs.as<double>(), 3, m + 2, &buffer.bytes));
    must(cusparseDgtsv2StridedBatch(handle, m, dl, d, du, bs.as<double>(), 3,
                                    m + 2, buffer.allocated()));
  } else {
    must(cusparseDgtsv2_bufferSizeExt(handle, m, 3, dl, d, du, bs.as<double>(),
                                      m + 2, &buffer.bytes));
    must(cusparseDgtsv2(handle, m, 3, dl, d, du, bs.as<double>(), m + 2,
                        buffer.allocated()));
  }
  return bs.holds(x);
}
