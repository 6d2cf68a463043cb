//! Tiles of several warps. No barrier is for a part of a block, so their warps meet at a counter in
//! shared memory.

use super::{this_block, Group};
use crate::warp::{self, Lanes};
use crate::{atomic, barrier, shared};

const MOST_THREADS: u32 = 1024;
const WHOLE_WARP: Lanes = Lanes(u32::MAX);

/// The caller's run of so many threads.
#[derive(Clone, Copy)]
pub(super) struct WideTile(pub u32);

impl WideTile {
    /// Every thread of the parent must take part, as in CUDA.
    #[inline]
    pub fn prepare(self, parent: Group) {
        // An earlier tile of this size may still be at the counter.
        parent.sync();
        if self.rank() == 0 {
            unsafe { atomic::store(self.arrivals(), 0) };
        }
        parent.sync();
    }

    #[inline]
    pub fn rank(self) -> u32 {
        this_block().rank() % self.0
    }

    #[inline]
    fn warps(self) -> u32 {
        self.0 / 32
    }

    /// Each size has a range of its own.
    #[inline]
    fn arrivals(self) -> *mut u32 {
        let counters: *mut u32 = shared!([u32; 32]).cast();
        counters.wrapping_add(((MOST_THREADS + this_block().rank()) / self.0) as usize)
    }

    #[inline]
    pub fn sync(self) {
        warp::sync(u32::MAX);
        if warp::lane() == 0 {
            atomic::ordered(atomic::SEQ_CST as i32, || unsafe {
                let round = atomic::add(self.arrivals(), 1) / self.warps();
                while atomic::load(self.arrivals()) / self.warps() == round {
                    barrier::pause();
                }
            });
        }
        warp::sync(u32::MAX);
    }

    /// Gives the value that one lane has in one of the tile's warps. All name the same lane.
    #[inline]
    fn exchange<T: Copy>(self, mut value: T, lane: u32, from_warp: u32) -> T {
        const SLOT: usize = 16;
        let slots: *mut [u8; SLOT] = shared!([[u8; SLOT]; 32]).cast();
        let own = this_block().rank() / 32;
        let source = own / self.warps() * self.warps() + from_warp % self.warps();
        for start in (0..size_of::<T>()).step_by(SLOT) {
            let size = SLOT.min(size_of::<T>() - start);
            unsafe {
                let part = (&raw mut value).cast::<u8>().add(start);
                if warp::lane() == lane {
                    part.copy_to(slots.add(own as usize).cast(), size);
                }
                self.sync();
                part.copy_from(slots.add(source as usize).cast(), size);
                self.sync();
            }
        }
        value
    }

    #[inline]
    pub fn read<T: Copy>(self, value: T, rank: u32) -> T {
        self.exchange(value, rank % 32, rank / 32)
    }

    /// Lanes that have one total of each of the tile's warps, in their order.
    #[inline]
    fn totals(self) -> Lanes {
        WHOLE_WARP.part(self.warps())
    }

    #[inline]
    pub fn reduce<T: Copy>(self, value: T, mut combine: impl FnMut(T, T) -> T) -> T {
        let own = WHOLE_WARP.reduce(value, &mut combine);
        self.totals()
            .reduce(self.exchange(own, 0, warp::lane()), combine)
    }

    #[inline]
    pub fn inclusive_scan<T: Copy>(self, value: T, mut combine: impl FnMut(T, T) -> T) -> T {
        let own = WHOLE_WARP.inclusive_scan(value, &mut combine);
        let total = self.exchange(own, 31, warp::lane());
        let running = self.totals().inclusive_scan(total, &mut combine);
        let warp = self.rank() / 32;
        let before = self.totals().read(running, warp.wrapping_sub(1));
        if warp == 0 {
            own
        } else {
            combine(before, own)
        }
    }

    /// The value of the thread before the caller, and any in the first thread.
    #[inline]
    pub fn previous<T: Copy>(self, value: T) -> T {
        let in_warp = WHOLE_WARP.read(value, warp::lane().wrapping_sub(1));
        let across = self.exchange(value, 31, (self.rank() / 32).wrapping_sub(1));
        if warp::lane() == 0 {
            across
        } else {
            in_warp
        }
    }
}
