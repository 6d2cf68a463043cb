# Cooperative groups. The thread block is HIP's own. The other groups are support
# code, because HIP's are as wide as a wavefront, count in 32 bits, or lack members.
# For SYCL, all are support code over the work-group and the sub-group.
schema: 1
family: cooperative-groups

headers:
  cooperative_groups.h: &header
    hip: hip/hip_cooperative_groups.h
    sycl: {name: "", include: decuda/group.h}
  cooperative_groups/memcpy_async.h: *header
  cooperative_groups/reduce.h: *header
  cooperative_groups/scan.h: *header

namespaces:
  cooperative_groups:
    hip: cooperative_groups
    sycl: {name: decuda::groups, include: decuda/group.h}

types:
  cooperative_groups::thread_block:
    hip: cooperative_groups::thread_block
    sycl: {name: decuda::groups::thread_block, include: decuda/group.h}
    members: [size, sync, thread_rank]
  cooperative_groups::thread_block::arrival_token:
    hip: {name: "decuda::arrival_token", include: decuda/group.h}
    sycl: {name: decuda::groups::thread_block::arrival_token, include: decuda/group.h}
  cooperative_groups::thread_group:
    hip: {name: "decuda::thread_group", include: decuda/group.h}
    sycl: {name: decuda::groups::thread_group, include: decuda/group.h}
    members: [num_threads, size, sync, thread_rank]
  cooperative_groups::grid_group:
    hip: {name: "decuda::grid_group", include: decuda/group.h}
    sycl: {name: decuda::groups::grid_group, include: decuda/group.h}
    members: [block_index, block_rank, dim_blocks, dim_threads, group_dim, is_valid,
              num_blocks, num_threads, size, thread_index, thread_rank]
  cooperative_groups::grid_group::arrival_token:
    hip: {name: "decuda::arrival_token", include: decuda/group.h}
    sycl: &sycl_grid_barrier
      unsupported: "SYCL 2020 cannot synchronise the work-groups of a kernel"
      hint: "Split the kernel at each grid-wide barrier, and launch the parts in order"
  cooperative_groups::coalesced_group:
    hip: {name: "decuda::coalesced_group", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::coalesced_group, include: decuda/group_coalesced.h}
    members: [all, any, ballot, match_all, match_any, meta_group_rank,
      meta_group_size, num_threads, shfl, shfl_down, shfl_up, size,
      sync, thread_rank]
  cooperative_groups::thread_block_tile:
    hip: {name: "decuda::thread_block_tile", include: decuda/group_tile.h}
    sycl: {name: decuda::groups::thread_block_tile, include: decuda/group_tile.h}
    members: [all, any, ballot, match_all, match_any, meta_group_rank,
      meta_group_size, num_threads, shfl, shfl_down, shfl_up, shfl_xor,
      size, sync, thread_rank]
  cooperative_groups::block_tile_memory:
    hip: {name: "decuda::block_tile_memory", include: decuda/group_wide_tile.h}
    sycl:
      unsupported: "A tile of more than 32 threads is not a SYCL group"
      hint: "Use the work-group, or tiles of 32 that exchange their results through local memory"
  cooperative_groups::plus:
    hip: {name: "decuda::plus", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::plus, include: decuda/group_reduce.h}
    members: ["operator()"]
  cooperative_groups::less:
    hip: {name: "decuda::less", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::less, include: decuda/group_reduce.h}
    members: ["operator()"]
  cooperative_groups::greater:
    hip: {name: "decuda::greater", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::greater, include: decuda/group_reduce.h}
    members: ["operator()"]
  cooperative_groups::bit_and:
    hip: {name: "decuda::bit_and", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_and, include: decuda/group_reduce.h}
    members: ["operator()"]
  cooperative_groups::bit_or:
    hip: {name: "decuda::bit_or", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_or, include: decuda/group_reduce.h}
    members: ["operator()"]
  cooperative_groups::bit_xor:
    hip: {name: "decuda::bit_xor", include: decuda/warp_reduce.h}
    sycl: {name: decuda::groups::bit_xor, include: decuda/group_reduce.h}
    members: ["operator()"]
  cooperative_groups::cluster_group: &cluster
    hip:
      unsupported: AMD GPUs have no thread block clusters
      hint: Exchange the data through global memory, with a grid barrier or a second kernel
    sycl:
      unsupported: "SYCL 2020 has no clusters of work-groups"
      hint: "Exchange the data through global memory, and split the kernel at each barrier of the cluster"
  cooperative_groups::multi_grid_group: &multi_grid
    hip:
      unsupported: Groups that span several devices are not migrated
      hint: HIP's multi_grid_group is alike but counts in 32 bits; or synchronise the devices from the host
    sycl:
      unsupported: "SYCL has no groups that span several devices"
      hint: "Order the queues of the devices from the host, with sycl::event"

