//! What migrated CUDA programs need at run time, on the CPU, NVIDIA GPUs and OpenCL devices.
#![cfg_attr(target_os = "cuda", no_std)]
#![cfg_attr(ptx, feature(asm_experimental_arch, stdarch_nvptx))]
// Each unsafe function has the preconditions of the C or CUDA function that it stands for.
#![allow(clippy::missing_safety_doc)]

mod dim3;
pub use dim3::Dim3;

mod counting;
pub use counting::{post_decrement, post_increment, steps, At};

pub use decuda_macros::{device, kernel, managed};

mod position;
pub use position::{block_dim, block_idx, grid_dim, thread_idx, WARP_SIZE};

mod barrier;
pub use barrier::{lockstep, pause, sync_threads};

#[doc(hidden)]
pub mod shared_memory;
pub use shared_memory::dynamic_shared;

#[doc(hidden)]
pub mod definition;
pub use definition::managed_address;

#[cfg(not(target_os = "cuda"))]
pub mod launching;
#[cfg(not(target_os = "cuda"))]
pub use launching::Configuration;

#[cfg(not(target_os = "cuda"))]
mod program;
#[cfg(not(target_os = "cuda"))]
pub use program::{arguments, run};

pub mod trap;
pub use trap::trap;

pub mod error;

#[cfg(not(target_os = "cuda"))]
pub mod attribute;

#[cfg(not(target_os = "cuda"))]
pub mod capture;

#[cfg(not(target_os = "cuda"))]
pub mod device;

#[cfg(not(target_os = "cuda"))]
pub mod event;

#[cfg(not(target_os = "cuda"))]
pub mod graph;

#[cfg(not(target_os = "cuda"))]
pub mod launch_attributes;

#[cfg(not(target_os = "cuda"))]
pub mod memory;

#[cfg(not(target_os = "cuda"))]
pub mod occupancy;

#[cfg(not(target_os = "cuda"))]
pub mod properties;

#[cfg(not(target_os = "cuda"))]
pub mod stream;

#[cfg(not(target_os = "cuda"))]
pub mod symbol;

#[cfg(not(target_os = "cuda"))]
pub mod tuning;

#[cfg(not(target_os = "cuda"))]
pub mod product;

#[cfg(not(target_os = "cuda"))]
pub mod fourier;

pub mod access;

pub mod data_type;

pub mod fence;

pub mod heap;

pub mod pitched;

pub mod print;

pub mod texture;

pub mod timer;

#[cfg(not(target_os = "cuda"))]
pub mod scheduler;

#[cfg(not(target_os = "cuda"))]
#[doc(hidden)]
pub mod backend;

#[cfg(not(target_os = "cuda"))]
mod padded;

#[cfg(any(spirv, feature = "spirv"))]
#[doc(hidden)]
pub mod spirv;

pub mod atomic;

pub mod bits;

pub mod bit_field;

pub mod block_vote;

pub mod complex;

pub mod group;

pub mod half;

pub mod math;

pub mod minifloat;

pub mod rounding;

pub mod sum;

pub mod vector;

pub mod warp;

mod instruction;

pub mod check;

pub mod compare;

pub mod iterator;

pub mod number;

pub mod object;

#[cfg(not(target_os = "cuda"))]
pub mod callback;

#[cfg(not(target_os = "cuda"))]
pub mod chrono;

#[cfg(not(target_os = "cuda"))]
pub mod context_slot;

#[cfg(not(target_os = "cuda"))]
pub mod exception;

#[cfg(not(target_os = "cuda"))]
pub mod io;

#[cfg(not(target_os = "cuda"))]
pub mod openmp;

#[cfg(not(target_os = "cuda"))]
pub mod posix;

#[cfg(not(target_os = "cuda"))]
pub mod stdio;

#[cfg(not(target_os = "cuda"))]
pub mod string;

#[cfg(not(target_os = "cuda"))]
pub mod vec;

pub mod array;

pub mod algorithm;

pub mod numeric;

#[cfg(not(target_os = "cuda"))]
pub mod owner;

#[cfg(not(target_os = "cuda"))]
pub mod queue;

#[cfg(not(target_os = "cuda"))]
pub mod random;

#[cfg(not(target_os = "cuda"))]
pub mod sorting;

#[cfg(not(target_os = "cuda"))]
pub mod tree;

pub mod tuple;

pub mod optional;

#[cfg(not(target_os = "cuda"))]
pub mod variant;

#[cfg(not(target_os = "cuda"))]
pub mod merging;

#[cfg(not(target_os = "cuda"))]
pub mod host_atomic;

#[cfg(not(target_os = "cuda"))]
pub mod variadic;

#[cfg(not(target_os = "cuda"))]
pub mod bitset;

#[cfg(not(target_os = "cuda"))]
pub mod deque;

#[cfg(not(target_os = "cuda"))]
pub mod filesystem;

#[cfg(not(target_os = "cuda"))]
pub mod function;

#[cfg(not(target_os = "cuda"))]
pub mod list;

#[cfg(not(target_os = "cuda"))]
pub mod lock;

#[cfg(not(target_os = "cuda"))]
pub mod thread;
