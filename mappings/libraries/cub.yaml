# hipCUB has CUB's interface, but its warps are wavefronts, which have 64 lanes on
# many AMD GPUs.
schema: 1
family: CUB

headers:
  cub/block/block_adjacent_difference.cuh: {hip: &whole {name: hipcub/hipcub.hpp, link: hipcub}, portable: cub/collectives.cuh}
  cub/block/block_discontinuity.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_exchange.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_histogram.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_load.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_merge_sort.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_radix_rank.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_radix_sort.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_raking_layout.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_reduce.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_run_length_decode.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_scan.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_shuffle.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/block_store.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/block/radix_rank_sort_operations.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/config.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/cub.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_adjacent_difference.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_copy.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_for.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_histogram.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_memcpy.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_merge.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_merge_sort.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_partition.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_radix_sort.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_reduce.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_run_length_encode.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_scan.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_segmented_radix_sort.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_segmented_reduce.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_segmented_sort.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_select.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/device/device_transform.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/arg_index_input_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/cache_modified_input_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/cache_modified_output_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/constant_input_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/counting_input_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/discard_output_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/tex_obj_input_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/iterator/transform_input_iterator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/thread/thread_load.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/thread/thread_operators.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/thread/thread_reduce.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/thread/thread_scan.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/thread/thread_search.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/thread/thread_sort.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/thread/thread_store.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/util_allocator.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_arch.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_cpp_dialect.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_debug.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_device.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_macro.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_math.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_namespace.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_policy_wrapper_t.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_ptx.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_temporary_storage.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_type.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/util_vsmem.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/version.cuh: {hip: *whole, portable: cub/cub.cuh}
  cub/warp/warp_exchange.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/warp/warp_load.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/warp/warp_merge_sort.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/warp/warp_reduce.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/warp/warp_scan.cuh: {hip: *whole, portable: cub/collectives.cuh}
  cub/warp/warp_store.cuh: {hip: *whole, portable: cub/collectives.cuh}

macros:
  CUB_VERSION: {hip: {defined: HIPCUB_VERSION, name: "$value"}}

namespaces:
  cub: {hip: hipcub}

