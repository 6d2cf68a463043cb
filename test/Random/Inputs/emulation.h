// As much of CUDA as the random programs use, in plain C++. It is their
// reference, so it shares no code with any target. The threads of a block are
// coroutines, and blocks run one after another.
#pragma once

#include <ucontext.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <vector>

#define __global__
#define __device__
#define __constant__
#define __forceinline__ inline
// Unlike static, it may follow extern.
#define __shared__ thread_local

// clang-format off
struct int2 { int x, y; };
struct uint3 { unsigned x, y, z; };
struct uchar4 { unsigned char x, y, z, w; };
struct float2 { float x, y; };
struct float3 { float x, y, z; };
struct float4 { float x, y, z, w; };
struct double2 { double x, y; };
// clang-format on
using dim3 = uint3;
using std::max, std::min;

inline uint3 threadIdx, blockIdx, blockDim, gridDim;

namespace emulation {

enum class State { running, at_barrier, at_warp_call, finished };

struct Thread {
  ucontext_t context{};
  std::vector<char> stack = std::vector<char>(1 << 18);
  State state = State::running;
  unsigned mask = 0;
  unsigned long long offered = 0;
  // What each thread of the barrier, or each lane of the warp, has offered.
  std::vector<unsigned long long> received;
};

struct Block {
  std::vector<Thread> threads;
  unsigned current = 0;
  ucontext_t scheduler{};
  std::function<void()> kernel;

  const std::vector<unsigned long long> &
  meet(State where, unsigned long long offered, unsigned mask = 0) {
    Thread &self = threads[current];
    self.state = where;
    self.offered = offered;
    self.mask = mask;
    swapcontext(&self.context, &scheduler);
    return self.received;
  }

  bool release_warp(unsigned first, unsigned mask) {
    std::vector<unsigned long long> offers(32);
    for (unsigned lane = 0; lane < 32; ++lane) {
      if (!(mask >> lane & 1))
        continue;
      const Thread &each = threads.at(first + lane);
      if (each.state != State::at_warp_call || each.mask != mask)
        return false;
      offers[lane] = each.offered;
    }
    for (unsigned lane = 0; lane < 32; ++lane)
      if (mask >> lane & 1) {
        threads[first + lane].state = State::running;
        threads[first + lane].received = offers;
      }
    return true;
  }

  // False once all threads have finished.
  bool release() {
    for (unsigned rank = 0; rank < threads.size(); ++rank)
      if (threads[rank].state == State::at_warp_call &&
          release_warp(rank / 32 * 32, threads[rank].mask))
        return true;
    std::vector<unsigned long long> offers;
    for (const Thread &each : threads) {
      if (each.state == State::at_warp_call)
        std::abort();
      if (each.state == State::at_barrier)
        offers.push_back(each.offered);
    }
    for (Thread &each : threads)
      if (each.state == State::at_barrier) {
        each.state = State::running;
        each.received = offers;
      }
    return !offers.empty();
  }
};

inline Block block;

inline void run_block() {
  for (Thread &each : block.threads) {
    getcontext(&each.context);
    each.context.uc_stack = {each.stack.data(), 0, each.stack.size()};
    each.context.uc_link = &block.scheduler;
    each.state = State::running;
    makecontext(
        &each.context,
        [] {
          block.kernel();
          block.threads[block.current].state = State::finished;
        },
        0);
  }
  do {
    for (unsigned rank = 0; rank < block.threads.size(); ++rank) {
      block.current = rank;
      threadIdx = {rank % blockDim.x, rank / blockDim.x % blockDim.y,
                   rank / blockDim.x / blockDim.y};
      if (block.threads[rank].state == State::running)
        swapcontext(&block.scheduler, &block.threads[rank].context);
    }
  } while (block.release());
}

template <class Kernel>
auto launch(Kernel kernel, unsigned blocks, dim3 shape, size_t) {
  return [=](auto... arguments) {
    gridDim = {blocks, 1, 1};
    blockDim = shape;
    block.threads.resize(size_t{shape.x} * shape.y * shape.z);
    block.kernel = [=] { kernel(arguments...); };
    for (blockIdx.x = 0; blockIdx.x < blocks; ++blockIdx.x)
      run_block();
  };
}

inline int lane() { return int(block.current % 32); }

template <class T> T read_lane(unsigned mask, T value, int source) {
  unsigned long long bits = 0;
  std::memcpy(&bits, &value, sizeof value);
  bits = block.meet(State::at_warp_call, bits, mask).at(source);
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

inline unsigned replace(unsigned *target, unsigned value) {
  std::swap(*target, value);
  return value;
}

} // namespace emulation

inline int __syncthreads_count(int vote) {
  return int(std::ranges::count(
      emulation::block.meet(emulation::State::at_barrier, vote != 0), 1));
}
inline int __syncthreads_or(int vote) { return __syncthreads_count(vote) > 0; }
inline int __syncthreads_and(int vote) { return !__syncthreads_or(!vote); }
inline void __syncthreads() { __syncthreads_count(0); }

inline unsigned __ballot_sync(unsigned mask, int vote) {
  const auto &votes =
      emulation::block.meet(emulation::State::at_warp_call, vote != 0, mask);
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < 32; ++lane)
    lanes |= unsigned(votes[lane]) << lane;
  return lanes;
}
inline int __any_sync(unsigned mask, int vote) {
  return __ballot_sync(mask, vote) != 0;
}
inline int __all_sync(unsigned mask, int vote) {
  return !__any_sync(mask, !vote);
}
inline void __syncwarp() { __ballot_sync(~0u, 0); }

