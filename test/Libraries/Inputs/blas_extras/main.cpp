// The mixed types of cuBLAS, cuBLASLt, and the routines that hipBLAS lacks. The
// program has two units, and neither is CUDA by its name.
#include "matmul.h"

void check_repacking(cublasHandle_t handle);

int main() {
  cublasHandle_t handle;
  cublasCreate(&handle);
  report("cublasGemmEx", multiplies_all_types(handle, alone));
  report("cublasGemmEx by data type",
         multiplies_all_types(handle, by_data_type));
  report("cublasGemmBatchedEx", multiplies_all_types(handle, listed));
  report("cublasGemmStridedBatchedEx", multiplies_all_types(handle, strided));
  report("cublasSgemmEx",
         multiplies(handle, product_types[1], single_precision));
  report("cublasHgemm", multiplies(handle, product_types[0], half_alone));
  report("cublasHgemmBatched",
         multiplies(handle, product_types[0], half_listed));
  report("cublasHgemmStridedBatched",
         multiplies(handle, product_types[0], half_strided));
  const Types unlike = {CUDA_R_16F, CUDA_R_64F, CUDA_R_32F, CUBLAS_COMPUTE_32F};
  report("refusal", !multiplies(handle, unlike, alone));
  check_vectors(handle, CUDA_R_16BF, CUDA_R_16BF, CUDA_R_32F);
  check_vectors(handle, CUDA_C_32F, CUDA_R_32F, CUDA_C_32F);
  check_repacking(handle);
  cublasDestroy(handle);

  cublasLtHandle_t light;
  cublasLtCreate(&light);
  report("cublasLtMatmul", matmul_takes_all_types(light));
  report("ReLU", has_epilogue(light, CUBLASLT_EPILOGUE_RELU_BIAS));
  report("GELU", has_epilogue(light, CUBLASLT_EPILOGUE_GELU_AUX_BIAS));
  report("GELU's gradient", has_epilogue(light, CUBLASLT_EPILOGUE_DGELU_BGRAD));
  report("gradient of A", has_epilogue(light, CUBLASLT_EPILOGUE_BGRADA));
  report("gradient of B", has_epilogue(light, CUBLASLT_EPILOGUE_BGRADB));
  cublasLtDestroy(light);
}
