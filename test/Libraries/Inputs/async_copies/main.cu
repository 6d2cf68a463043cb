// cuda::barrier, cuda::pipeline and their forerunners. Each kernel mirrors every
// batch of its input through shared memory, so a thread reads what another copied.
#include <cooperative_groups.h>
#include <cstdio>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda_awbarrier.h>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;
typedef cuda::barrier<cuda::thread_scope_block> block_barrier;
const int threads = 64, batches = 5, count = threads * batches;

__global__ void split_barrier(const int *in, int *out) {
  __shared__ block_barrier gate;
  __shared__ int tile[threads];
  const cg::thread_block block = cg::this_thread_block();
  if (block.thread_rank() == 0)
    init(&gate, block.size());
  block.sync();
  for (int batch = 0; batch < batches; ++batch) {
    cuda::memcpy_async(block, tile, in + batch * threads, sizeof tile, gate);
    block_barrier::arrival_token token = gate.arrive();
    gate.wait(cuda::std::move(token));
    out[batch * threads + threadIdx.x] = tile[threads - 1 - threadIdx.x];
    gate.arrive_and_wait();
  }
}

// The second warp drops out, and one thread of the first arrives for two.
__global__ void dropping(const int *in, int *out) {
  __shared__ block_barrier gate;
  __shared__ int tile[count];
  if (threadIdx.x == 0)
    init(&gate, threads + 1);
  __syncthreads();
  if (threadIdx.x >= 32) {
    for (int i = threadIdx.x - 32; i < count; i += 32)
      cuda::memcpy_async(tile + i, in + i, sizeof(int), gate);
    gate.arrive_and_drop();
    return;
  }
  for (int batch = 0; batch < batches; ++batch) {
    (void)gate.arrive(threadIdx.x == 0 ? 2 : 1);
    gate.wait_parity(batch % 2);
    for (int i = threadIdx.x; i < threads; i += 32)
      out[batch * threads + i] = tile[batch * threads + threads - 1 - i];
  }
}

struct next_batch {
  int *batch;
  __device__ void operator()() const { ++*batch; }
};

__global__ void completion(const int *in, int *out) {
  __shared__ cuda::barrier<cuda::thread_scope_block, next_batch> gate;
  __shared__ int batch;
  if (threadIdx.x == 0) {
    batch = -1;
    init(&gate, threads, next_batch{&batch});
  }
  __syncthreads();
  for (int round = 0; round < batches; ++round) {
    gate.arrive_and_wait();
    out[batch * threads + threadIdx.x] = in[round * threads + threads - 1 - threadIdx.x];
  }
}

__global__ void block_pipeline(const int *in, int *out) {
  const int stages = 2;
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, stages> state;
  __shared__ int tiles[stages][threads];
  const cg::thread_block block = cg::this_thread_block();
  auto pipe = cuda::make_pipeline(block, &state);
  for (int batch = 0, fetched = 0; batch < batches; ++batch) {
    for (; fetched < batches && fetched < batch + stages; ++fetched) {
      pipe.producer_acquire();
      cuda::memcpy_async(block, tiles[fetched % stages], in + fetched * threads,
                         cuda::aligned_size_t<4>(threads * sizeof(int)), pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    out[batch * threads + threadIdx.x] = tiles[batch % stages][threads - 1 - threadIdx.x];
    pipe.consumer_release();
  }
}

// Some threads copy, in pieces that are no whole words.
__global__ void thread_pipeline(const int *in, int *out) {
  __shared__ int tile[count];
  cuda::pipeline<cuda::thread_scope_thread> pipe = cuda::make_pipeline();
  const int piece = 29, start = threadIdx.x * piece, left = int(sizeof tile) - start;
  if (left > 0) {
    pipe.producer_acquire();
    cuda::memcpy_async((char *)tile + start, (const char *)in + start, min(piece, left), pipe);
    pipe.producer_commit();
    cuda::pipeline_consumer_wait_prior<0>(pipe);
  }
  __syncthreads();
  for (int batch = 0; batch < batches; ++batch)
    out[batch * threads + threadIdx.x] = tile[batch * threads + threads - 1 - threadIdx.x];
}

// The inputs are below 256, so the bytes that are filled with zeros are right.
__global__ void primitives(const int *in, int *out) {
  __shared__ __mbarrier_t copied;
  __shared__ nvcuda::experimental::awbarrier read;
  __shared__ int tile[threads];
  if (threadIdx.x == 0) {
    __mbarrier_init(&copied, threads);
    init(&read, threads);
  }
  tile[threadIdx.x] = -1;
  __syncthreads();
  for (int batch = 0; batch < batches; ++batch) {
    __pipeline_memcpy_async(&tile[threadIdx.x], &in[batch * threads + threadIdx.x], 4, 3);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    const __mbarrier_token_t token = __mbarrier_arrive(&copied);
    while (!__mbarrier_test_wait(&copied, token)) {
    }
    out[batch * threads + threadIdx.x] = tile[threads - 1 - threadIdx.x];
    read.arrive_and_wait();
  }
}

void report(const char *name, const int *in, int *out) {
  const cudaError_t status = cudaDeviceSynchronize();
  int right = 0;
  for (int i = 0; i < count; ++i) {
    right += out[i] == in[i / threads * threads + threads - 1 - i % threads];
    out[i] = -1;
  }
  printf("%s: %d right, status %d\n", name, right, int(status));
}

int main() {
  int *in, *out;
  cudaMallocManaged(&in, count * sizeof(int));
  cudaMallocManaged(&out, count * sizeof(int));
  for (int i = 0; i < count; ++i)
    in[i] = i * 7 % 251;
  split_barrier<<<1, threads>>>(in, out);
  report("split barrier", in, out);
  dropping<<<1, threads>>>(in, out);
  report("dropping", in, out);
  completion<<<1, threads>>>(in, out);
  report("completion", in, out);
  block_pipeline<<<1, threads>>>(in, out);
  report("block's pipeline", in, out);
  thread_pipeline<<<1, threads>>>(in, out);
  report("thread's pipeline", in, out);
  primitives<<<1, threads>>>(in, out);
  report("primitives", in, out);
}