types:
  cub::BlockAdjacentDifference:
    hip: {name: hipcub::BlockAdjacentDifference, include: decuda/whole_hipcub.h}
    members: [TempStorage, FlagHeads, FlagTails, FlagHeadsAndTails]
  cub::BlockDiscontinuity: {hip: hipcub::BlockDiscontinuity, members: [TempStorage, FlagHeads, FlagTails, FlagHeadsAndTails]}
  cub::BlockExchange:
    hip: hipcub::BlockExchange
    members: [TempStorage, StripedToBlocked, BlockedToStriped, ScatterToBlocked, ScatterToStriped, ScatterToStripedGuarded, ScatterToStripedFlagged]
  cub::BlockHistogramAlgorithm: {hip: hipcub::BlockHistogramAlgorithm}
  cub::BlockHistogram: {hip: hipcub::BlockHistogram, members: [TempStorage, InitHistogram, Composite, Histogram]}
  cub::BlockLoadAlgorithm: {hip: hipcub::BlockLoadAlgorithm}
  cub::BlockLoad: {hip: hipcub::BlockLoad, members: [TempStorage, Load]}
  cub::BlockMergeSort:
    hip: {name: hipcub::BlockMergeSort, include: decuda/whole_hipcub.h}
    members: [TempStorage, Sort, StableSort]
  cub::BlockRadixSort:
    hip: hipcub::BlockRadixSort
    members: [TempStorage, Sort, SortDescending, SortBlockedToStriped, SortDescendingBlockedToStriped]
  cub::BlockReduceAlgorithm: {hip: hipcub::BlockReduceAlgorithm}
  cub::BlockReduce: {hip: hipcub::BlockReduce, members: [TempStorage, Sum, Reduce]}
  cub::BlockRunLengthDecode:
    hip: {name: hipcub::BlockRunLengthDecode, include: decuda/whole_hipcub.h}
    members: [TempStorage, RunLengthDecode]
  cub::BlockScanAlgorithm: {hip: hipcub::BlockScanAlgorithm}
  cub::BlockScan: {hip: hipcub::BlockScan, members: [TempStorage, InclusiveSum, InclusiveScan, ExclusiveSum, ExclusiveScan]}
  cub::BlockShuffle:
    hip: {name: hipcub::BlockShuffle, include: decuda/whole_hipcub.h}
    members: [TempStorage, Offset, Rotate, Up, Down]
  cub::BlockStoreAlgorithm: {hip: hipcub::BlockStoreAlgorithm}
  cub::BlockStore: {hip: hipcub::BlockStore, members: [TempStorage, Store]}
  cub::DeviceAdjacentDifference:
    hip: {name: hipcub::DeviceAdjacentDifference, since: "5.3"}
    members: [SubtractLeftCopy, SubtractLeft, SubtractRightCopy, SubtractRight]
  cub::DeviceCopy: {hip: {name: hipcub::DeviceCopy, since: "6.2", include: decuda/whole_hipcub.h}, members: [Batched]}
  cub::DeviceHistogram:
    hip: hipcub::DeviceHistogram
    members: [HistogramEven, MultiHistogramEven, HistogramRange, MultiHistogramRange]
  cub::DeviceMemcpy: {hip: {name: hipcub::DeviceMemcpy, since: "6.1"}, members: [Batched]}
  cub::DeviceMergeSort:
    hip: {name: hipcub::DeviceMergeSort, include: decuda/whole_hipcub.h}
    members: [SortPairs, SortPairsCopy, SortKeys, SortKeysCopy, StableSortPairs, StableSortKeys]
  cub::DevicePartition: {hip: {name: hipcub::DevicePartition, include: decuda/whole_hipcub.h}, members: [Flagged, If]}
  cub::DeviceRadixSort: {hip: hipcub::DeviceRadixSort, members: [SortPairs, SortPairsDescending, SortKeys, SortKeysDescending]}
  cub::DeviceReduce: {hip: hipcub::DeviceReduce, members: [Reduce, Sum, Min, ArgMin, Max, ArgMax, ReduceByKey]}
  cub::DeviceRunLengthEncode: {hip: hipcub::DeviceRunLengthEncode, members: [Encode, NonTrivialRuns]}
  cub::DeviceScan:
    hip: hipcub::DeviceScan
    members: [ExclusiveSumByKey, ExclusiveScanByKey, InclusiveSumByKey, InclusiveScanByKey]
  cub::DeviceSegmentedRadixSort:
    hip: hipcub::DeviceSegmentedRadixSort
    members: [SortPairs, SortPairsDescending, SortKeys, SortKeysDescending]
  cub::DeviceSegmentedReduce: {hip: hipcub::DeviceSegmentedReduce, members: [Reduce, Sum, Min, ArgMin, Max, ArgMax]}
  cub::DeviceSegmentedSort:
    hip: hipcub::DeviceSegmentedSort
    members: [SortPairs, SortPairsDescending, SortKeys, SortKeysDescending, StableSortPairs, StableSortPairsDescending, StableSortKeys, StableSortKeysDescending]
  cub::DeviceSelect: {hip: hipcub::DeviceSelect, members: [Unique]}
  cub::ArgIndexInputIterator: {hip: hipcub::ArgIndexInputIterator}
  cub::ConstantInputIterator: {hip: hipcub::ConstantInputIterator}
  cub::CountingInputIterator: {hip: hipcub::CountingInputIterator}
  cub::DiscardOutputIterator: {hip: hipcub::DiscardOutputIterator}
  cub::TransformInputIterator: {hip: hipcub::TransformInputIterator}
  cub::Equality: {hip: hipcub::Equality}
  cub::Inequality: {hip: hipcub::Inequality}
  cub::InequalityWrapper: {hip: hipcub::InequalityWrapper}
  cub::Sum: {hip: hipcub::Sum}
  cub::Difference: {hip: {name: hipcub::Difference, since: "5.3"}}
  cub::Division: {hip: {name: hipcub::Division, since: "5.3"}}
  cub::Max: {hip: hipcub::Max}
  cub::Min: {hip: hipcub::Min}
  cub::ArgMax: {hip: hipcub::ArgMax}
  cub::ArgMin: {hip: hipcub::ArgMin}
  cub::CastOp: {hip: {name: hipcub::CastOp, since: "5.3"}}
  cub::SwizzleScanOp: {hip: {name: hipcub::SwizzleScanOp, since: "5.3"}}
  cub::ReduceBySegmentOp: {hip: {name: hipcub::ReduceBySegmentOp, since: "5.3"}}
  cub::ReduceByKeyOp: {hip: {name: hipcub::ReduceByKeyOp, since: "5.3"}}
  cub::CachingDeviceAllocator:
    hip: hipcub::CachingDeviceAllocator
    members: [INVALID_BIN, INVALID_SIZE, INVALID_DEVICE_ORDINAL, SetMaxCachedBytes, DeviceAllocate, DeviceFree, FreeAllCached]
  cub::NullType: {hip: hipcub::NullType}
  cub::If: {hip: hipcub::If, members: [Type]}
  cub::IsPointer: {hip: hipcub::IsPointer, members: [VALUE]}
  cub::IsVolatile: {hip: hipcub::IsVolatile, members: [VALUE]}
  cub::RemoveQualifiers: {hip: hipcub::RemoveQualifiers, members: [Type]}
  cub::PowerOfTwo: {hip: hipcub::PowerOfTwo, members: [VALUE]}
  cub::Log2: {hip: hipcub::Log2, members: [VALUE]}
  cub::DoubleBuffer: {hip: hipcub::DoubleBuffer, members: [Current, Alternate, d_buffers, selector]}
  cub::Int2Type: {hip: hipcub::Int2Type, members: [VALUE]}
  cub::KeyValuePair: {hip: hipcub::KeyValuePair, members: [key, value, Key, Value]}
  cub::FutureValue: {hip: hipcub::FutureValue}
  cub::Uninitialized: {hip: hipcub::Uninitialized, members: [Alias]}
  cub::Category: {hip: hipcub::Category}
  cub::FpLimits: {hip: hipcub::FpLimits, members: [Max, Lowest]}
  cub::NumericTraits: {hip: hipcub::NumericTraits, members: [Max, Lowest]}
  cub::Traits: {hip: hipcub::Traits, members: [Max, Lowest]}
  cub::WarpReduce:
    hip:
      name: decuda::WarpReduce
      include: decuda/warp_collectives.h
      cases:
        - {when: {params: ", (3|5|6|7|9|1[0-57-9]|2[0-9]|3[01])(, [0-9]+)?$"}, name: hipcub::WarpReduce, <<: &wavefront {caveat: "hipCUB's warp is a wavefront, which has 64 lanes on many AMD GPUs", hint: "Check what the code assumes of a warp's size, or build only for GPUs with 32 lanes"}}
    members: [TempStorage, Sum, HeadSegmentedSum, TailSegmentedSum, Reduce, HeadSegmentedReduce, TailSegmentedReduce]
  cub::WarpScan:
    hip:
      name: decuda::WarpScan
      include: decuda/warp_collectives.h
      cases:
        - {when: {params: ", (3|5|6|7|9|1[0-57-9]|2[0-9]|3[01])(, [0-9]+)?$"}, name: hipcub::WarpScan, <<: *wavefront}
    members: [TempStorage, InclusiveSum, ExclusiveSum, InclusiveScan, ExclusiveScan, Scan, Broadcast]

