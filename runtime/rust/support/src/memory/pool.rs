//! Memory that is allocated in a stream's order. It is ready at once, which is early enough for any
//! stream. Freed memory goes straight back, so a pool only keeps its settings and counts its use.

use super::allocation::{obtain, release_device_memory, Lender, LENDER};
use super::managed::{Location, LOCATION_DEVICE, LOCATION_NONE};
use super::of_graphs::{self, allocation_node, free_node, AllocationParameters};
use crate::backend::{self, allocations::Kind, Stream};
use crate::error::{self, report, report_value, require, Error, Outcome};
use crate::stream::captures;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard};

pub type PoolAttribute = u32;
pub const POOL_FOLLOWS_EVENTS: PoolAttribute = 1;
pub const POOL_REUSES_OPPORTUNISTICALLY: PoolAttribute = 2;
pub const POOL_ADDS_DEPENDENCIES: PoolAttribute = 3;
pub const POOL_RELEASE_THRESHOLD: PoolAttribute = 4;
pub const POOL_RESERVED: PoolAttribute = 5;
pub const POOL_MOST_RESERVED: PoolAttribute = 6;
pub const POOL_USED: PoolAttribute = 7;
pub const POOL_MOST_USED: PoolAttribute = 8;

pub type AllocationKind = u32;
pub const ALLOCATION_INVALID: AllocationKind = 0;
pub const ALLOCATION_PINNED: AllocationKind = 1;
pub const ALLOCATION_KIND_MAX: AllocationKind = 0x7fff_ffff;

pub type HandleKind = u32;
pub const HANDLE_NONE: HandleKind = 0;

pub type Access = u32;
pub const ACCESS_NONE: Access = 0;
pub const ACCESS_READ: Access = 1;
pub const ACCESS_READ_WRITE: Access = 3;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct AccessDescriptor {
    pub location: Location,
    pub flags: Access,
}

#[repr(C)]
#[derive(Clone, Copy)]
#[allow(non_snake_case)]
pub struct PoolProperties {
    pub allocType: AllocationKind,
    pub handleTypes: HandleKind,
    pub location: Location,
    pub win32SecurityAttributes: *mut c_void,
    pub maxSize: usize,
    pub usage: u16,
    pub reserved: [u8; 54],
}

impl Default for PoolProperties {
    fn default() -> Self {
        unsafe { std::mem::zeroed() }
    }
}

impl PoolProperties {
    pub(super) fn device(&self) -> Outcome<i32> {
        let Location { kind, id } = self.location;
        let is_valid = self.allocType == ALLOCATION_PINNED && kind != LOCATION_NONE;
        require(is_valid, error::INVALID_VALUE)?;
        let is_plain = kind == LOCATION_DEVICE && self.handleTypes == HANDLE_NONE;
        require(is_plain, error::NOT_SUPPORTED)?;
        of_graphs::check_device(id).map(|()| id)
    }
}

/// Opaque: a pool's handle is its number.
#[repr(C)]
pub struct PoolState([u8; 0]);
pub type Pool = *mut PoolState;

struct Account {
    device: i32,
    /// Zero is no limit.
    limit: usize,
    /// By attribute.
    values: [usize; POOL_MOST_USED as usize + 1],
}

impl Account {
    fn used(&self) -> usize {
        self.values[POOL_USED as usize]
    }

    fn set_used(&mut self, bytes: usize) {
        for (now, most) in [
            (POOL_USED, POOL_MOST_USED),
            (POOL_RESERVED, POOL_MOST_RESERVED),
        ] {
            self.values[now as usize] = bytes;
            self.values[most as usize] = bytes.max(self.values[most as usize]);
        }
    }
}

#[derive(Clone, Copy)]
struct DevicePools {
    default: usize,
    current: usize,
}

struct Pools {
    made: usize,
    accounts: BTreeMap<usize, Account>,
    by_device: BTreeMap<i32, DevicePools>,
    /// The pool and the size of each allocation.
    loans: BTreeMap<usize, (usize, usize)>,
}

