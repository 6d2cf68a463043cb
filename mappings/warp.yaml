# Warp functions. HIP's own work on a wavefront, which may be two warps, so all
# of them go to support code that keeps warps of 32 threads.
schema: 1
family: warp
defaults:
  is: [warp-wide, masked]
variables:
  warpSize:
    hip+sycl+opencl: {name: decuda::warp_size, include: decuda/warp_size.h}
    opencl: {cases: [{when: {side: device}, name: "32"}]}
    rust: decuda::WARP_SIZE
functions:
  __laneid:
    is: [per-thread]
    hip+sycl: {name: decuda::lane_id, include: decuda/warp_lanes.h}
    opencl: {name: decuda_lane_id, include: decuda/warp_lanes.clh}
    rust: decuda::warp::lane
  __activemask:
    is: [per-thread, warp-wide, lists-lanes]
    hip+sycl: {name: decuda::active_mask, include: decuda/warp_lanes.h}
    opencl: {call: "decuda_active_mask($warp, $active)", include: decuda/warp_lanes.clh}
    rust: decuda::warp::active_mask
  __syncwarp:
    is: [warp-wide]
    hip+sycl: {name: decuda::sync_warp, include: decuda/warp_lanes.h}
    opencl: {call: "decuda_sync_warp($warp, $0)", include: decuda/warp_lanes.clh}
    rust: decuda::warp::sync
  __shfl_sync:
    is: [warp-wide, masked, shuffle, broadcast]
    hip+sycl: {name: decuda::shuffle_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
    rust: decuda::warp::shuffle
  __shfl_up_sync:
    is: [warp-wide, masked, shuffle]
    hip+sycl: {name: decuda::shuffle_up_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_up_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_up_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
    rust: decuda::warp::shuffle_up
  __shfl_down_sync:
    is: [warp-wide, masked, shuffle]
    hip+sycl: {name: decuda::shuffle_down_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_down_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_down_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
    rust: decuda::warp::shuffle_down
  __shfl_xor_sync:
    is: [warp-wide, masked, shuffle]
    hip+sycl: {name: decuda::shuffle_xor_sync, include: decuda/warp_shuffle.h}
    opencl:
      call: "decuda_shuffle_xor_$type1($warp, $0, $1, $2, $3)"
      include: decuda/warp_shuffle.clh
      cases:
        - {when: {params: "__half|bfloat16"}, call: "decuda_shuffle_xor_$type1($warp, $0, $1, $2, $3)", include: decuda/half_shuffle.clh}
    rust: decuda::warp::shuffle_xor
  __shfl:
    is: [warp-wide, shuffle, broadcast]
    hip+sycl: {name: decuda::shuffle, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}
    rust: {call: "decuda::warp::shuffle(decuda::warp::active_mask(), $0, $1, $2)"}
  __shfl_up:
    is: [warp-wide, shuffle]
    hip+sycl: {name: decuda::shuffle_up, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_up_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}
    rust: {call: "decuda::warp::shuffle_up(decuda::warp::active_mask(), $0, $1, $2)"}
  __shfl_down:
    is: [warp-wide, shuffle]
    hip+sycl: {name: decuda::shuffle_down, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_down_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}
    rust: {call: "decuda::warp::shuffle_down(decuda::warp::active_mask(), $0, $1, $2)"}
  __shfl_xor:
    is: [warp-wide, shuffle]
    hip+sycl: {name: decuda::shuffle_xor, include: decuda/warp_shuffle.h}
    opencl: {call: "decuda_shuffle_xor_$type0($warp, ~0u, $0, $1, $2)", include: decuda/warp_shuffle.clh}
    rust: {call: "decuda::warp::shuffle_xor(decuda::warp::active_mask(), $0, $1, $2)"}
  __ballot_sync:
    is: [warp-wide, masked, vote]
    hip+sycl: {name: decuda::ballot_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_ballot($warp, $0, $1)", include: decuda/warp_vote.clh}
    rust: decuda::warp::ballot
  __any_sync:
    is: [warp-wide, masked, vote]
    hip+sycl: {name: decuda::vote_any_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_any($warp, $0, $1)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::any($0, $1) as i32"}
  __all_sync:
    is: [warp-wide, masked, vote, unanimous]
    hip+sycl: {name: decuda::vote_all_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_all($warp, $0, $1)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::all($0, $1) as i32"}
  __uni_sync:
    hip+sycl: {name: decuda::vote_uniform_sync, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_uniform($warp, $0, $1)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::is_uniform($0, $1) as i32"}
  __ballot:
    is: [warp-wide, vote]
    hip+sycl: {name: decuda::ballot, include: decuda/warp_vote.h}
    opencl: {call: "decuda_ballot($warp, ~0u, $0)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::ballot(decuda::warp::active_mask(), $0)"}
  __any:
    is: [warp-wide, vote]
    hip+sycl: {name: decuda::vote_any, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_any($warp, ~0u, $0)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::any(decuda::warp::active_mask(), $0) as i32"}
  __all:
    is: [warp-wide, vote, unanimous]
    hip+sycl: {name: decuda::vote_all, include: decuda/warp_vote.h}
    opencl: {call: "decuda_vote_all($warp, ~0u, $0)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::all(decuda::warp::active_mask(), $0) as i32"}
  __match_any_sync:
    is: [per-thread, warp-wide, masked]
    hip+sycl: {name: decuda::match_any_sync, include: decuda/warp_vote.h}
    opencl:
      call: "decuda_match_any($warp, $0, $1)"
      include: decuda/warp_vote.clh
      cases:
        - {when: {params: float}, call: "decuda_match_any($warp, $0, as_uint($1))", include: decuda/warp_vote.clh}
        - {when: {params: double}, call: "decuda_match_any($warp, $0, as_ulong($1))", include: decuda/warp_vote.clh}
    rust: decuda::warp::match_any
  __match_all_sync:
    hip+sycl: {name: decuda::match_all_sync, include: decuda/warp_vote.h}
    opencl:
      call: "decuda_match_all_$space2($warp, $0, $1, $2)"
      include: decuda/warp_vote.clh
      cases:
        - {when: {params: float}, call: "decuda_match_all_$space2($warp, $0, as_uint($1), $2)", include: decuda/warp_vote.clh}
        - {when: {params: double}, call: "decuda_match_all_$space2($warp, $0, as_ulong($1), $2)", include: decuda/warp_vote.clh}
    rust: decuda::warp::match_all
  __reduce_add_sync:
    hip+sycl: {name: decuda::reduce_add_sync, include: decuda/warp_reduce.h}
    opencl:
      call: "($result)decuda_reduce_lanes($warp, decuda_operator_plus, $0, $1)"
      include: decuda/warp_reduce.clh
    rust: decuda::warp::sum
  __reduce_min_sync:
    hip+sycl: {name: decuda::reduce_min_sync, include: decuda/warp_reduce.h}
    opencl:
      call: "($result)decuda_reduce_lanes($warp, decuda_operator_less, $0, $1)"
      include: decuda/warp_reduce.clh
    rust: {call: "decuda::warp::reduce($0, $1, $result::min)"}
  __reduce_max_sync:
    hip+sycl: {name: decuda::reduce_max_sync, include: decuda/warp_reduce.h}
    opencl:
      call: "($result)decuda_reduce_lanes($warp, decuda_operator_greater, $0, $1)"
      include: decuda/warp_reduce.clh
    rust: {call: "decuda::warp::reduce($0, $1, $result::max)"}
  __reduce_and_sync:
    hip+sycl: {name: decuda::reduce_and_sync, include: decuda/warp_reduce.h}
    opencl:
      call: "($result)decuda_reduce_lanes($warp, decuda_operator_bit_and, $0, $1)"
      include: decuda/warp_reduce.clh
    rust: {call: "decuda::warp::reduce($0, $1, core::ops::BitAnd::bitand)"}
  __reduce_or_sync:
    hip+sycl: {name: decuda::reduce_or_sync, include: decuda/warp_reduce.h}
    opencl:
      call: "($result)decuda_reduce_lanes($warp, decuda_operator_bit_or, $0, $1)"
      include: decuda/warp_reduce.clh
    rust: {call: "decuda::warp::reduce($0, $1, core::ops::BitOr::bitor)"}
  __reduce_xor_sync:
    hip+sycl: {name: decuda::reduce_xor_sync, include: decuda/warp_reduce.h}
    opencl:
      call: "($result)decuda_reduce_lanes($warp, decuda_operator_bit_xor, $0, $1)"
      include: decuda/warp_reduce.clh
    rust: {call: "decuda::warp::reduce($0, $1, core::ops::BitXor::bitxor)"}
  __syncthreads_count:
    is: [block-wide, vote]
    hip+sycl: {name: decuda::sync_block_count, include: decuda/block_vote.h}
    opencl: {call: "decuda_sync_block_count($warp, $0)", include: decuda/block_vote.clh}
    rust: decuda::block_vote::count
  __syncthreads_and:
    is: [block-wide, vote, unanimous]
    hip+sycl: {name: decuda::sync_block_and, include: decuda/block_vote.h}
    opencl: {call: "decuda_sync_block_and($warp, $0)", include: decuda/block_vote.clh}
    rust: {call: "decuda::block_vote::all($0) as i32"}
  __syncthreads_or:
    is: [block-wide, vote]
    hip+sycl: {name: decuda::sync_block_or, include: decuda/block_vote.h}
    opencl: {call: "decuda_sync_block_or($warp, $0)", include: decuda/block_vote.clh}
    rust: {call: "decuda::block_vote::any($0) as i32"}
  # The spellings of the first releases, which take a bool.
  ballot:
    is: [warp-wide, vote]
    hip+sycl: {call: "decuda::ballot(bool($0))", include: decuda/warp_vote.h}
    opencl:
      name: ballot
      cases:
        - {when: {side: device}, call: "decuda_ballot($warp, ~0u, $0)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::ballot(decuda::warp::active_mask(), $0)"}
  any:
    is: [warp-wide, vote]
    hip+sycl: {call: "bool(decuda::vote_any(bool($0)))", include: decuda/warp_vote.h}
    opencl:
      name: any
      cases:
        - {when: {side: device}, call: "decuda_vote_any($warp, ~0u, $0)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::any(decuda::warp::active_mask(), $0)"}
  all:
    is: [warp-wide, vote, unanimous]
    hip+sycl: {call: "bool(decuda::vote_all(bool($0)))", include: decuda/warp_vote.h}
    opencl:
      name: all
      cases:
        - {when: {side: device}, call: "decuda_vote_all($warp, ~0u, $0)", include: decuda/warp_vote.clh}
    rust: {call: "decuda::warp::all(decuda::warp::active_mask(), $0)"}
  syncthreads_count:
    is: [warp-wide, vote]
    hip+sycl: {call: "decuda::sync_block_count(bool($0))", include: decuda/block_vote.h}
    opencl:
      name: syncthreads_count
      cases:
        - {when: {side: device}, call: "decuda_sync_block_count($warp, $0)", include: decuda/block_vote.clh}
    rust: decuda::block_vote::count
  syncthreads_and:
    is: [warp-wide, vote, unanimous]
    hip+sycl: {call: "bool(decuda::sync_block_and(bool($0)))", include: decuda/block_vote.h}
    opencl:
      name: syncthreads_and
      cases:
        - {when: {side: device}, call: "decuda_sync_block_and($warp, $0)", include: decuda/block_vote.clh}
    rust: decuda::block_vote::all
  syncthreads_or:
    is: [warp-wide, vote]
    hip+sycl: {call: "bool(decuda::sync_block_or(bool($0)))", include: decuda/block_vote.h}
    opencl:
      name: syncthreads_or
      cases:
        - {when: {side: device}, call: "decuda_sync_block_or($warp, $0)", include: decuda/block_vote.clh}
    rust: decuda::block_vote::any
  __barrier_sync:
    hip: &hip_barrier_sync
      unsupported: "AMD GPUs have no named barriers"
      hint: "Use __syncthreads() at a place that the whole block reaches"
    sycl: &sycl_barrier_sync
      unsupported: "SYCL has no named barriers"
      hint: "Use sycl::group_barrier at a place that the whole work-group, or a whole sub-group, reaches"
    opencl: &opencl_barrier_sync
      unsupported: "OpenCL has no named barriers"
      hint: "Use barrier() at a place that the whole work-group reaches"
    rust: &rust_barrier_sync
      unsupported: "Named barriers are not migrated"
      hint: "Use __syncthreads() at a place that the whole block reaches"
  __barrier_sync_count:
    is: [warp-wide]
    hip: *hip_barrier_sync
    sycl: *sycl_barrier_sync
    opencl: *opencl_barrier_sync
    rust: *rust_barrier_sync
