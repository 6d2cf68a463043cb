// What nvcc accepts and Clang by itself does not.
#include <cstdio>
#include <cuda_fp16.h>

struct Counter {
  int value = 5;
  __device__ int twice();
  int thrice();
};
int Counter::twice() { return 2 * value; }
__device__ int Counter::thrice() { return 3 * value; }
int next(int);
__host__ __device__ int next(int x) { return x + 1; }

template <class T> struct Pair {
  T first, second;
  __device__ Pair() : first(1), second(2) {}
  template <int Factor> static __device__ T times(T x) { return Factor * x; }
};

template <class T> __global__ void compute(T *out) {
  __shared__ Counter counters[2], single;
  __shared__ Pair<T> pair;
  __device__ __shared__ int both;
  extern __shared__ int sized[4];
  counters[1].value = single.value = pair.second = both = sized[3] = 7;
  half zero = 1.f;
  zero = {};
  out[0] = counters[1].twice() + Pair<T>::times<2>(single.thrice());
  out[1] = next(pair.second + both + sized[3]) + float(zero);
}

int main(int count, char **) {
  int host[count + 2] = {0};
  int *out;
  cudaMalloc(&out, 2 * sizeof *out);
  compute<<<1, 1>>>(out);
  cudaMemcpy(host, out, 2 * sizeof *out, cudaMemcpyDeviceToHost);
  printf("%d %d %d\n", host[0], host[1], host[2]);
}
