//! Functions that are one instruction on the GPU.

/// The result of a PTX instruction without side effects, or on the CPU of the expression after
/// `else`. Each operand follows its register class.
macro_rules! instruction {
    ($name:expr, $result:ident($($class:ident $operand:expr),+), else $cpu:expr) => {{
        #[cfg(target_os = "cuda")]
        {
            let result;
            unsafe {
                core::arch::asm!(
                    concat!($name, " {}", $(", {} /*", stringify!($class), "*/",)+ ";"),
                    out($result) result,
                    $(in($class) $operand,)+
                    options(pure, nomem, nostack),
                );
            }
            result
        }
        #[cfg(not(target_os = "cuda"))]
        {
            $cpu
        }
    }};
}

pub(crate) use instruction;
