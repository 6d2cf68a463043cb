//! Memory that a graph allocates. Its address is fixed when the node is made, so the node keeps it,
//! and a launch only marks it as in use.

use super::allocation::release;
use super::pool::{obtain_on, AccessDescriptor, PoolProperties};
use crate::backend::{self, allocations::Kind};
use crate::error::{self, report, report_value, require, Error, Outcome};
use crate::stream::operation::{Operation, ALLOCATION, FREE};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{Arc, Mutex, MutexGuard, Weak};

pub type GraphAttribute = u32;
pub const GRAPHS_USED: GraphAttribute = 0;
pub const GRAPHS_MOST_USED: GraphAttribute = 1;
pub const GRAPHS_RESERVED: GraphAttribute = 2;
pub const GRAPHS_MOST_RESERVED: GraphAttribute = 3;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct AllocationParameters {
    pub poolProps: PoolProperties,
    pub accessDescs: *const AccessDescriptor,
    pub accessDescCount: usize,
    pub bytesize: usize,
    pub dptr: *mut c_void,
}

impl AllocationParameters {
    #[doc(hidden)]
    pub fn on(device: i32, size: usize) -> Self {
        let mut made = Self {
            bytesize: size,
            ..Self::default()
        };
        made.poolProps.allocType = super::ALLOCATION_PINNED;
        made.poolProps.location.kind = super::LOCATION_DEVICE;
        made.poolProps.location.id = device;
        made
    }
}

/// Freed once no node has it and it is not in use.
struct Block(usize);

struct Record {
    block: Weak<Block>,
    in_use: Option<Arc<Block>>,
    device: i32,
    size: usize,
}

struct Records {
    by_start: BTreeMap<usize, Record>,
    /// By device.
    peaks: BTreeMap<i32, usize>,
}

impl Records {
    fn used(&self, device: i32) -> usize {
        let own = self.by_start.values().filter(|each| each.device == device);
        own.map(|each| each.size).sum()
    }
}

/// No block may be dropped while it is held.
fn records() -> MutexGuard<'static, Records> {
    static ALL: Mutex<Records> = Mutex::new(Records {
        by_start: BTreeMap::new(),
        peaks: BTreeMap::new(),
    });
    ALL.lock().unwrap()
}

impl Drop for Block {
    fn drop(&mut self) {
        let mut all = records();
        // A reset of the device has freed it otherwise.
        let record = all.by_start.get(&self.0);
        if record.is_some_and(|record| std::ptr::eq(record.block.as_ptr(), self)) {
            all.by_start.remove(&self.0);
            drop(all);
            _ = unsafe { release(self.0 as *mut c_void, &[Kind::Device]) };
        }
    }
}

/// Sets the parameters' `dptr`.
pub unsafe fn allocation_node(parameters: *mut AllocationParameters) -> Outcome<Operation> {
    let parameters = parameters.as_mut().ok_or(error::INVALID_VALUE)?;
    let (device, size) = (parameters.poolProps.device()?, parameters.bytesize);
    parameters.dptr = obtain_on(device, size)?;
    let block = Arc::new(Block(parameters.dptr as usize));
    if size > 0 {
        let record = Record {
            block: Arc::downgrade(&block),
            in_use: None,
            device,
            size,
        };
        let mut all = records();
        all.by_start.insert(block.0, record);
        let used = all.used(device);
        let peak = all.peaks.entry(device).or_default();
        *peak = used.max(*peak);
    }
    Ok(Operation::new(ALLOCATION, *parameters, move |_| {
        if let Some(record) = records().by_start.get_mut(&block.0) {
            record.in_use = Some(block.clone());
        }
        Ok(())
    }))
}

pub(super) fn is_of_graph(start: *mut c_void) -> bool {
    records().by_start.contains_key(&start.addr())
}

/// The memory stays for as long as a node has it.
pub(super) fn end_use(start: *mut c_void) -> Outcome {
    let mut all = records();
    let record = all.by_start.get_mut(&start.addr());
    let block = record.and_then(|record| record.in_use.take());
    drop(all);
    require(block.is_some(), error::INVALID_VALUE)
}

pub fn free_node(start: *mut c_void) -> Outcome<Operation> {
    require(is_of_graph(start), error::INVALID_VALUE)?;
    Ok(Operation::new(FREE, start, move |_| end_use(start)))
}

#[doc(hidden)]
pub fn is_still_allocated(work: &Operation) -> bool {
    let made = work.parameters.downcast_ref::<AllocationParameters>();
    made.is_some_and(|made| {
        let all = records();
        let record = all.by_start.get(&made.dptr.addr());
        record.is_some_and(|record| record.in_use.is_some())
    })
}

pub(super) fn forget_graph_memory(device: i32) {
    let mut all = records();
    let is_own = |(_, record): &(usize, Record)| record.device == device;
    let (gone, kept): (BTreeMap<_, _>, _) = std::mem::take(&mut all.by_start)
        .into_iter()
        .partition(is_own);
    all.by_start = kept;
    drop(all);
    drop(gone);
}

pub(super) fn check_device(device: i32) -> Outcome {
    let is_known = (0..backend::device_count()?).contains(&device);
    require(is_known, error::INVALID_DEVICE)
}

pub unsafe fn graph_attribute(device: i32, attribute: GraphAttribute, value: *mut c_void) -> Error {
    report_value(value.cast::<usize>(), || {
        check_device(device)?;
        let all = records();
        match attribute {
            GRAPHS_USED | GRAPHS_RESERVED => Ok(all.used(device)),
            GRAPHS_MOST_USED | GRAPHS_MOST_RESERVED => Ok(*all.peaks.get(&device).unwrap_or(&0)),
            _ => Err(error::INVALID_VALUE),
        }
    })
}

/// A peak can only be set back.
pub unsafe fn set_graph_attribute(
    device: i32,
    attribute: GraphAttribute,
    value: *mut c_void,
) -> Error {
    report(|| {
        check_device(device)?;
        let is_peak = matches!(attribute, GRAPHS_MOST_USED | GRAPHS_MOST_RESERVED);
        let is_zero = value.cast::<u64>().as_ref() == Some(&0);
        require(is_peak && is_zero, error::INVALID_VALUE)?;
        let mut all = records();
        let used = all.used(device);
        all.peaks.insert(device, used);
        Ok(())
    })
}

/// None is kept in reserve.
pub fn trim_graph_memory(device: i32) -> Error {
    report(|| check_device(device))
}