members:
  cub::BlockAdjacentDifference::SubtractLeft: {hip: {name: SubtractLeft, since: "5.3"}}
  cub::BlockAdjacentDifference::SubtractLeftPartialTile: {hip: {name: SubtractLeftPartialTile, since: "5.3"}}
  cub::BlockAdjacentDifference::SubtractRight: {hip: {name: SubtractRight, since: "5.3"}}
  cub::BlockAdjacentDifference::SubtractRightPartialTile: {hip: {name: SubtractRightPartialTile, since: "5.3"}}
  cub::BlockExchange::WarpStripedToBlocked: {hip: {name: WarpStripedToBlocked, <<: *wavefront}}
  cub::BlockExchange::BlockedToWarpStriped: {hip: {name: BlockedToWarpStriped, <<: *wavefront}}
  cub::DeviceMergeSort::StableSortKeysCopy: {hip: {name: StableSortKeysCopy, since: "5.7"}}
  cub::DeviceScan::InclusiveSum:
    hip:
      name: InclusiveSum
      cases:
        - {when: {args: 4}, <<: &in_place {unsupported: "hipCUB has no form that works in place", hint: "Pass the data twice, as the input and as the output"}}
        - {when: {params: '^void \*, unsigned long &, [^,]*, [a-z ]*, CUstream_st \*$'}, <<: *in_place}
  cub::DeviceScan::InclusiveScan: {hip: {name: InclusiveScan, cases: [{when: {args: 5}, <<: *in_place}]}}
  cub::DeviceScan::ExclusiveSum:
    hip:
      name: ExclusiveSum
      cases:
        - {when: {args: 4}, <<: *in_place}
        - {when: {params: '^void \*, unsigned long &, [^,]*, [a-z ]*, CUstream_st \*$'}, <<: *in_place}
  cub::DeviceScan::ExclusiveScan: {hip: {name: ExclusiveScan, cases: [{when: {args: 6}, <<: *in_place}]}}
  cub::DeviceSelect::Flagged: {hip: {name: Flagged, cases: [{when: {args: 6}, <<: *in_place}]}}
  cub::DeviceSelect::If: {hip: {name: If, cases: [{when: {args: 6}, <<: *in_place}]}}
  cub::DeviceSelect::UniqueByKey: {hip: {name: UniqueByKey, since: "5.3"}}

