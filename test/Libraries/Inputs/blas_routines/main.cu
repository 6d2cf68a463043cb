// Each routine of cuBLAS against plain loops. All precisions share their code,
// so the double complex form stands for the others where there is one.
#include "handle.h"
#include "level1.h"
#include "level3.h"

int main() {
  cublasHandle_t handle;
  cublasCreate(&handle);
  CHECK(cublasSscal, scal<S>);
  CHECK(cublasSaxpy, axpy<S>);
  CHECK(cublasScopy, copy<S, false>);
  CHECK(cublasSdot, dot<S, 1>);
  CHECK(cublasSrotm, rotm<S>);
  CHECK(cublasSrotmg, rotmg<S>);
  CHECK(cublasSsbmv, symv<S, band, 1>);
  CHECK(cublasSspmv, symv<S, packed, 1>);
  CHECK(cublasSger, ger<S, 1>);
  CHECK(cublasSspr, syr<S, packed, 1, 1>);
  CHECK(cublasSspr2, syr<S, packed, 1, 2>);
  CHECK(cublasSgemm, gemm<S>);
  CHECK(cublasDgemm, gemm<D>);
  CHECK(cublasZscal, scal<Z>);
  CHECK(cublasZaxpy, axpy<Z>);
  CHECK(cublasZcopy, copy<Z, false>);
  CHECK(cublasZswap, copy<Z, true>);
  CHECK(cublasZdotu, dot<Z, 1>);
  CHECK(cublasZdotc, dot<Z, 2>);
  CHECK(cublasDznrm2, nrm2<Z>);
  CHECK(cublasDzasum, asum<Z>);
  CHECK(cublasIzamax, extreme<Z, false>);
  CHECK(cublasIzamin, extreme<Z, true>);
  CHECK(cublasZdscal, scal<Z, true>);
  CHECK(cublasZrot, rot<Z>);
  CHECK(cublasZdrot, rot<Z, true>);
  CHECK(cublasZrotg, rotg<Z>);
  CHECK(cublasZgemv, gemv<Z, dense>);
  CHECK(cublasZgbmv, gemv<Z, band>);
  CHECK(cublasZgemvBatched, gemv_batched<Z, true>);
  CHECK(cublasZgemvStridedBatched, gemv_batched<Z, false>);
  CHECK(cublasZsymv, symv<Z, dense, 1>);
  CHECK(cublasZhemv, symv<Z, dense, 2>);
  CHECK(cublasZhbmv, symv<Z, band, 2>);
  CHECK(cublasZhpmv, symv<Z, packed, 2>);
  CHECK(cublasZtrmv, trmv<Z, dense, false>);
  CHECK(cublasZtbmv, trmv<Z, band, false>);
  CHECK(cublasZtpmv, trmv<Z, packed, false>);
  CHECK(cublasZtrsv, trmv<Z, dense, true>);
  CHECK(cublasZtbsv, trmv<Z, band, true>);
  CHECK(cublasZtpsv, trmv<Z, packed, true>);
  CHECK(cublasZgeru, ger<Z, 1>);
  CHECK(cublasZgerc, ger<Z, 2>);
  CHECK(cublasZsyr, syr<Z, dense, 1, 1>);
  CHECK(cublasZsyr2, syr<Z, dense, 1, 2>);
  CHECK(cublasZher, syr<Z, dense, 2, 1>);
  CHECK(cublasZher2, syr<Z, dense, 2, 2>);
  CHECK(cublasZhpr, syr<Z, packed, 2, 1>);
  CHECK(cublasZhpr2, syr<Z, packed, 2, 2>);
  CHECK(cublasZgemm, gemm<Z>);
  CHECK(cublasZgemm3m, gemm<Z>);
  CHECK(cublasZgemmBatched, gemm_batched<Z, true>);
  CHECK(cublasZgemmStridedBatched, gemm_batched<Z, false>);
  CHECK(cublasZsymm, symm<Z, 1>);
  CHECK(cublasZhemm, symm<Z, 2>);
  CHECK(cublasZtrmm, trmm<Z, false>);
  CHECK(cublasZtrsm, trmm<Z, true>);
  CHECK(cublasZtrsmBatched, trsm_batched<Z>);
  CHECK(cublasZsyrk, syrk<Z, 1, 0>);
  CHECK(cublasZsyrkx, syrk<Z, 1, 1>);
  CHECK(cublasZsyr2k, syrk<Z, 1, 2>);
  CHECK(cublasZherk, syrk<Z, 2, 0>);
  CHECK(cublasZherkx, syrk<Z, 2, 1>);
  CHECK(cublasZher2k, syrk<Z, 2, 2>);
  CHECK(cublasZgeam, geam<Z>);
  CHECK(cublasZdgmm, dgmm<Z>);
  CHECK(cublasZgetrfBatched, getrf<Z>);
  report("cublasZgetrsBatched", getrs(handle, false));
  report("cublasZgetriBatched", getrs(handle, true));
  CHECK(cublasZgeqrfBatched, geqrf<Z>);
  CHECK(cublasZgelsBatched, gels<Z>);
  CHECK(cublasSaxpy_64, axpy<S>);
  report("device scalars", keeps_scalars_on_device(handle));
  report("streams", switches_streams(handle));
  report("copies", copies());
  print_statuses(handle);
  cublasDestroy(handle);
}
