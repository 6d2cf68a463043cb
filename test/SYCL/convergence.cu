// Threads that skip a barrier or a warp operation stay with the others, and
// the kernels compute what they do in CUDA.
// RUN: %{precompile} && rm -rf %t && %decuda %s -t sycl -o %t --strict
// RUN: FileCheck %s < %t/sycl/convergence.sycl.cpp --check-prefix=TEXT
// RUN: %if icpx %{ %verify -o %t -v 2>&1 | FileCheck %s --implicit-check-not=WRONG %}
// CHECK-COUNT-28: : right
#include "Inputs/check.h"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

// TEXT-LABEL: {{^}}void untouched(
// TEXT-NOT: {{active|taken|looping}}
// TEXT: {{^}}}
__global__ void untouched(int *out, int rounds, int n) {
  __shared__ int s[64];
  if (blockIdx.x * 64 >= n)
    return;
  int v = threadIdx.x;
  for (int r = 0; r < rounds; r++) {
    s[threadIdx.x] = v;
    __syncthreads();
    v = s[(threadIdx.x + 1) % 64];
    __syncthreads();
  }
  if (threadIdx.x < 32)
    v = __shfl_sync(0xffffffff, v, 0);
  if (threadIdx.x >= 60)
    return;
  out[blockIdx.x * 64 + threadIdx.x] = v;
}

// TEXT-LABEL: {{^}}void early_return(
// TEXT: bool active = true;
__global__ void early_return(int *out, int n) {
  __shared__ int s[64];
  const int i = threadIdx.x;
  if (i >= n)
    return;
  int &mine = s[i];
  mine = i + out[i];
  __syncthreads();
#pragma unroll
  for (int k = 0; k < 2; k++)
    out[i] += s[n - 1 - i];
  __syncthreads();
}

__global__ void return_in_loop(int *out) {
  __shared__ int alive;
  for (int round = 0;; round++) {
    for (int k = 0; k < 4; k++) {
      if (threadIdx.x % 5 == round && k == 2)
        return;
      out[threadIdx.x]++;
    }
    if (threadIdx.x == 4)
      alive = 100;
    __syncthreads();
    out[threadIdx.x] += alive;
    __syncthreads();
  }
}

__global__ void uneven_loop(int *out, int n) {
  __shared__ int s[32];
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    s[threadIdx.x] = i;
    __syncthreads();
    out[i] = s[0] + i;
    __syncthreads();
  }
}

__global__ void guarded_barrier(int *out, int n) {
  __shared__ int s[64];
  if (threadIdx.x < n) {
    s[threadIdx.x] = 3 * threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = s[n - 1 - threadIdx.x];
  } else {
    out[threadIdx.x] = 7;
  }
}

__device__ int block_sum(int v, int *total);

__device__ int block_sum(int v, int *total) {
  if (threadIdx.x == 0)
    *total = 0;
  __syncthreads();
  atomicAdd(total, v + 1);
  __syncthreads();
  return *total;
}

__global__ void helper_after_return(int *out, int n) {
  __shared__ int total;
  if (threadIdx.x >= n)
    return;
  out[threadIdx.x] = block_sum(2, &total);
}

__global__ void block_votes(int *out, int n) {
  if (threadIdx.x >= n)
    return;
  const int all = __syncthreads_and(threadIdx.x < n);
  const int any = __syncthreads_or(threadIdx.x >= n);
  int rounds = 0;
  while (__syncthreads_count(rounds < threadIdx.x) > 0)
    rounds++;
  out[threadIdx.x] = 100 * rounds + 10 * all + any;
}

__global__ void partial_mask(int *out) {
  const int lane = threadIdx.x % 32;
  const unsigned mask = __ballot_sync(0xffffffff, lane < 20);
  if (lane < 20) {
    out[threadIdx.x] = __popc(__ballot_sync(mask, lane % 2)) +
                       100 * __all_sync(mask, lane < 20);
  } else {
    int v = threadIdx.x;
    v = __shfl_sync(~mask, v, 31);
    out[threadIdx.x] = v;
  }
}

__global__ void active_lanes(int *out) {
  for (int k = 0; k < 3; k++) {
    if (threadIdx.x % 4 == k)
      continue;
    if (threadIdx.x % 4 == 3 && k == 1)
      break;
    out[threadIdx.x] += __popc(__activemask());
  }
}

__device__ int rank_of_odd(int lane) {
  if (lane % 2 == 0)
    return -5;
  return __popc(__ballot_sync(0xaaaaaaaa, 1) & ((1u << lane) - 1));
}

