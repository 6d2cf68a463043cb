// With the `cuda` or `spirv` feature, build.rs compiles this crate a second time, for the GPU.
#![cfg_attr(target_os = "cuda", no_std)]
#![cfg_attr(target_os = "cuda", feature(abi_ptx, asm_experimental_arch))]
// The names are those of the C++ source, and so are its unused variables and dead code.
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(unreachable_code, unused_assignments, unused_comparisons, unused_variables)]
// C++ uses globals and pointers in these ways, and may guard a fault that rustc sees.
#![allow(dangerous_implicit_autorefs, static_mut_refs, unpredictable_function_pointer_comparisons)]
#![allow(arithmetic_overflow, unconditional_panic)]

pub mod block_sum;
pub mod functor;
pub mod scale;
#[path = "decuda/portable"]
pub mod portable {
    pub mod integers {
        pub mod dot_products;
    }
}
