//! Memory of every kind is the host's.

use super::device::synchronize;
use crate::backend::allocations::Kind;
use crate::backend::{Order, Rows, Stream};
use crate::error::{self, Outcome};
use crate::padded::Padded;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{LazyLock, Mutex};

struct Heap {
    /// With their sizes, by address.
    blocks: BTreeMap<usize, (Padded, usize)>,
    used: usize,
}

impl Heap {
    const EMPTY: Self = Self {
        blocks: BTreeMap::new(),
        used: 0,
    };
}

static HEAP: Mutex<Heap> = Mutex::new(Heap::EMPTY);

/// The machine's memory, or the container's if that is less.
static TOTAL: LazyLock<usize> = LazyLock::new(|| {
    let machine =
        unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE) };
    let container = number_after("", "/sys/fs/cgroup/memory.max");
    container.unwrap_or(usize::MAX).min(machine as usize)
});

fn number_after(key: &str, file: &str) -> Option<usize> {
    let text = std::fs::read_to_string(file).ok()?;
    text.split_once(key)?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

pub fn total_memory(device: i32) -> Outcome<usize> {
    error::require(device == 0, error::INVALID_DEVICE).map(|()| *TOTAL)
}

pub fn free_memory() -> Outcome<usize> {
    let available = number_after("MemAvailable:", "/proc/meminfo").map_or(*TOTAL, |kib| kib << 10);
    // The system does not count the pages that have been allocated but not touched.
    Ok(available.min(*TOTAL - HEAP.lock().unwrap().used))
}

pub fn allocate(_kind: Kind, size: usize, _flags: u32) -> Outcome<*mut c_void> {
    synchronize()?;
    let mut heap = HEAP.lock().unwrap();
    error::require(size <= *TOTAL - heap.used, error::MEMORY_ALLOCATION)?;
    let block = Padded::zeroed(size, 1).ok_or(error::MEMORY_ALLOCATION)?;
    let start = block.start();
    heap.used += size;
    heap.blocks.insert(start.addr(), (block, size));
    Ok(start.cast())
}

pub unsafe fn free(_kind: Kind, start: *mut c_void) -> Outcome {
    let mut heap = HEAP.lock().unwrap();
    if let Some((_, size)) = heap.blocks.remove(&start.addr()) {
        heap.used -= size;
    }
    synchronize()
}

pub(super) fn free_all() {
    *HEAP.lock().unwrap() = Heap::EMPTY;
}

pub unsafe fn pin(_start: *mut c_void, _size: usize, _flags: u32) -> Outcome {
    synchronize()
}

pub unsafe fn mapped_address(host: *mut c_void) -> Outcome<*mut c_void> {
    Ok(host)
}

pub unsafe fn copy(to: *mut c_void, from: *const c_void, size: usize, _: Order) -> Outcome {
    synchronize()?;
    to.cast::<u8>().copy_from(from.cast(), size);
    Ok(())
}

pub unsafe fn fill(to: *mut c_void, byte: u8, size: usize, _: Order) -> Outcome {
    synchronize()?;
    to.cast::<u8>().write_bytes(byte, size);
    Ok(())
}

pub unsafe fn copy_rows(to: Rows, from: Rows, width: usize, count: usize, order: Order) -> Outcome {
    (0..count).try_for_each(|row| {
        let source = from.start.byte_add(row * from.pitch);
        copy(to.start.byte_add(row * to.pitch), source, width, order)
    })
}

pub unsafe fn fill_rows(to: Rows, byte: u8, width: usize, count: usize, order: Order) -> Outcome {
    (0..count).try_for_each(|row| fill(to.start.byte_add(row * to.pitch), byte, width, order))
}

// There is one memory, so hints about where managed memory should be have nothing to change.

pub unsafe fn prefetch(_start: *const c_void, _size: usize, _device: i32, _: Stream) -> Outcome {
    synchronize()
}

pub unsafe fn advise(_start: *const c_void, _size: usize, _advice: u32, _device: i32) -> Outcome {
    synchronize()
}

pub unsafe fn attach(_: Stream, _start: *const c_void, _size: usize, _flags: u32) -> Outcome {
    synchronize()
}
