//! Groups of threads that work together: the grid, the block, several warps, or lanes of one.

mod collective;
mod grid;
mod operator;
mod wide;

pub use grid::*;
pub use operator::*;

use crate::barrier::sync_threads;
use crate::dim3::Dim3;
use crate::position::{block_dim, thread_idx};
use crate::warp::{self, Lanes};
use wide::WideTile;

#[repr(u32)]
#[derive(Clone, Copy, Default)]
enum Extent {
    #[default]
    Block,
    Grid,
    Warp,
    /// A tile of several warps.
    Warps,
}

#[repr(C, align(8))]
#[derive(Clone, Copy, Default)]
pub struct Group {
    extent: Extent,
    /// The members in the caller's warp, or the size of a tile of several.
    mask: u32,
    /// Which part of its parent this is, and of how many.
    index: u32,
    count: u32,
}

/// Shows that a thread has come to a barrier, at which it has yet to wait.
#[derive(Clone, Copy, Default)]
pub struct Arrival;

/// Tiles of several warps bring their own shared memory, so this only holds the place of CUDA's.
#[repr(C, align(8))]
#[derive(Clone, Copy, Default)]
pub struct TileMemory(u64);

#[inline]
fn linear(index: Dim3, size: Dim3) -> u64 {
    u64::from(index.x) + u64::from(size.x) * u64::from(index.y + size.y * index.z)
}

#[inline]
pub fn this_block() -> Group {
    Group::whole(Extent::Block, u32::MAX)
}

#[inline]
pub fn this_grid() -> Group {
    Group::whole(Extent::Grid, u32::MAX)
}

/// The lanes that come to this call together.
#[inline]
#[track_caller]
pub fn active_lanes() -> Group {
    Group::whole(Extent::Warp, warp::active_mask())
}

/// The caller's rank in its run of `SIZE` threads.
#[inline]
pub fn tile_rank<const SIZE: u32>() -> u32 {
    if SIZE > 32 {
        return WideTile(SIZE).rank();
    }
    warp::lane() % SIZE
}

#[inline]
pub fn sync_tile<const SIZE: u32>() {
    if SIZE > 32 {
        return WideTile(SIZE).sync();
    }
    this_block().tile::<SIZE>().sync();
}

#[cfg(not(target_os = "cuda"))]
impl crate::scheduler::MayBeBlock for Group {
    #[inline(always)]
    fn is_whole_block(&self) -> bool {
        matches!(self.extent, Extent::Block)
    }
}

impl Group {
    #[inline]
    fn whole(extent: Extent, mask: u32) -> Self {
        Self {
            extent,
            mask,
            index: 0,
            count: 1,
        }
    }

    #[inline]
    fn part(mask: u32, index: u32, count: u32) -> Self {
        Self {
            extent: Extent::Warp,
            mask,
            index,
            count,
        }
    }

    #[inline]
    fn lanes(self) -> Lanes {
        Lanes(self.mask)
    }

    #[inline]
    fn as_wide(self) -> Option<WideTile> {
        matches!(self.extent, Extent::Warps).then_some(WideTile(self.mask))
    }

    #[inline]
    pub fn size(self) -> u32 {
        self.wide_size() as u32
    }

    #[inline]
    pub fn rank(self) -> u32 {
        self.wide_rank() as u32
    }

    #[inline]
    pub fn wide_size(self) -> u64 {
        match self.extent {
            Extent::Block => block_dim().volume(),
            Extent::Grid => block_count() * block_dim().volume(),
            Extent::Warp => self.lanes().size().into(),
            Extent::Warps => self.mask.into(),
        }
    }

    #[inline]
    pub fn wide_rank(self) -> u64 {
        let in_block = linear(thread_idx(), block_dim());
        match self.extent {
            Extent::Block => in_block,
            Extent::Grid => block_rank() * block_dim().volume() + in_block,
            Extent::Warp => self.lanes().rank().into(),
            Extent::Warps => in_block % u64::from(self.mask),
        }
    }

    #[inline]
    pub fn part_index(self) -> u32 {
        self.index
    }

    #[inline]
    pub fn part_count(self) -> u32 {
        self.count
    }

    #[inline]
    pub fn sync(self) {
        match self.extent {
            Extent::Block => sync_threads(),
            Extent::Grid => sync_grid(),
            Extent::Warp => warp::sync(self.mask),
            Extent::Warps => WideTile(self.mask).sync(),
        }
    }

    /// The thread is counted only when it waits, which is later than it need be but as safe.
    #[inline]
    pub fn arrive(self) -> Arrival {
        Arrival
    }

    #[inline]
    pub fn wait<Token>(self, _arrival: Token) {
        self.sync();
    }

    /// The caller's run of `SIZE` threads.
    #[inline]
    pub fn tile<const SIZE: u32>(self) -> Self {
        let (index, count) = (self.rank() / SIZE, self.size().div_ceil(SIZE));
        if SIZE > 32 {
            WideTile(SIZE).prepare(self);
            return Self {
                extent: Extent::Warps,
                ..Self::part(SIZE, index, count)
            };
        }
        let mask = u32::MAX >> 32u32.saturating_sub(SIZE) << (warp::lane() / SIZE * SIZE);
        Self::part(mask, index, count)
    }

    /// The same for a size that is known at run time. The last part may be smaller.
    #[inline]
    pub fn partition(self, size: u32) -> Self {
        let lanes = match self.extent {
            Extent::Warp => self.lanes(),
            _ => {
                let from_warp_on = this_block().size() - this_block().rank() / 32 * 32;
                Lanes(!u32::MAX.unbounded_shl(from_warp_on))
            }
        };
        Self::part(
            lanes.part(size).0,
            self.rank() / size,
            self.size().div_ceil(size),
        )
    }

    #[inline]
    pub fn partition_in_two(self, side: bool) -> Self {
        Self::part(warp::match_any(self.mask, side), side.into(), 2)
    }

    #[inline]
    pub fn partition_by<Label: Copy>(self, label: Label) -> Self {
        let mask = warp::match_any(self.mask, label);
        let leader = mask.trailing_zeros();
        let leaders = warp::ballot(self.mask, warp::lane() == leader);
        Self::part(
            mask,
            (leaders & !(u32::MAX << leader)).count_ones(),
            leaders.count_ones(),
        )
    }
}
