//! The CPU as a device. All work is done before its call returns, which keeps every order that
//! streams and events can ask for.

mod device;
mod kernel;
mod memory;
mod stream;

pub use device::*;
pub use kernel::*;
pub use memory::*;
pub use stream::*;
