// What C++ leaves undefined and a GPU defines, in plain code, macros and templates.
#include <cstdio>
#define BIT(n) (1u << (n))
#define ROTATE(x, n) (x << n | x >> (32 - n))
#define TO_INT(x) (int)x
#define WIDTH(n) (8 << (n))
#if WIDTH(1) != 16
#error the preprocessor still reads its macro
#endif

template <class To, class From> __device__ To convert(From x) { return x; }
__host__ __device__ inline int byteOf(float x) { return (unsigned char)x; }

__global__ void compute(long long *out, float huge, int far, int zero) {
  *out++ = 1u << far;
  *out++ = -64 >> far;
  *out++ = 1ull << (far + 32);
  *out++ = BIT(far);
  *out++ = ROTATE(5u, zero);
  unsigned bits = ~0u;
  bits >>= far;
  *out++ = bits;
  *out++ = TO_INT(huge) + TO_INT(zero);
  *out++ = convert<unsigned>(-huge);
  *out++ = convert<int>(double(huge));
  *out++ = convert<float>(2.5f) * 2;
  *out++ = convert<int>(far);
  *out++ = byteOf(300.f + zero) + byteOf(-huge);
  int sum = 1;
  sum += huge;
  *out++ = sum;
  *out++ = int(huge * huge * huge * huge * zero);
  *out++ = abs(zero - 2147483647 - 1) < 0 || zero == 0;
  // These stay as they are written.
  for (int step = 0; step < 8; step++)
    out[0] += 1 << step;
  out[1] = (int)(__saturatef(huge) * 255) + (1 << (far & 31));
  out[2] = blockDim.x * 0x80000000u * (blockIdx.x + 2) + WIDTH(zero);
}

__global__ void everyNth(long long *out) {
  if (threadIdx.x % 256 == 0)
    atomicAdd((unsigned long long *)out, 1);
}

__global__ void lowByte(long long *out) {
  const unsigned char low = threadIdx.x;
  if (low < 3)
    atomicAdd((unsigned long long *)out, 1);
}

// On the host it wraps, as it does where nvcc has not optimised.
int firstNegativeSquare() {
  for (int i = 0; i < 100000; i++)
    if (i * i < 0)
      return i;
  return 0;
}

int main() {
  long long *out;
  cudaMallocManaged(&out, 20 * sizeof *out);
  cudaMemset(out, 0, 20 * sizeof *out);
  compute<<<1, 1>>>(out, 1e10f, 33, 0);
  everyNth<<<1, 1024>>>(out + 18);
  lowByte<<<1, 1024>>>(out + 19);
  cudaDeviceSynchronize();
  for (int i = 0; i < 20; i++)
    printf("%lld%c", out[i], i % 5 == 4 ? '\n' : ' ');
  printf("%d\n", firstNegativeSquare());
}
