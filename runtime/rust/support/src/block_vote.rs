//! Barriers that also count the threads of the block for which a predicate holds.

/// A predicate is a `bool`, or an integer that is true unless it is 0.
#[inline]
pub fn count(predicate: impl Into<i32>) -> i32 {
    #[cfg(not(target_os = "cuda"))]
    return crate::scheduler::block_count(predicate.into() != 0).0 as i32;
    #[cfg(spirv)]
    {
        use crate::spirv::meeting::{meet, Kind};
        meet(Kind::Sum, 0, u32::from(predicate.into() != 0), 0) as i32
    }
    #[cfg(ptx)]
    unsafe {
        let count;
        // Unlike `bar`, `barrier` is still right if the optimizer copies it into two branches.
        core::arch::asm!(
            "{{ .reg .pred vote;",
            "setp.ne.u32 vote, {1}, 0;",
            "barrier.red.popc.u32 {0}, 0, vote; }}",
            out(reg32) count,
            in(reg32) predicate.into(),
            options(nostack),
        );
        count
    }
}

#[inline]
pub fn any(predicate: impl Into<i32>) -> bool {
    count(predicate) != 0
}

#[inline]
pub fn all(predicate: impl Into<i32>) -> bool {
    !any(predicate.into() == 0)
}
