//! The grid as a group.

use crate::dim3::Dim3;
use crate::position::{block_dim, block_idx, grid_dim, thread_idx};

#[inline]
pub fn block_count() -> u64 {
    grid_dim().volume()
}

#[inline]
pub fn block_rank() -> u64 {
    super::linear(block_idx(), grid_dim())
}

#[inline]
fn threads_in(blocks: Dim3, more: Dim3) -> Dim3 {
    let size = block_dim();
    Dim3::new(
        blocks.x.wrapping_mul(size.x).wrapping_add(more.x),
        blocks.y * size.y + more.y,
        blocks.z * size.z + more.z,
    )
}

#[inline]
pub fn grid_dim_in_threads() -> Dim3 {
    threads_in(grid_dim(), Dim3::new(0, 0, 0))
}

#[inline]
pub fn thread_idx_in_grid() -> Dim3 {
    threads_in(block_idx(), thread_idx())
}

/// Fails the kernel unless its launch was cooperative.
#[inline]
pub fn sync_grid() {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::sync_grid();
    // OpenCL does not promise that two blocks run at once.
    #[cfg(spirv)]
    match block_count() {
        1 => crate::barrier::sync_threads(),
        _ => crate::spirv::fail(crate::spirv::report::Failure::GridBarrier),
    }
    #[cfg(ptx)]
    {
        crate::barrier::sync_threads();
        if super::this_block().rank() == 0 {
            wait_for_other_blocks();
        }
        crate::barrier::sync_threads();
    }
}

/// The driver gives a cooperative launch a counter, in the second word of a workspace. The blocks
/// add 2^31 between them, so its top bit flips when the last one comes.
#[cfg(ptx)]
#[inline]
fn wait_for_other_blocks() {
    use crate::atomic;
    const TOP_BIT: u32 = 1 << 31;
    unsafe {
        let (high, low);
        core::arch::asm!(
            "mov.u32 {}, %envreg1;",
            "mov.u32 {}, %envreg2;",
            out(reg32) high,
            out(reg32) low,
            options(nomem, nostack),
        );
        let workspace = crate::bits::join(low, high) as *mut u32;
        if workspace.is_null() {
            crate::trap::trap();
        }
        let counter = workspace.add(1);
        let share = if block_rank() == 0 {
            TOP_BIT - (block_count() as u32 - 1)
        } else {
            1
        };
        atomic::ordered(atomic::SEQ_CST as i32, || {
            let before = atomic::add(counter, share);
            while (before ^ atomic::load(counter)) & TOP_BIT == 0 {}
        });
    }
}
