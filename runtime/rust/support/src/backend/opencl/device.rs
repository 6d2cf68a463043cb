//! Chooses the device, and says what it can do.

use super::check;
use super::kernel::has_code_for;
use super::variant::amd_gpu;
use crate::attribute::*;
use crate::backend::{cpu, MOST_THREADS};
use crate::error::{self, Outcome};
use opencl3::device::*;
use std::sync::LazyLock;

fn lack(device: &Device) -> Option<&'static str> {
    let gpu = amd_gpu(device);
    if gpu.as_ref().is_some_and(|gpu| !has_code_for(gpu)) {
        Some("was not named in DECUDA_AMD_GPUS when the program was built")
    } else if gpu.is_none() && !device.il_version().unwrap_or_default().contains("SPIR-V") {
        Some("does not take SPIR-V")
    } else if device.svm_mem_capability() == 0 {
        Some("has no shared virtual memory")
    } else {
        None
    }
}

pub(super) fn is_a(device: &Device, kind: cl_device_type) -> bool {
    device.dev_type().unwrap_or_default() & kind != 0
}

/// The first that fits, with GPUs first. If there is none, says why.
fn choose() -> Option<Device> {
    let found = get_all_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default();
    let mut all: Vec<Device> = found.into_iter().map(Device::new).collect();
    all.sort_by_key(|device| !is_a(device, CL_DEVICE_TYPE_GPU));
    let wanted = std::env::var("DECUDA_OPENCL_DEVICE").unwrap_or_default();
    let mut passed_over = String::new();
    for (number, device) in all.into_iter().enumerate() {
        let name = device.name().unwrap_or_default();
        let is_wanted = match wanted.parse::<usize>() {
            Ok(wanted) => wanted == number,
            Err(_) => name.to_lowercase().contains(&wanted.to_lowercase()),
        };
        match lack(&device).or((!is_wanted).then_some("does not match DECUDA_OPENCL_DEVICE")) {
            Some(reason) => passed_over += &format!("  {number}: {name} {reason}\n"),
            None => return Some(device),
        }
    }
    eprint!(
        "No OpenCL device can run the kernels. Install a driver that takes SPIR-V, such as \
         Intel's or PoCL 7.\n{passed_over}"
    );
    None
}

pub(super) fn chosen() -> Outcome<Device> {
    static CHOSEN: LazyLock<Option<Device>> = LazyLock::new(choose);
    CHOSEN.ok_or(error::NO_DEVICE)
}

fn numbered(device: i32) -> Outcome<Device> {
    cpu::select_device(device).and_then(|()| chosen())
}

/// `DECUDA_OPENCL_COARSE_SVM` hides all that is optional, for tests.
pub(super) fn has_svm(kind: cl_device_svm_capabilities) -> bool {
    chosen().is_ok_and(|device| device.svm_mem_capability() & kind != 0)
        && std::env::var_os("DECUDA_OPENCL_COARSE_SVM").is_none()
}

/// Whether the device is the CPU, so that all memory is the same to it and to the host.
pub fn kernels_run_on_host() -> bool {
    has_svm(CL_DEVICE_SVM_FINE_GRAIN_BUFFER)
        && chosen().is_ok_and(|device| is_a(&device, CL_DEVICE_TYPE_CPU))
}

pub(super) fn reaches_host_memory() -> bool {
    kernels_run_on_host() || has_svm(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM)
}

pub fn device_count() -> Outcome<i32> {
    chosen().map(|_| 1)
}

pub fn device_name(device: i32) -> Outcome<String> {
    check(numbered(device)?.name())
}

pub fn total_memory(device: i32) -> Outcome<usize> {
    Ok(check(numbered(device)?.global_mem_size())? as usize)
}

/// What OpenCL cannot tell is as on the CPU.
pub fn attribute(attribute: Attribute, device: i32) -> Outcome<i32> {
    let (usual, device) = (cpu::attribute(attribute, device)?, chosen()?);
    let at_most = |limit: u64| (usual as u64).min(limit) as i32;
    Ok(match attribute {
        // AMD's answer is only for kernels that do not ask for more, as these do.
        MAX_THREADS_PER_BLOCK if amd_gpu(&device).is_some() => usual,
        MAX_THREADS_PER_BLOCK => check(device.max_work_group_size())?.min(MOST_THREADS as _) as i32,
        MULTI_PROCESSOR_COUNT => check(device.max_compute_units())? as i32,
        MAX_SHARED_MEMORY_PER_BLOCK
        | MAX_SHARED_MEMORY_PER_BLOCK_OPTIN
        | MAX_SHARED_MEMORY_PER_MULTIPROCESSOR => at_most(check(device.local_mem_size())?),
        CLOCK_RATE => check(device.max_clock_frequency())?.max(1) as i32 * 1000,
        INTEGRATED => kernels_run_on_host().into(),
        COOPERATIVE_LAUNCH | HOST_NATIVE_ATOMIC_SUPPORTED | CONCURRENT_MANAGED_ACCESS => 0,
        HOST_REGISTER_SUPPORTED
        | HOST_REGISTER_READ_ONLY_SUPPORTED
        | CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM
        | PAGEABLE_MEMORY_ACCESS
        | PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES => reaches_host_memory().into(),
        _ => usual,
    })
}
