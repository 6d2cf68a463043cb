# Cooperative groups. The thread block is HIP's own. The other groups are support
# code, because HIP's are as wide as a wavefront, count in 32 bits, or lack members.
# For SYCL, all are support code over the work-group and the sub-group.
schema: 1
family: cooperative-groups

headers:
  cooperative_groups.h: &header
    hip: hip/hip_cooperative_groups.h
    sycl: {name: "", include: decuda/group.h}
    opencl: {name: "", include: decuda/group.h}
    rust: ""
  cooperative_groups/memcpy_async.h: *header
  cooperative_groups/reduce.h: *header
  cooperative_groups/scan.h: *header

namespaces:
  cooperative_groups:
    hip: cooperative_groups
    sycl: {name: decuda::groups, include: decuda/group.h}
    opencl: {name: "decuda::groups", include: decuda/group.h}
    rust: ""

types:
  cooperative_groups::thread_block:
    hip: cooperative_groups::thread_block
    sycl: {name: decuda::groups::thread_block, include: decuda/group.h}
    opencl: {name: "decuda::groups::thread_block", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: "decuda::group::Group"
  cooperative_groups::thread_block::arrival_token:
    hip: {name: "decuda::arrival_token", include: decuda/group.h}
    sycl: {name: decuda::groups::thread_block::arrival_token, include: decuda/group.h}
    opencl: {name: arrival_token, cases: [{when: {side: device}, name: decuda_group_token, include: decuda/group.clh}]}
    rust: "decuda::group::Arrival"
  cooperative_groups::thread_group:
    hip: {name: "decuda::thread_group", include: decuda/group.h}
    sycl: {name: decuda::groups::thread_group, include: decuda/group.h}
    opencl: {name: "decuda::groups::thread_group", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: "decuda::group::Group"
  cooperative_groups::grid_group:
    hip: {name: "decuda::grid_group", include: decuda/group.h}
    sycl: {name: decuda::groups::grid_group, include: decuda/group.h}
    opencl: {name: "decuda::groups::grid_group", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: "decuda::group::Group"
  cooperative_groups::grid_group::arrival_token:
    hip: {name: "decuda::arrival_token", include: decuda/group.h}
    sycl: &sycl_grid_barrier
      unsupported: "SYCL 2020 cannot synchronise the work-groups of a kernel"
      hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"
    opencl: &opencl_arrival_token {unsupported: "OpenCL cannot synchronise the work-groups of a kernel", hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"}
    rust: "u32"
  cooperative_groups::coalesced_group:
    hip: {name: "decuda::coalesced_group", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::coalesced_group, include: decuda/group_coalesced.h}
    opencl: {name: "decuda::groups::coalesced_group", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: "decuda::group::Group"
  cooperative_groups::thread_block_tile:
    hip: {name: "decuda::thread_block_tile", include: decuda/group_tile.h}
    sycl: {name: decuda::groups::thread_block_tile, include: decuda/group_tile.h}
    opencl: {name: "decuda::groups::thread_block_tile", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_group, include: decuda/group.clh}]}
    rust: "decuda::group::Group"
  cooperative_groups::block_tile_memory:
    hip: {name: "decuda::block_tile_memory", include: decuda/group_wide_tile.h}
    sycl:
      unsupported: "A tile of more than 32 threads is not a SYCL group"
      hint: "Use the work-group, or tiles of 32 that exchange their results through local memory"
    opencl: {unsupported: "Tiles of more than 32 threads need no memory in OpenCL", hint: "Remove it, and call this_thread_block() without an argument"}
    rust: {unsupported: "Tiles of more than 32 threads are not migrated", hint: "Remove it, and call this_thread_block() without an argument"}
  cooperative_groups::plus:
    hip: {name: "decuda::plus", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::plus, include: decuda/group_reduce.h}
    opencl: {name: "decuda::groups::plus", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_plus, include: decuda/operators.clh}]}
    rust: "decuda::group::Plus"
  cooperative_groups::less:
    hip: {name: "decuda::less", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::less, include: decuda/group_reduce.h}
    opencl: {name: "decuda::groups::less", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_less, include: decuda/operators.clh}]}
    rust: "decuda::group::Least"
  cooperative_groups::greater:
    hip: {name: "decuda::greater", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::greater, include: decuda/group_reduce.h}
    opencl: {name: "decuda::groups::greater", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_greater, include: decuda/operators.clh}]}
    rust: "decuda::group::Greatest"
  cooperative_groups::bit_and:
    hip: {name: "decuda::bit_and", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_and, include: decuda/group_reduce.h}
    opencl: {name: "decuda::groups::bit_and", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_bit_and, include: decuda/operators.clh}]}
    rust: "decuda::group::BitAnd"
  cooperative_groups::bit_or:
    hip: {name: "decuda::bit_or", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_or, include: decuda/group_reduce.h}
    opencl: {name: "decuda::groups::bit_or", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_bit_or, include: decuda/operators.clh}]}
    rust: "decuda::group::BitOr"
  cooperative_groups::bit_xor:
    hip: {name: "decuda::bit_xor", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_xor, include: decuda/group_reduce.h}
    opencl: {name: "decuda::groups::bit_xor", include: decuda/group.h, cases: [{when: {side: device}, name: decuda_bit_xor, include: decuda/operators.clh}]}
    rust: "decuda::group::BitXor"
  cooperative_groups::cluster_group: &cluster
    hip:
      unsupported: AMD GPUs have no thread block clusters
      hint: Exchange the data through global memory, with a grid barrier or a second kernel
    sycl:
      unsupported: "SYCL 2020 has no clusters of work-groups"
      hint: "Exchange the data through global memory, and split the kernel at each barrier of the cluster"
    opencl: {unsupported: "OpenCL has no clusters of work-groups", hint: "Exchange the data through global memory, and split the kernel at each barrier of the cluster"}
    rust: {unsupported: "Clusters of blocks are not migrated", hint: "Exchange the data through global memory, and synchronise the grid"}
  cooperative_groups::multi_grid_group: &multi_grid
    hip:
      unsupported: Groups that span several devices are not migrated
      hint: HIP's multi_grid_group is alike but counts in 32 bits; or synchronise the devices from the host
    sycl:
      unsupported: "SYCL has no groups that span several devices"
      hint: "Order the queues of the devices from the host, with sycl::event"
    opencl: {unsupported: "OpenCL has no groups that span several devices", hint: "Order the queues of the devices from the host, with events"}
    rust: {unsupported: "Groups that span several devices are not migrated", hint: "Order the work of the devices from the host"}

