// The warp and group support code on the real HIP headers.
#include "block_vote.h"
#include "group_coalesced.h"
#include "group_reduce.h"
#include "group_tile.h"

#ifdef __HIPCC__
#include <hip/hip_fp16.h>

enum Colour { Red };

struct Meters {
  __device__ operator float() const { return Value; }
  float Value;
};

template <class Want, class T>
__device__ void expectShuffle(T Value, void *Out) {
  auto Result =
      decuda::shuffle_xor_sync(~0u, decuda::shuffle_down(Value, 1), 1);
  static_assert(std::is_same<decltype(Result), Want>::value,
                "CUDA's overload gives another type");
  *static_cast<Want *>(Out) = Result;
}

__global__ void overloads(volatile short *In, void *Out) {
  expectShuffle<int>(true, Out);
  expectShuffle<int>('a', Out);
  expectShuffle<int>(*In, Out);
  expectShuffle<int>(Red, Out);
  expectShuffle<unsigned>(threadIdx.x, Out);
  expectShuffle<long>(1l, Out);
  expectShuffle<unsigned long long>(1ull, Out);
  expectShuffle<float>(Meters(), Out);
  expectShuffle<double>(1.0, Out);
  expectShuffle<__half>(__float2half(1), Out);
  expectShuffle<__half2>(__float2half2_rn(1), Out);
}

__attribute__((noinline)) __device__ int byReference(const int &Value) {
  return Value;
}

__global__ void everythingElse(int *Data) {
  using namespace decuda;
  int V = *Data + byReference(warp_size);
  V += match_any_sync(V, V) + match_all_sync(V, 1.0, Data) +
       vote_uniform_sync(V, V);
  V += reduce_min_sync(V, V) + sync_block_count(V) + sync_block_and(V);
  const auto Block = cooperative_groups::this_thread_block();
  V +=
      reduce(decuda::tiled_partition<16>(Block), threadIdx.x, plus<unsigned>());
  V += exclusive_scan(decuda::tiled_partition<128>(Block), 1.0 * V);
  V += inclusive_scan(labeled_partition(coalesced_threads(), V), V);
}
#endif

const int &onTheHost() { return decuda::warp_size; }