__global__ void helper_returns(int *out) {
  out[threadIdx.x] = rank_of_odd(threadIdx.x % 32);
}

template <unsigned Size>
__device__ void last_warp(volatile int *s, unsigned t) {
  if (Size >= 64)
    s[t] += s[t + 32];
  s[t] += s[t + 16];
  s[t] += s[t + 8];
  s[t] += s[t + 4];
  s[t] += s[t + 2];
  s[t] += s[t + 1];
}

// TEXT-LABEL: {{^}}void last_warp(
// TEXT: decuda::sync_warp();
template <unsigned Size> __global__ void lockstep(int *out) {
  __shared__ int s[64];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x < 32)
    last_warp<Size>(s, threadIdx.x);
  if (threadIdx.x == 0)
    *out = s[0];
}

__global__ void lockstep_scan(int *out) {
  __shared__ volatile int s[64];
  const int t = threadIdx.x, lane = t & 31;
  int sum = s[t] = 1;
  for (int d = 1; d < 32; d *= 2)
    if (lane >= d)
      sum = s[t] = sum + s[t - d];
  out[t] = sum;
}

#define STEP(n)                                                                \
  if (t < n)                                                                   \
  s[t] += s[t + n]

__global__ void lockstep_macro(int *out) {
  __shared__ volatile int s[8];
  const int t = threadIdx.x;
  if (t < 8)
    s[t] = t;
  STEP(4);
  STEP(2);
  STEP(1);
  if (t == 0)
    *out = s[0];
}

__device__ int linear_id() { return threadIdx.y * blockDim.x + threadIdx.x; }

// A warp spans four rows of this block.
__global__ void square_block(int *out) {
  out[blockIdx.y * 64 + linear_id()] =
      __shfl_xor_sync(0xffffffff, linear_id(), 24) + 100 * blockDim.y;
}

__global__ void tiles(int *out, int n) {
  cg::thread_block block = cg::this_thread_block();
  auto tile = cg::tiled_partition<8>(block);
  if (block.thread_rank() >= n)
    return;
  int v = 1;
  for (int d = tile.size() / 2; d > 0; d /= 2)
    v += tile.shfl_down(v, d);
  block.sync();
  const int group = tile.meta_group_rank();
  out[8 * group + tile.thread_rank()] = tile.shfl(v, 0);
}

__global__ void conditional_shuffle(int *out) {
  const int lane = threadIdx.x % 32;
  const int v = lane < 16 ? __shfl_sync(0xffff, 2 * lane, 3) : -lane;
  out[threadIdx.x] = v + (lane >= 24 && __any_sync(0xff000000, lane == 30));
}

// Each warp serves its lanes in turn, and the first has more to serve.
__global__ void work_queue(int *out) {
  bool waiting = threadIdx.x < 35;
  unsigned pending;
  int rounds = 0;
  while ((pending = __ballot_sync(~0u, waiting))) {
    waiting &= threadIdx.x % 32 != __ffs(pending) - 1;
    rounds++;
  }
  out[threadIdx.x] = rounds + pending;
}

// A GPU counts the vote of a lane that leaves itself out of its mask.
__global__ void lanes_below(int *out) {
  if (threadIdx.x < 30)
    out[threadIdx.x] = __popc(__ballot_sync((1u << threadIdx.x) - 1, true));
}

template <class T> __global__ void typed(const T *in, int *out, int n) {
  __shared__ T s[32];
  if (threadIdx.x >= n)
    return;
  const auto v = T(in ? in[threadIdx.x] : threadIdx.x);
  const short narrow = out[threadIdx.x];
  s[threadIdx.x] = v;
  __syncthreads();
  out[threadIdx.x] = s[n - 1] + narrow;
}

// The barrier survives the fence, and the wide constant the analysis.
__global__ void fence_then_barrier(int *out) {
  __shared__ int total;
  total = 0;
  __syncthreads();
  atomicAdd(&total, threadIdx.x < 0xffffffffffffffe0ull);
  __threadfence();
  __syncthreads();
  out[threadIdx.x] = total;
}

// TEXT: {{^}}void sees_others(int * out, const int *__restrict__ unused) {
__global__ void sees_others(int *__restrict__ out, const int *__restrict__ unused) {
  const int before = out[0];
  __syncthreads();
  if (threadIdx.x == 63)
    out[0] = 5;
  __syncthreads();
  const int after = out[0];
  __syncthreads();
  out[threadIdx.x] = after - before;
}