fn pools() -> MutexGuard<'static, Pools> {
    static ALL: Mutex<Pools> = Mutex::new(Pools {
        made: 0,
        accounts: BTreeMap::new(),
        by_device: BTreeMap::new(),
        loans: BTreeMap::new(),
    });
    ALL.lock().unwrap()
}

impl Pools {
    fn add(&mut self, device: i32, limit: usize) -> usize {
        self.made += 1;
        let account = Account {
            device,
            limit,
            values: [0, 1, 1, 1, 0, 0, 0, 0, 0],
        };
        self.accounts.insert(self.made, account);
        self.made
    }

    fn account(&mut self, pool: Pool) -> Outcome<&mut Account> {
        let found = self.accounts.get_mut(&pool.addr());
        found.ok_or(error::INVALID_VALUE)
    }

    fn of_device(&mut self, device: i32) -> Outcome<&mut DevicePools> {
        of_graphs::check_device(device)?;
        let default = match self.by_device.get(&device) {
            Some(own) => own.default,
            None => self.add(device, 0),
        };
        let first = DevicePools {
            default,
            current: default,
        };
        Ok(self.by_device.entry(device).or_insert(first))
    }

    fn end_loan(&mut self, start: usize) {
        if let Some((pool, size)) = self.loans.remove(&start) {
            if let Some(account) = self.accounts.get_mut(&pool) {
                account.set_used(account.used() - size);
            }
        }
    }
}

pub(super) unsafe fn obtain_on(device: i32, size: usize) -> Outcome<*mut c_void> {
    LENDER.get_or_init(|| Lender {
        take_back,
        forget_device: forget_loans,
    });
    let (before, mut start) = (backend::current_device(), std::ptr::null_mut());
    backend::select_device(device)?;
    let outcome = obtain(&mut start, size, Kind::Device, 0);
    backend::select_device(before).and(outcome).map(|()| start)
}

fn take_back(start: *mut c_void) -> Option<Outcome> {
    if of_graphs::is_of_graph(start) {
        return Some(of_graphs::end_use(start));
    }
    pools().end_loan(start.addr());
    None
}

/// After a reset, which has freed the device's memory.
fn forget_loans(device: i32) {
    of_graphs::forget_graph_memory(device);
    let mut all = pools();
    let is_gone = |&start: &usize| backend::allocations::containing(start as _).is_none();
    let gone: Vec<usize> = all.loans.keys().copied().filter(is_gone).collect();
    gone.into_iter().for_each(|start| all.end_loan(start));
}

pub unsafe fn default_pool(result: *mut Pool, device: i32) -> Error {
    report_value(result, || Ok(pools().of_device(device)?.default as Pool))
}

pub unsafe fn device_pool(result: *mut Pool, device: i32) -> Error {
    report_value(result, || Ok(pools().of_device(device)?.current as Pool))
}

pub fn set_device_pool(device: i32, pool: Pool) -> Error {
    report(|| {
        let mut all = pools();
        require(all.account(pool)?.device == device, error::INVALID_VALUE)?;
        all.of_device(device)?.current = pool.addr();
        Ok(())
    })
}

pub unsafe fn create_pool(result: *mut Pool, properties: *const PoolProperties) -> Error {
    report_value(result, || {
        let properties = properties.as_ref().ok_or(error::INVALID_VALUE)?;
        Ok(pools().add(properties.device()?, properties.maxSize) as Pool)
    })
}

/// Its memory stays valid until it is freed.
pub fn destroy_pool(pool: Pool) -> Error {
    report(|| {
        let mut all = pools();
        let device = all.account(pool)?.device;
        let own = all.of_device(device)?;
        require(own.default != pool.addr(), error::INVALID_VALUE)?;
        if own.current == pool.addr() {
            own.current = own.default;
        }
        all.accounts.remove(&pool.addr());
        Ok(())
    })
}

pub unsafe fn pool_attribute(pool: Pool, attribute: PoolAttribute, value: *mut c_void) -> Error {
    let read = || Ok(pools().account(pool)?.values[attribute as usize]);
    match attribute {
        POOL_FOLLOWS_EVENTS..POOL_RELEASE_THRESHOLD => {
            report_value(value.cast(), || read().map(|flag| flag as i32))
        }
        POOL_RELEASE_THRESHOLD..=POOL_MOST_USED => report_value(value.cast(), read),
        _ => report(|| Err(error::INVALID_VALUE)),
    }
}

