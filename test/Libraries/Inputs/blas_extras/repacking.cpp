#include "mixed.h"

void check_repacking(cublasHandle_t handle) {
  const Matrix a = sample(5, 5, 1, CUDA_R_32F);
  const Stored full(CUDA_R_32F, a);
  const Stored tight(CUDA_R_32F, Matrix(5, 5), places_of(packed, 5, 5, 5, 0),
                     0);
  const Stored half(CUDA_R_32F, Matrix(5, 5), places_of(dense, 5, 5, 5, 0), 7);
  cublasStrttp(handle, CUBLAS_FILL_MODE_LOWER, 5, full.as<float>(), 7,
               tight.as<float>());
  report("cublasStrttp", tight.holds(a));
  cublasStpttr(handle, CUBLAS_FILL_MODE_LOWER, 5, tight.as<float>(),
               half.as<float>(), 7);
  report("cublasStpttr", half.holds(a));

  const Matrix all = solvable(4, 4, CUDA_R_32F);
  const Batch given(CUDA_R_32F, all), inverses(CUDA_R_32F, all);
  const Stored infos(CUDA_R_32I, filled(3, 1, Number(-1)));
  cublasSmatinvBatched(handle, 4, given.listed<float>(), 6,
                       inverses.listed<float>(), 6, infos.as<int>(), 3);
  report("cublasSmatinvBatched",
         infos.holds(Matrix(3, 1)) &&
             is_near(CUDA_R_32F,
                     member(all, 2) * member(inverses.all.read(), 2),
                     with_diagonal(Matrix(4, 4), Number(1))));

  // Both units have this routine's kernels.
  report("second unit", multiplies(handle, product_types[2], alone));
}
