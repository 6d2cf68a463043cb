# Cooperative groups. The thread block is HIP's own. The other groups are support
# code, because HIP's are as wide as a wavefront, count in 32 bits, or lack members.
# For SYCL, all are support code over the work-group and the sub-group.
schema: 1
family: cooperative-groups
headers:
  cooperative_groups.h:
    hip: hip/hip_cooperative_groups.h
    sycl+opencl: {name: "", include: decuda/group.h}
    rust: ""
  cooperative_groups/memcpy_async.h:
    hip: hip/hip_cooperative_groups.h
    sycl+opencl: {name: "", include: decuda/group.h}
    rust: ""
  cooperative_groups/reduce.h:
    hip: hip/hip_cooperative_groups.h
    sycl+opencl: {name: "", include: decuda/group.h}
    rust: ""
  cooperative_groups/scan.h:
    hip: hip/hip_cooperative_groups.h
    sycl+opencl: {name: "", include: decuda/group.h}
    rust: ""
namespaces:
  cooperative_groups:
    hip: cooperative_groups
    sycl+opencl: {name: decuda::groups, include: decuda/group.h}
    rust: ""
types:
  cooperative_groups::thread_block:
    hip: cooperative_groups::thread_block
    sycl+opencl: {name: decuda::groups::thread_block, include: decuda/group.h}
    opencl: {cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: decuda::group::Group
  cooperative_groups::thread_block::arrival_token:
    hip: {name: decuda::arrival_token, include: decuda/group.h}
    sycl: {name: decuda::groups::thread_block::arrival_token, include: decuda/group.h}
    opencl:
      name: arrival_token
      cases:
        - {when: {side: device}, name: decuda_group_token, include: decuda/group.clh}
    rust: decuda::group::Arrival
  cooperative_groups::thread_group:
    hip: {name: decuda::thread_group, include: decuda/group.h}
    sycl+opencl: {name: decuda::groups::thread_group, include: decuda/group.h}
    opencl: {cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: decuda::group::Group
  cooperative_groups::grid_group:
    hip: {name: decuda::grid_group, include: decuda/group.h}
    sycl+opencl: {name: decuda::groups::grid_group, include: decuda/group.h}
    opencl: {cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: decuda::group::Group
  cooperative_groups::grid_group::arrival_token:
    hip: {name: decuda::arrival_token, include: decuda/group.h}
    rust: u32
    sycl+opencl: unsigned
  cooperative_groups::coalesced_group:
    hip: {name: decuda::coalesced_group, include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::coalesced_group, include: decuda/group_coalesced.h}
    opencl:
      name: decuda::groups::coalesced_group
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_group, include: decuda/group.clh}
    rust: decuda::group::Group
  cooperative_groups::thread_block_tile:
    hip: {name: decuda::thread_block_tile, include: decuda/group_tile.h}
    sycl: {name: decuda::groups::thread_block_tile, include: decuda/group_tile.h}
    opencl:
      name: decuda::groups::thread_block_tile
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_group, include: decuda/group.clh}
    rust: decuda::group::Group
  cooperative_groups::block_tile_memory:
    hip: {name: decuda::block_tile_memory, include: decuda/group_wide_tile.h}
    sycl+opencl: {name: decuda::groups::block_tile_memory, include: decuda/group.h}
    opencl: {cases: [{when: {side: device}, name: decuda_group_token, include: decuda/group.clh}]}
    rust: decuda::group::TileMemory
  cooperative_groups::plus:
    hip: {name: decuda::plus, include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::plus, include: decuda/group_reduce.h}
    opencl:
      name: decuda::groups::plus
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_plus, include: decuda/operators.clh}
    rust: decuda::group::Plus
  cooperative_groups::less:
    hip: {name: decuda::less, include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::less, include: decuda/group_reduce.h}
    opencl:
      name: decuda::groups::less
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_less, include: decuda/operators.clh}
    rust: decuda::group::Least
  cooperative_groups::greater:
    hip: {name: decuda::greater, include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::greater, include: decuda/group_reduce.h}
    opencl:
      name: decuda::groups::greater
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_greater, include: decuda/operators.clh}
    rust: decuda::group::Greatest
  cooperative_groups::bit_and:
    hip: {name: decuda::bit_and, include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_and, include: decuda/group_reduce.h}
    opencl:
      name: decuda::groups::bit_and
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_bit_and, include: decuda/operators.clh}
    rust: decuda::group::BitAnd
  cooperative_groups::bit_or:
    hip: {name: decuda::bit_or, include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_or, include: decuda/group_reduce.h}
    opencl:
      name: decuda::groups::bit_or
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_bit_or, include: decuda/operators.clh}
    rust: decuda::group::BitOr
  cooperative_groups::bit_xor:
    hip: {name: decuda::bit_xor, include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_xor, include: decuda/group_reduce.h}
    opencl:
      name: decuda::groups::bit_xor
      include: decuda/group.h
      cases:
        - {when: {side: device}, name: decuda_bit_xor, include: decuda/operators.clh}
    rust: decuda::group::BitXor
  cooperative_groups::cluster_group:
    hip: &hip_cluster_group
      unsupported: "AMD GPUs have no thread block clusters"
      hint: "Exchange the data through global memory, with a grid barrier or a second kernel"
    sycl: &sycl_cluster_group
      unsupported: "SYCL 2020 has no clusters of work-groups"
      hint: "Exchange the data through global memory, and split the kernel at each barrier of the cluster"
    opencl: &opencl_cluster_group
      unsupported: "OpenCL has no clusters of work-groups"
      hint: "Exchange the data through global memory, and split the kernel at each barrier of the cluster"
    rust: &rust_cluster_group
      unsupported: "Clusters of blocks are not migrated"
      hint: "Exchange the data through global memory, and synchronise the grid"
  cooperative_groups::multi_grid_group:
    hip: &hip_multi_grid_group
      unsupported: "Groups that span several devices are not migrated"
      hint: "HIP's multi_grid_group is alike but counts in 32 bits; or synchronise the devices from the host"
    sycl: &sycl_multi_grid_group
      unsupported: "SYCL has no groups that span several devices"
      hint: "Order the queues of the devices from the host, with sycl::event"
    opencl: &opencl_multi_grid_group
      unsupported: "OpenCL has no groups that span several devices"
      hint: "Order the queues of the devices from the host, with events"
    rust: &rust_multi_grid_group
      unsupported: "Groups that span several devices are not migrated"
      hint: "Order the work of the devices from the host"