members:
  cooperative_groups::thread_block::num_threads:
    hip: {call: "decuda::group_size($this)", include: decuda/group.h}
    sycl: num_threads
  cooperative_groups::thread_block::group_index:
    hip: {call: "decuda::group_index($this)", include: decuda/group.h}
    sycl: group_index
  cooperative_groups::thread_block::thread_index:
    hip: {call: "decuda::thread_index($this)", include: decuda/group.h}
    sycl: thread_index
  cooperative_groups::thread_block::group_dim:
    hip: {call: "decuda::group_dim($this)", include: decuda/group.h}
    sycl: group_dim
  cooperative_groups::thread_block::dim_threads:
    hip: {call: "decuda::dim_threads($this)", include: decuda/group.h}
    sycl: dim_threads
  cooperative_groups::thread_block::barrier_arrive:
    hip: {call: "decuda::barrier_arrive($this)", include: decuda/group.h}
    sycl: barrier_arrive
  cooperative_groups::thread_block::barrier_wait:
    hip: {call: "decuda::barrier_wait($this, $0)", include: decuda/group.h}
    sycl: barrier_wait
  cooperative_groups::grid_group::sync: {hip: sync, sycl: *sycl_grid_barrier}
  cooperative_groups::grid_group::barrier_arrive: {hip: barrier_arrive, sycl: *sycl_grid_barrier}
  cooperative_groups::grid_group::barrier_wait: {hip: barrier_wait, sycl: *sycl_grid_barrier}
  cooperative_groups::grid_group::cluster_index: *cluster
  cooperative_groups::grid_group::cluster_rank: *cluster
  cooperative_groups::grid_group::dim_clusters: *cluster
  cooperative_groups::grid_group::num_clusters: *cluster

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
  cooperative_groups::this_grid:
    hip: {name: "decuda::this_grid", include: decuda/group.h}
    sycl: {name: decuda::groups::this_grid, include: decuda/group.h}
  cooperative_groups::thread_rank:
    hip: {name: "decuda::thread_rank", include: decuda/group.h}
    sycl: {name: decuda::groups::thread_rank, include: decuda/group.h}
  cooperative_groups::group_size:
    hip: {name: "decuda::group_size", include: decuda/group.h}
    sycl: {name: decuda::groups::group_size, include: decuda/group.h}
  cooperative_groups::invoke_one:
    hip: {name: "decuda::invoke_one", include: decuda/group.h}
    sycl: {name: decuda::groups::invoke_one, include: decuda/group.h}
  cooperative_groups::invoke_one_broadcast:
    hip: {name: "decuda::invoke_one_broadcast", include: decuda/group.h}
    sycl: {name: decuda::groups::invoke_one_broadcast, include: decuda/group_tile.h}
  cooperative_groups::this_thread:
    hip: {name: "decuda::this_thread", include: decuda/group_tile.h}
    sycl: {name: decuda::groups::this_thread, include: decuda/group_tile.h}
  cooperative_groups::coalesced_threads:
    hip: {name: "decuda::coalesced_threads", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::coalesced_threads, include: decuda/group_coalesced.h}
  cooperative_groups::binary_partition:
    hip: {name: "decuda::binary_partition", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::binary_partition, include: decuda/group_coalesced.h}
  cooperative_groups::labeled_partition:
    hip: {name: "decuda::labeled_partition", include: decuda/group_coalesced.h}
    sycl: {name: decuda::groups::labeled_partition, include: decuda/group_coalesced.h}
  cooperative_groups::reduce:
    hip: {name: "decuda::reduce", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::reduce, include: decuda/group_reduce.h}
  cooperative_groups::inclusive_scan:
    hip: {name: "decuda::inclusive_scan", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::inclusive_scan, include: decuda/group_reduce.h}
  cooperative_groups::exclusive_scan:
    hip: {name: "decuda::exclusive_scan", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::exclusive_scan, include: decuda/group_reduce.h}
  cooperative_groups::memcpy_async:
    hip: {name: "decuda::memcpy_async", include: decuda/group_copy.h}
    sycl: {name: decuda::groups::memcpy_async, include: decuda/group_copy.h}
  cooperative_groups::wait:
    hip: {name: "decuda::wait", include: decuda/group_copy.h}
    sycl: {name: decuda::groups::wait, include: decuda/group_copy.h}
  cooperative_groups::wait_prior:
    hip: {name: "decuda::wait_prior", include: decuda/group_copy.h}
    sycl: {name: decuda::groups::wait_prior, include: decuda/group_copy.h}
  cooperative_groups::reduce_update_async: &atomic
    hip:
      unsupported: It needs the atomics of libcu++
      hint: Reduce or scan the values, then let one thread of the group call an atomic function
    sycl:
      unsupported: "It needs the atomics of libcu++"
      hint: "Reduce or scan the values, then let one work-item update a sycl::atomic_ref"
  cooperative_groups::inclusive_scan_update: *atomic
  cooperative_groups::exclusive_scan_update: *atomic
  cooperative_groups::reduce_store_async:
    hip: {name: "decuda::reduce_store_async", include: decuda/group_reduce.h}
    sycl: {name: decuda::groups::reduce_store_async, include: decuda/group_reduce.h}
  cooperative_groups::this_cluster: *cluster
  cooperative_groups::this_multi_grid: *multi_grid
