//! Allocating, copying and filling memory.

mod allocation;
mod managed;
mod pinned;
mod pointer;
mod transfer;

pub use allocation::*;
pub use managed::*;
pub use pinned::*;
pub use pointer::*;
pub use transfer::*;
