//! OpenCL has no atomics of 8 or 16 bits, so these work on the word around the value.

use core::sync::atomic::{AtomicU32, Ordering};

pub type AtomicU8 = Narrow<u8>;
pub type AtomicU16 = Narrow<u16>;

pub struct Narrow<T>(*mut T);

impl<T: Copy + Default + PartialEq + Into<u32> + TryFrom<u32>> Narrow<T> {
    const BITS: u32 = (1 << (8 * size_of::<T>())) - 1;

    #[inline]
    pub unsafe fn from_ptr(address: *mut T) -> Self {
        Self(address)
    }

    /// Gives the old value, as an error if `change` leaves it.
    #[inline]
    fn update(&self, order: Ordering, change: impl Fn(T) -> Option<T>) -> Result<T, T> {
        let offset = self.0.addr() % 4;
        let word = unsafe { AtomicU32::from_ptr(self.0.byte_sub(offset).cast()) };
        let shift = 8 * offset;
        let part = |whole: u32| T::try_from(whole >> shift & Self::BITS).unwrap_or_default();
        let changed = |whole| {
            let new: u32 = change(part(whole))?.into();
            Some(whole & !(Self::BITS << shift) | new << shift)
        };
        word.fetch_update(order, order, changed)
            .map(part)
            .map_err(part)
    }

    #[inline]
    pub fn load(&self, order: Ordering) -> T {
        self.update(order, |_| None).unwrap_or_else(|old| old)
    }

    #[inline]
    pub fn store(&self, new: T, order: Ordering) {
        self.swap(new, order);
    }

    #[inline]
    pub fn swap(&self, new: T, order: Ordering) -> T {
        self.update(order, |_| Some(new)).unwrap_or_else(|old| old)
    }

    #[inline]
    pub fn compare_exchange(&self, old: T, new: T, order: Ordering, _: Ordering) -> Result<T, T> {
        self.update(order, |found| (found == old).then_some(new))
    }
}