constants:
  cub::BLOCK_HISTO_ATOMIC: {hip: hipcub::BLOCK_HISTO_ATOMIC}
  cub::BLOCK_HISTO_SORT: {hip: hipcub::BLOCK_HISTO_SORT}
  cub::BLOCK_LOAD_DIRECT: {hip: hipcub::BLOCK_LOAD_DIRECT}
  cub::BLOCK_LOAD_STRIPED: {hip: hipcub::BLOCK_LOAD_STRIPED}
  cub::BLOCK_LOAD_VECTORIZE: {hip: hipcub::BLOCK_LOAD_VECTORIZE}
  cub::BLOCK_LOAD_TRANSPOSE: {hip: hipcub::BLOCK_LOAD_TRANSPOSE}
  cub::BLOCK_LOAD_WARP_TRANSPOSE:
    hip:
      name: hipcub::BLOCK_LOAD_TRANSPOSE
      <<: &transpose {note: "It transposes through the whole block, whose size need not be a multiple of 64"}
  cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED: {hip: {name: hipcub::BLOCK_LOAD_TRANSPOSE, <<: *transpose}}
  cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY: {hip: hipcub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY}
  cub::BLOCK_REDUCE_RAKING: {hip: hipcub::BLOCK_REDUCE_RAKING}
  cub::BLOCK_REDUCE_WARP_REDUCTIONS: {hip: hipcub::BLOCK_REDUCE_WARP_REDUCTIONS}
  cub::BLOCK_SCAN_RAKING: {hip: hipcub::BLOCK_SCAN_RAKING}
  cub::BLOCK_SCAN_RAKING_MEMOIZE: {hip: hipcub::BLOCK_SCAN_RAKING}
  cub::BLOCK_SCAN_WARP_SCANS: {hip: hipcub::BLOCK_SCAN_WARP_SCANS}
  cub::BLOCK_STORE_DIRECT: {hip: hipcub::BLOCK_STORE_DIRECT}
  cub::BLOCK_STORE_STRIPED: {hip: hipcub::BLOCK_STORE_STRIPED}
  cub::BLOCK_STORE_VECTORIZE: {hip: hipcub::BLOCK_STORE_VECTORIZE}
  cub::BLOCK_STORE_TRANSPOSE: {hip: hipcub::BLOCK_STORE_TRANSPOSE}
  cub::BLOCK_STORE_WARP_TRANSPOSE: {hip: {name: hipcub::BLOCK_STORE_TRANSPOSE, <<: *transpose}}
  cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED: {hip: {name: hipcub::BLOCK_STORE_TRANSPOSE, <<: *transpose}}
  cub::NOT_A_NUMBER: {hip: hipcub::NOT_A_NUMBER}
  cub::SIGNED_INTEGER: {hip: hipcub::SIGNED_INTEGER}
  cub::UNSIGNED_INTEGER: {hip: hipcub::UNSIGNED_INTEGER}
  cub::FLOATING_POINT: {hip: hipcub::FLOATING_POINT}
  CUB_PTX_WARP_THREADS: {hip: {name: decuda::warp_size, include: decuda/warp_size.h}}
  CUB_PTX_LOG_WARP_THREADS: {hip: "5"}

functions:
  cub::LoadDirectBlocked: {hip: hipcub::LoadDirectBlocked}
  cub::LoadDirectBlockedVectorized: {hip: hipcub::LoadDirectBlockedVectorized}
  cub::LoadDirectStriped: {hip: hipcub::LoadDirectStriped}
  cub::LoadDirectWarpStriped: {hip: {name: hipcub::LoadDirectWarpStriped, <<: *wavefront}}
  cub::StoreDirectBlocked: {hip: hipcub::StoreDirectBlocked}
  cub::StoreDirectBlockedVectorized: {hip: hipcub::StoreDirectBlockedVectorized}
  cub::StoreDirectStriped: {hip: hipcub::StoreDirectStriped}
  cub::StoreDirectWarpStriped: {hip: {name: hipcub::StoreDirectWarpStriped, <<: *wavefront}}
  cub::LowerBound: {hip: hipcub::LowerBound}
  cub::UpperBound: {hip: hipcub::UpperBound}
  cub::MidPoint: {hip: hipcub::MidPoint}
  cub::RowMajorTid: {hip: hipcub::RowMajorTid}
  cub::LaneId: {hip: {name: hipcub::LaneId, <<: *wavefront}}
  cub::WarpId: {hip: {name: hipcub::WarpId, <<: *wavefront}}
  cub::ShuffleUp: {hip: {name: hipcub::ShuffleUp, <<: *wavefront}}
  cub::ShuffleDown: {hip: {name: hipcub::ShuffleDown, <<: *wavefront}}
  cub::ShuffleIndex: {hip: {name: hipcub::ShuffleIndex, <<: *wavefront}}
  cub::DivideAndRoundUp: {hip: hipcub::DivideAndRoundUp}
  CubDebug: {hip: HipcubDebug}
  CubDebugExit: {hip: {name: DECUDA_EXIT_ON_ERROR, include: decuda/exit_on_error.h}}
