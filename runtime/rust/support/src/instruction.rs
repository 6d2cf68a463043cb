//! Functions that are one instruction on an NVIDIA GPU.

/// The result of a PTX instruction without side effects, or elsewhere of the expression after
/// `else`. Each operand follows its register class.
macro_rules! instruction {
    ($name:expr, $result:ident($($class:ident $operand:expr),+), else $cpu:expr) => {{
        #[cfg(ptx)]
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
        #[cfg(not(ptx))]
        {
            #[cfg(spirv)]
            #[allow(unused_imports)]
            use crate::spirv::math::Float;
            $cpu
        }
    }};
}

pub(crate) use instruction;
