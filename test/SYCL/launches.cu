// Launches in every form that programs write.
// RUN: rm -rf %t && %decuda %s -t sycl -o %t --strict
// RUN: FileCheck %s < %t/sycl/launches.sycl.cpp --check-prefix=TEXT
// RUN: %if icpx %{ %verify -o %t -v 2>&1 | FileCheck %s --implicit-check-not=WRONG %}
// CHECK-COUNT-15: : right
#include "Inputs/check.h"

__global__ void fill(int *out, int value, const int *add = nullptr) {
  out[threadIdx.x] = value + (add ? *add : 0);
}

__global__ void negate(int *out, int value, const int *) {
  out[threadIdx.x] = -__shfl_sync(~0u, value, 0);
}

namespace math {
template <class T, int Factor> __global__ void scale(T *out, T value) {
  out[threadIdx.x] = value * Factor;
}
} // namespace math

// Each is launched from one macro with a kernel that has warp operations.
__global__ void rows(int *out, int, const int *) {
  out[threadIdx.y * 4 + threadIdx.x] = threadIdx.y;
}

__global__ void wraps(int *out) {
  const long long below = threadIdx.x - 1;
  out[threadIdx.x] = below > 0xfffffff0ll && sizeof(threadIdx.x) == 4;
  out[threadIdx.x] += 2 * (threadIdx.x * 0x80000000u / 2 == 0);
}

struct Counted {
  Counted(int value) : value(value) {}
  __host__ __device__ Counted(const Counted &other) : value(other.value) {}
  int value;
};
__global__ void take(int *out, Counted counted, int2 pair) {
  out[threadIdx.x] = counted.value + pair.y;
}

struct Handle {
  std::vector<int *> owned;
  operator int *() const { return owned[0]; }
};

struct Solver {
  int value = 12;
  void run(int *out) { fill<<<1, 4>>>(out, value); }
};

template <class Body> __global__ void each(Body body) { body(threadIdx.x); }

template <void (*Kernel)(int *, int, const int *)> void start(int *out) {
  Kernel<<<1, 4>>>(out, 5, 0);
}

// Naming an instance has no side effect to lose.
template <class T> void allow_more_memory() {
  cudaFuncSetAttribute((void *)math::scale<T, 3>,
                       cudaFuncAttributeMaxDynamicSharedMemorySize, 1024);
}

template <class Kernel, class... Arguments>
void forward(Kernel kernel, Arguments... arguments) {
  kernel<<<1, 4>>>(arguments...);
}

#define LAUNCH(kernel, block, ...) kernel<<<1, block>>>(__VA_ARGS__)
#define CONFIGURED(kernel) kernel<<<1, 4>>>
#define CHEVRONS(grid, block) <<<grid, block>>>

int calls;
int next() { return ++calls; }

int main() {
  // TEXT: {{^ *}}decuda::parallel_for(1, 4, [=, value = next()] { fill(out, value); }, "fill");
  check(
      "once", 4,
      [](int *out) { //
        fill<<<1, 4>>>(out, next());
      },
      [](int) { return calls == 1 ? 1 : -2; });
  check(
      "template", 4, [](int *out) { math::scale<int, 3><<<1, 4>>>(out, 2.9); },
      [](int) { return 6; });
  check(
      "variadic macro", 4, [](int *out) { LAUNCH(negate, 4, out, 3, NULL); },
      [](int) { return -3; });
  check(
      "flat work-group", 8,
      [](int *out) { LAUNCH(rows, dim3(4, 2), out, 0, 0); },
      [](int i) { return i / 4; });
  check(
      "macro without arguments", 4, [](int *out) { CONFIGURED(fill)(out, 4); },
      [](int) { return 4; });
  check(
      "macro of chevrons", 4, [](int *out) { fill CHEVRONS(1, 4)(out, 8); },
      [](int) { return 8; });
  check(
      "32 bits", 4, [](int *out) { wraps<<<1, 4>>>(out); },
      [](int i) { return (i == 0) + 2 * (i % 2 == 0); });
  check(
      "conversions", 4,
      [](int *out) {
        const Handle handle{{out}};
        take<<<1, 4>>>(handle, 30, {1, 2});
      },
      [](int) { return 32; });
  check(
      "member", 4, [](int *out) { Solver().run(out); }, [](int) { return 12; });
  check(
      "lambda", 4,
      [](int *out) {
        each<<<1, 4>>>([=] __device__(int i) { out[i] = i + blockDim.x; });
      },
      [](int i) { return i + 4; });
  check(
      "template argument", 4, [](int *out) { start<fill>(out); },
      [](int) { return 5; });
  check(
      "pointer", 8,
      [](int *out) {
        void (*const table[])(int *, int, const int *) = {fill, &negate};
        for (int k = 0; k < 2; k++)
          table[k]<<<1, 4>>>(out + 4 * k, 9, 0);
      },
      [](int i) { return i < 4 ? 9 : -9; });
  check(
      "forwarded", 4, [](int *out) { forward(math::scale<int, 2>, out, 11); },
      [](int) { return 22; });
  check(
      "stream", 4,
      [](int *out) {
        cudaStream_t stream;
        cudaStreamCreate(&stream);
        fill<<<1,      // blocks
               4, 0,   // threads and bytes
               stream>>>(out, // to
                         6);
        cudaStreamDestroy(stream);
      },
      [](int) { return 6; });
  check(
      "bad configurations", 4,
      [](int *out) {
        fill<<<0, 4>>>(out, 1);
        int errors = cudaGetLastError() == cudaErrorInvalidConfiguration;
        fill<<<1, 2048>>>(out, 1);
        errors += cudaGetLastError() == cudaErrorInvalidConfiguration;
        fill<<<1, 4>>>(out, errors);
      },
      [](int) { return 2; });
}
