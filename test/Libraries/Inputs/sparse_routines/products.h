// Tests of the products.
#pragma once

#include "matrices.h"

// Each format and operation, with both bases and both widths of index.
inline bool spmv(cusparseHandle_t handle, cudaDataType input,
                 cudaDataType output, cudaDataType compute) {
  Scalar alpha(compute, 2, -1), beta(compute, -1, 3);
  const Matrix a = scattered(1100, 23, 1, input);
  bool is_right = true;
  for (int variant = 0; variant < 9; ++variant) {
    const int op = variant / 3;
    const Sparse as(input, a, Format(variant % 3), variant % 2,
                    variant % 4 > 1);
    const Matrix x = sample(op ? a.rows : a.columns, 1, 2, input);
    const Matrix y = sample(op ? a.columns : a.rows, 1, 3, input);
    const Vector xs(input, x), ys(output, y);
    Buffer buffer;
    must(cusparseSpMV_bufferSize(handle, operation(op), alpha.bytes,
                                 as.descriptor, xs.descriptor, beta.bytes,
                                 ys.descriptor, compute,
                                 CUSPARSE_SPMV_ALG_DEFAULT, &buffer.bytes));
    must(cusparseSpMV(handle, operation(op), alpha.bytes, as.descriptor,
                      xs.descriptor, beta.bytes, ys.descriptor, compute,
                      CUSPARSE_SPMV_ALG_DEFAULT, buffer.allocated()));
    is_right &= ys.values.holds(alpha.value() * (applied(op, a) * x) +
                                beta.value() * y);
  }
  return is_right;
}

inline bool spmm(cusparseHandle_t handle, cudaDataType type) {
  Scalar alpha(type, 2, -1), beta(type, -1, 3);
  const Matrix a = scattered(30, 23, 1, type), b = sample(23, 7, 2, type),
               c = sample(30, 7, 3, type);
  bool is_right = true;
  for (int variant = 0; variant < 9; ++variant) {
    const int op_a = variant / 3, op_b = variant % 3;
    const Sparse as(type, applied(op_a, a), Format((op_a + op_b) % 3));
    const Dense bs(type, applied(op_b, b), variant % 2),
        cs(type, c, variant % 4 > 1);
    Buffer buffer;
    must(cusparseSpMM_bufferSize(handle, operation(op_a), operation(op_b),
                                 alpha.bytes, as.descriptor, bs.descriptor,
                                 beta.bytes, cs.descriptor, type,
                                 CUSPARSE_SPMM_ALG_DEFAULT, &buffer.bytes));
    must(cusparseSpMM(handle, operation(op_a), operation(op_b), alpha.bytes,
                      as.descriptor, bs.descriptor, beta.bytes, cs.descriptor,
                      type, CUSPARSE_SPMM_ALG_DEFAULT, buffer.allocated()));
    is_right &= cs.values.holds(alpha.value() * (a * b) + beta.value() * c);
  }
  return is_right;
}

// Two matrices share their offsets and b. The factors are on the device.
inline bool spmm_batched(cusparseHandle_t handle) {
  const cudaDataType type = CUDA_R_32F;
  const Matrix a = scattered(12, 9, 1, type), b = sample(9, 4, 2, type);
  Arrays both(a, a, csr, 0);
  const int count = both.values.rows;
  for (int i = 0; i < count; ++i) {
    const int column = both.second[i];
    both.second.push_back(column);
    both.values.all.push_back(both.values.all[i] * 3.0);
  }
  both.values.rows *= 2;
  const Indices offsets(both.first), columns(both.second);
  const Stored values(type, both.values),
      results(type, filled(12, 8, Number(NAN)));
  const Stored alpha(type, filled(1, 1, Number(2))), beta(type, Matrix(1, 1));
  const Dense bs(type, b, true);
  cusparseSpMatDescr_t as;
  cusparseDnMatDescr_t cs;
  must(cusparseCreateCsr(&as, 12, 9, count, offsets.data, columns.data,
                         values.data, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                         CUSPARSE_INDEX_BASE_ZERO, type));
  must(cusparseCsrSetStridedBatch(as, 2, 0, count));
  must(cusparseCreateDnMat(&cs, 12, 4, 14, results.data, type,
                           CUSPARSE_ORDER_COL));
  must(cusparseDnMatSetStridedBatch(cs, 2, 14 * 4));
  Buffer buffer;
  must(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE));
  must(cusparseSpMM_bufferSize(handle, operation(0), operation(0), alpha.data,
                               as, bs.descriptor, beta.data, cs, type,
                               CUSPARSE_SPMM_CSR_ALG2, &buffer.bytes));
  must(cusparseSpMM(handle, operation(0), operation(0), alpha.data, as,
                    bs.descriptor, beta.data, cs, type, CUSPARSE_SPMM_CSR_ALG2,
                    buffer.allocated()));
  must(cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_HOST));
  cusparseDestroySpMat(as);
  cusparseDestroyDnMat(cs);
  const Matrix product = a * b;
  Matrix wanted(12, 8);
  for (int i = 0; i < 96; ++i)
    wanted.all[i] = product.all[i % 48] * (i < 48 ? 2.0 : 6.0);
  return results.holds(wanted);
}

