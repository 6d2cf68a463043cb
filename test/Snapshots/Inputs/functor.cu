// A struct with a method, a device variable, and a portable intrinsic.
struct Window {
  int low, high;
  __device__ int operator()(int x) const { return min(max(x, low), high); }
};

__constant__ int weights;

__global__ void filter(int *pixels, Window window) {
  int &pixel = pixels[threadIdx.x];
  pixel = window(__dp4a(pixel, weights, 0));
}

void run(int *pixels, int chosen) {
  cudaMemcpyToSymbol(weights, &chosen, sizeof chosen);
  filter<<<1, 64>>>(pixels, {0, 255});
}
