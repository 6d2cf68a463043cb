// Products and transforms that are large enough for every tuned library, if
// there is an argument. Samples of each result are compared with plain sums.
#include "products.h"
#include "transforms.h"

#include <cstdio>

void report(const char *what, bool right) {
  printf("%s: %s\n", what, right ? "right" : "WRONG");
}

int main(int count, char **) {
  const int side = count > 1 ? 520 : 40;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cublasHandle_t handle;
  cublasCreate(&handle);
  cublasSetStream(handle, stream);
  report("in place of NaN", is_sgemm_right(handle, side, CUBLAS_OP_N, 0, 1));
  report("transposed", is_sgemm_right(handle, side, CUBLAS_OP_T, 3, 1));
  report("batched", is_sgemm_right(handle, side / 2, CUBLAS_OP_T, 3, 9));
  report("conjugated", is_zgemm_right(handle, side));

  const int batch = count > 1 ? 512 : 2;
  report("one axis", is_c2c_right<float>(stream, {1, 1, 512, batch}));
  report("two axes", is_c2c_right<double>(stream, {1, 21, 26, batch}));
  report("large factor", is_c2c_right<float>(stream, {1, 7, 74, batch}));
  report("three axes", is_c2c_right<float>(stream, {6, 10, 9, batch}));
  report("reals", is_round_trip_right(stream, {5, 12, 10, batch}));
}