members:
  cooperative_groups::thread_block::num_threads:
    hip: {call: "decuda::group_size($this)", include: decuda/group.h}
    sycl: num_threads
    opencl: {call: "decuda_block_threads()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().size()"}
  cooperative_groups::thread_block::group_index:
    hip: {call: "decuda::group_index($this)", include: decuda/group.h}
    sycl: group_index
    opencl: &opencl_thread_block_group_index
      call: "decuda_dim3_from_uint3(decuda_block_index())"
      include: decuda/group.clh
    rust: {call: "decuda::block_idx()"}
  cooperative_groups::thread_block::thread_index:
    is: [per-thread]
    hip: {call: "decuda::thread_index($this)", include: decuda/group.h}
    sycl: thread_index
    opencl: {call: "decuda_dim3_from_uint3(decuda_thread_index())", include: decuda/group.clh}
    rust: {call: "decuda::thread_idx()"}
  cooperative_groups::thread_block::group_dim:
    hip: {call: "decuda::group_dim($this)", include: decuda/group.h}
    sycl: group_dim
    opencl: {call: "decuda_block_size()", include: decuda/group.clh}
    rust: {call: "decuda::block_dim()"}
  cooperative_groups::thread_block::dim_threads:
    hip: {call: "decuda::dim_threads($this)", include: decuda/group.h}
    sycl: dim_threads
    opencl: {call: "decuda_block_size()", include: decuda/group.clh}
    rust: {call: "decuda::block_dim()"}
  cooperative_groups::thread_block::barrier_arrive:
    hip: {call: "decuda::barrier_arrive($this)", include: decuda/group.h}
    sycl: barrier_arrive
    opencl: {call: "(decuda_group_token){0}", include: decuda/group.clh}
    rust: arrive
  cooperative_groups::thread_block::barrier_wait:
    is: [group-wide]
    hip: {call: "decuda::barrier_wait($this, $0)", include: decuda/group.h}
    sycl: barrier_wait
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: {call: "$this.wait($0)"}
  cooperative_groups::grid_group::sync:
    is: [group-wide]
    hip+rust: sync
    sycl: sync
    opencl: {call: "decuda_sync_grid($status)", include: decuda/grid_barrier.clh}
  cooperative_groups::grid_group::barrier_arrive:
    hip: barrier_arrive
    rust: {call: "0_u32"}
    sycl: barrier_arrive
    opencl: {call: "0u"}
  cooperative_groups::grid_group::barrier_wait:
    is: [group-wide]
    hip: barrier_wait
    rust: {call: "$this.wait($0)"}
    sycl: barrier_wait
    opencl: {call: "decuda_sync_grid($status)", include: decuda/grid_barrier.clh}
  cooperative_groups::grid_group::cluster_index:
    hip: *hip_cluster_group
    sycl: *sycl_cluster_group
    opencl: *opencl_cluster_group
    rust: *rust_cluster_group
  cooperative_groups::grid_group::cluster_rank:
    hip: *hip_cluster_group
    sycl: *sycl_cluster_group
    opencl: *opencl_cluster_group
    rust: *rust_cluster_group
  cooperative_groups::grid_group::dim_clusters:
    hip: *hip_cluster_group
    sycl: *sycl_cluster_group
    opencl: *opencl_cluster_group
    rust: *rust_cluster_group
  cooperative_groups::grid_group::num_clusters:
    hip: *hip_cluster_group
    sycl: *sycl_cluster_group
    opencl: *opencl_cluster_group
    rust: *rust_cluster_group
  cooperative_groups::thread_block::size:
    hip+sycl: size
    opencl: {call: "decuda_block_threads()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().size()"}
  cooperative_groups::thread_block::sync:
    is: [group-wide]
    hip+sycl: sync
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: {call: "decuda::sync_threads()"}
  cooperative_groups::thread_block::thread_rank:
    is: [per-thread]
    hip+sycl: thread_rank
    opencl: {call: "decuda_thread_rank()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().rank()"}
  cooperative_groups::thread_group::num_threads:
    hip+sycl: num_threads
    opencl: {call: "$this.size"}
    rust: wide_size
  cooperative_groups::thread_group::size: {hip+sycl: size, opencl: {call: "$this.size"}, rust: wide_size}
  cooperative_groups::thread_group::sync:
    is: [group-wide]
    hip+sycl+rust: sync
    opencl: {call: "decuda_group_sync($this)", include: decuda/group.clh}
  cooperative_groups::thread_group::thread_rank:
    is: [per-thread]
    hip+sycl: thread_rank
    opencl: {call: "$this.rank"}
    rust: wide_rank
  cooperative_groups::grid_group::block_index:
    hip+sycl: block_index
    opencl: *opencl_thread_block_group_index
    rust: {call: "decuda::block_idx()"}
  cooperative_groups::grid_group::block_rank:
    hip+sycl: block_rank
    opencl: {call: "decuda_block_rank()", include: decuda/group.clh}
    rust: {call: "decuda::group::block_rank()"}
  cooperative_groups::grid_group::dim_blocks:
    hip+sycl: dim_blocks
    opencl: {call: "decuda_grid_size()", include: decuda/group.clh}
    rust: {call: "decuda::grid_dim()"}
  cooperative_groups::grid_group::dim_threads:
    hip+sycl: dim_threads
    opencl: {call: "decuda_grid_threads()", include: decuda/group.clh}
    rust: {call: "decuda::group::grid_dim_in_threads()"}
  cooperative_groups::grid_group::group_dim:
    hip+sycl: group_dim
    opencl: {call: "decuda_grid_size()", include: decuda/group.clh}
    rust: {call: "decuda::grid_dim()"}
  cooperative_groups::grid_group::is_valid:
    hip+sycl: is_valid
    rust:
      call: "true"
      note: "The grid is always reported as valid, but it can be synchronised only after a cooperative launch"
    opencl: {call: "(decuda_grid_blocks() == 1)", include: decuda/group.clh}
  cooperative_groups::grid_group::num_blocks:
    hip+sycl: num_blocks
    opencl: {call: "decuda_grid_blocks()", include: decuda/group.clh}
    rust: {call: "decuda::group::block_count()"}
  cooperative_groups::grid_group::num_threads:
    hip+sycl: num_threads
    opencl: {call: "decuda_this_grid().size", include: decuda/group.clh}
    rust: {call: "decuda::group::this_grid().wide_size()"}
  cooperative_groups::grid_group::size:
    hip+sycl: size
    opencl: {call: "decuda_this_grid().size", include: decuda/group.clh}
    rust: {call: "decuda::group::this_grid().wide_size()"}
  cooperative_groups::grid_group::thread_index:
    is: [per-thread]
    hip+sycl: thread_index
    opencl: {call: "decuda_index_in_grid()", include: decuda/group.clh}
    rust: {call: "decuda::group::thread_idx_in_grid()"}
  cooperative_groups::grid_group::thread_rank:
    is: [per-thread]
    hip+sycl: thread_rank
    opencl: {call: "decuda_this_grid().rank", include: decuda/group.clh}
    rust: {call: "decuda::group::this_grid().wide_rank()"}
  cooperative_groups::coalesced_group::all:
    is: [group-wide, vote, unanimous]
    hip+sycl: all
    opencl: &opencl_coalesced_group_all
      call: "decuda_group_fold_int($warp, decuda_reduce, decuda_operator_bit_and, $this, $0 != 0)"
      include: decuda/group_exchange.clh
    rust: {call: "$this.all($0) as i32"}
  cooperative_groups::coalesced_group::any:
    is: [group-wide, vote]
    hip+sycl: any
    opencl: &opencl_coalesced_group_any
      call: "decuda_group_fold_int($warp, decuda_reduce, decuda_operator_bit_or, $this, $0 != 0)"
      include: decuda/group_exchange.clh
    rust: {call: "$this.any($0) as i32"}
  cooperative_groups::coalesced_group::ballot:
    is: [group-wide, vote]
    hip+sycl+rust: ballot
    opencl: {call: "decuda_group_ballot($warp, $this, $0)", include: decuda/group.clh}
  cooperative_groups::coalesced_group::match_all:
    is: [group-wide]
    hip+sycl: match_all
    opencl: &opencl_coalesced_group_match_all
      call: "decuda_group_match_all_$space1($warp, $this, $0, $1)"
      include: decuda/group.clh
      cases:
        - {when: {params: float}, call: "decuda_group_match_all_$space1($warp, $this, as_uint($0), $1)", include: decuda/group.clh}
        - {when: {params: double}, call: "decuda_group_match_all_$space1($warp, $this, as_ulong($0), $1)", include: decuda/group.clh}
    rust: {call: "$this.match_all($0, &mut $1)"}
  cooperative_groups::coalesced_group::match_any:
    is: [group-wide]
    hip+sycl+rust: match_any
    opencl: &opencl_coalesced_group_match_any
      call: "decuda_group_match_any($warp, $this, $0)"
      include: decuda/group.clh
      cases:
        - {when: {params: float}, call: "decuda_group_match_any($warp, $this, as_uint($0))", include: decuda/group.clh}
        - {when: {params: double}, call: "decuda_group_match_any($warp, $this, as_ulong($0))", include: decuda/group.clh}
  cooperative_groups::coalesced_group::meta_group_rank:
    is: [per-thread]
    hip+sycl: meta_group_rank
    opencl: {call: "$this.meta_rank"}
    rust: part_index
  cooperative_groups::coalesced_group::meta_group_size:
    hip+sycl: meta_group_size
    opencl: {call: "$this.meta_size"}
    rust: part_count
  cooperative_groups::coalesced_group::num_threads:
    hip+sycl: num_threads
    opencl: {call: "(uint)$this.size"}
    rust: size
  cooperative_groups::coalesced_group::shfl:
    is: [group-wide, shuffle]
    hip+sycl: shfl
    opencl: &opencl_coalesced_group_shfl
      call: "($copy = $0, decuda_group_shuffle_bytes($warp, decuda_shuffle_at, $this, &$copy, sizeof $copy, $1), $copy)"
      include: decuda/group_exchange.clh
      cases:
        - {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_at, $this, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_at, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_at, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_at, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: shuffle
  cooperative_groups::coalesced_group::shfl_down:
    is: [group-wide, shuffle]
    hip+sycl: shfl_down
    opencl: &opencl_coalesced_group_shfl_down
      call: "($copy = $0, decuda_group_shuffle_bytes($warp, decuda_shuffle_down, $this, &$copy, sizeof $copy, $1), $copy)"
      include: decuda/group_exchange.clh
      cases:
        - {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_down, $this, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_down, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_down, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_down, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: shuffle_down
  cooperative_groups::coalesced_group::shfl_up:
    is: [group-wide, shuffle]
    hip+sycl: shfl_up
    opencl: &opencl_coalesced_group_shfl_up
      call: "($copy = $0, decuda_group_shuffle_bytes($warp, decuda_shuffle_up, $this, &$copy, sizeof $copy, $1), $copy)"
      include: decuda/group_exchange.clh
      cases:
        - {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_up, $this, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_up, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_up, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_up, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: {call: "$this.shuffle_up($0, $1 as u32)"}
  cooperative_groups::coalesced_group::size: {hip+sycl+rust: size, opencl: {call: "(uint)$this.size"}}
  cooperative_groups::coalesced_group::sync:
    is: [group-wide]
    hip+sycl+rust: sync
    opencl: {call: "decuda_group_sync($this)", include: decuda/group.clh}
  cooperative_groups::coalesced_group::thread_rank:
    is: [per-thread]
    hip+sycl: thread_rank
    opencl: {call: "(uint)$this.rank"}
    rust: rank
  cooperative_groups::thread_block_tile::all:
    is: [group-wide, vote, unanimous]
    hip+sycl: all
    opencl: *opencl_coalesced_group_all
    rust: {call: "$this.all($0) as i32"}
  cooperative_groups::thread_block_tile::any:
    is: [group-wide, vote]
    hip+sycl: any
    opencl: *opencl_coalesced_group_any
    rust: {call: "$this.any($0) as i32"}
  cooperative_groups::thread_block_tile::ballot:
    is: [group-wide, vote]
    hip+sycl+rust: ballot
    opencl: {call: "decuda_group_ballot($warp, $this, $0)", include: decuda/group.clh}
  cooperative_groups::thread_block_tile::match_all:
    is: [group-wide]
    hip+sycl: match_all
    opencl: *opencl_coalesced_group_match_all
    rust: {call: "$this.match_all($0, &mut $1)"}
  cooperative_groups::thread_block_tile::match_any:
    is: [group-wide]
    hip+sycl+rust: match_any
    opencl: *opencl_coalesced_group_match_any
  cooperative_groups::thread_block_tile::meta_group_rank:
    is: [per-thread]
    hip+sycl: meta_group_rank
    opencl: {call: "$this.meta_rank"}
    rust: part_index
  cooperative_groups::thread_block_tile::meta_group_size:
    hip+sycl: meta_group_size
    opencl: {call: "$this.meta_size"}
    rust: part_count
  cooperative_groups::thread_block_tile::num_threads:
    hip+sycl: num_threads
    opencl: {call: "(uint)$T0"}
    rust: {call: "$T0_u32"}
  cooperative_groups::thread_block_tile::shfl:
    is: [group-wide, shuffle]
    hip+sycl: shfl
    opencl: *opencl_coalesced_group_shfl
    rust: shuffle
  cooperative_groups::thread_block_tile::shfl_down:
    is: [group-wide, shuffle]
    hip+sycl: shfl_down
    opencl: *opencl_coalesced_group_shfl_down
    rust: shuffle_down
  cooperative_groups::thread_block_tile::shfl_up:
    is: [group-wide, shuffle]
    hip+sycl: shfl_up
    opencl: *opencl_coalesced_group_shfl_up
    rust: shuffle_up
  cooperative_groups::thread_block_tile::shfl_xor:
    is: [group-wide, shuffle]
    hip+sycl: shfl_xor
    opencl:
      call: "($copy = $0, decuda_group_shuffle_bytes($warp, decuda_shuffle_xor, $this, &$copy, sizeof $copy, $1), $copy)"
      include: decuda/group_exchange.clh
      cases:
        - {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_xor, $this, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_xor, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_xor, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_xor, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: shuffle_xor
  cooperative_groups::thread_block_tile::size: {hip+sycl: size, opencl: {call: "(uint)$T0"}, rust: {call: "$T0_u32"}}
  cooperative_groups::thread_block_tile::sync:
    is: [group-wide]
    hip+sycl: sync
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: {call: "decuda::group::sync_tile::<$T0>()"}
  cooperative_groups::thread_block_tile::thread_rank:
    is: [per-thread]
    hip+sycl: thread_rank
    opencl: {call: "(decuda_thread_rank() % $T0)", include: decuda/group.clh}
    rust: {call: "decuda::group::tile_rank::<$T0>()"}
  "cooperative_groups::plus::operator()":
    hip+sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_plus, $0, $1)", include: decuda/operators.clh}
    rust: of
  "cooperative_groups::less::operator()":
    hip+sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_less, $0, $1)", include: decuda/operators.clh}
    rust: of
  "cooperative_groups::greater::operator()":
    hip+sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_greater, $0, $1)", include: decuda/operators.clh}
    rust: of
  "cooperative_groups::bit_and::operator()":
    hip+sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_bit_and, $0, $1)", include: decuda/operators.clh}
    rust: of
  "cooperative_groups::bit_or::operator()":
    hip+sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_bit_or, $0, $1)", include: decuda/operators.clh}
    rust: of
  "cooperative_groups::bit_xor::operator()":
    hip+sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_bit_xor, $0, $1)", include: decuda/operators.clh}
    rust: of
