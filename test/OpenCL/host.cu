// The forms in which programs declare device code, and what the host keeps of it.
// RUN: rm -rf %t && %decuda %s -t opencl -o %t --strict
// RUN: %opencl_c %t/opencl/OpenCL/host.cl
// RUN: %if pocl %{ %on_pocl %{verify} -v 2>&1 | FileCheck %s --implicit-check-not=WRONG %}
// RUN: mkdir -p %t/in/OpenCL && cp %s %t/in/OpenCL && mkdir %t/in/SYCL && cp -r %S/../SYCL/Inputs %t/in/SYCL
// RUN: %decuda %t/in/OpenCL/host.cu -t opencl -o %t/again && clang-apply-replacements %t/again/fixes/opencl
// RUN: cmp %t/in/OpenCL/host.cu %t/opencl/OpenCL/host.opencl.cpp
// CHECK-COUNT-15: : right
#include "../SYCL/Inputs/check.h"

#include <cassert>
#include <complex>
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <type_traits>

#define DEVICE static __device__ __forceinline__
#define tx threadIdx.x
#define max(a, b) ((a) > (b) ? (a) : (b))
#define REAL float

extern "C" __device__ int declared(int);
extern "C" __global__ void __launch_bounds__(64, 2) plain(int *out, int = 0);
DEVICE int marked(int x) { return x + 1; };
namespace {
__device__ __noinline__ int hidden(int x) { return max(x, 3); }
} // namespace
namespace tools {
__device__ int named(int x) { return x; }
} // namespace tools
using tools::named;
extern "C" __global__ void plain(int *out, int) {
  out[tx] = declared(marked(hidden(named(tx))));
}
extern "C" __device__ int declared(int x) { return 2 * x; }

template <class T> __device__ T instantiated(T x) { return x * x; }
template __device__ int instantiated<int>(int);
template <class T, class = std::enable_if_t<std::is_integral<T>::value>>
__global__ void constrained(T *out, REAL by) { out[tx] = instantiated<T>(tx) * by; }
template __global__ void constrained<int>(int *, REAL);

class Account {
public:
  __host__ Account(int start) : total(start) {}
  __device__ Account() {}
  __device__ int balance() const;
  __device__ auto doubled() const { return 2 * total; }
  __host__ __device__ int both() const {
#ifdef __CUDA_ARCH__
    return total + threadIdx.x;
#else
    return -1;
#endif
  }
  friend __device__ int peek(const Account &of) { return of.total; }
  static __device__ int fee() { return 3; }

private:
  int total;
};
__device__ int Account::balance() const { return total - fee(); }
__device__ Account stored;
__global__ void accounts(int *out, Account given) {
  stored = given;
  out[tx] = stored.balance() + given.doubled() + given.both() + peek(given);
}

struct Scale {
  int by;
  __device__ int operator()(int x) const { return x * by; }
};
template <class F> struct Twice {
  F inner;
  __device__ int operator()(int x) const { return inner(inner(x)); }
};
enum class Mode { Off, On };
template <template <class> class Wrapper, Mode M, bool Flag, long long Big, class F>
__global__ void wrapped(int *out, Wrapper<F> function) {
  out[tx] = M == Mode::On && Flag ? function(tx) + Big % 10 : 0;
}
template <class... All> __global__ void packed(int *out, All... all) { out[tx] = (all + ...); }
__device__ int negated(int x) { return -x; }
template <int (*F)(int)> __global__ void applied(int *out) { out[tx] = F(tx); }

template <class T> struct Filler {
  T value;
  void fill(int *out) const {
    const T copy = value;
    auto first = [copy] __device__(int i) { return copy + i; };
    each(out, [=, step = 2] __device__(int i) { return first(i) * step; });
  }
  template <class F> static void each(int *out, F function);
};
template <class F> __global__ void visit(int *out, F function) { out[tx] = function(tx); }
template <class T> template <class F> void Filler<T>::each(int *out, F function) { visit<<<1, 4>>>(out, function); }

struct Settings { int count; float scale[2]; const int *table; };
__constant__ Settings settings;
__constant__ int with_value[2] = {5, 6}, without[2];
__device__ int *pointers[2];
static __device__ const float4 corners[] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
constexpr struct { int a, b; } limits = {7, 8};
__device__ int from_symbols(int i) { return settings.table[i] * settings.scale[1] + with_value[1] + without[0] + pointers[1][0]; }
__global__ void symbols(int *out) {
  const int (&all)[2] = with_value;
  out[tx + 4] = from_symbols(tx) + corners[1].y + limits.b + all[0];
}

__global__ void halves(int *out, __half given, __nv_bfloat16 other) {
  __shared__ half tile[4];
  half sum = given + __float2half(1.5f), zero = 0.f;
  sum *= 2;
  tile[tx] = tx;
  half2 pair = __halves2half2(sum, tile[tx]);
  pair = pair * pair + __float2half2_rn(1);
  __syncthreads();
  out[tx] = float(pair.x) + __high2float(pair) + (sum > zero) + (int)tile[3] + (float)other + static_cast<float>(-given);
}