__global__ void first_thread_gathers(int *out) {
  out[threadIdx.x] = threadIdx.x;
  if (threadIdx.x == 0)
    for (int k = 1; k < 32; k++)
      out[0] += out[k];
}

// TEXT-LABEL: {{^}}void transposes(
// TEXT-COUNT-2: {{[:]}}:group_barrier(
__global__ void transposes(int *out, int n) {
  __shared__ int tile[32][4];
  if (threadIdx.x >= n)
    return;
  int *row = tile[threadIdx.x];
  const int *column = &tile[threadIdx.x / 4 * 4][threadIdx.x % 4];
  for (int k = 0; k < 4; k++)
    row[k] = threadIdx.x * 10 + k;
  int sum = 0;
#pragma unroll
  for (int k = 0; k < 4; k++)
    sum += column[4 * k];
  __shared__ int sums[32];
  sums[threadIdx.x] = sum;
  out[threadIdx.x] = sums[n - 1 - threadIdx.x];
}

template <class T> __device__ T pair_sum(T v) {
  return v + __shfl_xor_sync(0xffff, v, 1);
}
template <> __device__ int pair_sum<int>(int v) {
  return 100 + v + __shfl_xor_sync(0xffff, v, 1);
}
template <> __device__ char pair_sum<char>(char v) { return v; }

__global__ void specialized(int *out) {
  if (threadIdx.x < 16) {
    const int whole = pair_sum(int(threadIdx.x));
    const float real = pair_sum(0.5f);
    out[threadIdx.x] = whole + real + pair_sum(char(2));
  }
}

// One use of the macro is skipped by some threads, and the other by none. The
// call in Sum reaches two functions, of which one has no shuffle.
#define SWAP(mask, value, lanes) __shfl_xor_sync((mask), (value), (lanes))
template <int Step> struct Sum {
  static __device__ int of(int x, int *out) {
    return Sum<Step / 2>::of(x + SWAP(0xffff, x, Step), out);
  }
};
template <> struct Sum<0> {
  static __device__ int of(int x, int *out) {
    out[threadIdx.x] = x;
    return x;
  }
};
__device__ int neighbour(int x) { return SWAP(~0u, x, 1); }
__global__ void shared_macro(int *out) {
  const int x = neighbour(threadIdx.x & 1);
  if (threadIdx.x < 16)
    Sum<2>::of(x, out);
}

// The barriers of the two sides meet each other.
__global__ void paired_barriers(int *out) {
  __shared__ int s[64];
  const int i = threadIdx.x;
  if (i < 32) {
    s[i] = i;
    __syncthreads();
    out[i] = s[i + 32];
  } else {
    const int twice = 2 * i;
    s[i] = twice;
    __syncthreads();
    out[i] = s[i - 32];
  }
}

__device__ int next_lane(int x) { return __shfl_xor_sync(0xffff, x, 1); }
__device__ int next_but_one(int x) { return __shfl_xor_sync(0xffff, x, 2); }
__device__ int negated(int x) { return -x; }

// Each instance calls another function at the same place.
template <int (*Pick)(int)> __global__ void by_parameter(int *out) {
  if (threadIdx.x < 16)
    out[threadIdx.x] += Pick(threadIdx.x);
}

template <int (*Pick)(int)> struct Picker {
  __device__ int operator()(int x) const { return Pick(x); }
};
struct Shuffler {
  __device__ int operator()(int x) const { return next_lane(x); }
};
struct Doubler {
  __device__ int operator()(int x) const { return 2 * x; }
};
template <class Pick> __global__ void by_object(Pick pick, int *out) {
  if (threadIdx.x < 16)
    out[threadIdx.x] += pick(threadIdx.x);
}

