// Tests of the routines that learn their types at run time.
#pragma once

#include "../blas_reference/blas.h"

struct Types {
  cudaDataType input, output, scale;
  cublasComputeType_t compute;
};

const Types product_types[] = {
    {CUDA_R_16F, CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F},
    {CUDA_R_16F, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F},
    {CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F},
    {CUDA_R_32F, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32},
    {CUDA_R_8I, CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F},
    {CUDA_R_8I, CUDA_R_32I, CUDA_R_32I, CUBLAS_COMPUTE_32I},
    {CUDA_R_64F, CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F},
    {CUDA_C_32F, CUDA_C_32F, CUDA_C_32F, CUBLAS_COMPUTE_32F},
    {CUDA_C_64F, CUDA_C_64F, CUDA_C_64F, CUBLAS_COMPUTE_64F},
};

// A batch of c = alpha * a' * b + beta * c.
struct Products {
  enum { m = 36, n = 30, k = 8 };

  Matrix a, b, c;
  Batch as, bs, cs;
  Scalar alpha, beta;

  explicit Products(Types types)
      : a(sample(k, 3 * m, 1, types.input)),
        b(sample(k, 3 * n, 2, types.input)),
        c(sample(m, 3 * n, 3, types.output)), as(types.input, a),
        bs(types.input, b), cs(types.output, c), alpha(types.scale, 2, -1),
        beta(types.scale, -1, 3) {}

  Matrix wanted(int batches) const {
    Matrix all = c;
    for (int i = 0; i < batches; ++i)
      set_member(all, i,
                 alpha.value() * (applied(1, member(a, i)) * member(b, i)) +
                     beta.value() * member(c, i));
    return all;
  }
};

enum Form {
  alone,
  listed,
  strided,
  by_data_type,
  single_precision,
  half_alone,
  half_listed,
  half_strided
};

inline bool multiplies(cublasHandle_t handle, Types types, Form form) {
  Products p(types);
  const int m = p.m, n = p.n, k = p.k;
  const cudaDataType in = types.input, out = types.output;
  const cublasOperation_t T = CUBLAS_OP_T, N = CUBLAS_OP_N;
  void *a = p.as.all.data, *b = p.bs.all.data, *c = p.cs.all.data;
  int batches = 3;
  cublasStatus_t status = CUBLAS_STATUS_INTERNAL_ERROR;
  if (form == listed)
    status = cublasGemmBatchedEx(
        handle, T, N, m, n, k, p.alpha.bytes, p.as.listed<const void>(), in,
        k + 2, p.bs.listed<const void>(), in, k + 2, p.beta.bytes,
        p.cs.listed<void>(), out, m + 2, 3, types.compute, CUBLAS_GEMM_DEFAULT);
  else if (form == strided)
    status = cublasGemmStridedBatchedEx(
        handle, T, N, m, n, k, p.alpha.bytes, a, in, k + 2, p.as.step, b, in,
        k + 2, p.bs.step, p.beta.bytes, c, out, m + 2, p.cs.step, 3,
        types.compute, CUBLAS_GEMM_DEFAULT);
  else if (form == half_listed)
    status = cublasHgemmBatched(
        handle, T, N, m, n, k, p.alpha.as<__half>(), p.as.listed<__half>(),
        k + 2, p.bs.listed<__half>(), k + 2, p.beta.as<__half>(),
        p.cs.listed<__half>(), m + 2, 3);
  else if (form == half_strided)
    status = cublasHgemmStridedBatched(
        handle, T, N, m, n, k, p.alpha.as<__half>(), (__half *)a, k + 2,
        p.as.step, (__half *)b, k + 2, p.bs.step, p.beta.as<__half>(),
        (__half *)c, m + 2, p.cs.step, 3);
  else
    batches = 1;
  if (form == alone)
    status = cublasGemmEx(handle, T, N, m, n, k, p.alpha.bytes, a, in, k + 2, b,
                          in, k + 2, p.beta.bytes, c, out, m + 2, types.compute,
                          CUBLAS_GEMM_DEFAULT);
  else if (form == by_data_type)
    status = cublasGemmEx(handle, T, N, m, n, k, p.alpha.bytes, a, in, k + 2, b,
                          in, k + 2, p.beta.bytes, c, out, m + 2, types.scale,
                          CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  else if (form == single_precision)
    status =
        cublasSgemmEx(handle, T, N, m, n, k, p.alpha.as<float>(), a, in, k + 2,
                      b, in, k + 2, p.beta.as<float>(), c, out, m + 2);
  else if (form == half_alone)
    status = cublasHgemm(handle, T, N, m, n, k, p.alpha.as<__half>(),
                         (__half *)a, k + 2, (__half *)b, k + 2,
                         p.beta.as<__half>(), (__half *)c, m + 2);
  return status == CUBLAS_STATUS_SUCCESS && p.cs.all.holds(p.wanted(batches));
}

inline bool multiplies_all_types(cublasHandle_t handle, Form form) {
  bool is_right = true;
  for (const Types &types : product_types)
    is_right &= multiplies(handle, types, form);
  return is_right;
}

inline void check_vectors(cublasHandle_t handle, cudaDataType type,
                          cudaDataType real, cudaDataType execution) {
  const int n = 60;
  const Matrix x = sample(n, 1, 1, type), y = sample(n, 1, 2, type);
  const Stored xs(type, x, 2), ys(type, y, -1);
  Scalar result(type, 7), length(real, 7), alpha(execution, 2, -1);
  Scalar c(type, 2), s(type, -1, 1);
  cublasDotEx(handle, n, xs.data, type, 2, ys.data, type, -1, result.bytes,
              type, execution);
  report("cublasDotEx", result.value() == (applied(1, x) * y).all[0]);
  cublasDotcEx(handle, n, xs.data, type, 2, ys.data, type, -1, result.bytes,
               type, execution);
  report("cublasDotcEx", result.value() == (applied(2, x) * y).all[0]);
  cublasNrm2Ex(handle, n, xs.data, type, 2, length.bytes, real, execution);
  report("cublasNrm2Ex",
         is_near(type, length.value(),
                 Number(std::sqrt((applied(2, x) * x).all[0].real()))));
  cublasAxpyEx(handle, n, alpha.bytes, execution, xs.data, type, 2, ys.data,
               type, -1, execution);
  const Matrix v = alpha.value() * x + y, u = alpha.value() * x;
  report("cublasAxpyEx", ys.holds(v));
  cublasScalEx(handle, n, alpha.bytes, execution, xs.data, type, 2, execution);
  report("cublasScalEx", xs.holds(u));
  cublasRotEx(handle, n, xs.data, type, 2, ys.data, type, -1, c.bytes, s.bytes,
              type, execution);
  report("cublasRotEx", xs.holds(c.value() * u + s.value() * v));
}
