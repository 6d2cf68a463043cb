//! The ranges of memory that the runtime has handed out or pinned.

use crate::error::{self, Outcome};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::RwLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Device,
    Managed,
    Pinned,
    /// The program's own memory, which it has pinned.
    Registered,
}

#[derive(Clone, Copy)]
pub struct Allocation {
    pub start: usize,
    pub size: usize,
    pub kind: Kind,
    pub flags: u32,
    pub device: i32,
    /// The address of the driver API's context that it ends with, or 0.
    pub context: usize,
}

thread_local! {
    /// The context for what this thread allocates.
    pub static CONTEXT: Cell<usize> = const { Cell::new(0) };
}

static BY_START: RwLock<BTreeMap<usize, Allocation>> = RwLock::new(BTreeMap::new());

pub fn add(allocation: Allocation) {
    BY_START
        .write()
        .unwrap()
        .insert(allocation.start, allocation);
}

/// Forgets the allocation that starts there, if it is of one of the kinds.
pub fn remove(start: *const c_void, kinds: &[Kind]) -> Option<Allocation> {
    let mut all = BY_START.write().unwrap();
    all.get(&start.addr())
        .filter(|found| kinds.contains(&found.kind))?;
    all.remove(&start.addr())
}

pub fn give_to_context(start: *const c_void) {
    if let Some(found) = BY_START.write().unwrap().get_mut(&start.addr()) {
        found.context = CONTEXT.get();
    }
}

pub fn remove_of_context(context: usize) -> Vec<Allocation> {
    let mut all = BY_START.write().unwrap();
    all.extract_if(.., |_, found| found.context == context)
        .map(|(_, found)| found)
        .collect()
}

pub fn forget_device(device: i32) {
    BY_START
        .write()
        .unwrap()
        .retain(|_, allocation| allocation.device != device);
}

/// The last allocation that has any of these bytes.
pub fn overlapping(start: *const c_void, size: usize) -> Option<Allocation> {
    let all = BY_START.read().unwrap();
    let (_, last) = all.range(..start.addr().saturating_add(size)).next_back()?;
    (last.start + last.size > start.addr()).then_some(*last)
}

pub fn containing(address: *const c_void) -> Option<Allocation> {
    overlapping(address, 1)
}

/// Refuses a null pointer, and a range that runs out of its allocation.
pub fn check_range(start: *const c_void, size: usize) -> Outcome {
    let fits = containing(start).is_none_or(|found| {
        found.kind == Kind::Registered || size <= found.start + found.size - start.addr()
    });
    error::require(!start.is_null() && fits, error::INVALID_VALUE)
}
