//! Waiting for the other threads of the block.

/// Waits until every thread of the block has come to a barrier or has returned.
#[inline]
pub fn sync_threads() {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::block_count(false);
    #[cfg(target_os = "cuda")]
    unsafe {
        // Unlike `bar`, `barrier` is still right if the optimizer copies it into two branches.
        core::arch::asm!("barrier.sync 0;", options(nostack));
    }
}

/// Keeps a warp in step for code that counts on that, with no barrier of its own.
#[inline]
pub fn lockstep() {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::lockstep();
    // A GPU's warp is in step by itself, as far as it was for the CUDA program.
    #[cfg(target_os = "cuda")]
    unsafe {
        core::arch::asm!("", options(nostack));
    }
}

/// Lets other threads run, in a loop that waits for one of them to write to memory.
#[inline]
pub fn pause() {
    #[cfg(not(target_os = "cuda"))]
    crate::scheduler::pause();
    #[cfg(target_os = "cuda")]
    unsafe {
        core::arch::asm!("", options(nostack));
    }
}