inline bool sddmm(cusparseHandle_t handle, cudaDataType type) {
  Scalar alpha(type, 2, -1), beta(type, -1, 3);
  const Matrix a = sample(30, 7, 1, type), b = sample(7, 23, 2, type),
               c = scattered(30, 23, 3, type);
  const Dense as(type, applied(1, a), false), bs(type, b, true);
  const Sparse cs(type, c, csr, 1);
  Buffer buffer;
  must(cusparseSDDMM_bufferSize(handle, operation(1), operation(0), alpha.bytes,
                                as.descriptor, bs.descriptor, beta.bytes,
                                cs.descriptor, type, CUSPARSE_SDDMM_ALG_DEFAULT,
                                &buffer.bytes));
  must(cusparseSDDMM(handle, operation(1), operation(0), alpha.bytes,
                     as.descriptor, bs.descriptor, beta.bytes, cs.descriptor,
                     type, CUSPARSE_SDDMM_ALG_DEFAULT, buffer.allocated()));
  return cs.holds(alpha.value() * (a * b) + beta.value() * c, c);
}

inline Matrix shape_of(Matrix a) {
  for (size_t i = 0; i < a.all.size(); ++i)
    a.all[i] = Number(a.all[i] == Number(0) ? 0 : 1);
  return a;
}

inline bool spgemm(cusparseHandle_t handle, cudaDataType type, bool is_reused) {
  Scalar alpha(type, 2, -1), beta(type, 0);
  const Matrix a = scattered(30, 40, 1, type), b = scattered(40, 25, 2, type);
  const Matrix shape = shape_of(a) * shape_of(b);
  const Sparse as(type, a, csr, 1), bs(type, b, csr, 1),
      room(type, shape, csr, 1);
  room.wipe();
  cusparseSpMatDescr_t c;
  must(cusparseCreateCsr(&c, 30, 25, 0, room.first.data, nullptr, nullptr,
                         CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                         CUSPARSE_INDEX_BASE_ONE, type));
  cusparseSpGEMMDescr_t state;
  must(cusparseSpGEMM_createDescr(&state));
  const cusparseOperation_t N = operation(0);
  const cusparseSpGEMMAlg_t how = CUSPARSE_SPGEMM_DEFAULT;
  Buffer buffers[5];
  for (int round = 0; round < 2; ++round) {
    void *memory = round ? buffers[0].allocated() : nullptr;
    if (is_reused)
      must(cusparseSpGEMMreuse_workEstimation(handle, N, N, as.descriptor,
                                              bs.descriptor, c, how, state,
                                              &buffers[0].bytes, memory));
    else
      must(cusparseSpGEMM_workEstimation(
          handle, N, N, alpha.bytes, as.descriptor, bs.descriptor, beta.bytes,
          c, type, how, state, &buffers[0].bytes, memory));
  }
  for (int round = 0; round < 2; ++round) {
    void *memory = round ? buffers[1].allocated() : nullptr;
    if (is_reused)
      must(cusparseSpGEMMreuse_nnz(
          handle, N, N, as.descriptor, bs.descriptor, c, how, state,
          &buffers[1].bytes, memory, &buffers[2].bytes,
          round ? buffers[2].allocated() : nullptr, &buffers[3].bytes,
          round ? buffers[3].allocated() : nullptr));
    else
      must(cusparseSpGEMM_compute(handle, N, N, alpha.bytes, as.descriptor,
                                  bs.descriptor, beta.bytes, c, type, how,
                                  state, &buffers[1].bytes, memory));
  }
  int64_t m = 0, n = 0, count = 0;
  must(cusparseSpMatGetSize(c, &m, &n, &count));
  if (count != room.count)
    return false;
  must(cusparseCsrSetPointers(c, room.first.data, room.second.data,
                              room.values.data));
  for (int round = 0; is_reused && round < 2; ++round)
    must(cusparseSpGEMMreuse_copy(handle, N, N, as.descriptor, bs.descriptor, c,
                                  how, state, &buffers[4].bytes,
                                  round ? buffers[4].allocated() : nullptr));
  if (is_reused)
    must(cusparseSpGEMMreuse_compute(handle, N, N, alpha.bytes, as.descriptor,
                                     bs.descriptor, beta.bytes, c, type, how,
                                     state));
  else
    must(cusparseSpGEMM_copy(handle, N, N, alpha.bytes, as.descriptor,
                             bs.descriptor, beta.bytes, c, type, how, state));
  cusparseSpGEMM_destroyDescr(state);
  cusparseDestroySpMat(c);
  return room.holds(alpha.value() * (a * b), shape);
}

