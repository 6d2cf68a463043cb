# Warp functions. HIP's own work on a wavefront, which may be two warps, so all
# of them go to support code that keeps warps of 32 threads.
schema: 1
family: warp

variables:
  warpSize:
    hip: {name: "decuda::warp_size", include: decuda/warp_size.h}
    sycl: {name: decuda::warp_size, include: decuda/warp_size.h}

functions:
  __laneid:
    hip: {name: "decuda::lane_id", include: decuda/warp_lanes.h}
    sycl: {name: decuda::lane_id, include: decuda/warp_lanes.h}
  __activemask:
    hip: {name: "decuda::active_mask", include: decuda/warp_lanes.h}
    sycl: {name: decuda::active_mask, include: decuda/warp_lanes.h}
  __syncwarp:
    hip: {name: "decuda::sync_warp", include: decuda/warp_lanes.h}
    sycl: {name: decuda::sync_warp, include: decuda/warp_lanes.h}

  __shfl_sync:
    hip: {name: "decuda::shuffle_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_sync, include: decuda/warp_shuffle.h}
  __shfl_up_sync:
    hip: {name: "decuda::shuffle_up_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_up_sync, include: decuda/warp_shuffle.h}
  __shfl_down_sync:
    hip: {name: "decuda::shuffle_down_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_down_sync, include: decuda/warp_shuffle.h}
  __shfl_xor_sync:
    hip: {name: "decuda::shuffle_xor_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_xor_sync, include: decuda/warp_shuffle.h}
  __shfl:
    hip: {name: "decuda::shuffle", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle, include: decuda/warp_shuffle.h}
  __shfl_up:
    hip: {name: "decuda::shuffle_up", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_up, include: decuda/warp_shuffle.h}
  __shfl_down:
    hip: {name: "decuda::shuffle_down", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_down, include: decuda/warp_shuffle.h}
  __shfl_xor:
    hip: {name: "decuda::shuffle_xor", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_xor, include: decuda/warp_shuffle.h}

  __ballot_sync:
    hip: {name: "decuda::ballot_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::ballot_sync, include: decuda/warp_vote.h}
  __any_sync:
    hip: {name: "decuda::vote_any_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_any_sync, include: decuda/warp_vote.h}
  __all_sync:
    hip: {name: "decuda::vote_all_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_all_sync, include: decuda/warp_vote.h}
  __uni_sync:
    hip: {name: "decuda::vote_uniform_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_uniform_sync, include: decuda/warp_vote.h}
  __ballot:
    hip: {name: "decuda::ballot", include: decuda/warp_vote.h}
    sycl: {name: decuda::ballot, include: decuda/warp_vote.h}
  __any:
    hip: {name: "decuda::vote_any", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_any, include: decuda/warp_vote.h}
  __all:
    hip: {name: "decuda::vote_all", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_all, include: decuda/warp_vote.h}
  __match_any_sync:
    hip: {name: "decuda::match_any_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::match_any_sync, include: decuda/warp_vote.h}
  __match_all_sync:
    hip: {name: "decuda::match_all_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::match_all_sync, include: decuda/warp_vote.h}

  __reduce_add_sync:
    hip: {name: "decuda::reduce_add_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_add_sync, include: decuda/warp_reduce.h}
  __reduce_min_sync:
    hip: {name: "decuda::reduce_min_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_min_sync, include: decuda/warp_reduce.h}
  __reduce_max_sync:
    hip: {name: "decuda::reduce_max_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_max_sync, include: decuda/warp_reduce.h}
  __reduce_and_sync:
    hip: {name: "decuda::reduce_and_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_and_sync, include: decuda/warp_reduce.h}
  __reduce_or_sync:
    hip: {name: "decuda::reduce_or_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_or_sync, include: decuda/warp_reduce.h}
  __reduce_xor_sync:
    hip: {name: "decuda::reduce_xor_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_xor_sync, include: decuda/warp_reduce.h}

  __syncthreads_count:
    hip: {name: "decuda::sync_block_count", include: decuda/block_vote.h}
    sycl: {name: decuda::sync_block_count, include: decuda/block_vote.h}
  __syncthreads_and:
    hip: {name: "decuda::sync_block_and", include: decuda/block_vote.h}
    sycl: {name: decuda::sync_block_and, include: decuda/block_vote.h}
  __syncthreads_or:
    hip: {name: "decuda::sync_block_or", include: decuda/block_vote.h}
    sycl: {name: decuda::sync_block_or, include: decuda/block_vote.h}

  # The spellings of the first releases, which take a bool.
  ballot:
    hip: {call: "decuda::ballot(bool($0))", include: decuda/warp_vote.h}
    sycl: {call: "decuda::ballot(bool($0))", include: decuda/warp_vote.h}
  any:
    hip: {call: "bool(decuda::vote_any(bool($0)))", include: decuda/warp_vote.h}
    sycl: {call: "bool(decuda::vote_any(bool($0)))", include: decuda/warp_vote.h}
  all:
    hip: {call: "bool(decuda::vote_all(bool($0)))", include: decuda/warp_vote.h}
    sycl: {call: "bool(decuda::vote_all(bool($0)))", include: decuda/warp_vote.h}
  syncthreads_count:
    hip: {call: "decuda::sync_block_count(bool($0))", include: decuda/block_vote.h}
    sycl: {call: "decuda::sync_block_count(bool($0))", include: decuda/block_vote.h}
  syncthreads_and:
    hip: {call: "bool(decuda::sync_block_and(bool($0)))", include: decuda/block_vote.h}
    sycl: {call: "bool(decuda::sync_block_and(bool($0)))", include: decuda/block_vote.h}
  syncthreads_or:
    hip: {call: "bool(decuda::sync_block_or(bool($0)))", include: decuda/block_vote.h}
    sycl: {call: "bool(decuda::sync_block_or(bool($0)))", include: decuda/block_vote.h}

  __barrier_sync: &named_barrier
    hip:
      unsupported: AMD GPUs have no named barriers
      hint: Use __syncthreads() at a place that the whole block reaches
    sycl:
      unsupported: "SYCL has no named barriers"
      hint: "Use sycl::group_barrier at a place that the whole work-group, or a whole sub-group, reaches"
  __barrier_sync_count: *named_barrier