pub unsafe fn set_pool_attribute(
    pool: Pool,
    attribute: PoolAttribute,
    value: *mut c_void,
) -> Error {
    report(|| {
        require(!value.is_null(), error::INVALID_VALUE)?;
        let mut all = pools();
        let account = all.account(pool)?;
        let new = match attribute {
            POOL_FOLLOWS_EVENTS..POOL_RELEASE_THRESHOLD => usize::from(*value.cast::<i32>() != 0),
            POOL_RELEASE_THRESHOLD => *value.cast(),
            // A peak can only be set back.
            POOL_MOST_RESERVED | POOL_MOST_USED if *value.cast::<u64>() == 0 => account.used(),
            _ => return Err(error::INVALID_VALUE),
        };
        account.values[attribute as usize] = new;
        Ok(())
    })
}

pub fn trim_pool(pool: Pool, _bytes_to_keep: usize) -> Error {
    report(|| pools().account(pool).map(|_| ()))
}

fn access_to(pool: Pool, from: Location) -> Outcome<Access> {
    let is_own = from.kind == LOCATION_DEVICE && from.id == pools().account(pool)?.device;
    Ok(if is_own {
        ACCESS_READ_WRITE
    } else {
        ACCESS_NONE
    })
}

/// A pool's own device is the only one that can have access.
pub unsafe fn set_pool_access(pool: Pool, list: *const AccessDescriptor, count: usize) -> Error {
    report(|| {
        require(count == 0 || !list.is_null(), error::INVALID_VALUE)?;
        (0..count)
            .map(|index| *list.add(index))
            .try_for_each(|each| {
                let is_so = each.flags == access_to(pool, each.location)?;
                require(is_so, error::INVALID_DEVICE)
            })
    })
}

pub unsafe fn pool_access(result: *mut Access, pool: Pool, from: *const Location) -> Error {
    report_value(result, || {
        access_to(pool, *from.as_ref().ok_or(error::INVALID_VALUE)?)
    })
}

unsafe fn lend(pool: Pool, size: usize, stream: Stream) -> Outcome<*mut c_void> {
    let device = pools().account(pool)?.device;
    if captures::is_capturing(stream) {
        let mut node = AllocationParameters::on(device, size);
        captures::append(stream, allocation_node(&mut node)?)?;
        return Ok(node.dptr);
    }
    captures::check_not_captured(stream)?;
    let mut all = pools();
    let account = all.account(pool)?;
    let used = account.used().saturating_add(size);
    let fits = account.limit == 0 || used <= account.limit;
    require(fits, error::MEMORY_ALLOCATION)?;
    let start = obtain_on(device, size)?;
    account.set_used(used);
    all.loans.insert(start.addr(), (pool.addr(), size));
    Ok(start)
}

pub unsafe fn allocate_from<T>(
    result: *mut *mut T,
    size: usize,
    pool: Pool,
    stream: Stream,
) -> Error {
    if !result.is_null() {
        result.write_unaligned(std::ptr::null_mut());
    }
    report_value(result, || Ok(lend(pool, size, stream)?.cast()))
}

pub unsafe fn allocate_async<T>(result: *mut *mut T, size: usize, stream: Stream) -> Error {
    match backend::stream_device(stream).and_then(|device| Ok(pools().of_device(device)?.current)) {
        Ok(pool) => allocate_from(result, size, pool as Pool, stream),
        Err(code) => report(|| Err(code)),
    }
}

/// Outside a capture it waits for the device, as `free` does.
pub unsafe fn free_async(start: *mut c_void, stream: Stream) -> Error {
    report(|| {
        if start.is_null() {
            return Ok(());
        }
        if captures::is_capturing(stream) {
            return captures::append(stream, free_node(start)?);
        }
        captures::check_not_captured(stream)?;
        release_device_memory(start)
    })
}