int main() {
  check(
      "by_parameter", 16,
      [](int *out) {
        by_parameter<next_lane><<<1, 32>>>(out);
        by_parameter<&next_but_one><<<1, 32>>>(out);
        by_parameter<negated><<<1, 32>>>(out);
      },
      [](int i) { return -1 + (i ^ 1) + (i ^ 2) - i; });
  check(
      "by_object", 16,
      [](int *out) {
        by_object<<<1, 32>>>(Shuffler(), out);
        by_object<<<1, 32>>>(Doubler(), out);
        by_object<<<1, 32>>>(Picker<next_but_one>(), out);
      },
      [](int i) { return -1 + (i ^ 1) + 2 * i + (i ^ 2); });
  check(
      "paired_barriers", 64, [](int *out) { paired_barriers<<<1, 64>>>(out); },
      [](int i) { return i < 32 ? 2 * (i + 32) : i - 32; });
  check(
      "shared_macro", 32, [](int *out) { shared_macro<<<1, 32>>>(out); },
      [](int i) { return i < 16 ? 2 : -1; });
  check(
      "specialized", 16, [](int *out) { specialized<<<1, 32>>>(out); },
      [](int i) { return 103 + i + (i ^ 1); });
  check(
      "transposes", 8, [](int *out) { transposes<<<1, 32>>>(out, 8); },
      [](int i) { return (7 - i) / 4 * 160 + 60 + (7 - i) % 4 * 4; });
  check(
      "fence_then_barrier", 64,
      [](int *out) { fence_then_barrier<<<1, 64>>>(out); },
      [](int) { return 64; });
  check(
      "sees_others", 64, [](int *out) { sees_others<<<1, 64>>>(out, nullptr); },
      [](int) { return 6; });
  // TEXT: {{[:]}}:parallel_for(1, 32, [=] { first_thread_gathers(out); }, "first_thread_gathers")
  check(
      "first_thread_gathers", 32,
      [](int *out) { first_thread_gathers<<<1, 32>>>(out); },
      [](int i) { return i ? i : 31 * 16; });
  check(
      "untouched", 64, [](int *out) { untouched<<<2, 64>>>(out, 3, 64); },
      [](int i) { return i < 32 ? 3 : i < 60 ? i + 3 : -1; });
  check(
      "early_return", 64, [](int *out) { early_return<<<1, 64>>>(out, 45); },
      [](int i) { return i < 45 ? 2 * (43 - i) - 1 : -1; });
  check(
      "return_in_loop", 40, [](int *out) { return_in_loop<<<1, 40>>>(out); },
      [](int i) { return 104 * (i % 5) + 1; });
  check(
      "uneven_loop", 75, [](int *out) { uneven_loop<<<1, 32>>>(out, 75); },
      [](int i) { return i / 32 * 32 + i; });
  check(
      "guarded_barrier", 64,
      [](int *out) { guarded_barrier<<<1, 64>>>(out, 41); },
      [](int i) { return i < 41 ? 3 * (40 - i) : 7; });
  check(
      "helper_after_return", 64,
      [](int *out) { helper_after_return<<<1, 64>>>(out, 37); },
      [](int i) { return i < 37 ? 111 : -1; });
  check(
      "block_votes", 64, [](int *out) { block_votes<<<1, 64>>>(out, 9); },
      [](int i) { return i < 9 ? 810 : -1; });
  check(
      "partial_mask", 64, [](int *out) { partial_mask<<<1, 64>>>(out); },
      [](int i) { return i % 32 < 20 ? 110 : i | 31; });
  check(
      "active_lanes", 32, [](int *out) { active_lanes<<<1, 32>>>(out); },
      [](int i) { return std::vector<int>{31, 39, 39, 23}[i % 4]; });
  check(
      "helper_returns", 64, [](int *out) { helper_returns<<<1, 64>>>(out); },
      [](int i) { return i % 2 ? i % 32 / 2 : -5; });
  check(
      "lockstep", 1, [](int *out) { lockstep<64><<<1, 64>>>(out); },
      [](int) { return 63 * 32; });
  check(
      "lockstep_scan", 64, [](int *out) { lockstep_scan<<<1, 64>>>(out); },
      [](int i) { return i % 32 + 1; });
  check(
      "lockstep_macro", 1, [](int *out) { lockstep_macro<<<1, 32>>>(out); },
      [](int) { return 28; });
  check(
      "square_block", 128,
      [](int *out) { square_block<<<dim3(1, 2), dim3(8, 8)>>>(out); },
      [](int i) { return (i % 64 ^ 24) + 800; });
  check(
      "tiles", 64, [](int *out) { tiles<<<1, 64>>>(out, 40); },
      [](int i) { return i < 40 ? 8 : -1; });
  check(
      "conditional_shuffle", 32,
      [](int *out) { conditional_shuffle<<<1, 32>>>(out); },
      [](int i) { return i < 16 ? 6 : (i >= 24) - i; });
  check(
      "work_queue", 64, [](int *out) { work_queue<<<1, 64>>>(out); },
      [](int i) { return i < 32 ? 32 : 3; });
  check(
      "lanes_below", 32, [](int *out) { lanes_below<<<1, 32>>>(out); },
      [](int i) { return i < 30 ? i : -1; });
  check(
      "typed", 32,
      [](int *out) {
        typed<float><<<1, 32>>>(nullptr, out, 11);
        typed<char><<<1, 32>>>(nullptr, out, 11);
      },
      [](int i) { return i < 11 ? 19 : -1; });
}
