// Stands in for NVIDIA's cuBLAS, and for as much of the driver as a product
// needs. It prints what it is asked.

#include <cstdio>

extern "C" {

int cuInit(unsigned) { return 0; }
int cuCtxSetCurrent(void *) { return 0; }

int cuDeviceGetCount(int *count) {
  *count = 1;
  return 0;
}

int cuDeviceGet(int *device, int ordinal) {
  *device = ordinal;
  return 0;
}

int cuDevicePrimaryCtxRetain(const char **context, int) {
  *context = "context";
  return 0;
}

int cublasCreate_v2(const char **handle) {
  *handle = "handle";
  std::puts("create");
  return 0;
}

int cublasSetStream_v2(const char *handle, void *stream) {
  std::printf("%s, stream %p\n", handle, stream);
  return 0;
}

#define GEMM(name, Real)                                                       \
  int name(const char *handle, int op_a, int op_b, int m, int n, int k,        \
           const Real *alpha, void *a, int lda, long long step_a, void *b,     \
           int ldb, long long step_b, const Real *beta, void *c, int ldc,      \
           long long step_c, int batches) {                                    \
    std::printf(#name " %s %d %d %d %d %d %g %p %d %lld %p %d %lld %g %p %d "  \
                      "%lld %d\n",                                             \
                handle, op_a, op_b, m, n, k, *alpha, a, lda, step_a, b, ldb,   \
                step_b, *beta, c, ldc, step_c, batches);                       \
    return 0;                                                                  \
  }

GEMM(cublasSgemmStridedBatched, float)
GEMM(cublasDgemmStridedBatched, double)
GEMM(cublasCgemmStridedBatched, float)
GEMM(cublasZgemmStridedBatched, double)
}
