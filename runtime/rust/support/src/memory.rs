//! Allocating, copying and filling memory.

mod allocation;
mod managed;
mod of_graphs;
mod pinned;
mod pointer;
mod pool;
mod transfer;

pub use allocation::*;
pub use managed::*;
pub use of_graphs::*;
pub use pinned::*;
pub use pointer::*;
pub use pool::*;
pub use transfer::*;
