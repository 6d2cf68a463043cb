// References to what C has no address for, and lambdas inside other types.
#include <cstdio>
extern "C++" {
#include <stdexcept>
#include <vector>
}

struct Base {
  int value;
  __device__ int twice() const { return 2 * value; }
};
struct Derived : Base {
  Base member;
};

__device__ Derived make(int value) {
  Derived made;
  made.value = value, made.member.value = value + 1;
  return made;
}
__device__ const int &larger(const int &a, const int &b) { return a < b ? b : a; }
__device__ const int &largest(const int *values) { return larger(larger(values[0], values[1]), values[2]); }

template <class Function> struct Twice {
  char tag;
  Function function;
  int extra;
};

template <class Function> __global__ void run(int *out, Twice<Function> twice) {
  make(1) = make(2);
  out[3] = make(out[0]).twice() + make(out[1]).member.twice();
  out[4] = largest(out);
  out[5] = twice.function(twice.function(twice.extra));
}

template <class Function> void start(int *out, Function function) {
  run<<<1, 1>>>(out, Twice<Function>{'a', function, function(0)});
}

struct Failure : std::runtime_error {
  Failure() : std::runtime_error("caught by its base") {}
};

int main(int count, char **) {
  int *out;
  cudaMallocManaged(&out, 6 * sizeof *out);
  out[0] = 3, out[1] = 9, out[2] = 4;
  const char step = count;
  const long factor = 2 * count;
  start(out, [=] __host__ __device__(int x) { return int(step + x * factor); });
  cudaDeviceSynchronize();
  printf("%d %d %d\n", out[3], out[4], out[5]);
  try {
    throw Failure();
  } catch (const std::exception &error) {
    puts(error.what());
  }
}
