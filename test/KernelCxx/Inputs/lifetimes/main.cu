// The heap, destructors, static variables, bit-fields and the clock.
#include <cstdio>
#include <cstdlib>
#include <new>

// Each thread writes down, as digits, the order in which its objects end.
struct Noisy {
  __device__ Noisy(long long *log, int digit) : log(log), digit(digit) {}
  __device__ Noisy(const Noisy &other) : log(other.log), digit(other.digit + 1) {}
  __device__ ~Noisy() { *log = *log * 10 + digit; }
  __device__ int peek() const { return digit; }
  long long *log;
  int digit;
};

struct Pair : Noisy {
  __device__ Pair(long long *log) : Noisy(log, 1), first(log, 2), second(log, 3) {}
  __device__ ~Pair() {
    if (first.digit == 2)
      return;
    *log = -1;
  }
  Noisy first, second;
};

__device__ Noisy made(long long *log, int digit) {
  Noisy other(log, 9);
  return Noisy(log, digit);
}
__device__ int taken(Noisy copy) { return copy.digit += 2; }

__device__ int jumps(long long *log, int stop) {
  Noisy outer(log, 1);
  for (int i = 0; i < 4; ++i) {
    Noisy inner(log, 2 + i);
    if (i == 0)
      continue;
    if (i == stop)
      break;
    switch (i + stop) {
    case 5: {
      Noisy last(log, 8);
      return inner.digit;
    }
    }
  }
  return 0;
}

__global__ void destroy(long long *out) {
  const int i = threadIdx.x;
  long long *own = out + 6 * i;
  for (int at = 0; at < 6; ++at)
    own[at] = 0;
  own[1] = jumps(own, i);
  { Pair pair(own + 2); }
  {
    Noisy kept = made(own + 3, 4);
    own[4] = i % 2 ? Noisy(own + 3, 7).peek() : taken(kept);
  }
  Noisy *two = new Noisy[2]{{own + 5, 1}, {own + 5, 2}};
  delete[] two;
  Noisy *placed = new (malloc(sizeof(Noisy))) Noisy(own + 5, 3);
  placed->~Noisy();
  free(placed);
}

__host__ __device__ int *numbers(int count) {
  int *all = (int *)malloc(count * sizeof(int));
  for (int i = 0; i < count; ++i)
    all[i] = count;
  return all;
}

constexpr int threads = 512;
__device__ int *blocks[threads];

__global__ void allocate(int round) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  blocks[i] = numbers(1 + (i * 7 + round * 13) % 300);
}

// Blocks that overlapped would not hold their own length any more.
__global__ void release(int round, int *faults) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int count = 1 + (i * 7 + round * 13) % 300;
  for (int at = 0; at < count; ++at)
    if (blocks[i][at] != count)
      atomicAdd(faults, 1);
  if ((size_t)blocks[i] % 16 != 0)
    atomicAdd(faults, 1);
  free(blocks[i]);
}

// It fits only if the small blocks have become one gap again.
__global__ void allocate_large(int *faults) {
  char *large = new char[900 << 10];
  int *zeros = new int[5]();
  *faults += (large == nullptr) + zeros[4];
  delete[] zeros;
  delete[] large;
}

template <class T> __device__ T next_ticket() {
  static T tickets[2] = {5, 70}, step = 2;
  return (tickets[0] += step) + tickets[1];
}

__global__ void count(int *out) {
  static int launches;
  out[0] = ++launches;
  out[1] = next_ticket<int>();
  out[2] = next_ticket<int>();
  out[3] = (int)next_ticket<float>();
}

enum Kind { plain, fancy, odd };
struct Flags {
  unsigned low : 3;
  int negative : 7;
  unsigned : 2;
  bool on : 1;
  Kind kind : 2;
  char between;
  unsigned long long wide : 45;
};

struct Counter {
  __device__ Counter(int start) : value(start), wraps(0) {}
  unsigned value : 4, wraps : 12;
};

__global__ void change_bits(Flags *all, long long *out) {
  const int i = threadIdx.x;
  long long *own = out + 6 * i;
  __shared__ Flags near[4];
  Flags *at = all + i;
  near[i] = Flags{5, -3, true, odd, 'x', 1};
  own[0] = at->low - 8;
  own[1] = (at->negative += 60);
  own[2] = (at++)->low++ + near[i].negative * near[i].kind;
  all[i].on = i & 2;
  all[i].wide <<= 3;
  Counter counter(13 + i);
  counter.wraps -= ++counter.value < 2;
  own[3] = counter.value * 10000 + counter.wraps;
  own[4] = at - all;
  own[5] = near[i].between + near[i].on;
}

__global__ void wait(int *out) {
  const long long start = clock64();
  while (clock64() - start < 100000) {
  }
  const clock_t before = clock();
  while (clock() - before < 1000) {
  }
  out[threadIdx.x] = clock64() > start;
}

void show(const char *title, const long long *values) {
  std::printf("%s: status %d\n", title, cudaDeviceSynchronize());
  for (int i = 0; i < 24; ++i)
    std::printf("%lld%c", values[i], i % 6 == 5 ? '\n' : ' ');
}

int main() {
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 1 << 20);
  long long *out;
  int *small;
  Flags *flags;
  cudaMallocManaged(&out, 24 * sizeof *out);
  cudaMallocManaged(&small, 4 * sizeof *small);
  cudaMallocManaged(&flags, 4 * sizeof *flags);
  destroy<<<1, 4>>>(out);
  show("destructors", out);

  small[0] = 0;
  for (int round = 0; round < 20; ++round) {
    allocate<<<4, threads / 4>>>(round);
    release<<<4, threads / 4>>>(round, small);
  }
  allocate_large<<<1, 1>>>(small);
  cudaDeviceSynchronize();
  int *on_host = numbers(3);
  std::printf("heap: %d faults, %d\n", small[0], on_host[2]);
  free(on_host);

  for (int launch = 0; launch < 2; ++launch) {
    count<<<1, 1>>>(small);
    cudaDeviceSynchronize();
    std::printf("static: %d %d %d %d\n", small[0], small[1], small[2], small[3]);
  }

  for (unsigned i = 0; i < 4; ++i)
    flags[i] = {4 + i, int(3 * i), false, fancy, 'a', (1ull << 42) + i};
  change_bits<<<1, 4>>>(flags, out);
  show("bit-fields", out);
  for (int i = 0; i < 4; ++i)
    std::printf("%d %d %d %d %c %llu\n", flags[i].low, flags[i].negative,
                flags[i].on, flags[i].kind, flags[i].between,
                (unsigned long long)flags[i].wide);

  wait<<<1, 4>>>(small);
  cudaDeviceSynchronize();
  std::printf("clock: %d %d\n", small[0], small[3]);
}
