// Each routine of cuSPARSE against plain loops over dense matrices.
#include "conversions.h"
#include "products.h"
#include "solvers.h"

static bool reads_descriptors_back() {
  const Sparse a(CUDA_R_32F, scattered(30, 23, 1, CUDA_R_32F), csc, 1, true);
  int64_t m = 0, n = 0, count = 0;
  void *offsets = nullptr, *rows = nullptr, *values = nullptr;
  cusparseIndexType_t offset_type, index_type;
  cusparseIndexBase_t base;
  cusparseFormat_t format;
  cudaDataType type;
  must(cusparseCscGet(a.descriptor, &m, &n, &count, &offsets, &rows, &values,
                      &offset_type, &index_type, &base, &type));
  must(cusparseSpMatGetFormat(a.descriptor, &format));
  return m == 30 && n == 23 && count == a.count && offsets == a.first.data &&
         rows == a.second.data && values == a.values.data &&
         index_type == CUSPARSE_INDEX_64I && base == CUSPARSE_INDEX_BASE_ONE &&
         type == CUDA_R_32F && format == CUSPARSE_FORMAT_CSC;
}

static void print_statuses(cusparseHandle_t handle) {
  const Sparse a(CUDA_R_32F, scattered(30, 23, 1, CUDA_R_32F));
  const Vector x(CUDA_R_32F, Matrix(23, 1)), y(CUDA_R_64F, Matrix(30, 1));
  const float one = 1;
  for (int op = 0; op < 2; ++op)
    puts(cusparseGetErrorName(cusparseSpMV(
        handle, operation(op), &one, a.descriptor, x.descriptor, &one,
        y.descriptor, CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, nullptr)));
  cusparseDnMatDescr_t cramped;
  puts(cusparseGetErrorString(cusparseCreateDnMat(
      &cramped, 3, 2, 2, x.values.data, CUDA_R_32F, CUSPARSE_ORDER_COL)));
}

int main() {
  cusparseHandle_t handle;
  cudaStream_t stream;
  must(cusparseCreate(&handle));
  cudaStreamCreate(&stream);
  must(cusparseSetStream(handle, stream));

  report("cusparseSpMV, float",
         spmv(handle, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F));
  report("cusparseSpMV, half",
         spmv(handle, CUDA_R_16F, CUDA_R_16F, CUDA_R_32F));
  report("cusparseSpMV, int", spmv(handle, CUDA_R_8I, CUDA_R_32I, CUDA_R_32I));
  report("cusparseSpMV, double",
         spmv(handle, CUDA_R_64F, CUDA_R_64F, CUDA_R_64F));
  report("cusparseSpMV, complex",
         spmv(handle, CUDA_C_64F, CUDA_C_64F, CUDA_C_64F));
  report("cusparseSpMM", spmm(handle, CUDA_C_32F));
  report("cusparseSpMM, batched", spmm_batched(handle));
  report("cusparseSDDMM", sddmm(handle, CUDA_R_32F));
  report("cusparseSpGEMM", spgemm(handle, CUDA_R_64F, false));
  report("cusparseSpGEMMreuse", spgemm(handle, CUDA_C_32F, true));
  report("cusparseScsrgeam2", csrgeam2(handle));
  check_vectors(handle, CUDA_C_32F);

  report("cusparseSpSV", solves(handle, CUDA_C_64F, 1));
  report("cusparseSpSM", solves(handle, CUDA_R_32F, 3));
  Matrix a = dominant(CUDA_R_64F);
  report("cusparseDcsrilu02", csrilu02(handle, a) == -1);
  a(150, 150) = Number(0);
  a(40, 40) = Number(0);
  report("cusparseXcsrilu02_zeroPivot", csrilu02(handle, a) == 41);
  report("cusparseZcsric02", csric02(handle));
  report("cusparseDgtsv2", gtsv(handle, false));
  report("cusparseDgtsv2StridedBatch", gtsv(handle, true));

  report("dense and CSR", converts(handle, CUDA_R_32F, csr));
  report("dense and CSC", converts(handle, CUDA_R_16F, csc));
  report("dense and COO", converts(handle, CUDA_C_64F, coo));
  check_formats(handle);
  report("cusparseXcsrsort", sorts(handle, csr, false));
  report("cusparseXcscsort", sorts(handle, csr, true));
  report("cusparseXcoosortByRow", sorts(handle, coo, false));
  report("cusparseXcoosortByColumn", sorts(handle, coo, true));
  report("descriptors", reads_descriptors_back());
  print_statuses(handle);

  cusparseDestroy(handle);
  cudaStreamDestroy(stream);
}
