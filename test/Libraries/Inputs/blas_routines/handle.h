// Tests of the handle's settings, the copies, and the checks of arguments.
#pragma once

#include "../blas_reference/blas.h"

// One routine's result is the next one's factor, and the host sees neither.
inline bool keeps_scalars_on_device(cublasHandle_t handle) {
  const Matrix x = sample(40, 1, 1, CUDA_R_32F),
               y = sample(40, 1, 2, CUDA_R_32F);
  const Stored xs(CUDA_R_32F, x), ys(CUDA_R_32F, y);
  const Stored factor(CUDA_R_32F, Matrix(1, 1));
  cublasPointerMode_t mode = CUBLAS_POINTER_MODE_HOST;
  cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
  cublasGetPointerMode(handle, &mode);
  cublasSdot(handle, 40, xs.as<float>(), 1, ys.as<float>(), 1,
             factor.as<float>());
  cublasSaxpy(handle, 40, factor.as<float>(), xs.as<float>(), 1, ys.as<float>(),
              1);
  cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST);
  return mode == CUBLAS_POINTER_MODE_DEVICE &&
         ys.holds((applied(1, x) * y).all[0] * x + y);
}

// Products on two streams share the handle's temporary memory.
inline bool switches_streams(cublasHandle_t handle) {
  const int n = 64;
  const Matrix a = sample(n, n, 1, CUDA_R_32F), b = sample(n, n, 2, CUDA_R_32F);
  const Stored as(CUDA_R_32F, a), bs(CUDA_R_32F, b);
  const Stored first(CUDA_R_32F, Matrix(n, n)),
      second(CUDA_R_32F, Matrix(n, n));
  cudaStream_t streams[2], current;
  cudaStreamCreate(&streams[0]);
  cudaStreamCreate(&streams[1]);
  const float one = 1;
  for (int round = 0; round < 20; ++round) {
    const float *factor = round % 2 ? bs.as<float>() : as.as<float>();
    cublasSetStream(handle, streams[round % 2]);
    cublasSgemm_v2(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, factor,
                   n + 2, factor, n + 2, &one,
                   round % 2 ? second.as<float>() : first.as<float>(), n + 2);
  }
  cublasGetStream(handle, &current);
  const bool is_right = current == streams[1] &&
                        first.holds(Number(10) * (a * a)) &&
                        second.holds(Number(10) * (b * b));
  cublasSetStream(handle, 0);
  cudaStreamDestroy(streams[0]);
  cudaStreamDestroy(streams[1]);
  return is_right;
}

inline bool copies() {
  const Matrix a = sample(4, 3, 1, CUDA_R_32F);
  const Stored as(CUDA_R_32F, Matrix(4, 3));
  float tight[12], back[12] = {}, row[6] = {};
  for (int i = 0; i < 12; ++i)
    tight[i] = (float)a.all[i].real();
  cublasSetMatrix(4, 3, sizeof(float), tight, 4, as.data, 6);
  bool is_right = as.holds(a);
  cublasGetMatrixAsync(4, 3, sizeof(float), as.data, 6, back, 4, 0);
  cublasGetVector(3, sizeof(float), as.data, 6, row, 2);
  cublasSetVector(2, sizeof(float), tight + 5, 1, as.data, 1);
  for (int i = 0; i < 12; ++i)
    is_right &= back[i] == tight[i] && row[i / 4 * 2] == tight[i / 4 * 4];
  Matrix changed = a;
  changed.all[0] = a.all[5];
  changed.all[1] = a.all[6];
  return is_right && as.holds(changed);
}

inline void print_statuses(cublasHandle_t handle) {
  const float one = 1;
  float *none = nullptr;
  puts(cublasGetStatusString(cublasSscal(nullptr, 1, &one, none, 1)));
  // Transposed, the first matrix has 3 rows.
  puts(
      cublasGetStatusName(cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, 2, 2, 3,
                                      &one, none, 2, none, 3, &one, none, 2)));
  puts(
      cublasGetStatusName(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 0, 2, 3,
                                      &one, none, 1, none, 3, &one, none, 1)));
  puts(cublasGetStatusName(cublasSgemv(handle, CUBLAS_OP_N, 2, 2, &one, none, 2,
                                       none, 0, &one, none, 1)));
}
