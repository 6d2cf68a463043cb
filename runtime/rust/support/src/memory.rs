//! Allocating, copying and filling memory.

mod allocation;
mod transfer;
pub use allocation::*;
pub use transfer::*;

mod managed;
pub use managed::*;

mod of_graphs;
pub use of_graphs::*;

mod pinned;
pub use pinned::*;

mod pointer;
pub use pointer::*;

mod pool;
pub use pool::*;
