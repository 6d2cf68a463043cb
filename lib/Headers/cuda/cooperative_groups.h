// Cooperative groups.
#pragma once

#if defined(__cplusplus) && defined(__CUDACC__)

#include <cuda_runtime.h>

namespace cooperative_groups {

class thread_group {
public:
  __device__ unsigned long long size() const;
  __device__ unsigned long long num_threads() const;
  __device__ unsigned long long thread_rank() const;
  __device__ void sync() const;

private:
  unsigned long long __state[2];
};

class thread_block : public thread_group {
public:
  struct arrival_token {};

  __device__ static void sync();
  __device__ arrival_token barrier_arrive() const;
  __device__ void barrier_wait(arrival_token &&) const;
  __device__ static unsigned int size();
  __device__ static unsigned int num_threads();
  __device__ static unsigned int thread_rank();
  __device__ static dim3 group_index();
  __device__ static dim3 thread_index();
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_threads();
};

class grid_group : public thread_group {
public:
  using arrival_token = unsigned int;

  __device__ bool is_valid() const;
  __device__ void sync() const;
  __device__ arrival_token barrier_arrive() const;
  __device__ void barrier_wait(arrival_token &&) const;
  __device__ static unsigned long long size();
  __device__ static unsigned long long num_threads();
  __device__ static unsigned long long thread_rank();
  __device__ static unsigned long long num_blocks();
  __device__ static unsigned long long block_rank();
  __device__ static unsigned long long num_clusters();
  __device__ static unsigned long long cluster_rank();
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_threads();
  __device__ static dim3 dim_blocks();
  __device__ static dim3 dim_clusters();
  __device__ static dim3 thread_index();
  __device__ static dim3 block_index();
  __device__ static dim3 cluster_index();
};

// Removed in CUDA 13.
class multi_grid_group : public thread_group {
public:
  __device__ bool is_valid() const;
  __device__ unsigned int grid_rank() const;
  __device__ unsigned int num_grids() const;
};

class cluster_group : public thread_group {
public:
  struct arrival_token {};

  __device__ static void sync();
  __device__ static arrival_token barrier_arrive();
  __device__ static void barrier_wait();
  __device__ static void barrier_wait(arrival_token &&);
  __device__ static unsigned int size();
  __device__ static unsigned int num_threads();
  __device__ static unsigned int thread_rank();
  __device__ static unsigned int num_blocks();
  __device__ static unsigned int block_rank();
  __device__ static dim3 dim_threads();
  __device__ static dim3 dim_blocks();
  __device__ static dim3 thread_index();
  __device__ static dim3 block_index();
  __device__ static unsigned int query_shared_rank(const void *address);
  template <class T> __device__ static T *map_shared_rank(T *address, int rank);
};

class coalesced_group : public thread_group {
public:
  __device__ void sync() const;
  __device__ unsigned int size() const;
  __device__ unsigned int num_threads() const;
  __device__ unsigned int thread_rank() const;
  __device__ unsigned int meta_group_rank() const;
  __device__ unsigned int meta_group_size() const;
  template <class T> __device__ T shfl(T value, int rank) const;
  template <class T> __device__ T shfl_up(T value, int delta) const;
  template <class T> __device__ T shfl_down(T value, unsigned int delta) const;
  __device__ int any(int predicate) const;
  __device__ int all(int predicate) const;
  __device__ unsigned int ballot(int predicate) const;
  template <class T> __device__ unsigned int match_any(T value) const;
  template <class T>
  __device__ unsigned int match_all(T value, int &same) const;
};

template <unsigned int Size, class Parent = void> class thread_block_tile;

template <unsigned int Size>
class thread_block_tile<Size, void> : public thread_group {
public:
  __device__ static void sync();
  __device__ static constexpr unsigned int size() { return Size; }
  __device__ static constexpr unsigned int num_threads() { return Size; }
  __device__ static unsigned int thread_rank();
  __device__ unsigned int meta_group_rank() const;
  __device__ unsigned int meta_group_size() const;
  template <class T> __device__ T shfl(T value, int rank) const;
  template <class T> __device__ T shfl_up(T value, unsigned int delta) const;
  template <class T> __device__ T shfl_down(T value, unsigned int delta) const;
  template <class T> __device__ T shfl_xor(T value, unsigned int bits) const;
  __device__ int any(int predicate) const;
  __device__ int all(int predicate) const;
  __device__ unsigned int ballot(int predicate) const;
  template <class T> __device__ unsigned int match_any(T value) const;
  template <class T>
  __device__ unsigned int match_all(T value, int &same) const;
};

template <unsigned int Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
public:
  __device__ static unsigned int meta_group_rank();
  __device__ static unsigned int meta_group_size();
};

template <unsigned int MaxBlockSize = 1024>
struct alignas(8) block_tile_memory {};

__device__ thread_block this_thread_block();
template <unsigned int MaxBlockSize>
__device__ thread_block this_thread_block(block_tile_memory<MaxBlockSize> &);
__device__ grid_group this_grid();
__device__ multi_grid_group this_multi_grid();
__device__ cluster_group this_cluster();
__device__ coalesced_group coalesced_threads();
__device__ thread_block_tile<1, void> this_thread();

template <unsigned int Size, class Parent>
__device__ thread_block_tile<Size, Parent> tiled_partition(const Parent &);
__device__ thread_group tiled_partition(const thread_group &, unsigned int);
__device__ thread_group tiled_partition(const thread_block &, unsigned int);
__device__ coalesced_group tiled_partition(const coalesced_group &,
                                           unsigned int);

__device__ coalesced_group binary_partition(const coalesced_group &, bool);
template <unsigned int Size, class Parent>
__device__ coalesced_group
binary_partition(const thread_block_tile<Size, Parent> &, bool);

template <class Label>
__device__ coalesced_group labeled_partition(const coalesced_group &, Label);
template <class Label, unsigned int Size, class Parent>
__device__ coalesced_group
labeled_partition(const thread_block_tile<Size, Parent> &, Label);

template <class Group> __device__ void sync(const Group &);
template <class Group>
__device__ auto thread_rank(const Group &group)
    -> decltype(group.thread_rank());
template <class Group>
__device__ auto group_size(const Group &group) -> decltype(group.num_threads());

template <class Group, class Function, class... Args>
__device__ void invoke_one(const Group &, Function &&, Args &&...) {}
template <class Group, class Function, class... Args>
__device__ auto invoke_one_broadcast(const Group &, Function &&function,
                                     Args &&...args)
    -> __decay(decltype(function(static_cast<Args &&>(args)...))) {
  return function(static_cast<Args &&>(args)...);
}

} // namespace cooperative_groups

#endif