template <class T> T __shfl_sync(unsigned mask, T x, int at, int width = 32) {
  return emulation::read_lane(mask, x,
                              emulation::lane() / width * width + at % width);
}
template <class T>
T __shfl_up_sync(unsigned mask, T x, int by, int width = 32) {
  const int own = emulation::lane();
  return emulation::read_lane(mask, x, own % width >= by ? own - by : own);
}
template <class T>
T __shfl_down_sync(unsigned mask, T x, int by, int width = 32) {
  const int own = emulation::lane();
  return emulation::read_lane(mask, x,
                              own % width + by < width ? own + by : own);
}
template <class T>
T __shfl_xor_sync(unsigned mask, T x, int bits, int width = 32) {
  const int own = emulation::lane(), other = own ^ bits;
  return emulation::read_lane(mask, x,
                              other / width <= own / width ? other : own);
}

#define ATOMIC(NAME, RESULT)                                                   \
  inline unsigned atomic##NAME(unsigned *p, unsigned x) {                      \
    return emulation::replace(p, RESULT);                                      \
  }
ATOMIC(Add, *p + x)
ATOMIC(Sub, *p - x)
ATOMIC(Min, min(*p, x))
ATOMIC(Max, max(*p, x))
ATOMIC(Or, *p | x)
ATOMIC(Xor, *p ^ x)
ATOMIC(Exch, x)
ATOMIC(Inc, *p >= x ? 0 : *p + 1)
ATOMIC(Dec, *p == 0 || *p > x ? x : *p - 1)
inline unsigned atomicCAS(unsigned *p, unsigned expected, unsigned x) {
  return emulation::replace(p, *p == expected ? x : *p);
}

inline int __popc(unsigned x) { return std::popcount(x); }
inline int __popcll(unsigned long long x) { return std::popcount(x); }
inline int __clz(int x) { return std::countl_zero(unsigned(x)); }
inline int __ffs(int x) { return x ? std::countr_zero(unsigned(x)) + 1 : 0; }
inline unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
inline unsigned __umulhi(unsigned a, unsigned b) { return 1ull * a * b >> 32; }
inline int __mulhi(int a, int b) { return int(1ll * a * b >> 32); }
inline unsigned __float_as_uint(float x) { return std::bit_cast<unsigned>(x); }
inline long long __double_as_longlong(double x) {
  return std::bit_cast<long long>(x);
}

enum cudaMemcpyKind { cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost };
inline void cudaMalloc(void **result, size_t bytes) {
  *result = std::malloc(bytes);
}
inline void cudaMemset(void *to, int byte, size_t bytes) {
  std::memset(to, byte, bytes);
}
inline void cudaMemcpy(void *to, const void *from, size_t bytes,
                       cudaMemcpyKind) {
  std::memcpy(to, from, bytes);
}
