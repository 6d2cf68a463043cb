// Kernels for the SPIR-V back end. With an argument, one that must fail.
#include <cassert>
#include <cstdio>
#include <cstring>

__constant__ int weights[4] = {1, 2, 3, 4};
__device__ unsigned long long total;
__device__ const char *label = "label";
__managed__ float mean;

__global__ void sum(const int *in) {
  __shared__ int tile[128];
  tile[threadIdx.x] = in[blockIdx.x * 128 + threadIdx.x] * weights[threadIdx.x % 4];
  __syncthreads();
  for (int step = 64; step > 0; step /= 2) {
    if (threadIdx.x < step)
      tile[threadIdx.x] += tile[threadIdx.x + step];
    __syncthreads();
  }
  if (threadIdx.x == 0) {
    atomicAdd(&total, (unsigned long long)tile[0]);
    atomicAdd(&mean, tile[0] / 256.0f);
  }
}

// A value that is loaded before a barrier must not be loaded again after it.
__global__ void mirror(int *out) {
  extern __shared__ int slots[];
  slots[threadIdx.x] = threadIdx.x;
  __syncthreads();
  const int first = slots[blockDim.x - 1 - threadIdx.x];
  __syncthreads();
  slots[threadIdx.x] = 1000;
  __syncthreads();
  out[threadIdx.x] = first + slots[0] + __shfl_xor_sync(~0u, first, 1);
}

// Threads leave before the barrier, and halves of a warp go different ways.
__global__ void diverge(int *out) {
  __shared__ int counted;
  const int me = threadIdx.x;
  if (me >= 48)
    return;
  if (me == 0)
    counted = 0;
  __syncthreads();
  int value = me;
  if (me < 16)
    for (int step = 8; step > 0; step /= 2)
      value += __shfl_down_sync(0xffff, value, step, 16);
  else if (me < 32)
    value = __popc(__ballot_sync(0xffff0000, me % 3 == 0));
  else
    value = __activemask();
  atomicAdd(&counted, 1);
  const int odd = __syncthreads_count(me & 1);
  out[me] = me == 1 ? counted * 100 + odd : value;
}

// Threads that skip these meetings come along to them, without rounds.
__global__ void escorted(unsigned *out, int zero) {
  __shared__ unsigned slots[96];
  const unsigned me = threadIdx.x, lane = me % 32;
  // A GPU goes on after this, with some value.
  unsigned value = me + (me / zero > ~0u - zero);
  if (me >= 80)
    return;
  for (int step = 0; step < 3 + zero; step++) {
    slots[me] = value;
    if (__syncthreads_count(me % 5 == step) > 16)
      break;
    value += slots[79 - me];
    __syncthreads();
  }
  for (unsigned outer = 0; outer <= me / 32; outer++)
    for (unsigned inner = 0; inner <= lane % 4; inner++) {
      if (inner == 1)
        continue;
      const unsigned mask = 0x11111111 * (0xf << inner & 0xf);
      value = value * 3 + __shfl_xor_sync(mask, value, 4) + __ballot_sync(mask, value & 2);
    }
  if (lane < 12)
    value += __match_any_sync(0xfff, lane % 3) + __shfl_sync(0xfff, value, 2);
  out[me] = value;
}

// Neither is a test of the whole index.
__global__ void everyNth(int *out) {
  if (threadIdx.x % 256 == 0)
    atomicAdd(out, 1);
}
__global__ void lowByte(int *out) {
  if ((unsigned char)threadIdx.x < 3)
    atomicAdd(out, 1);
}

struct Shape {
  __device__ virtual int area() const { return 1; }
};
struct Square : Shape {
  int side;
  __device__ Square(int side) : side(side) {}
  __device__ int area() const override { return side * side; }
};

__device__ int depth(int n) { return n == 0 ? 0 : depth(n - 1) * 3 % 1000 + 1; }

// Each call has an array of its own, and threads go to different depths.
__device__ int nest(int levels, const int *outer) {
  int own[20];
  for (int i = 0; i < 20; ++i)
    own[i] = i * levels + outer[i % 3];
  if (levels < 1)
    return own[outer[0] & 15];
  return (nest(levels - 1, own + 1) * 3 + nest(levels / 2, own + 2) + own[levels]) & 0xffff;
}

__global__ void recurse(int *out) {
  const int start[3] = {(int)threadIdx.x, 1, 2};
  int *kept = new int(nest(threadIdx.x, start));
  atomicAdd(out, *kept);
  delete kept;
}

struct Mixed {
  char letter;
  double number;
  unsigned long long wide;
};

__global__ void show(Mixed given, float x, int n) {
  printf("%s %c %*.2f %llx\n", label, given.letter, 6, given.number,
         __umul64hi(given.wide, given.wide));
  char own[] = {given.letter, '!', 0};
  printf("%d%% %*s\n", n, 3, own);
  printf("math %.4f %.4f %.4f %d\n", sinf(x), sqrtf(x), exp(given.number), (int)(x * 1e20f));
  Shape *shape = n > 2 ? new Square(n) : new Shape;
  printf("area %d depth %d\n", shape->area(), depth(n));
}

__global__ void positive(int n) { assert(n > 0); }
__global__ void timed(int *out) { *out = (int)clock64(); }

int main(int argc, char **argv) {
  int host[256], *data;
  cudaMalloc(&data, sizeof host);
  if (argc > 1) {
    if (!strcmp(argv[1], "assert"))
      positive<<<1, 1>>>(0);
    else if (!strcmp(argv[1], "deep"))
      show<<<1, 1>>>({}, 0, 5000);
    else
      timed<<<1, 1>>>(data);
    fprintf(stderr, "%s\n", cudaGetErrorName(cudaDeviceSynchronize()));
    return 0;
  }
  for (int i = 0; i < 256; i++)
    host[i] = i;
  cudaMemcpy(data, host, sizeof host, cudaMemcpyHostToDevice);
  sum<<<2, 128>>>(data);
  unsigned long long found;
  cudaMemcpyFromSymbol(&found, total, sizeof found);
  printf("sum %llu mean %.2f\n", found, mean);

  mirror<<<1, 64, 64 * sizeof(int)>>>(data);
  cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost);
  printf("mirror %d %d\n", host[0], host[63]);

  diverge<<<1, 64>>>(data);
  cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost);
  printf("diverge %d %d %d %x\n", host[0], host[1], host[16], host[47]);

  cudaMemset(data, 0, sizeof host);
  escorted<<<1, 96>>>((unsigned *)data, 0);
  cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost);
  unsigned hash = 0;
  for (int value : host)
    hash = hash * 31 + value;
  printf("escorted %x\n", hash);

  cudaMemset(data, 0, sizeof host);
  everyNth<<<1, 1024>>>(data);
  lowByte<<<1, 1024>>>(data + 1);
  cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost);
  printf("low bits %d %d\n", host[0], host[1]);

  recurse<<<1, 20>>>(data);
  cudaMemcpy(host, data, sizeof host, cudaMemcpyDeviceToHost);
  printf("recurse %d\n", host[0]);

  show<<<1, 1>>>({'q', 1.5, 3ull << 62}, 2, 5);
  return cudaDeviceSynchronize();
}
