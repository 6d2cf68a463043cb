#pragma once

#include <cublas_v2.h>

#include <cmath>

// Small integers, whose sums are exact.
__host__ __device__ inline float entry(int place) {
  return place * 7 % 11 - place % 5 - 3;
}

template <class Real> __global__ void fill(Real *data, int count) {
  const int place = blockIdx.x * blockDim.x + threadIdx.x;
  if (place < count)
    data[place] = entry(place);
}

// On the default stream, for which the library's stream has to wait.
template <class Real> Real *filled(int count) {
  Real *data;
  cudaMallocManaged(&data, count * sizeof(Real));
  fill<<<(count + 127) / 128, 128>>>(data, count);
  return data;
}

// The three matrices are padded, and lie at odd places of one allocation.
inline bool is_sgemm_right(cublasHandle_t handle, int side,
                           cublasOperation_t op, float beta, int batches) {
  const int m = side, n = side - 7, k = side - 3, leading = side + 1;
  const int step = leading * side + 5, all = step * batches;
  const int a = 1, b = a + all, c = b + all;
  float *data = filled<float>(c + all);
  if (beta == 0)
    cudaMemset2D(data + c, leading * sizeof(float), 0xff, m * sizeof(float), n);
  const float alpha = 2;
  bool right = cublasSgemmStridedBatched(
                   handle, op, CUBLAS_OP_N, m, n, k, &alpha, data + a, leading,
                   step, data + b, leading, step, &beta, data + c, leading,
                   step, batches) == CUBLAS_STATUS_SUCCESS;
  cudaStreamSynchronize(nullptr);
  for (int place = 0; place < all; place += 37) {
    const int first = place / step * step;
    const int i = (place - first) % leading, j = (place - first) / leading;
    float wanted = entry(c + place);
    if (i < m && j < n) {
      wanted *= beta;
      for (int l = 0; l < k; ++l)
        wanted +=
            alpha * entry(b + first + l + j * leading) *
            entry(a + first +
                  (op == CUBLAS_OP_N ? i + l * leading : l + i * leading));
    }
    right = right && data[c + place] == wanted;
  }
  cudaFree(data);
  return right;
}

// With a factor to copy, and scalars in device memory.
inline bool is_zgemm_right(cublasHandle_t handle, int side) {
  const int all = side * side, a = 2, b = a + all, c = b + all;
  cuDoubleComplex *data = (cuDoubleComplex *)filled<double>(2 * (c + all));
  const auto at = [](int place) {
    return make_cuDoubleComplex(entry(2 * place), entry(2 * place + 1));
  };
  cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
  bool right = cublasZgemm(handle, CUBLAS_OP_C, CUBLAS_OP_T, side, side, side,
                           data, data + a, side, data + b, side, data + 1,
                           data + c, side) == CUBLAS_STATUS_SUCCESS;
  cudaStreamSynchronize(nullptr);
  for (int place = 0; place < all; place += 211) {
    cuDoubleComplex sum = make_cuDoubleComplex(0, 0);
    for (int l = 0; l < side; ++l)
      sum = cuCadd(sum, cuCmul(cuConj(at(a + l + place % side * side)),
                               at(b + place / side + l * side)));
    sum = cuCadd(cuCmul(at(0), sum), cuCmul(at(1), at(c + place)));
    right = right && data[c + place].x == sum.x && data[c + place].y == sum.y;
  }
  cudaFree(data);
  return right;
}
