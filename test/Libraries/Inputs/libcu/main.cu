// libcu++'s atomics, functions and complex numbers, in a kernel and on the host.
#include "../check.h"

#include <cuda/atomic>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/complex>
#include <cuda/std/limits>

typedef cuda::std::complex<float> Complex;

struct Results {
  cuda::atomic<int, cuda::thread_scope_device> tickets;
  unsigned long long bits;
  float sum;
  int least, in_block;
  Complex root;
};

__global__ void run(Results *all) {
  __shared__ int own;
  if (threadIdx.x == 0)
    own = 0;
  __syncthreads();
  const int ticket = all->tickets++;
  cuda::atomic_ref<unsigned long long>(all->bits).fetch_or(1ull << ticket % 64);
  cuda::atomic_ref<float, cuda::thread_scope_device>(all->sum) += 0.5f;
  cuda::std::atomic_ref<int>(all->least).fetch_add(0, cuda::memory_order_relaxed);
  cuda::atomic_ref<int>(all->least).fetch_min(cuda::maximum<>()(100 - ticket, -20));
  cuda::atomic_ref<int, cuda::thread_scope_block>(own).fetch_add(2);
  __syncthreads();
  if (threadIdx.x == 0 && blockIdx.x == 0) {
    const cuda::std::array<float, 2> parts = {-3, -4};
    all->in_block = own;
    all->root = sqrt(Complex(parts[0], parts[1])) * 2.f / Complex(0, 1);
  }
}

int main() {
  Checks checks;
  Results *all;
  cudaMallocManaged(&all, sizeof *all);
  cudaMemset(all, 0, sizeof *all);
  cudaDeviceSynchronize();
  all->least = cuda::std::numeric_limits<int>::max();
  all->tickets = 1;
  run<<<4, 64>>>(all);
  cudaDeviceSynchronize();
  int expected = 0;
  EXPECT(!all->tickets.compare_exchange_strong(expected, 5) && expected == 257);
  EXPECT(all->bits == ~0ull && all->sum == 128 && all->least == -20 && all->in_block == 128);
  EXPECT(abs(all->root - Complex(-4, -2)) < 1e-5f);
  EXPECT(abs(exp(log(Complex(1, 2))) - Complex(1, 2)) < 1e-5f);
}