__global__ void complexes(int *out, cuDoubleComplex z) {
  const cuDoubleComplex square = cuCmul(z, make_cuDoubleComplex(tx, 1));
  out[tx] = cuCreal(square) + square.y;
}

__device__ double atomicAddOwn(double *address, double value) {
  unsigned long long *word = (unsigned long long *)address, old = *word, assumed;
  do {
    assumed = old;
    old = atomicCAS(word, assumed, __double_as_longlong(value + __longlong_as_double(assumed)));
  } while (assumed != old);
  return __longlong_as_double(old);
}
__global__ void atomics(int *out) {
  __shared__ double sum;
  __shared__ float2 pair;
  if (tx == 0) sum = pair.y = 0;
  __syncthreads();
  atomicAddOwn(&sum, 0.5);
  atomicAdd(&pair.y, 1);
  __syncthreads();
  float whole, sine, cosine;
  sincosf(0, &sine, &cosine);
  assert(modff(2.5f, &whole) == 0.5f && "a message, with a comma");
  out[tx] = sum + pair.y + cosine + whole;
}

typedef float Matrix[2][2];
typedef struct { Matrix cells; } Boxed;
__device__ void transpose(const float from[][2], Matrix to) {
  for (int row = 0; row < 2; row++)
    for (int column = 0; column < 2; column++) to[row][column] = from[column][row];
}
__global__ void matrices(int out[4], Boxed given) {
  __shared__ Boxed shared;
  Matrix own;
  transpose(given.cells, own);
  transpose(own, shared.cells);
  int copy[2];
  memset(copy, 0, sizeof copy);
  memcpy(copy + 1, &own[0][1], sizeof(int));
  out[tx] = own[tx / 2][tx % 2] + 10 * shared.cells[tx / 2][tx % 2] + copy[0] + (copy[1] == __float_as_int(3));
}

template <class T> __constant__ T mask[2];
template <class T> __global__ void masked(int *out) { out[tx] = mask<T>[tx]; }
template <class T> void launch_masked(int *out) {
  const T values[] = {3, 4};
  cudaMemcpyToSymbol(mask<T>, values, sizeof values);
  masked<T><<<1, 2>>>(out);
}

__global__ void nothing() {}
__global__ void count_up(int *out, int from) { out[tx] = from + tx; }

int main() {
  check("plain", 8, [](int *out) { plain<<<1, 8>>>(out); }, [](int i) { return 2 * (max(i, 3) + 1); });
  check("constrained", 4, [](int *out) { constrained<<<1, 4>>>(out, 2); }, [](int i) { return 2 * i * i; });
  check("accounts", 4, [](int *out) { accounts<<<1, 4>>>(out, Account(10)); },
        [](int i) { return 48 + i + Account(1).both(); });
  check("wrapped", 4, [](int *out) { wrapped<Twice, Mode::On, true, 1LL << 40><<<1, 4>>>(out, Twice<Scale>{{3}}); },
        [](int i) { return 9 * i + 6; });
  check("packed", 4, [](int *out) { packed<<<1, 4>>>(out, 1, 2.5, 'a'); }, [](int) { return 100; });
  check("applied", 4, [](int *out) { applied<negated><<<1, 4>>>(out); }, [](int i) { return -i; });
  check("closures", 4, [](int *out) { Filler<short>{5}.fill(out); }, [](int i) { return 10 + 2 * i; });
  check("symbols", 8,
        [](int *out) {
          const Settings own = {0, {0, 2}, out};
          int *const both[] = {nullptr, out};
          const int hundred = 100;
          cudaMemcpyToSymbol(settings, &own, sizeof own);
          cudaMemcpyToSymbol(pointers, both, sizeof both);
          cudaMemcpyToSymbol(without, &hundred, sizeof hundred);
          symbols<<<1, 4>>>(out);
        },
        [](int i) { return i < 4 ? -1 : 122; });
  check("halves", 4, [](int *out) { halves<<<1, 4>>>(out, 1.f, __float2bfloat16(8)); },
        [](int i) { return 26 + i * i + 1 + 1 + 3 + 8 - 1; });
  check("complexes", 4, [](int *out) { complexes<<<1, 4>>>(out, make_cuDoubleComplex(2, 3)); },
        [](int i) { return 5 * i - 1; });
  check("atomics", 8, [](int *out) { atomics<<<1, 8>>>(out); }, [](int) { return 15; });
  check("matrices", 4, [](int *out) { matrices<<<1, 4>>>(out, {{{1, 2}, {3, 4}}}); },
        [](int i) { return (i == 1 ? 3 : i == 2 ? 2 : i + 1) + 10 * (i + 1) + 1; });
  check("variable template", 2, launch_masked<double>, [](int i) { return 3 + i; });
  check("by pointer", 4,
        [](int *out) {
          int from = 7;
          void *arguments[] = {&out, &from};
          nothing<<<1, 1>>>();
          cudaLaunchKernel(count_up, 1, 4, arguments, 0, 0);
        },
        [](int i) { return 7 + i; });
  check("by untyped pointer", 4,
        [](int *out) {
          int from = 9;
          void *arguments[] = {&out, &from};
          cudaLaunchKernel((void *)count_up, 1, 4, arguments, 0, 0);
        },
        [](int i) { return 9 + i; });
}
