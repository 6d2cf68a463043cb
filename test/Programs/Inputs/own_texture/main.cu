// CUDA 12 dropped the templates texture and surface, so the names are free.
#include <cstdio>

struct surface {
  __host__ __device__ surface(int area) : area(area) {}
  int area;
};
struct Material {
  int texture;
};
__device__ int texture[2] = {30, 40};

__global__ void look(surface of, Material with, int *out) {
  *out = of.area + texture[with.texture];
}

int main() {
  int *out;
  const int replaced = 50;
  cudaMallocManaged(&out, sizeof *out);
  cudaMemcpyToSymbol(texture, &replaced, sizeof replaced);
  for (int texture = 0; texture < 2; ++texture) {
    look<<<1, 1>>>(surface(2), {texture}, out);
    cudaDeviceSynchronize();
    printf("%d\n", *out);
  }
}
