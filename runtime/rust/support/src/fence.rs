//! Ordering a thread's accesses to memory, as others see them.

macro_rules! fence {
    ($name:ident, $on_cpu:ident, $instruction:literal) => {
        #[inline]
        pub fn $name() {
            #[cfg(not(target_os = "cuda"))]
            {
                crate::scheduler::let_lanes_catch_up();
                core::sync::atomic::$on_cpu(core::sync::atomic::Ordering::SeqCst);
            }
            #[cfg(spirv)]
            core::sync::atomic::fence(core::sync::atomic::Ordering::SeqCst);
            #[cfg(ptx)]
            unsafe {
                core::arch::asm!($instruction, options(nostack));
            }
        }
    };
}

// On the CPU, one host thread runs all of a block.
fence!(block, compiler_fence, "membar.cta;");
fence!(device, fence, "membar.gl;");
fence!(system, fence, "membar.sys;");
