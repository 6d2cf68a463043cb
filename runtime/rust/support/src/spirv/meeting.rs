//! Barriers and warp operations, through OpenCL's barrier and local memory.

#[cfg(spirv)]
mod block;
#[cfg(spirv)]
mod rounds;
#[cfg(spirv)]
pub use block::meet;

#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub enum Kind {
    Barrier,
    /// A barrier that sums the block's words.
    Sum,
    /// Gives the word of the lane that the operand names.
    Read,
    /// Gives the lanes whose word is the operand.
    Match,
    /// Gives the lanes that are at the same place in the code.
    Active,
    /// Lets the other threads run.
    Pause,
    /// The thread has returned.
    Left,
}

/// The start of the local memory for meetings. Each field is the last round of its kind.
#[repr(C)]
pub struct Rounds {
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
