// With the `cuda` or `spirv` feature, build.rs compiles this crate a second time, for the GPU.
#![cfg_attr(target_os = "cuda", no_std)]
#![cfg_attr(target_os = "cuda", feature(abi_ptx, asm_experimental_arch))]
// C++ compiles such code, which a test at run time may guard. So these are not errors here.
#![warn(arithmetic_overflow, dangerous_implicit_autorefs, unconditional_panic)]

pub mod block_sum;
pub mod functor;
pub mod scale;
#[path = "decuda/portable"]
pub mod portable {
    pub mod integers {
        pub mod dot_products;
    }
}
