// Aggregates, copies and comparisons that each need care in some target.
#include <cstdio>

struct Inner {
  int first, second;
};
struct Outer {
  int tag;
  Inner inner;
  int rest[2];
  __device__ int times(int factor) const { return tag * factor; }
  __device__ int scaled() { return times(*rest); }
};

__device__ int at(const int *table, int index) { return table[index & 3]; }

__global__ void compute(int *out, int one) {
  __shared__ int table[4];
  __shared__ size_t wide[4];
  wide[threadIdx.x] = 7;
  table[threadIdx.x] = threadIdx.x * 10;
  __syncthreads();
  if (threadIdx.x)
    return;

  Outer partial = {one};
  out[0] = partial.tag + partial.inner.second + partial.rest[1];

  Outer whole = {2, {3, 4}, {5, 6}};
  whole = whole;
  whole.inner = whole.inner;
  out[1] = whole.inner.first * whole.rest[1] + whole.times(*whole.rest) - whole.scaled();

  int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
  const auto copied = [=](int row) { return grid[row][2]; };
  grid[1][2] = 0;
  out[2] = copied(one);

  out[3] = 3 < one < one;
  out[4] = at(table, one) + at(table, one + 2);
  out[4] += int(out[3] ? wide[one] : gridDim.z) - 7;
}

int main() {
  int host[5], *out;
  cudaMalloc(&out, sizeof host);
  compute<<<1, 4>>>(out, 1);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d %d\n", host[0], host[1], host[2], host[3], host[4]);
}
