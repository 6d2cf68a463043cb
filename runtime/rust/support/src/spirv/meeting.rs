//! Barriers and warp operations, through OpenCL's barrier and its local memory or sub-groups.

#[cfg(spirv)]
mod block;
#[cfg(spirv)]
mod rounds;
#[cfg(spirv)]
mod sub_group;
#[cfg(spirv)]
pub use block::meet;

/// The project's spirv/divergence.h has the same list.
#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub enum Kind {
    Barrier,
    /// A barrier that sums the block's words.
    Sum,
    /// Whether a loop goes round again, since some thread's word is not zero.
    AnyInBlock,
    /// The same for a loop without barriers, which a sub-group can run by itself.
    AnyInWarp,
    /// Gives the word of the lane that the operand names.
    Read,
    /// The same, where all lanes name one.
    Broadcast,
    /// Gives the lanes whose word is 1.
    Vote,
    /// Gives the lanes whose word is the operand.
    Match,
    /// Only waits for the lanes of the mask.
    Sync,
    /// Gives the lanes that are at the same place in the code.
    Active,
    /// Only waits for those lanes.
    Lockstep,
    /// Lets the other threads run.
    Pause,
    /// The thread has returned.
    Left,
}

/// The start of the local memory for meetings. Each field but the first is the last round of its
/// kind.
#[repr(C, align(16))]
pub struct Rounds {
    /// Where a kernel without rounds adds up the block's words.
    total: u32,
    some_ran: u32,
    some_remain: u32,
    /// Some thread was neither at a barrier nor gone.
    some_busy: u32,
    gave_up: u32,
}

/// An array follows for each of these, with a word for each thread.
#[derive(Clone, Copy)]
pub enum Field {
    Word,
    Kind,
    Mask,
    Operand,
    /// Numbers the meetings in the order of the code.
    Place,
    RanInRound,
    Answer,
}

pub const fn memory_size(threads: usize) -> usize {
    size_of::<Rounds>() + (Field::Answer as usize + 1) * threads * size_of::<u32>()
}
