//! Where the running thread is in its block and its grid.

use crate::dim3::Dim3;

pub const WARP_SIZE: i32 = 32;

macro_rules! built_in_variable {
    ($name:ident, $field:ident, $register:literal) => {
        #[inline(always)]
        pub fn $name() -> Dim3 {
            #[cfg(not(target_os = "cuda"))]
            return crate::scheduler::CURRENT.with(|current| current.$field.get());
            #[cfg(spirv)]
            return crate::spirv::on_each_axis(crate::spirv::$name);
            #[cfg(ptx)]
            return Dim3::new(
                read_register!($register, "x"),
                read_register!($register, "y"),
                read_register!($register, "z"),
            );
        }
    };
}

#[cfg(ptx)]
macro_rules! read_register {
    ($register:literal, $axis:literal) => {{
        let value: u32;
        unsafe {
            core::arch::asm!(
                concat!("mov.u32 {}, %", $register, ".", $axis, ";"),
                out(reg32) value,
                options(pure, nomem, nostack),
            );
        }
        value
    }};
}

built_in_variable!(thread_idx, thread_idx, "tid");
built_in_variable!(block_idx, block_idx, "ctaid");
built_in_variable!(block_dim, block_dim, "ntid");
built_in_variable!(grid_dim, grid_dim, "nctaid");