functions:
  cooperative_groups::sync:
    is: [group-wide]
    hip: cooperative_groups::sync
    rust: {call: "$0.sync()"}
    sycl: {name: decuda::groups::sync, include: decuda/group.h}
    opencl:
      call: "decuda_group_sync($0)"
      include: decuda/group.clh
      cases:
        - {when: {params: grid_group}, call: "decuda_sync_grid($status)", include: decuda/grid_barrier.clh}
  cooperative_groups::this_thread_block:
    hip:
      name: cooperative_groups::this_thread_block
      cases:
        - {when: {args: 1}, name: decuda::this_thread_block, include: decuda/group_wide_tile.h}
    opencl: {call: "decuda_this_block()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block()"}
    sycl: {name: decuda::groups::this_thread_block, include: decuda/group.h}
  cooperative_groups::tiled_partition:
    hip:
      name: decuda::tiled_partition
      include: [decuda/group_coalesced.h, decuda/group_tile.h]
      cases:
        - {when: {args: 1}, name: decuda::tiled_partition, include: decuda/group_tile.h}
        - {when: {args: 2}, name: decuda::tiled_partition, include: decuda/group_coalesced.h}
    sycl:
      name: decuda::groups::tiled_partition
      include: decuda/group_coalesced.h
      cases:
        - {when: {args: 1}, name: decuda::groups::tiled_partition, include: decuda/group_tile.h}
    opencl:
      call: "decuda_tiled_partition($0, $T0)"
      include: decuda/group.clh
      cases:
        - {when: {params: ", unsigned int$"}, call: "decuda_tiled_partition($0, $1)", include: decuda/group.clh}
    rust: {call: "$0.partition($1)", cases: [{when: {args: 1}, call: "$0.tile::<$T0>()"}]}
  cooperative_groups::this_grid:
    hip: {name: decuda::this_grid, include: decuda/group.h}
    sycl: {name: decuda::groups::this_grid, include: decuda/group.h}
    opencl: {call: "decuda_this_grid()", include: decuda/group.clh}
    rust: decuda::group::this_grid
  cooperative_groups::thread_rank:
    is: [per-thread]
    hip: {name: decuda::thread_rank, include: decuda/group.h}
    sycl: {name: decuda::groups::thread_rank, include: decuda/group.h}
    opencl: {call: "($result)$0.rank"}
    rust:
      call: "$0.rank()"
      cases:
        - {when: {params: "^const [a-z_]*::(thread|grid)_group"}, call: "$0.wide_rank()"}
  cooperative_groups::group_size:
    hip: {name: decuda::group_size, include: decuda/group.h}
    sycl: {name: decuda::groups::group_size, include: decuda/group.h}
    opencl: {call: "($result)$0.size"}
    rust:
      call: "$0.size()"
      cases:
        - {when: {params: "^const [a-z_]*::(thread|grid)_group"}, call: "$0.wide_size()"}
  cooperative_groups::invoke_one: {portable: {name: decuda::group_invoke_one, source: groups/invoke.cuh}}
  cooperative_groups::invoke_one_broadcast: {portable: {name: decuda::group_invoke_one_broadcast, source: groups/invoke.cuh}}
  cooperative_groups::this_thread:
    hip: {name: decuda::this_thread, include: decuda/group_tile.h}
    sycl: {name: decuda::groups::this_thread, include: decuda/group_tile.h}
    opencl: {call: "decuda_tiled_partition(decuda_this_block(), 1)", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().tile::<1>()"}
  cooperative_groups::coalesced_threads:
    is: [group-wide, lists-lanes]
    hip: {name: decuda::coalesced_threads, include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::coalesced_threads, include: decuda/group_coalesced.h}
    opencl: {call: "decuda_coalesced_threads($warp, $active)", include: decuda/group.clh}
    rust: decuda::group::active_lanes
  cooperative_groups::binary_partition:
    is: [group-wide]
    hip: {name: decuda::binary_partition, include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::binary_partition, include: decuda/group_coalesced.h}
    opencl: {call: "decuda_binary_partition($warp, $0, $1)", include: decuda/group.clh}
    rust: {call: "$0.partition_in_two($1)"}
  cooperative_groups::labeled_partition:
    is: [group-wide]
    hip: {name: decuda::labeled_partition, include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::labeled_partition, include: decuda/group_coalesced.h}
    opencl: {call: "decuda_labeled_partition($warp, $0, (ulong)$1)", include: decuda/group.clh}
    rust: {call: "$0.partition_by($1)"}
  cooperative_groups::reduce:
    is: [group-wide, combines]
    portable: {name: decuda::group_reduce, source: groups/reduce.cuh}
    hip: {name: decuda::reduce, include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::reduce, include: decuda/group_reduce.h}
    opencl:
      cases:
        - {when: {params: "&, const [a-z ]+ &, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_reduce, decuda_operator_$type2, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, [a-z ]+ &+, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_reduce, decuda_operator_$type2, $0, *$1)", include: decuda/group_exchange.clh}
    rust:
      call: "$0.reduce($1, decuda::group::operator::<$type1>($fn2))"
      cases:
        - {when: {params: "cooperative_groups::(plus|less|greater|bit_[a-z]+)<[^,]*$"}, call: "$0.reduce($1, $2)"}
  cooperative_groups::inclusive_scan:
    is: [group-wide, combines]
    portable: {name: decuda::group_inclusive_scan, source: groups/reduce.cuh}
    hip: {name: decuda::inclusive_scan, include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::inclusive_scan, include: decuda/group_reduce.h}
    opencl:
      cases:
        - {when: {params: "&, const [a-z ]+ &, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_inclusive_scan, decuda_operator_$type2, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, [a-z ]+ &+, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_inclusive_scan, decuda_operator_$type2, $0, *$1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, (unsigned )?(int|long|long long|float|double)$"}, call: "decuda_group_fold_$result($warp, decuda_inclusive_scan, decuda_operator_plus, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, const (unsigned )?(int|long|long long|float|double) &$"}, call: "decuda_group_fold_$result($warp, decuda_inclusive_scan, decuda_operator_plus, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, (unsigned )?(int|long|long long|float|double) &+$"}, call: "decuda_group_fold_$result($warp, decuda_inclusive_scan, decuda_operator_plus, $0, *$1)", include: decuda/group_exchange.clh}
    rust:
      call: "$0.inclusive_scan($1, decuda::group::operator::<$type1>($fn2))"
      cases:
        - {when: {args: 2}, call: "$0.inclusive_scan($1, decuda::group::Plus)"}
        - {when: {params: "cooperative_groups::(plus|less|greater|bit_[a-z]+)<[^,]*$"}, call: "$0.inclusive_scan($1, $2)"}
  cooperative_groups::exclusive_scan:
    is: [group-wide, combines]
    portable: {name: decuda::group_exclusive_scan, source: groups/reduce.cuh}
    hip: {name: decuda::exclusive_scan, include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::exclusive_scan, include: decuda/group_reduce.h}
    opencl:
      cases:
        - {when: {params: "&, const [a-z ]+ &, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_exclusive_scan, decuda_operator_$type2, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, [a-z ]+ &+, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_exclusive_scan, decuda_operator_$type2, $0, *$1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, (unsigned )?(int|long|long long|float|double)$"}, call: "decuda_group_fold_$result($warp, decuda_exclusive_scan, decuda_operator_plus, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, const (unsigned )?(int|long|long long|float|double) &$"}, call: "decuda_group_fold_$result($warp, decuda_exclusive_scan, decuda_operator_plus, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, (unsigned )?(int|long|long long|float|double) &+$"}, call: "decuda_group_fold_$result($warp, decuda_exclusive_scan, decuda_operator_plus, $0, *$1)", include: decuda/group_exchange.clh}
    rust:
      call: "$0.exclusive_scan($1, decuda::group::operator::<$type1>($fn2))"
      cases:
        - {when: {args: 2}, call: "$0.exclusive_scan($1, decuda::group::Plus)"}
        - {when: {params: "cooperative_groups::(plus|less|greater|bit_[a-z]+)<[^,]*$"}, call: "$0.exclusive_scan($1, $2)"}
  cooperative_groups::memcpy_async: {portable: {name: decuda::group_memcpy_async, source: groups/copy.cuh}}
  cooperative_groups::wait: {portable: {name: decuda::group_wait, source: groups/copy.cuh}}
  cooperative_groups::wait_prior: {portable: {name: decuda::group_wait_prior, source: groups/copy.cuh}}
  cooperative_groups::reduce_update_async:
    is: [group-wide]
    hip: &hip_reduce_update_async
      unsupported: "It needs the atomics of libcu++"
      hint: "Reduce or scan the values, then let one thread of the group call an atomic function"
    sycl: &sycl_reduce_update_async
      unsupported: "It needs the atomics of libcu++"
      hint: "Reduce or scan the values, then let one work-item update a sycl::atomic_ref"
    opencl: &opencl_reduce_update_async
      unsupported: "It needs the atomics of libcu++"
      hint: "Reduce or scan the values, then let one work-item call an atomic function"
    rust: &rust_reduce_update_async
      unsupported: "libcu++'s atomics are not migrated"
      hint: "Reduce or scan, and call atomicAdd in one thread"
  cooperative_groups::inclusive_scan_update:
    hip: *hip_reduce_update_async
    sycl: *sycl_reduce_update_async
    opencl: *opencl_reduce_update_async
    rust: *rust_reduce_update_async
  cooperative_groups::exclusive_scan_update:
    hip: *hip_reduce_update_async
    sycl: *sycl_reduce_update_async
    opencl: *opencl_reduce_update_async
    rust: *rust_reduce_update_async
  cooperative_groups::reduce_store_async: {portable: {name: decuda::group_reduce_store_async, source: groups/reduce.cuh}}
  cooperative_groups::this_cluster:
    hip: *hip_cluster_group
    sycl: *sycl_cluster_group
    opencl: *opencl_cluster_group
    rust: *rust_cluster_group
  cooperative_groups::this_multi_grid:
    hip: *hip_multi_grid_group
    sycl: *sycl_multi_grid_group
    opencl: *opencl_multi_grid_group
    rust: *rust_multi_grid_group