members:
  cooperative_groups::thread_block::num_threads:
    hip: {call: "decuda::group_size($this)", include: decuda/group.h}
    sycl: num_threads
    opencl: {call: "decuda_block_threads()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().size()"}
  cooperative_groups::thread_block::group_index:
    hip: {call: "decuda::group_index($this)", include: decuda/group.h}
    sycl: group_index
    opencl: {call: "decuda_dim3_from_uint3(decuda_block_index())", include: decuda/group.clh}
    rust: {call: "decuda::block_idx()"}
  cooperative_groups::thread_block::thread_index:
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
    rust: "arrive"
  cooperative_groups::thread_block::barrier_wait:
    hip: {call: "decuda::barrier_wait($this, $0)", include: decuda/group.h}
    sycl: barrier_wait
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: {call: "$this.wait($0)"}
  cooperative_groups::grid_group::sync: {hip: sync, sycl: *sycl_grid_barrier, opencl: *opencl_arrival_token, rust: "sync"}
  cooperative_groups::grid_group::barrier_arrive:
    hip: barrier_arrive
    sycl: *sycl_grid_barrier
    opencl: *opencl_arrival_token
    rust: {call: "0_u32"}
  cooperative_groups::grid_group::barrier_wait:
    hip: barrier_wait
    sycl: *sycl_grid_barrier
    opencl: *opencl_arrival_token
    rust: {call: "$this.wait($0)"}
  cooperative_groups::grid_group::cluster_index: *cluster
  cooperative_groups::grid_group::cluster_rank: *cluster
  cooperative_groups::grid_group::dim_clusters: *cluster
  cooperative_groups::grid_group::num_clusters: *cluster
  cooperative_groups::thread_block::size:
    hip: size
    sycl: size
    opencl: {call: "decuda_block_threads()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().size()"}
  cooperative_groups::thread_block::sync:
    hip: sync
    sycl: sync
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: {call: "decuda::sync_threads()"}
  cooperative_groups::thread_block::thread_rank:
    hip: thread_rank
    sycl: thread_rank
    opencl: {call: "decuda_thread_rank()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().rank()"}
  cooperative_groups::thread_group::num_threads:
    hip: num_threads
    sycl: num_threads
    opencl: {call: "$this.size"}
    rust: "wide_size"
  cooperative_groups::thread_group::size:
    hip: size
    sycl: size
    opencl: {call: "$this.size"}
    rust: "wide_size"
  cooperative_groups::thread_group::sync:
    hip: sync
    sycl: sync
    opencl: {call: "decuda_group_sync($this)", include: decuda/group.clh}
    rust: "sync"
  cooperative_groups::thread_group::thread_rank:
    hip: thread_rank
    sycl: thread_rank
    opencl: {call: "$this.rank"}
    rust: "wide_rank"
  cooperative_groups::grid_group::block_index:
    hip: block_index
    sycl: block_index
    opencl: {call: "decuda_dim3_from_uint3(decuda_block_index())", include: decuda/group.clh}
    rust: {call: "decuda::block_idx()"}
  cooperative_groups::grid_group::block_rank:
    hip: block_rank
    sycl: block_rank
    opencl: {call: "decuda_block_rank()", include: decuda/group.clh}
    rust: {call: "decuda::group::block_rank()"}
  cooperative_groups::grid_group::dim_blocks:
    hip: dim_blocks
    sycl: dim_blocks
    opencl: {call: "decuda_grid_size()", include: decuda/group.clh}
    rust: {call: "decuda::grid_dim()"}
  cooperative_groups::grid_group::dim_threads:
    hip: dim_threads
    sycl: dim_threads
    opencl: {call: "decuda_grid_threads()", include: decuda/group.clh}
    rust: {call: "decuda::group::grid_dim_in_threads()"}
  cooperative_groups::grid_group::group_dim:
    hip: group_dim
    sycl: group_dim
    opencl: {call: "decuda_grid_size()", include: decuda/group.clh}
    rust: {call: "decuda::grid_dim()"}
  cooperative_groups::grid_group::is_valid:
    hip: is_valid
    sycl: is_valid
    opencl: {call: "(bool)true"}
    rust: {call: "true", note: "The grid is always reported as valid, but it can be synchronised only after a cooperative launch"}
  cooperative_groups::grid_group::num_blocks:
    hip: num_blocks
    sycl: num_blocks
    opencl: {call: "decuda_grid_blocks()", include: decuda/group.clh}
    rust: {call: "decuda::group::block_count()"}
  cooperative_groups::grid_group::num_threads:
    hip: num_threads
    sycl: num_threads
    opencl: {call: "decuda_this_grid().size", include: decuda/group.clh}
    rust: {call: "decuda::group::this_grid().wide_size()"}
  cooperative_groups::grid_group::size:
    hip: size
    sycl: size
    opencl: {call: "decuda_this_grid().size", include: decuda/group.clh}
    rust: {call: "decuda::group::this_grid().wide_size()"}
  cooperative_groups::grid_group::thread_index:
    hip: thread_index
    sycl: thread_index
    opencl: {call: "decuda_index_in_grid()", include: decuda/group.clh}
    rust: {call: "decuda::group::thread_idx_in_grid()"}
  cooperative_groups::grid_group::thread_rank:
    hip: thread_rank
    sycl: thread_rank
    opencl: {call: "decuda_this_grid().rank", include: decuda/group.clh}
    rust: {call: "decuda::group::this_grid().wide_rank()"}
  cooperative_groups::coalesced_group::all:
    hip: all
    sycl: all
    opencl: &opencl_all {call: "decuda_group_fold_int($warp, decuda_reduce, decuda_operator_bit_and, $this, $0 != 0)", include: decuda/group_exchange.clh}
    rust: {call: "$this.all($0) as i32"}
  cooperative_groups::coalesced_group::any:
    hip: any
    sycl: any
    opencl: &opencl_any {call: "decuda_group_fold_int($warp, decuda_reduce, decuda_operator_bit_or, $this, $0 != 0)", include: decuda/group_exchange.clh}
    rust: {call: "$this.any($0) as i32"}
  cooperative_groups::coalesced_group::ballot:
    hip: ballot
    sycl: ballot
    opencl: {call: "decuda_group_ballot($warp, $this, $0)", include: decuda/group.clh}
    rust: "ballot"
  cooperative_groups::coalesced_group::match_all:
    hip: match_all
    sycl: match_all
    opencl: &opencl_match_all
      call: "decuda_group_match_all_$space1($warp, $this, $0, $1)"
      include: decuda/group.clh
      cases:
        - &opencl_match_all_case {when: {params: float}, call: "decuda_group_match_all_$space1($warp, $this, as_uint($0), $1)", include: decuda/group.clh}
        - &opencl_match_all_case_ {when: {params: double}, call: "decuda_group_match_all_$space1($warp, $this, as_ulong($0), $1)", include: decuda/group.clh}
    rust: {call: "$this.match_all($0, &mut $1)"}
  cooperative_groups::coalesced_group::match_any:
    hip: match_any
    sycl: match_any
    opencl: &opencl_match_any
      call: "decuda_group_match_any($warp, $this, $0)"
      include: decuda/group.clh
      cases:
        - &opencl_match_any_case {when: {params: float}, call: "decuda_group_match_any($warp, $this, as_uint($0))", include: decuda/group.clh}
        - &opencl_match_any_case_ {when: {params: double}, call: "decuda_group_match_any($warp, $this, as_ulong($0))", include: decuda/group.clh}
    rust: "match_any"
  cooperative_groups::coalesced_group::meta_group_rank:
    hip: meta_group_rank
    sycl: meta_group_rank
    opencl: {call: "$this.meta_rank"}
    rust: "part_index"
  cooperative_groups::coalesced_group::meta_group_size:
    hip: meta_group_size
    sycl: meta_group_size
    opencl: {call: "$this.meta_size"}
    rust: "part_count"
  cooperative_groups::coalesced_group::num_threads:
    hip: num_threads
    sycl: num_threads
    opencl: {call: "(uint)$this.size"}
    rust: "size"
  cooperative_groups::coalesced_group::shfl:
    hip: shfl
    sycl: shfl
    opencl: &opencl_shfl
      unsupported: "Only numbers and pairs of them are shuffled"
      hint: "Shuffle each field on its own"
      cases:
        - &opencl_shfl_case {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_at, $this, $0, $1)", include: decuda/group_exchange.clh}
        - &opencl_shfl_case_ {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_at, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - &opencl_shfl_case__ {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_at, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - &opencl_shfl_case___ {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_at, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: "shuffle"
  cooperative_groups::coalesced_group::shfl_down:
    hip: shfl_down
    sycl: shfl_down
    opencl: &opencl_shfl_down
      unsupported: "Only numbers and pairs of them are shuffled"
      hint: "Shuffle each field on its own"
      cases:
        - &opencl_shfl_down_case {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_down, $this, $0, $1)", include: decuda/group_exchange.clh}
        - &opencl_shfl_down_case_ {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_down, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - &opencl_shfl_down_case__ {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_down, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - &opencl_shfl_down_case___ {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_down, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: "shuffle_down"
  cooperative_groups::coalesced_group::shfl_up:
    hip: shfl_up
    sycl: shfl_up
    opencl: &opencl_shfl_up
      unsupported: "Only numbers and pairs of them are shuffled"
      hint: "Shuffle each field on its own"
      cases:
        - &opencl_shfl_up_case {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_up, $this, $0, $1)", include: decuda/group_exchange.clh}
        - &opencl_shfl_up_case_ {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_up, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - &opencl_shfl_up_case__ {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_up, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - &opencl_shfl_up_case___ {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_up, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: {call: "$this.shuffle_up($0, $1 as u32)"}
  cooperative_groups::coalesced_group::size:
    hip: size
    sycl: size
    opencl: {call: "(uint)$this.size"}
    rust: "size"
  cooperative_groups::coalesced_group::sync:
    hip: sync
    sycl: sync
    opencl: {call: "decuda_group_sync($this)", include: decuda/group.clh}
    rust: "sync"
  cooperative_groups::coalesced_group::thread_rank:
    hip: thread_rank
    sycl: thread_rank
    opencl: {call: "(uint)$this.rank"}
    rust: "rank"
  cooperative_groups::thread_block_tile::all:
    hip: all
    sycl: all
    opencl: *opencl_all
    rust: {call: "$this.all($0) as i32"}
  cooperative_groups::thread_block_tile::any:
    hip: any
    sycl: any
    opencl: *opencl_any
    rust: {call: "$this.any($0) as i32"}
  cooperative_groups::thread_block_tile::ballot:
    hip: ballot
    sycl: ballot
    opencl: {call: "decuda_group_ballot($warp, $this, $0)", include: decuda/group.clh}
    rust: "ballot"
  cooperative_groups::thread_block_tile::match_all:
    hip: match_all
    sycl: match_all
    opencl: *opencl_match_all
    rust: {call: "$this.match_all($0, &mut $1)"}
  cooperative_groups::thread_block_tile::match_any:
    hip: match_any
    sycl: match_any
    opencl: *opencl_match_any
    rust: "match_any"
  cooperative_groups::thread_block_tile::meta_group_rank:
    hip: meta_group_rank
    sycl: meta_group_rank
    opencl: {call: "$this.meta_rank"}
    rust: "part_index"
  cooperative_groups::thread_block_tile::meta_group_size:
    hip: meta_group_size
    sycl: meta_group_size
    opencl: {call: "$this.meta_size"}
    rust: "part_count"
  cooperative_groups::thread_block_tile::num_threads:
    hip: num_threads
    sycl: num_threads
    opencl: {call: "(uint)$T0"}
    rust: {call: "$T0_u32"}
  cooperative_groups::thread_block_tile::shfl:
    hip: shfl
    sycl: shfl
    opencl: *opencl_shfl
    rust: "shuffle"
  cooperative_groups::thread_block_tile::shfl_down:
    hip: shfl_down
    sycl: shfl_down
    opencl: *opencl_shfl_down
    rust: "shuffle_down"
  cooperative_groups::thread_block_tile::shfl_up:
    hip: shfl_up
    sycl: shfl_up
    opencl: *opencl_shfl_up
    rust: "shuffle_up"
  cooperative_groups::thread_block_tile::shfl_xor:
    hip: shfl_xor
    sycl: shfl_xor
    opencl:
      unsupported: "Only numbers and pairs of them are shuffled"
      hint: "Shuffle each field on its own"
      cases:
        - {when: {params: "^(bool|((un)?signed )?(char|short|int|long|long long)),"}, call: "($result)decuda_group_shuffle($warp, decuda_shuffle_xor, $this, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "^float,"}, call: "as_float((uint)decuda_group_shuffle($warp, decuda_shuffle_xor, $this, as_uint($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(double|float2|u?int2),"}, call: "as_$result(decuda_group_shuffle($warp, decuda_shuffle_xor, $this, as_ulong($0), $1))", include: decuda/group_exchange.clh}
        - {when: {params: "^(__half|__nv_bfloat16)2?,"}, call: "decuda_$result_from_bits((uint)decuda_group_shuffle($warp, decuda_shuffle_xor, $this, decuda_bits_of_$type0($0), $1))", include: [decuda/group_exchange.clh, decuda/half.clh]}
    rust: "shuffle_xor"
  cooperative_groups::thread_block_tile::size:
    hip: size
    sycl: size
    opencl: {call: "(uint)$T0"}
    rust: {call: "$T0_u32"}
  cooperative_groups::thread_block_tile::sync:
    hip: sync
    sycl: sync
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: {call: "decuda::group::sync_tile::<$T0>()"}
  cooperative_groups::thread_block_tile::thread_rank:
    hip: thread_rank
    sycl: thread_rank
    opencl: {call: "(decuda_thread_rank() % $T0)", include: decuda/group.clh}
    rust: {call: "decuda::group::tile_rank::<$T0>()"}
  "cooperative_groups::plus::operator()":
    hip: "operator()"
    sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_plus, $0, $1)", include: decuda/operators.clh}
    rust: "of"
  "cooperative_groups::less::operator()":
    hip: "operator()"
    sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_less, $0, $1)", include: decuda/operators.clh}
    rust: "of"
  "cooperative_groups::greater::operator()":
    hip: "operator()"
    sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_greater, $0, $1)", include: decuda/operators.clh}
    rust: "of"
  "cooperative_groups::bit_and::operator()":
    hip: "operator()"
    sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_bit_and, $0, $1)", include: decuda/operators.clh}
    rust: "of"
  "cooperative_groups::bit_or::operator()":
    hip: "operator()"
    sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_bit_or, $0, $1)", include: decuda/operators.clh}
    rust: "of"
  "cooperative_groups::bit_xor::operator()":
    hip: "operator()"
    sycl: "operator()"
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are combined"
      hint: "Write the operation out"
      cases:
        - {when: {params: "^(const )?(unsigned )?(int|long|long long|float|double)[ ,]"}, call: "decuda_combine_$result(decuda_operator_bit_xor, $0, $1)", include: decuda/operators.clh}
    rust: "of"

functions:
  cooperative_groups::sync:
    hip: "cooperative_groups::sync"
    sycl:
      name: decuda::groups::sync
      include: decuda/group.h
      cases:
        - when: {params: grid_group}
          unsupported: "SYCL 2020 cannot synchronise the work-groups of a kernel"
          hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"
    opencl:
      call: "decuda_group_sync($0)"
      include: decuda/group.clh
      cases:
        - {when: {params: grid_group}, unsupported: "OpenCL cannot synchronise the work-groups of a kernel", hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"}
    rust: {call: "$0.sync()"}
  cooperative_groups::this_thread_block:
    hip:
      name: cooperative_groups::this_thread_block
      cases:
        - when: {args: 1}
          name: decuda::this_thread_block
          include: decuda/group_wide_tile.h
    sycl:
      name: decuda::groups::this_thread_block
      include: decuda/group.h
      cases:
        - when: {args: 1}
          unsupported: "A tile of more than 32 threads is not a SYCL group"
          hint: "Use the work-group, or tiles of 32 that exchange their results through local memory"
    opencl: {call: "decuda_this_block()", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block()"}
  cooperative_groups::tiled_partition:
    hip:
      name: decuda::tiled_partition
      include: [decuda/group_coalesced.h, decuda/group_tile.h]
      cases:
        - when: {args: 1}
          name: decuda::tiled_partition
          include: decuda/group_tile.h
        - when: {args: 2}
          name: decuda::tiled_partition
          include: decuda/group_coalesced.h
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
    rust:
      call: "$0.partition($1)"
      cases:
        - {when: {args: 1}, call: "$0.tile::<$T0>()"}
  cooperative_groups::this_grid:
    hip: {name: "decuda::this_grid", include: decuda/group.h}
    sycl: {name: decuda::groups::this_grid, include: decuda/group.h}
    opencl: {call: "decuda_this_grid()", include: decuda/group.clh}
    rust: "decuda::group::this_grid"
  cooperative_groups::thread_rank:
    hip: {name: "decuda::thread_rank", include: decuda/group.h}
    sycl: {name: decuda::groups::thread_rank, include: decuda/group.h}
    opencl: {call: "($result)$0.rank"}
    rust:
      call: "$0.rank()"
      cases:
        - {when: {params: "^const [a-z_]*::(thread|grid)_group"}, call: "$0.wide_rank()"}
  cooperative_groups::group_size:
    hip: {name: "decuda::group_size", include: decuda/group.h}
    sycl: {name: decuda::groups::group_size, include: decuda/group.h}
    opencl: {call: "($result)$0.size"}
    rust:
      call: "$0.size()"
      cases:
        - {when: {params: "^const [a-z_]*::(thread|grid)_group"}, call: "$0.wide_size()"}
  cooperative_groups::invoke_one:
    hip: {name: "decuda::invoke_one", include: decuda/group.h}
    sycl: {name: decuda::groups::invoke_one, include: decuda/group.h}
    opencl: &opencl_invoke_one {unsupported: "OpenCL C cannot pass a function", hint: "Call it under `if (group.thread_rank() == 0)`, and shuffle its result"}
    rust:
      unsupported: "At most two arguments are passed on to the function"
      hint: "Capture the others in a lambda"
      cases:
        - {when: {args: 2}, call: "$0.once($fn1)"}
        - {when: {args: 3}, call: "$0.once(|| decuda::group::apply($ptr2, $fn1))"}
        - {when: {args: 4}, call: "$0.once(|| decuda::group::apply_two($ptr2, $ptr3, $fn1))"}
  cooperative_groups::invoke_one_broadcast:
    hip: {name: "decuda::invoke_one_broadcast", include: decuda/group.h}
    sycl: {name: decuda::groups::invoke_one_broadcast, include: decuda/group_tile.h}
    opencl: *opencl_invoke_one
    rust:
      unsupported: "At most two arguments are passed on to the function"
      hint: "Capture the others in a lambda"
      cases:
        - {when: {args: 2}, call: "$0.once_for_all($fn1)"}
        - {when: {args: 3}, call: "$0.once_for_all(|| decuda::group::apply($ptr2, $fn1))"}
        - {when: {args: 4}, call: "$0.once_for_all(|| decuda::group::apply_two($ptr2, $ptr3, $fn1))"}
  cooperative_groups::this_thread:
    hip: {name: "decuda::this_thread", include: decuda/group_tile.h}
    sycl: {name: decuda::groups::this_thread, include: decuda/group_tile.h}
    opencl: {call: "decuda_tiled_partition(decuda_this_block(), 1)", include: decuda/group.clh}
    rust: {call: "decuda::group::this_block().tile::<1>()"}
  cooperative_groups::coalesced_threads:
    hip: {name: "decuda::coalesced_threads", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::coalesced_threads, include: decuda/group_coalesced.h}
    opencl: {call: "decuda_coalesced_threads($warp, $active)", include: decuda/group.clh}
    rust: "decuda::group::active_lanes"
  cooperative_groups::binary_partition:
    hip: {name: "decuda::binary_partition", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::binary_partition, include: decuda/group_coalesced.h}
    opencl: {call: "decuda_binary_partition($warp, $0, $1)", include: decuda/group.clh}
    rust: {call: "$0.partition_in_two($1)"}
  cooperative_groups::labeled_partition:
    hip: {name: "decuda::labeled_partition", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::labeled_partition, include: decuda/group_coalesced.h}
    opencl: {call: "decuda_labeled_partition($warp, $0, (ulong)$1)", include: decuda/group.clh}
    rust: {call: "$0.partition_by($1)"}
  cooperative_groups::reduce:
    hip: {name: "decuda::reduce", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::reduce, include: decuda/group_reduce.h}
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are reduced or scanned"
      hint: "Convert the value to one, or combine its fields one by one"
      cases:
        - {when: {params: "&, const [a-z ]+ &, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_reduce, decuda_operator_$type2, $0, $1)", include: decuda/group_exchange.clh}
        - {when: {params: "&, [a-z ]+ &+, .*<(unsigned )?(int|long|long long|float|double)> &+$"}, call: "decuda_group_fold_$result($warp, decuda_reduce, decuda_operator_$type2, $0, *$1)", include: decuda/group_exchange.clh}
    rust:
      call: "$0.reduce($1, decuda::group::operator::<$type1>($fn2))"
      cases:
        - {when: {params: "cooperative_groups::(plus|less|greater|bit_[a-z]+)<[^,]*$"}, call: "$0.reduce($1, $2)"}
  cooperative_groups::inclusive_scan:
    hip: {name: "decuda::inclusive_scan", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::inclusive_scan, include: decuda/group_reduce.h}
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are reduced or scanned"
      hint: "Convert the value to one, or combine its fields one by one"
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
    hip: {name: "decuda::exclusive_scan", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::exclusive_scan, include: decuda/group_reduce.h}
    opencl:
      unsupported: "Only numbers of 32 or 64 bits are reduced or scanned"
      hint: "Convert the value to one, or combine its fields one by one"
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
  cooperative_groups::memcpy_async:
    hip: {name: "decuda::memcpy_async", include: decuda/group_copy.h}
    sycl: {name: decuda::groups::memcpy_async, include: decuda/group_copy.h}
    opencl:
      unsupported: "Only the form that counts bytes is migrated"
      hint: "Pass the number of bytes, or use async_work_group_copy"
      cases:
        - {when: {params: '\*, [^,]*\*, const [a-z ]+ &$'}, call: "decuda_group_copy_$space1_$space2($0, $1, $2, $3)", include: decuda/group.clh}
    rust:
      call: "$0.copy_bytes($1, $2, $3 as usize)"
      cases:
        - {when: {args: 5}, call: "$0.copy($1, $2 as usize, $3, $4 as usize)"}
  cooperative_groups::wait:
    hip: {name: "decuda::wait", include: decuda/group_copy.h}
    sycl: {name: decuda::groups::wait, include: decuda/group_copy.h}
    opencl: {call: "decuda_group_sync($0)", include: decuda/group.clh}
    rust: {call: "$0.sync()"}
  cooperative_groups::wait_prior:
    hip: {name: "decuda::wait_prior", include: decuda/group_copy.h}
    sycl: {name: decuda::groups::wait_prior, include: decuda/group_copy.h}
    opencl: {call: "decuda_group_sync($0)", include: decuda/group.clh}
    rust: {call: "$0.sync()"}
  cooperative_groups::reduce_update_async: &atomic
    hip:
      unsupported: It needs the atomics of libcu++
      hint: Reduce or scan the values, then let one thread of the group call an atomic function
    sycl:
      unsupported: "It needs the atomics of libcu++"
      hint: "Reduce or scan the values, then let one work-item update a sycl::atomic_ref"
    opencl: {unsupported: "It needs the atomics of libcu++", hint: "Reduce or scan the values, then let one work-item call an atomic function"}
    rust: {unsupported: "libcu++'s atomics are not migrated", hint: "Reduce or scan, and call atomicAdd in one thread"}
  cooperative_groups::inclusive_scan_update: *atomic
  cooperative_groups::exclusive_scan_update: *atomic
  cooperative_groups::reduce_store_async:
    hip: {name: "decuda::reduce_store_async", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::reduce_store_async, include: decuda/group_reduce.h}
    opencl: {unsupported: "OpenCL C has no asynchronous reduction", hint: "Call reduce, and let one thread store the result"}
    rust:
      call: "$0.reduce_into($1, $2, decuda::group::operator::<$type2>($fn3))"
      cases:
        - {when: {params: "cooperative_groups::(plus|less|greater|bit_[a-z]+)<[^,]*$"}, call: "$0.reduce_into($1, $2, $3)"}
  cooperative_groups::this_cluster: *cluster
  cooperative_groups::this_multi_grid: *multi_grid
