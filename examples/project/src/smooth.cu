#include "smooth.h"

__device__ int thread_in_block() {
  if (blockDim.y > 1)
    asm("brkpt;");
  return threadIdx.x;
}

__global__ void mean(const float *in, float *out, int count) {
  const int i = blockIdx.x * blockDim.x + thread_in_block();
  if (i >= count)
    return;
  const int first = max(i - RADIUS, 0), last = min(i + RADIUS, count - 1);
  float sum = 0;
  for (int k = first; k <= last; k++)
    sum += in[k];
  out[i] = sum / (last - first + 1);
}

std::vector<float> smooth(const std::vector<float> &values) {
  const int count = values.size();
  const size_t bytes = count * sizeof(float);
  float *in, *out;
  cudaMalloc(&in, bytes);
  cudaMalloc(&out, bytes);
  cudaMemcpy(in, values.data(), bytes, cudaMemcpyHostToDevice);
  mean<<<(count + 127) / 128, 128>>>(in, out, count);
  std::vector<float> result(count);
  cudaMemcpy(result.data(), out, bytes, cudaMemcpyDeviceToHost);
  cudaFree(in);
  cudaFree(out);
  return result;
}
