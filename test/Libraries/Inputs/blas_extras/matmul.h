// Tests of cuBLASLt.
#pragma once

#include "mixed.h"

#include <cublasLt.h>

// Both factors are transposed, and the second is stored by rows.
struct Layer {
  Products p;
  Batch ds;
  cublasLtMatmulDesc_t plan;
  cublasLtMatrixLayout_t layouts[3];

  explicit Layer(Types types)
      : p(types), ds(types.output, Matrix(p.m, 3 * p.n)) {
    cublasLtMatmulDescCreate(&plan, types.compute, types.scale);
    cublasLtMatrixLayoutCreate(&layouts[0], types.input, p.k, p.m, p.k + 2);
    cublasLtMatrixLayoutCreate(&layouts[1], types.input, p.n, p.k, p.k + 2);
    cublasLtMatrixLayoutCreate(&layouts[2], types.output, p.m, p.n, p.m + 2);
    const int batches = 3;
    const cublasLtOrder_t order = CUBLASLT_ORDER_ROW;
    const int64_t steps[] = {p.as.step, p.bs.step, p.cs.step};
    for (int i = 0; i < 3; ++i) {
      cublasLtMatrixLayoutSetAttribute(layouts[i],
                                       CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT,
                                       &batches, sizeof batches);
      cublasLtMatrixLayoutSetAttribute(
          layouts[i], CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &steps[i],
          sizeof steps[i]);
      if (i == 1)
        cublasLtMatrixLayoutSetAttribute(
            layouts[i], CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order);
    }
    set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
    set(CUBLASLT_MATMUL_DESC_TRANSB, CUBLAS_OP_T);
  }
  ~Layer() {
    cublasLtMatmulDescDestroy(plan);
    for (int i = 0; i < 3; ++i)
      cublasLtMatrixLayoutDestroy(layouts[i]);
  }

  template <class T> void set(cublasLtMatmulDescAttributes_t name, T value) {
    cublasLtMatmulDescSetAttribute(plan, name, &value, sizeof value);
  }

  bool run(cublasLtHandle_t handle) {
    cublasLtMatmulPreference_t wishes;
    cublasLtMatmulPreferenceCreate(&wishes);
    const size_t bytes = 0;
    cublasLtMatmulPreferenceSetAttribute(
        wishes, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes, sizeof bytes);
    cublasLtMatmulHeuristicResult_t result = {};
    int found = 0;
    cublasLtMatmulAlgoGetHeuristic(handle, plan, layouts[0], layouts[1],
                                   layouts[2], layouts[2], wishes, 1, &result,
                                   &found);
    cublasLtMatmulPreferenceDestroy(wishes);
    return found == 1 &&
           cublasLtMatmul(handle, plan, p.alpha.bytes, p.as.all.data,
                          layouts[0], p.bs.all.data, layouts[1], p.beta.bytes,
                          p.cs.all.data, layouts[2], ds.all.data, layouts[2],
                          &result.algo, nullptr, 0, 0) == CUBLAS_STATUS_SUCCESS;
  }
};

inline bool matmul_takes_all_types(cublasLtHandle_t handle) {
  bool is_right = true;
  for (const Types &types : product_types) {
    Layer layer(types);
    is_right &= layer.run(handle) && layer.ds.all.holds(layer.p.wanted(3)) &&
                layer.p.cs.all.holds(layer.p.c);
  }
  return is_right;
}

inline double gelu(double x) {
  return x * (1 + std::tanh(std::sqrt(2 / M_PI) * (x + 0.044715 * x * x * x))) /
         2;
}

inline bool has_epilogue(cublasLtHandle_t handle, cublasLtEpilogue_t epilogue) {
  Layer layer(product_types[3]);
  const int m = layer.p.m, n = layer.p.n;
  const int size = epilogue == CUBLASLT_EPILOGUE_BGRADB ? n : m;
  Matrix bias = Number(0.5) * sample(size, 3, 4, CUDA_R_32F);
  Matrix inputs = sample(m, 3 * n, 5, CUDA_R_32F), d = layer.p.wanted(3);
  const Batch biases(CUDA_R_32F, bias), kept(CUDA_R_32F, inputs);
  layer.set(CUBLASLT_MATMUL_DESC_EPILOGUE, epilogue);
  layer.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, biases.all.data);
  layer.set(CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE, biases.step);
  layer.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER, kept.all.data);
  layer.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, (int64_t)m + 2);
  layer.set(CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, kept.step);
  for (int j = 0; j < 3 * n; ++j)
    for (int i = 0; i < m; ++i) {
      const double x = d(i, j).real() + bias(i % size, j / n).real();
      const double input = inputs(i, j).real();
      if (epilogue == CUBLASLT_EPILOGUE_RELU_BIAS) {
        d(i, j) = Number(x > 0 ? x : 0);
      } else if (epilogue == CUBLASLT_EPILOGUE_GELU_AUX_BIAS) {
        d(i, j) = Number(gelu(x));
        inputs(i, j) = Number(x);
      } else if (epilogue == CUBLASLT_EPILOGUE_DGELU_BGRAD) {
        d(i, j) *= (gelu(input + 1e-5) - gelu(input - 1e-5)) / 2e-5;
      }
    }
  for (int i = 0; i < 3; ++i) {
    const Matrix ones = filled(layer.p.k, 1, Number(1));
    if (epilogue == CUBLASLT_EPILOGUE_DGELU_BGRAD)
      set_member(bias, i, member(d, i) * filled(n, 1, Number(1)));
    else if (epilogue == CUBLASLT_EPILOGUE_BGRADA)
      set_member(bias, i, applied(1, member(layer.p.a, i)) * ones);
    else if (epilogue == CUBLASLT_EPILOGUE_BGRADB)
      set_member(bias, i, applied(1, member(layer.p.b, i)) * ones);
  }
  return layer.run(handle) && layer.ds.all.holds(d) && kept.all.holds(inputs) &&
         biases.all.holds(bias);
}
