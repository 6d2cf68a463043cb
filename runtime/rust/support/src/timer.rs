//! Time, as a kernel sees it.

/// A count of the processor's cycles, or on some CPUs of nanoseconds.
#[inline]
pub fn cycles() -> i64 {
    #[cfg(ptx)]
    unsafe {
        let cycles: i64;
        core::arch::asm!("mov.u64 {}, %clock64;", out(reg64) cycles, options(nostack));
        cycles
    }
    // OpenCL has no clock. The build names this symbol as the reason that the kernel cannot run.
    #[cfg(spirv)]
    {
        unsafe extern "C" {
            safe fn clock64() -> i64;
        }
        clock64()
    }
    #[cfg(target_arch = "x86_64")]
    unsafe {
        core::arch::x86_64::_rdtsc() as i64
    }
    #[cfg(not(any(target_os = "cuda", target_arch = "x86_64")))]
    {
        std::time::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_nanos() as i64
    }
}

/// CUDA may sleep for no time at all. The CPU lets the block's other threads run.
#[inline]
pub fn sleep(_nanoseconds: u32) {
    #[cfg(not(ptx))]
    crate::barrier::pause();
    #[cfg(ptx)]
    unsafe {
        core::arch::asm!("nanosleep.u32 {};", in(reg32) _nanoseconds, options(nostack));
    }
}

/// C's `clock`, for code that runs on both sides: a kernel counts cycles with it.
#[inline]
pub fn clock() -> i64 {
    #[cfg(not(target_os = "cuda"))]
    if !crate::scheduler::in_kernel() {
        extern "C" {
            fn clock() -> libc::clock_t;
        }
        return unsafe { clock() } as i64;
    }
    cycles()
}
