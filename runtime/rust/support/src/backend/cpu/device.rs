//! The one device, which presents itself like an sm_80 GPU.

use crate::attribute::*;
use crate::backend::{LARGEST_BLOCK, LARGEST_GRID, MOST_THREADS};
use crate::error::{self, Error, Outcome};
use crate::scheduler::worker_count;
use crate::shared_memory::MOST_DYNAMIC_BYTES;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::Mutex;

static FAILURE: AtomicU32 = AtomicU32::new(error::SUCCESS);

/// CUDA's defaults, by `Limit`. The CPU only remembers them.
const DEFAULT_LIMITS: [usize; 7] = [1024, 1 << 20, 8 << 20, 2, 2048, 64, 0];
static LIMITS: Mutex<[usize; 7]> = Mutex::new(DEFAULT_LIMITS);

pub(crate) fn record_failure(code: Error) {
    let _ = FAILURE.compare_exchange(error::SUCCESS, code, Relaxed, Relaxed);
}

/// The error of a kernel that failed, which stays until the device is reset.
pub fn kernel_failure() -> Option<Error> {
    Some(FAILURE.load(Relaxed)).filter(|&code| code != error::SUCCESS)
}

pub fn synchronize() -> Outcome {
    kernel_failure().map_or(Ok(()), Err)
}

pub fn reset() -> Outcome {
    FAILURE.store(error::SUCCESS, Relaxed);
    *LIMITS.lock().unwrap() = DEFAULT_LIMITS;
    super::memory::free_all();
    Ok(())
}

pub fn device_count() -> Outcome<i32> {
    Ok(1)
}

/// Whether the host's libraries can work on the device's memory.
pub fn kernels_run_on_host() -> bool {
    true
}

pub fn current_device() -> i32 {
    0
}

pub fn select_device(device: i32) -> Outcome {
    check(device)
}

fn check(device: i32) -> Outcome {
    error::require(device == 0, error::INVALID_DEVICE)
}

pub fn driver_version() -> Outcome<i32> {
    Ok(13000)
}

fn processor_fact(key: &str) -> Option<String> {
    let facts = std::fs::read_to_string("/proc/cpuinfo").ok()?;
    let line = facts.lines().find(|line| line.starts_with(key))?;
    Some(line.split_once(':')?.1.trim().to_owned())
}

pub fn device_name(device: i32) -> Outcome<String> {
    check(device)?;
    Ok(processor_fact("model name").unwrap_or_else(|| "CPU".to_owned()))
}

pub fn device_uuid(device: i32) -> Outcome<[i8; 16]> {
    check(device).map(|()| [0; 16])
}

fn kilohertz() -> i32 {
    let megahertz = processor_fact("cpu MHz").and_then(|text| text.parse::<f32>().ok());
    (megahertz.unwrap_or(1000.0) * 1000.0) as i32
}

pub fn attribute(attribute: Attribute, device: i32) -> Outcome<i32> {
    check(device)?;
    Ok(match attribute {
        MAX_THREADS_PER_BLOCK => MOST_THREADS as i32,
        MAX_BLOCK_DIM_X => LARGEST_BLOCK.x as i32,
        MAX_BLOCK_DIM_Y => LARGEST_BLOCK.y as i32,
        MAX_BLOCK_DIM_Z => LARGEST_BLOCK.z as i32,
        MAX_GRID_DIM_X => LARGEST_GRID.x as i32,
        MAX_GRID_DIM_Y => LARGEST_GRID.y as i32,
        MAX_GRID_DIM_Z => LARGEST_GRID.z as i32,
        WARP_SIZE => crate::position::WARP_SIZE,
        COMPUTE_CAPABILITY_MAJOR => 8,
        MULTI_PROCESSOR_COUNT => worker_count() as i32,
        MAX_THREADS_PER_MULTI_PROCESSOR => 2048,
        MAX_BLOCKS_PER_MULTIPROCESSOR => 32,
        MAX_REGISTERS_PER_BLOCK | MAX_REGISTERS_PER_MULTIPROCESSOR => 64 << 10,
        MAX_SHARED_MEMORY_PER_BLOCK => 48 << 10,
        MAX_SHARED_MEMORY_PER_BLOCK_OPTIN => MOST_DYNAMIC_BYTES as i32,
        MAX_SHARED_MEMORY_PER_MULTIPROCESSOR => 164 << 10,
        TOTAL_CONSTANT_MEMORY => 64 << 10,
        MAX_PITCH => i32::MAX,
        TEXTURE_ALIGNMENT | SURFACE_ALIGNMENT => 512,
        TEXTURE_PITCH_ALIGNMENT => 32,
        MAX_TEXTURE_1D_WIDTH | MAX_TEXTURE_2D_WIDTH => 131_072,
        MAX_TEXTURE_2D_HEIGHT => 65_536,
        MAX_TEXTURE_1D_LINEAR_WIDTH => 1 << 28,
        MAX_TEXTURE_3D_WIDTH | MAX_TEXTURE_3D_HEIGHT | MAX_TEXTURE_3D_DEPTH => 16_384,
        MAX_TEXTURE_1D_LAYERED_WIDTH
        | MAX_TEXTURE_2D_LAYERED_WIDTH
        | MAX_TEXTURE_2D_LAYERED_HEIGHT => 32_768,
        MAX_TEXTURE_1D_LAYERED_LAYERS | MAX_TEXTURE_2D_LAYERED_LAYERS => 2048,
        CLOCK_RATE => kilohertz(),
        // Programs divide by these, so they are those of a modest machine rather than 0.
        MEMORY_CLOCK_RATE => 1_600_000,
        GLOBAL_MEMORY_BUS_WIDTH => 128,
        L2_CACHE_SIZE => 1 << 20,
        SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO => 2,
        GPU_OVERLAP
        | ASYNC_ENGINE_COUNT
        | CONCURRENT_KERNELS
        | STREAM_PRIORITIES_SUPPORTED
        | COOPERATIVE_LAUNCH
        | COMPUTE_PREEMPTION_SUPPORTED
        | GLOBAL_L1_CACHE_SUPPORTED
        | LOCAL_L1_CACHE_SUPPORTED
        | INTEGRATED
        | UNIFIED_ADDRESSING
        | CAN_MAP_HOST_MEMORY
        | HOST_REGISTER_SUPPORTED
        | HOST_REGISTER_READ_ONLY_SUPPORTED
        | CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM
        | HOST_NATIVE_ATOMIC_SUPPORTED
        | MANAGED_MEMORY
        | CONCURRENT_MANAGED_ACCESS
        | DIRECT_MANAGED_MEM_ACCESS_FROM_HOST
        | PAGEABLE_MEMORY_ACCESS
        | PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES
        | MEMORY_POOLS_SUPPORTED => 1,
        _ => 0,
    })
}

pub fn limit(limit: u32) -> Outcome<usize> {
    Ok(LIMITS.lock().unwrap()[limit as usize])
}

pub fn set_limit(limit: u32, value: usize) -> Outcome {
    LIMITS.lock().unwrap()[limit as usize] = value;
    Ok(())
}

pub fn can_access_peer(device: i32, peer: i32) -> Outcome<bool> {
    check(device).and(check(peer)).map(|()| false)
}

/// A device is not its own peer.
pub fn set_peer_access(_peer: i32, _enabled: bool) -> Outcome {
    Err(error::INVALID_DEVICE)
}
