# Warp functions. HIP's own work on a wavefront, which may be two warps, so all
# of them go to support code that keeps warps of 32 threads.
schema: 1
family: warp

variables:
  warpSize:
    hip: {name: "decuda::warp_size", include: decuda/warp_size.h}
    sycl: {name: decuda::warp_size, include: decuda/warp_size.h}
    opencl: {name: "decuda::warp_size", include: decuda/warp_size.h, cases: [{when: {side: device}, name: "32"}]}

functions:
  __laneid:
    hip: {name: "decuda::lane_id", include: decuda/warp_lanes.h}
    sycl: {name: decuda::lane_id, include: decuda/warp_lanes.h}
    opencl: {name: decuda_lane_id, include: decuda/warp_lanes.clh}
  __activemask:
    hip: {name: "decuda::active_mask", include: decuda/warp_lanes.h}
    sycl: {name: decuda::active_mask, include: decuda/warp_lanes.h}
    opencl: {call: "decuda_active_mask($warp, $active)", include: decuda/warp_lanes.clh}
  __syncwarp:
    hip: {name: "decuda::sync_warp", include: decuda/warp_lanes.h}
    sycl: {name: decuda::sync_warp, include: decuda/warp_lanes.h}
    opencl: {call: "decuda_sync_warp($warp, $0)", include: decuda/warp_lanes.clh}

  __shfl_sync:
    hip: {name: "decuda::shuffle_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
  __shfl_up_sync:
    hip: {name: "decuda::shuffle_up_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_up_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_up_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_up_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
  __shfl_down_sync:
    hip: {name: "decuda::shuffle_down_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_down_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_down_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_down_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
  __shfl_xor_sync:
    hip: {name: "decuda::shuffle_xor_sync", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_xor_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_xor_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_xor_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
  __shfl:
    hip: {name: "decuda::shuffle", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}
  __shfl_up:
    hip: {name: "decuda::shuffle_up", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_up, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_up_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}
  __shfl_down:
    hip: {name: "decuda::shuffle_down", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_down, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_down_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}
  __shfl_xor:
    hip: {name: "decuda::shuffle_xor", include: decuda/warp_shuffle.h}
    sycl: {name: decuda::shuffle_xor, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_xor_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}

  __ballot_sync:
    hip: {name: "decuda::ballot_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::ballot_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_ballot($warp, $0, $1)", include: decuda/warp_vote.clh}
  __any_sync:
    hip: {name: "decuda::vote_any_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_any_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_any($warp, $0, $1)", include: decuda/warp_vote.clh}
  __all_sync:
    hip: {name: "decuda::vote_all_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_all_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_all($warp, $0, $1)", include: decuda/warp_vote.clh}
  __uni_sync:
    hip: {name: "decuda::vote_uniform_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_uniform_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_uniform($warp, $0, $1)", include: decuda/warp_vote.clh}
  __ballot:
    hip: {name: "decuda::ballot", include: decuda/warp_vote.h}
    sycl: {name: decuda::ballot, include: decuda/warp_vote.h}
    opencl: {call: "decuda_ballot($warp, ~0u, $0)", include: decuda/warp_vote.clh}
  __any:
    hip: {name: "decuda::vote_any", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_any, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_any($warp, ~0u, $0)", include: decuda/warp_vote.clh}
  __all:
    hip: {name: "decuda::vote_all", include: decuda/warp_vote.h}
    sycl: {name: decuda::vote_all, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_all($warp, ~0u, $0)", include: decuda/warp_vote.clh}
  __match_any_sync:
    hip: {name: "decuda::match_any_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::match_any_sync, include: decuda/warp_vote.h}
    opencl:
      call: "decuda_match_any($warp, $0, $1)"
      include: decuda/warp_vote.clh
      cases:
        - {when: {params: float}, call: "decuda_match_any($warp, $0, as_uint($1))", include: decuda/warp_vote.clh}
        - {when: {params: double}, call: "decuda_match_any($warp, $0, as_ulong($1))", include: decuda/warp_vote.clh}
  __match_all_sync:
    hip: {name: "decuda::match_all_sync", include: decuda/warp_vote.h}
    sycl: {name: decuda::match_all_sync, include: decuda/warp_vote.h}
    opencl:
      call: "decuda_match_all_$space2($warp, $0, $1, $2)"
      include: decuda/warp_vote.clh
      cases:
        - {when: {params: float}, call: "decuda_match_all_$space2($warp, $0, as_uint($1), $2)", include: decuda/warp_vote.clh}
        - {when: {params: double}, call: "decuda_match_all_$space2($warp, $0, as_ulong($1), $2)", include: decuda/warp_vote.clh}

  __reduce_add_sync:
    hip: {name: "decuda::reduce_add_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_add_sync, include: decuda/warp_reduce.h}
    opencl: {call: "($result)decuda_reduce_lanes($warp, decuda_operator_plus, $0, $1)", include: decuda/warp_reduce.clh}
  __reduce_min_sync:
    hip: {name: "decuda::reduce_min_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_min_sync, include: decuda/warp_reduce.h}
    opencl: {call: "($result)decuda_reduce_lanes($warp, decuda_operator_less, $0, $1)", include: decuda/warp_reduce.clh}
  __reduce_max_sync:
    hip: {name: "decuda::reduce_max_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_max_sync, include: decuda/warp_reduce.h}
    opencl: {call: "($result)decuda_reduce_lanes($warp, decuda_operator_greater, $0, $1)", include: decuda/warp_reduce.clh}
  __reduce_and_sync:
    hip: {name: "decuda::reduce_and_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_and_sync, include: decuda/warp_reduce.h}
    opencl: {call: "($result)decuda_reduce_lanes($warp, decuda_operator_bit_and, $0, $1)", include: decuda/warp_reduce.clh}
  __reduce_or_sync:
    hip: {name: "decuda::reduce_or_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_or_sync, include: decuda/warp_reduce.h}
    opencl: {call: "($result)decuda_reduce_lanes($warp, decuda_operator_bit_or, $0, $1)", include: decuda/warp_reduce.clh}
  __reduce_xor_sync:
    hip: {name: "decuda::reduce_xor_sync", include: decuda/warp_reduce.h}
    sycl: {name: decuda::reduce_xor_sync, include: decuda/warp_reduce.h}
    opencl: {call: "($result)decuda_reduce_lanes($warp, decuda_operator_bit_xor, $0, $1)", include: decuda/warp_reduce.clh}

  __syncthreads_count:
    hip: {name: "decuda::sync_block_count", include: decuda/block_vote.h}
    sycl: {name: decuda::sync_block_count, include: decuda/block_vote.h}
    opencl: {call: "decuda_sync_block_count($warp, $0)", include: decuda/block_vote.clh}
  __syncthreads_and:
    hip: {name: "decuda::sync_block_and", include: decuda/block_vote.h}
    sycl: {name: decuda::sync_block_and, include: decuda/block_vote.h}
    opencl: {call: "decuda_sync_block_and($warp, $0)", include: decuda/block_vote.clh}
  __syncthreads_or:
    hip: {name: "decuda::sync_block_or", include: decuda/block_vote.h}
    sycl: {name: decuda::sync_block_or, include: decuda/block_vote.h}
    opencl: {call: "decuda_sync_block_or($warp, $0)", include: decuda/block_vote.clh}

  # The spellings of the first releases, which take a bool.
  ballot:
    hip: {call: "decuda::ballot(bool($0))", include: decuda/warp_vote.h}
    sycl: {call: "decuda::ballot(bool($0))", include: decuda/warp_vote.h}
    opencl: {name: ballot, cases: [{when: {side: device}, call: "decuda_ballot($warp, ~0u, $0)", include: decuda/warp_vote.clh}]}
  any:
    hip: {call: "bool(decuda::vote_any(bool($0)))", include: decuda/warp_vote.h}
    sycl: {call: "bool(decuda::vote_any(bool($0)))", include: decuda/warp_vote.h}
    opencl: {name: any, cases: [{when: {side: device}, call: "decuda_vote_any($warp, ~0u, $0)", include: decuda/warp_vote.clh}]}
  all:
    hip: {call: "bool(decuda::vote_all(bool($0)))", include: decuda/warp_vote.h}
    sycl: {call: "bool(decuda::vote_all(bool($0)))", include: decuda/warp_vote.h}
    opencl: {name: all, cases: [{when: {side: device}, call: "decuda_vote_all($warp, ~0u, $0)", include: decuda/warp_vote.clh}]}
  syncthreads_count:
    hip: {call: "decuda::sync_block_count(bool($0))", include: decuda/block_vote.h}
    sycl: {call: "decuda::sync_block_count(bool($0))", include: decuda/block_vote.h}
    opencl: {name: syncthreads_count, cases: [{when: {side: device}, call: "decuda_sync_block_count($warp, $0)", include: decuda/block_vote.clh}]}
  syncthreads_and:
    hip: {call: "bool(decuda::sync_block_and(bool($0)))", include: decuda/block_vote.h}
    sycl: {call: "bool(decuda::sync_block_and(bool($0)))", include: decuda/block_vote.h}
    opencl: {name: syncthreads_and, cases: [{when: {side: device}, call: "decuda_sync_block_and($warp, $0)", include: decuda/block_vote.clh}]}
  syncthreads_or:
    hip: {call: "bool(decuda::sync_block_or(bool($0)))", include: decuda/block_vote.h}
    sycl: {call: "bool(decuda::sync_block_or(bool($0)))", include: decuda/block_vote.h}
    opencl: {name: syncthreads_or, cases: [{when: {side: device}, call: "decuda_sync_block_or($warp, $0)", include: decuda/block_vote.clh}]}

  __barrier_sync: &named_barrier
    hip:
      unsupported: AMD GPUs have no named barriers
      hint: Use __syncthreads() at a place that the whole block reaches
    sycl:
      unsupported: "SYCL has no named barriers"
      hint: "Use sycl::group_barrier at a place that the whole work-group, or a whole sub-group, reaches"
    opencl: {unsupported: "OpenCL has no named barriers", hint: "Use barrier() at a place that the whole work-group reaches"}
  __barrier_sync_count: *named_barrier
