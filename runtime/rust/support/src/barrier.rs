//! Waiting for the other threads of the block.

#[cfg(spirv)]
use crate::spirv::meeting::{meet, Kind};

/// Waits until every thread of the block has come to a barrier or has returned.
#[inline(always)]
pub fn sync_threads() {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::block_count(false);
    #[cfg(spirv)]
    meet(Kind::Barrier, 0, 0, 0);
    #[cfg(ptx)]
    unsafe {
        // Unlike `bar`, `barrier` is still right if the optimizer copies it into two branches.
        core::arch::asm!("barrier.sync 0;", options(nostack));
    }
}

/// Keeps a warp in step for code that counts on that, with no barrier of its own.
#[inline(always)]
pub fn lockstep() {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::lockstep();
    #[cfg(spirv)]
    meet(Kind::Lockstep, 0, 0, 0);
    // A GPU's warp is in step by itself, as far as it was for the CUDA program.
    #[cfg(ptx)]
    unsafe {
        core::arch::asm!("", options(nostack));
    }
}

/// Lets other threads run, in a loop that waits for one of them to write to memory.
#[inline]
pub fn pause() {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::pause();
    #[cfg(spirv)]
    meet(Kind::Pause, 0, 0, 0);
    #[cfg(ptx)]
    unsafe {
        core::arch::asm!("", options(nostack));
    }
}