inline void check_vectors(cusparseHandle_t handle, cudaDataType type) {
  const Matrix x = scattered(200, 1, 1, type), y = sample(200, 1, 2, type);
  const Sparse entries(type, x, coo, 1, true);
  const Vector ys(type, y), zeros(type, Matrix(200, 1));
  cusparseSpVecDescr_t xs;
  must(cusparseCreateSpVec(&xs, 200, entries.count, entries.first.data,
                           entries.values.data, CUSPARSE_INDEX_64I,
                           CUSPARSE_INDEX_BASE_ONE, type));
  Scalar result(type, 7), alpha(type, 2, -1), beta(type, -1, 3);
  Buffer buffer;
  must(cusparseSpVV_bufferSize(handle, operation(2), xs, ys.descriptor,
                               result.bytes, type, &buffer.bytes));
  must(cusparseSpVV(handle, operation(2), xs, ys.descriptor, result.bytes, type,
                    buffer.allocated()));
  report("cusparseSpVV", result.value() == (applied(2, x) * y).all[0]);
  must(cusparseScatter(handle, xs, zeros.descriptor));
  report("cusparseScatter", zeros.values.holds(x));
  must(cusparseAxpby(handle, alpha.bytes, xs, beta.bytes, ys.descriptor));
  const Matrix sum = alpha.value() * x + beta.value() * y;
  report("cusparseAxpby", ys.values.holds(sum));
  must(cusparseGather(handle, ys.descriptor, xs));
  report("cusparseGather", entries.holds(sum, x));
  cusparseDestroySpVec(xs);
}

inline bool csrgeam2(cusparseHandle_t handle) {
  const cudaDataType type = CUDA_R_32F;
  const Matrix a = scattered(30, 40, 1, type), b = scattered(30, 40, 2, type);
  const Matrix shape = shape_of(a) + shape_of(b);
  const Sparse as(type, a, csr, 1), bs(type, b, csr, 1),
      cs(type, shape, csr, 1);
  cs.wipe();
  const cusparseMatDescr_t each = general_from_one();
  const float alpha = 2, beta = -3;
  int count = 0;
  Buffer buffer;
  must(cusparseScsrgeam2_bufferSizeExt(
      handle, 30, 40, &alpha, each, as.count, as.values.as<float>(),
      as.first.ints(), as.second.ints(), &beta, each, bs.count,
      bs.values.as<float>(), bs.first.ints(), bs.second.ints(), each,
      cs.values.as<float>(), cs.first.ints(), cs.second.ints(), &buffer.bytes));
  must(cusparseXcsrgeam2Nnz(handle, 30, 40, each, as.count, as.first.ints(),
                            as.second.ints(), each, bs.count, bs.first.ints(),
                            bs.second.ints(), each, cs.first.ints(), &count,
                            buffer.allocated()));
  if (count != cs.count)
    return false;
  must(cusparseScsrgeam2(
      handle, 30, 40, &alpha, each, as.count, as.values.as<float>(),
      as.first.ints(), as.second.ints(), &beta, each, bs.count,
      bs.values.as<float>(), bs.first.ints(), bs.second.ints(), each,
      cs.values.as<float>(), cs.first.ints(), cs.second.ints(), buffer.data));
  cusparseDestroyMatDescr(each);
  return cs.holds(Number(alpha) * a + Number(beta) * b, shape);
}
