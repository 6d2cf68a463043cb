// One warp fills two stages and the other empties them, at the same time.
#include <cooperative_groups.h>
#include <cstdio>
#include <cuda/pipeline>

__global__ void relay(const int *in, int *out) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  __shared__ int tiles[2][32];
  const int lane = threadIdx.x % 32;
  const bool produces = threadIdx.x >= 32;
  auto pipe = cuda::make_pipeline(cooperative_groups::this_thread_block(), &state,
                                  produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
  if (produces) {
    for (int batch = 0; batch < 7; ++batch) {
      pipe.producer_acquire();
      cuda::memcpy_async(&tiles[batch % 2][lane], &in[batch * 32 + lane], sizeof(int), pipe);
      pipe.producer_commit();
    }
  } else {
    for (int batch = 0; batch < 7; ++batch) {
      pipe.consumer_wait();
      out[batch * 32 + lane] = tiles[batch % 2][31 - lane];
      pipe.consumer_release();
    }
  }
}

int main() {
  int *in, *out;
  cudaMallocManaged(&in, 224 * sizeof(int));
  cudaMallocManaged(&out, 224 * sizeof(int));
  for (int i = 0; i < 224; ++i)
    in[i] = i;
  relay<<<1, 64>>>(in, out);
  if (const cudaError_t failure = cudaDeviceSynchronize()) {
    printf("%s\n", cudaGetErrorName(failure));
    return 1;
  }
  int right = 0;
  for (int i = 0; i < 224; ++i)
    right += out[i] == (i ^ 31);
  printf("%d right\n", right);
}
