//! The facts about a device that can be asked for one by one, with CUDA's numbers.

use crate::backend;
use crate::error::{self, report_value, require, Error};

pub type Attribute = u32;

/// The last that CUDA 13 has. Those with no constant here read as 0 on the CPU.
const LAST: Attribute = 147;

pub unsafe fn get(value: *mut i32, attribute: Attribute, device: i32) -> Error {
    report_value(value, || {
        require((1..=LAST).contains(&attribute), error::INVALID_VALUE)?;
        backend::attribute(attribute, device)
    })
}

pub const MAX_THREADS_PER_BLOCK: Attribute = 1;
pub const MAX_BLOCK_DIM_X: Attribute = 2;
pub const MAX_BLOCK_DIM_Y: Attribute = 3;
pub const MAX_BLOCK_DIM_Z: Attribute = 4;
pub const MAX_GRID_DIM_X: Attribute = 5;
pub const MAX_GRID_DIM_Y: Attribute = 6;
pub const MAX_GRID_DIM_Z: Attribute = 7;
pub const MAX_SHARED_MEMORY_PER_BLOCK: Attribute = 8;
pub const TOTAL_CONSTANT_MEMORY: Attribute = 9;
pub const WARP_SIZE: Attribute = 10;
pub const MAX_PITCH: Attribute = 11;
pub const MAX_REGISTERS_PER_BLOCK: Attribute = 12;
pub const CLOCK_RATE: Attribute = 13;
pub const TEXTURE_ALIGNMENT: Attribute = 14;
pub const GPU_OVERLAP: Attribute = 15;
pub const MULTI_PROCESSOR_COUNT: Attribute = 16;
pub const KERNEL_EXEC_TIMEOUT: Attribute = 17;
pub const INTEGRATED: Attribute = 18;
pub const CAN_MAP_HOST_MEMORY: Attribute = 19;
pub const COMPUTE_MODE: Attribute = 20;
pub const MAX_TEXTURE_1D_WIDTH: Attribute = 21;
pub const MAX_TEXTURE_2D_WIDTH: Attribute = 22;
pub const MAX_TEXTURE_2D_HEIGHT: Attribute = 23;
pub const MAX_TEXTURE_3D_WIDTH: Attribute = 24;
pub const MAX_TEXTURE_3D_HEIGHT: Attribute = 25;
pub const MAX_TEXTURE_3D_DEPTH: Attribute = 26;
pub const MAX_TEXTURE_2D_LAYERED_WIDTH: Attribute = 27;
pub const MAX_TEXTURE_2D_LAYERED_HEIGHT: Attribute = 28;
pub const MAX_TEXTURE_2D_LAYERED_LAYERS: Attribute = 29;
pub const SURFACE_ALIGNMENT: Attribute = 30;
pub const CONCURRENT_KERNELS: Attribute = 31;
pub const ECC_ENABLED: Attribute = 32;
pub const PCI_BUS_ID: Attribute = 33;
pub const PCI_DEVICE_ID: Attribute = 34;
pub const TCC_DRIVER: Attribute = 35;
pub const MEMORY_CLOCK_RATE: Attribute = 36;
pub const GLOBAL_MEMORY_BUS_WIDTH: Attribute = 37;
pub const L2_CACHE_SIZE: Attribute = 38;
pub const MAX_THREADS_PER_MULTI_PROCESSOR: Attribute = 39;
pub const ASYNC_ENGINE_COUNT: Attribute = 40;
pub const UNIFIED_ADDRESSING: Attribute = 41;
pub const MAX_TEXTURE_1D_LAYERED_WIDTH: Attribute = 42;
pub const MAX_TEXTURE_1D_LAYERED_LAYERS: Attribute = 43;
pub const PCI_DOMAIN_ID: Attribute = 50;
pub const TEXTURE_PITCH_ALIGNMENT: Attribute = 51;
pub const MAX_TEXTURE_1D_LINEAR_WIDTH: Attribute = 69;
pub const COMPUTE_CAPABILITY_MAJOR: Attribute = 75;
pub const COMPUTE_CAPABILITY_MINOR: Attribute = 76;
pub const STREAM_PRIORITIES_SUPPORTED: Attribute = 78;
pub const GLOBAL_L1_CACHE_SUPPORTED: Attribute = 79;
pub const LOCAL_L1_CACHE_SUPPORTED: Attribute = 80;
pub const MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: Attribute = 81;
pub const MAX_REGISTERS_PER_MULTIPROCESSOR: Attribute = 82;
pub const MANAGED_MEMORY: Attribute = 83;
pub const IS_MULTI_GPU_BOARD: Attribute = 84;
pub const MULTI_GPU_BOARD_GROUP_ID: Attribute = 85;
pub const HOST_NATIVE_ATOMIC_SUPPORTED: Attribute = 86;
pub const SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: Attribute = 87;
pub const PAGEABLE_MEMORY_ACCESS: Attribute = 88;
pub const CONCURRENT_MANAGED_ACCESS: Attribute = 89;
pub const COMPUTE_PREEMPTION_SUPPORTED: Attribute = 90;
pub const CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: Attribute = 91;
pub const COOPERATIVE_LAUNCH: Attribute = 95;
pub const COOPERATIVE_MULTI_DEVICE_LAUNCH: Attribute = 96;
pub const MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: Attribute = 97;
pub const CAN_FLUSH_REMOTE_WRITES: Attribute = 98;
pub const HOST_REGISTER_SUPPORTED: Attribute = 99;
pub const PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: Attribute = 100;
pub const DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: Attribute = 101;
pub const MAX_BLOCKS_PER_MULTIPROCESSOR: Attribute = 106;
pub const MAX_PERSISTING_L2_CACHE_SIZE: Attribute = 108;
pub const MAX_ACCESS_POLICY_WINDOW_SIZE: Attribute = 109;
pub const RESERVED_SHARED_MEMORY_PER_BLOCK: Attribute = 111;
pub const HOST_REGISTER_READ_ONLY_SUPPORTED: Attribute = 113;
pub const TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: Attribute = 114;
pub const MEMORY_POOLS_SUPPORTED: Attribute = 115;
pub const GPU_DIRECT_RDMA_SUPPORTED: Attribute = 116;
pub const GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: Attribute = 117;
pub const GPU_DIRECT_RDMA_WRITES_ORDERING: Attribute = 118;
pub const MEMORY_POOL_SUPPORTED_HANDLE_TYPES: Attribute = 119;
pub const CLUSTER_LAUNCH: Attribute = 120;
